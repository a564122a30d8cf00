package cli

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"example.com/pegsol"
	"example.com/pegsol/internal/api"
	"example.com/pegsol/internal/grid"
	"example.com/pegsol/notation"
	"example.com/pegsol/solve"
)

// How solve begins when it has no moves to give.
const (
	impossibleLead = "Impossible: this problem has no solution"
	unknownLead    = "Unknown: the search stopped before it found a solution"
)

type solveFlags struct{ fewest, steps bool }

func (a *app) solveCommand() *cobra.Command {
	var flags solveFlags
	cmd := &cobra.Command{
		Use:     "solve",
		Short:   "Find a solution, or the reason why there is none",
		Example: "  pegsol solve --fewest --notation dudeney\n  pegsol solve --board triangle5 --vacate a1 --steps\n  pegsol solve --start stuck.txt --finish d4",
		Args:    noArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.solve(cmd, flags) },
	}
	cmd.Flags().BoolVar(&flags.fewest, "fewest", false, "find the fewest moves, and prove it")
	cmd.Flags().BoolVar(&flags.steps, "steps", false, "draw each move")
	a.addProblemFlags(cmd)
	a.addMovesFlag(cmd, "begin with the moves in `FILE`")
	a.addCommonFlags(cmd)
	return cmd
}

func (a *app) solve(cmd *cobra.Command, flags solveFlags) error {
	read, err := a.readGame(cmd)
	if err != nil {
		return err
	}
	g := read.Game
	if err := a.checkNotation(g); err != nil {
		return err
	}
	var result solve.Result
	var diagnosis solve.Diagnosis
	notes, err := a.ask(cmd, read.Remarks, func(ctx context.Context, solver *solve.Solver, opt *solve.Options) (err error) {
		result, err = solver.Complete(ctx, g, flags.fewest, opt)
		if result.Status == solve.Impossible {
			diagnosis, err = solver.Diagnose(ctx, g, opt)
		}
		return err
	})
	if err != nil {
		return err
	}
	reply, err := api.NewSolveReply(g, result, diagnosis, a.notation, notes)
	if err != nil {
		return err
	}
	err = a.print(reply, func(w io.Writer) {
		switch result.Status {
		case solve.Solved:
			fmt.Fprintln(w, notation.WriteHeader(g.Problem(), a.notation))
			showMoves(w, g.Problem(), result.Moves, reply.Moves, flags.steps)
			showLength(w, g, result, flags.fewest)
		case solve.Impossible:
			showImpossible(w, g, result.Proof, diagnosis)
		case solve.Unknown:
			fmt.Fprintln(w, unknownLead, "or a proof that there is none.")
		}
	})
	// The proof stands even if the suggestions after it met a limit.
	if result.Status == solve.Impossible && a.status != exitInterrupted {
		a.status = exitNo
	}
	return err
}

// showMoves writes moves, given as written, in a form that verify and render can read. With
// steps, it draws the board before each.
func showMoves(w io.Writer, p pegsol.Problem, moves []pegsol.Move, written []string, steps bool) {
	if !steps {
		for _, move := range written {
			fmt.Fprintln(w, move)
		}
		return
	}
	fmt.Fprintln(w, "# @ is the peg to move, and x a peg that it takes.")
	pos := p.Start
	for i, move := range moves {
		fmt.Fprintf(w, "\n%d. %s\n", i+1, written[i])
		before := pos
		for _, j := range move {
			pos = j.Apply(pos)
		}
		fmt.Fprint(w, grid.Text(p.Board, func(h pegsol.Hole) string {
			switch {
			case h == move[0].From:
				return "@"
			case !before.Has(h):
				return "."
			case pos.Has(h):
				return "o"
			}
			return "x"
		}))
	}
	fmt.Fprint(w, "\n# The finish\n", notation.WriteDiagram(p.Board, pos), "\n")
}

// showLength says how long a solution is, and what is proved of the shortest.
func showLength(w io.Writer, g pegsol.Game, result solve.Result, fewest bool) {
	moves, afterMoves := len(result.Moves), len(g.Jumps()) > 0
	fmt.Fprintf(w, "# Solved in %s (%s).", plural(moves, "move"), plural(len(slices.Concat(result.Moves...)), "jump"))
	switch {
	case result.Optimal && afterMoves:
		fmt.Fprint(w, " That is the minimum after the moves given.")
	case result.Optimal && moves > 1:
		fmt.Fprintf(w, " That is the minimum: the search proved %d impossible.", moves-1)
	case result.Optimal:
		fmt.Fprint(w, " That is the minimum.")
	case fewest && afterMoves:
		fmt.Fprintf(w, " The fewest after the moves given is unknown; the search proved that it is at least %d.", result.LowerBound)
	case fewest:
		fmt.Fprintf(w, " The fewest is unknown; the search proved that it is at least %d.", result.LowerBound)
	}
	fmt.Fprintln(w)
}
