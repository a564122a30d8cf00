// Package reading works out what people meant by the moves and the diagrams that they wrote.
//
// Moves are read in four steps. The first three look at the text and the board's outline, and never at the pegs.
//
//  1. Comments and drawings are erased (comments.go). The rest is tokens (tokens.go) and gaps (gaps.go).
//  2. The tokens are cut into records (records.go). The moves are the run of records that share a shape,
//     and a near miss is a slip (run.go).
//  3. The run is grouped into jumps, in each layout that gives every token a part (layout.go).
//  4. Each numbering (numbering.go) is played on the board (attempt.go), and the best is taken (moves.go).
//
// A diagram is cut into rows (rows.go) and cells (cells.go). Its shape says what its symbols mean
// (symbols.go), and its outline is the board (diagram.go).
//
// None of that is for a board with no lattice. Such a board is read in network.go, and its moves and
// diagrams in named.go.
package reading

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/pegsol/internal/common/phrase"
)

// A Text is a decoded file.
type Text string

// A Fault is something wrong at a place in a text. Move is set, from 1, if that is an illegal jump.
type Fault struct {
	Line, Column, Move, Jump int
	Text, Cause              string
	// Phrases give the cause to a player, if the page can meet it.
	Phrases []phrase.Phrase
}

func (f *Fault) Error() string { return f.Cause }

// told gives the fault a phrase.
func (f *Fault) told(code string, args ...any) *Fault {
	f.Phrases = append(f.Phrases, phrase.New(code, args...))
	return f
}

// A cause is a kind of fault, in English and as the code of a phrase.
type cause struct{ english, code string }

func (t Text) faultOf(piece span, c *cause) *Fault {
	return t.fault(piece, "%s", c.english).told(c.code)
}

// A span is a piece of a text, and the byte at which it begins.
type span struct {
	at   int
	text string
}

func (s span) end() int { return s.at + len(s.text) }

// from returns what is left of a span after so many bytes.
func (s span) from(i int) span { return span{s.at + i, s.text[i:]} }

// find returns the matches of a pattern.
func (s span) find(pattern *regexp.Regexp) (found []span) {
	for _, at := range pattern.FindAllStringIndex(s.text, -1) {
		found = append(found, span{s.at + at[0], s.text[at[0]:at[1]]})
	}
	return found
}

func (t Text) fault(piece span, format string, args ...any) *Fault {
	line, column := t.Place(piece.at)
	return &Fault{Line: line, Column: column, Text: piece.text, Cause: fmt.Sprintf(format, args...)}
}

// Place returns the line and the column of a byte. Both are counted from 1, and the column in characters.
func (t Text) Place(at int) (line, column int) {
	before := string(t[:at])
	return 1 + strings.Count(before, "\n"), 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])
}

// Check refuses what is no text.
func (t Text) Check() error {
	if at := strings.Index(string(t), "\x00"); at >= 0 {
		const english = "this is not text, or is UTF-16 without its byte-order mark: save it as UTF-8"
		return t.fault(span{at, "\x00"}, english).told("refusal.notText")
	}
	return nil
}

// overwrite fills some spans of a text with a character, so that all else keeps its place.
func overwrite(text, character string, spans ...span) string {
	out := []byte(text)
	for _, s := range spans {
		copy(out[s.at:], strings.Repeat(character, len(s.text)))
	}
	return string(out)
}

// filter returns the items that pass a test.
func filter[T any](items []T, passes func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !passes(item) })
}

// each returns what a function makes of each item.
func each[T, U any](items []T, change func(T) U) (changed []U) {
	for _, item := range items {
		changed = append(changed, change(item))
	}
	return changed
}

func distinct[T cmp.Ordered](items []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(items)))
}

// point returns 1 for true and 0 for false.
func point(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
