package space

// Conditions, as a search obeys them. What a condition must remember of a game is a few bytes, which
// lie in the spare bits of a position. The two together are a state:
//
//	| the holes, a bit each | a byte for each marked peg | the runner | the run |
//
// A marked peg's byte names its hole. The runner is the peg that makes the last move, and the run is
// the jumps that it has made so far. A state is a [Set] like any other, so levels, indexes and archives
// need know nothing of this. Sums, tables and windows read only the holes' bytes, and so judge the plain
// problem, which is never harder.
//
// All that a condition has to say is here:
//
//	forward    whether a jump is allowed, and what is remembered after it
//	backward   the same for a jump taken back
//	image      how a symmetry turns what is remembered
//	endings    the states that win
//
// Walks, rounds and tracing all step through those four rules, so they need no code for any one condition.
// What the plain problem rules out is ruled out with conditions too, but a table then only confines a walk.
//
// Holes to reach are the exception, since any pegs may be left over. Classes, tables and windows do not
// apply, and there is no list of finishes to walk back from. A pagoda function must have no negative
// weight. Conway's is one such, and it prunes every walk (bound/army.go).

import (
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/geometry"
)

// A place is a hole as a byte of a state names it.
type place uint8

const nowhere place = 0

func placeOf(h pegsol.Hole) place { return place(h + 1) }

func (p place) hole() pegsol.Hole { return pegsol.Hole(p) - 1 }

func (p place) turned(sym geometry.Symmetry) place {
	if p == nowhere {
		return nowhere
	}
	return placeOf(sym[p.hole()])
}

// A mark is where a marked peg starts and ends.
type mark struct{ first, last place }

// conditions are those of one problem. They never change.
type conditions[P Set] struct {
	marks []mark
	// watch is where the runner waits, or nowhere if any peg may be the runner.
	watch place
	// sweep is the fewest jumps of the last move, and finishPegs the pegs that are left after it.
	sweep, finishPegs int
	// target has the holes to be reached, or is empty.
	target, full P
	// These are the indexes of the first mark's byte and of the runner's. That of the run follows.
	marksAt, runnerAt uint
}

func newConditions[P Set](p pegsol.Problem) *conditions[P] {
	c := &conditions[P]{sweep: p.Conditions.FinalSweep, finishPegs: 1, full: Bits[P](p.Board.Full())}
	for first, last := range p.Conditions.Marked.All() {
		c.marks = append(c.marks, mark{placeOf(first), placeOf(last)})
	}
	for _, h := range p.Conditions.Watch.Pegs() {
		c.watch = placeOf(h)
	}
	if !p.AnyFinish {
		c.finishPegs = p.Finish.Count()
	}
	if p.Conditions.Reach {
		c.target = Bits[P](p.Finish)
	}
	c.marksAt = uint(p.Board.Len()+7) / 8
	c.runnerAt = c.marksAt + uint(len(c.marks))
	return c
}

func (c *conditions[P]) hasRunner() bool { return c.watch != nowhere || c.sweep > 0 }

// bytes returns the size of a state.
func (c *conditions[P]) bytes() int {
	if c.hasRunner() {
		return int(c.runnerAt) + 2
	}
	return int(c.runnerAt)
}

// withByte returns a state with one byte replaced.
func withByte[P Set](state P, i uint, value uint8) P {
	state[i/8%uint(len(state))] ^= uint64(Byte(state, i)^value) << (i * 8 % 64)
	return state
}

func (c *conditions[P]) runner(state P) (runner place, run int) {
	return place(Byte(state, c.runnerAt)), int(Byte(state, c.runnerAt+1))
}

func (c *conditions[P]) withRunner(state P, runner place, run int) P {
	return withByte(withByte(state, c.runnerAt, uint8(runner)), c.runnerAt+1, uint8(run))
}

// first returns the state at the start of a game.
func (c *conditions[P]) first(pegs P) P {
	for i, m := range c.marks {
		pegs = withByte(pegs, c.marksAt+uint(i), uint8(m.first))
	}
	if c.hasRunner() {
		return c.withRunner(pegs, c.watch, 0)
	}
	return pegs
}

// moveMarks moves the mark of a peg that jumps. It reports false if a marked peg is taken.
func (c *conditions[P]) moveMarks(state P, from, over, to place) (P, bool) {
	for i := c.marksAt; i < c.runnerAt; i++ {
		switch place(Byte(state, i)) {
		case over:
			return state, false
		case from:
			state = withByte(state, i, uint8(to))
		}
	}
	return state, true
}

