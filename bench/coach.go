//go:build unix

package main

// The coach's figures: how short and how quick plans are, and which reasons explain a loss.

import (
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/pegsol"
	"example.com/pegsol/internal/engine/plain"
	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/solve"
)

// planOfAtMost checks that an answer is a plan of at most some steps.
func planOfAtMost(steps int) func(string) string {
	return func(output string) string {
		if n := strings.Count(output, `"kind":`); n > 0 && n <= steps {
			return fmt.Sprint(n, " steps")
		}
		return ""
	}
}

func plans(binary string) {
	var english api.SurveyReply
	_ = json.Unmarshal([]byte(measure(nil, binary, "survey", "--json").output), &english)
	s := startServer(binary)
	plan := func(spec pegsol.Spec) (steps int, took time.Duration) {
		var reply api.SolveReply
		_, took = s.ask(api.Request{Op: "solve", Aim: solve.Packages, Spec: spec}, &reply)
		if reply.Limit != "" {
			log.Fatalf("plans: %+v", reply)
		}
		return len(reply.Plan), took
	}
	var times []time.Duration
	for r := rand.New(rand.NewPCG(3, 1)); len(times) < 500; {
		if steps, took := plan(midGame(r).Spec()); steps > 0 {
			times = append(times, took)
		}
	}
	var lengths []int
	for _, p := range english.Problems {
		if p.Status == solve.Solved {
			steps, _ := plan(pegsol.Spec{Vacate: p.Vacate, Finish: p.Finish})
			lengths = append(lengths, steps)
		}
	}
	s.stop()
	fmt.Printf("warm plans from %d mid-game positions: %s (target 300 ms)\n", len(times), latencies(times))
	fmt.Printf("plans of the %d English problems: %v steps (target 12)\n", len(lengths), slices.Sorted(slices.Values(lengths)))
}

// reasons counts the kinds of reason and of sign in random lost games. People lose later than chance does,
// so it also counts them in games whose first jumps are chosen among those that keep the win.
// Random play loses at about the eighth jump, when every peg and every small area can still be cleared on its own,
// so the reason is most often the ending. The first sign comes about four jumps later.
func reasons(binary string) {
	const games = 200
	s := startServer(binary)
	classic, _ := pegsol.Spec{}.Problem()
	review := func(g pegsol.Game) (*api.Review, time.Duration) {
		var reply api.AnalyzeReply
		moves, _ := json.Marshal(g)
		_, took := s.ask(api.Request{Op: "analyze", Moves: moves}, &reply)
		return reply.Review, took
	}
	for _, safeJumps := range []int{0, 18} {
		kinds, signs := map[solve.ReasonKind]int{}, map[string]int{}
		var times []time.Duration
		for r := rand.New(rand.NewPCG(4, 1)); len(times) < games; {
			g := pegsol.NewGame(classic)
			for len(g.Jumps()) < safeJumps {
				next := plain.Play(r, g, 1)
				if found, _ := review(next); found.LostAt == nil {
					g = next
				}
			}
			if found, took := review(plain.Play(r, g, classic.Start.Count())); found.LostAt != nil {
				kinds[found.Reason.Kind]++
				signs[found.Sign.Kind]++
				times = append(times, took)
			}
		}
		fmt.Printf("reasons in %d lost games, random after %d safe jumps: %v; first signs: %v; %s\n",
			games, safeJumps, kinds, signs, latencies(times))
	}
	s.stop()
}
