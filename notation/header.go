package notation

// A file of moves, or a diagram, may name its problem in a comment, so that it can be
// read back with nothing else to go on:
//
//	# pegsol/1 board=french vacate=c1 finish=any notation=algebraic
//
// People keep these files, so every version of the line must stay readable.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/pegsol"
)

const headerPrefix, headerVersion = "# pegsol/", "1"

// headerReach is how far into a text the line is looked for.
const headerReach = 16 << 10

// WriteHeader returns the `# pegsol/1` line, without a line end, that names a problem,
// which must be valid, and the notation of the moves that follow it.
func WriteHeader(p pegsol.Problem, notation string) string {
	spec := p.Spec()
	line := headerPrefix + headerVersion
	for _, field := range []struct {
		name   string
		values []string
	}{
		{"board", slices.Collect(strings.FieldsSeq(spec.Board))},
		{"holes", spec.Holes},
		{"lattice", slices.Collect(strings.FieldsSeq(spec.Lattice))},
		{"start", spec.Start},
		{"vacate", spec.Vacate},
		{"finish", spec.Finish},
		{"notation", SplitList(cmp.Or(notation, "algebraic"))},
	} {
		if field.values != nil {
			line += " " + field.name + "=" + strings.Join(field.values, ",")
		}
	}
	return line
}

// SplitList splits a list such as "c1,d4" at commas and spaces. The result is never nil,
// so that a [pegsol.Spec] can tell an empty list from one that was not given.
func SplitList(list string) []string {
	return append([]string{}, strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })...)
}

// A header is what the line says.
type header struct {
	spec     pegsol.Spec
	notation string
}

// readHeader returns the header of a decoded text, or nil if it has none.
func readHeader(text string) (*header, error) {
	_, line, found := strings.Cut(text[:min(len(text), headerReach)], headerPrefix)
	if !found {
		return nil, nil
	}
	line, _, _ = strings.Cut(line, "\n")
	version, fields, _ := strings.Cut(strings.TrimSpace(line), " ")
	if version != headerVersion {
		return nil, fmt.Errorf("the text is in format %.20q, which this release cannot read", version)
	}
	h := &header{}
	for field := range strings.FieldsSeq(fields) {
		switch name, value, _ := strings.Cut(field, "="); name {
		case "board":
			h.spec.Board = value
		case "holes":
			h.spec.Holes = SplitList(value)
		case "lattice":
			h.spec.Lattice = value
		case "start":
			h.spec.Start = SplitList(value)
		case "vacate":
			h.spec.Vacate = SplitList(value)
		case "finish":
			h.spec.Finish = SplitList(value)
		case "notation":
			h.notation = value
		default:
			return nil, fmt.Errorf("unknown field %.40q in the line that starts %q", name, headerPrefix)
		}
	}
	return h, nil
}
