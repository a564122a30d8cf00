//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"strings"

	"example.com/pegsol/internal/engine/plain"
	"example.com/pegsol/internal/front/api"
)

// A work is a command, its target, and a check that returns the answer in brief,
// or "" if it is wrong.
type work struct {
	args, input string
	target      float64 // in F
	note        string
	scaling     bool // also compare two threads with one
	long        bool // run only if it is named
	recent      bool // an older binary may not know it
	check       func(output string) string
}

func has(text string) func(string) string {
	return func(output string) string {
		if !strings.Contains(output, text) {
			return ""
		}
		return strings.ReplaceAll(text, `"`, "")
	}
}

func fewest(moves, jumps int) func(string) string {
	return has(fmt.Sprintf(`"move_count":%d,"jump_count":%d,"optimal":true`, moves, jumps))
}

func survey(problems, shortest int) func(string) string {
	return func(output string) string {
		if strings.Count(output, `"optimal":true`) != problems || !strings.Contains(output, fmt.Sprintf(`"move_count":%d,`, shortest)) {
			return ""
		}
		return fmt.Sprintf("%d proved", problems)
	}
}

var solved = has(`"status":"solved"`)

// hunt returns the search for a solution of the best published length. Its time includes all that
// the hunt learns. On the EPYC a hunt keeps about 0.4 million nodes a second on each core. Ranking the children takes
// nearly half of that time, and counting Merson regions a seventh.
//
// The hunt was tuned on the boards of these cases, so judge a change on others too. On the EPYC, with
// "--fewest --threads 1 --timeout 10s" and any finish, these boards that nothing was tuned on give:
//
//	board and vacancy     moves  lower bound
//	9x9 --diagonal, e5       24           18
//	9x11, e6                 37           30
//	triangle14, a3           33           26
//	12x12, e5                54           48
//	15x15, h8               127           65
func hunt(problem string, moves int, target float64) work {
	args := fmt.Sprintf("solve --board %s --at-most %d --memory 4GB", problem, moves)
	check := func(output string) string {
		var reply api.SolveReply
		if json.Unmarshal([]byte(output), &reply) != nil || reply.MoveCount == 0 || reply.MoveCount > moves {
			return ""
		}
		return fmt.Sprintf("%d moves", reply.MoveCount)
	}
	return work{args: args, target: target, recent: true, check: check}
}

