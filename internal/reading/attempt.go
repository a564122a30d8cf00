package reading

// Playing the written jumps under one numbering, and saying what went wrong.

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/phrase"
)

// An attempt is one parse of a run, played under one numbering.
type attempt struct {
	*run
	parse
	pegsol.Problem
	numbering Numbering
	names     []string
	jumps     []pegsol.Jump // These are all that the board has.
	made      []pegsol.Jump // These are the jumps up to the first fault.
	solved    bool
	// Of the written jumps, so many fit the board, and so many are playable if faults are played through.
	fitting, playable int
	merit             int // Each token of a jump that fits counts one, or two if it is playable.
}

func (a attempt) isLegal() bool { return len(a.made) > 0 && len(a.made) == len(a.written) }

// hole returns the hole that a token names, or a default if it is not written. No hole is -1.
func (a attempt) hole(t *token, otherwise pegsol.Hole) pegsol.Hole {
	if t == nil {
		return otherwise
	}
	return pegsol.Hole(slices.Index(a.names, t.key))
}

// fit returns the jump that is written, and whether the board has it. A chain goes on from the last landing.
func (a attempt) fit(w writtenJump, landing pegsol.Hole) (pegsol.Jump, bool) {
	want := pegsol.Jump{From: a.hole(w[from], landing), Over: a.hole(w[over], -1), To: a.hole(w[to], -1)}
	if w[way] != nil && want.From >= 0 {
		count := func(point string) int { return strings.Count(w[way].key, point) }
		right, down := count("e")-count("w"), count("s")-count("n")
		if a.Board.Lattice() == pegsol.Triangle && right*down < 0 { // The columns of a triangle slant.
			right = 0
		}
		col, row := a.Board.Cell(want.From)
		if neighbour, ok := a.Board.At(col+right, row+down); ok {
			want.Over = neighbour
		}
	}
	for _, j := range a.jumps {
		if j.From == want.From && (j.To == want.To || w[to] == nil && j.Over == want.Over) {
			return j, true
		}
	}
	return want, false
}

// withTriples reads a chain such as 14-9-5 as one jump, if its middle hole is the one jumped over.
func (a attempt) withTriples() (written []writtenJump) {
	for _, w := range a.written {
		if n := len(written) - 1; n >= 0 && w == (writtenJump{to: w[to]}) && written[n][over] == nil {
			triple := writtenJump{written[n][from], written[n][to], w[to]}
			if j, fits := a.fit(triple, -1); fits && a.hole(triple[over], -1) == j.Over {
				written[n] = triple
				continue
			}
		}
		written = append(written, w)
	}
	return written
}

// play makes the written jumps. It goes on past a fault, to measure how well the rest fits.
func (a attempt) play() attempt {
	a.written = a.withTriples()
	pegs, landing, width := a.Start, pegsol.Hole(-1), a.numbering.width()
	for i, w := range a.written {
		j, fits := a.fit(w, landing)
		if landing = j.To; !fits || a.hole(w[over], j.Over) != j.Over {
			a.merit--
			continue
		}
		isOver := a.Conditions.Reach && a.Solved(pegs)
		isPlayable := pegs.Has(j.From) && pegs.Has(j.Over) && !pegs.Has(j.To) && !isOver
		if isPlayable && len(a.made) == i {
			a.made = append(a.made, j)
		}
		size := width*(point(w[from] != nil)+point(w[over] != nil)+point(w[to] != nil)) + point(w[way] != nil)
		a.merit += size * (1 + point(isPlayable))
		a.fitting, a.playable, pegs = a.fitting+1, a.playable+point(isPlayable), j.Apply(pegs)
	}
	a.merit += 2 * min(len(a.counters()), 2*a.fitting)
	a.solved = a.Solved(pegs)
	return a
}

func (p parse) counters() []token { return slices.Concat(p.columns[:]...) }

