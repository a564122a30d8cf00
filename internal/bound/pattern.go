package bound

// Building a pattern database: solving the relaxed game of moves.go for every
// pattern, by retrograde analysis from the finish.
//
// A state of the relaxed game is a pattern, and the hole of the region whose peg is
// in mid-move, if there is one. A peg in mid-move outside the region counts as at
// rest, since moves from there are free anyway. A set of states of one pattern is a
// word, with the bit atRest, and a bit for each watched hole from firstMovingBit up.

import (
	"math"
	"math/bits"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/space"
)

const (
	atRest         = 1
	firstMovingBit = 8
	stateBits      = 32

	// maxRegionMoves is the most that one region counts, which keeps the sum over a
	// partition within a byte. It stands for every larger number, and for "never".
	maxRegionMoves = 18
	// bytesPerPattern is what building a database takes: a byte for the moves, and
	// four for each of saves, known, fresh and the queue.
	bytesPerPattern = 1 + 4*4
)

// A region is the holes in which starting a move costs one, and the holes that its
// relaxed game watches. Those include the region's own.
type region struct {
	holes   uint64
	watched []pegsol.Hole
}

// pattern returns the pegs on the watched holes.
func (r region) pattern(pos uint64) (pattern uint32) {
	for i, h := range r.watched {
		pattern |= uint32(pos>>h&1) << i
	}
	return pattern
}

// state returns the state in which the peg on h is in mid-move.
func (r region) state(h pegsol.Hole) uint32 {
	if r.holes>>h&1 == 0 {
		return atRest
	}
	return max(atRest, r.pattern(1<<h)<<firstMovingBit)
}

// A database is a solved relaxed game. For each pattern it has the fewest moves
// from rest, and the states in which a peg in mid-move saves one of them.
type database struct {
	moves []uint8
	saves []uint32
}

// relaxedJumps holds up to 64 jumps as a relaxed game sees them.
type relaxedJumps struct {
	// For each jump, flips has what it changes in a pattern, and starts has the state
	// from which it is free.
	flips, starts []uint32
	// cannotHaveLed gives the jumps that cannot have led to a pattern.
	cannotHaveLed space.Union
	// endIn gives the jumps that end in one of a set of states.
	endIn space.Union
}

// relaxJumps returns the jumps that touch a watched hole, 64 at a time.
func (r region) relaxJumps(s *space.Space) (groups []relaxedJumps) {
	touching := slices.DeleteFunc(slices.Clone(s.Jumps), func(j pegsol.Jump) bool { return r.pattern(space.Flip(j)) == 0 })
	for jumps := range slices.Chunk(touching, 64) {
		var g relaxedJumps
		var empties, fills, endIn, none [space.MaxHoles]uint64
		for i, j := range jumps {
			for k, h := range r.watched {
				switch h {
				case j.To:
					fills[k] |= 1 << i
				case j.From, j.Over:
					empties[k] |= 1 << i
				}
			}
			endIn[bits.TrailingZeros32(r.state(j.To))] |= 1 << i
			g.flips = append(g.flips, r.pattern(space.Flip(j)))
			g.starts = append(g.starts, r.state(j.From))
		}
		unused := ^uint64(0) << len(jumps)
		g.cannotHaveLed = space.NewUnion(len(r.watched), &empties, &fills, unused)
		g.endIn = space.NewUnion(stateBits, &endIn, &none, 0)
		groups = append(groups, g)
	}
	return groups
}

// A retrograde is a database while it is being built.
type retrograde struct {
	database
	jumps []relaxedJumps
	// cost is the cost of the states that are being settled now.
	cost uint8
	// For each pattern, known has the states whose cost is settled, and fresh has those
	// of them that have yet to be worked back from. The queue lists the patterns with any.
	known, fresh []uint32
	queue        []uint32
}

// solve builds the region's database, the cheapest states first. Taking a jump back
// is free. What costs one is to go from a peg in mid-move back to rest.
func (r region) solve(f *space.Finish) database {
	if len(r.watched) == 0 {
		return database{moves: []uint8{0}, saves: []uint32{0}}
	}
	patterns := 1 << len(r.watched)
	g := &retrograde{
		database: database{moves: slices.Repeat([]uint8{maxRegionMoves}, patterns), saves: make([]uint32, patterns)},
		jumps:    r.relaxJumps(f.Space),
		known:    make([]uint32, patterns),
		fresh:    make([]uint32, patterns),
	}
	for _, pos := range f.Positions {
		g.settle(r.pattern(pos), atRest)
	}
	for len(g.queue) > 0 && g.cost < maxRegionMoves {
		g.takeJumpsBack()
		g.cost++
		for pattern, states := range g.known {
			if states != 0 && states&atRest == 0 {
				g.settle(uint32(pattern), atRest)
				g.saves[pattern] = states
			}
		}
	}
	return g.database
}

// settle gives a state the present cost.
func (g *retrograde) settle(pattern, state uint32) {
	states := state
	if state == atRest {
		g.moves[pattern] = g.cost
		// A peg in mid-move may always stop, so no state costs more than rest does.
		states = math.MaxUint32 &^ g.known[pattern]
	}
	if g.fresh[pattern] == 0 {
		g.queue = append(g.queue, pattern)
	}
	g.fresh[pattern] |= states
	g.known[pattern] |= states
}

// takeJumpsBack settles every state from which free jumps lead to a fresh one.
func (g *retrograde) takeJumpsBack() {
	for next := 0; next < len(g.queue); next++ {
		pattern := g.queue[next]
		states := g.fresh[pattern]
		g.fresh[pattern] = 0
		for i := range g.jumps {
			jumps := &g.jumps[i]
			possible := jumps.endIn.Of(uint64(states)) &^ jumps.cannotHaveLed.Of(uint64(pattern))
			for ; possible != 0; possible &= possible - 1 {
				j := bits.TrailingZeros64(possible)
				if before := pattern ^ jumps.flips[j]; g.known[before]&jumps.starts[j] == 0 {
					g.settle(before, jumps.starts[j])
				}
			}
		}
	}
	g.queue = g.queue[:0]
}
