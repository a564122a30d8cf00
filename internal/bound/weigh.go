package bound

// The forward-backward algorithm over one window's relaxed game, for balance.go.

import (
	"math"

	"example.com/pegsol/internal/policy"
)

// weigh sets how often the window's games use each share, on a weighted average. If it cannot,
// it marks the scale as failed.
func (s *scale) weigh(temperature float64) {
	if s.onward == nil {
		s.begin()
	}
	weightsOf := func(shares []share) (weights []float64) {
		for i := range shares {
			weights = append(weights, math.Exp2(-shares[i].cost/temperature))
		}
		return weights
	}
	jumps, starts := weightsOf(s.jumpShares), weightsOf(s.startShares)
	for depth := s.problem.jumps() - 1; depth >= 0; depth-- {
		s.weighOnward(depth, jumps, starts)
	}
	s.count(jumps, starts)
}

// begin makes active every pattern that the relaxed game can reach.
func (s *scale) begin() {
	last := s.problem.jumps()
	s.active = make([][]int32, last+1)
	s.active[0] = []int32{int32(s.pattern(s.problem.Start))}
	for depth := range last + 1 {
		s.onward = append(s.onward, make([]float64, s.patterns()*s.slots))
		reached := make([]bool, s.patterns())
		for _, pattern := range s.active[depth] {
			reached[pattern] = true
			for _, e := range s.edgesFrom(int(pattern)) {
				reached[int(e.target)/s.slots] = true
			}
		}
		for pattern := 0; pattern < len(reached) && depth < last; pattern++ {
			if reached[pattern] && s.fits(pattern, depth+1) {
				s.active[depth+1] = append(s.active[depth+1], int32(pattern))
			}
		}
	}
	for _, pos := range s.problem.Finish.Positions {
		for slot := range s.slots {
			s.onward[last][s.pattern(pos)*s.slots+slot] = 1
		}
	}
}

// weighOnward adds up the weights of the ways to the finish from each active state at one depth.
func (s *scale) weighOnward(depth int, jumps, starts []float64) {
	next := s.onward[depth+1]
	for _, pattern := range s.active[depth] {
		var goingOn [32]float64
		atRest := policy.IdleWeight * next[int(pattern)*s.slots]
		for _, e := range s.edgesFrom(int(pattern)) {
			weight := jumps[e.jump] * next[e.target]
			goingOn[e.slot%32] += weight
			atRest += starts[e.slot] * weight
		}
		goingOn[rest] = 0
		states := s.onward[depth][int(pattern)*s.slots:][:s.slots]
		for slot := range states {
			states[slot] = atRest + goingOn[slot%32]
		}
	}
}

// count follows the games from the start, each with its share of the whole weight. It passes
// over the many patterns that next to none of them meets.
func (s *scale) count(jumps, starts []float64) {
	start := s.pattern(s.problem.Start) * s.slots
	whole := s.onward[0][start]
	if !(whole > 1e-280 && whole < 1e280) {
		s.failed = true
		return
	}
	arrived, next := make([]float64, len(s.onward[0])), make([]float64, len(s.onward[0]))
	jumpsUsed, startsUsed := make([]float64, len(jumps)), make([]float64, len(starts))
	arrived[start] = 1 / whole
	for depth := range s.problem.jumps() {
		onward := s.onward[depth+1]
		for _, pattern := range s.active[depth] {
			states, here := arrived[int(pattern)*s.slots:][:s.slots], s.onward[depth][int(pattern)*s.slots:][:s.slots]
			var atRest, passing float64
			for slot, weight := range states {
				atRest += weight
				passing += weight * here[slot]
			}
			if passing < policy.ActiveShare {
				continue
			}
			states[rest] = 0
			next[int(pattern)*s.slots] += policy.IdleWeight * atRest
			for _, e := range s.edgesFrom(int(pattern)) {
				starting := atRest * starts[e.slot] * jumps[e.jump]
				weight := starting + states[e.slot]*jumps[e.jump]
				next[e.target] += weight
				jumpsUsed[e.jump] += weight * onward[e.target]
				startsUsed[e.slot] += starting * onward[e.target]
			}
		}
		arrived, next = next, arrived
		clear(next)
	}
	for i, used := range jumpsUsed {
		s.jumpShares[i].used = used
	}
	for slot, used := range startsUsed {
		s.startShares[slot].used = used
	}
	for _, used := range append(jumpsUsed, startsUsed...) {
		if math.IsNaN(used) || math.IsInf(used, 0) {
			s.failed = true
		}
	}
}
