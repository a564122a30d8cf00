package reading

// Finding a diagram's rows in a text, among titles, sizes, rules and comment marks.

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol"
)

const (
	maxDiagramBytes = 128 << 10 // This is ample for the largest board, however it is written.
	maxLines        = 2 * pegsol.MaxHoles
)

var (
	// A game ID of Simon Tatham's Pegs has the size, and then the rows run together.
	gameID    = regexp.MustCompile(`(\d{1,3})x(\d{1,3})[a-z]*(?::|%3A)([PHO]+)\b`)
	nested    = regexp.MustCompile(`(?s)[\[{(]\s*[\[{(].*?[\]})][\s,]*[\]})]`)
	innermost = regexp.MustCompile(`[\[{(][^\[\]{}()]*[\]})]`)
	quotedRow = regexp.MustCompile(`"[^"\n,:]{3,}"|'[^'\n,:]{3,}'`)
	anyLine   = regexp.MustCompile(`(?m)^.*\S.*$`)
	// A diagram on one line has its rows in brackets, or parted by slashes or semicolons.
	inlineRow = regexp.MustCompile(`[^\[\]{}/;]*[ ,][^\[\]{}/;]*[\]};]|[^\[\]{}/]+`)
	sizes     = regexp.MustCompile(`^\d+(?:[\s,x×]+\d+){0,3}$`)
	// These lines have only the brackets of an array or a comment, or are drawn to part the rows.
	frameLine  = regexp.MustCompile("^(?:[,;\\[\\]{}`\"'/\\s]*|\\s*(?:/\\*\\*?|\\*/)\\s*)$")
	rule       = regexp.MustCompile(`^[\s:|]*[-=_]*[+=\x{2500}-\x{257f}][-+=_|:\s\x{2500}-\x{257f}]*$`)
	dashes     = regexp.MustCompile(`^[-|:\s]*--[-|:\s]*$`)
	commentTag = regexp.MustCompile(`^[ \t]*(?:[#;%>!*']+|//+|--?)`)
	proseWord  = regexp.MustCompile(`\pL{3,}|\p{Lo}`)
)

// split returns what may be rows. They are the lines, unless brackets or a game ID say otherwise.
func (r *reader) split() (rows []span, err error) {
	text := span{0, strings.TrimRight(string(r.Text), " \t\n")}
	if len(text.text) > maxDiagramBytes {
		return nil, r.faultOf(text, tooLarge)
	}
	ids, arrays, lines := text.find(gameID), text.find(nested), text.find(anyLine)
	r.captions = filter(lines, r.isTitle)
	switch {
	case len(ids) > 1 || len(arrays) > 1:
		return nil, r.faultOf(slices.Concat(ids, arrays)[1], severalBoards)
	case len(ids) == 1:
		id := gameID.FindStringSubmatch(ids[0].text)
		cols, _ := strconv.Atoi(id[1])
		if count, _ := strconv.Atoi(id[2]); cols*count != len(id[3]) {
			const english = "expected %d letters after the size, and not %d"
			return nil, r.fault(ids[0], english, cols*count, len(id[3])).told("refusal.wrongSize")
		}
		r.Symbols, r.Lattice = cmp.Or(r.Symbols, "PHO"), cmp.Or(r.Lattice, pegsol.Square)
		r.remark("read a game ID of Simon Tatham's Pegs")
		letters := ids[0].from(len(ids[0].text) - len(id[3]))
		return letters.find(regexp.MustCompile(".{" + strconv.Itoa(cols) + "}")), nil
	case len(arrays) == 1:
		return arrays[0].find(innermost), nil
	case len(text.find(quotedRow)) > len(lines):
		return text.from(strings.IndexByte(text.text, '[') + 1).find(quotedRow), nil
	case len(lines) >= maxLines:
		return nil, r.faultOf(lines[0], tooLarge)
	}
	if rows, err = r.dropText(lines); len(rows) != 1 {
		return rows, err
	}
	inline := rows[0].from(strings.IndexByte(rows[0].text, '=') + 1).find(inlineRow)
	for i, row := range inline {
		if strings.ContainsAny(row.text, ";]}") {
			inline[i] = row.from(len(row.text) - len(strings.TrimLeft(row.text, " ")))
		}
	}
	if inline = filter(inline, func(s span) bool { return strings.Trim(s.text, " ,;") != "" }); len(inline) > 1 {
		return inline, nil
	}
	return rows, nil
}

