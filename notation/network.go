package notation

// Boards that are stated by their edges or their jumps: as files, and in the line that names a problem.

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol"
)

// ReadGraph returns a Spec that states just a board. The text has an edge on each line, as the names of
// its two ends, or else it is one graph in graph6. A line such as "p: 0 1.5" gives a hole its place in a
// drawing, and "p:" only names one. A fault with a place in the text is an [*Error].
func ReadGraph(text []byte) (s pegsol.Spec, remarks []string, err error) { return readNetwork(text, 2) }

// ReadJumps is like [ReadGraph], for a text with a jump on each line: from, over and to.
func ReadJumps(text []byte) (s pegsol.Spec, remarks []string, err error) { return readNetwork(text, 3) }

func readNetwork(text []byte, width int) (s pegsol.Spec, remarks []string, err error) {
	decoded, err := decode(text)
	if err != nil {
		return s, nil, err
	}
	s, remarks, err = decoded.Network(width)
	return s, remarks, exported(err)
}

func hasJumps(s pegsol.Spec) bool { return s.Edges != nil || s.Graph6 != "" || s.JumpList != nil }

func namesBoard(s pegsol.Spec) bool { return s.Board != "" || s.Holes != nil || hasJumps(s) }

// setBoard gives a Spec the board of another.
func setBoard(s *pegsol.Spec, from pegsol.Spec) {
	s.Board, s.Holes, s.Lattice = from.Board, from.Holes, from.Lattice
	s.Edges, s.Graph6, s.JumpList, s.Places = from.Edges, from.Graph6, from.JumpList, from.Places
}

// haveSameJumps reports whether two Specs state one board, in whatever ways.
func haveSameJumps(s, other pegsol.Spec) bool {
	a, err := s.NewBoard()
	b, otherErr := other.NewBoard()
	if err != nil || otherErr != nil {
		return false
	}
	return slices.Equal(a.Labels(a.Full()), b.Labels(b.Full())) && slices.Equal(a.Jumps(), b.Jumps())
}

// networkFields returns the fields of the `# pegsol/1` line that state such a board, each after a space.
func networkFields(s pegsol.Spec) (fields string) {
	write := func(name string, items [][]string, join string) {
		var joined []string
		for _, item := range items {
			joined = append(joined, strings.Join(item, join))
		}
		if items != nil {
			fields += " " + name + "=" + strings.Join(joined, ",")
		}
	}
	if s.Graph6 != "" {
		fields = " graph6=" + s.Graph6
	}
	write("edges", s.Edges, "-")
	write("jump_list", s.JumpList, "-")
	write("places", placeItems(s), ":")
	return fields
}

// placeItems returns the name and the two numbers of each hole that has a place.
func placeItems(s pegsol.Spec) (places [][]string) {
	for _, name := range slices.Sorted(maps.Keys(s.Places)) {
		places = append(places, []string{name, fmt.Sprint(s.Places[name][0]), fmt.Sprint(s.Places[name][1])})
	}
	return places
}

// splitItems reads a list such as "p-q,q-r". The result is never nil.
func splitItems(list, separator string) [][]string {
	items := [][]string{}
	for _, item := range SplitList(list) {
		items = append(items, strings.Split(item, separator))
	}
	return items
}

// readPlaces reads a list such as "p:0:1,q:1:1".
func readPlaces(list string) (map[string][]float64, error) {
	places := map[string][]float64{}
	for _, item := range splitItems(list, ":") {
		for _, text := range item[1:] {
			number, err := strconv.ParseFloat(text, 64)
			if err != nil {
				return nil, fmt.Errorf("the place of %.40q has %.40q and not a number", item[0], text)
			}
			places[item[0]] = append(places[item[0]], number)
		}
	}
	return places, nil
}
