package pegsol

// The conditions of a problem, and whether a game has kept them.

import (
	"errors"
	"fmt"
	"iter"
)

// Conditions are what a problem demands beside its finish. They combine, and the zero value demands
// nothing. A jump that breaks one is still legal, but the game can then never be solved.
type Conditions struct {
	// Marked has the pegs that must never be taken, and the hole in which each must end.
	Marked Marks
	// Watch holds one peg of the start, or none. That peg, the man on the watch, must not be taken. It
	// makes the last move, and no jump before that.
	Watch Position
	// FinalSweep is the fewest jumps that the last move may have.
	FinalSweep int
	// Reach lets other pegs stay. The game is over as soon as every hole of the finish has a peg.
	Reach bool
}

// Marks says where some pegs of a start must end. The zero value has none. Marks can be compared with ==.
type Marks struct {
	// pairs has two bytes for each peg, its first hole and its last, in the order of the first holes.
	pairs string
}

// With returns m with the peg that starts in from bound for to. Both must be in [0, MaxHoles).
func (m Marks) With(from, to Hole) Marks {
	i := 0
	for i < len(m.pairs) && Hole(m.pairs[i]) < from {
		i += 2
	}
	later := m.pairs[i:]
	if later != "" && Hole(later[0]) == from {
		later = later[2:]
	}
	return Marks{m.pairs[:i] + string([]byte{byte(from), byte(to)}) + later}
}

// All yields the hole in which each marked peg starts and that in which it must end, in reading order.
func (m Marks) All() iter.Seq2[Hole, Hole] {
	return func(yield func(from, to Hole) bool) {
		for i := 0; i < len(m.pairs); i += 2 {
			if !yield(Hole(m.pairs[i]), Hole(m.pairs[i+1])) {
				return
			}
		}
	}
}

// validateConditions reports conditions that make no sense. Those that merely cannot be met are left to a solver.
func (p Problem) validateConditions() error {
	b, c := p.Board, p.Conditions
	var ends Position
	for from, to := range c.Marked.All() {
		switch {
		case int(max(from, to)) >= b.Len():
			return errors.New("marked: a hole is not on the board")
		case !p.Start.Has(from):
			return b.aboutHole(from, "marked: there is no peg on %s at the start", "refusal.noPegAtStart")
		case ends.Has(to):
			return b.aboutHole(to, "marked: two pegs cannot both end in %s", "refusal.sameEnd")
		}
		ends = ends.With(to)
	}
	switch watch := c.Watch.Pegs(); {
	case len(watch) > 1 || len(watch) == 1 && int(watch[0]) >= b.Len():
		return errors.New("watch: give one hole of the board")
	case len(watch) == 1 && !p.Start.Has(watch[0]):
		return b.aboutHole(watch[0], "watch: there is no peg on %s at the start", "refusal.noPegAtStart")
	case c.FinalSweep < 0 || c.FinalSweep >= MaxHoles:
		return fmt.Errorf("a final sweep has from 1 to %d jumps, and not %d", MaxHoles-1, c.FinalSweep)
	case c.Reach && (p.AnyFinish || p.Finish.Count() == 0):
		return errors.New("reach: name the holes that must get pegs")
	}
	return nil
}

// Follow returns the hole of the peg that started in a given one, or false if that peg has been
// taken or there was none.
func (g Game) Follow(start Hole) (now Hole, ok bool) {
	now, takenAt := g.follow(start)
	return now, takenAt == 0 && g.problem.Start.Has(start)
}

// follow returns where a peg of the start is, or where it was taken and the number of that jump, from 1.
func (g Game) follow(h Hole) (now Hole, takenAt int) {
	for i, j := range g.jumps {
		switch h {
		case j.Over:
			return h, i + 1
		case j.From:
			h = j.To
		}
	}
	return h, 0
}

// Breach says which condition the game has broken, or returns nil. Some are broken by a jump, as when a
// marked peg is taken. The others are judged only once the pegs stand at the finish.
func (g Game) Breach() error {
	if err := g.breachByJump(); err != nil || !g.problem.Solved(g.position) {
		return err
	}
	b, c := g.problem.Board, g.problem.Conditions
	for from, to := range c.Marked.All() {
		if now, _ := g.follow(from); now != to {
			return fmt.Errorf("the marked peg from %s ends in %s, and not in %s", b.Label(from), b.Label(now),
				b.Label(to))
		}
	}
	for _, watch := range c.Watch.Pegs() {
		if g.firstJumpFrom(watch) < 0 {
			return fmt.Errorf("the peg on watch at %s does not make the last move", b.Label(watch))
		}
	}
	if sweep := g.lastSweep(); sweep < c.FinalSweep {
		return fmt.Errorf("the last move makes %d of the %d jumps that it needs", sweep, c.FinalSweep)
	}
	return nil
}

func (g Game) breachByJump() error {
	b, c := g.problem.Board, g.problem.Conditions
	for from := range c.Marked.All() {
		if _, takenAt := g.follow(from); takenAt > 0 {
			return fmt.Errorf("jump %d takes the marked peg from %s", takenAt, b.Label(from))
		}
	}
	for _, watch := range c.Watch.Pegs() {
		if _, takenAt := g.follow(watch); takenAt > 0 {
			return fmt.Errorf("jump %d takes the peg on watch at %s", takenAt, b.Label(watch))
		}
		if first := g.firstJumpFrom(watch); first >= 0 && first < len(g.jumps)-g.lastSweep() {
			return fmt.Errorf("the peg on watch at %s moves at jump %d, before the last move", b.Label(watch), first+1)
		}
	}
	return nil
}

// firstJumpFrom returns the index of the first jump from a hole, or -1.
func (g Game) firstJumpFrom(h Hole) int {
	for i, j := range g.jumps {
		if j.From == h {
			return i
		}
	}
	return -1
}

// lastSweep returns the number of jumps in the last move.
func (g Game) lastSweep() (jumps int) {
	for _, move := range g.Moves() {
		jumps = len(move)
	}
	return jumps
}

// conditionsLeft returns the conditions for the pegs where they now stand, without those that were taken.
func (g Game) conditionsLeft() Conditions {
	left := g.problem.Conditions
	left.Marked, left.Watch = Marks{}, Position{}
	for from, to := range g.problem.Conditions.Marked.All() {
		if now, ok := g.Follow(from); ok {
			left.Marked = left.Marked.With(now, to)
		}
	}
	for _, watch := range g.problem.Conditions.Watch.Pegs() {
		if now, ok := g.Follow(watch); ok {
			left.Watch = left.Watch.With(now)
		}
	}
	return left
}
