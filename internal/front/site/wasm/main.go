//go:build js && wasm

// Command wasm is the engine for the static site and the JavaScript package. It runs in static/worker.js.
package main

import (
	"context"
	"syscall/js"

	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/solve"
)

// tableMemory holds two tables of the English board.
const tableMemory = 130 << 20

func main() {
	turns := newScheduler()
	solver := &solve.Solver{TableMemory: tableMemory, Yield: turns.yield}
	var options solve.Options
	// A program may spend more bytes on a search than a game on a phone does.
	if memory := js.Global().Get("pegsolMemory"); memory.Truthy() {
		options.Memory = int64(memory.Int())
	}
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
		engine := api.Engine{Solver: solver, Options: options}
		// Nobody is waiting for tables that are built ahead of need.
		if r, _ := api.Decode(request); r.Op == "prepare" {
			engine.Progress = func(string, int, int) { turns.giveWay() }
		}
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
