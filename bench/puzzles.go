//go:build unix

package main

import (
	"fmt"
	"log"
	"strings"
	"time"

	"example.com/pegsol/puzzle"
)

// puzzles times series 2 on the English board. Each is a whole process.
// Their variety is counted by "make long-puzzles": in each grade, 1,000 seeds in a row give 1,000 different starts,
// and 1,000 seeds at random give from 976 to 999.
func puzzles(binary string) {
	for _, style := range []puzzle.Style{puzzle.AnyStyle, puzzle.Symmetric, puzzle.OneWay} {
		for _, d := range []puzzle.Difficulty{puzzle.Easy, puzzle.Medium, puzzle.Hard, puzzle.Expert} {
			var times []time.Duration
			for seed := range 300 {
				u := measure(nil, binary, "puzzle", "--series", "2", "--difficulty", string(d), "--style", string(style), "--seed", fmt.Sprint(seed))
				if !strings.Contains(u.output, "Par is") {
					log.Fatalf("puzzles: %s %s %d: %s", style, d, seed, u.output)
				}
				times = append(times, u.time)
			}
			fmt.Printf("%d puzzles, %-16s %s (target 100 ms)\n", len(times), strings.TrimSpace(fmt.Sprint(style, " ", d))+":", latencies(times))
		}
	}
}
