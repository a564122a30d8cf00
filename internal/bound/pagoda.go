package bound

// A pagoda function, also called a resource count, weighs the holes so that for
// every jump
//
//	weight[from] + weight[over] >= weight[to].
//
// No jump then raises the total weight of the pegs, so a position that weighs less
// than every position of the finish is lost. In a row of four holes:
//
//	weights  0 1 1 2
//	start    o o . .   weighs 1
//	finish   . . . o   weighs 2, and so cannot be reached
//
// By Farkas' lemma such a function exists exactly when the start, less a blend of
// the finish's positions, is no non-negative sum of jumps. The prices of that linear
// program's failed first phase are the weights. The program is solved in floating
// point, and its answer counts only once it has been rounded and checked in integers.

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/space"
)

// A Pagoda holds a weight for each hole.
type Pagoda []int

// Weigh returns the total weight of the pegs.
func (w Pagoda) Weigh(pos uint64) int {
	total := 0
	for ; pos != 0; pos &= pos - 1 {
		total += w[bits.TrailingZeros64(pos)]
	}
	return total
}

// Lightest returns the least weight of any position of a finish.
func (w Pagoda) Lightest(f *space.Finish) int {
	least := math.MaxInt
	for _, pos := range f.Positions {
		least = min(least, w.Weigh(pos))
	}
	return least
}

// refutes reports whether w is a pagoda function under which start weighs less than
// the finish.
func (w Pagoda) refutes(start uint64, f *space.Finish) bool {
	raises := func(j pegsol.Jump) bool { return w[j.From]+w[j.Over] < w[j.To] }
	return w.Weigh(start) < w.Lightest(f) && !slices.ContainsFunc(f.Space.Jumps, raises)
}

// Simplified returns a function that proves the same as w, with weights that people can add
// up: each is brought as near to 0 as the others allow.
func (w Pagoda) Simplified(start uint64, f *space.Finish) Pagoda {
	w = slices.Clone(w)
	for changed := true; changed; {
		changed = false
		for h, weight := range w {
			for w[h] = 0; !w.refutes(start, f); {
				w[h] += cmp.Compare(weight, 0)
			}
			changed = changed || w[h] != weight
		}
	}
	return w
}

// The prices are scaled up a little at a time, to find the smallest whole numbers
// that still prove the point, because people read them.
const scaleStep, maxScale = 1.04, 1e5

// FindPagoda returns a pagoda function under which start weighs less than every
// position of the finish, or nil if it finds none. The finish must list a position.
func FindPagoda(start uint64, f *space.Finish) Pagoda {
	// The simplest function counts the pegs.
	w := slices.Repeat(Pagoda{1}, f.Space.Holes)
	if w.refutes(start, f) {
		return w
	}
	prices := infeasibility(equations(start, f))
	if prices == nil {
		return nil
	}
	for scale := 1.0; scale < maxScale; scale = math.Ceil(scale * scaleStep) {
		for h := range w {
			w[h] = int(math.Round(-prices[h] * scale))
		}
		if w.refutes(start, f) {
			return w
		}
	}
	return nil
}

// equations says that some amount of each jump takes start to a blend of the
// finish's positions. It has a row for each hole, and a last one that makes the blend
// add up to 1. Its columns are the jumps, the finish's positions, and then start.
func equations(start uint64, f *space.Finish) [][]float64 {
	holes, jumps := f.Space.Holes, f.Space.Jumps
	positions := append(slices.Clone(f.Positions), start)
	rows := make([][]float64, holes+1)
	for h := range rows {
		rows[h] = make([]float64, len(jumps)+len(positions))
		for i, pos := range positions {
			if h == holes || pos>>h&1 != 0 {
				rows[h][len(jumps)+i] = 1
			}
		}
	}
	for i, j := range jumps {
		rows[j.From][i], rows[j.Over][i], rows[j.To][i] = 1, 1, -1
	}
	return rows
}
