//go:build !js || whole

package api

import (
	"context"

	"example.com/pegsol"
	"example.com/pegsol/solve"
)

// A SurveyReply answers "survey".
type SurveyReply struct {
	Status   string        `json:"status"`
	Problems []SurveyEntry `json:"problems"`
	Notes
}

// A SurveyEntry is one problem of a survey.
type SurveyEntry struct {
	Vacate []string `json:"vacate"`
	Finish []string `json:"finish"`
	Solution
}

func (e Engine) survey(ctx context.Context, r Request) (Reply, error) {
	b, err := r.input().ReadBoard()
	if err != nil {
		return nil, err
	}
	if ofPegs, err := SurveysPegs(r.Only, b); err != nil {
		return nil, err
	} else if ofPegs {
		vacancies, err := e.Solver.SurveyVacancies(ctx, b, &e.Options)
		notes, err := NewNotes(nil, err)
		return NewVacanciesReply(b, vacancies, notes), err
	}
	entries, err := e.Solver.Survey(ctx, b, &e.Options)
	notes, err := NewNotes(nil, err)
	if err != nil {
		return nil, err
	}
	return NewSurveyReply(b, entries, notes)
}

// NewSurveyReply writes the survey of a board.
func NewSurveyReply(b *pegsol.Board, entries []solve.Entry, notes Notes) (*SurveyReply, error) {
	reply := &SurveyReply{Status: notes.status(), Problems: []SurveyEntry{}, Notes: notes}
	for _, e := range entries {
		solution, err := newSolution(e.Problem(b), e.Result, "")
		if err != nil {
			return nil, err
		}
		reply.Problems = append(reply.Problems, SurveyEntry{[]string{b.Label(e.Vacate)}, []string{b.Label(e.Finish)}, solution})
	}
	return reply, nil
}
