package course

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/solve"
)

func plan(t *testing.T, p pegsol.Problem) []solve.Step {
	t.Helper()
	r, err := solve.Search(t.Context(), solve.Request{Game: pegsol.NewGame(p), Aim: solve.Packages}, nil)
	if err != nil || len(r.Plan) == 0 {
		t.Fatalf("%v cannot be won: %v", p, err)
	}
	return r.Plan
}

func lesson(id string) Lesson {
	return Lessons()[slices.IndexFunc(Lessons(), func(l Lesson) bool { return l.ID == id })]
}

func TestEveryLessonAndFigureCanBeWon(t *testing.T) {
	for _, l := range Lessons() {
		for i, s := range l.Steps {
			steps := plan(t, s.Problem)
			if s.Clears.Count() > 0 && (len(steps) != 1 || steps[0].Clears != s.Clears || !s.Helper.Has(steps[0].Helper)) {
				t.Errorf("%q is marked as one package, but is shown as %v", l.StepCode(i), steps)
			}
		}
	}
	for _, f := range Figures() {
		plan(t, f.Problem)
	}
}

// sequence writes jumps in the same way wherever they are played, and however they are turned.
func sequence(b *pegsol.Board, jumps []pegsol.Jump) string {
	var images []string
	firstCol, firstRow := b.Cell(jumps[0].From)
	for _, m := range geometry.LatticeMaps(b.Lattice()) {
		image := ""
		for _, j := range jumps {
			for _, h := range []pegsol.Hole{j.From, j.To} {
				col, row := b.Cell(h)
				image += fmt.Sprintln(m.Apply(col-firstCol, row-firstRow))
			}
		}
		images = append(images, image)
	}
	return slices.Min(images)
}

func TestTheWholeGameUsesJustTheSequencesThatWereTaught(t *testing.T) {
	taught, used := map[string]string{}, map[string]bool{}
	for _, l := range Lessons() {
		if !l.HasMethod {
			continue
		}
		first, second := l.Steps[0].Problem, l.Steps[1].Problem
		shown := sequence(first.Board, plan(t, first)[0].Jumps)
		if !l.Steps[1].FromMemory || first.Start == second.Start || sequence(second.Board, plan(t, second)[0].Jumps) != shown {
			t.Errorf("%s does not end with its sequence from memory, in another place", l.ID)
		}
		if !l.Optional {
			taught[shown] = l.ID
		}
	}
	g := pegsol.NewGame(lesson("memory").Steps[0].Problem)
	for i, s := range lesson("whole").Steps {
		jumps := plan(t, s.Problem)[0].Jumps
		for _, j := range jumps {
			g, _ = g.PlayJump(j)
		}
		id, ok := taught[sequence(g.Problem().Board, jumps)]
		if len(jumps) > 1 && !ok {
			t.Errorf("step %d needs a sequence that was not taught", i+1)
		}
		used[id] = true
	}
	for _, step := range plan(t, g.Problem()) {
		if _, ok := taught[sequence(g.Problem().Board, step.Jumps)]; !ok && step.Kind != "move" {
			t.Errorf("the coach's own plan has the step %v, which was not taught", step)
		}
	}
	for _, id := range taught {
		if !used[id] {
			t.Errorf("%s is taught, and not used", id)
		}
	}
	if g.Score() != 52 {
		t.Errorf("the steps end with %v", g)
	}
}

// Saved games are filed under these numbers. If this fails, mend the course.
func TestReleasedStepsKeepTheirProblems(t *testing.T) {
	for id, want := range map[string]string{
		"three":  "c3 c4 d4 e4 > c3; e2 e3 e4 f4 > f4",
		"block":  "c1 d1 e1 c2 d2 e2 c3 > c3; a3 b3 a4 b4 a5 b5 c5 > c5",
		"ell":    "c1 d1 e1 e2 d3 e3 e4 > d3",
		"rescue": "c1 b3 d3 e3 c4 > d3; d1 d3 e3 a4 c4 d4 e4 f4 > c5",
		"whole":  "c2 c3 c4; c5 d5 e5; c6 d6 e6 c7 d7 e7; a3 b3 a4 b4 a5 b5; f3 g3 f4 g4 f5 g5; c1 d1 e1 e2 e3 e4; d2 d3 > d4",
	} {
		var got []string
		for _, s := range lesson(id).Steps {
			p := s.Problem
			words := append(append(p.Board.Labels(p.Start), ">"), p.Board.Labels(p.Finish)...)
			if p.Finish.Count() > 1 {
				words = p.Board.Labels(p.Start.Without(p.Finish.Pegs()...))
			}
			got = append(got, strings.Join(words, " "))
		}
		if !strings.HasPrefix(strings.Join(got, "; "), want) {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}
