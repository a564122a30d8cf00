package pegsol

// Boards that are given by their jumps, and lie on no lattice.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/pegsol/internal/common/network"
)

func (s Spec) hasJumps() bool { return s.Edges != nil || s.Graph6 != "" || s.JumpList != nil }

func (s Spec) boardFromJumps() (*Board, error) {
	switch {
	case s.Board != "":
		return nil, errors.New("give a board's name, or else a graph or a list of jumps, not both")
	case s.Lattice != "" && Lattice(s.Lattice) != NoLattice:
		return nil, errors.New("a graph or a list of jumps cannot have a lattice")
	}
	n, err := network.New(network.Statement{
		Edges: s.Edges, Graph6: s.Graph6, Triples: s.JumpList, Holes: s.Holes, Places: s.Places,
	})
	if err != nil {
		return nil, err
	}
	// A text shows up to eight holes in a row, or as many as fit a terminal beside their names.
	perRow := 8
	for _, name := range n.Names {
		perRow = min(perRow, 80/(utf8.RuneCountInString(name)+len(":[o] ")))
	}
	return fromNetwork("", n, func(h int) cell { return cell{h % perRow, h / perRow} }), nil
}

func fromNetwork(name string, n *network.Network, cellOf func(h int) cell) *Board {
	b := &Board{name: name, lattice: NoLattice, network: n}
	b.holes, b.byName = make(map[cell]Hole, len(n.Names)), make(map[string]Hole, len(n.Names))
	for h, name := range n.Names {
		b.cells = append(b.cells, cellOf(h))
		b.holes[b.cells[h]], b.byName[name] = Hole(h), Hole(h)
	}
	for _, t := range n.Triples {
		from, over, to := Hole(t[0]), Hole(t[1]), Hole(t[2])
		b.jumps = append(b.jumps, Jump{from, over, to}, Jump{to, over, from})
	}
	slices.SortFunc(b.jumps, compareJumps)
	return b
}

// namedHole ignores the case of a name, unless that leaves a doubt.
func (b *Board) namedHole(name string) (Hole, error) {
	if h, ok := b.byName[name]; ok {
		return h, nil
	}
	names := b.network.Names
	isAlike := func(other string) bool { return strings.EqualFold(name, other) }
	if h := slices.IndexFunc(names, isAlike); h >= 0 && !slices.ContainsFunc(names[h+1:], isAlike) {
		return Hole(h), nil
	}
	const unknown = "there is no hole %.40q on this board, whose holes go from %s to %s"
	return 0, noSuchHole(fmt.Errorf(unknown, name, names[0], names[len(names)-1]), name)
}

// jumpsBetween returns the jumps with the given ends. Only a board with no lattice can have several: twins.
func (b *Board) jumpsBetween(from, to Hole) []Jump {
	first, _ := slices.BinarySearchFunc(b.jumps, Jump{from, -1, to}, compareJumps)
	end, _ := slices.BinarySearchFunc(b.jumps, Jump{from, MaxHoles, to}, compareJumps)
	return b.jumps[first:end:end]
}

// Drawing says how to draw a board with [NoLattice]: the lines that join its holes, and where each hole
// lies, to the right and down. The places are nil if none were given. On a lattice both are.
func (b *Board) Drawing() (lines [][2]Hole, places [][2]float64) {
	if b.network == nil {
		return nil, nil
	}
	for _, e := range b.network.Edges {
		lines = append(lines, [2]Hole{Hole(e[0]), Hole(e[1])})
	}
	return lines, slices.Clone(b.network.Places)
}
