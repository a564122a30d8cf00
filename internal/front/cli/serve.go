package cli

import (
	"cmp"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"example.com/pegsol/internal/engine/budget"
	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/internal/front/server"
)

// serverMemory is the most that the server takes unless told otherwise.
const serverMemory = 2 << 30

func (a *app) serveCommand() *cobra.Command {
	var addr, origin string
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the game and the HTTP API, and open a browser",
		Long:  "Serve the game and the HTTP API, and open a browser. By default a request may take 30 seconds,\nand all of them together 2 GiB of memory.",
		Args:  noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			a.memory = cmp.Or(a.memory, fmt.Sprint(min(serverMemory, budget.DefaultMemory())))
			engine, err := a.lastingEngine()
			if err != nil {
				return err
			}
			engine.Timeout = cmp.Or(engine.Timeout, 30*time.Second)
			s, err := server.Listen(addr, origin, engine)
			if err != nil {
				return err
			}
			if s.Moved {
				remark("%s is busy, so this is another port; the browser keeps games apart by port", api.LocalAddr)
			}
			fmt.Println(s.URL)
			remark("serving the game; Ctrl-C stops it")
			if !noOpen {
				go openBrowser(s.URL)
			}
			return s.Serve(cmd.Context())
		},
	}
	cmd.Flags().StringVar(&addr, "addr", "", "listen on `HOST:PORT` (default "+api.LocalAddr+", or a port near it)")
	cmd.Flags().StringVar(&origin, "origin", "", "behind a reverse proxy, the public `ORIGIN`, such as https://pegs.example.org")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open a browser")
	a.addLimitFlags(cmd)
	return cmd
}
