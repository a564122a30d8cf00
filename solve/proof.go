package solve

import (
	"example.com/pegsol"
	"example.com/pegsol/internal/search"
	"example.com/pegsol/internal/space"
)

// A ProofKind names an argument.
type ProofKind string

// The kinds of proof.
const (
	// Class: the colourings tell the start from every finish.
	Class ProofKind = "class"
	// Pagoda: the start weighs less than each finish that the colourings leave.
	Pagoda ProofKind = "pagoda"
	// Exhaustive: a search from one end ran out of positions.
	Exhaustive ProofKind = "exhaustive"
)

// A Proof is the reason why a problem has no solution. [Proof.Check] checks it.
type Proof struct {
	Kind ProofKind
	// Colourings each give every hole, in reading order, one of the letters A, B
	// and C, or '-' for none. No jump changes whether the pegs on A and B number
	// odd or even together, nor those on B and C.
	Colourings []string
	// Weights gives each hole a weight, such that no jump raises the pegs' total.
	Weights []int
	// Positions is the size of the exhausted search.
	Positions uint64
}

// newProof writes down why a search found no way to the finish.
func newProof(p pegsol.Problem, f *space.Finish, finding search.Finding) *Proof {
	proof := &Proof{Kind: Class}
	switch {
	case finding.Pagoda != nil:
		proof.Kind, proof.Weights = Pagoda, finding.Pagoda.Simplified(space.Bits(p.Start), f)
	case !f.KnownEmpty():
		return &Proof{Kind: Exhaustive, Positions: finding.Searched}
	}
	var positions []uint64
	for _, pos := range finishPositions(p) {
		positions = append(positions, space.Bits(pos))
	}
	for _, c := range f.Space.Colourings(space.Bits(p.Start), positions) {
		letters := make([]byte, p.Board.Len())
		for h := range letters {
			inFirst, inSecond := c[0]>>h&1, c[1]>>h&1
			letters[h] = "-ACB"[inFirst+2*inSecond]
		}
		proof.Colourings = append(proof.Colourings, string(letters))
	}
	return proof
}
