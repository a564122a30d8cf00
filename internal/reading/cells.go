package reading

// Cutting a diagram's rows into cells, setting their labels aside, and giving them their columns.

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/phrase"
)

// A cell is a symbol. Until it has been placed, col is its distance from the left.
type cell struct {
	span
	col, row int
}

const (
	alphabet  = "abcdefghijklmnopqrstuvwxyz"
	blankCell = " "     // This is the symbol of a cell that has nothing in it.
	maxCells  = 1 << 14 // This counts the symbols for no hole too.
)

var (
	// Such cells are written out in full, so that their places on the line do not count.
	longCell = regexp.MustCompile(`(?i)(?:^|[\s\[])(?:-1|\d\.0+(?:e\+00)?|\d\. +\d\.|true|false)(?:$|[\s\].])`)
	synonyms = map[string]string{"true": "1", "false": "0", "null": "-1", "none": "-1", "nil": "-1", "nan": "-1"}
	// Nothing between two bars or brackets is a cell, if they are close enough for one, or part all cells.
	emptyBox = map[rune]*regexp.Regexp{
		0:   regexp.MustCompile(`^(?:\[ \]|\( \)|[|\x{2500}-\x{257f}] {1,3}[|\x{2500}-\x{257f}])`),
		'|': regexp.MustCompile(`^\| *\|`),
	}
	errNoDiagram = phrase.Tell(
		errors.New(`there is no diagram in the text: expected rows of pegs and empty holes, such as "o o ."`),
		"refusal.noDiagram",
	)
)

func isBar(c rune) bool { return c == '|' || c >= '─' && c <= '╿' }

// readCells finds the cells, and gives them their rows and columns.
func (r *reader) readCells() error {
	lines, err := r.split()
	if err != nil || len(lines) == 0 {
		return cmp.Or(err, errNoDiagram)
	} else if len(lines) >= maxLines {
		return r.faultOf(lines[0], tooLarge)
	}
	var rows [][]cell
	delimiter, total := findDelimiter(lines), 0
	for _, line := range lines {
		if row := r.cut(line, delimiter); len(row) > 0 {
			if rows, total = append(rows, row), total+len(row); total > maxCells {
				return r.faultOf(line, tooLarge)
			}
		}
	}
	if side := int(math.Sqrt(float64(total))); len(rows) == 1 && side > 4 && side*side == total && delimiter != 0 {
		r.remark("one list of %d cells was read as %d rows", total, side)
		for i := range rows[0] {
			rows[0][i].col %= side
		}
		rows = slices.Collect(slices.Chunk(rows[0], side))
	}
	r.rows = r.dropLabels(rows)
	for i, row := range r.rows {
		for _, c := range row {
			r.cells = append(r.cells, cell{c.span, c.col, i})
		}
	}
	if len(r.cells) == 0 {
		return errNoDiagram
	} else if delimiter == 0 {
		r.cells, r.slanted, err = r.place(r.cells)
		return err
	}
	left := slices.MinFunc(slices.Concat(r.cells, r.columns), byColumn).col
	for i := range r.cells {
		r.cells[i].col -= left
	}
	return nil
}

func byColumn(a, b cell) int { return a.col - b.col }

// findDelimiter returns what parts the cells, or 0 if a cell's place on the line counts.
func findDelimiter(rows []span) rune {
	all, bars := "", strings.Count(rows[0].text, "|")
	for _, row := range rows {
		all += strings.TrimRight(strings.TrimSpace(row.text), ",;") + "\n"
		bars *= point(strings.Count(row.text, "|") == bars)
	}
	switch i := strings.IndexAny(all, ";,\t"); {
	case bars > 2:
		return '|'
	case i >= 0:
		return rune(all[i])
	case longCell.MatchString(all):
		return ' '
	}
	return 0
}

// cut returns a row's cells. Only with a delimiter may a cell have several characters.
func (r *reader) cut(row span, delimiter rune) (cells []cell) {
	col, open, given := 0, false, r.given()
	for i, c := range row.text {
		isFrame := (strings.ContainsRune("[]{}()\"'`", c) || isBar(c)) && !slices.Contains(given, string(c))
		if box := emptyBox[delimiter]; isFrame && box != nil && box.MatchString(row.text[i:]) {
			middle := max(1, point(delimiter == 0)*len([]rune(box.FindString(row.text[i:])))/2)
			cells = append(cells, cell{span{row.at + i + len(string(c)), blankCell}, col + middle, 0})
		}
		switch {
		case len(cells) > maxCells:
			return cells
		case c == delimiter && (c != ' ' || open):
			col, open = col+1, false
		case c == '\t' && delimiter == 0:
			col = col/8*8 + 7
		case unicode.IsSpace(c) || isFrame || c == ',' || c == ';':
		case !open:
			cells, open = append(cells, cell{span{row.at + i, string(c)}, col, 0}), delimiter != 0
		case len(cells[len(cells)-1].text) < 40:
			cells[len(cells)-1].text += string(c)
		}
		col += point(delimiter == 0)
	}
	for i, c := range cells {
		if n, err := strconv.ParseFloat(c.text, 64); err == nil && strings.Contains(c.text, ".") {
			c.text = strconv.FormatFloat(n, 'g', -1, 64)
		}
		cells[i].text = cmp.Or(synonyms[strings.ToLower(c.text)], c.text)
	}
	return cells
}

