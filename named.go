package pegsol

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A design is a named outline with its usual problem.
type design struct {
	name           string
	lattice        Lattice
	cells          []cell
	vacate, finish string // an empty finish is one peg anywhere
	prize          string // scores the bonus when a problem names no single finish
	unlisted       bool   // It is left out of Names, which would otherwise be mostly triangles.
}

var designs = sync.OnceValue(func() []design {
	cross := func(size, left, top int) []cell {
		return outline(size, size, func(x, y int) bool { return x >= left && x < left+3 || y >= top && y < top+3 })
	}
	diamond := func(size, radius int) []cell {
		return outline(size, size, func(x, y int) bool { return abs(x-size/2)+abs(y-size/2) <= radius })
	}
	list := []design{
		{name: "english", lattice: Square, cells: cross(7, 2, 2), vacate: "d4", finish: "d4", prize: "d4"},
		{name: "french", lattice: Square, cells: diamond(7, 4), vacate: "c1"},
		{name: "wiegleb", lattice: Square, cells: cross(9, 3, 3), vacate: "e5", finish: "e5"},
		{name: "diamond41", lattice: Square, cells: diamond(9, 4), vacate: "d2"},
		{name: "asymmetric", lattice: Square, cells: cross(8, 2, 3), vacate: "d5", finish: "d5"},
	}
	for side := 4; side*(side+1)/2 <= MaxHoles; side++ {
		d := design{name: "triangle" + strconv.Itoa(side), lattice: Triangle, vacate: "a1", finish: "a1", unlisted: side > 10}
		d.cells = outline(side, side, func(x, y int) bool { return x <= y })
		if side%3 == 1 { // the position class forbids a start in the corner
			d.vacate, d.finish = "a2", ""
		}
		list = append(list, d)
	}
	hexagon := outline(7, 7, func(x, y int) bool { return abs(x-y) <= 3 })
	return append(list,
		design{name: "hexagon37", lattice: Triangle, cells: hexagon, vacate: "d3"},
		design{name: "6x6", lattice: Square, cells: rectangle(6, 6), vacate: "b2", finish: "b2"})
})

func abs(n int) int { return max(n, -n) }

func outline(cols, rows int, inside func(col, row int) bool) []cell {
	var cells []cell
	for row := range rows {
		for col := range cols {
			if inside(col, row) {
				cells = append(cells, cell{col, row})
			}
		}
	}
	return cells
}

func rectangle(cols, rows int) []cell {
	return outline(cols, rows, func(int, int) bool { return true })
}

func designOf(name string) (design, bool) {
	i := slices.IndexFunc(designs(), func(d design) bool { return d.name == name })
	if i < 0 {
		return design{}, false
	}
	return designs()[i], true
}

// recognise names an outline. Allowing diagonal jumps does not change the name.
func recognise(lattice Lattice, cells []cell) string {
	for _, d := range designs() {
		if (d.lattice == Triangle) == (lattice == Triangle) && slices.Equal(d.cells, cells) {
			return d.name
		}
	}
	last := cells[len(cells)-1]
	if cols, rows := last.col+1, last.row+1; lattice != Triangle && cols*rows == len(cells) && slices.Equal(cells, rectangle(cols, rows)) {
		return fmt.Sprintf("%dx%d", cols, rows)
	}
	return ""
}

// Names lists the named boards.
func Names() []string {
	var names []string
	for _, d := range designs() {
		if !d.unlisted {
			names = append(names, d.name)
		}
	}
	return names
}

// Named returns one of the boards in [Names], a larger triangle up to "triangle22", or a rectangle
// such as "4x6" (4 columns, 6 rows). "european" means "french", and "german" means "wiegleb".
func Named(name string) (*Board, error) {
	key := strings.ToLower(strings.TrimSpace(name))
	if other, ok := map[string]string{"european": "french", "german": "wiegleb"}[key]; ok {
		key = other
	}
	if d, ok := designOf(key); ok {
		return assemble(d.lattice, d.cells), nil
	}
	w, h, _ := strings.Cut(key, "x")
	cols, err1 := strconv.ParseUint(w, 10, 31)
	rows, err2 := strconv.ParseUint(h, 10, 31)
	switch {
	case err1 != nil || err2 != nil || cols*rows == 0:
		return nil, fmt.Errorf("unknown board %.40q: use %s, a triangle up to triangle22, or a size such as 4x6", name, strings.Join(Names(), ", "))
	case cols*rows > MaxHoles:
		return nil, fmt.Errorf("board %s has %d holes; the limit is %d", key, cols*rows, MaxHoles)
	}
	return assemble(Square, rectangle(int(cols), int(rows))), nil
}

// DefaultProblem returns the usual problem of a named board: on the
// English board, d4 to d4. Other boards have none.
func (b *Board) DefaultProblem() (Problem, bool) {
	d, ok := designOf(b.name)
	if !ok {
		return Problem{}, false
	}
	return Problem{Board: b, Start: b.Complement(b.peg(d.vacate)), Finish: b.peg(d.finish), AnyFinish: d.finish == ""}, true
}

// peg returns one peg in a hole that a design names, or no pegs for "".
func (b *Board) peg(name string) Position {
	p, _ := b.Position(name)
	return p
}
