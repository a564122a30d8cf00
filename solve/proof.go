package solve

import (
	"example.com/pegsol"
	"example.com/pegsol/internal/engine/bound"
	"example.com/pegsol/internal/engine/search"
	"example.com/pegsol/internal/engine/space"
)

// A ProofKind names an argument.
type ProofKind string

// The kinds of proof.
const (
	// Class: the colourings tell the start from every finish.
	Class ProofKind = "class"
	// Pagoda: the start weighs less than each finish that the colourings leave.
	Pagoda ProofKind = "pagoda"
	// Exhaustive: a search from one end, or from both, ran out of positions.
	Exhaustive ProofKind = "exhaustive"
	// TooFewMoves: a search proved that every solution needs more moves than were allowed.
	TooFewMoves ProofKind = "moves"
	// EachVacancy: a search of every single vacancy found one of the other proofs for each.
	EachVacancy ProofKind = "vacancies"
	// Condition: one of the problem's conditions has been broken, or plainly cannot be met.
	Condition ProofKind = "condition"
)

// A Proof is the reason why a problem has no solution. [Proof.Check] checks it.
type Proof struct {
	Kind ProofKind
	// Colourings each give every hole, in reading order, one of the letters A, B
	// and C, or '-' for none. No jump changes whether the pegs on A and B number
	// odd or even together, nor those on B and C.
	Colourings []string
	// Weights gives each hole a weight, such that no jump raises the pegs' total. For holes to
	// reach, none is negative.
	Weights []int
	// Positions is the size of the exhausted search.
	Positions uint64
	// Moves is the lower bound that a proof of the kind TooFewMoves rests on.
	Moves int
	// Obstacle says in words what stands in the way, for a proof of the kind Condition.
	Obstacle string
	obstacle []pegsol.Phrase
}

// newProof writes down why a search found no way to the finish.
func newProof(p pegsol.Problem, finding search.Finding) *Proof {
	colourings, possible := space.Colourings(p)
	switch {
	case finding.Pagoda != nil:
		weighing := bound.Weighing{Board: p.Board, Start: p.Start, Finishes: possible, Spare: p.Conditions.Reach}
		return &Proof{Kind: Pagoda, Colourings: colourings, Weights: weighing.Simplify(finding.Pagoda)}
	case len(possible) == 0:
		return &Proof{Kind: Class, Colourings: colourings}
	}
	return &Proof{Kind: Exhaustive, Positions: finding.Searched}
}
