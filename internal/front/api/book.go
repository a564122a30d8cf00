package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/internal/engine/series2"
	"example.com/pegsol/internal/front/course"
	"example.com/pegsol/puzzle"
	"example.com/pegsol/render"
	"example.com/pegsol/solve"
)

// UsualBookCount is the number of puzzles that are made for a book which has been given nothing else.
const UsualBookCount = 24

// Contents say what a book holds, in this order. The command line uses them too.
type Contents struct {
	// Count is the number of puzzles to make on the Board. Nil leaves that to [Contents.MakesPuzzles].
	Count *int
	Board *pegsol.Board
	puzzle.Options
	// Rungs are those of the ladder, such as "1-12" or "3,5,10-12".
	Rungs   string
	Figures bool
	Own     []OwnPosition
	// Lang is the language for the names of rungs and figures.
	Lang string
}

// An OwnPosition is a teacher's. An error calls it by its Source.
type OwnPosition struct {
	Source  string
	Problem pegsol.Problem
}

// MakesPuzzles reports whether some puzzles are to be made, and how many.
func (c Contents) MakesPuzzles() (count int, makes bool) {
	if c.Count != nil {
		return *c.Count, *c.Count != 0 || !c.hasOthers()
	}
	isAskedFor := c.Difficulty != "" || c.Style != ""
	return UsualBookCount, isAskedFor || !c.hasOthers()
}

func (c Contents) hasOthers() bool { return c.Rungs != "" || c.Figures || len(c.Own) > 0 }

// checkBoards refuses, before any work, contents that are not all on one board.
func (c Contents) checkBoards(given []puzzle.Puzzle) error {
	board, remedy := c.Board, "name its board for the whole book"
	if len(given) > 0 && !slices.Equal(board.Jumps(), given[0].Problem.Board.Jumps()) {
		return errors.New("the rungs and the figures are on the English board, and a book has one board")
	}
	if _, makes := c.MakesPuzzles(); !makes && len(given) == 0 {
		board, remedy = c.Own[0].Problem.Board, "make a book for each"
	}
	for i, own := range c.Own {
		if !slices.Equal(board.Jumps(), own.Problem.Board.Jumps()) {
			err := fmt.Errorf("%s is not on the board of the first puzzle, and a book has one board: %s", own.Source, remedy)
			return phrase.Tell(err, "refusal.bookBoards", "number", i+1)
		}
	}
	return nil
}

// Gather returns at most so many puzzles, each with a solution that is proved to be the shortest.
func (c Contents) Gather(
	ctx context.Context, solver *solve.Solver, opt *solve.Options, most int,
) ([]puzzle.Puzzle, error) {
	given, err := c.given()
	if err != nil {
		return nil, err
	}
	if err := c.checkBoards(given); err != nil {
		return nil, err
	}
	count, makes := c.MakesPuzzles()
	if !makes {
		count = 0
	}
	if count > most-len(given)-len(c.Own) {
		return nil, fmt.Errorf("the book would have more than the limit of %d puzzles", most)
	}
	for i, p := range given {
		if given[i].Shortest, err = shortest(ctx, solver, opt, p.Problem); err != nil {
			return nil, err
		}
	}
	for i, own := range c.Own {
		moves, err := shortest(ctx, solver, opt, own.Problem)
		if errors.Is(err, errNoPuzzle) {
			err = phrase.Tell(err, "refusal.bookImpossible", "number", i+1)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", own.Source, err)
		}
		given = append(given, puzzle.Puzzle{Problem: own.Problem, Shortest: moves})
	}
	if !makes {
		return given, nil
	}
	made, err := puzzle.Collection(ctx, c.Board, count, c.Options)
	return append(made, given...), err
}

// given returns the rungs and the figures, without their solutions.
func (c Contents) given() (all []puzzle.Puzzle, err error) {
	words, err := catalogue.Open(c.Lang)
	if err != nil {
		return nil, err
	}
	rungs, err := readRungs(c.Rungs)
	for _, rung := range rungs {
		all = append(all, puzzle.Puzzle{Problem: series2.Rung(rung), Name: words.Say("book.rung", "rung", rung)})
	}
	for _, f := range course.Figures() {
		if c.Figures {
			all = append(all, puzzle.Puzzle{Problem: f.Problem, Name: words.Say("name." + f.Name)})
		}
	}
	return all, err
}

