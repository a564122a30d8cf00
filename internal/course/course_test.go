package course

import (
	"testing"

	"example.com/pegsol"
	"example.com/pegsol/solve"
)

func TestEveryLessonAndFigureCanBeWon(t *testing.T) {
	problems := map[string]pegsol.Problem{}
	for _, l := range Lessons() {
		for _, s := range l.Steps {
			problems[s.Text] = s.Problem
		}
	}
	for _, f := range Figures() {
		problems[f.Name] = f.Problem
	}
	for name, p := range problems {
		if r, err := solve.Any(t.Context(), p, nil); err != nil || len(r.Moves) == 0 {
			t.Errorf("%s cannot be won: %v", name, err)
		}
	}
}
