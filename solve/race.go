package solve

// Several starts race for the shortest solution. They take turns, each turn longer than the last.
// Once one of them has a solution, the others need only look for a shorter. Each drops out
// when it has proved that it has none.

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/internal/engine/budget"
	"example.com/pegsol/internal/engine/policy"
	"example.com/pegsol/internal/engine/search"
	"example.com/pegsol/internal/engine/space"
)

// A race has a task for each start. Its most and its anyWillDo mean what those of a task do.
type race struct {
	tasks     []*task
	most      int
	anyWillDo bool
}

// symmetriesOfFinish returns the symmetries of the board that keep a problem's finish and its
// conditions, the identity first.
func symmetriesOfFinish(p pegsol.Problem) []geometry.Symmetry {
	s := space.New[space.FourWords](p.Board).Under(p)
	if p.AnyFinish {
		return s.Stabiliser().Symmetries
	}
	return s.Stabiliser([]space.FourWords{space.Bits[space.FourWords](p.Finish)}).Symmetries
}

// distinctVacancies returns a game from each single vacancy, up to symmetry. A hole in which a
// condition names a peg is no vacancy.
func distinctVacancies(p pegsol.Problem) (games []pegsol.Game) {
	for _, h := range distinctHoles(p.Board, symmetriesOfFinish(p)) {
		if p.Start = p.Board.Full().Without(h); p.Validate() == nil {
			games = append(games, pegsol.NewGame(p))
		}
	}
	return games
}

// attach has the tasks keep the options' checkpoint, and report what they learn.
func (r *race) attach(question string, opt *Options) error {
	if opt == nil {
		return nil
	}
	if opt.Improved != nil {
		var last Result
		report := func() {
			result, err := r.result()
			if err == nil && (len(result.Moves) != len(last.Moves) || result.LowerBound > last.LowerBound) {
				last = result
				opt.Improved(result)
			}
		}
		for _, t := range r.tasks {
			t.learnt = report
		}
	}
	return opt.Checkpoint.attach(question, r.tasks...)
}

// offer gives a solved game to the task that has its start, or an image of its start.
func (r *race) offer(known pegsol.Game) error {
	for _, t := range r.tasks {
		p := t.game.Problem()
		if known.Problem().Board == nil || !slices.Equal(known.Problem().Board.Jumps(), p.Board.Jumps()) {
			break
		}
		for _, sym := range symmetriesOfFinish(p) {
			jumps := append([]pegsol.Jump{}, sym.ApplyToJumps(known.Jumps())...)
			if end, err := replay(t.game, jumps); err != nil || !end.Solved() {
				continue
			}
			if t.known.Best != nil && t.addedMoves() <= len(known.Moves()) {
				return nil
			}
			return t.learn(search.Bracket{Best: jumps, Lower: t.known.Lower}, t.proof)
		}
	}
	return errors.New("the known game is not a solution of the problem")
}

// leader returns the task with the shortest solution of interest, or nil.
func (r *race) leader() (leader *task) {
	for _, t := range r.tasks {
		if t.hasSolution() && (leader == nil || t.addedMoves() < leader.addedMoves()) {
			leader = t
		}
	}
	return leader
}

// tighten leaves every task but the leader with the solutions that would beat it.
func (r *race) tighten() {
	leader := r.leader()
	for _, t := range r.tasks {
		if leader != nil && t != leader {
			t.most = leader.addedMoves() - 1
		}
	}
}

// isSettled reports that no search is left to do.
func (r *race) isSettled() bool {
	isOpen := func(t *task) bool { return !t.isSettled() }
	return r.anyWillDo && r.leader() != nil || !slices.ContainsFunc(r.tasks, isOpen)
}

// result says what is known of all the starts together.
func (r *race) result() (Result, error) {
	lower := math.MaxInt
	for _, t := range r.tasks {
		if _, err := t.result(); err != nil {
			return Result{Status: Unknown}, err
		}
		if t.proof == nil {
			lower = min(lower, t.lowerBound())
		}
	}
	switch leader := r.leader(); {
	case leader != nil:
		return checkedSolution(leader.game, leader.known.Best, lower)
	case lower == math.MaxInt:
		return Result{Status: Impossible, Proof: &Proof{Kind: EachVacancy}}, nil
	case lower > r.most:
		return tooFewMoves(lower), nil
	}
	return Result{Status: Unknown, LowerBound: lower}, nil
}

// race runs a race until it is settled, and returns any limit that kept it from that.
func (e *call[P]) race(r *race) (limit error) {
	if r.isSettled() {
		return nil
	}
	b := budget.New(e.ctx, e.limits)
	var jobs []*job[P]
	for _, t := range r.tasks {
		jobs = append(jobs, e.newJob(e.question(b, e.store), t))
	}
	// The starts share one budget, and so one patience.
	if r.anyWillDo && !jobs[0].hasLimit() {
		jobs[0].allow(policy.SolvePatience)
	} else {
		jobs[0].allow(policy.FewestPatience)
	}
	r.tighten()
	for work := int64(policy.FirstTurnWork); len(jobs) > 0; work *= policy.RaceGrowth {
		var open []*job[P]
		for _, j := range jobs {
			if r.isSettled() {
				return nil
			}
			b.SetSubject("vacancy " + j.vacancy() + ": ")
			// A start that runs out of memory says nothing of the others.
			switch err := j.takeTurn(work); {
			case errors.Is(err, ErrMemory):
				limit = err
			case err != nil:
				return err
			case !j.isSettled():
				open = append(open, j)
			}
			r.tighten()
		}
		jobs = open
	}
	if r.isSettled() {
		return nil
	}
	return cmp.Or(limit, ErrInternal)
}

func (j *job[P]) vacancy() string {
	p := j.game.Problem()
	return p.Board.Labels(p.Board.Complement(p.Start))[0]
}

// takeTurn goes on with one start of a race, until the work of all its turns has reached a total.
func (j *job[P]) takeTurn(work int64) error {
	isFirst := work == policy.FirstTurnWork
	// With a limit on the moves, rounds can settle the start without any first solution.
	if isFirst || !j.hasLimit() {
		err := j.find(search.NewPruners(j.q, j.finish), work)
		j.q.Tables.Close()
		if err != nil || j.known.Best == nil && !j.hasLimit() {
			return err
		}
	}
	if isFirst { // The race has a lower bound only once every start has one, so this turn is brief.
		work = 0
	}
	return j.shorten(work)
}
