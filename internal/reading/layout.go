package reading

// Grouping the tokens of a run into jumps. Every token must get a part, or else it is a slip.

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// orders has the ways to write a jump: f is from, o is over and t is to. A capital is a part that words
// must name. A plus lets a chain go on without an arrow, as in [13, 11, 25].
var orders = []string{"ft", "fot", "fto", "oft", "tF", "tFo", "toF", "otF", "fO", "oF", "ft+", "fot+"}

var (
	toWord = regexp.MustCompile(`\b(?:to|into|onto|lands)\b`)
	// This is a table's heading that puts the landing first.
	toFirst = regexp.MustCompile(`\bto\W+from\b.*\n\W*$`)
)

// A writtenJump has a token for each part that is written. In a chain, only the first jump has a from.
type writtenJump [4]*token

const from, over, to, way = 0, 1, 2, 3

// A parse is one way to group a run. A slip stands among the jumps, as a from with its cause.
type parse struct {
	written []writtenJump
	slips   int
	// columns has the running numbers that stand before the moves, and those that stand after them.
	columns [2][]token
}

// A parser reads all the moves of a run in one order, but for any whose own words ask for another.
type parser struct {
	parse
	kind, order string
	choices     []string // These are the orders that the run may have.
	width       int      // This is the number of tokens in a hole.
	counted     [2]bool  // These say which columns of running numbers there are.
	rest        []token
	moves       int
	ties        []*gap // These are the gaps inside the first jump.
	isFlat      bool   // Such a gap follows it too, so nothing marks where a jump ends.
}

// parses returns the different ways to group a run, but for those that find many more slips than others.
func (r *run) parses(width int) (found []parse) {
	const margin = 8
	choices, fewest := orders, maxTokens
	if r.tie == direction {
		choices = []string{"fd", "df"}
	} else if toFirst.MatchString(r.tokens[0].before.text) {
		choices = []string{"tf", "tfo", "otf"}
	}
	for _, counted := range [][2]bool{{}, {true, false}, {false, true}, {true, true}} {
		for _, order := range choices {
			p := parser{kind: r.kind, order: order, choices: choices, width: width, counted: counted, rest: r.tokens}
			for len(p.rest) > 0 && len(p.written) < maxTokens/8 && p.slips < fewest+margin {
				p.step()
			}
			if counted[1] && p.slips == 0 && len(p.columns[1]) < p.moves {
				p.addSlip(r.tokens[len(r.tokens)-1], missingNumber)
			}
			isSame := func(other parse) bool { return reflect.DeepEqual(other, p.parse) }
			if p.isSure() && !slices.ContainsFunc(found, isSame) {
				found, fewest = append(found, p.parse), min(fewest, p.slips)
			}
		}
	}
	return filter(found, func(p parse) bool { return p.slips < fewest+margin })
}

// isSure reports whether the moves are enough to show their layout. A column begins at 1 or has several
// numbers. A bare hole beside a lone jump is more likely half of another than the hole jumped over.
func (p *parser) isSure() bool {
	before, after := p.columns[0], p.columns[1]
	if len(before) == 1 && (before[0].key != "1" || p.counted[1]) {
		return false
	} else if p.counted[1] && len(after) < max(2, p.moves-p.slips) {
		return false
	}
	isLoose := slices.ContainsFunc(p.ties, func(g *gap) bool { return (!g.joins || g != p.ties[0]) && g.text != " (" })
	return len(p.written) != 1 || p.order != "fto" && p.order != "oft" || !isLoose
}

// step reads a move with its running numbers, or else a slip.
func (p *parser) step() {
	if len(p.rest) > 1 {
		p.skipCounter(0)
	}
	t := p.rest[0]
	switch {
	case t.kind == numeral && p.kind != numeral && !t.after.joins && t.slip == nil:
		p.rest = p.rest[1:] // Among names or letters, a number that is joined to nothing is no hole.
	case !p.readMove():
		p.addSlip(t, cmp.Or(t.slip, incomplete))
		p.rest = p.rest[1:]
	case len(p.rest) > 0 && !p.rest[0].before.stops:
		p.skipCounter(1)
	}
}

func (p *parser) addSlip(t token, why *cause) {
	p.written, p.slips = append(p.written, writtenJump{from: new(t.slipped(why))}), p.slips+1
}

// skipCounter passes over a number that begins a column at the first move, or is one more than the last
// in the column. After the moves it may be one less, as a count of pegs is.
func (p *parser) skipCounter(column int) {
	t, series := p.rest[0], p.columns[column]
	n, err := strconv.Atoi(t.key)
	follows := len(p.written) <= column
	if len(series) > 0 {
		last, _ := strconv.Atoi(series[len(series)-1].key)
		// A slip may have swallowed one number.
		step := max(n-last, column*(last-n))
		follows = step == 1 || step == 2 && (t.before.stops && series[0].key == "1" || p.slips > 0)
	}
	isTied := t.after.joins && !strings.Contains(t.after.text, " ")
	if p.counted[column] && err == nil && follows && !isTied && t.slip == nil {
		p.columns[column], p.rest = append(series, t), p.rest[1:]
	}
}