func readRungs(list string) (rungs []int, err error) {
	for _, part := range strings.FieldsFunc(strings.ReplaceAll(list, "–", "-"), func(r rune) bool { return r == ',' }) {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, _ := strconv.Atoi(strings.TrimSpace(from))
		last, _ := strconv.Atoi(strings.TrimSpace(to))
		if first < 1 || last < first || last > series2.Rungs || len(rungs) > puzzle.MaxCollection {
			const words = "bad rungs %.40q: give rungs from 1 to %d, such as 1-12 or 3,5,10-12"
			return nil, fmt.Errorf(words, part, series2.Rungs)
		}
		for rung := first; rung <= last; rung++ {
			rungs = append(rungs, rung)
		}
	}
	return rungs, nil
}

var errNoPuzzle = errors.New("this is no puzzle")

func shortest(ctx context.Context, solver *solve.Solver, opt *solve.Options, p pegsol.Problem) ([]pegsol.Move, error) {
	result, err := solver.Search(ctx, solve.Request{Game: pegsol.NewGame(p), Aim: solve.FewestMoves}, opt)
	switch {
	case err != nil:
		return nil, err
	case result.Status == solve.Solved && len(result.Moves) == 0:
		return nil, fmt.Errorf("%w: the pegs are at the finish already", errNoPuzzle)
	case result.Status != solve.Solved && p.AnyFinish:
		return nil, fmt.Errorf("%w: no way of playing leaves one peg", errNoPuzzle)
	case result.Status != solve.Solved:
		finish := strings.Join(p.Board.Labels(p.Finish), ", ")
		return nil, fmt.Errorf("%w: no way of playing ends on %s; give another finish", errNoPuzzle, finish)
	}
	return result.Moves, nil
}

// A BookReply answers "book". At a limit it has no book.
type BookReply struct {
	// Book and Answers are whole HTML files.
	Book    string `json:"book,omitempty"`
	Answers string `json:"answers,omitempty"`
	Puzzles int    `json:"puzzles"`
	Notes
}

// maxRequestedPuzzles keeps the reply within some megabytes.
const maxRequestedPuzzles = 72

func (e Engine) book(ctx context.Context, r Request) (Reply, error) {
	b, err := r.input().ReadBoard()
	if err != nil {
		return nil, err
	}
	c := Contents{Count: r.Count, Board: b, Rungs: r.Rungs, Figures: r.Figures, Lang: r.Lang}
	c.Options = puzzle.Options{Difficulty: r.Difficulty, Style: r.Style, Seed: r.Seed}
	for i, spec := range r.Positions[:min(len(r.Positions), maxRequestedPuzzles+1)] {
		own := OwnPosition{Source: fmt.Sprintf("position %d", i+1)}
		if spec.Board == "" && spec.Holes == nil && spec.Edges == nil && spec.Graph6 == "" && spec.JumpList == nil {
			spec.Board, spec.Holes, spec.Lattice = r.Board, r.Holes, cmp.Or(spec.Lattice, r.Lattice)
			spec.Edges, spec.Graph6, spec.JumpList, spec.Places = r.Edges, r.Graph6, r.JumpList, r.Places
		}
		if own.Problem, err = spec.Problem(); err != nil {
			return nil, fmt.Errorf("%s: %w", own.Source, err)
		}
		c.Own = append(c.Own, own)
	}
	puzzles, err := c.Gather(ctx, e.Solver, &e.Options, maxRequestedPuzzles)
	if err != nil {
		notes, err := NewNotes(nil, err)
		return &BookReply{Notes: notes}, err
	}
	book, err := render.BookHTML(puzzles, render.BookOptions{Title: r.Title, Lang: r.Lang, Part: render.PuzzlesOnly})
	key, errKey := render.BookHTML(puzzles, render.BookOptions{Title: r.Title, Lang: r.Lang, Part: render.AnswerKey})
	return &BookReply{Book: string(book), Answers: string(key), Puzzles: len(puzzles)}, cmp.Or(err, errKey)
}
