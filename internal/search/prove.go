package search

// A round of the proof: find a solution of as many moves as the lower bound, or show
// that there is none. A round has up to three walks, pruned as horizon.go argues:
//
//  1. A backward walk deepens the frontier by one move, if that is the cheaper end.
//  2. A trial, which is a beam within the forward walk's limits, tries to find the
//     solution cheaply. If it drops nothing, it is the forward walk.
//  3. The forward walk itself.
//
// An exhaustive walk may be hundreds of times larger than the last. So between its
// levels, pursue gives other work its turn, and gives the walk up if that pays.

import "math"

// A round is the working memory of one round.
type round struct {
	// moves is the length of solution that the round looks for.
	moves int
	// trialWidth is the width of the next trial, and trialSize is the size of the last.
	trialWidth int
	trialSize  int64
}

// runRound raises the lower bound by one move, unless other work turns out to be due.
func (s *fewestSearch) runRound() error {
	if err := s.updatePruners(); err != nil {
		return err
	}
	pol := s.q.Policy
	firstWidth := max(pol.TrialWidth, int(s.lastForward/pol.TrialShare))
	r := &round{moves: s.bracket.lower, trialWidth: firstWidth, trialSize: pol.TrialLevels * int64(firstWidth)}

	if s.frontierShouldDeepen(r) {
		if ending, err := s.deepenFrontier(r); err != nil || ending == setAside {
			return err
		}
		// Any trials so far were under the old frontier.
		r.trialWidth = firstWidth
	}

	trial, err := s.runTrial(r)
	size := trial.met
	ending := completed
	if err == nil && trial.dropped && !s.bracket.closed() {
		ending, size, err = s.walkForward(r)
	}
	s.walkWork += size
	if err != nil || ending != completed || s.bracket.closed() {
		return err
	}
	s.bracket.raisePast(r.moves)
	s.lastForward = size
	return nil
}

// updatePruners builds whatever the work at each end has paid for.
func (s *fewestSearch) updatePruners() error {
	if err := s.forward.update(s.q, s.root.Pos, s.group); err != nil {
		return err
	}
	reversedStart := s.forward.Finish.Positions[0] ^ s.q.Space.Full
	if err := s.backward.update(s.q, reversedStart, s.backward.Finish.Group); err != nil {
		return err
	}
	// If the finish is an image of the start's complement, one table serves both ends.
	s.forward.lookForTable(s.q)
	return nil
}

// frontierExcess returns the excess that the frontier covers, or -1 if there is none.
func (s *fewestSearch) frontierExcess() int {
	if s.frontier == nil {
		return -1
	}
	return s.frontier.excess
}

// frontierShouldDeepen reports whether the backward walk is the cheaper one to grow,
// and the forward walk has room to shrink.
func (s *fewestSearch) frontierShouldDeepen(r *round) bool {
	cheaper := s.nextBackward < s.q.Policy.BackwardLead*s.lastForward
	return cheaper && nearLimit(r.moves, s.frontierExcess()) > s.boundAtStart()
}

// deepenFrontier walks back from the finish one move further than before. It gives up
// if the walk grows larger than the forward walk would have to.
func (s *fewestSearch) deepenFrontier(r *round) (ending, error) {
	w, err := s.startBackwardWalk(s.frontierExcess() + 1)
	if err != nil {
		return setAside, err
	}
	defer w.close()
	ending, err := s.pursue(r, w, s.backward, s.q.Policy.WalkGrowth*s.lastForward)
	s.walkWork += w.Met()
	s.backward.work += w.Met()
	if err != nil || ending == setAside {
		return setAside, err
	}
	if ending == tooLarge {
		s.nextBackward = w.Met()
		return tooLarge, nil
	}
	deeper, err := w.frontier()
	if err != nil {
		return setAside, err
	}
	s.dropFrontier()
	s.frontier = deeper
	s.nextBackward = s.q.Policy.WalkGrowth * w.Met()
	return completed, nil
}

// roundRule returns the rule of a forward walk that meets every solution of the round's
// length, or less.
func (s *fewestSearch) roundRule(r *round) *forwardRule {
	if s.frontier == nil {
		return newForwardRule(s.q.Space, s.bound, r.moves)
	}
	// Looking one move further within the frontier proves nothing more. But it costs
	// little, and often finds the optimum.
	rule := newForwardRule(s.q.Space, s.bound, min(r.moves+1, s.bracket.upper()-1))
	rule.frontier, rule.near = s.frontier, nearLimit(r.moves, s.frontier.excess)
	return rule
}

// runTrial runs a beam under the round's rule, and makes the next one wider.
func (s *fewestSearch) runTrial(r *round) (beamResult, error) {
	result, err := s.runBeam(s.roundRule(r), r.trialWidth)
	r.trialWidth *= s.q.Policy.BeamGrowth
	r.trialSize = result.met
	return result, err
}

// walkForward runs the exhaustive forward walk, and returns its size.
func (s *fewestSearch) walkForward(r *round) (ending, int64, error) {
	b, err := s.startBeam(s.roundRule(r), unlimited)
	if err != nil {
		return setAside, 0, err
	}
	ending, err := s.pursue(r, b, s.forward, math.MaxInt64)
	s.endBeam(b)
	return ending, b.Met(), err
}

// An exhaustiveWalk is a walk from either end that can take one more step.
type exhaustiveWalk interface {
	done() bool
	step() error
	Met() int64
}

// An ending says how an exhaustive walk ended.
type ending int

const (
	// completed means that the walk met every position that its rule allows.
	completed ending = iota
	// tooLarge means that it passed the size that it was allowed.
	tooLarge
	// setAside means that it proved nothing, because the bracket closed, or because a
	// stronger bound or a table is now cheaper than walking on.
	setAside
)

// pursue steps an exhaustive walk towards the finish of some pruners. Before each step
// it chooses whether a beam or a trial goes first, and whether to go on at all.
func (s *fewestSearch) pursue(r *round, w exhaustiveWalk, p *Pruners, maxSize int64) (ending, error) {
	for !w.done() {
		size := w.Met()
		var err error
		switch {
		case size > maxSize:
			return tooLarge, nil
		case s.boundIsDue(size):
			return setAside, nil
		case s.beamIsDue(size):
			err = s.improveBest()
		case size > s.q.Policy.TrialPace*r.trialSize && size > int64(r.trialWidth):
			_, err = s.runTrial(r)
		}
		if err != nil || s.bracket.closed() || p.tableIsDue(s.q, size) {
			return setAside, err
		}
		if err := w.step(); err != nil {
			return setAside, err
		}
	}
	return completed, nil
}
