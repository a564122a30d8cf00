package pegsol

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/pegsol/internal/common/phrase"
)

// A design is a named outline with its usual problem.
type design struct {
	name           string
	lattice        Lattice
	cells          []cell
	vacate, finish string // an empty finish is one peg anywhere
	prize          string // scores the bonus when a problem names no single finish
	unlisted       bool   // It is left out of Names, which would otherwise be mostly triangles.
	// An outline that is only drawn or listed does not get the name if byNameOnly is set. Such boards were
	// stored and read before they had names, and are written and read as they were.
	byNameOnly bool
	// build makes a board that has no lattice.
	build func() *Board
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
	hexagon := func(side int) []cell {
		return outline(2*side-1, 2*side-1, func(x, y int) bool { return abs(x-y) < side })
	}
	list = append(list,
		design{name: "hexagon37", lattice: Triangle, cells: hexagon(4), vacate: "d3"},
		design{name: "6x6", lattice: Square, cells: rectangle(6, 6), vacate: "b2", finish: "b2"})
	for side := 5; 3*side*(side-1) < MaxHoles; side++ {
		d := design{lattice: Triangle, cells: hexagon(side), vacate: HoleName(side-1, side-2), byNameOnly: true}
		d.name, d.unlisted = "hexagon"+strconv.Itoa(len(d.cells)), side > 5
		list = append(list, d)
	}
	for side := 4; side*side <= MaxHoles; side++ {
		d := design{lattice: Triangle, cells: rectangle(side, side), vacate: "c1", byNameOnly: true}
		d.name, d.unlisted = "rhombus"+strconv.Itoa(side), side != 6
		list = append(list, d)
	}
	return append(list,
		design{name: "great13", build: great13, vacate: "g", finish: "g"},
		design{name: "star10", build: star10, vacate: "a"},
		design{name: "3x3x4", build: func() *Board { return box(3, 3, 4) }, vacate: "1a1"})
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
		if !d.byNameOnly && (d.lattice == Triangle) == (lattice == Triangle) && slices.Equal(d.cells, cells) {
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

// Named returns one of the boards in [Names], or another of their kinds:
//
//   - a triangle up to "triangle22", a rhombus from "rhombus4" to "rhombus16", or a hexagon by its
//     number of holes, up to "hexagon217";
//   - a rectangle such as "4x6", which has 4 columns and 6 rows;
//   - a box such as "4x3x2", which has 2 layers. A hole is named by its layer, its column and its
//     row, as in "2a1", and pegs jump along all three axes.
//
// "european" means "french", "german" means "wiegleb", and "star" means "star10".
func Named(name string) (*Board, error) {
	key := strings.ToLower(strings.TrimSpace(name))
	if other, ok := map[string]string{"european": "french", "german": "wiegleb", "star": "star10"}[key]; ok {
		key = other
	}
	if d, ok := designOf(key); ok {
		return d.board(), nil
	}
	var sides []int
	holes := uint64(1)
	for text := range strings.SplitSeq(key, "x") {
		side, err := strconv.ParseUint(text, 10, 21)
		if sides, holes = append(sides, int(side)), holes*side; err != nil {
			holes = 0
		}
	}
	switch {
	case holes == 0 || len(sides) < 2 || len(sides) > 3:
		const others = "a larger triangle, hexagon or rhombus, or a size such as 4x6 or 4x4x2, within %d holes"
		err := fmt.Errorf("unknown board %.40q: use %s, "+others, name, strings.Join(Names(), ", "), MaxHoles)
		return nil, phrase.Tell(err, "refusal.noSuchBoard", "name", fmt.Sprintf("%.30s", name))
	case holes > MaxHoles:
		return nil, tooManyHoles(fmt.Errorf("board %s has %d holes; the limit is %d", key, holes, MaxHoles))
	case len(sides) == 3:
		return box(sides[0], sides[1], sides[2]), nil
	}
	return assemble(Square, rectangle(sides[0], sides[1])), nil
}

func (d design) board() *Board {
	if d.build != nil {
		return d.build()
	}
	b := assemble(d.lattice, d.cells)
	b.name = d.name
	return b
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
