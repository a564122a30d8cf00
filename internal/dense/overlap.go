package dense

import (
	"math"
	"math/bits"
	"slices"

	"example.com/pegsol/internal/budget"
	"example.com/pegsol/internal/policy"
)

// An Overlap is the positions of one table whose complements are in another.
// The tables must share a layout and have complementary classes.
type Overlap struct {
	// Len is the number of positions.
	Len uint64

	t, u *Table
	// before has, for each page and for the end, the number of earlier blocks that
	// hold any of the positions.
	before []int
	// maxWays is the most ways that a word can count.
	maxWays uint64
}

// Overlap counts the positions in t whose complement is in u.
func (t *Table) Overlap(b *budget.Budget, u *Table) (o *Overlap, err error) {
	o = &Overlap{t: t, u: u, before: make([]int, len(t.outer)+1), maxWays: math.MaxUint64}
	o.Len, err = sum(b, len(t.outer), func(outer int) (n int) {
		blocks := 0
		o.eachBlock(outer, func(_ int, shared block) {
			blocks++
			n += shared.count()
		})
		o.before[outer+1] = blocks
		return n
	})
	for i := range t.outer {
		o.before[i+1] += o.before[i]
	}
	return o, err
}

// Mirror returns the overlap that holds the complements of o's positions.
func (o *Overlap) Mirror() *Overlap {
	m := &Overlap{Len: o.Len, t: o.u, u: o.t, maxWays: o.maxWays}
	for _, n := range slices.Backward(o.before) {
		m.before = append(m.before, o.before[len(o.t.outer)]-n)
	}
	return m
}

// eachBlock visits the blocks of a page that hold any of the positions.
func (o *Overlap) eachBlock(outer int, visit func(i int, shared block)) {
	// Complementing reverses the order of pages, blocks and bits.
	page, mirror := o.t.page(outer), o.u.page(len(o.t.outer)-1-outer)
	for i := range page {
		w, m := &page[i], &mirror[len(page)-1-i]
		if w.empty() || m.empty() {
			continue
		}
		shared := block{w[0] & bits.Reverse64(m[3]), w[1] & bits.Reverse64(m[2]), w[2] & bits.Reverse64(m[1]), w[3] & bits.Reverse64(m[0])}
		if !shared.empty() {
			visit(i, shared)
		}
	}
}

// CountFixed counts the positions that are unions of the given disjoint sets of holes.
func (o *Overlap) CountFixed(b *budget.Budget, orbits []uint64) (uint64, error) {
	t, u := o.t, o.u
	// Reduce the orbits to one union of the right class and a basis of the
	// unions of class 0, then walk their sums in Gray code order.
	var pivots, basis []uint64
	reduce := func(set, class uint64) (uint64, bool) {
		for _, p := range pivots {
			if c := t.classes.Of(set) ^ class; c^t.classes.Of(p) < c {
				set ^= p
			}
		}
		return set, t.classes.Of(set) == class
	}
	for _, orbit := range orbits {
		if set, neutral := reduce(orbit, 0); neutral {
			basis = append(basis, t.Key(set))
		} else {
			pivots = append(pivots, set)
		}
	}
	first, ok := reduce(0, t.class)
	if !ok {
		return 0, nil
	}
	all, low := uint64(len(t.blocks))<<blockHoles-1, min(len(basis), policy.FixedPerTaskBits)
	return sum(b, 1<<(len(basis)-low), func(item int) (n int) {
		key := t.Key(first)
		for ; item != 0; item &= item - 1 {
			key ^= basis[low+bits.TrailingZeros(uint(item))]
		}
		for i := uint(1); ; i++ {
			n += int(t.hasKey(key) & u.hasKey(key^all))
			if i == 1<<low {
				return n
			}
			key ^= basis[bits.TrailingZeros(i)]
		}
	})
}
