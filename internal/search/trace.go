package search

// Recovering a solution from the levels of a walk. Nodes have no pointers to their
// parents. Instead, jumps are taken back from the end, always to a position whose
// least image the level before holds. That leads to some image of the start, and the
// symmetry is then undone.

import (
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/geometry"
	"example.com/pegsol/internal/level"
	"example.com/pegsol/internal/space"
)

// A predecessor is a position one jump before another, and the node of its least image.
type predecessor[C any] struct {
	jump pegsol.Jump
	pos  uint64
	node level.Node[C]
}

// findPredecessor returns the first predecessor of pos in a level that accept allows.
// Every node of a walk has one.
func findPredecessor[C any](s *space.Space, g *space.Group, l level.Level[C], pos uint64, accept func(predecessor[C]) bool) predecessor[C] {
	for i, j := range s.Jumps {
		if pos&s.Flips[i] != 1<<j.To {
			continue
		}
		before := pos ^ s.Flips[i]
		n, found := l.Find(g.Least(before))
		if p := (predecessor[C]{j, before, n}); found && accept(p) {
			return p
		}
	}
	panic("a node of a walk has no predecessor")
}

// traceAny returns some jumps from start to a position in the last level of a walk.
func traceAny(s *space.Space, g *space.Group, w *level.Walk[level.Reached], start, end uint64) []pegsol.Jump {
	jumps := make([]pegsol.Jump, w.Depth())
	pos := end
	for depth := range slices.Backward(jumps) {
		p := findPredecessor(s, g, w.At(depth), pos, func(predecessor[level.Reached]) bool { return true })
		jumps[depth], pos = p.jump, p.pos
	}
	return symmetryOnto(g, pos, 0, start, 0).ApplyToJumps(jumps)
}

// symmetryOnto returns a symmetry that maps pos onto another position, and some holes
// into another set, or nil if the group has none.
func symmetryOnto(g *space.Group, pos, holes, otherPos, otherHoles uint64) geometry.Symmetry {
	for _, sym := range g.Symmetries {
		if space.Image(sym, pos) == otherPos && space.Image(sym, holes)&^otherHoles == 0 {
			return sym
		}
	}
	return nil
}
