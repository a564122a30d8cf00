// Package puzzle makes solvable problems, graded by the chance that random play
// wins: at each turn, every legal jump is equally likely.
//
// A seed or a date gives the same puzzle in every release, on every machine.
package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"example.com/pegsol"
	"example.com/pegsol/internal/space"
)

// A Difficulty is a range of chances that random play wins.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"   // Random play wins from 20% to 60% of the time.
	Medium Difficulty = "medium" // It wins from 4% to 20%.
	Hard   Difficulty = "hard"   // It wins from 0.5% to 4%.
	Expert Difficulty = "expert" // It wins less than 0.5%.
)

// Options say which puzzle to make. The zero value asks for a random medium one.
type Options struct {
	// Difficulty is by default Medium, or that of the date.
	Difficulty Difficulty
	// Seed is the puzzle's number. With neither this nor a date, one is picked at random.
	Seed *uint64
	// Daily is a date, such as "2027-01-31", and asks for that day's puzzle. Their
	// difficulty rises through the week.
	Daily string
}

// A Puzzle is a solvable problem, and what it takes to make it again.
type Puzzle struct {
	Problem    pegsol.Problem
	Difficulty Difficulty
	Seed       uint64
	// WinChance is the exact chance that random play wins.
	WinChance float64
}

// randomSeeds keeps a seed that was picked at random short enough to pass on.
const randomSeeds = 1_000_000

// New makes a puzzle on a board of at most 64 holes. If the context ends first, it returns
// the context's error, and a Puzzle that has only its difficulty and its seed.
func New(ctx context.Context, board *pegsol.Board, opt Options) (Puzzle, error) {
	if err := space.Admit(pegsol.Problem{Board: board}); err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Difficulty: Medium, Seed: rand.Uint64N(randomSeeds)}
	switch {
	case opt.Daily != "" && opt.Seed != nil:
		return Puzzle{}, errors.New("give a seed or a date, not both")
	case opt.Daily != "":
		day, err := time.Parse(time.DateOnly, opt.Daily)
		if err != nil {
			return Puzzle{}, fmt.Errorf("bad date %.40q: write it as year-month-day, such as 2027-01-31", opt.Daily)
		}
		p.Seed = uint64(day.Year()*10000 + int(day.Month())*100 + day.Day())
		p.Difficulty = [...]Difficulty{Expert, Easy, Easy, Medium, Medium, Hard, Hard}[day.Weekday()]
	case opt.Seed != nil:
		p.Seed = *opt.Seed
	}
	p.Difficulty = cmp.Or(opt.Difficulty, p.Difficulty)
	var err error
	p.Problem, p.WinChance, err = generate(ctx, board, p.Difficulty, p.Seed)
	return p, err
}
