package reading

// From a diagram's cells to a board, its pegs and its finish.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/internal/common/phrase"
)

// Known is what is known of a diagram beforehand. The first fields are those of notation.DiagramOptions.
type Known struct {
	Symbols string
	Lattice pegsol.Lattice
	Board   *pegsol.Board
	// With the start given apart, the diagram is an outline. With the finish, its captions are not read.
	Goal, HasStart, HasFinish bool
}

// A Diagram has the fields of a notation.Diagram.
type Diagram struct {
	Board            *pegsol.Board
	Position, Finish pegsol.Position
	Symbols          string
	Remarks          []string
}

type reader struct {
	Known
	Text
	rows           [][]cell
	cells, columns []cell // The columns are their labels, if they have any.
	captions       []span
	// The rows may have labels, and may slant. The columns' labels may stand below.
	numbered, slanted, labelsBelow bool
	remarks                        []string
}

func (r *reader) remark(format string, args ...any) {
	r.remarks = append(r.remarks, fmt.Sprintf(format, args...))
}

// Legend returns a diagram's symbols, and the likeliest key, for a user to correct.
func (t Text) Legend() (symbols []string, k Key) {
	if r := (reader{Text: t}); r.readCells() == nil {
		k, _ = r.key()
		if d, err := r.draw(k); err == nil && k[empty] == "" && k[finish] == "" && d.Position != d.Board.Full() {
			k[empty] = blankCell // The pegs were laid on a named board.
		}
		r.fillBlanks(false)
		symbols, _ = r.count()
	}
	return symbols, k
}

// Diagram reads a drawing of a board. If the start is given apart, the drawing is only an outline, and must
// not have both pegs and empty holes.
func (t Text) Diagram(known Known) (d Diagram, err error) {
	if known.Board != nil && known.Board.Lattice() == pegsol.NoLattice {
		return t.namedDiagram(known.Board, known.Symbols)
	}
	r := reader{Known: known, Text: t}
	if r.Board != nil {
		r.Lattice = cmp.Or(r.Lattice, r.Board.Lattice())
	}
	if known.Board == nil && known.Symbols == "" && t.isNamedDiagram() {
		err := errors.New("this diagram names its holes, but does not show their jumps: give its board too")
		return d, phrase.Tell(err, "refusal.namedDiagram")
	}
	if err := r.readCells(); err != nil {
		return d, err
	}
	k, err := r.key()
	if err == nil {
		d, err = r.draw(k)
	}
	if err = cmp.Or(r.checkSpacing(d.Board), err); err != nil {
		return d, err
	}
	// Our own symbols, in a position like a start or a goal, need no remark.
	if r.Symbols == "" && (k.String() != "o,." || r.Goal == (2*d.Position.Count() > d.Board.Len())) {
		r.remark("read %s", k.explain())
	}
	if r.Lattice == "" && (len(r.remarks) > 0 || d.Board.Lattice() != pegsol.Square || d.Board.Name() == "") {
		other := map[pegsol.Lattice]string{pegsol.Square: "triangle", pegsol.Triangle: "square"}[d.Board.Lattice()]
		r.remark("chose the %s lattice; lattice=%q is another", d.Board.Lattice(), other)
	}
	err = cmp.Or(r.checkIsOneBoard(d.Board), r.readCaptions(&d))
	d.Remarks = r.remarks
	return d, err
}

func (k Key) explain() string {
	var parts []string
	for i, meaning := range []string{"a peg", "an empty hole", "no hole", "the finish"} {
		if k[i] != "" {
			parts = append(parts, fmt.Sprintf("%q as %s", k[i], meaning))
		}
	}
	if k[peg], k[empty] = k[empty], k[peg]; k[peg] != "" && k[empty] != "" {
		parts[len(parts)-1] += fmt.Sprintf("; symbols=%q would swap the pegs and the empty holes", k)
	}
	return strings.Join(parts, ", ")
}

// draw returns the board and the pegs that the cells show under a key.
func (r *reader) draw(k Key) (d Diagram, err error) {
	holes := filter(r.cells, func(c cell) bool { return k.Meaning(c.text) != none })
	if d.Board, err = r.outline(holes); err != nil {
		return d, err
	}
	for h, c := range holes {
		meaning := k.Meaning(c.text)
		if meaning == peg || meaning == finish && strings.Contains(fullFinishMarks, c.text) {
			d.Position = d.Position.With(pegsol.Hole(h))
		}
		if meaning == finish {
			d.Finish = d.Finish.With(pegsol.Hole(h))
		}
	}
	if k[peg] != "" && k[empty] != "" {
		d.Symbols = k.String()
	}
	if err := r.recognise(&d, k); err != nil || r.Board == nil {
		return d, err
	} else if !geometry.SameShape(d.Board, r.Board) {
		const cause = "the diagram's outline (%d holes) is not that of the board (%d holes)"
		return d, r.fault(holes[0].span, cause, d.Board.Len(), r.Board.Len()).told("refusal.otherOutline")
	}
	d.Board = r.Board
	return d, nil
}

