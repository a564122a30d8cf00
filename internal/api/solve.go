package api

import (
	"context"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/notation"
	"example.com/pegsol/solve"
)

// A Solution is a [solve.Result] with its holes named.
type Solution struct {
	Status     solve.Status `json:"status"`
	Moves      []string     `json:"moves"`
	MoveCount  int          `json:"move_count"`
	JumpCount  int          `json:"jump_count"`
	Optimal    bool         `json:"optimal"`
	LowerBound int          `json:"lower_bound"`
	Proof      *Proof       `json:"proof,omitempty"`
}

// A Proof is a [solve.Proof] with its holes named, and its reason in words.
type Proof struct {
	Kind       solve.ProofKind     `json:"kind"`
	Reason     string              `json:"reason"`
	Colourings []map[string]string `json:"colourings,omitempty"`
	Weights    map[string]int      `json:"weights,omitempty"`
	Positions  uint64              `json:"positions,omitempty"`
}

// A SolveReply answers "solve". The fields after Given are a [solve.Diagnosis].
type SolveReply struct {
	Solution
	Given
	LostByMoves     *bool             `json:"lost_by_moves,omitempty"`
	SolvableStarts  []string          `json:"solvable_starts,omitempty"`
	UnsettledStarts []string          `json:"unsettled_starts,omitempty"`
	SolvableFinish  pegsol.FinishSpec `json:"solvable_finish,omitempty"`
	Notes
}

func (e Engine) solve(ctx context.Context, r Request) (Reply, error) {
	read, err := r.input().Read()
	if err != nil {
		return nil, err
	}
	g := read.Game
	// A notation that the board cannot be written in is refused before the search.
	if _, err := notation.WriteMoves(g.Problem().Board, nil, r.Notation); err != nil {
		return nil, err
	}
	var diagnosis solve.Diagnosis
	result, err := e.Solver.Complete(ctx, g, r.Fewest, &e.Options)
	if result.Status == solve.Impossible {
		diagnosis, err = e.Solver.Diagnose(ctx, g, &e.Options)
	}
	notes, err := NewNotes(read.Remarks, err)
	if err != nil {
		return nil, err
	}
	return NewSolveReply(g, result, diagnosis, r.Notation, notes)
}

// NewSolveReply writes the result for a game in a notation. The diagnosis is used only if
// the result is impossible.
func NewSolveReply(g pegsol.Game, result solve.Result, d solve.Diagnosis, spelling string, notes Notes) (*SolveReply, error) {
	p := g.Rest()
	solution, err := newSolution(p, result, spelling)
	reply := &SolveReply{Solution: solution, Given: given(g), Notes: notes}
	if result.Status != solve.Impossible {
		return reply, err
	}
	if reply.AfterJumps > 0 {
		reply.LostByMoves = winnable(d.Start)
	}
	if d.Vacancies.Count()+d.Unsettled.Count() > 0 {
		reply.SolvableStarts, reply.UnsettledStarts = p.Board.Labels(d.Vacancies), p.Board.Labels(d.Unsettled)
		p.AnyFinish = p.AnyFinish || d.AnyFinish
		reply.SolvableFinish = p.Spec().Finish
	}
	return reply, err
}

func newSolution(p pegsol.Problem, result solve.Result, spelling string) (Solution, error) {
	moves, err := notation.WriteMoves(p.Board, result.Moves, spelling)
	return Solution{
		Status:     result.Status,
		Moves:      moves,
		MoveCount:  len(moves),
		JumpCount:  len(slices.Concat(result.Moves...)),
		Optimal:    result.Optimal,
		LowerBound: result.LowerBound,
		Proof:      newProof(p, result.Proof),
	}, err
}

func newProof(p pegsol.Problem, proof *solve.Proof) *Proof {
	if proof == nil {
		return nil
	}
	out := &Proof{Kind: proof.Kind, Reason: proof.Explain(p), Positions: proof.Positions, Weights: map[string]int{}}
	for _, colours := range proof.Colourings {
		named := map[string]string{}
		for h, colour := range colours {
			if colour != '-' {
				named[p.Board.Label(pegsol.Hole(h))] = string(colour)
			}
		}
		out.Colourings = append(out.Colourings, named)
	}
	for h, weight := range proof.Weights {
		out.Weights[p.Board.Label(pegsol.Hole(h))] = weight
	}
	return out
}
