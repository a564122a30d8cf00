package bound

// A lower bound on the moves left, by additive pattern databases.
//
// Partition the board into regions. Every move starts in exactly one of them, so the
// moves left are at least the sum, over the regions, of the fewest moves that must
// still start there. That is cost partitioning: each move is charged to one region.
//
// The fewest moves that must start in a region are bounded in turn by a relaxed game.
// It watches only the region (R) and a margin round it (m), and assumes of every
// other hole (?) whatever a jump needs:
//
//	    R R R
//	    R R R
//	? ? m m m ? ?
//	? ? ? ? ? ? ?
//
// A move that starts in the region costs one, and every other move is free. The
// pegs on the watched holes are the pattern, and the relaxed game is small enough to
// solve for every pattern (pattern.go). In the arm above, no jump can take the two
// corner pegs, so each must start a move, and the database finds that by itself.
//
// The bound has three properties that the search relies on.
//
//   - It is admissible: it never overestimates, because every real game is also a
//     relaxed one.
//   - It is consistent: no jump lowers it by more than the jump costs, because each
//     database holds exact distances in its own game, and one region at most pays.
//   - It is symmetric, because it takes every image of each partition.
//
// The greatest of several such sums has the first two properties as well.

import (
	"math"
	"math/bits"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/space"
)

// Moves is a lower bound on the moves from a position to one finish. It never
// changes; [Moves.Strengthen] returns a new one. The zero value is the bound 0.
type Moves struct {
	partitions []partition
	tried      int // This many of the policy's partitions have been tried.
}

// A partition is a sum of pattern databases, one for each of its regions.
type partition struct {
	// kind is the place in the policy's list that the partition came from.
	kind      int
	databases []database
	// patterns gives the patterns of all the regions, side by side in one word, with
	// patternBits for each.
	patterns    space.Sum
	patternBits uint
	// owners has the region to which a move from each hole is charged.
	owners [space.MaxHoles]owner
}

// An owner is a region, and the state of its relaxed game in which the peg on some
// hole is in mid-move. The zero value is for a hole in no region, and saves nothing.
type owner struct {
	region uint8
	state  uint32
}

// atRest returns the bound for the patterns of a position with no peg in mid-move.
func (p *partition) atRest(patterns uint64) (moves uint8) {
	for i := range p.databases {
		table := p.databases[i].moves
		moves += table[int(patterns)&(len(table)-1)]
		patterns >>= p.patternBits & 63
	}
	return moves
}

// saving returns 1 if the bound is one less with the peg on h in mid-move.
func (p *partition) saving(patterns uint64, h pegsol.Hole) uint8 {
	o := p.owners[h&63]
	table := p.databases[o.region].saves
	pattern := int(patterns>>(uint(o.region)*p.patternBits&63)) & (len(table) - 1)
	// The addition carries into bit 32 unless the state is absent.
	return uint8((uint64(table[pattern]&o.state) + math.MaxUint32) >> 32)
}

// Of returns the bound for a position. The set moving holds the peg that is in
// mid-move, whose next jump is free, or is empty.
func (m *Moves) Of(pos, moving uint64) (most int) {
	for i := range m.partitions {
		p := &m.partitions[i]
		patterns := p.patterns.Of(pos)
		moves := p.atRest(patterns)
		if moving != 0 {
			moves -= p.saving(patterns, pegsol.Hole(bits.TrailingZeros64(moving)))
		}
		most = max(most, int(moves))
	}
	return most
}

// Sift sets the Bound of each child, and drops those whose Moves and Bound together pass a
// limit. After jump j, the peg in mid-move stands on moving[j].
//
// A child is dropped as soon as one partition rules it out, so the later ones see only a few.
// The bound must have been strengthened at least once.
func (m *Moves) Sift(batch *space.Batch, moving []pegsol.Hole, limit int) {
	for i := range m.partitions {
		p := &m.partitions[i]
		sums := batch.Sums(&p.patterns, 0)
		children := batch.Children[:len(sums)]
		for c, patterns := range sums {
			child := &children[c]
			child.Bound = max(child.Bound, uint16(p.atRest(patterns)-p.saving(patterns, moving[child.Jump])))
			sums[c] = space.AtMost(int(child.Moves+child.Bound), limit)
		}
		batch.Keep(sums)
	}
}

// MeasureComplements sets the Bound of each child to that of its complement, which is the
// position with the holes of full swapped. Its peg in mid-move is as for [Moves.Sift].
func (m *Moves) MeasureComplements(batch *space.Batch, full uint64, moving []pegsol.Hole) {
	for i := range m.partitions {
		p := &m.partitions[i]
		swapped := p.patterns.Of(full)
		sums := batch.Sums(&p.patterns, 0)
		children := batch.Children[:len(sums)]
		for c, patterns := range sums {
			child := &children[c]
			patterns ^= swapped
			child.Bound = max(child.Bound, uint16(p.atRest(patterns)-p.saving(patterns, moving[child.Jump])))
		}
	}
}

// Same reports whether two bounds, one of them strengthened from the other, have
// the same partitions.
func (m *Moves) Same(other *Moves) bool {
	return slices.EqualFunc(m.partitions, other.partitions, func(p, q partition) bool { return p.kind == q.kind })
}

// images returns the distinct images of a partition under a group. They all share
// its databases, and differ in which holes make up the patterns.
func images(s *space.Space, g *space.Group, kind int, regions []region, databases []database) []partition {
	// An outline is the holes of a region, and the holes that it watches.
	type outline [2]uint64
	var partitions []partition
	var seen [][]outline
	for _, sym := range g.Symmetries {
		p := partition{kind: kind, databases: databases, patternBits: uint(len(regions[0].watched))}
		var patternBit [space.MaxHoles]uint64
		var outlines []outline
		for i, r := range regions {
			var watched uint64
			for k, h := range r.watched {
				watched |= 1 << sym[h]
				patternBit[sym[h]] |= 1 << (uint(i)*p.patternBits + uint(k))
				if r.holes>>h&1 != 0 {
					p.owners[sym[h]] = owner{uint8(i), r.state(h)}
				}
			}
			outlines = append(outlines, outline{space.Image(sym, r.holes), watched})
		}
		slices.SortFunc(outlines, func(x, y outline) int { return slices.Compare(x[:], y[:]) })
		if slices.ContainsFunc(seen, func(old []outline) bool { return slices.Equal(old, outlines) }) {
			continue
		}
		seen = append(seen, outlines)
		p.patterns = s.NewSum(func(h pegsol.Hole) uint64 { return patternBit[h] })
		partitions = append(partitions, p)
	}
	return partitions
}
