package notation

// Finding what a text mentions. Its names and numbers may be holes. All that lies between two
// of them is a gap, of which we keep only a few hints.

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/pegsol"
)

// maxMentions bounds the work. The longest game has 254 jumps, of seven numbers at most.
const maxMentions = 4096

// A mention is a name, such as d4, a number or a letter.
type mention struct {
	span
	plain   string // This is the text in lower case, without leading zeros.
	isName  bool
	gap     gap    // The gap before it.
	lead    string // This is the first word of its line, or "" if the line is not prose.
	bracket int    // This is the place, from 1, of the round bracket that it stands in.
}

// A gap is what parts two mentions.
type gap struct {
	text    string // It is in lower case, and a run of spaces is one.
	newLine bool
	stops   bool // It ends a line or a sentence.
	// Each of these says that "to" or its like stands on the line of the mention before, or after.
	toEarly, toLate bool
	joins           bool // It is an arrow, or a word such as "to".
	over            bool // It announces the hole that is jumped over.
	unit            bool // It makes a quantity of the number before it, as in "18 moves".
}

const arrows = `-*>=~×←⟵⇐<→⇒⟶⟹➔➜➝➞➡⇨↦▶►»`

var (
	// A comment runs to the end of its line. But in "Move # 1" and "#1:", the # is a number sign.
	numberSign = regexp.MustCompile(`(?i)(?:move|jump|step|peg|hole) *# *\d+\D?$|#\d+[^-\d\pL]?$`)
	bracketed  = regexp.MustCompile(`^(?:\{[^{}\n]*\}|\([^()\n]*\)|\[[^\[\]\n]*\])`)
	filler     = regexp.MustCompile(`(?i)\b(?:etc|and|then|move|jump|step|from|peg|over|into|remov(?:e|es|ing)|to)\b`)
	proseWord  = regexp.MustCompile(`\pL{3,}|\p{Lo}`)
	// Markup, escapes, dates, times of day and the ends of 1.0 and int64 have digits that are no holes.
	figure   = regexp.MustCompile(`^(?:</?[a-zA-Z]+\d?(?: +[a-z]+="[^"\n]*")*>|&#?\w+;|\x1b\[[\d;]*m|[12]\d{3}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d(?:[.,]\d+)?|\\u[\da-f]{4}|\\n|int(?:32|64)|\.0+\b)`)
	joinWord = regexp.MustCompile(`^[ )\]"']*(?:[` + arrows + `]+[ \n]*|x ?)?[(\["']*$|\b(?:to|into|onto|over|via)\b[^\pL.]*(?:\pL+[^\pL.]+){0,2}$`)
	anyTo    = regexp.MustCompile(`\b(?:to|into|onto)\b`)
	overWord = regexp.MustCompile(`\b(?:over|via|remov\pL+)\b[^\pL.\n]*$`)
	unitWord = regexp.MustCompile(`^[ -]?(?:(?:move|jump|step|peg|marble|hole|point|second|m)s?|s|left)\b`)
)

const digits = "0123456789"

// blankOut looks at each place where a text has one of some marks, and blanks out as many
// bytes as length says. It is much quicker than a search by regular expression.
func blankOut(text, marks string, length func(at int) int) string {
	out := []byte(text)
	for at := 0; at < len(text); at++ {
		if strings.IndexByte(marks, text[at]) >= 0 {
			n := length(at)
			copy(out[at:], blank(text[at:at+n]))
			at += max(0, n-1)
		}
	}
	return string(out)
}

// withoutComments blanks out the figures, and the comments that run to the ends of lines.
func withoutComments(text string) string {
	return blankOut(text, "<&\x1b\\#/012i.", func(at int) int {
		rest := text[at:]
		if rest[0] != '#' && !strings.HasPrefix(rest, "//") {
			return len(figure.FindString(rest))
		}
		afterNumber := len(text) - len(strings.TrimLeft(strings.TrimPrefix(rest[1:], " "), digits))
		if numberSign.MatchString(text[max(0, at-8):min(afterNumber+1, len(text))]) {
			return 0
		}
		comment, _, _ := strings.Cut(rest, "\n")
		return len(comment)
	})
}

// withoutAsides blanks out what stands in braces, and any other brackets that hold prose.
func withoutAsides(text string) string {
	return blankOut(text, "{([", func(at int) int {
		match := bracketed.FindString(text[at:])
		if text[at] == '{' || slices.ContainsFunc(proseWord.FindAllString(match, 20), isNoMove) {
			return len(match)
		}
		return 0
	})
}

// runs returns the runs of some characters in a text, or one too many.
func runs(text, characters string) (found []span) {
	for rest := text; len(found) <= maxMentions && strings.ContainsAny(rest, characters); {
		run := rest[strings.IndexAny(rest, characters):]
		rest = strings.TrimLeft(run, characters)
		found = append(found, span{len(text) - len(run), run[:len(run)-len(rest)]})
	}
	return found
}

