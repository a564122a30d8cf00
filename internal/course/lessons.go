// Package course holds the lessons and the traditional figures.
package course

import (
	"strings"

	"example.com/pegsol"
)

// A Lesson is some problems to play in order. It holds no solutions: any jumps
// that reach a step's finish are right.
type Lesson struct {
	ID, Title string
	Steps     []Step
}

// A Step is a problem and the advice that goes with it.
type Step struct {
	Text    string
	Problem pegsol.Problem
}

// english returns the problem between two lists of holes on the English board.
func english(start, finish string) pegsol.Problem {
	b, _ := pegsol.Named("english")
	p := pegsol.Problem{Board: b}
	p.Start, _ = b.Position(strings.Fields(start)...)
	p.Finish, _ = b.Position(strings.Fields(finish)...)
	return p
}

// pack returns the problem of clearing some pegs and leaving a helper as it was.
func pack(cleared, helper string) pegsol.Problem { return english(cleared+" "+helper, helper) }

// Lessons returns the course.
func Lessons() []Lesson {
	return []Lesson{
		{"three", "Three in a row", []Step{
			{"A package clears a shape and leaves all else as it was. Clear the row of three. The peg above it is the helper: it jumps out, and at the end it jumps home.", pack("c4 d4 e4", "c3")},
			{"The same package, turned. It needs a peg on one side of the row's end and an empty hole on the other.", pack("e2 e3 e4", "f4")},
		}},
		{"block", "The 3 × 2 block", []Step{
			{"This package empties a whole arm in six jumps. Clear the block, and leave the helper where it stands.", pack("c1 d1 e1 c2 d2 e2", "c3")},
			{"Once more, in another arm, with the helper on the other side.", pack("a3 b3 a4 b4 a5 b5", "c5")},
		}},
		{"ell", "The L", []Step{
			{"The L is two rows of three. Use the helper on the long leg first, then feed the short leg into the gap. Leave only the helper.", pack("c1 d1 e1 e2 e3 e4", "d3")},
		}},
		{"rescue", "Rescue a stranded peg", []Step{
			{"The peg in the corner cannot move, and nothing can jump it. Send a peg to stand beside it before you use the others up.", english("c1 b3 d3 e3 c4", "d3")},
			{"Two pegs are alone this time. Fetch both, and finish in the ringed hole.", english("d1 d3 e3 a4 c4 d4 e4 f4", "c5")},
		}},
		{"whole", "A whole game in packages", wholeGame()},
	}
}

func wholeGame() []Step {
	p := english("", "d4")
	centre := p.Finish
	p.Finish = p.Board.Complement(centre)
	var steps []Step
	for _, stage := range []struct{ text, cleared string }{
		{"Six packages and one jump win the classic game. First a row of three, using the empty centre.", "c2 c3 c4"},
		{"Another row of three.", "c5 d5 e5"},
		{"Now the bottom arm, as a block.", "c6 d6 e6 c7 d7 e7"},
		{"The left arm, as a block.", "a3 b3 a4 b4 a5 b5"},
		{"The right arm, as a block.", "f3 g3 f4 g4 f5 g5"},
		{"What is left is an L and two more pegs. Clear the L.", "c1 d1 e1 e2 e3 e4"},
	} {
		p.Start, p.Finish = p.Finish, p.Finish.Without(english(stage.cleared, "").Start.Pegs()...)
		steps = append(steps, Step{stage.text, p})
	}
	p.Start, p.Finish = p.Finish, centre
	return append(steps, Step{"One jump for 52.", p})
}
