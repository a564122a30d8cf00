package solve

// Problems with conditions: the questions that cannot honour them, and what rules one out at a glance.

import (
	"errors"
	"fmt"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/internal/engine/space"
)

// refuseConditions returns an error if a problem has conditions, for a question that would ignore them.
func refuseConditions(p pegsol.Problem, question string) error {
	if p.Conditions == (pegsol.Conditions{}) {
		return nil
	}
	return refusal(question + " cannot honour a marked peg, a watch, a final sweep or holes to reach")
}

// A refusal is an [errors.ErrUnsupported] in words of its own.
type refusal string

func (r refusal) Error() string { return string(r) }

func (refusal) Unwrap() error { return errors.ErrUnsupported }

// checkStateSize refuses a problem whose conditions need more room than a position has to spare.
func checkStateSize(p pegsol.Problem) error {
	if space.StateBytes(p) <= space.MaxStateBytes {
		return nil
	}
	const words = "the conditions are too many for a search on a board of %d holes: the holes, with 8 for each " +
		"marked peg and 16 for a watch or a final sweep, may come to %d at most"
	return phrase.Tell(refusal(fmt.Sprintf(words, p.Board.Len(), pegsol.MaxHoles)), "refusal.manyConditions")
}

// stateOf returns the state that a game has reached. If an obstacle stands in its way that is the
// empty state, which is quickly found to be lost.
func stateOf[P space.Set](s *space.Space[P], g pegsol.Game) (lost P) {
	if obstacleIn(s, g) != nil {
		return lost
	}
	return s.StateOf(g)
}

// obstacleIn says why a game can no longer meet its conditions, if that needs no search. Otherwise it returns nil.
func obstacleIn[P space.Set](s *space.Space[P], g pegsol.Game) error {
	if breach := g.Breach(); breach != nil {
		return breach
	}
	if !s.HasConditions() || g.Solved() {
		return nil
	}
	p := g.Rest()
	if err := obstacleToPegs(p, s.Outline); err != nil {
		return err
	}
	for _, home := range g.Problem().Conditions.Watch.Pegs() {
		now, _ := g.Follow(home)
		hasLeft := slices.ContainsFunc(g.Jumps(), func(j pegsol.Jump) bool { return j.From == home })
		if hasLeft && !s.CanJump(space.Bits[P](g.Position()), now) {
			return fmt.Errorf("the peg on watch at %s has made its move too soon", p.Board.Label(home))
		}
	}
	needed, made := p.Conditions.FinalSweep, LongestFinalSweep.sweepOf(g.Moves())
	switch most := made + p.Start.Count() - finishPositions(p)[0].Count(); {
	case needed > max(most, 0) || space.IsEmpty(s.StateOf(g)) && needed > 0:
		err := fmt.Errorf("there are too few pegs left for a last move of %d jumps", needed)
		return phrase.Tell(err, "proof.fewPegs", "count", needed)
	case needed > s.MostJumpsInAMove():
		err := fmt.Errorf("no move on this board can have %d jumps", needed)
		return phrase.Tell(err, "proof.longSweep", "count", needed)
	}
	return nil
}

// obstacleToPegs says why a marked peg or the peg on watch cannot end as it must, or returns nil.
func obstacleToPegs(p pegsol.Problem, outline *space.Outline) error {
	b, finish := p.Board, space.Narrowed(p).Finish
	for now, last := range p.Conditions.Marked.All() {
		switch {
		case !slices.Contains(outline.RangeOf(now), last):
			err := fmt.Errorf("no jumps can ever take the marked peg on %s to %s", b.Label(now), b.Label(last))
			return phrase.Tell(err, "proof.outOfRange", "from", b.Label(now), "to", b.Label(last))
		case !p.Conditions.Reach && !finish.Has(last):
			const words = "the marked peg on %s must end in %s, and the finish leaves no peg for that"
			err := fmt.Errorf(words, b.Label(now), b.Label(last))
			return phrase.Tell(err, "proof.notInFinish", "from", b.Label(now), "to", b.Label(last))
		}
	}
	for _, watch := range p.Conditions.Watch.Pegs() {
		_, finishes := space.Colourings(p)
		holes := outline.RangeOf(watch)
		isInRange := func(f pegsol.Position) bool { return slices.ContainsFunc(holes, f.Has) }
		if len(finishes) > 0 && !slices.ContainsFunc(finishes, isInRange) {
			const words = "no jumps can take the peg on watch at %s to a hole in which the game can end"
			return phrase.Tell(fmt.Errorf(words, b.Label(watch)), "proof.watchOutOfRange", "hole", b.Label(watch))
		}
	}
	return nil
}
