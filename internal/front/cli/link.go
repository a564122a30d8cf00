package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/notation"
)

func (a *app) linkCommand() *cobra.Command {
	var site string
	cmd := &cobra.Command{
		Use:   "link [LINK]",
		Short: "Print the link that opens a game in the browser, or read one",
		Long: `Print the link to a problem and its moves. Unless --start or --pegs is given, piped moves need no --moves.
Given a LINK, print its game as text that every command reads, or with --site the same link on that site.`,
		Example: "  pegsol solve --fewest | pegsol link --site https://pegs.example.org/\n" +
			"  pegsol link 'https://pegs.example.org/#/board/triangle5' | pegsol solve --moves -",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("site") && site == "" {
				return errors.New("--site takes an address, such as https://pegs.example.org/")
			}
			if len(args) > 0 {
				return a.readLink(cmd, args[0], site)
			}
			a.takePipedMoves(cmd)
			read, err := a.readGame(cmd)
			if err != nil {
				return err
			}
			return a.printLink(read, site)
		},
	}
	cmd.Flags().StringVar(&site, "site", "", "the `URL` of the page (default http://"+api.LocalAddr+"/)")
	cmd.Flags().BoolVar(&a.json, "json", false, "print one JSON object")
	a.addProblemFlags(cmd)
	a.addMovesFlag(cmd, "link to the game after the moves in `FILE`")
	return cmd
}

func (a *app) printLink(read notation.Replay, site string) error {
	reply, err := api.NewLinkReply(read, site)
	if err != nil {
		return err
	}
	return a.print(reply, func(w io.Writer) { fmt.Fprintln(w, reply.Link) })
}

// readLink prints a link's game, or the link on another site.
func (a *app) readLink(cmd *cobra.Command, link, site string) error {
	if name := otherFlag(cmd, "site", "json", "notation"); name != "" {
		return fmt.Errorf("a link states its own game, so --%s cannot go with one", name)
	}
	g, err := notation.ReadLink(link)
	if _, fileErr := os.Stat(link); err != nil && fileErr == nil {
		return fmt.Errorf("%.60q is a file and not a link: give moves with --moves, or a diagram with --start", link)
	} else if err != nil {
		return err
	}
	if site != "" {
		return a.printLink(notation.Replay{Game: g}, site)
	}
	text, err := notation.WriteGame(g, a.notation)
	if err == nil && a.json {
		saved, _ := g.MarshalJSON() // A game that could be written as text is valid.
		text = string(saved) + "\n"
	}
	if err == nil {
		_, err = os.Stdout.WriteString(text)
	}
	return err
}
