package bound

// Choosing regions by the shape of the board: sectors round its centre, and a core.
// Four sectors of the English board, with its central hole as the core, may be:
//
//	    1 1 1
//	    1 1 1
//	4 4 4 1 1 2 2
//	4 4 4 * 2 2 2
//	4 4 3 3 2 2 2
//	    3 3 3
//	    3 3 3

import (
	"cmp"
	"math"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/geometry"
	"example.com/pegsol/internal/space"
)

// round makes a distance or an angle a whole number, so that their order is the same
// on every CPU.
func round(x float64) int { return int(math.Round(x * 1e4)) }

// radius returns the distance of a hole from the centre of the board.
func radius(s *space.Space, h pegsol.Hole) int { return round(s.Points[h].Dist(geometry.Point{})) }

// angle returns the direction of a hole from the centre. The board is turned a little
// first, so that no row lies on the seam where the angle wraps round.
func angle(s *space.Space, h pegsol.Hole) int {
	const turn = 1e-3
	p := s.Points[h]
	return round(math.Atan2(p.Y+p.X*turn, p.X-p.Y*turn))
}

// sectors returns count sectors, the first of them offset holes round the board,
// followed by the core. Each sector watches its own holes, and then the nearest others.
func sectors(s *space.Space, count, watched, offset int, wideCore bool) []region {
	core := coreHoles(s, watched, wideCore)
	ring := s.Board.Full().Without(core...).Pegs()
	slices.SortFunc(ring, func(g, h pegsol.Hole) int {
		return cmp.Or(angle(s, g)-angle(s, h), radius(s, g)-radius(s, h))
	})
	var regions []region
	for i := range count {
		first, end := i*len(ring)/count, (i+1)*len(ring)/count
		size := min(watched, end-first)
		first = (first + offset) % max(1, len(ring))
		holes := slices.Concat(ring[first:], ring[:first], core)
		own := setOf(holes[:size])
		middle := s.Middle(own)
		slices.SortStableFunc(holes[size:], func(g, h pegsol.Hole) int {
			return round(s.Points[g].Dist(middle)) - round(s.Points[h].Dist(middle))
		})
		regions = append(regions, region{holes: own, watched: holes[:watched]})
	}
	return append(regions, region{holes: setOf(core), watched: core})
}

// coreHoles returns the hole in the very centre, if there is one. A wide core also
// has the interior holes, in as many whole circles as can be watched.
func coreHoles(s *space.Space, watched int, wide bool) []pegsol.Hole {
	var core []pegsol.Hole
	for h := range pegsol.Hole(s.Holes) {
		interior := space.Count(s.Neighbours[h]) == s.Degree
		if radius(s, h) == 0 || wide && interior {
			core = append(core, h)
		}
	}
	slices.SortStableFunc(core, func(g, h pegsol.Hole) int { return radius(s, g) - radius(s, h) })
	if len(core) > watched {
		tooFar := radius(s, core[watched])
		core = slices.DeleteFunc(core, func(h pegsol.Hole) bool { return radius(s, h) >= tooFar })
	}
	return core
}

func setOf(holes []pegsol.Hole) uint64 { return space.Bits(pegsol.Position{}.With(holes...)) }
