//go:build unix

// Command bench times a pegsol binary from cold, checks each answer, and gives
// the time as a multiple of F: that of the peer command in $PEER, run turn and
// turn about with it. If $BASE names another pegsol binary, each case is also run
// turn and turn about with that, and compared with it.
//
// The peer is the solver crate of feschber/peg-solitaire, built for the native CPU with Debian's Rust libraries.
// Build it outside this repository. docs/performance.md has the main figures and describes the two machines, a Xeon
// and an EPYC, that the comments here name.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"example.com/pegsol/internal/engine/kernel"
)

var binary, peer, base string

func main() {
	only := flag.String("run", ".", "run the cases that match this regular expression; the long surveys run only if it has \"survey --board\"")
	flag.Uint64Var(&seed, "seed", 0, "the seed of the generated problems; 0 draws a fresh one")
	flag.Parse()
	binary, peer, base = flag.Arg(0), os.Getenv("PEER"), os.Getenv("BASE")
	wanted := regexp.MustCompile(*only)
	fmt.Printf("%s/%s, %d cores, %s kernel\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), kernel.Chosen())
	if peer == "" {
		fmt.Println("PEER is not set, so there are no ratios to F.")
	}
	fmt.Printf("\n%-66s %9s %8s %8s %8s %12s  %-16s %s\n", "work", "time", "memory", "ratio", "2 vs 1", "vs BASE", "target", "answer")
	for _, c := range cases {
		if wanted.MatchString(c.args) && (!c.long || strings.Contains(*only, "survey --board")) {
			c.run()
		}
	}
	fmt.Println()
	for _, extra := range []struct {
		name string
		run  func(binary string)
		// compared is set if an older binary can run it too.
		compared bool
	}{
		{"generated", generated, false},
		{"batch", batch, true},
		{"atlas", atlas, false},
		{"warm", warm, true},
		{"load", load, true},
		{"plans", plans, false},
		{"reasons", reasons, false},
		{"puzzles", puzzles, false},
	} {
		if !wanted.MatchString(extra.name) {
			continue
		}
		extra.run(binary)
		if base != "" && extra.compared {
			fmt.Print("BASE: ")
			extra.run(base)
		}
	}
}

// A usage is what one process took.
type usage struct {
	time   time.Duration
	memory int64
	output string
}

func peakMemory(cmd *exec.Cmd) int64 {
	peak := int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // It has 32 bits on some systems.
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return peak
}

func measure(input []byte, args ...string) usage {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin = bytes.NewReader(input)
	began := time.Now()
	output, err := cmd.Output()
	if cmd.ProcessState == nil || err != nil && args[0] == "sh" {
		log.Fatalf("%v: %v", args, err)
	}
	return usage{time.Since(began), peakMemory(cmd), string(output)}
}

// quantile returns the value below which a fraction q of the values lie.
func quantile[T time.Duration | float64](values []T, q float64) T {
	return slices.Sorted(slices.Values(values))[min(len(values)-1, int(q*float64(len(values))))]
}

// compared reports whether the case is also run with $BASE, which may be too old to answer it.
func (c work) compared() bool { return base != "" && !c.recent && !strings.Contains(c.args, "--aim") }

func (c work) run() {
	args := append([]string{binary}, strings.Fields(c.args+" --json")...)
	var times []time.Duration
	var ratios, speedups, baseRatios []float64
	var memory, baseMemory int64
	var answer string
	for began := time.Now(); len(times) < 7 && (len(times) == 0 || time.Since(began) < 12*time.Second); {
		var f time.Duration
		if peer != "" && c.target > 0 {
			f = measure(nil, "sh", "-c", "exec "+peer).time
		}
		other := ""
		if c.compared() {
			other = base
		}
		run := func(binary string) usage { return measure([]byte(c.input), append([]string{binary}, args[1:]...)...) }
		u, old := inTurn(len(times), run, binary, other)
		if answer = c.check(u.output); answer == "" {
			log.Fatalf("%s: wrong answer: %.500s", c.args, u.output)
		}
		times, memory = append(times, u.time), max(memory, u.memory)
		if f > 0 {
			ratios = append(ratios, u.time.Seconds()/f.Seconds())
		}
		if c.compared() {
			baseRatios, baseMemory = append(baseRatios, u.time.Seconds()/old.time.Seconds()), max(baseMemory, old.memory)
		}
		if c.scaling {
			one, two := measure(nil, append(args, "--threads", "1")...), measure(nil, append(args, "--threads", "2")...)
			speedups = append(speedups, one.time.Seconds()/two.time.Seconds())
		}
	}
	ratio, speedup, target := "", "", c.note
	if c.target > 0 {
		target = strings.TrimSuffix(fmt.Sprintf("%g F, %s", c.target, c.note), ", ")
	}
	if len(ratios) > 0 {
		ratio = fmt.Sprintf("%.2f F", quantile(ratios, 0.5))
	}
	if c.scaling {
		speedup = fmt.Sprintf("%.2f", quantile(speedups, 0.5))
	}
	versus := ""
	if c.compared() { // The first figure compares the time, and the second the memory.
		versus = fmt.Sprintf("%.2f, %.2f", quantile(baseRatios, 0.5), float64(memory)/float64(baseMemory))
	}
	fmt.Printf("%-66s %7.3f s %5d MB %8s %8s %12s  %-16s %s\n", c.args, quantile(times, 0.5).Seconds(), memory/1e6, ratio, speedup, versus, target, answer)
}
