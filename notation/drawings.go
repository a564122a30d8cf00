package notation

// Finding the boards that are drawn between moves. Their labels, and cells such as 0 and 1,
// must not be taken for holes.

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pegsol"
)

var (
	rowLabel     = regexp.MustCompile(`^[ |]*\d+(?:[ :|]|$)`)
	columnLabels = regexp.MustCompile(`^[ |]*(?:(?:0[ |]+)?1[ |]+2[ |]+3[ |\d]*|a[ a-z]*)$`)
	// A row's cells are all small digits, or none is a digit.
	rowCells = regexp.MustCompile(`^(?:[012.]*|\D*)$`)
	noCell   = strings.NewReplacer("-1", "2", " ", "", "\t", "", "|", "", ",", "", ";", "", "[", "", "]", "")
)

// withoutDrawings blanks out each run of lines that has as many cells as the board, row for row.
func withoutDrawings(text string, b *pegsol.Board) string {
	cols, _ := b.Size()
	rows, out := rowsOf(b), []byte(text)
	var recent []span // These are the last lines that have anything but rules.
	at, drawnTo, looked := 0, -1, 0
	for line := range strings.Lines(text) {
		s := span{at, strings.TrimRight(line, " \n")}
		at += len(line)
		if len(s.text) > 8*pegsol.MaxHoles || strings.Trim(s.text, " +|") == "" || strings.Contains(line, "+-") {
			continue
		}
		if looked++; looked > 2*maxMentions { // No game has so many lines.
			break
		}
		recent = append(recent[max(0, len(recent)-len(rows)):], s)
		run := recent[max(0, len(recent)-len(rows)):]
		switch {
		case s.at == drawnTo && columnLabels.MatchString(s.text), b.Len() > 8 && isDrawn([]span{s}, [][2]int{{0, b.Len()}}, cols*len(rows)):
			run = []span{s}
		case !isDrawn(run, rows, cols):
			continue
		case len(recent) > len(run) && columnLabels.MatchString(recent[0].text):
			run = recent
		}
		for _, row := range run {
			copy(out[row.at:], blank(row.text))
		}
		recent, drawnTo = nil, at
	}
	return string(out)
}

// isDrawn reports whether lines show rows of holes, each as it is or filled up to a width.
func isDrawn(lines []span, rows [][2]int, width int) bool {
	var symbols []rune
	for i, line := range lines {
		fits := func(text string) bool {
			cells := noCell.Replace(text)
			count := len([]rune(cells))
			if count != rows[i][1] && count != width || !rowCells.MatchString(cells) {
				return false
			}
			symbols = append(symbols, []rune(cells)...)
			return true
		}
		if len(lines) != len(rows) || !fits(line.text) && !fits(rowLabel.ReplaceAllString(line.text, "")) {
			return false
		}
	}
	slices.Sort(symbols)
	kinds := string(slices.Compact(symbols))
	// A full rectangle needs no third digit, so there "0 1 2" is a jump.
	return len([]rune(kinds)) <= 4 && (kinds != "012" || len(rows) > 2 && rows[0][1] < width || width > 8)
}