var cases = []work{
	{args: "solve", note: "0.020 s", check: solved},
	{args: "solve --board french --vacate c1", note: "0.05 s", check: solved},
	{args: "solve --board french --vacate d2", note: "0.12 s", check: solved},
	{args: "solve --board french --vacate d3", note: "0.07 s", check: solved},
	{args: "solve --board wiegleb --vacate e5", note: "0.45 s", check: solved},
	{args: "solve --board diamond41 --vacate d2", note: "0.22 s", check: solved},
	{args: "solve --board diamond41 --vacate e3", note: "0.38 s", check: solved},
	{args: "count --only winning", target: 1, note: "100 MB", scaling: true, check: has(`"winning":13428122,"winning_up_to_symmetry":1679072`)},
	{args: "count --only winning --start - --finish c1", target: 1, check: has(`"winning":27837850`),
		input: "  .oo\n  ooo\nooooooo\nooooooo\nooooooo\n  ooo\n  ooo"},
	{args: "solve --fewest", target: 0.3, check: fewest(18, 31)},
	{args: "solve --fewest --vacate c2 --finish c2", target: 1, check: fewest(16, 31)},
	{args: "count --only solutions", target: 2, scaling: true, check: has(`"solutions":"40861647040079968"`)},
	{args: "count --only solutions --vacate c2 --finish c2", target: 2, check: has(`"solutions":"17385498352036301092"`)},
	{args: "analyze", target: 2, check: has(`"best_score":52`)},
	{args: "analyze --moves -", input: "d2-d4 d5-d3 b4-d4", target: 2, check: has(`"fewest_pegs":2`)},
	// The slowest of 120 random positions.
	{args: "analyze --start - --finish d4", target: 2, check: has(`"status":"complete"`),
		input: "  ooo\n  ooo\nooooooo\nooo...o\no..oooo\n  o.o\n  ooo"},
	{args: "solve --aim packages", target: 2, note: "7 steps", check: planOfAtMost(7)},
	{args: "solve --aim packages --board french --vacate c1", check: planOfAtMost(35)},
	{args: "solve --aim packages --board wiegleb --vacate e5 --finish e5", check: planOfAtMost(43)},
	{args: "solve --aim packages --board triangle5", check: planOfAtMost(13)},
	{args: "solve --aim fewest-pegs --board french --vacate d4", check: has(`"pegs_left":2`)},
	{args: "survey", target: 5, scaling: true, check: survey(21, 15)},
	{args: "count --only reachable --board french --vacate c1", target: 30, note: "1.5 GB", scaling: true, check: has(`"reachable":3049878082`)},
	// The share of a proof's work that only one thread does is the idle time of two cores over their busy time. In
	// single runs on the EPYC it is about 4% for hexagon37, 8% for french, 11% for diamond41 and 19% for wiegleb.
	{args: "solve --fewest --board french --vacate c1", target: 3, note: "1 GB", scaling: true, check: fewest(20, 35)},
	{args: "solve --fewest --board 6x6", target: 9, check: fewest(15, 34)},
	{args: "solve --fewest --board diamond41 --vacate d2 --finish f2", target: 10, scaling: true, check: fewest(26, 39)},
	{args: "solve --fewest --diagonal", target: 45, check: fewest(15, 31)},
	{args: "solve --fewest --board asymmetric", target: 45, note: "2.5 GB", check: fewest(18, 37)},
	{args: "solve --fewest --board wiegleb", target: 7, scaling: true, check: fewest(22, 43)},
	{args: "solve --fewest --board hexagon37", target: 8, scaling: true, check: fewest(15, 35)},
	{args: "solve --fewest --board triangle8 --vacate a1 --finish a1", target: 4, scaling: true, check: fewest(14, 34)},
	{args: "solve --board 9x9 --vacate e5 --finish e5", target: 2, recent: true, check: solved},
	{args: "solve --board triangle12", target: 2, recent: true, check: solved},
	{args: "solve --board 12x12 --vacate b2 --finish b2", target: 10, recent: true, check: solved},
	hunt("triangle9 --vacate a2", 16, 60),
	hunt("triangle10 --vacate a3", 18, 200),
	hunt("8x8 --vacate c4", 25, 30),
	hunt("9x9 --vacate e5 --finish e5", 31, 100),
	hunt("triangle11 --vacate a2", 22, 100),
	hunt("triangle12 --vacate a3", 25, 150),
	{args: "solve --fewest --board triangle9 --vacate a2 --memory 4GB", target: 2000, recent: true,
		check: fewest(16, 43)},
	{args: "count --only levels", target: 2, recent: true, check: has(`"reachable_up_to_symmetry":3626632`)},
	{args: "count --only chance", target: 3, recent: true, check: has(`"win_chance":1.3488819575`)},
	{args: "count --only shortest", target: 3, recent: true, check: has(`"shortest_solutions":"7488"`)},
	{args: "count --only games", target: 20, recent: true, check: has(`"games":"577116156815309849672"`)},
	{args: "solve --aim longest-sweep", target: 3, check: has(`"sweep":7`)},
	{args: "solve --aim longest-final-sweep", target: 3, check: has(`"sweep":1`)},
	{args: "solve --aim longest-final-sweep --board triangle8 --vacate c5 --finish a1", target: 20, check: has(`"sweep":18`)},
	{args: "solve --aim longest-final-sweep --board 6x6 --lattice triangle --vacate e5", target: 20, check: has(`"sweep":16`)},
	{args: "solve --aim longest-sweep --board 6x6 --lattice triangle --vacate a1", target: 20, check: has(`"sweep":16`)},
	{args: "solve --board french --vacate d4 --marked a4:g4,g4:a4", target: 20, recent: true, check: solved},
	// From the central start, only these pegs, up to symmetry, can get to a hole in which a last peg can stand.
	{args: "solve --fewest --finish any --watch d1", target: 20, recent: true, check: fewest(18, 31)},
	{args: "solve --fewest --finish any --watch c2", target: 20, recent: true, check: fewest(17, 31)},
	{args: "solve --fewest --finish any --watch d2", target: 20, recent: true, check: fewest(18, 31)},
	{args: "solve --fewest --finish any --watch d3", target: 20, recent: true, check: has(`"status":"impossible"`)},
	{args: "solve --fewest --figure sweep9", target: 20, recent: true, check: fewest(9, 19)},
	{args: "solve --board 9x9 --reach e1 --pegs c4,d4,e4,f4,g4,c5,d5,e5,a9", target: 20, recent: true, check: solved},
	{args: "solve --board 9x9 --reach e1 --pegs a5,b5,c5,d5,e5,f5,g5,c6,d6,e6,f6,g6,b7,c7,d7,e7,f7,g7,d8,e8,a9",
		target: 20, recent: true, check: solved},
	// The central game is no case here: on the Xeon its 12,752 distinct solutions take over two minutes, and 2 GB.
	{args: "count --only distinct --figure semi-wiegleb --memory 8GB", target: 200, recent: true,
		check: has(`"distinct_solutions":"2","distinct_solutions_up_to_symmetry":"1"`)},
	// With no lattice, windows and ranks measure distance in steps along jumps. A lattice keeps its straight lines:
	// with steps instead, five proofs took from 0.7 to 1.4 times as long, and two hunts twice as long.
	{args: "solve --fewest --board 3x3x4", recent: true, check: has(`"optimal":true`)},
	{args: "solve --board 4x4x4 --vacate 1a2", recent: true, check: solved},
	{args: "survey --board triangle7", check: survey(27, 12)},
	{args: "survey --board triangle8", long: true, check: survey(80, 13)},
	{args: "survey --board french", target: 100, note: "4 GB", long: true, check: survey(10, 20)},
	{args: "survey --board 6x6", target: 30, note: "4 GB", long: true, scaling: true, check: survey(21, 15)},
	{args: "survey --board diamond41 --memory 12GB", target: 1500, note: "12 GB", long: true, recent: true, check: func(output string) string {
		if !strings.Contains(output, `{"status":"complete"`) {
			return ""
		}
		return survey(4, 26)(output)
	}},
}

// batch shows whether memory grows with the number of small problems. The largest problem should set it.
func batch(binary string) {
	var lines bytes.Buffer
	for n := 1; n <= 10000; n++ {
		line, _ := json.Marshal(api.Request{Op: []string{"solve", "count", "analyze"}[n%3], Fewest: true, Spec: plain.Random(uint64(n), 64).Spec()})
		if lines.Write(append(line, '\n')); n == 1000 || n == 10000 {
			u := measure(lines.Bytes(), binary, "batch")
			if strings.Count(u.output, `{"status":"`) != n || strings.Contains(u.output, "unknown") {
				log.Fatal("batch: a problem was not answered")
			}
			fmt.Printf("batch of %d small problems: %.2f s, %d MB\n", n, u.time.Seconds(), u.memory/1e6)
		}
	}
}
