//go:build long

package puzzle

import (
	"math/rand/v2"
	"testing"
	"time"

	"example.com/pegsol"
)

func series2Puzzles(t *testing.T, n int, options func(i int) Options) (puzzles []Puzzle) {
	t.Helper()
	b, _ := pegsol.Named("english")
	for i := range n {
		opt := options(i)
		opt.Series = 2
		p, err := New(t.Context(), b, opt)
		if err != nil {
			t.Fatal(opt, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func TestAThousandSeedsGiveVariety(t *testing.T) {
	for _, d := range difficulties() {
		r := rand.New(rand.NewPCG(7, 7))
		inOrder := distinct(series2Puzzles(t, 1000, func(i int) Options { return Options{Difficulty: d, Seed: new(uint64(i))} }))
		atRandom := distinct(series2Puzzles(t, 1000, func(int) Options { return Options{Difficulty: d, Seed: new(r.Uint64())} }))
		t.Logf("%s: %d starts from seeds in order, and %d from seeds at random", d, inOrder, atRandom)
		if inOrder != 1000 || atRandom < 970 {
			t.Error("too few")
		}
	}
}

func TestNoDailyRepeatsInTenYears(t *testing.T) {
	const days = 3653
	dailies := series2Puzzles(t, days, func(i int) Options {
		return Options{Daily: time.Date(2026, time.December, 25+i, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)}
	})
	if n := distinct(dailies); n != days {
		t.Errorf("%d days have %d puzzles", days, n)
	}
}
