package pegsol

// Conditions by the names of their holes, as a [Spec] has them.

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/pegsol/internal/common/phrase"
)

// withConditionsOf returns the Spec of a problem with that problem's conditions.
func (s Spec) withConditionsOf(p Problem) Spec {
	b, c := p.Board, p.Conditions
	if c.Marked != (Marks{}) {
		s.Marked = map[string]string{}
	}
	for from, to := range c.Marked.All() {
		s.Marked[b.Label(from)] = b.Label(to)
	}
	for _, watch := range b.Labels(c.Watch) {
		s.Watch = watch
	}
	s.FinalSweep = c.FinalSweep
	if c.Reach {
		s.Finish, s.Reach = nil, s.Finish
	}
	return s
}

// addConditions gives a problem the Spec's conditions, and the finish that they imply if the Spec has none.
func (s Spec) addConditions(p *Problem) (err error) {
	b, c := p.Board, &p.Conditions
	c.FinalSweep = s.FinalSweep
	marked, ends, err := s.addMarks(p)
	if err != nil {
		return fmt.Errorf("marked: %w", err)
	}
	if s.Watch != "" {
		if c.Watch, err = b.Position(s.Watch); err != nil {
			return fmt.Errorf("watch: %w", err)
		}
	}
	impliesFinish := s.Finish == nil && len(s.Marked) > 0
	switch {
	case s.Reach != nil && s.Finish != nil:
		return errors.New("give a finish or holes to reach, not both")
	case s.Reach != nil:
		p.AnyFinish, c.Reach = false, true
		if p.Finish, err = b.Position(s.Reach...); err != nil {
			return fmt.Errorf("reach: %w", err)
		}
	case impliesFinish && marked.With(c.Watch.Pegs()...) != marked:
		err := errors.New("give the finish: it needs a hole for each marked peg, and one for the peg on watch")
		return phrase.Tell(err, "refusal.needsFinish")
	case impliesFinish:
		p.Finish, p.AnyFinish = ends, false
	}
	return p.validateConditions()
}

// addMarks gives a problem the Spec's marks. It returns the holes in which those pegs start and end.
func (s Spec) addMarks(p *Problem) (marked, ends Position, err error) {
	for _, name := range slices.Sorted(maps.Keys(s.Marked)) {
		from, err := p.Board.Hole(name)
		if err != nil {
			return marked, ends, err
		}
		to, err := p.Board.Hole(s.Marked[name])
		if err != nil {
			return marked, ends, err
		}
		if marked.Has(from) {
			return marked, ends, fmt.Errorf("%s is given twice", p.Board.Label(from))
		}
		marked, ends = marked.With(from), ends.With(to)
		p.Conditions.Marked = p.Conditions.Marked.With(from, to)
	}
	return marked, ends, nil
}