// isNoMove reports whether a word is more than a filler, and cannot be a move in letters.
func isNoMove(word string) bool {
	return !filler.MatchString(word) && strings.Trim(word, holeLetters) != ""
}

// findNamesAndNumbers returns the names and numbers of a text, or a few too many.
func findNamesAndNumbers(text string, b *pegsol.Board) (found []span) {
	cols, _ := b.Size()
	names, strangers := 0, 0
	for _, number := range runs(text, digits) {
		start := len(strings.TrimRightFunc(text[:number.at], unicode.IsLetter))
		word := strings.ToLower(text[start:number.at])
		if len(found) > 0 && found[len(found)-1].end() == start && (len(word) > 1 || cols < 24) {
			word = strings.TrimPrefix(word, "x") // This is d2xd4 or 5x17.
		}
		if len(word) > 1+min(1, cols/27) || strings.Trim(word, alphabet) != "" {
			word = ""
		}
		if before := strings.TrimSuffix(text[:number.at], "-"); len(before) < number.at && strings.ContainsAny(lastMark(before), "([,=") {
			word = "-" // No hole is negative.
		} else if word != "" {
			names++
			if int(word[0]-'a') >= cols {
				strangers++
			}
		}
		found = append(found, span{number.at - len(word), text[number.at-len(word) : number.end()]})
	}
	if strangers >= 2 && 2*strangers >= names { // The letters are no columns, as in p5-p17 or r2c4.
		for i, s := range found {
			number := strings.TrimLeftFunc(s.text, unicode.IsLetter)
			found[i] = span{s.end() - len(number), number}
		}
	}
	return found
}

// lastMark returns the last byte of a text that is no space.
func lastMark(text string) string {
	text = strings.TrimRight(text, " ")
	return text[max(0, len(text)-1):]
}

// findLetters returns each letter that comes after any title and is in no filler.
func findLetters(text string) (found []span) {
	title := 0
	for _, word := range runs(text, alphabet+strings.ToUpper(alphabet)) {
		switch {
		case word.at < title || len(word.text) < 10 && filler.MatchString(word.text):
		case len(word.text) > 40 || len(word.text) > 2 && isNoMove(word.text) && (len(found) < 2 || !strings.Contains(text[found[1].at:word.at], "\n")):
			if found, title = nil, len(text); strings.ContainsAny(text[word.at:], ":\n") {
				title = word.at + strings.IndexAny(text[word.at:], ":\n")
			}
		default:
			for i := 0; i < len(word.text) && len(found) <= maxMentions; i++ {
				found = append(found, span{word.at + i, word.text[i : i+1]})
			}
		}
	}
	return found
}

// describe gives each span its surroundings. One more mention, with no text, stands for the end.
func describe(text string, spans []span) []mention {
	mentions := make([]mention, 0, len(spans)+1)
	last := mention{}
	for i, s := range append(spans, span{at: len(text)}) {
		raw := text[last.end():s.at]
		m := mention{span: s, gap: describeGap(raw), lead: last.lead, bracket: last.bracket}
		m.isName = s.text != "" && s.text[0] > '9'
		m.plain = strings.ToLower(s.text)
		for len(m.plain) > 1 && m.plain[0] == '0' {
			m.plain = m.plain[1:]
		}
		if i == 0 || m.gap.newLine {
			line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:s.at], '\n')+1:], "\n")
			m.lead = proseWord.FindString(line[:min(len(line), 500)])
		}
		if k := strings.LastIndexAny(raw, "()"); k >= 0 && raw[k] == '(' {
			m.bracket = last.end() + k + 1
		} else if k >= 0 {
			m.bracket = 0
		}
		mentions, last = append(mentions, m), m
	}
	return mentions
}

var spaces = regexp.MustCompile(`[ \t]+`)

func describeGap(raw string) gap {
	const reach = 80 // Only the ends of a long gap matter.
	g := gap{newLine: strings.Contains(raw, "\n")}
	if len(raw) > 2*reach {
		raw = raw[:reach] + raw[len(raw)-reach:]
	}
	g.text = spaces.ReplaceAllString(strings.ToLower(raw), " ")
	// Holes that touch are joined, but spaces and brackets alone join nothing.
	g.joins = raw == "" || joinWord.MatchString(g.text) && strings.Trim(g.text, ` ()[]"'`) != ""
	g.stops = g.newLine || strings.Contains(g.text, ". ")
	g.over, g.unit = overWord.MatchString(g.text) && !g.stops, unitWord.MatchString(g.text)
	lines := strings.Split(g.text, "\n")
	g.toEarly, g.toLate = anyTo.MatchString(lines[0]), anyTo.MatchString(lines[len(lines)-1])
	return g
}