// isUnderstood reports whether most of the moves are jumps. Numbers can fit by chance, so nearly all of
// those must be, or most must be playable too. A lone move is taken to be in our own notation.
func (a attempt) isUnderstood() bool {
	tried := len(a.written) - a.slips
	if len(a.written) <= 2 && tried <= 1 {
		return a.fitting == tried || a.numbering.isOurs()
	}
	isNoChance := a.numbering.kind() == name || tried-a.fitting <= 1+tried/20 || 2*a.playable >= tried
	return 2*a.fitting >= max(tried, a.slips-2) && isNoChance
}

// fault describes the first jump that cannot be made after a game. The user may have named the notation.
func (a attempt) fault(text Text, g pegsol.Game, isNamed bool) *Fault {
	w, isUnderstood := a.written[len(a.made)], isNamed || a.isUnderstood()
	place := cmp.Or(w[:]...)
	switch {
	case place.slip != nil && (isUnderstood || len(a.made) > 0):
		return text.faultOf(place.span, place.slip)
	case !isUnderstood:
		return text.faultOf(place.span, unknownNotation)
	}
	for _, t := range w[:way] {
		if a.hole(t, 0) < 0 {
			return text.fault(t.span, "there is no hole %.20s on this board, read as notation=%q: correct it, or "+
				"name the right board", t.text, a.numbering).told("refusal.noSuchHole", "hole", phrase.Quote(t.text))
		}
	}
	j, fits := a.fit(w, append([]pegsol.Jump{{}}, a.made...)[len(a.made)].To)
	reason, phrases := a.whyIllegal(g, w, j, fits)
	f := text.fault(place.span, "%s", reason)
	f.Phrases = phrases
	if f.Text = a.names[j.From]; w[to] != nil {
		f.Text += "-" + w[to].text
	} else if w[way] != nil {
		f.Text += " " + w[way].text
	} else {
		f.Text += " over " + w[over].text
	}
	f.Move, f.Jump = len(pegsol.Moves(append(g.Jumps(), j))), len(a.made)+1
	return f
}

var holeName = regexp.MustCompile(`\b[a-z]{1,2}\d+\b`)

// whyIllegal gives the reason in the writer's notation, with the vacancy that would mend the game if one would.
func (a attempt) whyIllegal(g pegsol.Game, w writtenJump, j pegsol.Jump, fits bool) (string, []phrase.Phrase) {
	b, err := a.Board, phrase.Tell(errors.New("no jump of the board goes that way"), "refusal.noSuchJump")
	if _, illegal := g.Play(j.From, j.To); illegal == nil {
		hole := b.Label(a.hole(w[over], 0))
		err = phrase.Tell(errors.New("it does not pass over "+hole), "refusal.notOver", "hole", hole)
	} else if j.To >= 0 {
		err = illegal
	}
	asWritten := func(text string) string {
		return holeName.ReplaceAllStringFunc(text, func(label string) string {
			h, _ := b.Hole(label)
			return a.names[h]
		})
	}
	reason, phrases := asWritten(err.Error()), phrase.Of(err)
	for _, p := range phrases {
		for name, hole := range p.Args {
			p.Args[name] = asWritten(fmt.Sprint(hole))
		}
	}
	if a.numbering != "algebraic,top" && j.To >= 0 {
		reason += fmt.Sprintf(" (read as notation=%q, the jump is %s)", a.numbering, b.MoveLabel(j))
		phrases = append(phrases, a.numbering.phrase("remark.notation"))
	}
	if len(a.made) == 0 && fits && a.Start.Count() == b.Len()-1 {
		if a.Start = b.Full().Without(j.To); a.play().isLegal() {
			reason += fmt.Sprintf("; with vacate=%q every move would be legal", b.Label(j.To))
			phrases = append(phrases, phrase.New("refusal.otherVacancy", "hole", b.Label(j.To)))
		}
	}
	return reason, phrases
}
