package cli

// Standard input that no flag has asked for. It may be meant for us, or for a later command of
// the script that runs us, or it may never be written to. So it is looked at and left alone.

import (
	"io"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
)

// A pipeState is what a reader of a pipe or a redirected file would find.
type pipeState int

const (
	ended pipeState = iota
	holdsData
	idle // It is open, and nothing has been written yet.
)

// stdinState looks at standard input without taking anything from it. A terminal counts as ended.
func stdinState() pipeState {
	info, err := os.Stdin.Stat()
	if err != nil {
		return ended
	}
	if info.Mode()&os.ModeNamedPipe != 0 {
		return stateOfPipe(os.Stdin)
	}
	if at, err := os.Stdin.Seek(0, io.SeekCurrent); err == nil && info.Mode().IsRegular() && at < info.Size() {
		return holdsData
	}
	return ended
}

// remarkOnUnreadInput says so if a command has answered without reading what was piped to it.
func (f *problemFlags) remarkOnUnreadInput(cmd *cobra.Command) {
	flags := cmd.Flags()
	if f.stdinRead || flags.Lookup("start") == nil {
		return
	}
	// A slow writer looks the same as none, so an idle pipe is mentioned unless the flags give a position.
	hasPosition := slices.ContainsFunc([]string{"start", "moves", "pegs", "vacate", "figure"}, flags.Changed)
	if state := stdinState(); state == ended || state == idle && (hasPosition || flags.Lookup("moves") == nil) {
		return
	}
	advice := "--start - for a diagram or a puzzle"
	if flags.Lookup("moves") != nil {
		advice += ", or --moves - for moves"
	}
	remark("standard input was not read; to use it, add %s", advice)
}

// takePipedMoves has standard input read for moves, if something is piped in that no flag has asked for.
func (a *app) takePipedMoves(cmd *cobra.Command) {
	isInputTaken := a.goal == "-" || a.graph == "-" || a.jumps == "-"
	if a.moves == "" && a.start == "" && !isInputTaken && !cmd.Flags().Changed("pegs") && movesArePiped() {
		a.moves, a.movesUnasked = "-", true
	}
}

// movesArePiped reports whether standard input has anything to read, or is going to have.
func movesArePiped() bool {
	// A program that starts us and then feeds us is given this long to begin.
	const patience, pause = 2 * time.Second, 5 * time.Millisecond
	if stdinState() == idle && mayBeWritten() {
		return true
	}
	state := stdinState
	// Node feeds a program through a socket. At its end that seems to hold data, which reads as no moves.
	if info, err := os.Stdin.Stat(); err == nil && info.Mode()&os.ModeSocket != 0 {
		state = func() pipeState { return stateOfPipe(os.Stdin) }
	}
	for start := time.Now(); state() == idle && time.Since(start) < patience; {
		time.Sleep(pause)
	}
	return state() == holdsData
}
