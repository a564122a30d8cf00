package notation

// Deciding what a diagram's symbols mean. They collide from one source to the next, so the
// outline decides which is "no hole". Custom, and the number of each, decide the rest.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A key gives the symbols their meaning; "" is one that the diagram lacks.
type key struct{ peg, empty, none, finish string }

func (k key) String() string {
	var parts []string
	for i, symbol := range []string{k.peg, k.empty, k.none, k.finish} {
		if symbol != "" {
			parts = append(parts, fmt.Sprintf("%q as %s", symbol, []string{"a peg", "an empty hole", "no hole", "the finish"}[i]))
		}
	}
	return strings.Join(parts, ", ")
}

// option returns the key in the form of [DiagramOptions.Symbols].
func (k key) option() string {
	return strings.TrimRight(strings.Join([]string{k.peg, k.empty, k.none, k.finish}, ","), ",")
}

// solidity ranks a symbol by how much it looks like a peg, or is -1 if it is not customary.
func solidity(symbol string) int {
	return slices.IndexFunc([]string{" ,.,-,_,0,2,○,◯,◦,⚪,□", "o,O", "·", "X,x,*,1,@,#,P,p,●,•,⬤,⚫,■"}, func(symbols string) bool {
		return slices.Contains(strings.Split(symbols, ","), symbol)
	})
}

// givenKey returns the key that the options state.
func (r *diagramReader) givenKey() (key, error) {
	symbols := strings.Split(r.Symbols, "")
	if strings.Contains(r.Symbols, ",") {
		symbols = strings.Split(r.Symbols, ",")
	}
	if len(symbols) < 2 || len(symbols) > 4 || symbols[0] == symbols[1] || slices.Contains(symbols[:2], "") {
		return key{}, fmt.Errorf(`bad symbols %.40q: give the peg, the empty hole and, if there are any, no hole and the finish, such as "X." or "1,0,-1"`, r.Symbols)
	}
	if !slices.Contains(symbols, blankCell) {
		r.cells = slices.DeleteFunc(r.cells, func(c cell) bool { return c.text == blankCell })
	}
	if i := slices.IndexFunc(r.cells, func(c cell) bool { return !slices.Contains(symbols, c.text) }); i >= 0 {
		return key{}, r.fault(r.cells[i].span, "this is not one of the symbols given")
	}
	symbols = append(symbols, "", "")
	return key{symbols[0], symbols[1], symbols[2], symbols[3]}, nil
}

// findKey works out the symbols, or refuses and names the cell that is most likely a slip.
func (r *diagramReader) findKey() (k key, err error) {
	count, first := map[string]int{}, map[string]span{}
	for _, c := range slices.Backward(r.cells) {
		count[c.text]++
		first[c.text] = c.span
	}
	symbols := slices.SortedFunc(maps.Keys(count), func(a, b string) int { return cmp.Or(count[b]-count[a], first[a].at-first[b].at) })
	stranger := first[symbols[len(symbols)-1]]
	for _, symbol := range symbols {
		if solidity(symbol) < 0 && symbol != "-1" {
			stranger = first[symbol]
		}
	}
	isCustomary := func(s string) bool { return solidity(s) >= 0 }
	k.none = r.findNone(count, symbols)
	symbols = slices.DeleteFunc(symbols, func(s string) bool { return s == k.none })
	if mark := stranger.text; len(symbols) == 3 && count[mark] == 1 && !isCustomary(mark) && !r.Goal && isFinishMark(mark, k.none != "") {
		k.finish, symbols = mark, slices.DeleteFunc(symbols, func(s string) bool { return s == mark })
	}
	switch {
	case len([]rune(stranger.text)) > 2 && strings.ContainsAny(stranger.text, digits):
		return k, r.fault(stranger, "expected one symbol in each cell")
	case len(symbols) > 3 || len(symbols) == 3 && k.none != "":
		return k, r.fault(stranger, "expected symbols for a peg, an empty hole and no hole, and at most one mark such as ◎ for the finish")
	case len(symbols) == 0:
		return k, nil
	case len(symbols) == 1 && solidity(symbols[0]) == 0:
		k.empty = symbols[0]
		return k, nil
	case len(symbols) == 1 && isCustomary(symbols[0]):
		k.peg = symbols[0]
		return k, nil
	}
	if len(symbols) == 2 {
		many, few := symbols[0], symbols[1]
		if k.peg, k.empty = many, few; solidity(many) < solidity(few) {
			k.peg, k.empty = few, many
		}
		// A symbol that stands alone is the vacancy of a start, or the last peg of a goal, unless
		// the other is plainly the opposite.
		unclear := !isCustomary(k.empty) || solidity(many) == solidity(few)
		collides := slices.Contains([]string{"o.", "·o", "12"}, k.peg+k.empty) || !r.Goal && solidity(many) > 0
		switch alone := count[few] == 1 && count[many] > 5 && (unclear || collides); {
		case alone && r.Goal:
			k.peg, k.empty = few, many
		case alone:
			k.peg, k.empty = many, few
		}
		if !unclear || count[few] == 1 && count[many] > 5 {
			return k, nil
		}
	}
	// The example has the commoner symbol as the peg, and a third from the first corner as no hole.
	if i := slices.Index(symbols, r.cells[0].text); len(symbols) == 3 && i >= 0 {
		symbols = append(slices.Delete(symbols, i, i+1), r.cells[0].text)
	}
	symbols = append(symbols, "?", "", "")
	example := key{symbols[0], symbols[1], cmp.Or(k.none, strings.TrimPrefix(symbols[2], "?")), k.finish}.option()
	return k, r.fault(stranger, fmt.Sprintf("cannot tell what this symbol means: give the peg, the empty hole and any no hole, in that order, as in symbols=%q if %q is the peg", example, symbols[0]))
}

// These symbols look like a finish that is empty, and like one that has a peg.
const emptyFinishMarks, fullFinishMarks = "◎⊙⊚◌☆+$FTG", "◉⦿★"

// isFinishMark reports whether a lone symbol may mark the finish. As a third, it must look the part.
func isFinishMark(symbol string, isFourth bool) bool {
	characters := []rune(symbol)
	if len(characters) != 1 {
		return false
	}
	return strings.ContainsRune(emptyFinishMarks+fullFinishMarks, characters[0]) || isFourth && unicode.IsGraphic(characters[0])
}

// findNone returns the symbol for no hole, or "".
func (r *diagramReader) findNone(count map[string]int, symbols []string) string {
	known := func(none string) bool {
		b, err := r.outline(r.holes(none))
		return err == nil && (isFamous(b) || r.Board != nil && sameShape(b, r.Board))
	}
	switch i := slices.IndexFunc(symbols[:min(len(symbols), 4)], known); {
	case count["-1"] > 0:
		return "-1"
	case known(""):
		return ""
	case i >= 0 && (len(symbols) > 2 || symbols[i] == "2"):
		return symbols[i]
	}
	for _, custom := range [][]string{{"1", "0", "2"}, {"*", "o", "X"}, {"X", "O", "."}, {"o", ".", "#"}, {"o", "x", "#"}, {"●", "○", "."}, {symbols[0], blankCell}} {
		if len(symbols) > 2 && !slices.ContainsFunc(custom, func(s string) bool { return count[s] == 0 }) {
			return custom[len(custom)-1]
		}
	}
	return ""
}