// outline returns the board that some holes make.
func (r *reader) outline(holes []cell) (b *pegsol.Board, err error) {
	if len(holes) == 0 {
		return nil, phrase.Tell(errors.New("the diagram has no holes"), "refusal.noHoles")
	}
	slanted, touch := r.slanted, false
	for i, c := range holes[1:] {
		touch = touch || c.row == holes[i].row && c.col == holes[i].col+1
	}
	if !touch && !slanted && r.columns == nil && len(holes) > len(r.rows) { // The symbol for no hole is a spacer too.
		if holes, slanted, err = r.place(holes); err != nil {
			return nil, err
		}
	}
	at := func(left, top int) (*pegsol.Board, error) {
		names := each(holes, func(c cell) string { return pegsol.HoleName(c.col-left, c.row-top) })
		b, err := pegsol.NewBoard(cmp.Or(r.Lattice, pegsol.Triangle), names...)
		if err != nil || slanted || b.Name() != "" {
			return b, err
		}
		return pegsol.NewBoard(cmp.Or(r.Lattice, pegsol.Square), names...)
	}
	b, err = at(slices.MinFunc(holes, byColumn).col, holes[0].row)
	if err == nil && !isFamous(b) && r.isLabelled() { // The labels fix the holes' names.
		return at(0, 0)
	}
	return b, err
}

func (r *reader) isLabelled() bool { return r.numbered && r.columns != nil }

// isFamous reports whether a board is named and no mere rectangle.
func isFamous(b *pegsol.Board) bool { return b != nil && b.Name() != "" && !isRectangle(b) }

func isRectangle(b *pegsol.Board) bool {
	cols, rows := b.Size()
	return cols*rows == b.Len()
}

var famousBoards = sync.OnceValue(func() []*pegsol.Board {
	// A board that is known only by its name, and not by its outline, drops out here.
	named := func(name string) *pegsol.Board {
		b, _ := pegsol.Named(name)
		b, _ = pegsol.NewBoard(b.Lattice(), b.Labels(b.Full())...)
		return b
	}
	return filter(each(pegsol.Names(), named), isFamous)
})

// recognise replaces a loosely drawn board by the expected one, or by a named one.
func (r *reader) recognise(d *Diagram, k Key) (err error) {
	boards := famousBoards()
	if r.Board != nil {
		boards = []*pegsol.Board{r.Board}
	}
	// The empty symbol may fill the corners, or spaces may stand for the empty holes.
	isCorner := k[none] == k[empty] && k[none] != ""
	mayBeCorner := k[none] == "" && k[empty] != "" && r.Symbols == "" && (r.Board != nil || k.String() != "o,.")
	isOmitted := k[empty] == "" && r.Symbols == "" && !r.HasStart || k[empty] == blankCell && k[none] == ""
	isLoose := d.Finish.Count() == 0 && (isOmitted || isRectangle(d.Board) && (isCorner || mayBeCorner))
	for _, b := range boards {
		pegs, fits := geometry.Overlay(d.Position, d.Board, b)
		switch {
		case isFamous(d.Board) || geometry.SameShape(b, d.Board):
			continue
		case isLoose && fits && (b.Len()-pegs.Count() < 4 || r.Board != nil || isCorner):
			r.remark("the pegs were laid on the %s board, of %d holes", cmp.Or(b.Name(), "given"), b.Len())
			d.Position = pegs
		case d.Board.Name() == "" && r.columns == nil && isFamous(b) && geometry.IsFlushLeft(d.Board, b):
			r.remark("the rows were indented to make the %s board; label the columns to keep them as drawn", b.Name())
		default:
			continue
		}
		d.Board, err = pegsol.NewBoard(cmp.Or(r.Lattice, b.Lattice()), b.Labels(b.Full())...)
		break
	}
	return err
}

// checkSpacing refuses rows that stand in groups, as several boards do. The board is nil if none was read.
func (r *reader) checkSpacing(b *pegsol.Board) error {
	if b != nil && r.Board != nil || r.numbered || len(r.rows) < 2 || nested.MatchString(string(r.Text)) {
		return nil
	}
	var steps []int // These count the line ends from each row to the next.
	for i, row := range r.rows[1:] {
		steps = append(steps, strings.Count(string(r.Text[r.rows[i][0].at:row[0].at]), "\n"))
	}
	// Two lone rows are two boards, unless they are ruled.
	areUneven := len(distinct(steps)) > 1 || len(steps) == 1 && !strings.ContainsFunc(string(r.Text), isBar)
	if most := slices.Max(steps); most > 1 && areUneven && !isFamous(b) {
		return r.faultOf(r.rows[1+slices.Index(steps, most)][0].span, severalBoards)
	} else if most > 1 {
		r.remark("the blank lines or rules between the rows were skipped")
	}
	return nil
}

// checkIsOneBoard refuses a named board that stands above another, and boards that stand side by side.
func (r *reader) checkIsOneBoard(b *pegsol.Board) error {
	if r.Board != nil || r.isLabelled() {
		return nil
	}
	rows := geometry.Rows(b)
	for _, top := range each(famousBoards(), geometry.Rows) {
		if slices.Equal(rows[:min(len(rows), 2*len(top))], slices.Concat(top, top)) {
			return r.faultOf(filter(r.cells, func(c cell) bool { return c.row >= len(top) })[0].span, severalBoards)
		}
	}
	used := distinct(each(r.cells, func(c cell) int { return c.col }))
	for _, c := range r.cells {
		if _, follows := slices.BinarySearch(used, c.col-1); !follows && len(r.rows) > 1 && c.col > max(2, used[0]) {
			return r.faultOf(c.span, severalBoards)
		}
	}
	return nil
}