// forward updates what a state remembers for a legal jump, and reports whether that is allowed. It
// leaves the pegs where they are.
func (c *conditions[P]) forward(state P, j pegsol.Jump) (P, bool) {
	from, over, to := placeOf(j.From), placeOf(j.Over), placeOf(j.To)
	state, ok := c.moveMarks(state, from, over, to)
	hasTarget := !IsEmpty(c.target)
	if ok = ok && (!hasTarget || Within(c.target, state) == 0); !ok || !c.hasRunner() {
		return state, ok
	}
	runner, run := c.runner(state)
	switch {
	case c.watch == nowhere && hasTarget: // Any move may turn out to be the last.
		if runner != from {
			run = 0
		}
		return c.withRunner(state, to, min(run+1, c.sweep)), true
	case runner == from:
		return c.withRunner(state, to, run+1), true
	case c.watch == nowhere && Count(And(state, c.full)) == c.finishPegs+c.sweep: // The sweep must begin.
		return c.withRunner(state, to, 1), true
	}
	return state, run == 0 && runner != over
}

// backward undoes forward, and reports false if no state can have come before. It does not serve
// a problem with holes to reach, whose finishes are too many to walk back from.
func (c *conditions[P]) backward(state P, j pegsol.Jump) (P, bool) {
	from, over, to := placeOf(j.From), placeOf(j.Over), placeOf(j.To)
	state, ok := c.moveMarks(state, to, over, from)
	if !ok || !c.hasRunner() {
		return state, ok
	}
	switch runner, run := c.runner(state); run {
	case 0:
		return state, runner != to
	case 1:
		return c.withRunner(state, c.watch, 0), runner == to && (c.watch == from || c.watch == nowhere)
	default:
		return c.withRunner(state, from, run-1), runner == to
	}
}

// imageOfMark returns the index of the mark that a symmetry turns another into, or -1.
func (c *conditions[P]) imageOfMark(sym geometry.Symmetry, i int) int {
	return slices.Index(c.marks, mark{c.marks[i].first.turned(sym), c.marks[i].last.turned(sym)})
}

// areKeptBy reports whether a symmetry maps the conditions onto themselves.
func (c *conditions[P]) areKeptBy(sym geometry.Symmetry) bool {
	for i := range c.marks {
		if c.imageOfMark(sym, i) < 0 {
			return false
		}
	}
	return c.watch.turned(sym) == c.watch && Image(sym, c.target) == c.target
}

// image returns what such a symmetry makes of one byte that a state remembers.
func (c *conditions[P]) image(sym geometry.Symmetry, i uint, value uint8) (image P) {
	switch {
	case i > c.runnerAt:
		return withByte(image, i, value)
	case int(value) > len(sym): // No state has such a place.
		return image
	case i < c.runnerAt:
		i = c.marksAt + uint(c.imageOfMark(sym, int(i-c.marksAt)))
	}
	return withByte(image, i, uint8(place(value).turned(sym)))
}

// areMet reports whether a state that has reached its finish has won.
func (c *conditions[P]) areMet(state P) bool {
	for i, m := range c.marks {
		if place(Byte(state, c.marksAt+uint(i))) != m.last {
			return false
		}
	}
	return !c.hasRunner() || int(Byte(state, c.runnerAt+1)) >= max(c.sweep, 1)
}

// endings lists the winning states that have the pegs of a finish.
func (c *conditions[P]) endings(o *Outline, pegs P) (states []P) {
	state := pegs
	for i, m := range c.marks {
		if !Has(pegs, m.last.hole()) {
			return nil
		}
		state = withByte(state, c.marksAt+uint(i), uint8(m.last))
	}
	if !c.hasRunner() {
		return []P{state}
	}
	// A walk back must know where the move began. So each length of it is a state of its own.
	runners, longest := pegs, c.sweep
	if c.watch != nowhere {
		runners, longest = And(pegs, SetOf[P](o.RangeOf(c.watch.hole())...)), min(o.MostJumpsInAMove(), o.Holes)
	}
	for h := range Holes(runners) {
		for run := max(c.sweep, 1); run <= longest; run++ {
			states = append(states, c.withRunner(state, placeOf(h), run))
		}
	}
	return states
}
