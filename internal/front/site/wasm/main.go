//go:build js && wasm

// Command wasm is the engine for the static site. It runs in static/worker.js.
package main

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"syscall/js"
	"time"

	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/solve"
)

const (
	tableMemory = 130 << 20 // This holds two tables of the English board.
	garbage     = 6 << 20   // About this much gathers between collections.
	slice       = 25 * time.Millisecond
)

func main() {
	limitGarbage()
	engine := api.Engine{Solver: &solve.Solver{TableMemory: tableMemory, Yield: pauser()}}
	cancels := map[int]context.CancelFunc{} // there is one thread, and no preemption
	js.Global().Set("pegsolAsk", js.FuncOf(func(_ js.Value, args []js.Value) any {
		id := args[0].Int()
		if args[1].IsUndefined() {
			if cancel := cancels[id]; cancel != nil {
				cancel()
			}
			return nil
		}
		ctx, cancel := context.WithCancel(context.Background())
		cancels[id] = cancel
		request := []byte(args[1].String())
		go func() {
			defer cancel()
			reply := engine.Answer(ctx, request)
			delete(cancels, id)
			js.Global().Call("postMessage", map[string]any{"id": id, "reply": string(reply)})
		}()
		return nil
	}))
	select {}
}

// pauser returns a function that, once a slice of time has gone, waits for a turn
// of the worker's event loop. That lets in new requests and cancellations.
func pauser() func() {
	channel := js.Global().Get("MessageChannel").New()
	turned, since := make(chan struct{}), time.Now()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(turned)
		turned, since = make(chan struct{}), time.Now()
		return nil
	}))
	return func() {
		if time.Since(since) > slice {
			limitGarbage()
			channel.Get("port2").Call("postMessage", nil)
			<-turned
		}
	}
}

// limitGarbage paces the collector. Left alone, it lets as much garbage gather as the tables take,
// and the memory of WebAssembly never shrinks.
func limitGarbage() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(100 * garbage / max(live[0].Value.Uint64(), garbage/2)))
}
