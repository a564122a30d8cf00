// Package checker confirms a certificate: that a problem needs so many moves, or has no solution.
// It shares only the rules with the solver, and trusts nothing in the certificate.
//
// # The argument
//
// The solution is replayed. It remains to show that none has fewer moves; for a claim of
// impossibility, that none has even as many moves as jumps. Call that number the limit.
//
// A state is a position, and the peg that is in mid-move if there is one. Starting a move costs
// one, and jumping on or stopping costs nothing. Along any solution:
//
//  1. No jump raises the weight of a pagoda function. So each position weighs no more than the
//     start, and no less than the lightest finish.
//
//  2. Each window solves a relaxed game exactly (window.go), and a real step pays the windows
//     together no more than it costs. Let after be the sum of their least costs from a state to
//     the finish, and before the sum from the start. Then moves so far + after never falls, and
//     is within the limit. Likewise moves to come + before never rises, and is within the limit.
//
//  3. So with a potential that blends after with minus before, the forward key, moves so far +
//     potential, never falls. The backward key, moves to come - potential, never rises. The two
//     add up to the solution's length.
//
// The frontier is a number for each depth, and never falls. A walk back from the finish keeps the
// states whose backward key is within it. Once a state of the solution is, all its later ones are,
// so that walk finds them. Until then, by 3, the forward key is below the limit less the frontier.
// A walk from the start keeps the states of that kind, and looks up each state that it makes among
// those of the walk back. If a solution within the limit existed, it would be met there.
//
// Bad aids are refuted, or make the walks large. They cannot make a false claim pass.
package checker

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/pegsol"
)

var (
	// ErrRefuted reports that a certificate does not show what it claims.
	ErrRefuted = errors.New("the certificate is refuted")
	// ErrMemory reports that the check would pass its memory limit.
	ErrMemory = errors.New("memory limit reached")
)

const (
	atRest = -1
	// stateBytes is about what a map takes for one state.
	stateBytes = 110
)

type state struct {
	pegs   pegsol.Position
	moving pegsol.Hole
}

// A level has the fewest moves between each of its states and one end.
type level map[state]int

type checker struct {
	Certificate
	problem      pegsol.Problem
	jumps, limit int
	windows      []*window
	// For each pagoda function, these are the least and the greatest weight along a solution.
	lightest, heaviest []int

	ctx  context.Context
	free int64
}

// Check returns nil if a certificate shows its claim about a problem, within so many bytes of memory.
func Check(ctx context.Context, c Certificate, p pegsol.Problem, memory int64) error {
	finishes, fault := c.finishes(p)
	if fault == nil && !c.Impossible {
		fault = c.replay(p)
	}
	if fault != nil {
		return fmt.Errorf("%w: %w", ErrRefuted, fault)
	}
	if len(finishes) == 0 || finishes[0].Count() > p.Start.Count() {
		return nil
	}
	k := &checker{Certificate: c, problem: p, jumps: p.Start.Count() - finishes[0].Count(), limit: c.MoveCount - 1, ctx: ctx, free: memory}
	if c.Impossible {
		k.limit = k.jumps
	}
	if fault = c.checkAids(p.Board, k.jumps); fault == nil {
		k.windows, fault = newWindows(p.Board, c.Windows)
	}
	if fault != nil {
		return fmt.Errorf("%w: %w", ErrRefuted, fault)
	}
	for _, w := range k.windows {
		if err := k.spend(int64(w.states()) * int64(k.jumps+1) * 8); err != nil {
			return err
		}
		w.solve(p, finishes, k.jumps)
	}
	for _, w := range c.Pagodas {
		lightest := slices.MinFunc(finishes, func(f, g pegsol.Position) int { return weigh(w, f.Pegs()) - weigh(w, g.Pegs()) })
		k.lightest, k.heaviest = append(k.lightest, weigh(w, lightest.Pegs())), append(k.heaviest, weigh(w, p.Start.Pegs()))
	}
	back, err := k.walkBack(finishes)
	if err != nil {
		return err
	}
	return k.walkForward(back)
}

func weigh(weights []int, pegs []pegsol.Hole) (total int) {
	for _, h := range pegs {
		total += weights[h]
	}
	return total
}

