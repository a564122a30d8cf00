package api

import (
	"context"

	"example.com/pegsol"
	"example.com/pegsol/puzzle"
)

// A PuzzleReply answers "puzzle". At a limit it has no problem.
type PuzzleReply struct {
	pegsol.Spec
	Difficulty puzzle.Difficulty `json:"difficulty"`
	WinChance  float64           `json:"win_chance"`
	Seed       uint64            `json:"seed"`
	Daily      string            `json:"daily,omitempty"`
	Notes
}

func (Engine) puzzle(ctx context.Context, r Request) (Reply, error) {
	b, err := r.input().ReadBoard()
	if err != nil {
		return nil, err
	}
	made, err := puzzle.New(ctx, b, puzzle.Options{Difficulty: r.Difficulty, Seed: r.Seed, Daily: r.Daily})
	notes, err := NewNotes(nil, err)
	if err != nil {
		return nil, err
	}
	return NewPuzzleReply(made, r.Daily, notes), nil
}

// NewPuzzleReply writes a puzzle, and the date that it is for, if any.
func NewPuzzleReply(p puzzle.Puzzle, daily string, notes Notes) *PuzzleReply {
	reply := &PuzzleReply{Difficulty: p.Difficulty, WinChance: p.WinChance, Seed: p.Seed, Daily: daily, Notes: notes}
	if notes.Limit == "" {
		// A puzzle always lists its pegs, however many they are.
		reply.Spec = p.Problem.Spec()
		reply.Start, reply.Vacate = p.Problem.Board.Labels(p.Problem.Start), nil
	}
	return reply
}
