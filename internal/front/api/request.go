package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/charset"
	"example.com/pegsol/internal/common/jsonfile"
	"example.com/pegsol/internal/front/course"
	"example.com/pegsol/notation"
	"example.com/pegsol/puzzle"
	"example.com/pegsol/solve"
)

// MaxBytes is the size of the longest request.
const MaxBytes = notation.MaxBytes

// A Request is a question. docs/api.md and the server's openapi.yaml describe the fields.
type Request struct {
	Op string          `json:"op"`
	ID json.RawMessage `json:"id,omitzero"`
	pegsol.Spec
	Figure   string `json:"figure,omitempty"`
	Diagram  Text   `json:"diagram,omitzero"`
	Goal     Text   `json:"goal,omitzero"`
	Symbols  string `json:"symbols,omitempty"`
	Moves    Text   `json:"moves,omitzero"`
	Notation string `json:"notation,omitempty"`

	Aim     solve.Aim  `json:"aim,omitempty"`
	Fewest  bool       `json:"fewest,omitempty"`
	AtMost  *int       `json:"at_most,omitempty"`
	Improve Text       `json:"improve,omitzero"`
	Only    string     `json:"only,omitempty"`
	Timeout float64    `json:"timeout,omitempty"`
	Stages  [][]string `json:"stages,omitempty"`

	Difficulty puzzle.Difficulty `json:"difficulty,omitempty"`
	Seed       *uint64           `json:"seed,omitempty"`
	Daily      string            `json:"daily,omitempty"`
	Series     int               `json:"series,omitempty"`
	Style      puzzle.Style      `json:"style,omitempty"`
	Rung       int               `json:"rung,omitempty"`
	Avoid      [][]string        `json:"avoid,omitempty"`

	Count     *int          `json:"count,omitempty"`
	Rungs     string        `json:"rungs,omitempty"`
	Figures   bool          `json:"figures,omitempty"`
	Positions []pegsol.Spec `json:"positions,omitempty"`

	// A book takes its title and its language from here too.
	Picture
	Site string `json:"site,omitempty"`

	// Par and WinChance are ignored; they let a puzzle be sent back as it came.
	Par       int     `json:"par,omitempty"`
	WinChance float64 `json:"win_chance,omitempty"`
}

// input returns the game that the request states.
func (r Request) input() notation.Input {
	return notation.Input{Spec: r.Spec, Diagram: r.Diagram, Goal: r.Goal, Symbols: r.Symbols, Moves: r.Moves, Notation: r.Notation}
}

// A Text is moves or a diagram, as written. Nil means not given.
type Text []byte

// MarshalJSON writes one string.
func (t Text) MarshalJSON() ([]byte, error) { return json.Marshal(string(t)) }

// UnmarshalJSON reads one string, or a list of lines.
func (t *Text) UnmarshalJSON(data []byte) error {
	var lines []string
	var whole string
	switch {
	case bytes.Equal(data, []byte("null")):
	case json.Unmarshal(data, &whole) == nil:
		*t = append(Text{}, whole...)
	case json.Unmarshal(data, &lines) == nil:
		*t = append(Text{}, strings.Join(lines, "\n")...)
	default:
		return errors.New("moves and diagrams must be a text or a list of strings, as must a solution to improve")
	}
	return nil
}

// vacancies is the field "vacate" as a request may give it: a list of holes, or the word "any".
type vacancies []string

const anyHole = "any"

func (v vacancies) isAny() bool { return len(v) == 1 && strings.EqualFold(v[0], anyHole) }

// UnmarshalJSON reads that word as a list of one.
func (v *vacancies) UnmarshalJSON(data []byte) error {
	var word string
	switch {
	case json.Unmarshal(data, (*[]string)(v)) == nil:
	case json.Unmarshal(data, &word) == nil && strings.EqualFold(word, anyHole):
		*v = vacancies{word}
	default:
		return errors.New(`vacate must be a list of holes or "any"`)
	}
	return nil
}

// Decode reads a request. Even with an error, it has the id if there was one.
func Decode(data []byte) (Request, error) {
	var r Request
	if len(data) > MaxBytes {
		message := fmt.Sprintf("the request is longer than the limit of %d bytes", MaxBytes)
		return r, &Error{Code: TooLarge, Message: message}
	}
	text, _ := charset.Decode(data) // What cannot be decoded is replaced, and fails as JSON.
	data = []byte(text)
	d := json.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields()
	fields := struct {
		*Request
		Vacate *vacancies `json:"vacate"`
		Graph6 *string    `json:"graph6"`
	}{Request: &r, Vacate: (*vacancies)(&r.Vacate)}
	err := d.Decode(&fields)
	if fields.Graph6 != nil { // An empty graph must be refused, and not taken for none and so for the English board.
		r.Graph6 = cmp.Or(*fields.Graph6, " ")
	}
	if err == nil && !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		err = &json.UnmarshalTypeError{}
	}
	if err == nil {
		if _, err = d.Token(); errors.Is(err, io.EOF) {
			r.Spec, err = course.WithFigure(r.Spec, r.Figure)
			return r, err
		}
		err = fmt.Errorf("there is more after the request, near byte %d", d.InputOffset())
	}
	var named struct{ ID json.RawMessage }
	_ = json.Unmarshal(data, &named) // The id is echoed if it can be had.
	return Request{ID: named.ID}, &Error{Code: BadRequest, Message: jsonfile.Explain("a request", err)}
}
