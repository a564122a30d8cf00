package solve

import (
	"errors"
	"testing"

	"example.com/pegsol"
)

func TestFalseAnswersAreWithheld(t *testing.T) {
	p, _ := pegsol.Spec{Board: "5x1", Start: []string{"a1", "b1", "d1"}, Finish: []string{"e1"}}.Problem()
	g := pegsol.NewGame(p)
	first, second := pegsol.Jump{From: 0, Over: 1, To: 2}, pegsol.Jump{From: 2, Over: 3, To: 4}
	if r, err := checkedSolution(g, []pegsol.Jump{first, second}, 1); err != nil || !r.Optimal {
		t.Fatalf("the true solution gave %+v, %v", r, err)
	}
	withheld := func(fault string, r Result, err error) {
		if !errors.Is(err, ErrInternal) || r.Status != Unknown || r.Moves != nil || r.Proof != nil {
			t.Errorf("%s gave %+v, %v", fault, r, err)
		}
	}
	for fault, jumps := range map[string][]pegsol.Jump{
		"an illegal jump":   {second},
		"an unfinished one": {first},
		"the wrong peg":     {{From: 0, Over: 3, To: 2}, second},
	} {
		r, err := checkedSolution(g, jumps, 1)
		withheld(fault, r, err)
	}
	r, err := checkedSolution(g, []pegsol.Jump{first, second}, 2)
	withheld("a false lower bound", r, err)
	r, err = checkedProof(p, &Proof{Kind: Class})
	withheld("a false proof", r, err)
	for _, v := range []Verdict{{Outlook: Winnable}, {Outlook: Lost, BestScore: 4}} {
		if err := checkLine(g, Hint{Verdict: v, Line: []pegsol.Jump{first}}); !errors.Is(err, ErrInternal) {
			t.Errorf("a short line for %+v gave %v", v, err)
		}
	}
}
