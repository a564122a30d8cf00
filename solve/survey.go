package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/budget"
	"example.com/pegsol/internal/geometry"
	"example.com/pegsol/internal/policy"
	"example.com/pegsol/internal/space"
	"example.com/pegsol/internal/tables"
)

// An Entry is one problem of a survey and its answer.
type Entry struct {
	Vacate, Finish pegsol.Hole
	Result
}

// Problem returns the entry's problem, on the board that was surveyed.
func (e Entry) Problem(b *pegsol.Board) pegsol.Problem {
	return pegsol.Problem{Board: b, Start: b.Full().Without(e.Vacate), Finish: pegsol.Position{}.With(e.Finish)}
}

// Survey finds the fewest moves from each single vacancy to each single
// survivor, up to symmetry. It leaves out the pairs that the position class
// forbids. At a limit, it returns every entry with what is known of it.
func Survey(ctx context.Context, board *pegsol.Board, opt *Options) ([]Entry, error) {
	return forgetful().Survey(ctx, board, opt)
}

// Survey is like the function [Survey]. Its rows share tables of their own, within the
// call's memory, so that it does not push out those that the solver keeps.
func (s *Solver) Survey(ctx context.Context, board *pegsol.Board, opt *Options) ([]Entry, error) {
	if err := space.Admit(pegsol.Problem{Board: board}); err != nil {
		return nil, err
	}
	sp := space.New(board)
	entries := surveyEntries(sp)
	row := 0
	limits := s.limits(opt)
	if report := limits.Progress; report != nil {
		limits.Progress = func(string, int, int) {
			report(fmt.Sprintf("problem %d of %d", row+1, len(entries)), row, len(entries))
		}
	}
	b := budget.New(ctx, limits)
	store := tables.NewBoardStore(sp, distinctHoles(sp), b.Memory()/policy.SurveyTableShare)
	if err := b.Reserve(store.Limit()); err != nil {
		return entries, err
	}

	var limit error
	for ; row < len(entries); row++ {
		q := newQuestion(sp, b, store)
		q.UseReadyTables = true
		var err error
		entries[row].Result, err = complete(q, pegsol.NewGame(entries[row].Problem(board)), FewestMoves)
		q.Tables.Close()
		// A row that runs out of memory says nothing of the next.
		if err != nil && !errors.Is(err, ErrMemory) {
			return entries, err
		}
		limit = cmp.Or(limit, err)
	}
	return entries, limit
}

// surveyEntries lists the pairs of holes that the class allows, each the least of its images.
func surveyEntries(sp *space.Space) (entries []Entry) {
	for vacate := range pegsol.Hole(sp.Holes) {
		for finish := range pegsol.Hole(sp.Holes) {
			sameClass := sp.Classes.Of(sp.Full^1<<vacate) == sp.Classes.Of(1<<finish)
			givesEarlier := func(sym geometry.Symmetry) bool { return cmp.Or(sym[vacate]-vacate, sym[finish]-finish) < 0 }
			if sameClass && !slices.ContainsFunc(sp.Symmetries, givesEarlier) {
				entries = append(entries, Entry{vacate, finish, Result{Status: Unknown}})
			}
		}
	}
	return entries
}

// distinctHoles counts the holes up to symmetry. A survey needs at most one table for each.
func distinctHoles(sp *space.Space) (n int) {
	for h := range pegsol.Hole(sp.Holes) {
		if !slices.ContainsFunc(sp.Symmetries, func(sym geometry.Symmetry) bool { return sym[h] < h }) {
			n++
		}
	}
	return n
}
