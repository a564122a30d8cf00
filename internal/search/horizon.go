package search

// Pruning by moves, from both ends.
//
// Let h be the bound on the moves left (bound.Moves), and take any solution of at most
// n moves. At each of its positions,
//
//	estimate = moves so far + h
//	excess   = moves that really remain - h
//
// and the two add up to the solution's length. Since h is consistent, the estimate
// never falls along the solution, and so the excess never rises. With n = 17:
//
//	estimate  14 14 15 15 | 16 16 17 17
//	excess     3  3  2  2 |  1  1  0  0
//
// Choose any e. The solution has a first part with an estimate of at most n - e - 1,
// which is called near, and a second part with an excess of at most e. Above, e is 1.
//
// A walk back from the finish collects all positions with so small an excess. That is
// the backward frontier (frontier.go), as in perimeter search. A forward walk then keeps
// a child only if its estimate is at most near, or it lies in the frontier, and so it
// loses no solution of at most n moves. Each walk goes about half as far beyond h as one
// alone would, and the size of a walk multiplies with every move that it goes beyond h.

import (
	"example.com/pegsol"
	"example.com/pegsol/internal/bound"
	"example.com/pegsol/internal/level"
	"example.com/pegsol/internal/space"
)

// nearLimit returns the greatest estimate that a solution of the given moves can have
// outside a frontier with the given excess.
func nearLimit(moves, excess int) int { return moves - excess - 1 }

// moveEnds has, for each jump, the hole from which a walk may go on with a move by that
// jump, and the hole from which it may go on after it.
type moveEnds struct{ before, after []pegsol.Hole }

func forwardEnds(s *space.Space) (ends moveEnds) {
	for _, j := range s.Jumps {
		ends.before = append(ends.before, j.From)
		ends.after = append(ends.after, j.To)
	}
	return ends
}

// countMoves sets the Moves of each child: its parent's, and one more unless its jump goes
// on with the last move.
func (e *moveEnds) countMoves(batch *space.Batch, parents []level.Node[level.Moves]) {
	children, before := batch.Children, e.before
	for i := range children {
		parent := &parents[children[i].Parent].Carry
		startsMove := ^parent.LastHoles >> (before[children[i].Jump] & 63) & 1
		children[i].Moves = uint16(parent.Count) + uint16(startsMove)
	}
}

// appendChildren appends the node of each child in a batch.
func (e *moveEnds) appendChildren(nodes []level.Node[level.Moves], batch *space.Batch, g *space.Group) []level.Node[level.Moves] {
	least, symmetries := batch.LeastAndSymmetry(g)
	for i, c := range batch.Children {
		lastHole := g.Symmetries[symmetries[i]][e.after[c.Jump]]
		carry := level.Moves{LastHoles: 1 << (lastHole & 63), Count: uint8(c.Moves), Estimate: uint8(c.Moves + c.Bound)}
		nodes = append(nodes, level.Node[level.Moves]{Carry: carry, Pos: least[i]})
	}
	return nodes
}

// A forwardRule keeps the children whose estimate is at most limit. With a frontier, it
// also drops those that are neither near nor in the frontier.
type forwardRule struct {
	ends     moveEnds
	bound    *bound.Moves
	limit    int
	frontier *frontier
	near     int
}

func newForwardRule(s *space.Space, h *bound.Moves, limit int) *forwardRule {
	return &forwardRule{ends: forwardEnds(s), bound: h, limit: limit}
}

// Sift drops the children whose estimate is above the limit.
func (r *forwardRule) Sift(batch *space.Batch, parents []level.Node[level.Moves]) {
	r.ends.countMoves(batch, parents)
	r.bound.Sift(batch, r.ends.after, r.limit)
}

// AppendChildren consults the frontier, which is the dearest test and so comes last.
func (r *forwardRule) AppendChildren(nodes []level.Node[level.Moves], batch *space.Batch, _ []level.Node[level.Moves], g *space.Group) []level.Node[level.Moves] {
	kept := len(nodes)
	nodes = r.ends.appendChildren(nodes, batch, g)
	if r.frontier == nil {
		return nodes
	}
	for _, n := range nodes[kept:] {
		if int(n.Carry.Estimate) <= r.near || r.frontier.mayHold(n.Pos) {
			nodes[kept] = n
			kept++
		}
	}
	return nodes[:kept]
}

// A backwardRule keeps the children whose excess may be at most limit.
//
// The walk takes jumps back by making them in the complement of each position. A node's
// Count is then the moves that remain in the real game, and its LastHoles are where the
// first of those moves may start.
type backwardRule struct {
	ends  moveEnds
	bound *bound.Moves
	limit int
	full  uint64
	// arrivals has, for each hole, the two holes that each jump into it empties.
	arrivals [space.MaxHoles][]uint64
}

func newBackwardRule(s *space.Space, h *bound.Moves, limit int) *backwardRule {
	ends := forwardEnds(s)
	r := &backwardRule{ends: moveEnds{before: ends.after, after: ends.before}, bound: h, limit: limit, full: s.Full}
	for _, j := range s.Jumps {
		r.arrivals[j.To] = append(r.arrivals[j.To], 1<<j.From|1<<j.Over)
	}
	return r
}

// Sift drops the children whose excess is above the limit.
func (r *backwardRule) Sift(batch *space.Batch, parents []level.Node[level.Moves]) {
	r.ends.countMoves(batch, parents)
	// The first remaining move may have begun earlier in the game. Its peg is then in
	// mid-move, and that move is already paid for.
	r.bound.MeasureComplements(batch, r.full, r.ends.after)
	keep := batch.Values()
	for i, c := range batch.Children {
		keep[i] = space.AtMost(int(c.Moves)-1-int(c.Bound), r.limit)
	}
	batch.Keep(keep)

	// But it cannot have, if no jump can have brought the peg to its hole. That needs two
	// empty holes behind the peg, which are two pegs in the complement.
	keep = batch.Values()
	for i, c := range batch.Children {
		complement := batch.Position(c)
		var mayHaveArrived uint64
		for _, behind := range r.arrivals[r.ends.after[c.Jump]] {
			mayHaveArrived |= space.AtMost(space.Count(behind&^complement), 0)
		}
		keep[i] = mayHaveArrived
		if mayHaveArrived == 0 {
			keep[i] = space.AtMost(int(c.Moves)-r.bound.Of(complement^r.full, 0), r.limit)
		}
	}
	batch.Keep(keep)
}

// AppendChildren makes backwardRule a [level.Rule].
func (r *backwardRule) AppendChildren(nodes []level.Node[level.Moves], batch *space.Batch, _ []level.Node[level.Moves], g *space.Group) []level.Node[level.Moves] {
	return r.ends.appendChildren(nodes, batch, g)
}
