package reading

// Telling the writer how the moves were read, and what was passed over.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/internal/common/phrase"
)

// A Remark says something of how moves were read, in English and as a phrase.
type Remark struct {
	Text   string
	Phrase phrase.Phrase
}

// phrase returns one that names the numbering, without its variant.
func (n Numbering) phrase(code string) phrase.Phrase {
	system, _, _ := strings.Cut(string(n), ",")
	return phrase.New(code, "notation", system)
}

// compare says how the text was read, and how else it could be. It refuses a text that two numberings
// fit equally well, if their games differ. The attempts are in the order of their ranks.
func (t Text) compare(attempts []attempt, preferred Numbering) (remarks []Remark, err error) {
	best := attempts[0]
	rivals := filter(attempts, func(a attempt) bool { return a.numbering != best.numbering && a.fitting > 0 })
	if best.isLegal() && !best.numbering.isOurs() && best.numbering != preferred && len(rivals) > 0 {
		english := fmt.Sprintf("the moves were read as notation=%q", best.numbering)
		remarks = append(remarks, Remark{english, best.numbering.phrase("remark.notation")})
	}
	otherwise := func(n Numbering, outcome, code string) []Remark {
		english := fmt.Sprintf("read as notation=%q, these moves would %s", n, outcome)
		return append(remarks, Remark{english, n.phrase(code)})
	}
	for _, other := range rivals {
		switch {
		case !other.isLegal() || other.merit < best.merit:
		case best.isLegal() && areImages(best.Problem, best.made, other.made):
		case best.isLegal() && slices.Equal(other.rank(preferred)[:5], best.rank(preferred)[:5]):
			const cause = "these moves are legal in two ways that differ: say which with notation=%q or notation=%q"
			return nil, t.fault(best.written[0][from].span, cause, best.numbering, other.numbering).
				told("refusal.twoWays")
		case other.solved && !best.solved:
			return otherwise(other.numbering, "solve the problem", "remark.wouldSolve"), nil
		case best.numbering != preferred:
			return otherwise(other.numbering, "be another game, which is legal", "remark.wouldDiffer"), nil
		}
	}
	return remarks, nil
}

// areImages reports whether a symmetry of the problem maps one game to the other.
func areImages(p pegsol.Problem, one, other []pegsol.Jump) bool {
	return slices.ContainsFunc(geometry.Symmetries(p.Board), func(s geometry.Symmetry) bool {
		keepsProblem := s.Apply(p.Start) == p.Start && (p.AnyFinish || s.Apply(p.Finish) == p.Finish)
		return keepsProblem && slices.Equal(s.ApplyToJumps(one), other)
	})
}

var (
	// A stretch is a name or a number, with any that follow closely.
	stretch  = regexp.MustCompile(`(?:\b\pL)?\d+(?:[^\d\n,;.]{1,12}\d+)*(?: (?:up|down|left|right)\b)?`)
	likeMove = regexp.MustCompile(`\b\pL?\d\d? *(?:` + arrow + `|to|over) *\pL?\d\d?(?:[^-\d]|$)`)
)

func (s span) isLikeMove() bool { return likeMove.MatchString(s.text) }

// passedOver quotes the names and numbers that were not played, those that look like moves first.
func (t Text) passedOver(a attempt, body string, comments []span) (remarks []Remark) {
	const mostQuoted = 12
	holes := filter(a.tokens, func(t token) bool { return t.kind != numeral || a.kind == numeral })
	found := (span{0, overwrite(body, "\n", spansOf(slices.Concat(holes, a.counters()))...)}).find(stretch)
	for _, c := range filter(comments, span.isLikeMove) {
		found = append(found, filter(c.find(stretch), span.isLikeMove)...)
	}
	urgency := func(s span) int { return 2*point(s.isLikeMove()) + point(s.text[0] > '9') }
	slices.SortStableFunc(found, func(x, y span) int { return urgency(y) - urgency(x) })
	quotes := each(found[:min(len(found), mostQuoted)], func(s span) string {
		return fmt.Sprintf("%.60q on line %d", s.text, t.fault(s, "").Line)
	})
	if len(found) > mostQuoted {
		quotes = append(quotes, fmt.Sprintf("and %d more", len(found)-mostQuoted))
	}
	if len(found) == 0 {
		return nil
	}
	code := "remark.unplayed"
	if len(found) > 1 {
		code = "remark.unplayedAndMore"
	}
	first := phrase.New(code, "text", phrase.Quote(found[0].text), "line", t.fault(found[0], "").Line)
	return []Remark{{"passed over, as part of no move: " + strings.Join(quotes, ", "), first}}
}

// brackets points out each bracket that joins the jumps of different pegs.
func (t Text) brackets(a attempt, body string) (remarks []Remark) {
	const remark = "line %d, column %d: this bracket joins jumps of different pegs (%s and %s), " +
		"which count as separate moves"
	spell, reported := func(j pegsol.Jump) string { return a.names[j.From] + "-" + a.names[j.To] }, -1
	for i := 1; i < len(a.made); i++ {
		if a.made[i-1].To == a.made[i].From || a.written[i-1][from] == nil {
			continue
		}
		at := strings.LastIndexAny(body[:a.written[i][from].at], "()")
		if at > reported && at < a.written[i-1][from].at && body[at] == '(' {
			f := t.fault(span{at: at}, "")
			english := fmt.Sprintf(remark, f.Line, f.Column, spell(a.made[i-1]), spell(a.made[i]))
			remarks = append(remarks, Remark{english, phrase.New("remark.bracket", "line", f.Line)})
			reported = at
		}
	}
	return remarks
}
