package solve

import (
	"context"
	"math/big"

	"example.com/pegsol"
	"example.com/pegsol/internal/search"
	"example.com/pegsol/internal/space"
)

// A Tally is a set of things to count; join them with |.
type Tally int

// The things that [Count] counts.
const (
	Solutions Tally = 1 << iota
	Winning
	Reachable
)

// Counts holds exact counts. Those not asked for, or not finished, are nil.
type Counts struct {
	// Solutions counts the sequences of jumps from the start to the finish.
	Solutions *big.Int
	// Winning counts the positions that lie on a solution.
	Winning *big.Int
	// WinningUpToSymmetry counts them once for all their images under the
	// rotations and reflections that keep the board, the start and the finish.
	WinningUpToSymmetry *big.Int
	// Reachable counts the start and the positions that play from it can reach.
	Reachable *big.Int
}

// Count counts what is asked for. It returns [ErrSize] for 2^127 solutions or more.
func Count(ctx context.Context, p pegsol.Problem, what Tally, opt *Options) (Counts, error) {
	return forgetful().Count(ctx, p, what, opt)
}

// Count is like the function [Count].
func (s *Solver) Count(ctx context.Context, p pegsol.Problem, what Tally, opt *Options) (Counts, error) {
	q, err := s.ask(ctx, p, opt)
	if err != nil {
		return Counts{}, err
	}
	defer q.Tables.Close()
	want := search.Wanted{Solutions: what&Solutions != 0, Winning: what&Winning != 0, Reachable: what&Reachable != 0}
	counts, err := search.Count(q, q.Space.FinishOf(p), space.Bits(p.Start), want)
	return Counts(counts), err
}
