package notation

// What a text says of itself, before its moves or its diagram are read.

import (
	"encoding/json"
	"errors"
	"strings"

	"example.com/pegsol"
)

// A document is a text of moves or a diagram, and its header if it has one.
type document struct {
	text   []byte
	header *header
	// isJSON is set if the header and the text are the problem and the moves of a JSON object.
	isJSON bool
}

// holdsSaved reports whether a text has the beginning of a problem or a game saved as JSON.
func holdsSaved(text string) bool {
	before, after, found := strings.Cut(text, `"version"`)
	return found && strings.HasSuffix(strings.TrimSpace(before), "{") && strings.HasPrefix(strings.TrimSpace(after), ":")
}

// open looks for the header of a text. Braces make a comment among moves, so JSON must be
// recognised here, or it would pass for a game that has not begun.
func open(text []byte) (document, error) {
	whole, err := decode(text)
	decoded := string(whole)
	if err != nil {
		return document{}, err
	}
	var fields map[string]json.RawMessage
	if json.Unmarshal([]byte(decoded), &fields) == nil {
		return openJSON(text, fields)
	}
	if holdsSaved(decoded) {
		return document{}, errors.New("the saved problem or game is damaged: it is not whole JSON, or has other text beside it")
	}
	h, err := readHeader(decoded)
	return document{text: text, header: h}, err
}

// openJSON takes the problem and the moves from a saved game, a request or a reply.
func openJSON(text []byte, fields map[string]json.RawMessage) (document, error) {
	// The moves are left for ReadMoves, which can report an illegal one.
	moves, hasMoves := "", false
	for _, name := range []string{"moves", "solution", "jumps", "steps", "path"} {
		if fields[name] != nil && !hasMoves && (name == "moves" || strings.ContainsAny(string(fields[name]), `["`)) {
			moves, hasMoves = textOf(fields[name]), true
			delete(fields, name)
		}
	}
	rest, err := json.Marshal(fields)
	if err != nil {
		return document{}, err
	}
	doc := document{text: []byte(moves), isJSON: true}
	var spec pegsol.Spec
	switch {
	case fields["version"] != nil:
		var p pegsol.Problem
		if err := json.Unmarshal(rest, &p); err != nil {
			return document{}, err
		}
		doc.header = &header{spec: p.Spec(), notation: "algebraic,top"}
	case json.Unmarshal(rest, &spec) == nil && (spec.Board != "" || spec.Holes != nil || spec.Start != nil || spec.Vacate != nil):
		doc.header = &header{spec: spec}
	case hasMoves:
		doc.header, err = readHeader(moves)
	default:
		return document{text: text}, nil
	}
	return doc, err
}

// textOf returns a JSON string, a list of strings as lines, or any other value as it stands.
func textOf(value json.RawMessage) (text string) {
	var lines []string
	if json.Unmarshal(value, &lines) == nil {
		return strings.Join(lines, "\n")
	}
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}
