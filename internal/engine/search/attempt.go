package search

import (
	"cmp"
	"slices"

	"example.com/pegsol/internal/engine/budget"
	"example.com/pegsol/internal/engine/policy"
	"example.com/pegsol/internal/engine/space"
)

// Running the rounds that the schedule asks for, and taking what they have found and proved.

// An attempt is a round that is to be run. It proves under a guide, or else finds.
type attempt[P space.Set] struct {
	guide  *guide[P]
	finder int // This is an index in the policy's Finders.
	aid    *aid[P]
	width  int
	// mayClose is set if the round is expected to end the search.
	mayClose bool
}

func (a attempt[P]) blend() int {
	if a.guide == nil {
		return policy.Blends
	}
	return a.guide.blend
}

// run runs some rounds, takes what they have found and proved, and returns the error of each.
func (s *Shortener[P]) run(attempts ...attempt[P]) []error {
	b := s.q.Budget
	s.forward.updatePagodas(s.q, s.route.start, s.route.group)
	s.backward.updatePagodas(s.q, complementsOf(s.route.finish)[0], s.backward.Finish.Group)
	outcomes, errs := make([]outcome, len(attempts)), make([]error, len(attempts))
	for i, a := range attempts {
		errs[i] = a.aid.load(b, s.route)
	}
	lanes := 1
	if s.fitSideBySide(attempts...) {
		lanes = len(attempts)
	}
	stopped := b.Split(len(attempts), lanes, func(part *budget.Budget, i int) error {
		if errs[i] == nil {
			outcomes[i], errs[i] = s.roundFor(part, attempts[i]).run(part)
		}
		return nil
	})
	for i, a := range attempts {
		errs[i] = cmp.Or(stopped, errs[i])
		s.take(a, outcomes[i], errs[i] == nil)
	}
	return errs
}

// roundFor says in full what an attempt is to do.
func (s *Shortener[P]) roundFor(b *budget.Budget, a attempt[P]) round[P] {
	r := round[P]{route: s.route, bound: a.aid.tables, blend: a.blend(), limit: s.bracket.upper() - 1}
	r.back = beamPlan[P]{width: a.width, filters: s.backward.filters()}
	r.forth = beamPlan[P]{width: a.width, filters: s.forward.filters()}
	if s.Met() > policy.QuietWork {
		stage := s.stage()
		r.report = func(done, total int) { b.Report(stage+", "+b.Pace(), done, total) }
	}
	if a.guide == nil {
		weights := s.q.Policy.Finders[a.finder]
		r.ranks = map[direction]rank[P]{
			forward:  movesRank(s.q, s.route.finish, weights),
			backward: movesRank(s.q, s.backward.Finish, weights),
		}
		return r
	}
	if a.mayClose {
		r.forth.width *= s.q.Policy.ForwardLeeway
	}
	return r
}

// take adds a round's outcome to what is known.
func (s *Shortener[P]) take(a attempt[P], o outcome, finished bool) {
	s.bracket.offer(o.solution)
	s.bracket.raisePast(o.reach, s.evidence(a.aid, a.blend(), o.frontier))

	// The rest only bears on what is done next.
	met := o.metBack + o.metForth
	s.backward.work += o.metBack / policy.RoundWorkShare
	s.forward.work += o.metForth / policy.RoundWorkShare
	if a.guide == nil {
		s.history.findingWork += met
		s.history.findingWidth, s.history.lastFinding = a.width, met
		if s.history.failures++; o.solution != nil {
			s.history.bestFinder, s.history.failures = a.finder, 0
		}
		return
	}
	s.history.provingWork += met
	if finished {
		work := float64(met) * a.aid.workPerPosition(s.route)
		a.guide.width, a.guide.marks = a.width, append(a.guide.marks, mark{met, work, o.reach})
	}
}

// fitSideBySide reports whether some rounds are narrow enough to be run at once. A narrow round
// has too little in each level to share among threads.
func (s *Shortener[P]) fitSideBySide(attempts ...attempt[P]) bool {
	isWide := func(a attempt[P]) bool { return a.width > policy.NarrowWidth }
	return !slices.ContainsFunc(attempts, isWide) && s.q.Budget.Free()/int64(len(attempts)) >= policy.NarrowBytes
}
