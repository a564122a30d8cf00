package server

// Long searches must not hold up small requests. So every request first
// gets a moment in the quick lane, and goes on to the slow lane only if that was
// not enough. The slow lane has most of the memory and runs few searches at once.

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"time"

	"example.com/pegsol/internal/front/api"
)

const (
	quickSlots, quickQueue = 4, 1024
	quickTime              = 50 * time.Millisecond
	slowSlots, slowQueue   = 2, 8
)

type lane struct {
	engine  api.Engine
	slots   chan struct{}
	waiting atomic.Int32
	queue   int32
	wait    time.Duration
	// answersLate is set if a request that runs out of time while it waits still gets a reply.
	answersLate bool
}

type lanes struct{ quick, slow lane }

func newLanes(engine api.Engine) *lanes {
	quick, slow := engine, engine
	quick.Threads, quick.Memory, quick.Timeout = 1, min(engine.Memory/4/quickSlots, 32<<20)+1, min(quickTime, engine.Timeout)
	slow.Threads = max(1, cmp.Or(engine.Threads, runtime.GOMAXPROCS(0))/slowSlots)
	slow.Memory = max(1, (engine.Memory-quickSlots*quick.Memory)/slowSlots)
	return &lanes{
		quick: lane{engine: quick, slots: make(chan struct{}, quickSlots), queue: quickQueue, wait: engine.Timeout, answersLate: true},
		slow:  lane{engine: slow, slots: make(chan struct{}, slowSlots), queue: slowQueue, wait: engine.Timeout},
	}
}

func (ls *lanes) run(ctx context.Context, r api.Request) (api.Reply, error) {
	if r.Timeout > 0 { // The request's own time includes its waiting.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, api.Seconds(r.Timeout))
		defer cancel()
	}
	partial, err := ls.quick.run(ctx, r)
	if err != nil || partial.Common().Limit == "" {
		return partial, err
	}
	if errors.Is(ctx.Err(), context.Canceled) { // The quick lane's own limit may have come just before.
		partial.Common().Limit = api.Interrupted
	}
	if ctx.Err() != nil {
		return partial, nil
	}
	reply, err := ls.slow.run(ctx, r)
	if errors.Is(err, context.DeadlineExceeded) { // What the quick lane found is all there is.
		partial.Common().Limit = api.TimeLimit
		return partial, nil
	}
	return reply, err
}

func (l *lane) run(ctx context.Context, r api.Request) (api.Reply, error) {
	err := l.enter(ctx)
	if errors.Is(err, context.DeadlineExceeded) && l.answersLate {
		return l.engine.Do(ctx, r) // With no time left, this does no search.
	}
	if err != nil {
		return nil, err
	}
	defer func() { <-l.slots }()
	return l.engine.Do(ctx, r)
}

func (l *lane) enter(ctx context.Context) error {
	defer l.waiting.Add(-1)
	if l.waiting.Add(1) > l.queue {
		return &api.Error{Code: busy, Message: "too many searches are running and waiting; try again later, or use the command line"}
	}
	timer := time.NewTimer(l.wait)
	defer timer.Stop()
	select {
	case l.slots <- struct{}{}:
		return nil
	case <-timer.C:
		return &api.Error{Code: unavailable, Message: "other searches kept the engine busy for too long; try again later"}
	case <-ctx.Done():
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return ctx.Err()
		}
		return &api.Error{Code: unavailable, Message: "the server is shutting down"}
	}
}
