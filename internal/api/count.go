//go:build !js

package api

import (
	"context"
	"fmt"
	"math/big"

	"example.com/pegsol"
	"example.com/pegsol/solve"
)

// A CountReply answers "count". It lacks the counts not asked for or not finished.
type CountReply struct {
	Status              string   `json:"status"`
	Solutions           string   `json:"solutions,omitempty"`
	Winning             *big.Int `json:"winning,omitempty"`
	WinningUpToSymmetry *big.Int `json:"winning_up_to_symmetry,omitempty"`
	Reachable           *big.Int `json:"reachable,omitempty"`
	Given
	Notes
}

// Tally returns the counts that the field or flag "only" asks for.
func Tally(only string) (solve.Tally, error) {
	switch only {
	case "":
		return solve.Solutions | solve.Winning | solve.Reachable, nil
	case "solutions":
		return solve.Solutions, nil
	case "winning":
		return solve.Winning, nil
	case "reachable":
		return solve.Reachable, nil
	}
	return 0, fmt.Errorf("cannot count only %.40q: use winning, solutions or reachable", only)
}

func (e Engine) count(ctx context.Context, r Request) (Reply, error) {
	what, err := Tally(r.Only)
	if err != nil {
		return nil, err
	}
	read, err := r.input().Read()
	if err != nil {
		return nil, err
	}
	counts, err := e.Solver.Count(ctx, read.Game.Rest(), what, &e.Options)
	notes, err := NewNotes(read.Remarks, err)
	return NewCountReply(read.Game, counts, notes), err
}

// NewCountReply writes the counts from the position that a game has reached.
func NewCountReply(g pegsol.Game, c solve.Counts, notes Notes) *CountReply {
	reply := &CountReply{
		Status:              notes.status(),
		Winning:             c.Winning,
		WinningUpToSymmetry: c.WinningUpToSymmetry,
		Reachable:           c.Reachable,
		Given:               given(g),
		Notes:               notes,
	}
	if c.Solutions != nil {
		reply.Solutions = c.Solutions.String()
	}
	return reply
}
