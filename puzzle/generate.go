package puzzle

// People share seeds and dates. So nothing in this file may change what it makes: not the
// grades, the limits or the random numbers, nor the order of pegsol.Board.Legal. Tests pin them.

import (
	"context"
	"fmt"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/budget"
	"example.com/pegsol/internal/space"
)

// A grade is a difficulty's range of chances, and the pegs to try for it.
type grade struct {
	name        Difficulty
	least, most float64
	pegs        int // A start has this many pegs, or up to two more.
}

func grades() []grade {
	return []grade{{Easy, 0.2, 0.6, 5}, {Medium, 0.04, 0.2, 8}, {Hard, 0.005, 0.04, 10}, {Expert, 0, 0.005, 13}}
}

const (
	attempts     = 3000
	maxPositions = 60000 // A start that reaches more positions is passed over.
)

// generate plays backwards from one peg, again and again, until a start has the difficulty.
func generate(ctx context.Context, board *pegsol.Board, difficulty Difficulty, seed uint64) (pegsol.Problem, float64, error) {
	level := slices.IndexFunc(grades(), func(g grade) bool { return g.name == difficulty })
	if level < 0 {
		return pegsol.Problem{}, 0, fmt.Errorf("unknown difficulty %.40q: use easy, medium, hard or expert", difficulty)
	}
	g, random := grades()[level], splitMix(seed)
	random = splitMix(random.next() + uint64(level))
	b := budget.New(ctx, budget.Limits{})
	// Where the board has too many ways to jump, starts get fewer pegs.
	fewer := 0
	for range attempts {
		if err := b.Err(); err != nil {
			return pegsol.Problem{}, 0, err
		}
		finish, ok := pegsol.Problem{Board: board, AnyFinish: true}.Prize()
		if !ok {
			finish = pegsol.Hole(random.below(board.Len()))
		}
		p := pegsol.Problem{Board: board, Finish: pegsol.Position{}.With(finish)}
		// Playing backwards is playing forwards with pegs and holes swapped.
		swapped := board.Complement(p.Finish)
		for range g.pegs - fewer - 1 + random.below(3) {
			if legal := board.Legal(swapped); len(legal) > 0 {
				swapped = legal[random.below(len(legal))].Apply(swapped)
			}
		}
		p.Start = board.Complement(swapped)
		switch chance, ok := winChance(p); {
		case !ok:
			fewer++
		case chance >= g.least && chance < g.most && p.Start.Count() > 3:
			return p, chance, nil
		}
	}
	return pegsol.Problem{}, 0, fmt.Errorf("no %s puzzle was found on this board: try another difficulty or a larger board", difficulty)
}

// winChance averages over every way that play can go. It fails past maxPositions.
func winChance(p pegsol.Problem) (float64, bool) {
	jumps := p.Board.Jumps()
	known := map[uint64]float64{space.Bits(p.Finish): 1}
	var chance func(pos uint64) float64
	chance = func(pos uint64) float64 {
		sum, ok := known[pos]
		if ok || len(known) > maxPositions {
			return sum
		}
		legal := 0
		for _, j := range jumps {
			if flip := space.Flip(j); pos&flip == flip^1<<j.To {
				sum, legal = sum+chance(pos^flip), legal+1
			}
		}
		known[pos] = sum / float64(max(legal, 1))
		return known[pos]
	}
	return chance(space.Bits(p.Start)), len(known) <= maxPositions
}

// splitMix is the SplitMix64 generator, written out so that no library can change it.
type splitMix uint64

func (s *splitMix) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (s *splitMix) below(n int) int { return int(s.next() % uint64(n)) }
