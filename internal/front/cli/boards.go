package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/internal/front/course"
	"example.com/pegsol/notation"
)

func (a *app) boardsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "boards",
		Short: "Draw the named boards, each with its usual problem",
		Args:  noArgs,
		RunE: func(*cobra.Command, []string) error {
			reply, err := api.NewBoardsReply()
			if err != nil {
				return err
			}
			return a.print(reply, showBoards)
		},
	}
	a.addCommonFlags(cmd)
	return cmd
}

func showBoards(w io.Writer) {
	for _, name := range pegsol.Names() {
		b, _ := pegsol.Named(name) // Every name in that list has a board and a problem.
		p, _ := b.DefaultProblem()
		spec := p.Spec()
		lattice := strings.Replace(string(b.Lattice()), string(pegsol.NoLattice), "no", 1)
		fmt.Fprintf(w, "%s: %d holes, %s lattice, vacate %s, finish %s\n",
			name, b.Len(), lattice, strings.Join(spec.Vacate, ","), strings.Join(spec.Finish, ","))
		fmt.Fprintln(w, notation.WriteDiagram(b, p.Start))
	}
	fmt.Fprintln(w, "Any WxH, such as 4x6, names a rectangle, and european means french.")
	fmt.Fprintln(w, "Any WxHxD names a box. There are more triangles, rhombuses and hexagons, of up to 256 holes.")
	fmt.Fprintln(w, "--graph and --jumps take a board of your own.")
	fmt.Fprintf(w, "--figure names a traditional start on the English board: %s.\n", strings.Join(course.FigureNames(), ", "))
	fmt.Fprintln(w, "It also names these problems from the books:")
	for _, p := range course.BookProblems() {
		fmt.Fprintf(w, "  %-14s%s\n", p.Name, catalogue.English().Say(p.TitleCode()))
	}
}
