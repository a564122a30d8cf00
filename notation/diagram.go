package notation

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"example.com/pegsol"
)

// DiagramOptions say what is already known of a diagram. Nil means nothing.
type DiagramOptions struct {
	// Symbols names the peg, the empty hole and optionally no hole and the finish: "X." or "1,0,-1".
	Symbols string
	// Lattice overrides the default: triangle for a diagram drawn centred or with
	// the outline of a named triangular board, and otherwise square.
	Lattice pegsol.Lattice
	// Board is the board that the diagram must show.
	Board *pegsol.Board
	// Goal says that the diagram is a finish, so that a lone symbol is more likely
	// the last peg than the first vacancy.
	Goal bool
}

// A Diagram is a board and a position, as read.
type Diagram struct {
	Board    *pegsol.Board
	Position pegsol.Position
	// Finish has the holes that a symbol marks as the finish, if any does.
	Finish pegsol.Position
	// Symbols is how the symbols were read, in the form of DiagramOptions.Symbols,
	// or "" if the diagram has only pegs or only empty holes.
	Symbols string
	// Remarks say how the diagram was read wherever there was a choice, and then draw it, a line each.
	Remarks []string
}

type diagramReader struct {
	DiagramOptions
	source
	cells, columns []cell // The columns are their labels, if they have any.
	rowCount       int
	// The rows may have labels, and may slant. The columns' labels may stand below.
	numbered, slanted, labelsBelow bool
	// uneven is the first row that stands further from the one above than others do, if any does.
	uneven  span
	spaced  bool // There are blank lines or rules between the rows.
	remarks []string
}

func (r *diagramReader) remark(format string, args ...any) {
	r.remarks = append(r.remarks, fmt.Sprintf(format, args...))
}

// ReadDiagram reads a drawing of a board. Its outline is the board. A fault with
// a place in the text is an [*Error].
func ReadDiagram(text []byte, opt *DiagramOptions) (d Diagram, err error) {
	r := diagramReader{DiagramOptions: *cmp.Or(opt, &DiagramOptions{})}
	if r.Board != nil {
		r.Lattice = cmp.Or(r.Lattice, r.Board.Lattice())
	}
	if err := r.readCells(text); err != nil {
		return d, err
	}
	findKey := r.findKey
	if r.Symbols != "" {
		findKey = r.givenKey
	}
	k, err := findKey()
	if err != nil && r.uneven.text != "" {
		return d, r.fault(r.uneven, severalBoards)
	} else if err != nil {
		return d, err
	}
	if d, err = r.draw(k); err != nil {
		return Diagram{}, err
	}
	// Our own symbols, in a position like a start or a goal, need no remark.
	if r.Symbols == "" && (k.peg != "o" || k.option() != "o,." || r.Goal == (2*d.Position.Count() > d.Board.Len())) {
		r.remark("read %s", k)
		if d.Symbols != "" {
			k.peg, k.empty = k.empty, k.peg
			r.remarks[len(r.remarks)-1] += fmt.Sprintf("; symbols=%q would swap the pegs and the empty holes", k.option())
		}
	}
	if r.Lattice == "" && (len(r.remarks) > 0 || d.Board.Lattice() != pegsol.Square || d.Board.Name() == "") {
		other := map[pegsol.Lattice]string{pegsol.Square: "triangle", pegsol.Triangle: "square"}[d.Board.Lattice()]
		r.remark("chose the %s lattice; lattice=%q is another", d.Board.Lattice(), other)
	}
	if len(r.remarks) > 0 {
		d.Remarks = slices.Concat(r.remarks, strings.Split("the board as read:\n"+strings.TrimSuffix(WriteDiagram(d.Board, d.Position), "\n"), "\n"))
	}
	return d, nil
}

// readCells finds the cells, and gives them their rows and columns.
func (r *diagramReader) readCells(text []byte) (err error) {
	if r.source, err = decode(text); err != nil {
		return err
	}
	lines, err := r.split()
	if err != nil || len(lines) == 0 {
		return cmp.Or(err, errNoDiagram)
	}
	var rows [][]cell
	delimiter, total := findDelimiter(lines), 0
	for _, line := range lines {
		if row := r.cut(line, delimiter); len(row) > 0 {
			rows, total = append(rows, row), total+len(row)
		}
		if total > maxCells {
			return r.fault(line, tooLarge)
		}
	}
	if side := int(math.Sqrt(float64(total))); len(rows) == 1 && side > 4 && side*side == total && delimiter != 0 {
		r.remark("one list of %d cells was read as %d rows", total, side)
		for i := range rows[0] {
			rows[0][i].col %= side
		}
		rows = slices.Collect(slices.Chunk(rows[0], side))
	}
	rows = r.dropLabels(rows)
	if !r.numbered && !nested.MatchString(string(r.source)) {
		r.measureSpacing(rows)
	}
	for i, row := range rows {
		for _, c := range row {
			r.cells = append(r.cells, cell{c.span, c.col, i})
		}
	}
	for i := 0; r.labelsBelow && i < len(r.columns); i++ {
		r.columns[i].row = len(rows) - 1
	}
	if r.rowCount = len(rows); len(r.cells) == 0 {
		return errNoDiagram
	}
	if delimiter == 0 {
		r.cells, r.slanted, err = r.place(r.cells)
		return err
	}
	left := slices.MinFunc(slices.Concat(r.cells, r.columns), func(a, b cell) int { return a.col - b.col }).col
	for i := range r.cells {
		r.cells[i].col -= left
	}
	return nil
}

