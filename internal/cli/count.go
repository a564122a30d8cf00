package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/pegsol/internal/api"
	"example.com/pegsol/solve"
)

func (a *app) countCommand() *cobra.Command {
	var only string
	cmd := &cobra.Command{
		Use:     "count",
		Short:   "Count solutions, winning positions and reachable positions",
		Example: "  pegsol count --only winning\n  pegsol count --board triangle5",
		Args:    noArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.count(cmd, only) },
	}
	cmd.Flags().StringVar(&only, "only", "", "count just one `THING`: winning, solutions or reachable")
	a.addProblemFlags(cmd)
	a.addMovesFlag(cmd, "count from the position after the moves in `FILE`")
	a.addCommonFlags(cmd)
	return cmd
}

func (a *app) count(cmd *cobra.Command, only string) error {
	what, err := api.Tally(only)
	if err != nil {
		return err
	}
	read, err := a.readGame(cmd)
	if err != nil {
		return err
	}
	var counts solve.Counts
	notes, err := a.ask(cmd, read.Remarks, func(ctx context.Context, solver *solve.Solver, opt *solve.Options) (err error) {
		counts, err = solver.Count(ctx, read.Game.Rest(), what, opt)
		return err
	})
	if err != nil {
		return err
	}
	return a.print(api.NewCountReply(read.Game, counts, notes), func(w io.Writer) { showCounts(w, counts, what) })
}

func showCounts(w io.Writer, c solve.Counts, what solve.Tally) {
	line := func(tally solve.Tally, label string, known bool, value string) {
		if !known {
			value = "unknown"
		}
		if what&tally != 0 {
			fmt.Fprintf(w, "%-21s%s\n", label+":", value)
		}
	}
	line(solve.Solutions, "Solutions", c.Solutions != nil, c.Solutions.String())
	line(solve.Winning, "Winning positions", c.Winning != nil, fmt.Sprintf("%d (%d up to symmetry)", c.Winning, c.WinningUpToSymmetry))
	line(solve.Reachable, "Reachable positions", c.Reachable != nil, c.Reachable.String())
}
