// Package notation reads moves and diagrams as people write them, and writes them. The text
// decides which words are moves. The board chooses only the notation, which is one for all of them.
// What is in doubt is refused. A message that suggests a setting writes it as a request's field,
// such as notation="dudeney,from0". A text may be UTF-8, UTF-16 or Windows-1252.
//
// Every function is safe for concurrent use, and takes time linear in the text.
package notation

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/charset"
	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/internal/reading"
)

// MaxBytes is the size of the longest text that is read.
const MaxBytes = 1 << 20

// An Error is a fault in a text, with its place.
type Error struct {
	Line, Column int    // from 1, in characters
	Text         string // what stands there
	Cause        string
	told         error
}

// Unwrap returns the cause as an error.
func (e *Error) Unwrap() error { return e.told }

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %.40q: %s", e.Line, e.Column, e.Text, e.Cause)
}

// An IllegalError reports a well-written jump that the rules do not allow.
type IllegalError struct {
	Move, Jump   int    // its numbers, from 1
	Line, Column int    // its place in the text
	Text         string // the jump, much as it was written
	Reason       string
	told         error
}

// Unwrap returns the reason as an error.
func (e *IllegalError) Unwrap() error { return e.told }

func (e *IllegalError) Error() string {
	return fmt.Sprintf("move %d (%s) is illegal: %s", e.Move, e.Text, e.Reason)
}

// exported turns a fault that the reader found into an [*Error] or an [*IllegalError].
func exported(err error) error {
	if f, ok := errors.AsType[*reading.Fault](err); ok && f.Move > 0 {
		return &IllegalError{f.Move, f.Jump, f.Line, f.Column, f.Text, f.Cause, phrase.With(f, f.Phrases...)}
	} else if ok {
		return &Error{f.Line, f.Column, f.Text, f.Cause, phrase.With(f, f.Phrases...)}
	}
	return err
}

func decode(file []byte) (reading.Text, error) {
	if len(file) > MaxBytes {
		return "", phrase.Tell(fmt.Errorf("the text is longer than the limit of %d bytes", MaxBytes), "refusal.tooLong")
	}
	decoded, err := charset.Decode(file)
	text := reading.Text(charset.Plain(decoded))
	return text, cmp.Or(err, exported(text.Check()))
}

// A Replay is what came of playing written moves.
type Replay struct {
	// Game has the jumps, up to any illegal one.
	Game pegsol.Game
	// Remarks say how an unusual spelling was read, and quote whatever looks like a move and was not played.
	Remarks []string
	// Phrases has those remarks that are about the moves, for other languages.
	Phrases []pegsol.Phrase
}

// ReadMoves plays the moves in a text from the start of p. The notation is ""
// to detect it, or as for [WriteMoves]. At an illegal jump it returns the game so
// far and an [*IllegalError]; a text that is not understood gives an [*Error].
func ReadMoves(text []byte, p pegsol.Problem, notation string) (Replay, error) {
	allowed, err := reading.Numberings(notation)
	decoded, textErr := decode(text)
	if err := cmp.Or(p.Validate(), err, textErr); err != nil {
		return Replay{}, err
	}
	g, remarks, err := decoded.Moves(p, allowed)
	replay := Replay{Game: g}
	for _, remark := range remarks {
		replay.Remarks, replay.Phrases = append(replay.Remarks, remark.Text), append(replay.Phrases, remark.Phrase)
	}
	return replay, exported(err)
}

// DiagramOptions say what is already known of a diagram. Nil means nothing.
type DiagramOptions struct {
	// Symbols names the peg, the empty hole and optionally no hole and the finish: "X." or "1,0,-1".
	// Between commas, one may be a space, or be left out, or be several with bars between: "o|@, ,#".
	Symbols string
	// Lattice overrides the default: triangle for a centred diagram or a named triangular board, or else square.
	Lattice pegsol.Lattice
	// Board is the board that the diagram must show.
	Board *pegsol.Board
	// Goal says that the diagram is a finish, so that a lone symbol is the last peg and not the first vacancy.
	Goal bool
}

// A Diagram is a board and a position, as read.
type Diagram struct {
	Board    *pegsol.Board
	Position pegsol.Position
	// Finish has the holes that a symbol or a caption gives as the finish, if any does.
	Finish pegsol.Position
	// Symbols is as in DiagramOptions, or "" if the diagram has only pegs or only empty holes.
	Symbols string
	// Remarks say how the diagram was read wherever there was a choice, and then draw it, a line each.
	Remarks []string
}

// ReadDiagram reads a drawing of a board. Its outline is the board. A fault with
// a place in the text is an [*Error].
func ReadDiagram(text []byte, opt *DiagramOptions) (Diagram, error) {
	opt = cmp.Or(opt, &DiagramOptions{})
	known := reading.Known{Symbols: opt.Symbols, Lattice: opt.Lattice, Board: opt.Board, Goal: opt.Goal}
	return readDiagram(text, known)
}

func readDiagram(text []byte, known reading.Known) (Diagram, error) {
	decoded, err := decode(text)
	if err != nil {
		return Diagram{}, err
	}
	d, err := decoded.Diagram(known)
	if err != nil {
		return Diagram{}, exported(err)
	}
	if len(d.Remarks) > 0 {
		picture := strings.TrimSuffix(WriteDiagram(d.Board, d.Position), "\n")
		d.Remarks = append(d.Remarks, strings.Split("the board as read:\n"+picture, "\n")...)
	}
	return Diagram(d), nil
}
