package course

import (
	"strings"

	"example.com/pegsol"
)

// A BookProblem is one of the kind that the books on the game set, with a condition or with just one way.
type BookProblem struct {
	Name string
	pegsol.Spec
}

// TitleCode names the problem's title in the catalogue.
func (p BookProblem) TitleCode() string { return "problem." + p.Name }

// BookProblems returns them by kind, and within a kind the easiest first.
func BookProblems() []BookProblem {
	holes := strings.Fields
	// block returns the holes of some whole rows, counted from 1.
	block := func(columns, firstRow, lastRow int) (names []string) {
		for cell := (firstRow - 1) * columns; cell < lastRow*columns; cell++ {
			names = append(names, pegsol.HoleName(cell%columns, cell/columns))
		}
		return names
	}
	semiWiegleb := append(holes("c1 d1 e1 c2 d2 e2 c3 d3 e3 c7 d7 e7 c8 d8 e8 c9 d9 e9"), block(7, 4, 6)...)
	type spec = pegsol.Spec
	type marks = map[string]string
	return []BookProblem{
		{"soldiers2", spec{Board: "5x4", Start: block(5, 3, 4), Reach: holes("c1")}},
		{"soldiers3", spec{Board: "7x6", Start: block(7, 4, 6), Reach: holes("d1")}},
		{"soldiers4", spec{Board: "9x8", Start: block(9, 5, 8), Reach: holes("e1")}},
		{"soldiers5", spec{Board: "9x9", Start: block(9, 6, 9), Reach: holes("e1")}},
		{"climber", spec{Board: "triangle5", Vacate: holes("a1"), Marked: marks{"a5": "a1"}}},
		{"crossing", spec{Vacate: holes("d4"), Marked: marks{"d7": "d1"}}},
		{"exchange", spec{Board: "french", Vacate: holes("d4"), Marked: marks{"a4": "g4", "g4": "a4"}}},
		{"lookout", spec{Board: "triangle5", Vacate: holes("a3"), Watch: "a1"}},
		{"watchman", spec{Watch: "d2"}},
		{"sweep4", spec{Board: "triangle5", Vacate: holes("a1"), FinalSweep: 4}},
		{"sweep7", spec{Vacate: holes("d1"), Finish: holes("d1"), FinalSweep: 7}},
		{"sweep9", spec{Board: "triangle6", Vacate: holes("c5"), Finish: holes("a1"), FinalSweep: 9}},
		{"semi-wiegleb", spec{Holes: semiWiegleb, Vacate: holes("d1"), Finish: holes("d1")}},
	}
}

// BookProblemNames lists them.
func BookProblemNames() (names []string) {
	for _, p := range BookProblems() {
		names = append(names, p.Name)
	}
	return names
}
