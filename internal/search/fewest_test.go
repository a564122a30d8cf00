package search

import (
	"errors"
	"slices"
	"testing"

	"example.com/pegsol"
	"example.com/pegsol/internal/budget"
	"example.com/pegsol/internal/plain"
	"example.com/pegsol/internal/policy"
	"example.com/pegsol/internal/space"
)

func TestFindAndFewest(t *testing.T) {
	eachTrial(t, func(tr *trial) {
		pruners := NewPruners(tr.q, tr.finish)
		found, err := Find(tr.q, pruners, tr.start)
		tr.equal("error", err, nil)
		tr.equal("found", found.Found, tr.want.Solutions.Sign() > 0)
		if !found.Found {
			return
		}
		tr.replay(found.Jumps)
		moving, want := uint64(0), tr.want.Moves
		if pegs := tr.Start.Pegs(); tr.seed%2 == 0 && len(pegs) > 0 {
			h := pegs[int(tr.seed/2)%len(pegs)]
			moving, want = 1<<h, tr.want.After(h)
		}
		best, lower, err := Fewest(tr.q, pruners, tr.start, moving, found.Jumps)
		tr.equal("error", err, nil)
		tr.replay(best)
		tr.equal("lower bound", lower, want)
		tr.equal("moves", newBracket(best, moving).upper(), want)
		tr.checkMemoryIsBack()
	})
}

// Every split of the optimum between the two ends must keep a solution.
func TestFrontierLosesNoShortestSolution(t *testing.T) {
	splits := 0
	eachTrial(t, func(tr *trial) {
		if tr.want.Moves == plain.None || tr.want.Moves == 0 {
			return
		}
		// The search starts from a false solution with too many moves, which any real one beats.
		tooLong := slices.Repeat([]pegsol.Jump{{From: 0, Over: 1, To: 2}}, space.MaxHoles)
		s := newFewestSearch(tr.q, NewPruners(tr.q, tr.finish), tr.start, 0, tooLong)
		for range min(len(tr.q.Policy.Partitions), 2+int(tr.seed%16/15)*2) {
			tr.equal("error", s.strengthenBound(), nil)
		}
		tr.equal("error", s.updatePruners(), nil)
		for excess := range 3 {
			w, err := s.startBackwardWalk(excess)
			tr.equal("error", err, nil)
			for !w.done() && w.Met() < 30000 {
				tr.equal("error", w.step(), nil)
			}
			if !w.done() {
				break // The walk is too large for a quick test.
			}
			splits++
			rule := newForwardRule(tr.q.Space, s.bound, tr.want.Moves)
			rule.near = nearLimit(tr.want.Moves, excess)
			rule.frontier, err = w.frontier()
			tr.equal("error", err, nil)
			s.bracket.best = tooLong
			_, err = s.runBeam(rule, unlimited)
			tr.equal("error", err, nil)
			tr.equal("moves", s.bracket.upper(), tr.want.Moves)
		}
	})
	if splits < 4*plain.Trials {
		t.Errorf("only %d splits were tried", splits)
	}
}

// Levels of this size are sharded, and with little memory they are merged in several turns.
// At each limit, the threads must agree on the answer and on whether they reached the limit.
func TestAnyThreadsAgreeAtAnyMemory(t *testing.T) {
	b, _ := pegsol.Named("triangle7")
	vacancy, _ := b.Position("a2")
	finish, _ := b.Position("c4")
	p, start := pegsol.Problem{Board: b, Start: b.Complement(vacancy), Finish: finish}, space.Bits(b.Complement(vacancy))
	type answer struct {
		best  []pegsol.Jump
		lower int
		met   int64
		err   error
	}
	limited := 0
	for _, memory := range []int64{300 << 10, 1 << 20, 3 << 20, 9 << 20} {
		var first answer
		for i, threads := range []int{1, 2, 16} {
			q := newQuestion(t, p, policy.Default(), budget.Limits{Threads: threads, Memory: memory})
			pruners := NewPruners(q, q.Space.FinishOf(p))
			found, err := Find(q, pruners, start)
			if err != nil {
				t.Fatal(err)
			}
			var got answer
			got.best, got.lower, got.err = Fewest(q, pruners, start, 0, found.Jumps)
			got.met = q.Budget.Met()
			if i == 0 {
				first = got
			}
			if !slices.Equal(got.best, first.best) || got.lower != first.lower || got.met != first.met || !errors.Is(got.err, first.err) {
				t.Errorf("%d bytes, %d threads: %v; with one, %v", memory, threads, got, first)
			}
			if q.Tables.Close(); q.Budget.Free() != memory {
				t.Errorf("%d bytes, %d threads: %d are free at the end", memory, threads, q.Budget.Free())
			}
		}
		if errors.Is(first.err, budget.ErrMemory) {
			limited++
		}
	}
	if limited < 2 {
		t.Errorf("only %d searches met their limit", limited)
	}
}
