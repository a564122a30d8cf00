package wide

// A bound on moves from Merson regions. Such a region is a set of holes from which, while it
// is full, no jump from outside can take a peg. A corner, two holes on an edge and a 2 x 2
// block are examples:
//
//	A B B . .
//	. . . . .
//	. . C C .
//	. . C C .
//	. . . . .
//
// No peg can land in a full region either. So the first jump that changes one starts inside it,
// by a peg that has not just arrived, and begins a move. Regions that do not overlap therefore
// need a move each.

import (
	"cmp"
	"slices"

	"example.com/pegsol"
)

// maxRegionHoles is the size of the largest one: a hexagon on the triangle lattice.
const maxRegionHoles = 7

// LeastMoves returns a number of moves that no solution is below. The peg on the hole moving,
// if that is not -1, is in mid-move.
func LeastMoves(p pegsol.Problem, moving pegsol.Hole) (moves int) {
	if p.Solved(p.Start) {
		return 0
	}
	// A region counts if it is full, and cannot stay so to the end.
	regions := slices.DeleteFunc(mersonRegions(p.Board), func(holes []pegsol.Hole) bool {
		isFull := p.Start.With(holes...) == p.Start
		return !isFull || slices.Contains(holes, moving) || !p.AnyFinish && p.Finish.With(holes...) == p.Finish
	})
	// The small ones go first, in reading order, which packs a rectangle well.
	slices.SortFunc(regions, func(a, b []pegsol.Hole) int { return cmp.Or(len(a)-len(b), slices.Compare(a, b)) })
	var used pegsol.Position
	for _, holes := range regions {
		if !slices.ContainsFunc(holes, used.Has) {
			used = used.With(holes...)
			moves++
		}
	}
	return moves
}

// mersonRegions returns regions, among them all that hold no smaller one.
func mersonRegions(b *pegsol.Board) (regions [][]pegsol.Hole) {
	over := make([][]pegsol.Jump, b.Len())
	for _, j := range b.Jumps() {
		over[j.Over] = append(over[j.Over], j)
	}
	seen := map[pegsol.Position]bool{}
	// A jump that passes over the set from outside is stopped by adding either end.
	var grow func(holes pegsol.Position)
	grow = func(holes pegsol.Position) {
		if seen[holes] || holes.Count() > maxRegionHoles {
			return
		}
		seen[holes] = true
		for _, h := range holes.Pegs() {
			for _, j := range over[h] {
				if !holes.Has(j.From) && !holes.Has(j.To) {
					grow(holes.With(j.From))
					grow(holes.With(j.To))
					return
				}
			}
		}
		regions = append(regions, holes.Pegs())
	}
	for h := range pegsol.Hole(b.Len()) {
		grow(pegsol.Position{}.With(h))
	}
	return regions
}
