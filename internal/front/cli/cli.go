// Package cli is the command line.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/solve"
)

// The exit statuses.
const (
	exitNo          = 1 // The problem is impossible, or a move is illegal.
	exitBadInput    = 2
	exitGaveUp      = 3
	exitInternal    = 70 // This is EX_SOFTWARE, the custom for a bug in the program.
	exitInterrupted = 130
)

// release is set by the linker for an archive.
var release string

// Version returns the release, or else what the Go tool recorded of the source.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" && info.Main.Version != "(devel)" {
		return cmp.Or(info.Main.Version, "devel")
	}
	return cmp.Or(release, "devel")
}

// An app is one run of the program: its flags and its exit status.
type app struct {
	problemFlags
	limitFlags
	json       bool
	checkpoint string
	status     int
}

// Main runs the program and returns its exit status.
func Main() int {
	cobra.MousetrapHelpText = "" // A double click on Windows opens the game.
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()
	// A second Ctrl-C ends the process at once. But a closed terminal may well send a second hangup.
	context.AfterFunc(ctx, func() {
		signal.Ignore(syscall.SIGHUP)
		stop()
	})
	a := &app{}
	err := a.run(ctx)
	switch {
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case err == nil:
		return a.status
	case a.json:
		_, _ = os.Stdout.Write(api.Encode(nil, nil, err))
	}
	remark("%v", err)
	switch api.AsError(err).Code {
	case api.IllegalMove:
		return exitNo
	case api.Internal:
		return exitInternal
	}
	return exitBadInput
}

// stopSignals returns those at which a command prints what it has, and ends. A closed terminal
// is one, unless nohup has said otherwise.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// run runs the command. It turns a panic into an error, since Go's own exit status for one
// is the status that here means bad input.
func (a *app) run(ctx context.Context) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			_, _ = os.Stderr.Write(debug.Stack())
			err = fmt.Errorf("%w: %v", solve.ErrInternal, cause)
		}
	}()
	return a.root().ExecuteContext(ctx)
}

// Root returns the tree of commands, for the manual page and the completions.
func Root() *cobra.Command { return (&app{}).root() }

func (a *app) root() *cobra.Command {
	serve := a.serveCommand()
	root := &cobra.Command{
		Use:   "pegsol",
		Short: "Play and solve peg solitaire",
		Long: `Play and solve peg solitaire. With no command, pegsol serves the game and opens it in a browser.

Exit status: 0 done, 1 impossible or illegal, 2 bad input, 3 gave up at a limit, 70 internal error,
130 interrupted.`,
		Example:       "  pegsol\n  pegsol solve --fewest\n  pegsol solve --board french --vacate c1",
		Version:       Version(),
		RunE:          serve.RunE,
		SilenceErrors: true,
		SilenceUsage:  true,
		// This comes last, so that a pipeline's earlier commands have had time to write.
		PersistentPostRun: func(cmd *cobra.Command, _ []string) { a.remarkOnUnreadInput(cmd) },
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			cmd.SuggestionsMinimumDistance = 2
			if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
				return fmt.Errorf("unknown command %q: did you mean %s?", args[0], strings.Join(similar, " or "))
			}
			return fmt.Errorf("unknown command %q: pegsol --help lists them", args[0])
		},
	}
	root.Flags().AddFlagSet(serve.Flags())
	root.AddCommand(serve, a.solveCommand(), a.verifyCommand(), a.checkCommand(), a.countCommand(), a.analyzeCommand(), a.surveyCommand(),
		a.batchCommand(), a.puzzleCommand(), a.bookCommand(), a.renderCommand(), a.linkCommand(), a.playCommand(),
		a.boardsCommand())
	return root
}

// noArgs refuses arguments, and names the flags that take a file.
func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	advice := "see " + cmd.CommandPath() + " --help"
	if cmd.Flags().Lookup("start") != nil {
		advice = "give a diagram with --start FILE"
	}
	if cmd.Flags().Lookup("moves") != nil {
		advice += ", or moves with --moves FILE"
	}
	return fmt.Errorf("%s takes only flags, not %q: %s", cmd.Name(), args[0], advice)
}

// otherFlag returns the name of a flag that has been given and is not one of these, or "".
func otherFlag(cmd *cobra.Command, allowed ...string) (name string) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if !slices.Contains(allowed, flag.Name) {
			name = flag.Name
		}
	})
	return name
}

// remark writes one line to standard error.
func remark(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "pegsol:", printable(fmt.Sprintf(format, args...)))
}

// printable escapes control characters, which may come from a file's name or a flag.
func printable(text string) string {
	var line strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			line.WriteRune(r)
		} else {
			line.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return line.String()
}

// plural writes a count with its noun.
func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