// dropText returns the lines that are neither titles, sizes nor rules, without any comment marks.
func (r *reader) dropText(lines []span) (rows []span, err error) {
	rows = filter(lines, func(s span) bool {
		isRule := rule.MatchString(s.text) && strings.ContainsAny(s.text, "-=─━═")
		return !isRule && !frameLine.MatchString(s.text) && !slices.Contains(r.captions, s)
	})
	// Dashes are empty holes, unless the cells of other rows are parted by bars or spaces.
	others := filter(rows, func(s span) bool { return !dashes.MatchString(s.text) })
	if slices.ContainsFunc(others, func(s span) bool { return strings.ContainsAny(strings.TrimSpace(s.text), "| ") }) {
		rows = others
	}
	titles := filter(r.captions, func(s span) bool { return !strings.HasPrefix(strings.TrimSpace(s.text), "#") })
	for i, title := range titles {
		if len(rows) > 0 && rows[0].at < title.at && title.at < rows[len(rows)-1].at {
			return nil, r.fault(title, "expected only rows of symbols, but there is text between them: give one "+
				"board, with any words above it").told("refusal.textBetween")
		} else if i < 5 && !finishCaption.MatchString(title.text) {
			r.remark("line %d was skipped as a title", r.fault(title, "").Line)
		}
	}
	for k := min(2, len(rows)-2); k > 0; k-- { // The size may take two lines, and has the number of rows.
		head, count := strings.TrimSpace(string(r.Text[rows[0].at:rows[k-1].end()])), len(rows)-k
		numbers := strings.FieldsFunc(head, func(c rune) bool { return c < '0' || c > '9' })
		couldBeRow := counts(numbers) || count <= 2 && strings.ContainsAny(rows[k].text, "012")
		if sizes.MatchString(head) && slices.Contains(numbers, strconv.Itoa(count)) && !couldBeRow {
			r.remark("%q was skipped as the size", strings.Join(strings.Fields(head), " "))
			return dropCommentMarks(rows[k:]), nil
		}
	}
	return dropCommentMarks(rows), nil
}

// isTitle reports whether a line has a word that is no row of symbols. A word among mostly
// symbols is a slip in a row, which must not be skipped.
func (r *reader) isTitle(line span) bool {
	text := line.text[:min(len(line.text), 1000)]
	parts := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" \t,;", c) })
	isNoSymbol := func(c rune) bool { return !strings.ContainsRune("xoph"+strings.ToLower(r.Symbols), c) }
	isWord := func(word string) bool {
		letters := distinct([]rune(word))
		return len(letters) > 2 && len(filter(letters, isNoSymbol)) > 1 && !strings.HasPrefix(alphabet, word)
	}
	isMostlySymbols := len(parts) > 2 && 2*len(filter(parts, isCustomary)) > len(parts)
	hasWord := slices.ContainsFunc(proseWord.FindAllString(strings.ToLower(text), -1), isWord)
	return hasWord && !isMostlySymbols || finishCaption.MatchString(text)
}

// dropCommentMarks drops a mark that begins every row, and is neither the peg nor the empty hole.
func dropCommentMarks(rows []span) (bare []span) {
	tag, rest := "", ""
	for _, row := range rows {
		if tag = cmp.Or(tag, commentTag.FindString(row.text)); tag == "" || !strings.HasPrefix(row.text, tag) {
			return rows
		}
		bare, rest = append(bare, row.from(len(tag))), rest+strings.Join(strings.Fields(row.text[len(tag):]), "")
	}
	isList := strings.IndexAny(rest, `["'`) == 0 // Each row is an item, as in YAML.
	if !isList && (strings.ContainsAny(rest, tag) || len(distinct([]rune(rest))) < 2) {
		return rows
	}
	return bare
}
