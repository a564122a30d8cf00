package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/charset"
	"example.com/pegsol/internal/front/course"
	"example.com/pegsol/internal/reading"
	"example.com/pegsol/notation"
)

type problemFlags struct {
	board, figure, lattice, vacate, pegs, start, finish, goal, symbols string
	graph, jumps                                                       string
	diagonal                                                           bool
	marked, watch, reach                                               []string
	finalSweep                                                         int
	moves, notation                                                    string
	stdinRead                                                          bool
	// filesRead names the files that have been read, which nothing may be written over.
	filesRead []string
	// movesArePlan is set once the moves have been read, if solve wrote them as a plan.
	movesArePlan bool
	// movesUnasked is set if they come from a pipe that no flag has named.
	movesUnasked bool
	// movesText is their text.
	movesText string
}

func (f *problemFlags) addBoardFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.board, "board", "", "the board's `NAME`, or a size such as 4x6 or 3x3x3 (default english)")
	flags.StringVar(&f.graph, "graph", "", "play on the graph in `FILE`, which has an edge on each line, or is graph6")
	flags.StringVar(&f.jumps, "jumps", "",
		"play on the board in `FILE`, which has a jump on each line: from, over and to")
	flags.StringVar(&f.start, "start", "", "start from the diagram in `FILE`, whose outline is the board; - is standard input")
	flags.StringVar(&f.symbols, "symbols", "",
		"a diagram's `SYMBOLS` for peg, empty and no hole, such as X. or 1,0,-1 or 'o, ,#'")
	flags.StringVar(&f.lattice, "lattice", "", "the `LATTICE` of a diagram or size: square, triangle or diagonal")
	flags.BoolVar(&f.diagonal, "diagonal", false, "allow diagonal jumps")
	_ = cmd.RegisterFlagCompletionFunc("board", cobra.FixedCompletions(pegsol.Names(), cobra.ShellCompDirectiveNoFileComp))
}

func (f *problemFlags) addProblemFlags(cmd *cobra.Command) {
	f.addBoardFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.figure, "figure", "", "start from the traditional figure with this `NAME`: "+
		strings.Join(course.FigureNames(), ", ")+"; pegsol boards lists whole problems too")
	flags.StringVar(&f.vacate, "vacate", "", "start full but for these `HOLES`, such as d4 or c1,d4")
	flags.StringVar(&f.pegs, "pegs", "", "start with pegs in only these `HOLES`")
	flags.StringVar(&f.finish, "finish", "", "end with pegs in exactly these `HOLES`, or with one peg anywhere for \"any\"")
	flags.StringVar(&f.goal, "goal", "", "end with the diagram in `FILE`")
	flags.StringArrayVar(&f.reach, "reach", nil, "win as soon as these `HOLES` have pegs, whatever else is left")
	flags.StringArrayVar(&f.marked, "marked", nil,
		"`PAIRS` of holes, such as a4:g4,g4:a4: the peg in the first is never taken, and ends in the second")
	flags.StringArrayVar(&f.watch, "watch", nil, "the peg in this `HOLE` stays there until it makes the last move")
	flags.IntVar(&f.finalSweep, "final-sweep", 0, "end with a move of at least `N` jumps")
	flags.StringVar(&f.notation, "notation", "", "the `NOTATION` of moves: algebraic, dudeney, bergholt, coordinates, over, letters, grid or hundreds; dudeney,from0 is a variant")
}

func (f *problemFlags) addMovesFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().StringVar(&f.moves, "moves", "", usage+"; - is standard input")
}

// input returns the game that the flags state, with the texts of the files that they name.
func (f *problemFlags) input(cmd *cobra.Command) (in notation.Input, err error) {
	holes := func(flag, list string) []string {
		if !cmd.Flags().Changed(flag) {
			return nil
		}
		return notation.SplitList(list)
	}
	in = notation.Input{Symbols: f.symbols, Notation: f.notation, Spec: pegsol.Spec{
		Board:   f.board,
		Lattice: f.lattice,
		Start:   holes("pegs", f.pegs),
		Vacate:  holes("vacate", f.vacate),
		Finish:  holes("finish", f.finish),
		Reach:   joinedLists(f.reach),
	}}
	if err := f.addConditions(cmd, &in.Spec); err != nil {
		return in, err
	}
	if err := f.addNetwork(cmd, &in.Spec); err != nil {
		return in, err
	}
	if in.Spec, err = course.WithFigure(in.Spec, f.figure); err != nil {
		return in, err
	}
	if slices.Contains(course.FigureNames(), strings.ToLower(f.board)) {
		return in, fmt.Errorf("%s is no board, but a figure on the English one: use --figure %[1]s", f.board)
	}
	if f.diagonal {
		if f.lattice != "" && f.lattice != string(pegsol.Diagonal) {
			return in, errors.New("--diagonal and --lattice disagree")
		}
		in.Spec.Lattice = string(pegsol.Diagonal)
	}
	for _, file := range []struct {
		name string
		text *[]byte
	}{{f.start, &in.Diagram}, {f.goal, &in.Goal}, {f.moves, &in.Moves}} {
		if file.name == "" {
			continue
		}
		if *file.text, err = f.read(cmd, file.name, notation.MaxBytes); err != nil {
			return in, err
		}
	}
	moves, _ := charset.Decode(in.Moves) // Reading the moves reports any fault.
	f.movesArePlan = strings.Contains(moves, planLead) || strings.Contains(moves, `"plan":[`)
	f.movesText = moves
	return in, checkHasMoves(in.Moves)
}

