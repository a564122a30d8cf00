package solve

import (
	"fmt"
	"strings"

	"example.com/pegsol"
)

// Explain puts the proof into words, for the problem that it is about. The wording is for
// people, and may change. If [Proof.Check] rejects the proof, the words say why.
func (proof *Proof) Explain(p pegsol.Problem) string {
	if proof != nil && proof.Kind == Exhaustive {
		return fmt.Sprintf("A search of everything that could still lead from the start to the finish ran out after %d positions.", proof.Positions)
	}
	if err := proof.Check(p); err != nil {
		return fmt.Sprintf("This proves nothing about the problem: %v.", err)
	}
	var sentences []string
	if len(proof.Colourings) > 0 {
		sentences = explainColourings(p, proof.Colourings)
	}
	if proof.Kind == Pagoda {
		sentences = append(sentences, explainWeights(p, proof.Weights))
	}
	return strings.Join(sentences, " ")
}

func explainColourings(p pegsol.Problem, colourings []string) []string {
	sentences := []string{"Colour the holes A, B and C. No jump changes whether the pegs on A and B together are odd or even in number, nor those on B and C."}
	// These are the holes in which a last peg is not yet ruled out.
	possible := p.Board.Full()
	for i, colours := range colourings {
		for _, h := range possible.Pegs() {
			if parities(colours, h) != parities(colours, p.Start.Pegs()...) {
				possible = possible.Without(h)
			}
		}
		var conclusion string
		switch {
		case !p.AnyFinish:
			conclusion = "but the finish has " + describeColours(colours, p.Finish)
		case possible.Count() == 0:
			conclusion = "so a single peg could stand nowhere"
		default:
			conclusion = "so a single peg could stand only on " + strings.Join(p.Board.Labels(possible), ", ")
		}
		sentences = append(sentences, fmt.Sprintf("In colouring %d the start has %s, %s.", i+1, describeColours(colours, p.Start), conclusion))
	}
	return sentences
}

// describeColours words the pegs on each colour, and the two parities.
func describeColours(colours string, pos pegsol.Position) string {
	pegs := map[byte]int{}
	for _, h := range pos.Pegs() {
		pegs[colours[h]]++
	}
	a, b, c := pegs['A'], pegs['B'], pegs['C']
	parity := [2]string{"even", "odd"}
	return fmt.Sprintf("%d A, %d B, %d C (%s, %s)", a, b, c, parity[(a+b)%2], parity[(b+c)%2])
}

func explainWeights(p pegsol.Problem, weights []int) string {
	finish := fmt.Sprintf("the finish weighs %d", weight(weights, p.Finish))
	if p.AnyFinish {
		finish = "a last peg would weigh more"
	}
	return fmt.Sprintf("Weigh the holes by this pagoda function: no jump lands on more than the two holes it empties weigh together, "+
		"so the total weight of the pegs never rises. The start weighs %d, but %s.", weight(weights, p.Start), finish)
}
