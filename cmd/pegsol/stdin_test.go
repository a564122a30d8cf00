//go:build linux

package main

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestAnIdlePipeHoldsNothingUp(t *testing.T) {
	t.Parallel()
	idle, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	for script, want := range map[string]string{
		"pegsol solve --board triangle4":                                              "# Solved in",
		"pegsol render -o -":                                                          "<svg",
		"(sleep 3; echo d2-d4 d2-d4) | pegsol render -o -":                            "move 2 (d2-d4) is illegal",
		"echo next | { pegsol count --board triangle4; read word; echo left $word; }": "left next",
	} {
		cmd := command(t, "sh", "-c", script)
		cmd.Stdin = idle
		if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), want) {
			t.Errorf("%s: got %.200s, want %s", script, out, want)
		}
	}
}

// Node gives a program a socket where others give it a pipe.
func TestMovesMayComeThroughASocket(t *testing.T) {
	t.Parallel()
	for moves, want := range map[string]string{"d2-d4": "&moves=d2-d4/", "": "&moves=/"} {
		ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM|syscall.SOCK_CLOEXEC, 0)
		if err != nil {
			t.Fatal(err)
		}
		ours, cmd := os.NewFile(uintptr(ends[0]), "ours"), command(t, "pegsol", "link")
		cmd.Stdin = os.NewFile(uintptr(ends[1]), "theirs")
		_, _ = ours.WriteString(moves)
		ours.Close()
		if out, _ := cmd.CombinedOutput(); !strings.Contains(string(out), want) {
			t.Errorf("%q gave %s", moves, out)
		}
	}
}
