package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/render"
)

type renderFlags struct {
	api.Picture
	output string
}

func (a *app) renderCommand() *cobra.Command {
	var f renderFlags
	cmd := &cobra.Command{
		Use:   "render -o FILE",
		Short: "Draw a position or a solution as SVG, PNG, PDF or GIF",
		Long: `Draw a position or a solution. With moves, an SVG, PNG or PDF is a sheet with one diagram for each move,
and a GIF is an animation. Unless --start or --pegs is given, piped moves need no --moves.
A plan from solve --aim packages is drawn step by step. With --arrow, --highlight or --package,
the picture is one board: the position after the moves.`,
		Example: "  pegsol render --board french -o french.svg\n  pegsol solve --fewest | pegsol render -o solution.gif\n" +
			"  pegsol solve --aim packages | pegsol render --black-and-white -o plan.pdf\n" +
			"  pegsol render --arrow d2-d4 --size 400 -o hint.png",
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.render(cmd, f) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "the `FILE` to write, whose extension chooses the format; - is standard output")
	flags.StringVar((*string)(&f.Format), "format", "",
		"the `FORMAT`, whatever the file's name: svg, png, pdf or gif (default svg for standard output)")
	flags.StringVar((*string)(&f.Paper), "paper", "a4", "the `SIZE` of a PDF's page: a4, a3 or letter")
	flags.StringVar((*string)(&f.Labels), "labels", "", "label the holes in this `STYLE`: none, algebraic or dudeney (default none, or algebraic for a plan)")
	flags.StringVar((*string)(&f.Plan), "plan", "", "draw the moves as packages, in this `WAY`: steps on one page, shapes on one board, or none")
	flags.StringVar(&f.Title, "title", "", "a `TITLE` above the picture")
	flags.BoolVar(&f.BlackAndWhite, "black-and-white", false, "draw in plain black on white, for printing")
	flags.BoolVar(&f.Animate, "animate", false, "make an SVG an animation, not a sheet")
	flags.BoolVar(&f.Final, "final", false, "draw only the position after the moves")
	flags.IntVar(&f.Size, "size", 0, "make the longer side so many `PIXELS`, from 32 to 4096, or to 1200 for a GIF")
	flags.StringArrayVar(&f.Arrows, "arrow", nil,
		"draw arrows for these `MOVES`, such as d2-d4; repeat the flag for other choices")
	flags.StringArrayVar(&f.Highlight, "highlight", nil, "ring these `HOLES` in red")
	flags.StringArrayVar(&f.Package, "package", nil, "shade these `HOLES` as one shape")
	flags.StringVar(&f.Helper, "helper", "", "ring this `HOLE` in white, as a package's helper")
	addLanguageFlag(cmd, &f.Lang)
	a.addProblemFlags(cmd)
	a.addMovesFlag(cmd, "draw the moves in `FILE`")
	return cmd
}

func (a *app) render(cmd *cobra.Command, f renderFlags) error {
	if f.output == "" {
		return errors.New("name the picture with -o, such as -o board.svg, or -o - for standard output")
	}
	a.takePipedMoves(cmd)
	g, err := a.game(cmd)
	if err != nil {
		return err
	}
	f.Highlight, f.Package = joinedLists(f.Highlight), joinedLists(f.Package)
	f.Format = render.Format(strings.ToLower(string(f.Format)))
	if f.Format == "" && f.output != standardOutput {
		f.Format = formatOf(f.output)
		if f.Format.Validate() != nil {
			return fmt.Errorf("cannot draw a %.20q file: end its name in .svg, .png, .pdf or .gif", f.Format)
		}
	}
	isSheet := !f.Final && !f.HasMarks() && !f.Animate && f.Format != render.GIF
	if f.Plan == render.NoPlan && a.movesArePlan && isSheet && len(g.Jumps()) > 0 {
		f.Plan = render.PlanSteps
	}
	picture, err := f.Draw(cmd.Context(), g, a.notation, 0)
	if err != nil {
		return err
	}
	return writeOutput(cmd, f.output, cmp.Or(f.Format, render.SVG), picture)
}