// readMove reads a jump, and any that are chained to it.
func (p *parser) readMove() bool {
	start, choices := p.rest, []string{p.order}
	if slices.ContainsFunc(start[1:min(len(start), 3*p.width)], func(t token) bool { return t.before.role != "" }) {
		choices = append(choices, p.choices...)
	}
	i := slices.IndexFunc(choices, func(order string) bool { return p.readJump(order, false) })
	if i < 0 {
		return false
	}
	tie := start[min(p.width, len(start)-1)].before
	for goesOn := choices[i][0] == 'f'; goesOn && len(p.rest) > 0; {
		goesOn = slices.ContainsFunc(p.sequels(choices[i], tie), func(s string) bool { return p.readJump(s, true) })
	}
	// The move's own arrow must not follow it, unless words do.
	last := start[len(start)-len(p.rest)-1]
	rest, dangles := strings.CutPrefix(last.after.tail, strings.TrimRight(tie.text, " ([{"))
	if dangles && tie.joins && tie.text != "" && !strings.HasPrefix(rest, "*") && !proseWord.MatchString(clause(rest)) {
		p.addSlip(last, unfinished)
	}
	p.moves++
	return true
}

// sequels returns the orders in which a move may go on at the next token. The tie parted its first holes.
func (p *parser) sequels(order string, tie *gap) []string {
	g, afterNext := p.rest[0].before, p.rest[min(p.width, len(p.rest))-1].after
	isSameTie := g.text == tie.text && (tie.joins || strings.HasSuffix(order, "+"))
	// In "[4,16] -> [11,9]", the arrow leads to another move, which is tied as this one is.
	isOtherTie := g.joins && (g.role == "" || goesOn.MatchString(g.text)) && afterNext.text != tie.text
	switch {
	case order == "fd" && !strings.ContainsAny(g.text, ";(\n"):
		return []string{"d"}
	case order != "fd" && (isSameTie || isOtherTie):
		return []string{order[1:], "t", "ot"}
	}
	return nil
}

// readJump takes one jump if the next tokens can have the parts of an order.
func (p *parser) readJump(order string, chained bool) bool {
	var w writtenJump
	rest, joined := p.rest, false
	for i, part := range strings.TrimSuffix(order, "+") {
		t, size := holeAt(rest, p.width)
		isFirst := i == 0 && !chained
		if size == 0 || (t.kind == direction) != (part == 'd') || !p.allows(t.before, part, isFirst, joined) {
			return false
		}
		w[strings.IndexRune("fotd", unicode.ToLower(part))], rest = &t, rest[size:]
		joined = joined || i > 0 && t.before.joins
	}
	inner := each(p.rest[1:len(p.rest)-len(rest)], func(t token) *gap { return t.before })
	if len(p.written) == 0 {
		p.ties, p.isFlat = inner, slices.Contains(inner, p.rest[len(inner)].after)
	}
	// No jump spans two sentences. It spans two lines only if the list is flat, or if others do so too.
	for _, g := range inner {
		isUsual := slices.Contains(p.ties, g) && (g.uses > 1 || len(rest) == 0)
		if g.stops && (strings.Contains(g.text, ".") || !isUsual && !p.isFlat) {
			return false
		}
	}
	// A landing that is announced must be there.
	words := strings.TrimPrefix(p.rest[0].after.text, " to jump") + p.rest[len(inner)].after.tail
	if w[to] == nil && w[over] != nil && toWord.MatchString(words) {
		return false
	}
	// It does not leave out a hole that words give to it, or take one that is tied to the next.
	if g := p.rest[len(inner)].after; len(rest) > 0 && g.joins {
		takesNext := !joined && !chained && len(p.written) > 0 && slices.Contains(p.ties, g)
		if g.role == "o" && w[over] == nil || g.role == "t" && w[to] == nil || takesNext {
			return false
		}
	}
	p.written, p.rest = append(p.written, w), rest
	return true
}

// holeAt returns the first hole or direction of some tokens, and the number that it takes, or 0 if there is none.
func holeAt(tokens []token, width int) (t token, size int) {
	if len(tokens) == 0 || tokens[0].slip != nil {
		return t, 0
	} else if t = tokens[0]; width == 1 || t.kind == direction {
		return t, 1
	}
	second, size := holeAt(tokens[1:], 1)
	if size == 0 || second.kind == direction || strings.ContainsAny(t.after.text, ")]}") {
		return t, 0
	}
	t.key = "(" + t.key + "," + second.key + ")"
	t.text = t.key
	return t, 2
}

// allows reports whether the hole after a gap can have a part. Earlier holes of its jump may have been joined.
func (p *parser) allows(g *gap, part rune, isFirst, joined bool) bool {
	allowed := cmp.Or(g.role, "fot")
	switch {
	case isFirst:
		allowed += "f"
	case unicode.IsUpper(part) && (g.role == "" || p.width == 1 && strings.IndexAny(g.text, ".):") == 0):
		return false // In "1) from 6", the 1 is no landing.
	case g.role == "" && g.joins:
		allowed = "ot"
	case g.role == "" && joined:
		allowed = "fo"
	}
	return strings.ContainsRune(allowed+"d", unicode.ToLower(part))
}
