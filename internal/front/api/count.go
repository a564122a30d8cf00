//go:build !js || whole

package api

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/solve"
)

// A CountReply answers "count". It lacks the counts not asked for or not finished.
type CountReply struct {
	Status                string   `json:"status"`
	Solutions             string   `json:"solutions,omitempty"`
	Winning               *big.Int `json:"winning,omitempty"`
	WinningUpToSymmetry   *big.Int `json:"winning_up_to_symmetry,omitempty"`
	Reachable             *big.Int `json:"reachable,omitempty"`
	ReachableUpToSymmetry *big.Int `json:"reachable_up_to_symmetry,omitempty"`
	Levels                []Level  `json:"levels,omitempty"`
	Games                 string   `json:"games,omitempty"`
	WinChance             *float64 `json:"win_chance,omitempty"`
	ShortestSolutions     string   `json:"shortest_solutions,omitempty"`
	Distinct              string   `json:"distinct_solutions,omitempty"`
	DistinctUpToSymmetry  string   `json:"distinct_solutions_up_to_symmetry,omitempty"`
	Given
	Notes
}

// A Level is a [solve.Level].
type Level struct {
	Pegs                  int    `json:"pegs"`
	Reachable             uint64 `json:"reachable"`
	ReachableUpToSymmetry uint64 `json:"reachable_up_to_symmetry"`
	Winning               uint64 `json:"winning"`
	WinningUpToSymmetry   uint64 `json:"winning_up_to_symmetry"`
}

// Tally returns the counts that the field or flag "only" asks for about a problem.
func Tally(only string, p pegsol.Problem) (solve.Tally, error) {
	switch only {
	case "":
		if p.Conditions != (pegsol.Conditions{}) { // Positions are not counted under those.
			return solve.Solutions, nil
		}
		return solve.Solutions | solve.Winning | solve.Reachable, nil
	case "solutions":
		return solve.Solutions, nil
	case "winning":
		return solve.Winning, nil
	case "reachable":
		return solve.Reachable, nil
	case "levels":
		return solve.Levels, nil
	case "games":
		return solve.Games, nil
	case "chance":
		return solve.Chance, nil
	case "shortest":
		return solve.Shortest, nil
	case "distinct":
		return solve.Distinct, nil
	}
	const choices = "winning, solutions, reachable, levels, games, chance, shortest or distinct"
	return 0, fmt.Errorf("cannot count only %.40q: use %s", only, choices)
}

func (e Engine) count(ctx context.Context, r Request) (Reply, error) {
	read, err := r.input().Read()
	if err != nil {
		return nil, err
	}
	what, err := Tally(r.Only, read.Game.Problem())
	if err != nil {
		return nil, err
	}
	counts, err := e.Solver.CountAfter(ctx, read.Game, what, &e.Options)
	notes, err := NewNotes(read.Remarks, err)
	return NewCountReply(read.Game, counts, notes), err
}

// NewCountReply writes the counts from the position that a game has reached.
func NewCountReply(g pegsol.Game, c solve.Counts, notes Notes) *CountReply {
	reply := &CountReply{
		Status:                notes.status(),
		Winning:               c.Winning,
		WinningUpToSymmetry:   c.WinningUpToSymmetry,
		Reachable:             c.Reachable,
		ReachableUpToSymmetry: c.ReachableUpToSymmetry,
		Solutions:             decimal(c.Solutions),
		Games:                 decimal(c.Games),
		WinChance:             c.WinChance,
		ShortestSolutions:     decimal(c.ShortestSolutions),
		Distinct:              decimal(c.DistinctSolutions),
		DistinctUpToSymmetry:  decimal(c.DistinctSolutionsUpToSymmetry),
		Given:                 given(g),
		Notes:                 notes,
	}
	isUpToSymmetry := c.ByLevel != nil ||
		cmp.Or(c.WinningUpToSymmetry, c.ReachableUpToSymmetry, c.DistinctSolutionsUpToSymmetry) != nil
	if isUpToSymmetry && !geometry.HasAllSymmetries(g.Problem().Board) {
		const capped = "this board may have more than %d symmetries, and counts up to symmetry use only some"
		reply.Remarks = append(reply.Remarks, fmt.Sprintf(capped, geometry.MaxSymmetries))
	}
	if c.ByLevel != nil {
		for _, level := range c.ByLevel.Levels {
			reply.Levels = append(reply.Levels, Level(level))
		}
	}
	return reply
}

// decimal writes a number that may be too large for a reader of JSON, or "" for nil.
func decimal(n *big.Int) string {
	if n == nil {
		return ""
	}
	return n.String()
}
