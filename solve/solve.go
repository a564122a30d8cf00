package solve

import (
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
	// Optimal reports that no solution has fewer moves.
	Optimal bool
	// Proof is the reason, if Status is Impossible.
	Proof *Proof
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
	q, err := s.ask(ctx, g.Problem(), opt)
	if err != nil {
		return Result{Status: Unknown}, err
	}
	defer q.Tables.Close()
	return complete(q, g, fewest)
}

func complete(q *search.Question, g pegsol.Game, fewest bool) (Result, error) {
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
	if fewest {
		var moving uint64
		if len(played) > 0 {
			moving = 1 << played[len(played)-1].To
		}
		var more int
		jumps, more, limit = search.Fewest(q, pruners, start, moving, jumps)
		lowerBound = len(g.Moves()) + more
	}
	result, err := checkedSolution(g, jumps, lowerBound)
	if err != nil {
		return result, err
	}
	return result, limit
}