// addConditions gives a spec the marked pegs, the watch and the final sweep. A flag that is repeated adds to
// its list, and one that is left empty is refused.
func (f *problemFlags) addConditions(cmd *cobra.Command, s *pegsol.Spec) (err error) {
	given := cmd.Flags().Changed
	s.Watch, s.FinalSweep = strings.Join(joinedLists(f.watch), ""), f.finalSweep
	if given("watch") && len(joinedLists(f.watch)) != 1 {
		return errors.New("--watch takes one hole, such as d2")
	}
	if given("final-sweep") && f.finalSweep == 0 {
		return errors.New("--final-sweep takes a number of jumps from 1")
	}
	if given("marked") {
		if s.Marked, err = reading.Marks(joinedLists(f.marked)); err != nil {
			return fmt.Errorf("--%w", err)
		}
	}
	return nil
}

// joinedLists returns the items of a flag that takes a list and may be repeated, or nil if it was not given.
func joinedLists(values []string) []string {
	if values == nil {
		return nil
	}
	return notation.SplitList(strings.Join(values, ","))
}

// checkHasMoves refuses the text that solve writes when it has no moves to give.
func checkHasMoves(text []byte) error {
	moves, _ := charset.Decode(text)
	for _, lead := range []string{impossibleLead, unknownLead} {
		if strings.HasPrefix(moves, lead) {
			return fmt.Errorf("there are no moves to read: solve answered %q", lead)
		}
	}
	return nil
}

// readGame returns the game that the flags state, and any remarks on how it was read.
func (f *problemFlags) readGame(cmd *cobra.Command) (notation.Replay, error) {
	in, err := f.input(cmd)
	if err != nil {
		return notation.Replay{}, err
	}
	read, err := in.Read()
	rewordWithFlags(read.Remarks)
	if err != nil {
		return read, flagError{err}
	}
	return read, nil
}

// game is like readGame for a command that has no reply, and passes on the remarks itself.
func (f *problemFlags) game(cmd *cobra.Command) (pegsol.Game, error) {
	read, err := f.readGame(cmd)
	for _, text := range read.Remarks {
		remark("%s", text)
	}
	return read.Game, err
}

// readBoard returns the board that the flags state.
func (f *problemFlags) readBoard(cmd *cobra.Command) (*pegsol.Board, error) {
	in, err := f.input(cmd)
	if err != nil {
		return nil, err
	}
	if board, err := in.ReadBoard(); err != nil {
		return nil, flagError{err}
	} else if in.Diagram == nil {
		return board, nil
	}
	// The diagram is read again for its remarks.
	in.Spec.Finish, in.Goal = pegsol.FinishSpec{"any"}, nil // So a caption is not read for one.
	read, err := in.Read()
	for _, text := range read.Remarks {
		remark("%s", withFlags(text))
	}
	if err != nil {
		return nil, flagError{err}
	}
	return read.Game.Problem().Board, nil
}

// endOfInput names the keys that end what is typed at a terminal.
func endOfInput() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D"
}

// read returns a file, or standard input for "-", and heeds Ctrl-C as it waits. A link stands for itself.
func (f *problemFlags) read(cmd *cobra.Command, name string, limit int) ([]byte, error) {
	if strings.Contains(name, "#/link/") {
		return []byte(name), nil
	}
	if name == "-" {
		if f.stdinRead {
			return nil, errors.New("only one file can come from standard input")
		}
		if f.stdinRead = true; isTerminal(os.Stdin) {
			remark("reading from the terminal; end with %s", endOfInput())
		}
		if f.movesUnasked {
			defer time.AfterFunc(5*time.Second, func() { remark("waiting for moves on standard input") }).Stop()
		}
	}
	if name != "-" {
		f.filesRead = append(f.filesRead, name)
	}
	var text []byte
	done := make(chan error, 1)
	go func() {
		var err error
		if name == "-" {
			text, err = readAllWithin(os.Stdin, limit)
		} else {
			text, err = readAtMost(name, limit)
		}
		done <- err
	}()
	select {
	case err := <-done:
		return text, err
	case <-cmd.Context().Done():
		return nil, cmd.Context().Err()
	}
}
