//go:build js && wasm

package main

// WebAssembly has one thread and no preemption, so the searches take turns of their own accord.

import (
	"runtime/debug"
	"runtime/metrics"
	"syscall/js"
	"time"
)

const (
	slice   = 25 * time.Millisecond
	garbage = 5 << 20 // About this many bytes gather between collections.
)

// A scheduler shares the thread among the searches and the worker's event loop.
type scheduler struct {
	// onTurn is what the event loop calls.
	onTurn js.Func
	// turned is closed at the event loop's next turn.
	turned chan struct{}
	since  time.Time
	// posted is set while a message is on its way. One wakes every search, and more would pile up
	// in front of the page's own.
	posted bool
	// paused counts the searches that are waiting only for their next slice.
	paused int
}

func newScheduler() *scheduler {
	s := &scheduler{turned: make(chan struct{}), since: time.Now()}
	s.onTurn = js.FuncOf(func(js.Value, []js.Value) any {
		close(s.turned)
		s.turned, s.since, s.posted = make(chan struct{}), time.Now(), false
		return nil
	})
	limitGarbage()
	return s
}

// yield waits for a turn of the event loop, once a slice of time has gone. That lets in new
// requests and cancellations.
func (s *scheduler) yield() {
	if time.Since(s.since) > slice {
		s.paused++
		s.awaitTurn()
		s.paused--
	}
}

// giveWay waits for as long as another search could be running. One that is waiting for the
// caller's table could not, so it holds nobody up.
func (s *scheduler) giveWay() {
	for s.paused > 0 {
		s.awaitTurn()
	}
}

func (s *scheduler) awaitTurn() {
	if !s.posted {
		limitGarbage()
		s.posted = true
		js.Global().Call("pegsolSoon", s.onTurn)
	}
	<-s.turned
}

// limitGarbage paces the collector. Left alone, it lets as much garbage gather as the tables take,
// and the memory of WebAssembly never shrinks.
func limitGarbage() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(1, int(100*garbage/max(live[0].Value.Uint64(), garbage/2))))
}
