// Package puzzle makes solvable problems, graded by the chance that random play
// wins: at each turn, every legal jump is equally likely.
//
// There are two generators, called series. In each, a seed or a date gives the same puzzle
// in every release, on every machine. Series 2 has far more variety, and is the one to use.
// On the English board, series 1 has only one easy puzzle, which it turns.
//
// In series 2, from [Easy] up and on the English board, any 1,049 seeds in a row give different
// starts, even up to symmetry, and so do ten years of daily puzzles. A [Style] has fewer to choose from.
package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/phrase"
)

// A Difficulty is a range of chances that random play wins.
type Difficulty string

// The difficulties. The chances are those of series 2, and in brackets those of series 1.
const (
	// Beginner is only in series 2. It has three to six pegs, and random play wins at least 25% of the time.
	Beginner Difficulty = "beginner"

	Easy   Difficulty = "easy"   // Random play wins from 2% to 25% of the time (20% to 60%).
	Medium Difficulty = "medium" // It wins from 0.5% to 2% (4% to 20%).
	Hard   Difficulty = "hard"   // It wins from 0.1% to 0.5% (0.5% to 4%).
	Expert Difficulty = "expert" // It wins less than 0.1% (0.5%).
)

// difficulties lists those that both series have.
func difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard, Expert} }

// A Style is a further demand on the start of a puzzle in series 2.
type Style string

// The styles. On the English board, only about seventy easy puzzles are found that are Symmetric.
// A OneWay puzzle there has from 5 to 12 pegs, and none is for a [Beginner]. A Unique one has up to 13 pegs.
const (
	AnyStyle  Style = ""
	Symmetric Style = "symmetric" // A reflection or a turn of the board leaves the start as it is.
	OneWay    Style = "one-way"   // Just one of at least three first jumps keeps the win.
	Unique    Style = "unique"    // There is one solution, apart from the order of its jumps.
)

// Options say which puzzle to make. The zero value asks for a random medium one of series 1.
type Options struct {
	// Series is 1 or 2. Zero means 1, or 2 for [Beginner] and for the style [Unique].
	Series int
	// Difficulty is by default Medium, or that of the date.
	Difficulty Difficulty
	Style      Style
	// Seed is the puzzle's number. With neither this nor a date, one is picked at random.
	Seed *uint64
	// Daily is a date, such as "2027-01-31", and asks for that day's puzzle. Their
	// difficulty rises through the week.
	Daily string
}

// A Puzzle is a solvable problem, and what it takes to make it again.
type Puzzle struct {
	Problem    pegsol.Problem
	Series     int
	Difficulty Difficulty
	Style      Style
	Seed       uint64
	// WinChance is the exact chance that random play wins.
	WinChance float64
	// Shortest is a solution that is proved to have the fewest moves. Their number is the
	// puzzle's par. Series 1 has none.
	Shortest []pegsol.Move
	// Name, if set, is what a book calls the puzzle in place of its difficulty. [New] sets none.
	Name string
}

// ErrNotOffered reports that a board has no puzzle of a difficulty and style, as far as a
// search of a fixed length can tell. If a board has very few, another seed may still find one.
var ErrNotOffered = errors.New("try another difficulty or a larger board")

// RandomSeed returns a seed that is short enough to pass on.
func RandomSeed() uint64 { return rand.Uint64N(1_000_000) }

// New makes a puzzle. If the context ends first, New returns the context's error, and a Puzzle
// that only says which was asked for.
func New(ctx context.Context, board *pegsol.Board, opt Options) (Puzzle, error) {
	p, err := opt.resolve()
	if err != nil {
		return Puzzle{}, err
	}
	if p.Series == 1 {
		p.Problem, p.WinChance, err = generateSeries1(ctx, board, slices.Index(difficulties(), p.Difficulty), p.Seed)
		return p, err
	}
	return generateSeries2(ctx, board, p)
}

// resolve checks the options, and fills in what they leave open.
func (opt Options) resolve() (Puzzle, error) {
	p := Puzzle{Series: cmp.Or(opt.Series, 1), Difficulty: Medium, Style: opt.Style, Seed: RandomSeed()}
	// Series 1 never had these, so no seed can change.
	if opt.Series == 0 && (opt.Style == Unique || opt.Difficulty == Beginner) {
		p.Series = 2
	}
	switch {
	case opt.Daily != "":
		day, err := time.Parse(time.DateOnly, opt.Daily)
		if err != nil {
			err := fmt.Errorf("bad date %.40q: write it as year-month-day, such as 2027-01-31", opt.Daily)
			return p, phrase.Tell(err, "refusal.badDate")
		}
		p.Seed = dailySeed(p.Series, day)
		// A daily puzzle that is sent back has its own seed beside its date.
		if opt.Seed != nil && *opt.Seed != p.Seed {
			return p, errors.New("give a seed or a date, not both")
		}
		p.Difficulty = [...]Difficulty{Expert, Easy, Easy, Medium, Medium, Hard, Hard}[day.Weekday()]
	case opt.Seed != nil:
		p.Seed = *opt.Seed
	}
	p.Difficulty = cmp.Or(opt.Difficulty, p.Difficulty)
	switch {
	case p.Series != 1 && p.Series != 2:
		return p, fmt.Errorf("there is no series %d: use 1 or 2", p.Series)
	case p.Series == 1 && p.Difficulty == Beginner:
		return p, errors.New("series 1 has no beginner grade: ask for series 2")
	case !slices.Contains(difficulties(), p.Difficulty) && p.Difficulty != Beginner:
		err := fmt.Errorf("unknown difficulty %.40q: use beginner, easy, medium, hard or expert", p.Difficulty)
		return p, phrase.Tell(err, "refusal.noSuchPuzzle")
	case !slices.Contains(styles(), p.Style):
		err := fmt.Errorf("unknown style %.40q: use symmetric, one-way or unique", p.Style)
		return p, phrase.Tell(err, "refusal.noSuchPuzzle")
	case p.Series == 1 && p.Style != AnyStyle:
		return p, errors.New("series 1 has no styles: ask for series 2")
	}
	return p, nil
}

// dailySeed returns a date's seed. In series 2 the two days of a week that share a difficulty
// have neighbouring seeds, and the next week has the next two. So in ten years no difficulty
// comes back to a shelf of starts, and no puzzle can repeat.
func dailySeed(series int, day time.Time) uint64 {
	if series == 1 {
		return uint64(day.Year()*10000 + int(day.Month())*100 + day.Day())
	}
	const secondsPerDay = 24 * 60 * 60
	earlyMonday := time.Date(-1, time.December, 27, 0, 0, 0, 0, time.UTC)
	days := uint64((day.Unix() - earlyMonday.Unix()) / secondsPerDay)
	return days/7*2 + days%7%2
}
