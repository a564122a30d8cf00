package reading

// Deciding what a diagram's symbols mean. They collide from one source to the next, so the
// shape decides which is "no hole". Custom, and the number of each, decide the rest.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/internal/common/phrase"
)

// A Key has the symbols for a peg, an empty hole, no hole and the finish; "" is one that a diagram lacks.
type Key [4]string

const peg, empty, none, finish = 0, 1, 2, 3

// String returns the key as users give it.
func (k Key) String() string { return strings.TrimRight(strings.Join(k[:], ","), ",") }

// Meaning returns the place of a symbol in the key, or -1. Bars part symbols that mean the same.
func (k Key) Meaning(symbol string) int {
	hasSymbol := func(s string) bool { return s == symbol || slices.Contains(strings.Split(s, "|"), symbol) }
	return slices.IndexFunc(k[:], hasSymbol)
}

// solidity ranks a symbol by how much it looks like a peg, or is -1 if it is not customary.
func solidity(symbol string) int {
	ranks := []string{" .-_02○◯◦⚪□", "oO", "·", "Xx*1@#Pp●•⬤⚫■"}
	return slices.IndexFunc(ranks, func(rank string) bool { return slices.Contains(strings.Split(rank, ""), symbol) })
}

func isCustomary(symbol string) bool { return solidity(symbol) >= 0 }

// given returns the symbols that the user has given, in the order of a key.
func (r *reader) given() []string {
	if strings.Contains(r.Symbols, ",") {
		return strings.Split(r.Symbols, ",")
	}
	return strings.Split(r.Symbols, "")
}

// key returns the key that the user has given, or else the one that the diagram shows.
func (r *reader) key() (k Key, err error) {
	if r.Symbols == "" {
		return r.findKey()
	}
	if copy(k[:], r.given()); len(r.given()) < 2 || len(r.given()) > 4 || k[peg] == k[empty] && k[peg] != "" {
		err := fmt.Errorf("bad symbols %.40q: give the peg, the empty hole and, if there are any, no hole and the "+
			`finish, such as "X." or "1,0,-1"`, r.Symbols)
		return k, phrase.Tell(err, "refusal.badSymbols")
	}
	if meaning := k.Meaning(blankCell); meaning < 0 {
		r.cells = r.without(blankCell)
	} else if meaning != none {
		r.fillBlanks(slices.ContainsFunc(r.cells, func(c cell) bool { return k.Meaning(c.text) == none }))
	}
	if i := slices.IndexFunc(r.cells, func(c cell) bool { return k.Meaning(c.text) < 0 }); i >= 0 {
		return k, r.fault(r.cells[i].span, "this is not one of the symbols given").told("refusal.unknownSymbol")
	}
	return k, nil
}

func (r *reader) without(symbol string) []cell {
	return filter(r.cells, func(c cell) bool { return c.text != symbol })
}

// fillBlanks makes cells of the spaces inside each row, or else of all those in the enclosing rectangle.
func (r *reader) fillBlanks(everywhere bool) {
	var filled []cell
	width := min(slices.MaxFunc(r.cells, byColumn).col+1, maxCells/len(r.rows))
	for row := range r.rows {
		cells := filter(r.cells, func(c cell) bool { return c.row == row })
		for col := range width {
			_, isTaken := slices.BinarySearchFunc(cells, cell{col: col}, byColumn)
			if !isTaken && (everywhere || len(cells) > 0 && cells[0].col < col && col < cells[len(cells)-1].col) {
				filled = append(filled, cell{span{r.cells[0].at, blankCell}, col, row})
			}
		}
	}
	r.cells = slices.Concat(r.cells, filled)
	slices.SortFunc(r.cells, func(a, b cell) int { return cmp.Or(a.row-b.row, a.col-b.col) })
}

// count returns the symbols, the commonest first, and the number of each.
func (r *reader) count() (symbols []string, count map[string]int) {
	count = map[string]int{}
	for _, c := range r.cells {
		if count[c.text]++; count[c.text] == 1 {
			symbols = append(symbols, c.text)
		}
	}
	slices.SortStableFunc(symbols, func(a, b string) int { return count[b] - count[a] })
	return symbols, count
}

// These symbols look like a finish that is empty, and like one that has a peg.
const emptyFinishMarks, fullFinishMarks = "◎⊙⊚◌☆+$FTG", "◉⦿★"

