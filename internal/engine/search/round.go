package search

// A round: a beam from each end, which between them prove a lower bound by what they drop.
//
// Let the potential of a state be a blend of its two bounds (bound.Moves), such as half of
// ToFinish less half of FromStart. Give each state of a solution two keys:
//
//	forward key  = moves so far + potential
//	backward key = moves to come - potential
//
// They add up to the solution's length. The bounds are consistent, so along the solution the
// forward key never falls, and the backward key never rises. For 18 moves they may run:
//
//	               start                          finish
//	forward key    7.0  7.4  8.6 | 9.9  10.2 | 10.8  11.0
//	backward key  11.0 10.6  9.4 | 8.1   7.8 |  7.2   7.0
//	              the forward beam           the backward beam
//
// Each beam keeps the nodes with low keys, and notes the least key that it drops at each depth.
// The backward beam goes first. Then every forward child, kept or not, looks itself up there.
//
// So a solution is missed only if the forward beam drops it at some depth, and the backward beam
// drops it at that depth or a greater one, as above. Its forward key is then at least the first
// note all the way on, and its backward key at least the second at the later depth. Hence
//
//	its length >= the least of (forward note at k + backward note at k'), for k <= k'.
//
// That holds however the beams chose what to drop. This is bidirectional heuristic search in the
// manner of BAE* (Alcázar and others, 2020) and DIBBS (Sewell and Jacobson, 2021), a level at a
// time. docs/solver.md has the sources, and says why it is safe to merge the ways to one position.
//
// A node keeps only the ways to it that have the fewest moves, and the least of their keys. A solution
// that uses a longer way can use a kept one instead, and is no longer for that. The bound above is about
// the solution that results. The backward beam is the same, with the first peg to move in place of the last.
//
// Nothing here knows why a round is run, or with what width. That is for schedule.go.

import (
	"errors"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/engine/bound"
	"example.com/pegsol/internal/engine/budget"
	"example.com/pegsol/internal/engine/level"
	"example.com/pegsol/internal/engine/space"
)

// A round says what one round is to do. Running it changes nothing in it.
type round[P space.Set] struct {
	route *route[P]
	// The keys come from a bound, and from the weight of ToFinish in the potential.
	bound *bound.Moves[P]
	blend int
	// ranks, if set, take the place of the keys in each direction. That finds more, and proves less.
	ranks map[direction]rank[P]
	// limit is the most moves that a solution may have to be of interest.
	limit       int
	back, forth beamPlan[P]
	// report, if set, is told how many of the round's levels have been made.
	report func(done, total int)
}

// A beamPlan says what one beam of a round keeps.
type beamPlan[P space.Set] struct {
	width   int
	filters []level.Filter[P]
}

// A rank is low for the nodes that are likely to lie on a short solution.
type rank[P space.Set] = func(level.Node[P, level.Moves[P]]) int

// An outcome is what a round has found and proved.
type outcome struct {
	// solution is the shortest that the beams met within the limit, or nil.
	solution []pegsol.Jump
	// reach is the least length, in units, of a shorter solution that they may have missed.
	reach int
	// frontier has, for each depth, a backward key up to which every state was kept.
	frontier []int
	// metBack and metForth count the positions of each beam.
	metBack, metForth int64
}

// run runs the round. After an error the reach is 0, but a solution that was met is still given.
func (r round[P]) run(b *budget.Budget) (o outcome, err error) {
	// Step 1. Walk back from the finish, and note at each depth the least key that is dropped.
	back := newHalf(b, r.route, r.potential(backward), r.limit, backward)
	defer back.release()
	err = back.walk(r.back.filters, func() error { return r.step(back, r.back) })
	if o.metBack = back.met; err != nil {
		return o, err
	}
	notes := leastFromEachDepth(back.dropped)

	// Step 2. Walk forward, and look for every child among the nodes of the walk back.
	forth := newHalf(b, r.route, r.potential(forward), r.limit, forward)
	defer forth.release()
	forth.meetings = &meetings[P]{back: back}
	var best *meeting[P]
	err = forth.walk(r.forth.filters, func() error {
		if r.ranks == nil {
			// A child whose key reaches the limit with every note yet to come need not be kept.
			forth.cutoff = min(forth.cutoff, forth.limit*bound.Unit-notes[forth.depth])
		}
		err := r.step(forth, r.forth)
		// How much of a level is made before memory runs out depends on the threads.
		if met := forth.meetings.best; met != nil && !errors.Is(err, budget.ErrMemory) {
			best, forth.limit = met, met.moves-1
		}
		return err
	})
	o.metForth = forth.met

	// Step 3. Trace the best solution from its meeting to both ends.
	if best != nil {
		o.solution = best.solution(forth, back)
	}
	if err != nil {
		return o, err
	}

	// Step 4. Work out how long a solution must be to have been dropped by both beams.
	o.reach = (forth.limit + 1) * bound.Unit
	for depth := 1; depth <= r.route.jumps; depth++ {
		o.reach = min(o.reach, forth.dropped[depth]+notes[depth])
	}
	for _, note := range notes {
		o.frontier = append(o.frontier, note-1)
	}
	return o, nil
}

// potential returns what a half's keys come from. Under ranks no key is noted, so each half is
// free to look only at the bound on the part of the game that it has yet to walk.
func (r round[P]) potential(d direction) potential[P] {
	if r.ranks != nil && d == backward {
		return potential[P]{r.bound, 0}
	}
	return potential[P]{r.bound, r.blend}
}

// step makes a half's next level, and trims it to the width.
func (r round[P]) step(h *half[P], plan beamPlan[P]) error {
	if r.report != nil {
		r.report(h.progress())
	}
	size, err := h.step()
	switch {
	case err != nil || size <= plan.width:
		return err
	case r.ranks != nil:
		return h.keepBestRanks(plan.width, r.ranks[h.direction])
	}
	return h.keepLeastKeys(plan.width)
}

// leastFromEachDepth returns, for each depth, the least of the keys at that depth or a greater one.
func leastFromEachDepth(keys []int) []int {
	least := slices.Clone(keys)
	for depth := len(least) - 2; depth >= 0; depth-- {
		least[depth] = min(least[depth], least[depth+1])
	}
	return least
}
