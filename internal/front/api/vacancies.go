//go:build !js || whole

package api

import (
	"fmt"

	"example.com/pegsol"
	"example.com/pegsol/solve"
)

// A VacanciesReply answers a survey of the pegs left.
type VacanciesReply struct {
	Status string `json:"status"`
	// Solvable says from which vacancies one peg can be left: "every", "some", "none" or "unknown".
	Solvable  string    `json:"solvable"`
	Vacancies []Vacancy `json:"vacancies"`
	Notes
}

// A Vacancy is a [solve.Vacancy]. A number that is not known is null.
type Vacancy struct {
	Vacate     string `json:"vacate"`
	FewestPegs *int   `json:"fewest_pegs"`
	MostPegs   *int   `json:"most_pegs"`
}

// SurveysPegs reports whether the field or flag "only" asks a survey for the pegs left, and not for the
// fewest moves. That is the usual question about a graph.
func SurveysPegs(only string, b *pegsol.Board) (bool, error) {
	if only != "" && only != "pegs" && only != "moves" {
		return false, fmt.Errorf("cannot survey only %.40q: use pegs or moves", only)
	}
	s := pegsol.Problem{Board: b}.Spec()
	return only == "pegs" || only == "" && (s.Edges != nil || s.Graph6 != ""), nil
}

// NewVacanciesReply writes such a survey.
func NewVacanciesReply(b *pegsol.Board, vacancies []solve.Vacancy, notes Notes) *VacanciesReply {
	reply := &VacanciesReply{Status: notes.status(), Solvable: string(solve.Unknown), Notes: notes}
	proved := func(pegs int) *int {
		if pegs < 0 {
			return nil
		}
		return &pegs
	}
	solvable, unsolvable := 0, 0
	for _, v := range vacancies {
		reply.Vacancies = append(reply.Vacancies, Vacancy{b.Label(v.Hole), proved(v.FewestPegs), proved(v.MostPegs)})
		if v.FewestPegs == 1 {
			solvable++
		} else if v.FewestPegs >= 0 {
			unsolvable++
		}
	}
	switch {
	case solvable == len(vacancies):
		reply.Solvable = "every"
	case unsolvable == len(vacancies):
		reply.Solvable = "none"
	case solvable > 0 && unsolvable > 0:
		reply.Solvable = "some"
	}
	return reply
}
