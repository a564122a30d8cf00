package search

// What a search for the fewest moves does next. Nothing here can make an answer wrong.
//
// Rounds that prove grow wider each time. Rounds that find, the hunt (hunting.go) and the
// building of bounds (covers.go) each get a share of the work that those have done. The hunt
// does about a sixth of the work while a proof is in sight, and six sevenths once that is hopeless.
//
// A round must be some 25 times wider to reach one move further, so the choice of windows decides
// the time. Their designs are tried in order of price, and each waits until it is cheap beside the
// work done and the work foreseen.

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"example.com/pegsol/internal/engine/budget"
	"example.com/pegsol/internal/engine/policy"
	"example.com/pegsol/internal/engine/space"
)

// A history is what has been done so far, as far as that bears on what to do next.
type history struct {
	// covers has those that have not been tried, in the order in which they will be due.
	covers []policy.Cover
	// regions is Merson's bound at the start, once regionsCounted is set.
	regions        int
	regionsCounted bool
	// These count the positions that each kind of round has met.
	provingWork, findingWork int64
	// This finder made the last improvement, and so many rounds that find have failed since.
	bestFinder, failures int
	// The last of those rounds had this width, and met so many positions.
	findingWidth int
	lastFinding  int64
	// In this much memory, a round that proves has failed at the width tooWide, unless that is 0.
	// A round that finds has failed if findingIsStuck is set, and the hunt if huntIsStuck is.
	memory                      int64
	tooWide                     int
	findingIsStuck, huntIsStuck bool
}

func (h *history) roundWork() int64 { return h.provingWork + h.findingWork }

// useMemory forgets what did not fit, if there is now more memory than there was.
func (h *history) useMemory(memory int64) {
	if memory > h.memory {
		h.tooWide, h.findingIsStuck, h.huntIsStuck = 0, false, false
	}
	h.memory = memory
}

func newHistory[P space.Set](pol *policy.Policy, r *route[P]) history {
	if r.finish.Reach { // Windows and Merson regions bound the moves to an exact finish.
		return history{regionsCounted: true}
	}
	due := func(plan policy.Cover) float64 { return float64(r.problem().Price(plan)) / plan.Share }
	byDue := func(a, b policy.Cover) int { return cmp.Compare(due(a), due(b)) }
	return history{covers: slices.SortedStableFunc(slices.Values(pol.Covers), byDue)}
}

// doNext builds a bound, hunts, or runs some rounds.
func (s *Shortener[P]) doNext() error {
	s.guides.rank()
	proof, canProve := s.nextProof()
	finding := s.nextFinding()
	switch {
	case !s.history.regionsCounted && (s.Met() >= s.q.Policy.CoverWork || !canProve):
		s.history.regionsCounted = true
		s.raiseByRegions()
		return nil
	case s.coverIsDue(proof):
		return s.tryCover(proof.width)
	case canProve && s.huntIsDue(proof), !canProve && s.huntIsDue(finding):
		return s.takeHuntingTurn()
	case !canProve:
		return s.goOnWithoutProof(finding)
	}
	s.guides.unload(s.q.Budget, proof.aid, s.guides.forFinding(), s.guides[min(1, len(s.guides)-1)].aid)
	// Each of the others may end the search, or change its course, for a part of the leader's work.
	// If they go first, they soon use up that part, and the leader's turn comes.
	attempts := s.rivalsDue(proof.width)
	if s.findingIsDue(proof, finding) {
		attempts = append([]attempt[P]{finding}, attempts...)
	}
	if attempts == nil || s.fitSideBySide(append(attempts, proof)...) {
		attempts = append([]attempt[P]{proof}, attempts...)
	}
	for i, err := range s.run(attempts...) {
		if errors.Is(err, budget.ErrMemory) {
			s.makeRoomAfter(attempts[i])
		} else if err != nil {
			return err
		}
	}
	return nil
}

