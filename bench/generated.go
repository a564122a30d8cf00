//go:build unix

package main

// The fewest moves on boards that nobody has tuned for.

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"time"

	"example.com/pegsol/internal/engine/plain"
	"example.com/pegsol/internal/front/api"
)

var seed uint64

const (
	generatedProblems = 48
	// A problem is given up after this long, and then counts as having taken that.
	generatedTimeout = 20 * time.Second
	// The worst ratio is taken among the problems that take at least this long.
	noticeable = time.Second
)

// answerOf returns the fewest moves, or "impossible", or "unknown".
func answerOf(output string) string {
	var reply struct {
		Status    string
		Optimal   bool
		MoveCount int `json:"move_count"`
	}
	switch err := json.Unmarshal([]byte(output), &reply); {
	case err != nil || reply.Status == "":
		log.Fatalf("generated: no answer: %.500s", output)
	case reply.Optimal:
		return fmt.Sprint(reply.MoveCount)
	case reply.Status == "impossible":
		return reply.Status
	}
	return "unknown"
}

// generated times each problem of a seed once, turn and turn about with $BASE, whose answer must agree.
// The problems have ragged and regular outlines of 28 to 45 holes on all three lattices, from full and part-full
// starts, to one hole or to any. Tune on one seed, and report on another. Nothing was tuned on seed 182278, which
// docs/performance.md reports.
func generated(binary string) {
	if seed == 0 {
		seed = 1000 + rand.Uint64N(1e6)
	}
	fmt.Printf("generated problems of seed %d\n", seed)
	var logTimes, logRatios, worst float64
	for n := range generatedProblems {
		p := plain.Generated(seed, n)
		request, _ := json.Marshal(api.Request{Op: "solve", Fewest: true, Spec: p.Spec()})
		run := func(binary string) usage {
			return measure(request, binary, "batch", "--timeout", generatedTimeout.String())
		}
		u, old := inTurn(n, run, binary, base)
		logTimes += math.Log(u.time.Seconds())
		const row = "%4d %-9s %2d holes %2d pegs %7.3f s %5d MB  %-10s"
		fmt.Printf(
			row,
			n,
			p.Board.Lattice(),
			p.Board.Len(),
			p.Start.Count(),
			u.time.Seconds(),
			u.memory/1e6,
			answerOf(u.output),
		)
		if base != "" {
			ratio, got, want := u.time.Seconds()/old.time.Seconds(), answerOf(u.output), answerOf(old.output)
			if got != want && got != "unknown" && want != "unknown" {
				log.Fatalf("the answer is %s, but that of BASE is %s: %s", got, want, request)
			}
			if logRatios += math.Log(ratio); u.time >= noticeable {
				worst = max(worst, ratio)
			}
			fmt.Printf(" BASE %7.3f s  %-10s %5.2f", old.time.Seconds(), want, ratio)
		}
		fmt.Println()
	}
	fmt.Printf("geometric mean: %.3f s\n", math.Exp(logTimes/generatedProblems))
	if base != "" {
		const summary = "against BASE: %.2f times faster by the geometric mean; the worst over %v takes %.2f of its time\n"
		fmt.Printf(summary, math.Exp(-logRatios/generatedProblems), noticeable, worst)
	}
}

// inTurn runs a binary, and another if it is named. Whichever runs first pays more for fresh
// memory, so they take turns at that.
func inTurn(turn int, run func(binary string) usage, binary, other string) (u, old usage) {
	switch {
	case other == "":
		return run(binary), usage{}
	case turn%2 == 0:
		old = run(other)
		return run(binary), old
	}
	return run(binary), run(other)
}
