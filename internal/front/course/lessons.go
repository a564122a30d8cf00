// Package course holds the lessons and the traditional figures.
package course

// Saved games and records name a lesson by its ID and a step by its number. So no step's
// problem may change, and a new step goes at the end of its lesson.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol"
)

// A Lesson is some problems to play in order. It holds no solutions: the engine finds those
// that are shown, and any jumps that reach a step's finish are right.
type Lesson struct {
	ID string
	// HasMethod is set if a package is shown and explained before the first step.
	HasMethod bool
	// Optional is set if the whole game does not need the lesson.
	Optional bool
	Steps    []Step
}

// TitleCode names the lesson's title in the catalogue.
func (l Lesson) TitleCode() string { return "lesson." + l.ID + ".title" }

// MethodCode names the words for its package.
func (l Lesson) MethodCode() string { return "lesson." + l.ID + ".method" }

// StepCode names the advice for the step with some index.
func (l Lesson) StepCode(i int) string { return "lesson." + l.ID + ".step" + strconv.Itoa(i+1) }

// A Step is one problem of a lesson.
type Step struct {
	Problem pegsol.Problem
	// Clears and Helper are the marks on a package, if it is marked.
	Clears, Helper pegsol.Position
	// FromMemory is set if the step counts only when it is played without help.
	FromMemory bool
}

// english returns the problem between two lists of holes on the English board.
func english(start, finish string) pegsol.Problem {
	b, _ := pegsol.Named("english")
	p := pegsol.Problem{Board: b}
	p.Start, _ = b.Position(strings.Fields(start)...)
	p.Finish, _ = b.Position(strings.Fields(finish)...)
	return p
}

func holes(names string) pegsol.Position { return english(names, "").Start }

// marked returns the step of clearing a marked shape from a board that has only its helper beside.
func marked(shape, helper string) Step {
	return Step{Problem: english(shape+" "+helper, helper), Clears: holes(shape), Helper: holes(helper)}
}

// remembered returns the same step with no marks.
func remembered(shape, helper string) Step {
	return Step{Problem: english(shape+" "+helper, helper), FromMemory: true}
}

// The shapes that several lessons clear.
const (
	topArm    = "c1 d1 e1 c2 d2 e2"
	leftArm   = "a3 b3 a4 b4 a5 b5"
	rightArm  = "f3 g3 f4 g4 f5 g5"
	bottomArm = "c6 d6 e6 c7 d7 e7"
	topEll    = "c1 d1 e1 e2 e3 e4"
)

// Lessons returns the course.
func Lessons() []Lesson {
	return []Lesson{
		{
			ID: "three", HasMethod: true,
			Steps: []Step{
				marked("c4 d4 e4", "c3"),
				remembered("e2 e3 e4", "f4"),
			},
		},
		{
			ID: "block-far", HasMethod: true,
			Steps: []Step{
				marked(topArm, "c4"),
				remembered(rightArm, "d5"),
			},
		},
		{
			ID: "block-side", HasMethod: true,
			Steps: []Step{
				marked(topArm, "d3"),
				remembered(leftArm, "c4"),
			},
		},
		{
			ID: "ell", HasMethod: true,
			Steps: []Step{
				marked(topEll, "d3"),
				remembered("a5 a4 a3 b3 c3 d3", "c4"),
			},
		},
		{
			ID: "block", Optional: true, HasMethod: true,
			Steps: []Step{
				marked(topArm, "c3"),
				remembered(leftArm, "c5"),
			},
		},
		{
			ID: "rescue", Optional: true,
			Steps: []Step{
				{Problem: english("c1 b3 d3 e3 c4", "d3")},
				{Problem: english("d1 d3 e3 a4 c4 d4 e4 f4", "c5")},
			},
		},
		{ID: "whole", Steps: wholeGame()},
		{ID: "memory", Steps: []Step{{
			Problem:    centralGame(),
			FromMemory: true,
		}}},
	}
}

// Remedy returns the lesson that helps against a kind of sign that a game is lost.
func Remedy(sign string) Lesson {
	ids := map[string]string{
		"arm": "block-far", "area": "block-far", "arms": "whole", "blocked": "three", "misplaced": "three",
	}
	id, lessons := cmp.Or(ids[sign], "rescue"), Lessons()
	return lessons[slices.IndexFunc(lessons, func(l Lesson) bool { return l.ID == id })]
}

func centralGame() pegsol.Problem {
	p, _ := pegsol.Spec{}.Problem() // The zero Spec is the central game.
	return p
}

func wholeGame() []Step {
	p := centralGame()
	var steps []Step
	for _, stage := range []struct{ shape, helper string }{
		{"c2 c3 c4", "b4"},
		{"c5 d5 e5", "c6"},
		{bottomArm, "e4"},
		{leftArm, "d3"},
		{rightArm, "e4"},
		{topEll, "d3"},
	} {
		step := Step{Problem: p, Clears: holes(stage.shape), Helper: holes(stage.helper)}
		p.Start = p.Start.Without(step.Clears.Pegs()...)
		step.Problem.Finish = p.Start
		steps = append(steps, step)
	}
	return append(steps, Step{Problem: p})
}
