package cli

// Writing pictures and books.

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/pegsol/render"
)

// standardOutput is the name that -o takes for it.
const standardOutput = "-"

func formatOf(name string) render.Format {
	return render.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))
}

func paperOf(name string) render.Paper { return render.Paper(strings.ToLower(name)) }

// writeOutput writes a file, or standard output, unless the command has been interrupted.
func writeOutput(cmd *cobra.Command, name string, format render.Format, data []byte) error {
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	if name != standardOutput {
		if err := replaceFile(name, data); err != nil {
			return fmt.Errorf("cannot write %s: %w", name, cmp.Or(errors.Unwrap(err), err))
		}
		return nil
	}
	if format != render.SVG && isTerminal(os.Stdout) {
		return fmt.Errorf("a %s is no text for a terminal: send it to a file or a pipe", strings.ToUpper(string(format)))
	}
	_, err := os.Stdout.Write(data)
	return err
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
