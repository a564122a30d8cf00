package bound

// Choosing regions round Merson regions. A Merson region is a set of holes from
// which, while it is full, no jump from outside can take a peg. So a move must start
// in each full one. A corner, two holes on an edge and a 2 x 2 block are examples:
//
//	A B B . .
//	. . . . .
//	. . C C .
//	. . C C .
//	. . . . .
//
// A pattern database sees this only if its region holds the whole set. So as many
// Merson regions as possible are packed onto the board, and then shared out, whole,
// among a few clusters.

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/policy"
	"example.com/pegsol/internal/space"
)

// maxMersonHoles is the size of the largest one: a hexagon on the triangle lattice.
const maxMersonHoles = 7

// mersonRegions returns the Merson regions that hold no smaller one.
func mersonRegions(s *space.Space) []uint64 {
	var found []uint64
	// A jump that passes over the set from outside is stopped by adding either end.
	var grow func(set uint64)
	grow = func(set uint64) {
		i := slices.IndexFunc(s.Jumps, func(j pegsol.Jump) bool { return set&space.Flip(j) == 1<<j.Over })
		if i < 0 {
			found = append(found, set)
		} else if space.Count(set) < maxMersonHoles {
			grow(set | 1<<s.Jumps[i].From)
			grow(set | 1<<s.Jumps[i].To)
		}
	}
	for h := range s.Holes {
		grow(1 << h)
	}
	slices.Sort(found)
	found = slices.Compact(found)
	holdsSmaller := func(set uint64) bool {
		return slices.ContainsFunc(found, func(other uint64) bool { return other != set && other&^set == 0 })
	}
	return slices.DeleteFunc(slices.Clone(found), holdsSmaller)
}

// pack returns as many sets that do not overlap as a local search finds, the largest
// first. A set that is full at the start counts twice.
func pack(random *rand.Rand, sets []uint64, start uint64) (best []uint64) {
	var chosen []uint64
	bestScore := 0
	for range policy.MersonPackingTries * len(sets) {
		// Force one set in, keep those of the best packing that still fit, and fill the gaps.
		random.Shuffle(len(sets), func(i, j int) { sets[i], sets[j] = sets[j], sets[i] })
		var used uint64
		score := 0
		chosen = chosen[:0]
		for _, set := range slices.Concat(sets[:1], best, sets) {
			if set&used != 0 {
				continue
			}
			chosen = append(chosen, set)
			used |= set
			score++
			if set&^start == 0 {
				score++
			}
		}
		if score >= bestScore {
			best, chosen = chosen, best
			bestScore = score
		}
	}
	slices.SortStableFunc(best, func(x, y uint64) int { return space.Count(y) - space.Count(x) })
	return best
}

// mersonClusters shares out the Merson regions, and then the other holes, among count
// clusters that are as compact as some seeded random tries can make them.
func mersonClusters(s *space.Space, start uint64, count, watched, seed int) []region {
	random := rand.New(rand.NewPCG(uint64(seed), 3))
	pieces := pack(random, mersonRegions(s), start)
	loose := s.Full
	for _, set := range pieces {
		loose &^= set
	}
	for ; loose != 0; loose &= loose - 1 {
		pieces = append(pieces, loose&-loose)
	}
	room := min(watched, (s.Holes+count-1)/count+policy.MersonClusterSlack)
	var best []uint64
	leastCost := math.MaxInt
	for range policy.MersonClusterTries {
		clusters := shareOut(s, random, pieces, count, room)
		if cost := clusterCost(s, clusters); cost < leastCost {
			best, leastCost = clusters, cost
		}
	}
	regions := make([]region, count)
	for i, cluster := range best {
		// A cluster watches its own holes, and then the nearest others.
		holes := s.Board.Full().Pegs()
		slices.SortStableFunc(holes, func(g, h pegsol.Hole) int {
			return cmp.Or(int(cluster>>h&1)-int(cluster>>g&1), distance(s, 1<<g, cluster)-distance(s, 1<<h, cluster))
		})
		regions[i] = region{holes: cluster, watched: holes[:watched]}
	}
	return regions
}

// shareOut starts each cluster with a random piece, and gives each other piece to the
// nearest cluster that has room for it.
func shareOut(s *space.Space, random *rand.Rand, pieces []uint64, count, room int) []uint64 {
	clusters := make([]uint64, count)
	var taken uint64
	for i := range clusters {
		clusters[i] = pieces[random.IntN(len(pieces))] &^ taken
		taken |= clusters[i]
	}
	for _, piece := range pieces {
		if piece&taken != 0 {
			continue
		}
		nearest, least := -1, math.MaxInt
		for i, cluster := range clusters {
			if d := distance(s, piece, cluster); space.Count(cluster|piece) <= room && d < least {
				nearest, least = i, d
			}
		}
		if nearest >= 0 {
			clusters[nearest] |= piece
		}
	}
	return clusters
}

// clusterCost is high if holes are left out, or if many jumps span several clusters.
func clusterCost(s *space.Space, clusters []uint64) (cost int) {
	loose := s.Holes
	for _, cluster := range clusters {
		loose -= space.Count(cluster)
		for _, flip := range s.Flips {
			if flip&cluster != 0 {
				cost++
			}
		}
	}
	return cost + loose*policy.MersonLooseHoleCost
}

// distance returns the distance between the middles of two sets of holes.
func distance(s *space.Space, a, b uint64) int { return round(s.Middle(a).Dist(s.Middle(b))) }
