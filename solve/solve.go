package solve

import (
	"cmp"
	"context"

	"example.com/pegsol"
	"example.com/pegsol/internal/search"
	"example.com/pegsol/internal/space"
)

// A Status says what is known of a problem.
type Status string

// The statuses.
const (
	Solved     Status = "solved"
	Impossible Status = "impossible"
	Unknown    Status = "unknown" // The search met a limit.
)

// A Result is a solution, a proof that there is none, or neither.
type Result struct {
	Status Status
	// Moves is a solution, if Status is Solved. It has been replayed by the rules.
	Moves []pegsol.Move
	// LowerBound is a number of moves that, provably, no solution is below.
	LowerBound int
	// Optimal reports that no solution has fewer moves. For the aim [Packages] it reports
	// that no plan has fewer steps, and for [FewestPegs] that no play leaves fewer pegs.
	Optimal bool
	// Proof is the reason, if Status is Impossible.
	Proof *Proof
	// Plan is the solution in steps, for the aim [Packages].
	Plan []Step
	// PegsLeft is the number of pegs after the moves.
	PegsLeft int
}

// Any finds a solution, or proves that there is none.
func Any(ctx context.Context, p pegsol.Problem, opt *Options) (Result, error) {
	return forgetful().Any(ctx, p, opt)
}

// Fewest finds a solution with the fewest moves and proves that it has. At a
// limit it returns the best solution so far, if any, and a lower bound.
func Fewest(ctx context.Context, p pegsol.Problem, opt *Options) (Result, error) {
	return forgetful().Fewest(ctx, p, opt)
}

// Complete is like [Fewest], or without fewest like [Any], for the solutions that
// begin with the jumps of g. The result holds and counts the whole game. A proof
// is about [pegsol.Game.Rest].
func Complete(ctx context.Context, g pegsol.Game, fewest bool, opt *Options) (Result, error) {
	return forgetful().Complete(ctx, g, fewest, opt)
}

// Any is like the function [Any].
func (s *Solver) Any(ctx context.Context, p pegsol.Problem, opt *Options) (Result, error) {
	return s.Complete(ctx, pegsol.NewGame(p), false, opt)
}

// Fewest is like the function [Fewest].
func (s *Solver) Fewest(ctx context.Context, p pegsol.Problem, opt *Options) (Result, error) {
	return s.Complete(ctx, pegsol.NewGame(p), true, opt)
}

// Complete is like the function [Complete].
func (s *Solver) Complete(ctx context.Context, g pegsol.Game, fewest bool, opt *Options) (Result, error) {
	if fewest {
		return s.Solve(ctx, g, FewestMoves, opt)
	}
	return s.Solve(ctx, g, AnySolution, opt)
}

// Solve plays on from a game as well as it can for an aim. The result holds and counts the
// whole game, and a proof is about [pegsol.Game.Rest]. At a limit it returns the best so far.
func (s *Solver) Solve(ctx context.Context, g pegsol.Game, aim Aim, opt *Options) (Result, error) {
	if err := aim.check(); err != nil {
		return Result{Status: Unknown}, err
	}
	q, err := s.ask(ctx, g.Problem(), opt)
	if err != nil {
		return Result{Status: Unknown}, err
	}
	defer q.Tables.Close()
	if aim != FewestPegs {
		return complete(q, g, aim)
	}
	line, limit := search.NewJudge(q, space.Bits(g.Position())).LeaveFewest(space.Bits(g.Position()))
	if limit != nil {
		line = s.guess(ctx, pegsol.Problem{Board: g.Problem().Board, Start: g.Position(), AnyFinish: true}, opt)
	}
	end, err := replay(g, line)
	if end.Position().Count() == 1 { // No play leaves fewer, however it was found.
		limit = nil
	}
	if err != nil || limit != nil && len(line) == 0 {
		return Result{Status: Unknown}, cmp.Or(err, limit)
	}
	return Result{Status: Solved, Moves: end.Moves(), Optimal: limit == nil, PegsLeft: end.Position().Count()}, limit
}

// complete serves the aims that must reach the finish.
func complete(q *search.Question, g pegsol.Game, aim Aim) (Result, error) {
	rest := g.Rest()
	start, played := space.Bits(rest.Start), g.Jumps()
	lowerBound := len(g.Moves())
	if !g.Solved() {
		lowerBound = max(lowerBound, 1)
	}
	pruners := search.NewPruners(q, q.Space.FinishOf(rest))
	finding, err := search.Find(q, pruners, start)
	if err != nil {
		return Result{Status: Unknown, LowerBound: lowerBound}, err
	}
	if !finding.Found {
		return checkedProof(rest, newProof(rest, pruners.Finish, finding))
	}

	jumps := finding.Jumps
	var limit error
	var fewestSteps bool
	switch aim {
	case FewestMoves:
		var moving uint64
		if len(played) > 0 {
			moving = 1 << played[len(played)-1].To
		}
		var more int
		jumps, more, limit = search.Fewest(q, pruners, start, moving, jumps)
		lowerBound = len(g.Moves()) + more
	case Packages:
		jumps, fewestSteps, limit = search.Plan(q, pruners, start, jumps)
	}
	result, err := checkedSolution(g, jumps, lowerBound)
	if err != nil {
		return result, err
	}
	if aim == Packages {
		// The search knows nothing of a package that the jumps already made have begun.
		result.Plan, result.Optimal = newPlan(g, jumps), fewestSteps && len(played) == 0
	}
	return result, limit
}
