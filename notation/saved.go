package notation

// Saving problems and games as text, and reading them back.

import (
	"encoding/json"
	"errors"
	"strings"

	"example.com/pegsol"
)

// WriteGame returns a text that [ReadGame] reads back: a line that names the problem,
// and then a move on each line, in a notation as for [WriteMoves].
func WriteGame(g pegsol.Game, notation string) (string, error) {
	if err := g.Problem().Validate(); err != nil {
		return "", err
	}
	moves, err := WriteMoves(g.Problem().Board, g.Moves(), notation)
	if err != nil {
		return "", err
	}
	lines := append([]string{WriteHeader(g.Problem(), notation)}, moves...)
	return strings.Join(lines, "\n") + "\n", nil
}

// ReadGame reads a game that was saved by [WriteGame] or as JSON. Moves that name no
// problem are played in the central game. Its errors are those of [ReadMoves].
func ReadGame(text []byte) (Replay, error) { return Input{Moves: text}.Read() }

// WriteProblem returns a text that [ReadProblem] reads back: a line that names the
// problem, which must be valid, and then a diagram of its start.
func WriteProblem(p pegsol.Problem) string {
	return WriteHeader(p, "") + "\n" + WriteDiagram(p.Board, p.Start)
}

// ReadProblem reads a problem that was saved by [WriteProblem] or as JSON. A diagram that
// names no problem is to be played down to one peg anywhere. The remarks say how the text
// was read wherever there was a choice.
func ReadProblem(text []byte) (p pegsol.Problem, remarks []string, err error) {
	replay, err := Input{Diagram: append([]byte{}, text...)}.Read()
	return replay.Game.Problem(), replay.Remarks, err
}

// A document is a text of moves or a diagram, and its header if it has one.
type document struct {
	text   []byte
	header *header
}

// open looks for the header of a text. If the text is a game saved as JSON, then write
// turns that into the kind of text that is wanted.
func open(text []byte, write func(pegsol.Game) (string, error)) (document, error) {
	decoded, err := decodeText(text)
	if err != nil {
		return document{}, err
	}
	// Braces otherwise make a comment, and JSON must not pass for one.
	var object struct{ Version, Moves json.RawMessage }
	isObject := json.Unmarshal([]byte(decoded), &object) == nil
	switch {
	case isObject && object.Version != nil:
		var g pegsol.Game
		if err := json.Unmarshal([]byte(decoded), &g); err != nil {
			return document{}, err
		}
		if decoded, err = write(g); err != nil {
			return document{}, err
		}
		text = []byte(decoded)
	case isObject && object.Moves != nil:
		decoded = movesOfReply(object.Moves, decoded)
		text = []byte(decoded)
	case !isObject && beginsAsSaved(decoded):
		return document{}, errors.New("the saved problem or game is damaged: it is not whole JSON")
	}
	h, err := readHeader(decoded)
	return document{text, h}, err
}

// beginsAsSaved reports whether a text begins as a game saved in JSON does.
func beginsAsSaved(text string) bool {
	inside, isBraced := strings.CutPrefix(strings.TrimSpace(text), "{")
	return isBraced && strings.HasPrefix(strings.TrimSpace(inside), `"version"`)
}

// movesOfReply returns the moves of a JSON reply or request, which are one text or a list
// of them. If they are neither, it returns the whole text.
func movesOfReply(moves json.RawMessage, whole string) string {
	var lines []string
	if json.Unmarshal(moves, &lines) == nil {
		return strings.Join(lines, "\n")
	}
	_ = json.Unmarshal(moves, &whole) // A failure leaves it as it is.
	return whole
}
