package solve

import (
	"math"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/internal/engine/space"
)

// Explain puts the proof into words, for the problem that it is about. The first sentence is
// the reason that decides, and the last is the conclusion. The wording is for people, and may
// change. If [Proof.Check] rejects the proof, the words say why.
func (proof *Proof) Explain(p pegsol.Problem) string {
	if proof != nil && proof.Kind == Condition {
		return capitalised(proof.Obstacle) + ". " + catalogue.English().Say("proof.unmet")
	}
	return catalogue.English().Sentences(proof.Phrases(p)...)
}

// Phrases returns the sentences of [Proof.Explain], for other languages.
func (proof *Proof) Phrases(p pegsol.Problem) []pegsol.Phrase {
	if proof != nil {
		positions := int(min(proof.Positions, math.MaxInt))
		switch {
		case proof.Kind == Exhaustive && p.Conditions != (pegsol.Conditions{}):
			return append(phrases("proof.noWay"), phrase.New("proof.ranOut", "count", positions))
		case proof.Kind == Exhaustive:
			return append(phrases("proof.stuck"), phrase.New("proof.neverJoined", "count", positions))
		case proof.Kind == TooFewMoves:
			return []pegsol.Phrase{phrase.New("proof.moreMoves", "moves", proof.Moves)}
		case proof.Kind == EachVacancy:
			return phrases("proof.eachVacancy")
		case proof.Kind == Condition && proof.obstacle != nil:
			return slices.Concat(proof.obstacle, phrases("proof.unmet"))
		case proof.Kind == Condition:
			return phrases("proof.broken", "proof.unmet")
		}
	}
	p = space.Narrowed(p)
	if err := proof.Check(p); err != nil {
		return []pegsol.Phrase{phrase.New("proof.wrong", "message", err.Error())}
	}
	var lead []pegsol.Phrase
	if len(p.Board.Legal(p.Start)) == 0 {
		lead = phrases("proof.noJump")
	}
	if proof.Kind == Pagoda {
		return append(lead, explainWeights(p, proof)...)
	}
	conclusion := "proof.notThatFinish"
	if p.AnyFinish {
		conclusion = "proof.notOnePeg"
	}
	steps := explainColourings(p, proof.Colourings)
	return slices.Concat(lead, phrases("proof.colours"), steps, phrases(conclusion))
}

// phrases returns some that have no arguments.
func phrases(codes ...string) (all []pegsol.Phrase) {
	for _, code := range codes {
		all = append(all, phrase.New(code))
	}
	return all
}

func explainColourings(p pegsol.Problem, colourings []string) []pegsol.Phrase {
	sentences := phrases("proof.count", "proof.oddOneOut", "proof.invariant")
	// These are the holes in which a last peg is not yet ruled out.
	possible := p.Board.Full()
	for i, colours := range colourings {
		for _, h := range possible.Pegs() {
			if parities(colours, h) != parities(colours, p.Start.Pegs()...) {
				possible = possible.Without(h)
			}
		}
		lead := describeColours("proof.start", colours, p.Start)
		if len(colourings) > 1 {
			lead = describeColours("proof.startIn", colours, p.Start, "number", i+1)
		}
		var contrast pegsol.Phrase
		switch {
		case !p.AnyFinish:
			contrast = describeColours("proof.finish", colours, p.Finish)
		case possible.Count() > 0:
			contrast = phrase.New("proof.matches", "holes", p.Board.Labels(possible))
		case i == 0 && parities(colours, p.Start.Pegs()...) == 0:
			contrast = phrase.New("proof.ownColour")
		default:
			contrast = phrase.New("proof.noMatch")
		}
		sentences = append(sentences, lead, contrast)
	}
	return sentences
}

// describeColours gives the pegs on each colour, and names the odd one out.
func describeColours(code, colours string, pos pegsol.Position, args ...any) pegsol.Phrase {
	pegs := map[byte]int{}
	for _, h := range pos.Pegs() {
		pegs[colours[h]]++
	}
	args = append(args, "a", pegs['A'], "b", pegs['B'], "c", pegs['C'])
	odd := [...]string{0b10: "A", 0b11: "B", 0b01: "C"}[parities(colours, pos.Pegs()...)]
	if odd == "" {
		return phrase.New(code+".even", args...)
	}
	return phrase.New(code, append(args, "odd", odd)...)
}

func explainWeights(p pegsol.Problem, proof *Proof) []pegsol.Phrase {
	sentences := phrases("proof.weights", "proof.weigh", "proof.neverHeavier")
	start, finish := weight(proof.Weights, p.Start), weight(proof.Weights, p.Finish)
	var contrast pegsol.Phrase
	switch {
	case len(proof.Colourings) > 0:
		sentences = append(sentences, phrase.New("proof.whereLast"))
		sentences = append(sentences, explainColourings(p, proof.Colourings)...)
		contrast = phrase.New("proof.lighterThanThose", "start", start)
	case p.Conditions.Reach:
		contrast = phrase.New("proof.lighterThanReach", "start", start, "finish", finish)
	case p.AnyFinish:
		contrast = phrase.New("proof.lighterThanAny", "start", start)
	default:
		contrast = phrase.New("proof.lighterThanFinish", "start", start, "finish", finish)
	}
	return append(sentences, contrast, phrase.New("proof.unreachable"))
}
