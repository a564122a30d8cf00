package notation

// Saved problems and games. A file names its problem in JSON, or in a comment such as this one. People
// keep these files, so every version of the line must stay readable.
//
//	# pegsol/1 board=french vacate=c1 finish=any notation=algebraic

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/internal/reading"
)

// WriteHeader returns the `# pegsol/1` line, without a line end, that names a problem,
// which must be valid, and the notation of the moves that follow it.
func WriteHeader(p pegsol.Problem, notation string) string {
	s := p.Spec()
	line := reading.HeaderPrefix + "1" + networkFields(s)
	values := [][]string{SplitList(s.Board), s.Holes, SplitList(s.Lattice), s.Start, s.Vacate, s.Finish, s.Reach}
	for i, name := range []string{"board", "holes", "lattice", "start", "vacate", "finish", "reach"} {
		if len(values[i]) > 0 || values[i] != nil && name != "board" && name != "lattice" {
			line += " " + name + "=" + strings.Join(values[i], ",")
		}
	}
	separator := " marked="
	for first, last := range p.Conditions.Marked.All() {
		line, separator = line+separator+p.Board.Label(first)+":"+p.Board.Label(last), ","
	}
	if s.Watch != "" {
		line += " watch=" + s.Watch
	}
	if s.FinalSweep > 0 {
		line += fmt.Sprint(" final_sweep=", s.FinalSweep)
	}
	return line + " notation=" + strings.Join(SplitList(cmp.Or(notation, "algebraic")), ",")
}

// SplitList splits a list such as "c1,d4" at commas and spaces. The result is never nil,
// so that a [pegsol.Spec] can tell an empty list from one that was not given.
func SplitList(list string) []string {
	return append([]string{}, strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })...)
}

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
	return strings.Join(append([]string{WriteHeader(g.Problem(), notation)}, moves...), "\n") + "\n", nil
}

// ReadGame reads a game that was saved by [WriteGame], as JSON or as a link. Moves that name no
// problem are played in the central game. Its errors are those of [ReadMoves].
func ReadGame(text []byte) (Replay, error) { return Input{Moves: text}.Read() }

// WriteProblem returns a text that [ReadProblem] reads back: a line that names the
// problem, which must be valid, and then a diagram of its start.
func WriteProblem(p pegsol.Problem) string {
	return WriteHeader(p, "") + "\n" + WriteDiagram(p.Board, p.Start)
}

// ReadProblem reads a problem that was saved by [WriteProblem] or as JSON. A diagram that names no problem
// is to be played down to one peg anywhere, and a game in JSON gives the problem that is left after its
// moves. The remarks say how the text was read wherever there was a choice.
func ReadProblem(text []byte) (p pegsol.Problem, remarks []string, err error) {
	replay, err := Input{Diagram: append([]byte{}, text...)}.Read()
	return replay.Game.Problem(), replay.Remarks, err
}

// A document is a text of moves or a diagram, and what it says of itself.
type document struct {
	text     []byte
	spec     *pegsol.Spec // It is nil if the text names no problem.
	notation string
	// isExact is set for JSON and links, which a program has written, and which hold a whole game.
	isExact bool
}

var (
	headerLine = regexp.MustCompile(reading.HeaderPrefix + ` *(\S*)(.*)`)
	savedJSON  = regexp.MustCompile(`\{\s*"version"\s*:`)
)

// open looks for the problem that a text names.
func open(text []byte) (document, error) {
	decoded, err := decode(text)
	var fields map[string]json.RawMessage
	var doc document
	switch {
	case err != nil:
		return doc, err
	case json.Unmarshal([]byte(decoded), &fields) == nil:
		doc, err = openJSON(text, fields)
	case hasLink(string(decoded)):
		doc, err = openLink(string(decoded))
	case savedJSON.MatchString(string(decoded)):
		err = errors.New("the saved problem or game is damaged: it is not whole JSON, or has other text beside it")
	default:
		doc, err = readHeader(text, string(decoded))
	}
	if err != nil && phrase.Of(err) == nil {
		err = phrase.Tell(err, "refusal.savedText")
	}
	return doc, err
}