// findKey works out the symbols. Or else it refuses, with a key to start from, and names the likeliest slip.
func (r *reader) findKey() (k Key, err error) {
	symbols, count := r.count()
	if corner, walled := r.cells[0].text, *r; len(symbols) == 2 && r.fillsCorners(corner) {
		// A wall may enclose holes that are blank.
		walled.fillBlanks(false)
		isWall := corner == "#" && !slices.Contains(each(symbols, solidity), 0)
		if len(walled.cells) > len(r.cells) && (isWall || walled.leavesKnown(corner)) {
			r.cells = walled.cells
			symbols, count = r.count()
		}
	}
	k[none] = r.findNone(symbols, count)
	odd := symbols[len(symbols)-1] // This is the rarest symbol that is not customary, or else the rarest.
	for _, s := range filter(symbols, func(s string) bool { return !isCustomary(s) && s != "-1" }) {
		odd = s
	}
	place := r.cells[slices.Index(textsOf(r.cells), odd)].span
	set := func(meaning int, symbol string) {
		k[meaning], symbols = symbol, filter(symbols, func(s string) bool { return s != symbol })
	}
	set(none, k[none])
	// A lone symbol marks the finish if it is a fourth, or if it looks the part.
	mark := []rune(odd)
	looksThePart := strings.ContainsRune(emptyFinishMarks+fullFinishMarks, mark[0])
	mayMark := looksThePart || k[none] != "" && unicode.IsGraphic(mark[0])
	if len(symbols) == 3 && count[odd] == 1 && !isCustomary(odd) && !r.Goal && len(mark) == 1 && mayMark {
		set(finish, odd)
	}
	switch {
	case len(mark) > 2 && (len(symbols) > 3 || strings.ContainsAny(odd, "0123456789")):
		return k, r.fault(place, "expected one symbol in each cell").told("refusal.oneSymbol")
	case len(symbols) == 0:
		return k, nil
	case len(symbols) == 1 && (isCustomary(symbols[0]) || r.HasStart):
		k[point(solidity(symbols[0]) == 0)] = symbols[0]
		return k, nil
	case len(symbols) == 2:
		if k[peg], k[empty] = r.tellApart(symbols[0], symbols[1], count); k[peg] != "" {
			return k, nil
		}
	case len(symbols) > 2 && k[none] == "": // The key to start from has the first corner as no hole.
		set(none, r.cells[0].text)
	}
	k[peg], k[empty] = symbols[0], append(symbols, "?")[1]
	if len(symbols) > 2 {
		k[peg] += "|" + strings.Join(symbols[2:min(len(symbols), 20)], "|")
		const cause = "expected symbols for a peg, an empty hole and no hole: say which is which, as in symbols=%q"
		return k, r.fault(place, cause, k).told("refusal.unknownSymbol")
	}
	return k, r.fault(place, "cannot tell what this symbol means: give the peg, the empty hole and any no hole, in "+
		"that order, as in symbols=%q if %q is the peg", k, k[peg]).told("refusal.unknownSymbol")
}

// tellApart returns the peg and the empty hole, or nothing if they cannot be told. The more solid is the peg.
// But a symbol that stands alone is a start's vacancy or a goal's last peg, unless the other is plainly that.
func (r *reader) tellApart(many, few string, count map[string]int) (peg, empty string) {
	if peg, empty = many, few; solidity(many) < solidity(few) {
		peg, empty = few, many
	}
	isClear := isCustomary(empty) && solidity(many) != solidity(few)
	collides := slices.Contains([]string{"o.", "·o", "12"}, peg+empty) || !r.Goal && solidity(many) > 0
	switch isAlone := count[few] == 1 && count[many] > 5 && (!isClear || collides); {
	case isAlone && r.Goal:
		return few, many
	case isAlone:
		return many, few
	case isClear:
		return peg, empty
	}
	return "", ""
}

// findNone returns the symbol for no hole, or "". It is the one that leaves a known board, or the one that
// lies round the others, or a customary one.
func (r *reader) findNone(symbols []string, count map[string]int) string {
	// Of two symbols, one is the empty hole, unless the diagram is an outline.
	candidates := symbols[:min(len(symbols), 4)]
	isChoice := len(symbols) > 2 || r.HasStart
	known := filter(candidates, func(s string) bool { return (isChoice || s == "2" || s == "#") && r.leavesKnown(s) })
	outside := filter(candidates, func(s string) bool { return isChoice && r.liesOutside(s) })
	if r.leavesKnown("") {
		return ""
	} else if found := slices.Concat(known, outside); len(found) > 0 {
		return found[0]
	} else if count["-1"] > 0 {
		return "-1"
	}
	for _, custom := range []string{"102", "*oX", "XO.", "o.#", "ox#", "●○.", blankCell} {
		set := strings.Split(custom, "")
		if len(symbols) > 2 && !slices.ContainsFunc(set, func(s string) bool { return count[s] == 0 }) {
			return set[len(set)-1]
		}
	}
	return ""
}

// leavesKnown reports whether the cells without a symbol make a named board, or the one expected.
func (r *reader) leavesKnown(symbol string) bool {
	b, err := r.outline(r.without(symbol))
	return err == nil && (isFamous(b) || r.Board != nil && geometry.SameShape(b, r.Board))
}

func (r *reader) fillsCorners(symbol string) bool {
	ends := func(row []cell) bool { return len(row) > 2 && row[0].text == symbol && row[len(row)-1].text == symbol }
	return len(r.rows) > 2 && ends(r.rows[0]) && ends(r.rows[len(r.rows)-1])
}

// liesOutside reports whether a symbol fills the corners, and leaves a symmetrical board that can be played on.
func (r *reader) liesOutside(symbol string) bool {
	b, err := r.outline(r.without(symbol))
	if err != nil || !r.fillsCorners(symbol) {
		return false
	}
	// Inside a wall, blank holes may spoil the symmetry.
	isPeg := func(c cell) bool { return c.text != symbol && solidity(c.text) > 0 }
	isWall := symbol == "#" && slices.ContainsFunc(r.cells, isPeg)
	return isWall || len(geometry.Symmetries(b)) > 1 && 2*len(b.Jumps()) >= b.Len()
}
