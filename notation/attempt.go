package notation

// Playing the jumps that a parser found, and saying what went wrong or was passed over.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/pegsol"
)

// An attempt is the text played under one reading.
type attempt struct {
	*parser
	game pegsol.Game // It has the jumps up to the first fault.
	made int         // This counts them.
	// vacancy is the hole whose emptiness at the start would make every jump legal, or "".
	vacancy string
}

func (a attempt) legal() bool { return a.made > 0 && a.made == len(a.jumps) }

func try(p *parser) attempt {
	p.run()
	a := attempt{parser: p}
	a.game, a.made = a.play(p.problem)
	b := p.problem.Board
	if len(p.jumps) > 0 && !a.legal() && p.problem.Start.Count() == b.Len()-1 && p.jumps[0].to != notWritten && p.hole(p.jumps[0].to) != notWritten {
		landing := p.hole(p.jumps[0].to)
		if _, made := a.play(pegsol.Problem{Board: b, Start: b.Full().Without(landing)}); made == len(p.jumps) {
			a.vacancy = b.Label(landing)
		}
	}
	if i := slices.IndexFunc(p.asides, a.isFirstMove); i >= 0 {
		p.jumps = slices.Insert(p.jumps, 0, p.slip(p.asides[i], p.asides[i]+p.width))
		a.game, a.made, p.asides = pegsol.NewGame(p.problem), 0, p.asides[:i]
	}
	return a
}

// isFirstMove reports whether what passed for a title is rather a mistyped first move. It is
// written like a move, and either its line is like the next move's, or the game fails without it.
func (a attempt) isFirstMove(aside int) bool {
	m, next := a.at(aside), a.at(aside+a.width)
	isAlone := next.gap.newLine && (aside == 0 || m.gap.newLine)
	if isAlone && (m.gap.toLate || next.gap.toEarly) && a.hole(aside) != notWritten && a.made == 0 && len(a.jumps) > 0 {
		return true
	}
	if next.text == "" || a.at(aside+1).gap.unit || a.written(aside) == a.written(aside+a.width) || a.hole(aside) == notWritten && a.hole(aside+a.width) == notWritten {
		return false
	}
	if len(a.jumps) == 0 {
		return !next.gap.newLine
	}
	first := a.jumps[0].from
	return aside+a.width < first && next.gap.text == a.at(first+a.width).gap.text && (m.lead == a.at(first).lead || a.made == 0 && a.vacancy == "")
}

func (a attempt) play(p pegsol.Problem) (g pegsol.Game, made int) {
	g = pegsol.NewGame(p)
	for i, w := range a.jumps {
		if w.to == notWritten {
			return g, i
		}
		j, _ := a.jump(w.from, w.to)
		next, err := g.Play(a.hole(w.from), a.hole(w.to))
		if err != nil || w.over != notWritten && a.hole(w.over) != j.Over {
			return g, i
		}
		g = next
	}
	return g, len(a.jumps)
}

var holeName = regexp.MustCompile(`\b[a-z]{1,2}\d+\b`)

// fault describes the first jump that could not be made, in the writer's notation.
func (a attempt) fault(text source) error {
	w, b := a.jumps[a.made], a.problem.Board
	for _, i := range []int{w.from, w.over, w.to} {
		if i != notWritten && a.hole(i) == notWritten {
			return text.fault(a.at(i).span, fmt.Sprintf("there is no hole %.20s on this board, read as notation=%q", a.written(i), a.name))
		}
	}
	if w.to == notWritten {
		return text.fault(a.at(w.from).span, "a move needs a hole to land in, such as d2-d4 or 5-17")
	}
	from, to := a.hole(w.from), a.hole(w.to)
	if _, fits := a.jump(w.from, w.to); !fits && a.made == 0 && 2*a.used < len(a.mentions)-4 {
		return text.fault(a.at(w.from).span, "the holes and numbers from here on make no game; write moves like d2-d4 or 5-17")
	}
	_, err := a.game.Play(from, to)
	if err == nil {
		err = fmt.Errorf("it does not pass over %s", b.Label(a.hole(w.over)))
	}
	reason := holeName.ReplaceAllStringFunc(err.Error(), func(label string) string {
		h, _ := b.Hole(label)
		return a.names[h]
	})
	if a.name != "algebraic,top" {
		reason += fmt.Sprintf(" (read as notation=%q, the jump is %s-%s)", a.name, b.Label(from), b.Label(to))
	}
	if a.vacancy != "" {
		reason += fmt.Sprintf("; with vacate=%q every move would be legal", a.vacancy)
	}
	place := text.fault(a.at(w.from).span, "")
	move := len(pegsol.Moves(append(a.game.Jumps(), pegsol.Jump{From: from})))
	return &IllegalError{move, a.made + 1, place.Line, place.Column, a.written(w.from) + "-" + a.written(w.to), reason}
}

// bracketRemarks points out each bracket that joins the jumps of different pegs.
func (a attempt) bracketRemarks(text source) (remarks []string) {
	reported := 0
	for i := 1; i < a.made; i++ {
		v, w := a.jumps[i-1], a.jumps[i]
		if bracket := a.at(w.from).bracket; bracket != 0 && bracket == a.at(v.from).bracket && bracket != reported && a.hole(v.to) != a.hole(w.from) {
			reported = bracket
			place := text.fault(span{at: bracket - 1}, "")
			remarks = append(remarks, fmt.Sprintf("line %d, column %d: this bracket joins jumps of different pegs (%s-%s and %s-%s), which count as separate moves",
				place.Line, place.Column, a.written(v.from), a.written(v.to), a.written(w.from), a.written(w.to)))
		}
	}
	return remarks
}

// passedOver lists those of a text's names and numbers that are in no jump and number no move.
func (a attempt) passedOver(text source, all []span) (remarks []string) {
	const mostListed = 6
	read := map[int]bool{}
	for i, m := range a.mentions {
		read[m.end()] = !slices.Contains(a.asides, i)
	}
	var list []string
	all = slices.DeleteFunc(all, func(s span) bool { return read[s.end()] })
	for _, s := range all[:min(len(all), mostListed)] {
		list = append(list, fmt.Sprintf("%.20s on line %d", s.text, text.fault(s, "").Line))
	}
	if len(all) > mostListed {
		list = append(list, fmt.Sprintf("and %d more", len(all)-mostListed))
	}
	if len(list) > 0 {
		remarks = append(remarks, "passed over, as part of no move: "+strings.Join(list, ", "))
	}
	return remarks
}
