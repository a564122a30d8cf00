package solve

import (
	"context"
	"sort"

	"example.com/pegsol"
	"example.com/pegsol/internal/policy"
	"example.com/pegsol/internal/space"
)

// A Review says where a game went wrong.
type Review struct {
	// Outlook is Lost if the finish is out of reach, and only then are the next four fields
	// set. It is Unsettled if the search met a limit before it had found them.
	Outlook Outlook
	// LostAt is the number, from 1, of the jump that lost the game, or 0 if it was lost from
	// the start. Instead lists the jumps that would have kept the win there.
	LostAt  int
	Instead []pegsol.Jump
	// Stranded holds pegs outside the finish that, after StrandedAt jumps, could never again
	// move or be taken. It is the earliest such moment that a short search found, if any.
	Stranded   pegsol.Position
	StrandedAt int
	// End is the analysis of the position that the game has reached.
	End Analysis
}

// Review finds the jump that lost a game, and analyses the position that the game has reached.
func (s *Solver) Review(ctx context.Context, g pegsol.Game, opt *Options) (Review, error) {
	c, err := s.newCoach(ctx, g.Problem(), opt)
	if err != nil {
		return Review{Outlook: Unsettled, End: Analysis{Verdict: Verdict{Outlook: Unsettled}}}, err
	}
	defer c.close()
	v := c.verdict(g.Position())
	r := Review{Outlook: Winnable}
	if v.Outlook != Winnable {
		r = c.review(g)
	}
	r.End = Analysis{v, c.jumpVerdicts(g.Position(), v)}
	return r, c.limit
}

func (c *coach) review(g pegsol.Game) Review {
	positions := []pegsol.Position{c.problem.Start}
	for i, j := range g.Jumps() {
		positions = append(positions, j.Apply(positions[i]))
	}
	// A lost game stays lost, so the first lost position can be found by bisection.
	settled := true
	isLost := func(pos pegsol.Position) bool {
		outlook := c.outlook(c.finish, pos)
		settled = settled && outlook != Unsettled
		return outlook == Lost
	}
	r := Review{Outlook: Lost, LostAt: sort.Search(len(positions), func(i int) bool { return isLost(positions[i]) })}
	if r.LostAt > 0 && r.LostAt < len(positions) {
		before := positions[r.LostAt-1]
		for _, j := range c.problem.Board.Legal(before) {
			if !isLost(j.Apply(before)) {
				r.Instead = append(r.Instead, j)
			}
		}
	}
	switch {
	case !settled:
		return Review{Outlook: Unsettled}
	case r.LostAt == len(positions):
		return Review{Outlook: Winnable}
	}

	last := len(positions) - 1
	if g.Over() { // By then every peg is stuck, which explains nothing.
		last--
	}
	for i := last; i >= r.LostAt; i-- {
		pegs := c.stranded(positions[i])
		if pegs.Count() == 0 {
			break
		}
		r.Stranded, r.StrandedAt = pegs, i
	}
	return r
}

// stranded returns the pegs that stay where they are in every continuation, if that alone
// loses the game and a short search can prove it.
func (c *coach) stranded(start pegsol.Position) pegsol.Position {
	stuck, mayStay := start.Without(c.problem.Finish.Pegs()...), 0
	if c.problem.AnyFinish {
		stuck, mayStay = start, 1
	}
	s := c.question.Space
	seen := map[uint64]bool{}
	var legal []int
	for pending := []uint64{space.Bits(start)}; len(pending) > 0; {
		pos := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		legal = s.AppendLegal(legal[:0], pos)
		for _, j := range legal {
			stuck = stuck.Without(s.Jumps[j].From, s.Jumps[j].Over)
			if next := pos ^ s.Flips[j]; !seen[next] {
				seen[next] = true
				pending = append(pending, next)
			}
		}
		if stuck.Count() <= mayStay || len(seen) > policy.StrandedPositions {
			return pegsol.Position{}
		}
	}
	return stuck
}
