package solve

import (
	"cmp"
	"math"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/internal/engine/policy"
	"example.com/pegsol/internal/engine/search"
	"example.com/pegsol/internal/engine/space"
)

// A job is a task in the hands of the engine.
type job[P space.Set] struct {
	*task
	q *search.Question[P]
	// moving holds the peg that has just jumped, or is empty.
	start, moving P
	finish        *space.Finish[P]
	shortener     *search.Shortener[P]
	// mustEnd is set if the search must give up by itself, because it has no deadline.
	mustEnd bool
	// hasDeadline is set if a shorter solution is worth hunting until then, even where no proof can fit.
	hasDeadline bool
}

func newJob[P space.Set](q *search.Question[P], t *task) *job[P] {
	j := &job[P]{task: t, q: q, start: q.Space.StateOf(t.game), finish: q.Space.FinishOf(t.game.Rest())}
	if played := t.game.Jumps(); len(played) > 0 {
		j.moving = space.Only[P](played[len(played)-1].To)
	}
	return j
}

// newJob returns a job that gives up by itself, unless the call has a deadline.
func (e *call[P]) newJob(q *search.Question[P], t *task) *job[P] {
	j := newJob(q, t)
	_, j.hasDeadline = e.ctx.Deadline()
	j.mustEnd = !j.hasDeadline
	return j
}

// allow gives the next search its patience.
func (j *job[P]) allow(patience policy.Patience) {
	if j.mustEnd {
		j.q.Budget.Allow(patience.On(j.q.Space.Holes))
	}
}

// complete serves the aims that must reach the finish.
func (j *job[P]) complete(aim Aim) (Result, error) {
	// A plan that builds no table takes one that is there.
	j.q.UseReadyTables = aim == Packages && !j.q.Policy.PlansBuildTables
	pruners := search.NewPruners(j.q, j.finish)
	// With a limit on the moves, rounds can settle the question without any first solution.
	work := int64(math.MaxInt64)
	if j.hasLimit() {
		work = policy.FirstTurnWork
	}
	j.allow(policy.SolvePatience)
	limit := j.find(pruners, work)
	var fewestSteps bool
	switch {
	case limit == nil && j.needsEvidence && j.proof != nil && j.proof.Kind == Exhaustive:
		j.q.Tables.Close()
		j.evidence = search.Refute(j.q, j.finish, j.start)
	case limit != nil || j.proof != nil:
	case aim == FewestMoves:
		// Rounds gain little from a table, and can use its memory.
		j.q.Tables.Close()
		j.allow(policy.FewestPatience)
		limit = j.shorten(math.MaxInt64)
	case aim == Packages:
		var jumps []pegsol.Jump
		jumps, fewestSteps, limit = search.Plan(j.q, pruners, j.start, j.known.Best)
		j.known.Best = append([]pegsol.Jump{}, jumps...)
	case aim != AnySolution && len(j.known.Best) > 0:
		limit = j.sweep(pruners, aim)
	}
	result, err := j.result()
	if (aim == LongestSweep || aim == LongestFinalSweep) && result.Status == Solved {
		result.Sweep, result.Optimal = aim.sweepOf(result.Moves), limit == nil
	}
	if aim == Packages && result.Status == Solved {
		// The search knows nothing of a package that the jumps already made have begun.
		result.Plan, result.Optimal = newPlan(j.game.Problem(), result.Moves), fewestSteps && len(j.game.Jumps()) == 0
	}
	return result, cmp.Or(err, limit)
}

// find looks for a first solution, or a proof that there is none, until it has done some work.
func (j *job[P]) find(pruners *search.Pruners[P], work int64) error {
	if j.known.Best != nil || j.proof != nil {
		return nil
	}
	if err := obstacleIn(j.q.Space, j.game); err != nil {
		return j.learn(j.known, &Proof{Kind: Condition, Obstacle: err.Error(), obstacle: phrase.Of(err)})
	}
	finding, settled, err := search.FindWithin(j.q, pruners, j.start, work)
	switch {
	case !settled:
		return err
	case finding.Found:
		return j.learn(search.Bracket{Best: append([]pegsol.Jump{}, finding.Jumps...), Lower: j.known.Lower}, nil)
	}
	return j.learn(j.known, newProof(j.game.Rest(), finding))
}

// begin readies the search for fewer moves, unless it has begun.
func (j *job[P]) begin() {
	if j.shortener != nil {
		return
	}
	j.shortener = search.NewShortener(j.q, j.finish, search.Shortening[P]{
		Start:    j.start,
		Moving:   j.moving,
		Known:    j.known,
		Most:     j.most - len(j.game.Moves()),
		Any:      j.anyWillDo,
		Persist:  j.hasDeadline,
		Improved: func(k search.Bracket) error { return j.learn(k, nil) },
	})
}

// shorten narrows the bracket on the moves until it has done some work, in all its turns together.
func (j *job[P]) shorten(work int64) error {
	if j.isSettled() {
		return nil
	}
	j.begin()
	j.shortener.Tighten(j.most - len(j.game.Moves()))
	err := j.shortener.Run(work)
	j.evidence = j.shortener.Evidence()
	if j.shortener.Done() && !j.isSettled() { // No solution has even as many moves as jumps.
		return cmp.Or(err, j.learn(j.known, &Proof{Kind: Exhaustive, Positions: uint64(j.shortener.Met())}))
	}
	return err
}

// sweep replaces the solution by one with the longest sweep, or at a limit with a long one.
func (j *job[P]) sweep(pruners *search.Pruners[P], aim Aim) (limit error) {
	j.known.Best, limit = search.LongestSweep(j.q, pruners, search.Sweeping[P]{
		Start:   j.start,
		Moving:  j.moving,
		Run:     LongestFinalSweep.sweepOf(j.game.Moves()),
		Final:   aim == LongestFinalSweep,
		Known:   j.known.Best,
		SweepOf: func(jumps []pegsol.Jump) int { return aim.sweepOf(pegsol.Moves(append(j.game.Jumps(), jumps...))) },
	})
	return limit
}
