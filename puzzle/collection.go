package puzzle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/internal/common/phrase"
)

// MaxCollection is the most puzzles in a [Collection].
const MaxCollection = 300

const (
	// maxRepeats is how many seeds in a row may give only starts that a collection has already,
	// before the board is taken to have no more.
	maxRepeats = 200
	// For the first fussyRepeats of those, a start is also passed over if it differs from an
	// earlier one in no more holes than one jump changes.
	fussyRepeats, nearHoles = 10, 3
	// With no style asked for, one puzzle in symmetricShare is symmetric, while there are such starts.
	symmetricShare = 3
)

// Collection returns some puzzles of series 2, no two with the same start or an image of it.
// With no difficulty they rise from [Easy] through all that the board offers, and those for a [Beginner]
// rise in their pegs. With no style, every third is [Symmetric]. Their seeds count up from that of the options.
func Collection(ctx context.Context, board *pegsol.Board, count int, opt Options) ([]Puzzle, error) {
	if count < 1 || count > MaxCollection {
		return nil, fmt.Errorf("the count must be from 1 to the limit of %d puzzles, not %d", MaxCollection, count)
	}
	opt.Series = 2
	first, err := opt.resolve()
	if err != nil {
		return nil, err
	}
	c := &collector{ctx: ctx, board: board, seed: first.Seed, starts: map[pegsol.Position]bool{}}
	grades := []Difficulty{opt.Difficulty}
	if opt.Difficulty == "" {
		if grades, err = c.offered(opt.Style); err != nil {
			return nil, err
		}
	}
	// The hardest are the scarcest on a small board, so they go first, and the easier make up
	// for any that they lack.
	var all []Puzzle
	for left := len(grades); left > 0; left-- {
		some, err := c.collect((count-len(all))/left, grades[left-1], opt.Style)
		if err != nil && (left == 1 || !errors.Is(err, ErrNotOffered)) {
			return nil, err
		}
		all = append(some, all...)
	}
	if len(all) < count {
		const words = "only %d different puzzles of that kind were found on this board, not %d: ask for fewer"
		return nil, phrase.Tell(fmt.Errorf(words, len(all), count), "refusal.fewPuzzles", "count", len(all))
	}
	if opt.Difficulty == Beginner {
		slices.SortStableFunc(all, func(p, q Puzzle) int { return p.Problem.Start.Count() - q.Problem.Start.Count() })
	}
	return all, nil
}

// A collector makes puzzles with starts that it has not made before.
type collector struct {
	ctx   context.Context
	board *pegsol.Board
	seed  uint64
	// starts has every image of every start so far.
	starts map[pegsol.Position]bool
}

func (c *collector) generate(d Difficulty, style Style) (Puzzle, error) {
	return generateSeries2(c.ctx, c.board, Puzzle{Series: 2, Difficulty: d, Style: style, Seed: c.seed})
}

// offered returns the difficulties that the board has in a style.
func (c *collector) offered(style Style) (offered []Difficulty, err error) {
	for _, d := range difficulties() {
		if _, err := c.generate(d, style); err == nil {
			offered = append(offered, d)
		} else if !errors.Is(err, ErrNotOffered) {
			return nil, err
		}
	}
	if len(offered) == 0 {
		err := errors.New("no such puzzle of any difficulty was found on this board: try a larger one")
		return nil, phrase.Tell(err, "refusal.notOffered")
	}
	return offered, nil
}

// collect returns up to count new puzzles.
func (c *collector) collect(count int, d Difficulty, style Style) (some []Puzzle, err error) {
	mixing := style == AnyStyle && len(geometry.Symmetries(c.board)) > 1
	for len(some) < count {
		wanted := style
		if mixing && len(some)%symmetricShare == 0 {
			wanted = Symmetric
		}
		p, found, err := c.next(d, wanted)
		switch {
		case found:
			some = append(some, p)
		case wanted != style && (err == nil || errors.Is(err, ErrNotOffered)):
			mixing = false
		case len(some) > 0 && errors.Is(err, ErrNotOffered):
			return some, nil
		default:
			return some, err
		}
	}
	return some, nil
}

// next tries seed after seed for a new start.
func (c *collector) next(d Difficulty, style Style) (p Puzzle, found bool, err error) {
	for repeat := range maxRepeats {
		p, err = c.generate(d, style)
		c.seed++
		if err != nil {
			return p, false, err
		}
		if !c.starts[p.Problem.Start] && (repeat >= fussyRepeats || !c.hasNear(p.Problem.Start)) {
			for _, sym := range geometry.Symmetries(c.board) {
				c.starts[sym.Apply(p.Problem.Start)] = true
			}
			return p, true, nil
		}
	}
	return p, false, nil
}

func (c *collector) hasNear(start pegsol.Position) bool {
	pegs := start.Pegs()
	for other := range c.starts {
		onlyOther := other.Without(pegs...).Count()
		onlyStart := len(pegs) - (other.Count() - onlyOther)
		if onlyOther+onlyStart <= nearHoles {
			return true
		}
	}
	return false
}
