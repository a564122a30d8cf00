package reading

// Finding the tokens of a text: its names, numbers, letters and directions.

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pegsol"
)

// These bound the work. The longest game has 254 jumps, of seven numbers at most. In a text of too many
// words, none is taken for a direction or for letters.
const maxTokens, maxWords, maxTextLines = 4096, 16_384, 65_536

// The kinds of token.
const name, numeral, letter, direction = "name", "number", "letter", "direction"

// A token may stand for a hole, for half of one, or for the way to one.
type token struct {
	span
	kind          string
	key           string // This is the token as a numbering would spell it, or a point of the compass.
	before, after *gap
	rest          span   // This is the gap after it, as written.
	slip          *cause // If the token stands for something that cannot be read, this says why.
}

func (t token) slipped(why *cause) token {
	t.slip = why
	return t
}

func spansOf(tokens []token) []span { return each(tokens, func(t token) span { return t.span }) }

// withGaps puts tokens in order, and gives them their gaps. Gaps that are written alike are one.
func withGaps(text string, tokens []token) []token {
	tokens = slices.SortedFunc(slices.Values(tokens), func(a, b token) int { return a.at - b.at })
	known := map[string]*gap{}
	for i := range tokens {
		t := &tokens[i]
		if t.rest = (span{t.end(), text[t.end():]}); i+1 < len(tokens) {
			t.rest.text = text[t.end():tokens[i+1].at]
		} else {
			t.rest.text += " .\n"
		}
		if known[t.rest.text] == nil {
			known[t.rest.text] = newGap(t.rest.text)
		}
		t.after = known[t.rest.text]
		if t.after.uses++; i == 0 {
			t.before = newGap(".\n" + text[:t.at])
		} else {
			t.before = tokens[i-1].after
		}
	}
	return tokens
}

var (
	figure  = regexp.MustCompile(`(?:[(\[,=] *-|[a-zA-Z]*)\d+`)
	padding = regexp.MustCompile(`^(\D*)0+(\d)`)
)

// figures returns the names and the numbers of a text.
func figures(text string, b *pegsol.Board) (tokens []token) {
	cols, _ := b.Size()
	for i, at := range figure.FindAllStringIndex(text, maxTokens+1) {
		s := span{at[0], text[at[0]:at[1]]}
		prefix := strings.ToLower(strings.TrimRight(s.text, "0123456789"))
		column, kind := prefix, name
		if len(prefix) == 2 || i > 0 && tokens[i-1].kind == numeral && tokens[i-1].end() == s.at {
			column = strings.TrimPrefix(prefix, "x") // This is d2xd4 or 5x17.
		}
		switch {
		case strings.HasSuffix(column, "-"): // A negative number keeps its sign, since it is no hole.
			column, kind = "-", numeral
		case len(column) > 1 && len(column) < 5 && isStrange(column): // This is a mistyped name, as dld3 is for d1d3.
		case column == "" || len(column) > 1+point(cols > 26):
			column, kind = "", numeral
		}
		s = s.from(len(prefix) - len(column))
		key := padding.ReplaceAllString(strings.ToLower(s.text), "$1$2")
		tokens = append(tokens, token{span: s, kind: kind, key: key})
	}
	names := filter(tokens, func(t token) bool { return t.kind == name })
	strangers := filter(names, func(t token) bool { return int(t.key[0]-'a') >= cols || cols < 27 && t.key[1] > '9' })
	for i, t := range tokens { // Letters that are no columns mark numbers, as in p5-p17 or r2c4.
		if t.kind == name && len(strangers) >= 2 && 2*len(strangers) >= len(names) {
			n := strings.IndexAny(t.key, "0123456789")
			tokens[i] = token{span: t.from(n), kind: numeral, key: t.key[n:]}
		}
	}
	return tokens
}

var wordRun = regexp.MustCompile(`[^\n:]*\pL[^\n:]*`)

// letters returns each letter of the words that could be moves in letters, with one slip at most. The moves
// begin at a line that mostly has such words. From there on, a word of two letters may be one, however mistyped.
func letters(text string) (tokens []token) {
	isForeign := func(c rune) bool { return !strings.ContainsRune(holeLetters, c) }
	isStrangeWord := func(w span) bool { return len(w.text) == 1 || isStrange(strings.ToLower(w.text)) }
	isInLetters := func(w span) bool {
		return len(w.text) <= 40 && len(filter([]rune(w.text), isForeign)) <= 1 && isStrangeWord(w)
	}
	for _, line := range (span{0, text}).find(wordRun) {
		words := line.find(word)
		isInMoves := 3*len(filter(words, isInLetters)) > 2*len(filter(words, isStrangeWord))
		for _, w := range words {
			isPair := len(tokens) > 0 && len(w.text) == 2 && w.text != "to" && (isInMoves || isStrangeWord(w))
			for i, c := range w.text {
				if len(tokens) < maxTokens && (isPair || isInMoves && isInLetters(w)) {
					tokens = append(tokens, token{span: span{w.at + i, string(c)}, kind: letter, key: string(c)})
				}
			}
		}
	}
	return tokens
}

var (
	wordOrArrow = regexp.MustCompile(`\pL+|[↑↓←→↖↗↘↙⬆⬇⬅➡]`)
	compass     = regexp.MustCompile(`^(?:[ns][ew]?|[ew])$`)
	toCompass   = strings.NewReplacer("wards", "", "ward", "", "north", "n", "south", "s", "east", "e", "west", "w",
		"up", "n", "down", "s", "left", "w", "right", "e", "u", "n", "d", "s", "l", "w", "r", "e",
		"↑", "n", "↓", "s", "←", "w", "→", "e", "↖", "nw", "↗", "ne", "↘", "se", "↙", "sw",
		"⬆", "n", "⬇", "s", "⬅", "w", "➡", "e")
)

// directions returns the words such as "up" and "NE". Where a lattice has diagonals, "up left" is one.
func directions(text string, lattice pegsol.Lattice) (tokens []token) {
	for _, w := range (span{0, text}).find(wordOrArrow) {
		key, i := toCompass.Replace(strings.ToLower(w.text)), len(tokens)-1
		if i >= 0 && lattice != pegsol.Square && tokens[i].end()+1 == w.at && compass.MatchString(tokens[i].key+key) {
			tokens[i].text, tokens[i].key = text[tokens[i].at:w.end()], tokens[i].key+key
		} else if len(key) <= 2 && len(tokens) < maxTokens && compass.MatchString(key) {
			tokens = append(tokens, token{span: w, kind: direction, key: key})
		}
	}
	// Initials count only where the text has little else, since r may be a row.
	words := filter(tokens, func(t token) bool { return len(t.text) > 2 || strings.EqualFold(t.text, "up") })
	if 5*len(words) >= len(tokens) {
		return words
	}
	return tokens
}
