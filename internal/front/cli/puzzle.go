package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"al.essio.dev/pkg/shellescape"
	"github.com/spf13/cobra"

	"example.com/pegsol"
	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/notation"
	"example.com/pegsol/puzzle"
	"example.com/pegsol/solve"
)

// puzzleFlags are those that puzzle and book share.
type puzzleFlags struct {
	puzzle.Options
	seed uint64
}

func (f *puzzleFlags) add(cmd *cobra.Command, usualDifficulty string) {
	flags := cmd.Flags()
	flags.StringVar((*string)(&f.Difficulty), "difficulty", "",
		"the `GRADE`: beginner, easy, medium, hard or expert (default "+usualDifficulty+")")
	flags.StringVar((*string)(&f.Style), "style", "",
		"the `STYLE`: symmetric, one-way for just one good first jump, or unique for one solution up to order")
	flags.Uint64Var(&f.seed, "seed", 0, "the number `N` that picks the puzzle (default random)")
}

func (f *puzzleFlags) options(cmd *cobra.Command) puzzle.Options {
	if cmd.Flags().Changed("seed") {
		f.Seed = &f.seed
	}
	return f.Options
}

func (a *app) puzzleCommand() *cobra.Command {
	var flags puzzleFlags
	cmd := &cobra.Command{
		Use:   "puzzle",
		Short: "Make a solvable problem",
		Long: `Make a solvable problem. Series 2 has far more variety than series 1, and a par. It is the default, but
with --seed, --daily or --json it must be asked for, so that those keep giving the puzzles that they did.`,
		Example: "  pegsol puzzle --difficulty hard --style symmetric\n  pegsol puzzle --series 2 --daily today",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			opt := flags.options(cmd)
			if opt.Daily == "today" {
				opt.Daily = time.Now().Format(time.DateOnly)
			}
			switch {
			case cmd.Flags().Changed("series") && opt.Series == 0:
				return errors.New("there is no series 0: use 1 or 2")
			case opt.Series == 0 && (opt.Seed == nil && opt.Daily == "" && !a.json || opt.Difficulty == puzzle.Beginner):
				opt.Series = 2
			case opt.Series == 0 && opt.Style != puzzle.AnyStyle && opt.Style != puzzle.Unique:
				return errors.New("styles are in series 2, which a seed, a date or --json must ask for: add --series 2")
			}
			return a.puzzle(cmd, opt)
		},
	}
	flags.add(cmd, "medium, or the day's")
	cmd.Flags().IntVar(&flags.Series, "series", 0, "the generator's number `N`: 1 or 2")
	cmd.Flags().StringVar(&flags.Daily, "daily", "", "the daily puzzle for a `DATE`, such as 2027-01-31 or today")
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
	if made.Series == 1 {
		remark("this puzzle is from series 1; --series 2 has far more variety, and is the page's")
	}
	return a.print(api.NewPuzzleReply(made, opt.Daily, notes), func(w io.Writer) {
		if notes.Limit == "" {
			a.showPuzzle(w, made)
		}
	})
}

// showPuzzle writes a text that --start reads as a diagram, with its finish.
func (a *app) showPuzzle(w io.Writer, made puzzle.Puzzle) {
	p := made.Problem
	b, finish := p.Board, p.Board.Labels(p.Finish)[0]
	fmt.Fprintf(w, "# Puzzle %d, %s: random play wins %.3g%% of the time. Finish on %s.", made.Seed, made.Difficulty, 100*made.WinChance, finish)
	if made.Series == 2 {
		fmt.Fprintf(w, " Par is %s.\n", plural(len(made.Shortest), "move"))
		fmt.Fprint(w, "# To repeat it: pegsol puzzle --series 2", a.repeatFlags(made.Difficulty, made.Style, made.Seed))
	}
	fmt.Fprint(w, "\n", notation.WriteProblem(p))
	if b.Name() == "" {
		return
	}
	board := b.Name()
	if b.Lattice() == pegsol.Diagonal {
		board += " --diagonal"
	}
	fmt.Fprintf(w, "# pegsol play --board %s --pegs %s --finish %s\n", board, strings.Join(b.Labels(p.Start), ","), finish)
}

// repeatFlags returns the flags that ask for the same puzzles again, each after a space.
func (a *app) repeatFlags(d puzzle.Difficulty, style puzzle.Style, seed uint64) string {
	var line strings.Builder
	for _, flag := range [][2]string{
		{"board", a.board}, {"graph", a.graph}, {"jumps", a.jumps},
		{"start", a.start}, {"symbols", a.symbols}, {"lattice", a.lattice},
		{"difficulty", string(d)}, {"style", string(style)}, {"seed", fmt.Sprint(seed)},
	} {
		if flag[1] != "" {
			fmt.Fprintf(&line, " --%s %s", flag[0], shellescape.Quote(printable(flag[1])))
		}
	}
	if a.diagonal {
		line.WriteString(" --diagonal")
	}
	return line.String()
}
