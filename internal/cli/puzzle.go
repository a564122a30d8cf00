package cli

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/pegsol"
	"example.com/pegsol/internal/api"
	"example.com/pegsol/notation"
	"example.com/pegsol/puzzle"
	"example.com/pegsol/solve"
)

func (a *app) puzzleCommand() *cobra.Command {
	var difficulty, daily string
	var seed uint64
	cmd := &cobra.Command{
		Use:     "puzzle",
		Short:   "Make a solvable problem",
		Example: "  pegsol puzzle --difficulty hard --seed 7\n  pegsol puzzle --daily today",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			opt := puzzle.Options{Difficulty: puzzle.Difficulty(difficulty), Daily: daily}
			if daily == "today" {
				opt.Daily = time.Now().Format(time.DateOnly)
			}
			if cmd.Flags().Changed("seed") {
				opt.Seed = &seed
			}
			return a.puzzle(cmd, opt)
		},
	}
	cmd.Flags().StringVar(&difficulty, "difficulty", "", "the `GRADE`: easy, medium, hard or expert (default medium, or the day's)")
	cmd.Flags().Uint64Var(&seed, "seed", 0, "the puzzle's number `N` (default random)")
	cmd.Flags().StringVar(&daily, "daily", "", "the daily puzzle for a `DATE`, such as 2027-01-31 or today")
	a.addBoardFlags(cmd)
	a.addCommonFlags(cmd)
	return cmd
}

func (a *app) puzzle(cmd *cobra.Command, opt puzzle.Options) error {
	board, err := a.readBoard(cmd)
	if err != nil {
		return err
	}
	var made puzzle.Puzzle
	notes, err := a.ask(cmd, nil, func(ctx context.Context, _ *solve.Solver, _ *solve.Options) (err error) {
		made, err = puzzle.New(ctx, board, opt)
		return err
	})
	if err != nil {
		return err
	}
	return a.print(api.NewPuzzleReply(made, opt.Daily, notes), func(w io.Writer) {
		if notes.Limit == "" {
			showPuzzle(w, made)
		}
	})
}

// showPuzzle writes a text that --start reads as a diagram, with its finish.
func showPuzzle(w io.Writer, made puzzle.Puzzle) {
	p := made.Problem
	b, finish := p.Board, p.Board.Labels(p.Finish)[0]
	fmt.Fprintf(w, "# Puzzle %d, %s: random play wins %.3g%% of the time. Finish on %s.\n", made.Seed, made.Difficulty, 100*made.WinChance, finish)
	fmt.Fprint(w, notation.WriteProblem(p))
	if b.Name() == "" {
		return
	}
	board := b.Name()
	if b.Lattice() == pegsol.Diagonal {
		board += " --diagonal"
	}
	fmt.Fprintf(w, "# pegsol play --board %s --pegs %s --finish %s\n", board, strings.Join(b.Labels(p.Start), ","), finish)
}
