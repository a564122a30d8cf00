package notation

// Saving problems and games as text, and reading them back.

import (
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
// names no problem is to be played down to one peg anywhere, and a game in JSON gives the
// problem that is left after its moves. The remarks say how the text was read wherever there
// was a choice.
func ReadProblem(text []byte) (p pegsol.Problem, remarks []string, err error) {
	replay, err := Input{Diagram: append([]byte{}, text...)}.Read()
	return replay.Game.Problem(), replay.Remarks, err
}
