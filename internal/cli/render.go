package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/pegsol"
	"example.com/pegsol/render"
)

// gameToDraw is like game, but takes piped moves that no flag has asked for.
func (a *app) gameToDraw(cmd *cobra.Command) (pegsol.Game, error) {
	if a.moves == "" && a.start == "" && a.goal != "-" && !cmd.Flags().Changed("pegs") && isPiped(os.Stdin) {
		a.moves = "-"
		defer time.AfterFunc(5*time.Second, func() { remark("waiting for moves on standard input") }).Stop()
	}
	return a.game(cmd)
}

func (a *app) renderCommand() *cobra.Command {
	var output string
	var final bool
	var opt render.Options
	cmd := &cobra.Command{
		Use:   "render -o FILE",
		Short: "Draw a position or a solution as SVG, PNG or GIF",
		Long: `Draw a position or a solution. With moves, an SVG or PNG is a sheet with one diagram for each move,
and a GIF is an animation. Unless --start or --pegs is given, piped moves need no --moves.
A plan from solve --aim packages is drawn step by step.`,
		Example: "  pegsol render --board french -o french.svg\n  pegsol solve --fewest | pegsol render -o solution.gif\n  pegsol solve --aim packages | pegsol render --plan shapes -o plan.png",
		Args:    noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if output == "" {
				return errors.New("name the picture with -o, such as -o board.svg")
			}
			g, err := a.gameToDraw(cmd)
			if err != nil {
				return err
			}
			if final {
				g = pegsol.NewGame(g.Rest())
			}
			opt.Format = render.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(output), ".")))
			if !slices.Contains([]render.Format{render.SVG, render.PNG, render.GIF}, opt.Format) {
				return fmt.Errorf("cannot draw a %.20q file: end its name in .svg, .png or .gif", opt.Format)
			}
			isStill := !final && !opt.Animate && opt.Format != render.GIF
			switch {
			case opt.Plan == "none":
				opt.Plan = render.NoPlan
			case opt.Plan == render.NoPlan && a.movesArePlan && isStill:
				opt.Plan = render.PlanSteps
			case opt.Plan != render.NoPlan && len(g.Jumps()) == 0:
				return errors.New("a plan needs moves to draw: pipe in pegsol solve --aim packages")
			}
			picture, err := render.Draw(g, opt)
			if err != nil {
				return err
			}
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			if err := replaceFile(output, picture); err != nil {
				return fmt.Errorf("cannot write %s: %w", output, cmp.Or(errors.Unwrap(err), err))
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&output, "output", "o", "", "the `FILE` to write; its extension chooses the format")
	flags.StringVar((*string)(&opt.Labels), "labels", "", "label the holes in this `STYLE`: none, algebraic or dudeney (default none, or algebraic for a plan)")
	flags.StringVar((*string)(&opt.Plan), "plan", "", "draw the moves as packages, in this `WAY`: steps on one page, shapes on one board, or none")
	flags.StringVar(&opt.Title, "title", "", "a `TITLE` above the picture")
	flags.BoolVar(&opt.Animate, "animate", false, "make an SVG an animation, not a sheet")
	flags.BoolVar(&final, "final", false, "draw only the position after the moves")
	a.addProblemFlags(cmd)
	a.addMovesFlag(cmd, "draw the moves in `FILE`")
	return cmd
}

// isPiped reports whether a file is a pipe or a redirected file.
func isPiped(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && (info.Mode()&os.ModeNamedPipe != 0 || info.Mode().IsRegular())
}

// replaceFile writes a file beside the old one and then renames it, so that a
// failure leaves the old one whole. That one's permissions and links are kept.
func replaceFile(name string, data []byte) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	mode := os.FileMode(0o666)
	if info, err := os.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	temporary := fmt.Sprintf("%s.%d.tmp", name, os.Getpid())
	err := os.WriteFile(temporary, data, mode)
	if err == nil {
		err = os.Rename(temporary, name)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}
