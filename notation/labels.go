package notation

// Finding and dropping the labels of a diagram's rows and columns.

import (
	"slices"
	"strconv"
	"strings"
)

// labelValue returns the place of a label in its sequence: 1 for "1" and "a".
func labelValue(text string) (int, bool) {
	text = strings.ToLower(strings.TrimRight(text, ":.)"))
	if n, err := strconv.ParseUint(text, 10, 16); err == nil {
		return int(n), true
	}
	if len(text) == 1 && text[0] >= 'a' && text[0] <= 'z' {
		return int(text[0]-'a') + 1, true
	}
	return 0, false
}

// counts reports whether the labels count up, or down, to or from 0 or 1.
func counts(labels []cell) bool {
	values := make([]int, len(labels))
	for i, c := range labels {
		var ok bool
		if values[i], ok = labelValue(c.text); !ok {
			return false
		}
	}
	if len(values) > 1 && values[0] > values[1] {
		slices.Reverse(values)
	}
	for i, v := range values {
		if v != values[0]+i {
			return false
		}
	}
	return len(values) > 0 && values[0] <= 1
}

// isColumnLabels reports whether a row labels the columns. Three digits or fewer
// could be the symbols of an array.
func isColumnLabels(row []cell) bool {
	if len(row) > 1 && len(row[0].text) > 2 { // a spreadsheet's corner
		row = row[1:]
	}
	// On a line, the labels past the ninth or z take two characters.
	row = row[:min(len(row), 9)]
	return counts(row) && (len(row) > 3 || kindOf(rune(row[0].text[0])) == word)
}

// oneCellEach keeps only the last letter of each label such as "aa", which is the one that
// stands above its column. Labels that all touch have one letter each.
func oneCellEach(labels []cell) (kept []cell) {
	touchesNext := func(i int) bool { return i+1 < len(labels) && labels[i+1].column == labels[i].column+1 }
	for i, c := range labels {
		if touchesNext(0) || !touchesNext(i) || kindOf(rune(c.text[0])) != word {
			kept = append(kept, c)
		}
	}
	return kept
}

// leadingLabel splits off what may be a row's label: up to length characters
// that touch, and any punctuation after them.
func leadingLabel(row []cell, length int) (label cell, rest []cell) {
	label, rest = row[0], row[1:]
	for len(rest) > 0 && rest[0].column == label.column+len(label.text) &&
		(len(label.text) < length && kindOf(rune(rest[0].text[0])) == number || rest[0].is(":", ")")) {
		label.text, rest = label.text+rest[0].text, rest[1:]
	}
	return label, rest
}

func (s *sheet) dropLabels() {
	labelled := false
	if last := len(s.rows) - 1; last > 0 && isColumnLabels(s.rows[last]) {
		s.footer, s.rows, labelled = oneCellEach(s.rows[last]), s.rows[:last], true
	}
	if len(s.rows) > 1 && isColumnLabels(s.rows[0]) {
		s.header, s.rows, labelled = oneCellEach(s.rows[0]), s.rows[1:], true
		s.header = slices.DeleteFunc(s.header, func(c cell) bool { return len(c.text) > 2 })
	}
	labels, rests := make([]cell, len(s.rows)), make([][]cell, len(s.rows))
	for i, row := range s.rows {
		if len(row) == 0 {
			return
		}
		labels[i], rests[i] = leadingLabel(row, len(strconv.Itoa(len(s.rows))))
	}
	digits := slices.ContainsFunc(slices.Concat(rests...), func(c cell) bool { return c.is("0", "1") })
	if !counts(labels) || !labelled && (len(labels) < 2 || len(labels) < 4 && digits) {
		return
	}
	again := true // the labels may stand on the right as well
	for i, rest := range rests {
		again = again && len(rest) > 0 && rest[len(rest)-1].text == labels[i].text
	}
	for i, rest := range rests {
		if again {
			rest = rest[:len(rest)-1]
		}
		for k := range rest {
			rest[k].row = i
		}
		s.rows[i] = rest
	}
	s.numbered = true
}
