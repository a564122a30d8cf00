// Package budget keeps a question within its time, memory and threads.
//
// The memory that it counts is that of levels, archives, tables and each thread's batches, some of
// them just after they are made. It does not count a linear program.
package budget

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync/atomic"
	"time"

	"example.com/pegsol/internal/engine/policy"
)

var (
	// ErrMemory reports that going on would pass the memory limit.
	ErrMemory = errors.New("memory limit reached")
	// ErrSize reports that an answer would pass a limit that no flag can raise.
	ErrSize = errors.New("size limit reached")
)

// maxThreads keeps an absurd request from starting absurdly many goroutines.
const maxThreads = 256

// Limits say what a question may spend, and whom it tells.
type Limits struct {
	// Threads is the most workers to run at once. Zero means one for each core.
	Threads int
	// Memory is the most bytes to hold at once. Zero means [DefaultMemory].
	Memory int64
	// Progress, if set, is told how far each stage has come.
	Progress func(stage string, done, total int)
	// Yield, if set, is called often, and may block to let other work have a turn.
	Yield func()
}

// A Budget is what one question may spend. Its methods may be called from the
// workers of [Budget.Each].
//
// Whether a reservation succeeds must not depend on the threads. So the workers
// of one call of Each either only reserve or only release, and what they reserve
// in total depends on the problem alone.
type Budget struct {
	ctx     context.Context
	limits  Limits
	began   time.Time
	used    atomic.Int64
	garbage atomic.Int64 // This counts the bytes released since the last forced collection.
	met     atomic.Int64
	// mostMet is where the question runs out of patience.
	mostMet int64
	// whole is the budget that this is a part of, or nil. It keeps the account of the garbage.
	whole   *Budget
	subject string
}

// New returns a budget that ends with the context.
func New(ctx context.Context, limits Limits) *Budget {
	if limits.Threads <= 0 {
		limits.Threads = runtime.GOMAXPROCS(0)
	}
	limits.Threads = min(limits.Threads, maxThreads)
	if limits.Memory <= 0 {
		limits.Memory = DefaultMemory()
	}
	limits.Memory = min(limits.Memory, addressable())
	return &Budget{ctx: ctx, limits: limits, began: time.Now(), mostMet: math.MaxInt64}
}

// Threads returns the number of workers that [Budget.Each] may use.
func (b *Budget) Threads() int { return b.limits.Threads }

// Done returns a channel that is closed when the question must stop.
func (b *Budget) Done() <-chan struct{} { return b.ctx.Done() }

// Err reports why the question must stop, or nil. It reads the clock itself,
// because a timer can be late while every thread is busy.
func (b *Budget) Err() error {
	if b.limits.Yield != nil {
		b.limits.Yield()
	}
	if deadline, ok := b.ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return b.ctx.Err()
}

// Report tells the caller how far a stage has come.
func (b *Budget) Report(stage string, done, total int) {
	if b.limits.Progress != nil {
		b.limits.Progress(b.subject+stage, done, total)
	}
}

// SetSubject sets the words with which later reports begin.
func (b *Budget) SetSubject(subject string) { b.subject = subject }

// AddMet records that a walk has met some more positions.
func (b *Budget) AddMet(positions int) {
	for ; b != nil; b = b.whole {
		b.met.Add(int64(positions))
	}
}

// Allow lets the question's walks meet about so many more positions, whatever was allowed before.
func (b *Budget) Allow(positions int64) { b.mostMet = b.Met() + min(positions, math.MaxInt64-b.Met()) }

// MayGoOn returns [ErrSize] once they have. A walk asks between its levels, so the answer does
// not depend on the threads.
func (b *Budget) MayGoOn() error {
	if b.Met() > b.mostMet {
		return fmt.Errorf("%w: the search has met %d positions", ErrSize, b.Met())
	}
	return nil
}

// Met returns the number of positions that all the question's walks have met.
func (b *Budget) Met() int64 { return b.met.Load() }

// Pace words the rate at which positions have been met, and the memory in use.
func (b *Budget) Pace() string {
	if b.whole != nil {
		return b.whole.Pace()
	}
	rate := float64(b.Met()) / max(time.Since(b.began).Seconds(), 1e-3)
	return fmt.Sprintf("%.1f million positions/s, %d MB", rate/1e6, b.used.Load()/1e6)
}

// Memory returns the limit in bytes.
func (b *Budget) Memory() int64 { return b.limits.Memory }

// Free returns the bytes not yet reserved.
func (b *Budget) Free() int64 { return b.limits.Memory - b.used.Load() }

// Reserve accounts for bytes that are being allocated. When they would not fit
// beside the garbage released so far, it has the garbage collected first.
func (b *Budget) Reserve(bytes int64) error {
	used := b.used.Add(bytes)
	if used > b.limits.Memory {
		b.used.Add(-bytes)
		return ErrMemory
	}
	if b.whole != nil { // The parts add up to no more than was free, so this cannot fail.
		return b.whole.Reserve(bytes)
	}
	garbage := b.garbage.Load()
	worthCollecting := garbage > max(b.limits.Memory/policy.GarbageShare, policy.GarbageBytes)
	if worthCollecting && used+garbage > b.limits.Memory && b.garbage.CompareAndSwap(garbage, 0) {
		runtime.GC()
	}
	return nil
}

// Release returns reserved bytes.
func (b *Budget) Release(bytes int64) {
	b.used.Add(-bytes)
	if b.whole != nil {
		b.whole.Release(bytes)
		return
	}
	b.garbage.Add(bytes)
}

// Replace accounts for an allocation that takes the place of another. It reserves
// only the difference, so that the order in which workers call it does not matter.
func (b *Budget) Replace(oldBytes, newBytes int64) error {
	if err := b.Reserve(newBytes - oldBytes); err != nil {
		return err
	}
	for b.whole != nil {
		b = b.whole
	}
	b.garbage.Add(oldBytes)
	return nil
}
