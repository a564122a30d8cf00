package api

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/sequence"
	"example.com/pegsol/internal/engine/pack"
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
	Phrases    []pegsol.Phrase     `json:"phrases"`
	Colourings []map[string]string `json:"colourings,omitempty"`
	Weights    map[string]int      `json:"weights,omitempty"`
	Positions  uint64              `json:"positions,omitempty"`
}

// A PlanStep is a [solve.Step] with its holes named.
type PlanStep struct {
	Kind   string   `json:"kind"`
	Name   string   `json:"name"` // This is the kind in words.
	Jumps  []string `json:"jumps"`
	Clears []string `json:"clears,omitempty"`
	Helper string   `json:"helper,omitempty"`
}

// A SolveReply answers "solve". The fields after SuggestedAim are a [solve.Diagnosis].
type SolveReply struct {
	Solution
	// Spec is the problem that is solved, if the request left the vacancy open.
	*pegsol.Spec
	Plan     []PlanStep `json:"plan,omitzero"`
	PegsLeft *int       `json:"pegs_left,omitempty"`
	Sweep    *int       `json:"sweep,omitempty"`
	Given
	SuggestedAim    solve.Aim         `json:"suggested_aim,omitempty"`
	LostByMoves     *bool             `json:"lost_by_moves,omitempty"`
	SolvableStarts  []string          `json:"solvable_starts,omitempty"`
	UnsettledStarts []string          `json:"unsettled_starts,omitempty"`
	SolvableFinish  pegsol.FinishSpec `json:"solvable_finish,omitempty"`
	Notes
}

func (e Engine) solve(ctx context.Context, r Request) (Reply, error) {
	q, err := NewSolving(r.input(), r)
	if err != nil {
		return nil, err
	}
	notes, err := NewNotes(q.Remarks, q.Run(ctx, e.Solver, &e.Options))
	if err != nil {
		return nil, err
	}
	return q.Reply(notes)
}

// A Solving is a request to solve, and then its answer. The command line uses it too.
type Solving struct {
	// With AnyVacancy, the request's game gets its start once a solution is found.
	solve.Request
	Seed     *uint64
	Spelling string
	// Remarks says how the input was read.
	Remarks []string

	Result solve.Result
	// Diagnosis is set only if the result is impossible.
	Diagnosis solve.Diagnosis
}

// NewSolving reads a game, and checks before any search what is asked and how the answer is to be
// written. It takes from the request all but the game.
func NewSolving(in notation.Input, r Request) (*Solving, error) {
	q := &Solving{Request: solve.Request{Aim: r.Aim, AtMost: r.AtMost}, Seed: r.Seed, Spelling: r.Notation}
	q.AnyVacancy = vacancies(in.Spec.Vacate).isAny()
	if err := q.read(in, r.Improve); err != nil {
		return nil, err
	}
	if r.Fewest && q.Aim != solve.AnySolution && q.Aim != solve.FewestMoves {
		return nil, fmt.Errorf("give one aim: fewest means %s, and not %.40q", solve.FewestMoves, q.Aim)
	}
	if r.Fewest || q.Known != nil && q.Aim == solve.AnySolution {
		q.Aim = solve.FewestMoves
	}
	return q, cmp.Or(q.Validate(), CheckNotation(q.Game, r.Notation))
}

// CheckNotation refuses a notation that a game cannot be written in, before any work is done.
func CheckNotation(g pegsol.Game, spelling string) error {
	_, err := notation.WriteMoves(g.Problem().Board, nil, spelling)
	return err
}

// Run searches. If there is no solution, it looks for a remedy.
func (q *Solving) Run(ctx context.Context, solver *solve.Solver, opt *solve.Options) (err error) {
	if q.Seed != nil {
		seeded := *opt
		seeded.Seed, opt = *q.Seed, &seeded
	}
	q.Result, err = solver.Search(ctx, q.Request, opt)
	if q.AnyVacancy && q.Result.Status == solve.Solved {
		q.Game = pegsol.NewGame(q.Result.Game.Problem())
	}
	if err != nil {
		return err
	}
	return q.Diagnose(ctx, solver, opt)
}

// Diagnose looks for a remedy, if the result is that there is no solution.
func (q *Solving) Diagnose(ctx context.Context, solver *solve.Solver, opt *solve.Options) (err error) {
	if q.hasNoSolution() {
		q.Diagnosis, err = solver.Diagnose(ctx, q.Game, opt)
	}
	return err
}

// hasNoSolution reports that one start has none of any length.
func (q *Solving) hasNoSolution() bool {
	return !q.AnyVacancy && q.Result.Status == solve.Impossible && q.Result.Proof.Kind != solve.TooFewMoves
}

// Reply writes the answer.
func (q *Solving) Reply(notes Notes) (*SolveReply, error) {
	p, result, d := q.Game.Rest(), q.Result, q.Diagnosis
	solution, err := newSolution(p, result, q.Spelling)
	reply := &SolveReply{Solution: solution, Plan: newPlan(p.Board, result.Plan), Given: given(q.Game), Notes: notes}
	switch {
	case result.Status != solve.Solved:
	case q.AnyVacancy:
		reply.Spec = new(p.Spec())
		reply.Start, reply.Vacate = nil, p.Board.Labels(p.Board.Complement(p.Start))
	case q.Aim == solve.FewestPegs || q.Aim == solve.MostPegs:
		reply.PegsLeft = &result.PegsLeft
	case q.Aim == solve.LongestSweep || q.Aim == solve.LongestFinalSweep:
		reply.Sweep = &result.Sweep
	}
	if !q.hasNoSolution() {
		return reply, err
	}
	if p.Conditions == (pegsol.Conditions{}) {
		reply.SuggestedAim = solve.FewestPegs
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
	out := &Proof{
		Kind: proof.Kind, Reason: proof.Explain(p), Phrases: proof.Phrases(p),
		Positions: proof.Positions, Weights: namedWeights(p.Board, proof.Weights),
	}
	for _, colours := range proof.Colourings {
		named := map[string]string{}
		for h, colour := range colours {
			if colour != '-' {
				named[p.Board.Label(pegsol.Hole(h))] = string(colour)
			}
		}
		out.Colourings = append(out.Colourings, named)
	}
	return out
}

func namedWeights(b *pegsol.Board, weights []int) map[string]int {
	named := map[string]int{}
	for h, weight := range weights {
		named[b.Label(pegsol.Hole(h))] = weight
	}
	return named
}

func newPlan(b *pegsol.Board, steps []solve.Step) []PlanStep {
	if steps == nil {
		return nil
	}
	plan := make([]PlanStep, len(steps))
	for i, step := range steps {
		plan[i] = PlanStep{Kind: step.Kind, Name: pack.Kind(step.Kind).Name(), Jumps: sequence.Labels(b, step.Jumps), Clears: b.Labels(step.Clears)}
		if step.Clears.Count() > 0 {
			plan[i].Helper = b.Label(step.Helper)
		}
	}
	return plan
}
