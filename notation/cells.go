package notation

// Cutting rows into cells, and setting their labels aside.

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A cell is a symbol. Until it has been placed, col is its distance from the left.
type cell struct {
	span
	col, row int
}

const (
	alphabet  = "abcdefghijklmnopqrstuvwxyz"
	blankCell = " "     // This is the symbol of a cell with nothing between its bars.
	maxCells  = 1 << 14 // This counts the symbols for no hole too.
	tooLarge  = "the diagram is too large: a board has at most 256 holes"
)

var (
	// Such cells are written out in full, so that their places on the line do not count.
	longCell = regexp.MustCompile(`(?i)(?:^|[\s\[])(?:-1|\d\.0+(?:e\+00)?|\d\. +\d\.|true|false)(?:$|[\s\].])`)
	synonyms = map[string]string{"true": "1", "false": "0", "null": "-1", "none": "-1", "nil": "-1", "nan": "-1"}
)

func (r *diagramReader) isFrame(c rune) bool {
	return (strings.ContainsRune("[]{}()\"'`", c) || isBar(c)) && !strings.ContainsRune(r.Symbols, c)
}

func isBar(c rune) bool { return c == '|' || c >= '─' && c <= '╿' }

// findDelimiter returns what parts the cells, or 0 if a cell's place on the line counts.
func findDelimiter(rows []span) rune {
	all, bars := "", strings.Count(rows[0].text, "|")
	for _, row := range rows {
		all += strings.TrimRight(strings.TrimSpace(row.text), ",;") + "\n"
		if strings.Count(row.text, "|") != bars {
			bars = 0
		}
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
func (r *diagramReader) cut(row span, delimiter rune) (cells []cell) {
	col, open, lastBar := 0, false, cell{col: -1}
	for i, c := range row.text {
		here := cell{span: span{row.at + i, string(c)}, col: col}
		if rest := row.text[i:]; delimiter == 0 && (strings.HasPrefix(rest, "[ ]") || strings.HasPrefix(rest, "( )")) {
			cells = append(cells, cell{span: span{here.end(), blankCell}, col: col + 1})
		}
		if isBar(c) {
			// Nothing between two bars is a cell, if they are close enough for one.
			if lastBar.col >= 0 && (len(cells) == 0 || cells[len(cells)-1].at < lastBar.at) && (delimiter == '|' || col-lastBar.col > 1 && col-lastBar.col < 5) {
				cells = append(cells, cell{span: span{lastBar.end(), blankCell}, col: (lastBar.col + col + 1) / 2})
			}
			lastBar = here
		}
		switch {
		case len(cells) > maxCells:
			return cells
		case c == delimiter && (c != ' ' || open):
			col, open = col+1, false
		case c == '\t' && delimiter == 0:
			col = col/8*8 + 7
		case unicode.IsSpace(c) || r.isFrame(c) || c == ',' || c == ';':
		case !open:
			cells, open = append(cells, here), delimiter != 0
		case len(cells[len(cells)-1].text) < 40:
			cells[len(cells)-1].text += string(c)
		}
		if delimiter == 0 {
			col++
		}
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
	var values []int
	for _, label := range labels {
		label = strings.ToLower(strings.TrimRight(label, ":."))
		n, err := strconv.Atoi(label)
		if err != nil {
			if n = strings.Index(alphabet, label) + 1; len(label) != 1 || n == 0 {
				return false
			}
		}
		values = append(values, n)
	}
	if len(values) > 1 && values[0] > values[1] {
		slices.Reverse(values)
	}
	for i, n := range values {
		if n != values[0]+i {
			return false
		}
	}
	return len(values) > 0 && values[0] >= 0 && values[0] <= 1
}

// columnLabelsIn returns the first labels of a row of them, or nil. Three digits or fewer could
// be the symbols of an array. Past the ninth, labels may take two cells, and are not needed.
func columnLabelsIn(row []cell) []cell {
	if len(row) > 1 && (len(row[0].text) > 2 || row[0].text == blankCell) { // This is a table's corner.
		row = row[1:]
	}
	var labels []string
	for _, c := range row[:min(len(row), 9)] {
		labels = append(labels, c.text)
	}
	if counts(labels) && (len(labels) > 3 || labels[0] > "9") {
		return row[:len(labels)]
	}
	return nil
}

// dropLabels takes the labels of columns and rows out of the cells.
func (r *diagramReader) dropLabels(rows [][]cell) [][]cell {
	if last := len(rows) - 1; last > 0 && columnLabelsIn(rows[last]) != nil {
		r.columns, r.labelsBelow, rows = columnLabelsIn(rows[last]), true, rows[:last]
	}
	if len(rows) > 1 && columnLabelsIn(rows[0]) != nil {
		r.columns, r.labelsBelow, rows = columnLabelsIn(rows[0]), false, rows[1:]
	}
	// A label has as many digits as the number of rows, at most, and may end in a colon or a stop.
	label := regexp.MustCompile(`^(?:\d+\. |\d{1,` + strconv.Itoa(len(strconv.Itoa(len(rows)))) + `}:?|\pL:?)`)
	var labels []string
	var rests [][]cell
	digits, again := false, true
	for _, row := range rows {
		text := strings.TrimSpace(label.FindString(string(r.source[row[0].at:])))
		rest := slices.DeleteFunc(slices.Clone(row), func(c cell) bool { return c.at < row[0].at+len(text) })
		labels, rests = append(labels, text), append(rests, rest)
		digits = digits || slices.ContainsFunc(rest, func(c cell) bool { return c.text == "0" || c.text == "1" })
		again = again && len(rest) > 0 && rest[len(rest)-1].text == text
	}
	if r.numbered = counts(labels) && (r.columns != nil || len(rows) > 3 || len(rows) > 1 && !digits); !r.numbered {
		return rows
	}
	for i := 0; again && i < len(rests); i++ { // The labels stand on the right as well.
		rests[i] = rests[i][:len(rests[i])-1]
	}
	return rests
}