// measureSpacing notes the blank lines and rules between rows, which may part two boards.
func (r *diagramReader) measureSpacing(rows [][]cell) {
	var steps []int
	for i := 1; i < len(rows); i++ {
		steps = append(steps, strings.Count(string(r.source[rows[i-1][0].at:rows[i][0].at]), "\n"))
	}
	if r.spaced = len(steps) > 0 && slices.Max(steps) > 1; !r.spaced {
		return
	}
	// Two lone rows are two boards, unless they are ruled.
	if slices.Min(steps) < slices.Max(steps) || len(rows) == 2 && !strings.ContainsFunc(string(r.source), isBar) {
		r.uneven = rows[1+slices.Index(steps, slices.Max(steps))][0].span
	}
}

var errNoDiagram = errors.New(`there is no diagram in the text: expected rows of pegs and empty holes, such as "o o ."`)

// holes returns the cells that are holes, in reading order.
func (r *diagramReader) holes(none string) []cell {
	return slices.DeleteFunc(slices.Clone(r.cells), func(c cell) bool { return c.text == none })
}

// draw returns the board and the pegs that the cells show under a key.
func (r *diagramReader) draw(k key) (d Diagram, err error) {
	holes := r.holes(k.none)
	if k.none == k.empty {
		holes = r.cells
	}
	if d.Board, err = r.outline(holes); err != nil {
		return d, err
	}
	for h, c := range holes {
		if c.text == k.peg || c.text == k.finish && strings.Contains(fullFinishMarks, c.text) {
			d.Position = d.Position.With(pegsol.Hole(h))
		}
		if c.text == k.finish {
			d.Finish = d.Finish.With(pegsol.Hole(h))
		}
	}
	if k.peg != "" && k.empty != "" {
		d.Symbols = k.option()
	}
	if err := r.recognise(&d, k); err != nil {
		return d, err
	}
	if r.Board != nil && !sameShape(d.Board, r.Board) {
		return d, r.fault(holes[0].span, fmt.Sprintf("the diagram's outline (%d holes) is not that of the board (%d holes)", d.Board.Len(), r.Board.Len()))
	}
	d.Board = cmp.Or(r.Board, d.Board)
	return d, r.checkIsOneBoard(d.Board, holes)
}

// recognise replaces a loosely drawn board by the expected one, or by a named one.
func (r *diagramReader) recognise(d *Diagram, k key) (err error) {
	boards := []*pegsol.Board{r.Board}
	if r.Board == nil {
		boards = namedBoards()
	}
	cols, rows := d.Board.Size()
	// The empty symbol may fill the corners, or spaces may stand for the empty holes.
	filled := cols*rows == d.Board.Len() && (k.none == k.empty || k.none == "" && r.Symbols == "" && (r.Board != nil || k.peg != "o" || k.empty != "."))
	omitted := k.empty == "" && r.Symbols == ""
	for _, b := range boards {
		pegs, fits := overlay(*d, b)
		fewEmpty := b.Len()-pegs.Count() < 4 || r.Board != nil || k.none == k.empty && k.none != ""
		switch {
		case isFamous(d.Board) || sameShape(b, d.Board) || r.Board == nil && !isFamous(b):
			continue
		case fits && fewEmpty && d.Finish.Count() == 0 && (filled && k.empty != "" || omitted):
			r.remark("the pegs were laid on the %s board, of %d holes", cmp.Or(b.Name(), "given"), b.Len())
			d.Position = pegs
		case d.Board.Name() == "" && r.columns == nil && isFamous(b) && unindented(d.Board, b):
			r.remark("the rows were indented to make the %s board; label the columns to keep them as drawn", b.Name())
		default:
			continue
		}
		d.Board, err = pegsol.NewBoard(cmp.Or(r.Lattice, b.Lattice()), b.Labels(b.Full())...)
		break
	}
	return err
}

// checkIsOneBoard refuses boards that stand one above another, or side by side.
func (r *diagramReader) checkIsOneBoard(b *pegsol.Board, holes []cell) error {
	if r.Board != nil || r.numbered && r.columns != nil {
		return nil
	}
	if r.uneven.text != "" && !isFamous(b) {
		return r.fault(r.uneven, severalBoards)
	}
	if r.spaced {
		r.remark("the blank lines or rules between the rows were skipped")
	}
	rows := rowsOf(b)
	for _, named := range namedBoards() {
		if top := rowsOf(named); isFamous(named) && len(rows) >= 2*len(top) && slices.Equal(rows[:2*len(top)], slices.Concat(top, top)) {
			return r.fault(holes[named.Len()].span, severalBoards)
		}
	}
	for _, c := range r.cells {
		isLeftOf := func(other cell) bool { return other.col == c.col-1 }
		if r.rowCount > 1 && c.col > 2 && !slices.ContainsFunc(r.cells, isLeftOf) && slices.ContainsFunc(r.cells, func(other cell) bool { return other.col < c.col }) {
			return r.fault(c.span, severalBoards)
		}
	}
	return nil
}

var namedBoards = sync.OnceValue(func() (boards []*pegsol.Board) {
	for _, name := range pegsol.Names() {
		b, _ := pegsol.Named(name)
		boards = append(boards, b)
	}
	return boards
})
