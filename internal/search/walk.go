package search

// A walk goes from one level to the next, a jump at a time. Workers turn chunks
// of parents into children and post them by shard; then each shard, small enough
// to stay in cache, merges its duplicates.

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"example.com/pegsol/internal/budget"
)

type walk struct {
	*Space
	budget  *budget.Budget
	group   *group
	mode    mode
	table   *table   // optional
	pagodas *pagodas // optional
	horizon *horizon // when shortening
	// check, if set, is called between levels with the positions met so far, and may end the walk.
	check func(met int) error

	workers []*worker
	posted  atomic.Int64 // parcels in use
}

// walk returns a walk towards the target, with the aids that it has now.
func (t *Target) walk(b *budget.Budget, m mode) *walk {
	w := &walk{Space: t.Space, budget: b, group: t.group, mode: m, table: t.table}
	if t.table == nil {
		w.pagodas = t.pagodas
	}
	return w
}

const (
	chunkNodes  = 512
	parcelNodes = 128
	parcelBytes = parcelNodes * nodeBytes
)

// A worker holds one thread's buffers.
type worker struct {
	brood
	open     [][]node   // for each shard, the parcel being filled
	sealed   [][][]node // for each shard, the full ones
	spare    [][]node
	reserved int64
	merged   []node
	index    index
	_        [64]byte // keeps workers off each other's cache lines
}

// close gives back the memory of the buffers.
func (w *walk) close() {
	for _, k := range w.workers {
		w.budget.Release(k.reserved)
	}
	w.workers = nil
}

// first returns the level that holds the given nodes, no two at one position.
func (w *walk) first(nodes ...node) (level, error) {
	var least []node
	for _, n := range nodes {
		pos := w.group.least(n.pos)
		if w.mode == shortening {
			n.a = mirror(w.group.sending(n.pos, 0, node{pos: pos}), n.a)
		}
		if n.pos = pos; !slices.Contains(least, n) {
			least = append(least, n)
		}
	}
	l := make(level, 1)
	return l, l.replace(w.budget, 0, least)
}

// next returns the level after parents.
func (w *walk) next(parents level) (level, error) {
	size, shards := parents.size(), 1
	if size > 2*chunkNodes {
		shards = min(maxShards, 8<<bits.Len(uint(size>>13)))
	}
	var chunks [][]node
	for _, shard := range parents {
		chunks = slices.AppendSeq(chunks, slices.Chunk(shard, chunkNodes))
	}
	threads := min(w.budget.Threads(), shards, 1+int(w.budget.Memory()/16/parcelBytes)/shards)
	for len(w.workers) < threads {
		w.workers = append(w.workers, &worker{})
	}
	for _, k := range w.workers {
		k.open, k.sealed = slices.Grow(k.open[:0], shards)[:shards], slices.Grow(k.sealed[:0], shards)[:shards]
	}
	children := make(level, shards)
	// The post is merged whenever it outgrows its share of memory.
	room := max(min(w.budget.Memory()/8, max(int64(size)*nodeBytes, 48<<20))/parcelBytes, int64(threads*shards)+1)
	var taken, merged atomic.Int64
	for int(taken.Load()) < len(chunks) {
		w.posted.Store(0)
		merged.Store(0)
		err := w.budget.Each(threads, func(_, id int) (err error) {
			for err == nil && w.posted.Load() < room {
				i := int(taken.Add(1)) - 1
				if i >= len(chunks) {
					break
				}
				err = w.expand(w.workers[id], chunks[i], children)
			}
			return err
		})
		if err == nil {
			err = w.budget.Each(threads, func(_, id int) (err error) {
				for i := int(merged.Add(1)) - 1; i < shards && err == nil; i = int(merged.Add(1)) - 1 {
					err = w.merge(w.workers[id], children, i)
				}
				return err
			})
		}
		if err != nil {
			release(w.budget, children)
			return nil, err
		}
		for _, k := range w.workers {
			k.recycle()
		}
	}
	w.budget.AddMet(children.size())
	return children, nil
}

// reopen seals a shard's full parcel and gives it an empty one.
func (w *walk) reopen(k *worker, shard int) error {
	if k.open[shard] != nil {
		k.sealed[shard] = append(k.sealed[shard], k.open[shard])
	}
	w.posted.Add(1)
	if n := len(k.spare); n > 0 {
		k.open[shard], k.spare = k.spare[n-1][:0], k.spare[:n-1]
		return nil
	}
	if err := w.budget.Reserve(parcelBytes); err != nil {
		return err
	}
	k.reserved += parcelBytes
	k.open[shard] = make([]node, 0, parcelNodes)
	return nil
}

func (k *worker) recycle() {
	for shard, parcel := range k.open {
		if parcel != nil {
			k.spare = append(append(k.spare, parcel), k.sealed[shard]...)
			k.open[shard], k.sealed[shard] = nil, k.sealed[shard][:0]
		}
	}
}

// merge adds to one shard of a level what the workers have posted for it.
func (w *walk) merge(k *worker, into level, shard int) error {
	most := len(into[shard])
	for _, sender := range w.workers {
		most += len(sender.sealed[shard])*parcelNodes + len(sender.open[shard])
	}
	k.index.reset(most)
	merged := k.merged[:0]
	add := func(nodes []node) {
		for i := range nodes {
			if slot := k.index.slot(merged, nodes[i].pos); *slot != 0 {
				w.mode.merge(&merged[*slot-1], &nodes[i])
			} else {
				merged = append(merged, nodes[i])
				*slot = uint32(len(merged))
			}
		}
	}
	add(into[shard])
	for _, sender := range w.workers {
		for _, parcel := range sender.sealed[shard] {
			add(parcel)
		}
		add(sender.open[shard])
	}
	k.merged = merged
	if err := into.replace(w.budget, shard, merged); err != nil {
		return err
	}
	return w.budget.Err()
}