// nextProof returns the leader's next round, and false if no wider one can fit in memory.
func (s *Shortener[P]) nextProof() (next attempt[P], ok bool) {
	pol, g, h := s.q.Policy, s.guides.leader(), &s.history
	growth, needed := float64(pol.BeamGrowth), s.growthToClose(g)
	next = attempt[P]{guide: g, aid: g.aid, mayClose: g.width > 0 && needed < policy.MostLastGrowth}
	// If the bracket is about to close, the width is guessed that will just close it.
	if next.mayClose && g.aid.balanced {
		growth = max(needed, pol.LeastGrowth)
	}
	next.width = max(pol.FirstBeamWidth, int(min(math.Ceil(growth*float64(g.width)), maxWidth)))
	if h.tooWide == 0 || next.width < h.tooWide {
		return next, next.width > g.width
	}
	next.width = int(math.Sqrt(float64(g.width) * float64(h.tooWide)))
	return next, next.width > 0 && float64(next.width) >= pol.LeastGrowth*float64(g.width)
}

// maxWidth keeps a width times the forward leeway within an int.
const maxWidth = math.MaxInt32 / 16

// growthToClose guesses how many times wider than its last a guide's round must be to close the bracket.
func (s *Shortener[P]) growthToClose(g *guide[P]) float64 {
	missing := float64(s.bracket.upper()-1) - g.standingAt(g.last().logWork())
	return s.q.Policy.WidthMargin * math.Exp(missing/g.slope())
}

// rivalsDue returns rounds for the closest rivals, if they have fallen far behind the leader's width.
func (s *Shortener[P]) rivalsDue(leaderWidth int) (attempts []attempt[P]) {
	pol := s.q.Policy
	for _, g := range s.guides[1:min(len(s.guides), 1+policy.Rivals)] {
		if width := g.width * pol.BeamGrowth; width <= leaderWidth/pol.PilotShare {
			attempts = append(attempts, attempt[P]{guide: g, aid: g.aid, width: width})
		}
	}
	return attempts
}

// workOf guesses how many positions a round will meet.
func (s *Shortener[P]) workOf(a attempt[P]) float64 {
	met, width := s.history.lastFinding, s.history.findingWidth
	if a.guide != nil {
		met, width = a.guide.last().met, a.guide.width
	}
	if width == 0 {
		return float64(a.width * s.route.jumps)
	}
	return float64(met) * float64(a.width) / float64(width)
}

// makeRoomAfter follows a round that ran out of memory. Any narrower round may still fit.
func (s *Shortener[P]) makeRoomAfter(a attempt[P]) {
	leader, finder := s.guides.leader(), s.guides.forFinding()
	switch a.guide {
	case nil:
		s.history.findingIsStuck = true
	case leader:
		s.history.tooWide = a.width
	}
	s.guides.keep(s.q.Budget, func(g *guide[P]) bool { return g == leader || g != a.guide && g.aid == finder })
}

// nextFinding returns the next round that finds. The finder that last succeeded goes on until it
// fails, and then takes turns with each of the others.
func (s *Shortener[P]) nextFinding() attempt[P] {
	pol, h := s.q.Policy, &s.history
	next := attempt[P]{finder: h.bestFinder, aid: s.guides.forFinding()}
	next.width = max(pol.FirstBeamWidth, int(min(pol.FindingGrowth*float64(h.findingWidth)+1, maxWidth)))
	if others := len(pol.Finders) - 1; h.failures%2 == 1 && next.aid.hasWindows() {
		next.finder = (h.bestFinder + 1 + h.failures/2%others) % len(pol.Finders)
	}
	if pol.Finders[next.finder].Blind {
		next.aid = s.blind
	}
	return next
}

// findingIsDue reports whether a round that finds stays within its share of the work, once the
// next round that proves is counted in. The share is greater if no proof is needed, or in sight.
// Once the hunt has begun, that takes over most of it.
func (s *Shortener[P]) findingIsDue(proof, finding attempt[P]) bool {
	share := s.q.Policy.FindingShare
	switch {
	case s.isHunting():
		share *= policy.FindingBesideHunt
	case s.task.Any || s.growthToClose(proof.guide) > policy.HopelessGrowth && proof.aid.hasWindows():
		share *= policy.EagerFindingShare
	}
	h := &s.history
	allowed := share * (float64(h.provingWork) + s.workOf(proof))
	return !h.findingIsStuck && float64(h.findingWork)+s.workOf(finding) <= allowed
}
