package notation

// Finding a diagram's rows in a text, among titles, sizes, rules and comment marks.

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol"
)

// maxDiagramBytes is ample for the largest board with its corners, however it is written.
const maxDiagramBytes = 128 << 10

const severalBoards = "the text seems to hold several boards: give one, or number the rows and letter the columns if it is one"

var (
	// A game ID of Simon Tatham's Pegs has the size, and then the rows run together.
	gameID    = regexp.MustCompile(`(\d{1,3})x(\d{1,3})[a-z]*(?::|%3A)([PHO]+)\b`)
	nested    = regexp.MustCompile(`(?s)[\[{(]\s*[\[{(].*?[\]})][\s,]*[\]})]`)
	innermost = regexp.MustCompile(`[\[{(][^\[\]{}()]*[\]})]`)
	quotedRow = regexp.MustCompile(`"[^"\n,:]{3,}"|'[^'\n,:]{3,}'`)
	// A diagram on one line has its rows in brackets, or parted by slashes or semicolons.
	inlineRow  = regexp.MustCompile(`[^\[\]{}/;]*[ ,][^\[\]{}/;]*[\]};]|[^\[\]{}/]+`)
	sizes      = regexp.MustCompile(`^\d+(?:[ \t,x×]+\d+){0,3}$`)
	rule       = regexp.MustCompile(`^[ :|]*(?:[-=_]*[+=\x{2500}-\x{257f}][-+=_|: \x{2500}-\x{257f}]*)$`)
	commentTag = regexp.MustCompile(`^[ \t]*(?:[#;%>!*']+|//+|--?)`)
)

// split returns what may be rows. They are the lines, unless brackets or a game ID say otherwise.
func (r *diagramReader) split() (rows []span, err error) {
	text := strings.TrimRight(string(r.source), " \t\n")
	if len(text) > maxDiagramBytes {
		return nil, r.fault(span{0, text}, tooLarge)
	}
	all := func(pattern *regexp.Regexp, from, to int) (found []span) {
		for _, at := range pattern.FindAllStringIndex(text[from:to], 2*pegsol.MaxHoles) {
			found = append(found, span{from + at[0], text[from+at[0] : from+at[1]]})
		}
		return found
	}
	ids, arrays := all(gameID, 0, len(text)), all(nested, 0, len(text))
	lines := all(regexp.MustCompile(`(?m)^.*\S.*$`), 0, len(text))
	switch {
	case len(ids) > 1 || len(arrays) > 1:
		return nil, r.fault(slices.Concat(ids, arrays)[1], severalBoards)
	case len(ids) == 1:
		id := gameID.FindStringSubmatch(ids[0].text)
		cols, _ := strconv.Atoi(id[1])
		if count, _ := strconv.Atoi(id[2]); cols*count != len(id[3]) {
			return nil, r.fault(ids[0], fmt.Sprintf("expected %d letters after the size, and not %d", cols*count, len(id[3])))
		}
		r.Symbols, r.Lattice = cmp.Or(r.Symbols, "PHO"), cmp.Or(r.Lattice, pegsol.Square)
		r.remark("read a game ID of Simon Tatham's Pegs")
		return all(regexp.MustCompile(fmt.Sprintf(".{%d}", cols)), ids[0].end()-len(id[3]), ids[0].end()), nil
	case len(arrays) == 1:
		return all(innermost, arrays[0].at, arrays[0].end()), nil
	case len(all(quotedRow, 0, len(text))) > len(lines):
		return all(quotedRow, strings.IndexByte(text, '[')+1, len(text)), nil
	case len(lines) == 2*pegsol.MaxHoles:
		return nil, r.fault(lines[0], tooLarge)
	}
	if rows, err = r.dropText(lines); err != nil || len(rows) != 1 {
		return rows, err
	}
	inline := all(inlineRow, rows[0].at+strings.IndexByte(rows[0].text, '=')+1, rows[0].end())
	for i, row := range inline {
		if trimmed := strings.TrimLeft(row.text, " "); strings.ContainsAny(row.text, ";]}") {
			inline[i] = span{row.end() - len(trimmed), trimmed}
		}
	}
	if inline = slices.DeleteFunc(inline, func(s span) bool { return strings.Trim(s.text, " ,;") == "" }); len(inline) > 1 {
		return inline, nil
	}
	return rows, nil
}

