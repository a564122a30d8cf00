package cli

// Writing files.

import (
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

// checkWritable refuses a name that [writeOutput] is sure to fail on, and changes no file.
func checkWritable(name string) error {
	info, err := os.Stat(name)
	switch {
	case name == standardOutput:
		return nil
	case err == nil && info.IsDir():
		return fmt.Errorf("cannot write %s: it is a folder", name)
	case err == nil && !info.Mode().IsRegular():
		return nil
	}
	trial, err := os.CreateTemp(filepath.Dir(resolved(name)), ".pegsol-*.tmp")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// writeOutput writes a file, or standard output, unless the command has been interrupted.
func writeOutput(cmd *cobra.Command, name string, format render.Format, data []byte) error {
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	if name != standardOutput {
		return writeFile(name, data)
	}
	if format != render.SVG && format != html && isTerminal(os.Stdout) {
		return fmt.Errorf("a %s is no text for a terminal: send it to a file or a pipe", strings.ToUpper(string(format)))
	}
	_, err := os.Stdout.Write(data)
	return err
}
