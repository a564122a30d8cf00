package geometry

// The symmetries of a board with no lattice are the ways to rename its holes that keep its jumps.
//
// They are found as in Sims's chain of stabilisers. Put the holes in order. For each hole, from the last
// to the first, look by backtracking for a symmetry that sends it somewhere new and fixes the holes before
// it. Those symmetries generate all the others.
//
// A search pays for each symmetry at every position, and a complete graph of ten vertices has millions. So
// a symmetry is left out if the group would grow past a cap. What is kept is still a group, and any group
// is safe to search with.

import (
	"slices"

	"example.com/pegsol"
)

const (
	// MaxSymmetries is the cap. A cube has just so many.
	MaxSymmetries = 48
	// maxMatchingWork ends the backtracking, after some hundredths of a second.
	maxMatchingWork = 5_000_000
	// colouringRounds is how far along the jumps a hole's colour looks.
	colouringRounds = 3
)

// HasAllSymmetries reports whether [Symmetries] is known to leave none out.
func HasAllSymmetries(b *pegsol.Board) bool {
	if b.Lattice() != pegsol.NoLattice {
		return true
	}
	_, isWhole := automorphisms(b)
	return isWhole
}

// A matcher looks for one symmetry at a time.
type matcher struct {
	// A symmetry keeps the steps between each two holes, and the colour of each.
	steps   [][]int
	colours []uint64
	// overs has the holes that are jumped over, by the ends of the jump.
	overs map[[2]pegsol.Hole]pegsol.Position
	order []pegsol.Hole
	// completed has, for each place in the order, the jumps whose last hole is there.
	completed [][]pegsol.Jump

	image Symmetry
	taken pegsol.Position
	work  int
}

// automorphisms returns a group of symmetries, the identity first, and reports whether it is the whole group.
func automorphisms(b *pegsol.Board) (group []Symmetry, isWhole bool) {
	m := newMatcher(b)
	group, isWhole = []Symmetry{b.Full().Pegs()}, true
	var generators []Symmetry
	for place, hole := range slices.Backward(m.order) {
		for _, target := range m.order[place+1:] {
			isKnown := slices.ContainsFunc(group, func(s Symmetry) bool { return s[hole] == target })
			if m.colours[hole] != m.colours[target] || isKnown || !m.find(place, target) {
				continue
			}
			more := append(slices.Clip(generators), slices.Clone(m.image))
			if larger := generate(group[0], more); larger != nil {
				group, generators = larger, more
			} else if isWhole = false; 2*len(group) > MaxSymmetries { // A larger group is at least twice as large.
				return group, false
			}
		}
	}
	return group, isWhole && m.work <= maxMatchingWork
}

func newMatcher(b *pegsol.Board) *matcher {
	m := &matcher{steps: Steps(b), overs: map[[2]pegsol.Hole]pegsol.Position{}, order: b.Full().Pegs()}
	m.colours, m.completed, m.image = colour(b, m.steps), make([][]pegsol.Jump, b.Len()), make(Symmetry, b.Len())
	// Near holes come together, so that a wrong choice soon shows. Each part of the board has its first hole.
	key := func(h pegsol.Hole) int {
		first := slices.IndexFunc(m.steps[h], func(steps int) bool { return steps < b.Len() })
		return first*b.Len() + m.steps[h][first]
	}
	slices.SortStableFunc(m.order, func(g, h pegsol.Hole) int { return key(g) - key(h) })
	places := make([]int, b.Len())
	for place, h := range m.order {
		places[h] = place
	}
	for _, j := range b.Jumps() {
		ends := [2]pegsol.Hole{j.From, j.To}
		m.overs[ends] = m.overs[ends].With(j.Over)
		if last := max(places[j.From], places[j.Over], places[j.To]); j.From < j.To {
			m.completed[last] = append(m.completed[last], j)
		}
	}
	return m
}

// colour gives each hole a hash of its distances and its jumps, which its images share.
// This is known as colour refinement.
func colour(b *pegsol.Board, steps [][]int) []uint64 {
	mix := func(x, y uint64) uint64 {
		x = (x*0x9e3779b97f4a7c15 ^ y + 1) * 0xff51afd7ed558ccd
		return x ^ x>>29
	}
	colours, jumps := make([]uint64, b.Len()), b.Jumps()
	for h, row := range steps {
		for _, distance := range row {
			colours[h] += mix(0, uint64(distance))
		}
	}
	for range colouringRounds {
		before := slices.Clone(colours)
		for _, j := range jumps {
			colours[j.From] += mix(before[j.Over], before[j.To])
			colours[j.Over] += mix(mix(1, before[j.From]), before[j.To])
		}
	}
	return colours
}

// find sets image to a symmetry that fixes the holes before a place, and sends the hole there to a target.
func (m *matcher) find(place int, target pegsol.Hole) bool {
	m.taken = pegsol.Position{}.With(m.order[:place]...)
	for _, h := range m.order[:place] {
		m.image[h] = h
	}
	return m.send(place, target)
}

// send tries an image for the hole at a place, and then completes the symmetry if it can.
func (m *matcher) send(place int, target pegsol.Hole) bool {
	hole := m.order[place]
	if m.image[hole] = target; m.taken.Has(target) || m.colours[hole] != m.colours[target] || !m.fits(place) {
		return false
	}
	if place+1 == len(m.order) {
		return true
	}
	m.taken = m.taken.With(target)
	// The next hole is first tried in its own place, since a symmetry that moves little makes a small group.
	next := m.order[place+1]
	sendsElsewhere := func(other pegsol.Hole) bool { return other != next && m.send(place+1, other) }
	if m.send(place+1, next) || slices.ContainsFunc(m.order, sendsElsewhere) {
		return true
	}
	m.taken = m.taken.Without(target)
	return false
}

// fits reports whether the image of the hole at a place agrees with those of the holes before it.
func (m *matcher) fits(place int) bool {
	if m.work += 1 + place + len(m.completed[place]); m.work > maxMatchingWork {
		return false
	}
	hole := m.order[place]
	isStretched := func(h pegsol.Hole) bool { return m.steps[hole][h] != m.steps[m.image[hole]][m.image[h]] }
	isLost := func(j pegsol.Jump) bool {
		return !m.overs[[2]pegsol.Hole{m.image[j.From], m.image[j.To]}].Has(m.image[j.Over])
	}
	return !slices.ContainsFunc(m.order[:place], isStretched) && !slices.ContainsFunc(m.completed[place], isLost)
}

// generate returns all the products of some symmetries, or nil if they are more than the cap.
func generate(identity Symmetry, generators []Symmetry) []Symmetry {
	group, product := []Symmetry{identity}, make(Symmetry, len(identity))
	for i := 0; i < len(group); i++ {
		for _, g := range generators {
			for h, image := range group[i] {
				product[h] = g[image]
			}
			if !slices.ContainsFunc(group, func(s Symmetry) bool { return slices.Equal(s, product) }) {
				group = append(group, slices.Clone(product))
			}
		}
		if len(group) > MaxSymmetries {
			return nil
		}
	}
	return group
}
