//go:build unix

package main

import (
	"bufio"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var fence = regexp.MustCompile("(?s)```(console|go)\n(.*?)```")

// improvement matches a line that a search for the fewest moves writes only if the machine is slow.
var improvement = regexp.MustCompile(`(?m)^pegsol: [0-9.]+ s: \d+ moves; at least \d+\n`)

func readFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// Each command in a console block must print what follows it.
// Go code must come from an example.
func TestTheManual(t *testing.T) {
	t.Parallel()
	server := command(t, "pegsol", "serve", "--no-open", "--addr", "127.0.0.1:0")
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	url, _ := bufio.NewReader(out).ReadString('\n')
	pages, _ := filepath.Glob("../../docs/*.md")
	examples := strings.ReplaceAll(readFile(t, "../../solve/example_test.go"), "\t", "")
	folder, commands := t.TempDir(), 0
	for _, page := range append(pages, "../../README.md") {
		text := readFile(t, page)
		for _, block := range fence.FindAllStringSubmatch(text, -1) {
			if block[1] == "go" {
				if !strings.Contains(examples, block[2]) {
					t.Errorf("%s: this is not one of the examples:\n%s", page, block[2])
				}
				continue
			}
			for _, example := range strings.Split("\n"+block[2], "\n$ ")[1:] {
				line, want, _ := strings.Cut(example, "\n")
				cmd := command(t, "sh", "-c", strings.ReplaceAll(line, "http://127.0.0.1:7433/", strings.TrimSpace(url)))
				cmd.Dir = folder
				output, err := cmd.CombinedOutput()
				output = improvement.ReplaceAll(output, nil)
				if got := strings.TrimSpace(string(output)); err != nil || got != strings.TrimSpace(want) {
					t.Errorf("%s: %s: %v\n%s\nwant:\n%s", page, line, err, got, want)
				}
				commands++
			}
		}
	}
	if commands < 10 {
		t.Errorf("found only %d commands", commands)
	}
}

// The manual's client in Python must print what its last comment says.
func TestThePythonClient(t *testing.T) {
	t.Parallel()
	client := regexp.MustCompile("```python\n([^`]*# (.*)\n)```")
	block := client.FindStringSubmatch(readFile(t, "../../docs/embedding.md"))
	if lines := strings.Count(block[1], "\n"); lines > 10 {
		t.Errorf("the client has %d lines", lines)
	}
	output, err := command(t, "python3", "-c", block[1]).CombinedOutput()
	if got := strings.TrimSpace(string(output)); err != nil || got != block[2] {
		t.Errorf("got %s, want %s: %v", got, block[2], err)
	}
}
