// Package api is the library in JSON. It reads requests and writes replies, for batch
// files, HTTP and the browser, and for the command line's --json. It decides nothing
// itself: every answer comes from the library.
package api

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/pegsol/solve"
)

// An Engine answers requests within limits. It is safe for concurrent use.
type Engine struct {
	// Solver may be nil, and then no tables are kept between requests.
	Solver *solve.Solver
	solve.Options
	// Timeout is the most time for each request. Zero means no limit.
	Timeout time.Duration
}

type op func(Engine, context.Context, Request) (Reply, error)

// ops returns the operations by name.
//
//nolint:gochecknoglobals // The table is made once, and never changes.
var ops = sync.OnceValue(func() map[string]op {
	all := map[string]op{
		"solve":    Engine.solve,
		"verify":   Engine.verify,
		"analyze":  Engine.analyze,
		"plan":     Engine.plan,
		"prepare":  Engine.prepare,
		"puzzle":   Engine.puzzle,
		"ladder":   Engine.ladder,
		"describe": Engine.describe,
		"symbols":  Engine.symbols,
		"boards":   Engine.boards,
		"book":     Engine.book,
		"lessons":  Engine.lessons,
	}
	maps.Copy(all, opsBeyondThePage())
	return all
})

// Ops lists the operations.
func Ops() []string { return slices.Sorted(maps.Keys(ops())) }

// Do answers a request. A search that meets a limit is a reply, not an error.
func (e Engine) Do(ctx context.Context, r Request) (reply Reply, err error) {
	answer := ops()[r.Op]
	if answer == nil {
		fault := fmt.Sprintf("unknown op %.40q", r.Op)
		if r.Op == "" {
			fault = `the request has no "op"`
		}
		return nil, &Error{Code: UnknownOp, Message: fault + ": use " + strings.Join(Ops(), ", ")}
	}
	if r.Timeout < 0 {
		return nil, errors.New("the timeout cannot be negative")
	}
	for _, timeout := range []time.Duration{e.Timeout, Seconds(r.Timeout)} {
		if timeout > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, timeout)
			defer cancel()
		}
	}
	if e.Solver == nil {
		e.Solver = &solve.Solver{TableMemory: -1}
	}
	// A bug that one request meets must not end a server or a batch.
	defer func() {
		if cause := recover(); cause != nil {
			reply, err = nil, fmt.Errorf("%w: %.200v", solve.ErrInternal, cause)
		}
	}()
	return answer(e, ctx, r)
}

// Seconds returns a time limit that was given in seconds. It rounds up, so that only 0
// itself means no limit.
func Seconds(seconds float64) time.Duration {
	const thirtyYears = 1e9 // A Duration cannot hold very much more.
	return time.Duration(math.Ceil(min(seconds, thirtyYears) * float64(time.Second)))
}

// Answer answers a request in JSON with a reply or an error in JSON.
func (e Engine) Answer(ctx context.Context, request []byte) []byte {
	r, err := Decode(request)
	var reply Reply
	if err == nil {
		reply, err = e.Do(ctx, r)
	}
	return Encode(r.ID, reply, err)
}
