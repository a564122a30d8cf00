package tui

import (
	"context"
	"errors"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/pegsol"
	"example.com/pegsol/solve"
)

// A Coach gives the hints, each within the same limits.
type Coach struct {
	Solver  *solve.Solver
	Options solve.Options
	Timeout time.Duration
}

// A hint is the coach's advice on a position. It is revealed in two steps: first the peg,
// and then the jump.
type hint struct {
	position pegsol.Position
	verdict  string
	line     []pegsol.Jump
	steps    int
}

// askHint gives the next step of the hint, or has the coach find one without
// holding up the game.
func (m *model) askHint() tea.Cmd {
	if m.hint != nil {
		m.reveal()
		return nil
	}
	m.cancelHint()
	var ctx context.Context
	ctx, m.cancelHint = context.WithTimeout(m.ctx, m.coach.Timeout)
	m.message = "Thinking..."
	g, coach := m.game, m.coach
	return func() tea.Msg {
		advice, err := coach.Solver.Hint(ctx, g, &coach.Options)
		if errors.Is(err, context.Canceled) {
			return nil
		}
		h := hint{position: g.Position(), verdict: inWords(advice.Verdict, err), line: advice.Line}
		if len(advice.UnprovedLine) > 0 {
			h.verdict += " This is the best line found, and is not proved."
			h.line = advice.UnprovedLine
		}
		return h
	}
}

// inWords says what the coach found, or why it found nothing.
func inWords(v solve.Verdict, err error) string {
	switch {
	case v.Outlook == solve.Winnable:
		return "You can still win."
	case v.Outlook == solve.Lost && v.BestScore == 0:
		return "There is no win from here."
	case v.Outlook == solve.Lost:
		return fmt.Sprintf("There is no win from here; the best score left is %d.", v.BestScore)
	case errors.Is(err, context.DeadlineExceeded) || errors.Is(err, solve.ErrMemory):
		return "Unknown: the search met its limit."
	}
	return fmt.Sprintf("No hint: %v.", err)
}

func (m *model) reveal() {
	h := m.hint
	h.steps++
	m.message = h.verdict
	if len(h.line) == 0 {
		return
	}
	jump := h.line[0]
	m.cursor = jump.From
	if h.steps == 1 {
		m.message += " Move the peg on " + m.board.Label(jump.From) + "."
	} else {
		m.selected = jump.From
		m.message += " Jump " + m.board.MoveLabel(jump) + "."
	}
}
