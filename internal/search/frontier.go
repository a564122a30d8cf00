package search

// The backward frontier of horizon.go, and the walk that collects it.

import (
	"math/bits"

	"example.com/pegsol/internal/budget"
	"example.com/pegsol/internal/level"
	"example.com/pegsol/internal/policy"
	"example.com/pegsol/internal/space"
)

const wordBytes = 8

// A frontier holds the least image of every position whose excess may be at most some
// number. It is a blocked Bloom filter, so it may seem to hold more than was put in.
// That costs the forward walk time, and loses it nothing.
type frontier struct {
	excess int
	words  []uint64
}

// place returns the word for a position, and the three bits that stand for it there.
func (f *frontier) place(pos uint64) (word *uint64, mask uint64) {
	h := level.Hash(pos)
	return &f.words[int(h>>30)&(len(f.words)-1)], 1<<(h>>24&63) | 1<<(h>>18&63) | 1<<(h>>12&63)
}

func (f *frontier) add(pos uint64) {
	word, mask := f.place(pos)
	*word |= mask
}

func (f *frontier) mayHold(pos uint64) bool {
	word, mask := f.place(pos)
	return *word&mask == mask
}

func (f *frontier) release(b *budget.Budget) { b.Release(int64(len(f.words)) * wordBytes) }

// A backwardWalk walks from the complements of the finish, and lists what it meets.
type backwardWalk struct {
	walk   *level.Walk[level.Moves]
	q      *Question
	group  *space.Group
	excess int
	// jumps is the number of jumps in a solution, and so the depth of the last level.
	jumps int
	stage string

	// positions has the levels listed so far, as a forward walk names their positions.
	positions [][]uint64
	listed    int64
	ended     bool
}

func (s *fewestSearch) startBackwardWalk(excess int) (*backwardWalk, error) {
	var complements []uint64
	for _, pos := range s.forward.Finish.Positions {
		complements = append(complements, pos^s.q.Space.Full)
	}
	config := level.Config{Space: s.q.Space, Budget: s.q.Budget, Group: s.group, Filters: s.backward.filters()}
	walk, err := level.Start(config, newBackwardRule(s.q.Space, s.bound, excess), level.Moves{}, complements...)
	if err != nil {
		return nil, err
	}
	jumps := space.Count(s.root.Pos) - s.forward.Finish.Pegs
	return &backwardWalk{walk: walk, q: s.q, group: s.group, excess: excess, jumps: jumps, stage: s.stage()}, nil
}

// Met returns the number of positions listed.
func (w *backwardWalk) Met() int64 { return w.listed }

func (w *backwardWalk) done() bool { return w.ended }

// step lists the last level, and then makes the next.
func (w *backwardWalk) step() error {
	if w.listed > policy.QuietWork {
		w.q.Budget.Report(w.stage, w.walk.Depth(), w.jumps)
	}
	if err := w.list(w.walk.Last()); err != nil {
		return err
	}
	if w.walk.Depth() == w.jumps {
		w.ended = true
		return nil
	}
	err := w.walk.Step()
	w.ended = w.walk.Exhausted()
	return err
}

func (w *backwardWalk) list(l level.Level[level.Moves]) error {
	if err := w.q.Budget.Reserve(int64(l.Len()) * wordBytes); err != nil {
		return err
	}
	w.listed += int64(l.Len())
	shards := make([][]uint64, len(l))
	err := w.q.Budget.Each(len(l), func(_, shard int) error {
		shards[shard] = make([]uint64, len(l[shard]))
		for i, n := range l[shard] {
			shards[shard][i] = w.group.Least(n.Pos ^ w.q.Space.Full)
		}
		return nil
	})
	w.positions = append(w.positions, shards...)
	return err
}

// frontier returns what a walk that is done has collected. The caller must release it.
func (w *backwardWalk) frontier() (*frontier, error) {
	b := w.q.Budget
	words := 1 << bits.Len64(uint64(w.listed/policy.FrontierPositionsPerWord))
	if err := b.Reserve(int64(words) * wordBytes); err != nil {
		return nil, err
	}
	f := &frontier{excess: w.excess, words: make([]uint64, words)}
	for _, shard := range w.positions {
		for _, pos := range shard {
			f.add(pos)
		}
		if err := b.Err(); err != nil {
			f.release(b)
			return nil, err
		}
	}
	return f, nil
}

func (w *backwardWalk) close() {
	w.walk.Close()
	w.q.Budget.Release(w.listed * wordBytes)
	w.positions = nil
}
