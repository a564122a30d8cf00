package bound

// Strengthening the bound on moves as a search grows. A partition costs time to
// build, and then more at every position, so it must earn its place on a sample.

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/pegsol/internal/budget"
	"example.com/pegsol/internal/policy"
	"example.com/pegsol/internal/space"
)

// A Problem is what a bound on moves is made for.
type Problem struct {
	Start  uint64
	Finish *space.Finish
	// Group must map the finish onto itself. The bound is symmetric under it.
	Group *space.Group
}

// Tried returns how many times the bound has been strengthened.
func (m *Moves) Tried() int { return m.tried }

// Strengthen returns the bound after trying one more kind of partition. The best
// variant of that kind is added, and any kind that then adds too little is dropped.
func (m *Moves) Strengthen(b *budget.Budget, p Problem, kind policy.Partition) (*Moves, error) {
	variants := make([][]region, kind.Tries)
	err := b.Each(len(variants), func(_, try int) error {
		variants[try] = p.regions(kind, try)
		return nil
	})
	if err != nil {
		return nil, err
	}
	regions := slices.Concat(variants...)
	// The first kind is tiny, and is built whatever the memory, so that there is a bound.
	var sample []sampled
	if m.tried > 0 {
		bytes := int64(len(regions)) << len(regions[0].watched) * bytesPerPattern
		if bytes > b.Free()/policy.PartitionMemoryShare {
			return &Moves{m.partitions, m.tried + 1}, nil
		}
		if err := b.Reserve(bytes); err != nil {
			return nil, err
		}
		defer b.Release(bytes)
		sample = m.sampleGoodPlay(p)
	}
	databases := make([]database, len(regions))
	err = b.Each(len(regions), func(_, i int) error {
		databases[i] = regions[i].solve(p.Finish)
		return nil
	})
	if err != nil {
		return nil, err
	}

	var best []partition
	bestStrength := -1
	for _, variant := range variants {
		added := images(p.Finish.Space, p.Group, m.tried, variant, databases[:len(variant)])
		databases = databases[len(variant):]
		all := slices.Concat(m.partitions, added)
		if s := strength(all, p.Start, sample); s > bestStrength {
			best, bestStrength = all, s
		}
	}
	enough := bestStrength - len(sample)/policy.PartitionGain
	for kind := range m.tried + 1 {
		others := slices.DeleteFunc(slices.Clone(best), func(p partition) bool { return p.kind == kind })
		if len(others) > 0 && len(others) < len(best) && strength(others, p.Start, sample) >= enough {
			best = others
		}
	}
	return &Moves{best, m.tried + 1}, nil
}

// regions returns one variant of a kind of partition. The patterns of all its
// regions must fit in one word.
func (p Problem) regions(kind policy.Partition, try int) []region {
	s := p.Finish.Space
	count := max(kind.Regions, (s.Holes+kind.Watched-1)/kind.Watched)
	if kind.Shape == policy.MersonClusters {
		return mersonClusters(s, p.Start, count, min(kind.Watched, 64/count, s.Holes), try)
	}
	// A partition that the rotations map onto itself has few images, so the sectors
	// are made a multiple of the rotations. Those are half the group at least.
	rotations := max(1, len(p.Group.Symmetries)/2)
	count = (count + rotations - 1) / rotations * rotations
	offset := try * s.Holes / (count * kind.Tries)
	return sectors(s, count, min(kind.Watched, 64/(count+1), s.Holes), offset, kind.Shape == policy.RimAndCore)
}

// A sampled is a position, and the set that holds its peg in mid-move.
type sampled struct{ pos, moving uint64 }

// strength adds up the bound that some partitions give over a sample and the start.
// No position counts for more than its pegs, so that hopeless ones do not decide.
func strength(partitions []partition, start uint64, sample []sampled) int {
	m := Moves{partitions: partitions}
	total := m.Of(start, 0) * len(sample) / policy.PartitionStartShare
	for _, s := range sample {
		total += min(m.Of(s.pos, s.moving), space.Count(s.pos))
	}
	return total
}

// sampleGoodPlay returns positions like those that a search under this bound keeps.
// They come from the first three quarters of seeded games that waste few moves.
func (m *Moves) sampleGoodPlay(p Problem) (sample []sampled) {
	s, finishPegs := p.Finish.Space, p.Finish.Pegs
	random := rand.New(rand.NewPCG(p.Start, 2))
	var legal []int
	for range policy.PartitionGames {
		now := sampled{pos: p.Start}
		for 4*(space.Count(now.pos)-finishPegs) > space.Count(p.Start)-finishPegs {
			legal = s.AppendLegal(legal[:0], now.pos)
			if len(legal) == 0 {
				break
			}
			parent, least := now, math.MaxInt
			for _, j := range legal {
				child := sampled{pos: parent.pos ^ s.Flips[j], moving: 1 << s.Jumps[j].To}
				estimate := m.Of(child.pos, child.moving)
				if parent.moving>>s.Jumps[j].From&1 == 0 {
					estimate++
				}
				if cost := estimate*policy.PartitionMoveCost + random.IntN(policy.PartitionNoise); cost < least {
					now, least = child, cost
				}
			}
			sample = append(sample, now)
		}
	}
	return sample
}