func (k *checker) spend(bytes int64) error {
	if k.free -= bytes; k.free < 0 {
		return ErrMemory
	}
	return k.ctx.Err()
}

// costs returns the windows' least costs before and after a state.
func (k *checker) costs(s state, depth int) (before, after int64) {
	for _, w := range k.windows {
		place := w.place(w.pattern(s.pegs), w.slot(s.moving))
		before, after = before+int64(w.before[depth][place]), after+int64(w.after[depth][place])
	}
	return before, after
}

// potential is in parts of a unit, of which there are Blends.
func (k *checker) potential(before, after int64) int64 {
	return int64(k.Blend)*after - int64(Blends-k.Blend)*before
}

// keep adds a state to a level, unless it is known with as few moves, or a pagoda function rules it out.
func (k *checker) keep(l level, s state, moves int) error {
	if known, ok := l[s]; ok {
		l[s] = min(known, moves)
		return nil
	}
	pegs := s.pegs.Pegs()
	for i, w := range k.Pagodas {
		if weight := weigh(w, pegs); weight < k.lightest[i] || weight > k.heaviest[i] {
			return nil
		}
	}
	l[s] = moves
	return k.spend(stateBytes)
}

// walkBack returns the levels within the frontier. They have the states at rest, and those just
// before a jump.
func (k *checker) walkBack(finishes []pegsol.Position) ([]level, error) {
	levels := make([]level, k.jumps+1)
	levels[k.jumps] = level{}
	for _, finish := range finishes {
		levels[k.jumps][state{finish, atRest}] = 0
	}
	jumps := k.problem.Board.Jumps()
	for depth := k.jumps - 1; depth >= 0; depth-- {
		levels[depth] = level{}
		offer := func(s state, moves int) error {
			before, after := k.costs(s, depth)
			left := int64(moves) * Unit
			if left+before > int64(k.limit)*Unit || Blends*left-k.potential(before, after) > Blends*int64(k.Frontier[depth]) {
				return nil
			}
			return k.keep(levels[depth], s, moves)
		}
		for s, moves := range levels[depth+1] {
			for _, j := range jumps {
				if s.moving != atRest && s.moving != j.To || !s.pegs.Has(j.To) || s.pegs.Has(j.Over) || s.pegs.Has(j.From) {
					continue
				}
				pegs := s.pegs.Without(j.To).With(j.From, j.Over)
				if err := errors.Join(offer(state{pegs, j.From}, moves), offer(state{pegs, atRest}, moves+1)); err != nil {
					return nil, err
				}
			}
		}
	}
	return levels, nil
}

// walkForward refutes the certificate if it meets the walk back within the limit. Its levels have
// the states at rest, and those just after a jump.
func (k *checker) walkForward(back []level) error {
	jumps := k.problem.Board.Jumps()
	last := level{}
	for depth := 0; depth <= k.jumps; depth++ {
		next := level{}
		offer := func(s state, moves int) error {
			if left, ok := back[depth][s]; ok && moves+left <= k.limit {
				return fmt.Errorf("%w: there is a solution of %d moves or fewer", ErrRefuted, moves+left)
			}
			before, after := k.costs(s, depth)
			made, limit := int64(moves)*Unit, int64(k.limit)*Unit
			if made+after > limit || Blends*made+k.potential(before, after) >= Blends*(limit-int64(k.Frontier[depth])) {
				return nil
			}
			return k.keep(next, s, moves)
		}
		if depth == 0 {
			if err := offer(state{k.problem.Start, atRest}, 0); err != nil {
				return err
			}
		}
		for s, moves := range last {
			if s.moving == atRest {
				moves++
			}
			for _, j := range jumps {
				if s.moving != atRest && s.moving != j.From || !s.pegs.Has(j.From) || !s.pegs.Has(j.Over) || s.pegs.Has(j.To) {
					continue
				}
				for _, moving := range []pegsol.Hole{j.To, atRest} {
					if err := offer(state{j.Apply(s.pegs), moving}, moves); err != nil {
						return err
					}
				}
			}
		}
		k.free += int64(len(last)) * stateBytes
		last = next
	}
	return nil
}
