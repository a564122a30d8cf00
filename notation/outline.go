package notation

// From cells to a board: giving them their columns, choosing the lattice, and recognising
// a named board that was drawn loosely.

import (
	"errors"
	"slices"

	"example.com/pegsol"
)

// place turns distances from the left into columns. If the rows are offset by half a cell,
// as in a centred triangle, the columns slant.
func (r *diagramReader) place(cells []cell) (placed []cell, slanted bool, err error) {
	all, pitch := slices.Concat(cells, r.columns), 0
	for i := 1; i < len(all); i++ {
		for step := all[i].col - all[i-1].col; all[i].row == all[i-1].row && i != len(cells) && step > 0; {
			pitch, step = step, pitch%step // This is Euclid's algorithm.
		}
	}
	placed = slices.Clone(cells)
	// stray places the cells, and returns the index of the first that is out of line, or -1.
	stray := func(pitch, slant int) int {
		x := func(c cell) int { return c.col + c.row*slant }
		left := x(slices.MinFunc(all, func(a, b cell) int { return x(a) - x(b) }))
		for i, c := range cells {
			placed[i].col = (x(c) - left) / pitch
		}
		return slices.IndexFunc(all, func(c cell) bool { return (x(c)-x(all[0]))%pitch != 0 })
	}
	if pitch == 0 {
		pitch = 2
	}
	// We draw a triangle lattice with its letters below, and a sparse one may look upright.
	if r.labelsBelow && r.Lattice == pegsol.Triangle && pitch%2 == 0 && stray(pitch, pitch/2) < 0 {
		return placed, true, nil
	}
	first := stray(pitch, 0)
	if first < 0 || pitch%2 == 0 && (stray(pitch, pitch/2) < 0 || stray(2, 1) < 0) {
		return placed, first >= 0, nil
	}
	if first >= len(cells) { // Only the labels are out of line.
		r.columns = nil
		return r.place(cells)
	}
	for i, c := range cells { // Rows of one, two, three and more cells are a triangle, however spaced.
		if placed[i].col = i - c.row*(c.row+1)/2; placed[i].col < 0 || placed[i].col > c.row || len(cells) != r.rowCount*(r.rowCount+1)/2 {
			return nil, false, r.fault(cells[first].span, "this cell is not in line with the rows above")
		}
	}
	return placed, true, nil
}

// outline returns the board that some holes make.
func (r *diagramReader) outline(holes []cell) (*pegsol.Board, error) {
	if len(holes) == 0 {
		return nil, errors.New("the diagram has no holes")
	}
	slanted, touch := r.slanted, false
	for i := 1; i < len(holes); i++ {
		touch = touch || holes[i].row == holes[i-1].row && holes[i].col == holes[i-1].col+1
	}
	if !touch && !slanted && r.columns == nil && len(holes) > r.rowCount { // The symbol for no hole is a spacer too.
		var err error
		if holes, slanted, err = r.place(holes); err != nil {
			return nil, err
		}
	}
	at := func(left, top int) (*pegsol.Board, error) {
		names := make([]string, len(holes))
		for i, c := range holes {
			names[i] = pegsol.HoleName(c.col-left, c.row-top)
		}
		if r.Lattice != "" {
			return pegsol.NewBoard(r.Lattice, names...)
		}
		if b, err := pegsol.NewBoard(pegsol.Triangle, names...); err != nil || slanted || b.Name() != "" {
			return b, err
		}
		return pegsol.NewBoard(pegsol.Square, names...)
	}
	b, err := at(slices.MinFunc(holes, func(a, b cell) int { return a.col - b.col }).col, holes[0].row)
	if err == nil && !isFamous(b) && r.numbered && r.columns != nil { // The labels fix the holes' names.
		return at(0, 0)
	}
	return b, err
}

// isFamous reports whether a board is named and no mere rectangle.
func isFamous(b *pegsol.Board) bool {
	cols, rows := b.Size()
	return b.Name() != "" && cols*rows != b.Len()
}

// rowsOf returns the first column and the number of holes of each row.
func rowsOf(b *pegsol.Board) (rows [][2]int) {
	for h := range pegsol.Hole(b.Len()) {
		col, row := b.Cell(h)
		for len(rows) <= row {
			rows = append(rows, [2]int{col, 0})
		}
		rows[row][1]++
	}
	return rows
}

// unindented reports whether b would be a named board if its rows that start at the margin
// were moved right.
func unindented(b, named *pegsol.Board) bool {
	rows := rowsOf(b)
	return !slices.ContainsFunc(b.Full().Pegs(), func(h pegsol.Hole) bool {
		col, row := b.Cell(h)
		return col >= rows[row][0]+rows[row][1]
	}) && slices.EqualFunc(rows, rowsOf(named), func(x, y [2]int) bool { return x == y || x == [2]int{0, y[1]} })
}

// overlay lays the pegs of a drawing on a board of the same size. It fails if one falls outside.
func overlay(drawn Diagram, b *pegsol.Board) (pegs pegsol.Position, ok bool) {
	cols, rows := b.Size()
	drawnCols, drawnRows := drawn.Board.Size()
	ok = cols == drawnCols && rows == drawnRows
	for _, peg := range drawn.Position.Pegs() {
		h, inside := b.At(drawn.Board.Cell(peg))
		pegs, ok = pegs.With(h), ok && inside
	}
	return pegs, ok
}

// sameShape reports whether two outlines differ by at most a shift.
func sameShape(a, b *pegsol.Board) bool {
	offset := func(h pegsol.Hole) [2]int {
		colA, rowA := a.Cell(h)
		colB, rowB := b.Cell(h)
		return [2]int{colA - colB, rowA - rowB}
	}
	return a.Len() == b.Len() && !slices.ContainsFunc(a.Full().Pegs(), func(h pegsol.Hole) bool { return offset(h) != offset(0) })
}
