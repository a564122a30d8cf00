package main

import (
	"strings"

	"example.com/pegsol"
)

func Example() {
	problem, _ := pegsol.Spec{Board: "6x1", Start: []string{"b1", "c1", "e1"}, Finish: []string{"f1"}}.Problem()
	follow(pegsol.NewGame(problem), strings.NewReader("a1-c1\nb1-d1\ne1-c1\n"))
	// Output:
	// You can still win. Try b1-d1.
	// move 1 (a1-c1) is illegal: there is no peg on a1
	// You can still win. Try d1-f1.
	// The game is over, with a score of 5.
}