// dropText returns the lines that are neither titles nor rules, without any comment marks.
func (r *diagramReader) dropText(lines []span) (rows []span, err error) {
	isDashes := func(s span) bool { return strings.Trim(s.text, "-|: ") == "" && strings.Contains(s.text, "--") }
	// Dashes are empty holes, unless the cells of other rows are parted by bars or spaces.
	dashesRule := slices.ContainsFunc(lines, func(s span) bool {
		return !r.isTitle(s.text) && !isDashes(s) && strings.ContainsAny(strings.TrimSpace(s.text), "| ")
	})
	var afterword *Error
	for _, line := range lines {
		switch {
		case strings.Trim(line.text, ",;[]{}`\"'/\t ") == "" || slices.Contains([]string{"/*", "/**", "*/"}, strings.TrimSpace(line.text)):
		case rule.MatchString(line.text) && strings.ContainsAny(line.text, "-=─━═") || dashesRule && isDashes(line):
		case !r.isTitle(line.text):
			if rows = append(rows, line); afterword != nil {
				return nil, afterword
			}
		case !strings.HasPrefix(strings.TrimSpace(line.text), "#"):
			fault := r.fault(line, "expected only rows of symbols, but there is text between them: give one board, with any words above it")
			if len(r.remarks) < 5 {
				r.remark("line %d was skipped as a title", fault.Line)
			}
			if len(rows) > 0 {
				afterword = fault
			}
		}
	}
	for k := min(2, len(rows)-2); k > 0; k-- {
		head, count := strings.Join(strings.Fields(string(r.source[rows[0].at:rows[k-1].end()])), " "), len(rows)-k
		numbers := strings.FieldsFunc(head, func(c rune) bool { return !strings.ContainsRune(digits, c) })
		if sizes.MatchString(head) && slices.Contains(numbers, strconv.Itoa(count)) && !counts(numbers) && (count > 2 || !strings.ContainsAny(rows[k].text, "012")) {
			r.remark("%q was skipped as the size", head)
			rows = rows[k:]
			break
		}
	}
	return dropCommentMarks(rows), nil
}

// isTitle reports whether a line has a word that is no row of symbols. A word among mostly
// symbols is a slip in a row, which must not be skipped.
func (r *diagramReader) isTitle(line string) bool {
	parts := strings.FieldsFunc(line[:min(len(line), 1000)], func(c rune) bool { return strings.ContainsRune(" \t,;", c) })
	if symbols := slices.DeleteFunc(slices.Clone(parts), func(p string) bool { return solidity(p) < 0 }); 2*len(symbols) > len(parts) && len(parts) > 2 {
		return false
	}
	return slices.ContainsFunc(proseWord.FindAllString(strings.ToLower(strings.Join(parts, " ")), -1), func(word string) bool {
		letters := slices.Compact(slices.Sorted(slices.Values([]rune(word))))
		strange := slices.DeleteFunc(slices.Clone(letters), func(c rune) bool { return strings.ContainsRune("xoph"+strings.ToLower(r.Symbols), c) })
		return len(letters) > 2 && len(strange) > 1 && !strings.HasPrefix(alphabet, word)
	})
}

// dropCommentMarks drops a mark that begins every row, and is neither the peg nor the empty hole.
func dropCommentMarks(rows []span) []span {
	bare, tag, rest := slices.Clone(rows), "", ""
	for i, row := range rows {
		if tag = cmp.Or(tag, commentTag.FindString(row.text)); tag == "" || !strings.HasPrefix(row.text, tag) {
			return rows
		}
		bare[i] = span{row.at + len(tag), row.text[len(tag):]}
		rest += strings.Join(strings.Fields(bare[i].text), "")
	}
	isList := rest != "" && strings.ContainsAny(rest[:1], `["'`) // Each row is an item, as in YAML.
	if !isList && (rest == "" || strings.ContainsAny(rest, tag) || strings.Trim(rest, string([]rune(rest)[0])) == "") {
		return rows
	}
	return slices.DeleteFunc(bare, func(s span) bool { return strings.TrimSpace(s.text) == "" })
}