// counts reports whether labels count up, or down, to or from 0, 1 or a.
func counts(labels []string) bool {
	written := strings.NewReplacer(":", "", ".", "").Replace(strings.ToLower(strings.Join(labels, " ")))
	for kind := range 6 {
		var series []string
		for i := range labels {
			series = append(series, []string{strconv.Itoa(i), strconv.Itoa(i + 1), string(rune('a' + i))}[kind/2])
		}
		if kind%2 == 1 {
			slices.Reverse(series)
		}
		if written != "" && written == strings.Join(series, " ") {
			return true
		}
	}
	return false
}

// dropLabels takes the labels of columns and rows out of the cells.
func (r *reader) dropLabels(rows [][]cell) (rests [][]cell) {
	for _, at := range []int{len(rows) - 1, 0} {
		if len(rows) < 2 {
			break
		}
		// A table's top left cell is no label. Only nine labels are read, since the tenth may have two digits.
		// Three digits or fewer could be a row of an array.
		row := rows[at][point(len(rows[at]) > 1 && (len(rows[at][0].text) > 2 || rows[at][0].text == blankCell)):]
		if row = row[:min(len(row), 9)]; counts(textsOf(row)) && (len(row) > 3 || row[0].text > "9") {
			r.columns, r.labelsBelow, rows = row, at > 0, slices.Delete(rows, at, at+1)
			for i := range row {
				row[i].row = max(0, at-1)
			}
		}
	}
	// A label has as many digits as the number of rows, at most, and may end in a colon or a stop.
	label := regexp.MustCompile(`^(?:\d+\. |\d{1,` + strconv.Itoa(len(strconv.Itoa(len(rows)))) + `}:?|\pL:?)`)
	var labels []string
	digits, again := false, true
	for _, row := range rows {
		text := strings.TrimSpace(label.FindString(string(r.Text[row[0].at:])))
		rest := filter(row, func(c cell) bool { return c.at >= row[0].at+len(text) })
		labels, rests = append(labels, text), append(rests, rest)
		digits = digits || slices.Contains(textsOf(rest), "0") || slices.Contains(textsOf(rest), "1")
		again = again && len(rest) > 0 && rest[len(rest)-1].text == text
	}
	if r.numbered = counts(labels) && (r.columns != nil || len(rows) > 3 || len(rows) > 1 && !digits); !r.numbered {
		return rows
	}
	for i := range rests { // The labels may stand on the right as well.
		rests[i] = rests[i][:len(rests[i])-point(again)]
	}
	return rests
}

func textsOf(cells []cell) []string { return each(cells, func(c cell) string { return c.text }) }

// place turns distances from the left into columns. If the rows are offset by half a cell,
// as in a centred triangle, the columns slant.
func (r *reader) place(cells []cell) (placed []cell, slanted bool, err error) {
	all, pitch := slices.Concat(cells, r.columns), 0
	for i := 1; i < len(all); i++ {
		for step := all[i].col - all[i-1].col; all[i].row == all[i-1].row && i != len(cells) && step > 0; {
			pitch, step = step, pitch%step // This is Euclid's algorithm.
		}
	}
	placed, pitch = slices.Clone(cells), cmp.Or(pitch, 2)
	// stray places the cells, and returns the index of the first that is out of line, or -1.
	stray := func(pitch, slant int) int {
		x := each(all, func(c cell) int { return c.col + c.row*slant })
		left := slices.Min(x)
		for i := range cells {
			placed[i].col = (x[i] - left) / pitch
		}
		return slices.IndexFunc(x, func(at int) bool { return (at-x[0])%pitch != 0 })
	}
	// We draw a triangle lattice with its letters below, and a sparse one may look upright.
	if r.labelsBelow && r.Lattice == pegsol.Triangle && pitch%2 == 0 && stray(pitch, pitch/2) < 0 {
		return placed, true, nil
	}
	first := stray(pitch, 0)
	if first < 0 || pitch%2 == 0 && (stray(pitch, pitch/2) < 0 || stray(2, 1) < 0) {
		return placed, first >= 0, nil
	} else if first >= len(cells) { // Only the labels are out of line.
		r.columns = nil
		return r.place(cells)
	}
	isTriangular := len(cells) == len(r.rows)*(len(r.rows)+1)/2
	for i, c := range cells { // Rows of one, two, three and more cells are a triangle, however spaced.
		if placed[i].col = i - c.row*(c.row+1)/2; placed[i].col < 0 || placed[i].col > c.row || !isTriangular {
			return nil, false, r.fault(cells[first].span, "this cell is not in line with the rows above").
				told("refusal.outOfLine")
		}
	}
	return placed, true, nil
}
