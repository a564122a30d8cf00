// Package budget keeps a search within its time, memory and threads.
package budget

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// ErrMemory reports that going on would pass the memory limit.
var ErrMemory = errors.New("memory limit reached")

// A Budget is what one question may spend. Its methods may be called from the
// workers of [Budget.Each].
type Budget struct {
	ctx      context.Context
	threads  int
	memory   int64
	used     atomic.Int64
	freed    atomic.Int64
	met      atomic.Int64
	progress func(stage string, done, total int)
}

// New returns a budget. Zero threads means every core, and zero memory means
// [DefaultMemory]. The progress function may be nil.
func New(ctx context.Context, threads int, memory int64, progress func(stage string, done, total int)) *Budget {
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	if memory <= 0 {
		memory = DefaultMemory()
	}
	return &Budget{ctx: ctx, threads: min(threads, 256), memory: memory, progress: progress}
}

// Context returns the context that ends the search.
func (b *Budget) Context() context.Context { return b.ctx }

// Threads returns the number of workers that Each may use.
func (b *Budget) Threads() int { return b.threads }

// Pause is called often by every search, to let other work have a turn. Only a
// program's start-up may replace it.
var Pause = func() {}

// Err reports why the search must stop, or nil. It reads the clock itself,
// because a timer can be late while every thread is busy.
func (b *Budget) Err() error {
	Pause()
	if deadline, ok := b.ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return b.ctx.Err()
}

// Report tells the caller how far a stage has come.
func (b *Budget) Report(stage string, done, total int) {
	if b.progress != nil {
		b.progress(stage, done, total)
	}
}

// AddMet records that a walk has met some more positions.
func (b *Budget) AddMet(positions int) { b.met.Add(int64(positions)) }

// Met returns the number of positions that all the question's walks have met.
func (b *Budget) Met() int64 { return b.met.Load() }

// Memory returns the limit in bytes.
func (b *Budget) Memory() int64 { return b.memory }

// Free returns the bytes not yet reserved.
func (b *Budget) Free() int64 { return b.memory - b.used.Load() }

// Reserve accounts for bytes about to be allocated. When they would not fit
// beside the garbage released so far, it has the garbage collected first.
func (b *Budget) Reserve(bytes int64) error {
	used := b.used.Add(bytes)
	if used > b.memory {
		b.used.Add(-bytes)
		return ErrMemory
	}
	if freed := b.freed.Load(); freed > max(b.memory/16, 4<<20) && used+freed > b.memory && b.freed.CompareAndSwap(freed, 0) {
		runtime.GC()
	}
	return nil
}

// Release returns reserved bytes.
func (b *Budget) Release(bytes int64) {
	b.used.Add(-bytes)
	b.freed.Add(bytes)
}

// Each calls do for the items 0 to n-1 on up to Threads workers, and stops at
// the first error or when the budget ends.
func (b *Budget) Each(n int, do func(worker, item int) error) error {
	var next atomic.Int64
	var failure atomic.Pointer[error]
	work := func(worker int) {
		for item := int(next.Add(1)) - 1; item < n && failure.Load() == nil; item = int(next.Add(1)) - 1 {
			err := b.Err()
			if err == nil {
				err = do(worker, item)
			}
			if err != nil {
				failure.CompareAndSwap(nil, new(err))
			}
		}
	}
	var wg sync.WaitGroup
	for worker := 1; worker < min(b.threads, n); worker++ {
		wg.Go(func() { work(worker) })
	}
	work(0)
	wg.Wait()
	if err := failure.Load(); err != nil {
		return *err
	}
	return nil
}
