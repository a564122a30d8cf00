package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/pegsol"
	"example.com/pegsol/render"
)

type renderFlags struct {
	render.Options
	output, format, paper string
	final                 bool
}

func (a *app) renderCommand() *cobra.Command {
	var f renderFlags
	cmd := &cobra.Command{
		Use:   "render -o FILE",
		Short: "Draw a position or a solution as SVG, PNG, PDF or GIF",
		Long: `Draw a position or a solution. With moves, an SVG, PNG or PDF is a sheet with one diagram for each move,
and a GIF is an animation. Unless --start or --pegs is given, piped moves need no --moves.
A plan from solve --aim packages is drawn step by step.`,
		Example: "  pegsol render --board french -o french.svg\n  pegsol solve --fewest | pegsol render -o solution.gif\n" +
			"  pegsol solve --aim packages | pegsol render --black-and-white -o plan.pdf",
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.render(cmd, f) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "the `FILE` to write, whose extension chooses the format; - is standard output")
	flags.StringVar(&f.format, "format", "", "the `FORMAT`, whatever the file's name: svg, png, pdf or gif (default svg for standard output)")
	flags.StringVar(&f.paper, "paper", "a4", "the `SIZE` of a PDF's page: a4, a3 or letter")
	flags.StringVar((*string)(&f.Labels), "labels", "", "label the holes in this `STYLE`: none, algebraic or dudeney (default none, or algebraic for a plan)")
	flags.StringVar((*string)(&f.Plan), "plan", "", "draw the moves as packages, in this `WAY`: steps on one page, shapes on one board, or none")
	flags.StringVar(&f.Title, "title", "", "a `TITLE` above the picture")
	flags.BoolVar(&f.BlackAndWhite, "black-and-white", false, "draw in plain black on white, for printing")
	flags.BoolVar(&f.Animate, "animate", false, "make an SVG an animation, not a sheet")
	flags.BoolVar(&f.final, "final", false, "draw only the position after the moves")
	addLanguageFlag(cmd, &f.Lang)
	a.addProblemFlags(cmd)
	a.addMovesFlag(cmd, "draw the moves in `FILE`")
	return cmd
}

func (a *app) render(cmd *cobra.Command, f renderFlags) error {
	if f.output == "" {
		return errors.New("name the picture with -o, such as -o board.svg, or -o - for standard output")
	}
	g, err := a.gameToDraw(cmd)
	if err != nil {
		return err
	}
	if f.final {
		g = pegsol.NewGame(g.Rest())
	}
	f.Format, f.Paper = render.Format(strings.ToLower(f.format)), paperOf(f.paper)
	if f.format == "" && f.output != standardOutput {
		f.Format = formatOf(f.output)
		if f.Format.Validate() != nil {
			return fmt.Errorf("cannot draw a %.20q file: end its name in .svg, .png, .pdf or .gif", f.Format)
		}
	}
	isStill := !f.final && !f.Animate && f.Format != render.GIF
	switch {
	case f.Plan == "none":
		f.Plan = render.NoPlan
	case f.Plan == render.NoPlan && a.movesArePlan && isStill:
		f.Plan = render.PlanSteps
	case f.Plan != render.NoPlan && len(g.Jumps()) == 0:
		return errors.New("a plan needs moves to draw: pipe in pegsol solve --aim packages")
	}
	picture, err := render.Draw(g, f.Options)
	if err != nil {
		return err
	}
	return writeOutput(cmd, f.output, cmp.Or(f.Format, render.SVG), picture)
}

// gameToDraw is like game, but takes piped moves that no flag has asked for.
func (a *app) gameToDraw(cmd *cobra.Command) (pegsol.Game, error) {
	isInputTaken := a.goal == "-" || a.graph == "-" || a.jumps == "-"
	if a.moves == "" && a.start == "" && !isInputTaken && !cmd.Flags().Changed("pegs") && movesArePiped() {
		a.moves = "-"
		defer time.AfterFunc(5*time.Second, func() { remark("waiting for moves on standard input") }).Stop()
	}
	return a.game(cmd)
}

// movesArePiped reports whether standard input has anything to read, or is going to have.
func movesArePiped() bool {
	// A program that starts us and then feeds us is given this long to begin.
	const patience, pause = 2 * time.Second, 5 * time.Millisecond
	if stdinState() == idle && mayBeWritten() {
		return true
	}
	for start := time.Now(); stdinState() == idle && time.Since(start) < patience; {
		time.Sleep(pause)
	}
	return stdinState() == holdsData
}
