package cli

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/common/grid"
	"example.com/pegsol/internal/common/sequence"
	"example.com/pegsol/internal/front/course"
	"example.com/pegsol/solve"
)

// showReview says which jump lost a game, and why.
func showReview(w io.Writer, g pegsol.Game, r solve.Review) {
	b := g.Problem().Board
	switch {
	case r.Outlook == solve.Unsettled:
		return
	case r.Outlook == solve.Winnable:
		fmt.Fprintln(w, "No jump so far has lost the game.")
	case r.LostAt == 0:
		fmt.Fprintln(w, "The game was lost from the start: no way of playing reaches the finish.")
	default:
		showLosingJump(w, g, r)
	}
	if r.Stranded.Count() > 0 {
		fmt.Fprintf(w, "\nStranded after %s: %s.\n", plural(r.StrandedAt, "jump"), strings.Join(b.Labels(r.Stranded), ", "))
	}
	var narrowness []string
	for i, choice := range r.Choices {
		if r.Outlook == solve.Lost && i >= r.LostAt {
			break
		}
		keeping := "?"
		if choice.Settled {
			keeping = strconv.Itoa(choice.Keeping)
		}
		narrowness = append(narrowness, fmt.Sprintf("%s/%d", keeping, choice.Legal))
	}
	if len(narrowness) > 0 {
		paragraph(w, "Jumps that kept the win, of those possible at each turn: "+strings.Join(narrowness, " "))
	}
}

func showLosingJump(w io.Writer, g pegsol.Game, r solve.Review) {
	b := g.Problem().Board
	fmt.Fprintf(w, "\nJump %d (%s) lost the game: after it, no way of playing reaches the finish.\n",
		r.LostAt, b.MoveLabel(g.Jumps()[r.LostAt-1]))
	if len(r.Instead) == 0 {
		fmt.Fprintln(w, "Better: stop before it, since the finish had been reached.")
		return
	}
	fmt.Fprintf(w, "Better: %s, which keeps the win.\n", b.MoveLabel(r.Better))
	others := slices.DeleteFunc(slices.Clone(r.Instead), func(j pegsol.Jump) bool { return j == r.Better })
	if len(others) > 0 {
		fmt.Fprintln(w, wrap("These keep it too: "+strings.Join(sequence.Labels(b, others), " ")))
	}
	if r.Reason == nil {
		return
	}
	if !isPlain(g) {
		showReason(w, after(g, r.LostAt), r.Reason)
		return
	}
	isHard := r.Sign == nil || !r.Sign.Plain
	if isHard {
		fmt.Fprintln(w, "That was hard to see.")
	}
	if r.Sign != nil {
		showSign(w, g, r.Sign)
	}
	if isHard || r.Reason.Kind == solve.Weighing {
		showReason(w, after(g, r.LostAt), r.Reason)
	}
}

// after takes a game back to some number of jumps.
func after(g pegsol.Game, jumps int) pegsol.Game {
	for len(g.Jumps()) > jumps {
		g = g.Undo()
	}
	return g
}

func showSign(w io.Writer, g pegsol.Game, sign *solve.Sign) {
	seen, habit := sign.Explain(g.Problem().Board)
	lesson := catalogue.English().Say(course.Remedy(sign.Kind).TitleCode())
	paragraph(w, fmt.Sprintf("What could be seen: %s %s The lesson %q in the browser game helps.", seen, habit, lesson))
	fmt.Fprintf(w, "\nThe board after jump %d:\n", sign.At)
	fmt.Fprint(w, drawMarked(after(g, sign.At), func(h pegsol.Hole, cell string) string {
		if sign.Holes.Has(h) {
			return "[" + cell + "]"
		}
		return cell + " "
	}))
}

// showReason says how it is known that a game is lost.
func showReason(w io.Writer, g pegsol.Game, reason *solve.Reason) {
	b, lostAt := g.Problem().Board, len(g.Jumps())
	paragraph(w, fmt.Sprintf("Why jump %d lost: %s", lostAt, reason.Explain(b)))
	if len(reason.Line) > 0 {
		fmt.Fprintln(w, wrap("One way to the best score: "+moveList(b, reason.Line)))
	}
	if reason.Kind != solve.Weighing {
		return
	}
	fmt.Fprintf(w, "\nThe board after jump %d, with the numbers that count:\n", lostAt)
	fmt.Fprint(w, drawMarked(g, func(h pegsol.Hole, cell string) string {
		if reason.Holes.Has(h) {
			return fmt.Sprintf("%+d%s ", reason.Weights[h], cell)
		}
		return cell + " "
	}))
}

// drawMarked draws a game's position, and lets a function add to the symbol of each hole.
func drawMarked(g pegsol.Game, mark func(h pegsol.Hole, cell string) string) string {
	return grid.Text(g.Problem().Board, func(h pegsol.Hole) string {
		if g.Position().Has(h) {
			return mark(h, "o")
		}
		return mark(h, ".")
	})
}

// moveList writes jumps as moves, on one line.
func moveList(b *pegsol.Board, jumps []pegsol.Jump) string {
	var moves []string
	for _, m := range pegsol.Moves(jumps) {
		moves = append(moves, b.MoveLabel(m...))
	}
	return strings.Join(moves, " ")
}