func readHeader(text []byte, decoded string) (document, error) {
	const reach = 16 << 10 // The line is looked for so far into a text.
	at := strings.Index(decoded[:min(len(decoded), reach)], reading.HeaderPrefix)
	if at < 0 {
		return document{text: text}, nil
	}
	line := headerLine.FindStringSubmatch(decoded[at:])
	if line[1] != "1" {
		return document{}, fmt.Errorf("the text is in format %.20q, which this release cannot read", line[1])
	}
	doc := document{text: text, spec: &pegsol.Spec{}}
	for field := range strings.FieldsSeq(line[2]) {
		name, value, _ := strings.Cut(field, "=")
		if name == "notation" {
			doc.notation = value
		} else if err := readField(doc.spec, name, value); err != nil {
			err = fmt.Errorf("%w in the line that starts %q", err, reading.HeaderPrefix)
			row, column := reading.Text(decoded).Place(at + strings.Index(decoded[at:], field))
			place := phrase.New("refusal.place", "text", phrase.Quote(field), "line", row, "column", column)
			return doc, phrase.With(err, place, phrase.New("refusal.savedText"))
		}
	}
	return doc, nil
}

// readField gives a Spec one field of a `# pegsol/1` line or of a link. A list has commas between its items.
func readField(s *pegsol.Spec, name, value string) (err error) {
	words := map[string]*string{"board": &s.Board, "lattice": &s.Lattice, "graph6": &s.Graph6, "watch": &s.Watch}
	lists := map[string]*[]string{"holes": &s.Holes, "start": &s.Start, "vacate": &s.Vacate, "reach": &s.Reach}
	switch {
	case words[name] != nil:
		*words[name] = value
	case lists[name] != nil:
		*lists[name] = SplitList(value)
	case name == "finish":
		s.Finish = SplitList(value)
	case name == "edges":
		s.Edges = splitItems(value, "-")
	case name == "jump_list":
		s.JumpList = splitItems(value, "-")
	case name == "places":
		s.Places, err = readPlaces(value)
	case name == "marked":
		s.Marked, err = reading.Marks(SplitList(value))
	case name == "final_sweep":
		if s.FinalSweep, err = strconv.Atoi(value); err != nil {
			err = fmt.Errorf("final_sweep is %.40q and not a number", value)
		}
	default:
		err = fmt.Errorf("unknown field %.40q", name)
	}
	return err
}

// openJSON takes the problem and the moves from a saved game, a request or a reply.
func openJSON(text []byte, fields map[string]json.RawMessage) (document, error) {
	var moves []byte
	for _, name := range []string{"moves", "solution", "jumps", "steps", "path"} {
		if moves == nil && fields[name] != nil && (name == "moves" || strings.ContainsAny(string(fields[name]), `["`)) {
			moves = textOf(fields[name])
			delete(fields, name)
		}
	}
	rest, _ := json.Marshal(fields) // They have just been read as JSON.
	var s pegsol.Spec
	switch {
	case fields["version"] != nil:
		var p pegsol.Problem
		if err := json.Unmarshal(rest, &p); err != nil {
			return document{}, err
		}
		return document{moves, new(p.Spec()), "algebraic,top", true}, nil
	case json.Unmarshal(rest, &s) == nil && (namesBoard(s) || s.Start != nil || s.Vacate != nil) || hasConditions(s):
		return document{moves, &s, "", true}, nil
	case moves != nil:
		doc, err := readHeader(moves, string(moves))
		doc.isExact = doc.spec != nil
		return doc, err
	}
	return document{text: text}, nil
}

// textOf returns a JSON string, a list of strings as lines, or any other value as it stands.
func textOf(value json.RawMessage) []byte {
	lines := []string{""}
	if json.Unmarshal(value, &lines[0]) != nil && json.Unmarshal(value, &lines) != nil {
		return value
	}
	return append([]byte{}, strings.Join(lines, "\n")...)
}
