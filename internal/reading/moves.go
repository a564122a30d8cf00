package reading

// Trying each numbering on the moves, and choosing the best.

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/phrase"
)

// HeaderPrefix begins the line with which our own files name their problem.
const HeaderPrefix = "# pegsol/"

func (t Text) isOurs() bool { return strings.Contains(string(t), HeaderPrefix) }

// IsEmpty reports whether a text has nothing but spaces and comments, and names no problem.
func (t Text) IsEmpty() bool {
	content, _ := withoutComments(string(t))
	return strings.Trim(content, " \t\n[]") == "" && !t.isOurs()
}

// Moves plays the moves of a text, under the best of some numberings. After a fault in them it returns
// the game so far. Its error is a [*Fault].
//
// The text alone decides which words are moves, and the board only chooses how its holes are numbered.
// Brackets never change the count of moves. There are three outcomes:
//
//   - All the moves can be made. A remark quotes the names and numbers that were not played, such as
//     those of a title, or a move after "not".
//   - A jump is illegal. It is reported in the writer's notation.
//   - The text is not understood, because a hole is missing or mistyped, a record is nearly a move, most
//     moves are no jumps in any allowed numbering, or there is no move.
func (t Text) Moves(p pegsol.Problem, allowed []Numbering) (g pegsol.Game, remarks []Remark, err error) {
	if g = pegsol.NewGame(p); strings.Count(string(t), "\n") > maxTextLines {
		const english = "the text is longer than the limit of %d lines"
		return g, nil, t.fault(span{}, english, maxTextLines).told("refusal.tooLong")
	}
	if p.Board.Lattice() == pegsol.NoLattice {
		if !slices.Contains(allowed, "algebraic,top") {
			return g, nil, errOnlyNames
		}
		g, err = t.namedMoves(p)
		return g, nil, err
	}
	content, comments := withoutComments(string(t))
	body := overwrite(content, " ", drawings(content, p.Board)...)
	all := figures(body, p.Board)
	if len(all) > maxTokens {
		return g, nil, t.fault(all[maxTokens].span, "the text has more jumps than any game").told("refusal.tooLong")
	}
	// Brackets hold asides, unless there are no moves without them.
	bare := withoutAsides(body)
	attempts := tryAll(bare, p, allowed)
	if bare != body && !slices.ContainsFunc(attempts, func(a attempt) bool { return a.tie != "" }) {
		attempts = tryAll(body, p, allowed)
	}
	if len(attempts) == 0 {
		return g, nil, t.withoutMoves(content, comments, len(all) == 0 && !twoLetters.MatchString(body))
	}
	// Our own notation comes first, or the variant that we write, if one of our files names its notation.
	isNamed, preferred := len(allowed) < len(common), Numbering("algebraic,top")
	if t.isOurs() && isNamed {
		preferred = allowed[0]
	}
	byRank := func(a, b attempt) int { return slices.Compare(b.rank(preferred), a.rank(preferred)) }
	slices.SortStableFunc(attempts, byRank)
	best := attempts[0]
	for _, j := range best.made {
		g, _ = g.PlayJump(j)
	}
	if remarks, err = t.compare(attempts, preferred); err != nil {
		return g, nil, err
	}
	if body != content && !t.isOurs() {
		remarks = append(remarks, Remark{"passed over the boards drawn among the moves", phrase.New("remark.boards")})
	}
	if len(best.counters()) > 0 && !t.isOurs() {
		remarks = append(remarks, Remark{"passed over the running numbers of the moves", phrase.New("remark.numbers")})
	}
	remarks = slices.Concat(remarks, t.passedOver(best, body, comments), t.brackets(best, body))
	// Without its first move, a game fails at once, or else a few moves are legal by chance in another numbering.
	isByChance := best.isLegal() && len(best.made) < 6 && !best.numbering.isOurs() && !isNamed
	if best.suspect != nil && (len(best.made) == 0 || isByChance) {
		return g, nil, t.faultOf(best.suspect.span, best.suspect.slip)
	} else if best.isLegal() {
		return g, remarks, nil
	}
	return g, remarks, best.fault(t, g, isNamed)
}

var twoLetters = regexp.MustCompile(`\pL\pL`)

// withoutMoves refuses a text that has no moves, unless it is blank, or has just comments, or is a
// problem that we wrote. Those are games that have not begun.
func (t Text) withoutMoves(content string, comments []span, isDrawing bool) error {
	rest := strings.TrimLeft(content, " \t\n[]")
	if rest != "" && (!t.isOurs() || !isDrawing) {
		line, _, _ := strings.Cut(rest, "\n")
		place := span{len(content) - len(rest), strings.TrimSpace(line)}
		return t.fault(place, "found no moves here or after; write them like d2-d4 or 5-17").told("refusal.noMoves")
	}
	if i := slices.IndexFunc(comments, span.isLikeMove); i >= 0 && !t.isOurs() {
		return t.fault(comments[i], "the only moves are in comments; take away the mark before them").
			told("refusal.inComments")
	}
	return nil
}

// findRuns returns the moves of a text. Words for directions, and words that may be moves in letters, give
// a run of their own if they make its shape.
func findRuns(text string, b *pegsol.Board) []*run {
	tokens := figures(text, b)
	words := overwrite(text, " ", spansOf(tokens)...)
	runs := []*run{findRun(text, tokens)}
	if len(wordOrArrow.FindAllStringIndex(words, maxWords)) == maxWords {
		words = ""
	}
	if ways := directions(words, b.Lattice()); ways != nil {
		r := findRun(text, slices.Concat(tokens, ways))
		if r.tie == direction && (runs[0].tie == "" || runs[0].isFree && !r.isFree) { // The other is a mere guess.
			runs[0] = r
		} else if r.tie == direction {
			runs = append(runs, r)
		}
	}
	if inLetters := letters(words); inLetters != nil {
		if r := findRun(text, slices.Concat(tokens, inLetters)); r.kind == letter {
			runs = append(runs, r)
		}
	}
	return filter(runs, func(r *run) bool { return len(r.tokens) > 0 })
}

// firstAxis finds the word before the first coordinate, or the first such word of a table's heading.
var firstAxis = regexp.MustCompile(`\b(row|r|y|column|col|c)(?:[^\pL\n]*$|\b.*\b(?:row|col).*\n\W*$)`)

// tryAll plays each parse of the moves under each numbering that suits them.
func tryAll(text string, p pegsol.Problem, allowed []Numbering) (attempts []attempt) {
	jumps := p.Board.Jumps()
	for _, r := range findRuns(text, p.Board) {
		suited := filter(allowed, func(n Numbering) bool { return n.kind() == r.kind })
		if len(suited) == 0 { // The user has named another notation, in which the fault will be reported.
			suited = allowed
		}
		axis, parses := firstAxis.FindStringSubmatch(r.tokens[0].before.text), map[int][]parse{}
		for _, n := range suited {
			names, err := n.Names(p.Board)
			isBelied := n.width() == 2 && len(allowed) > 1 && axis != nil && n.Has("row-first") == (axis[1][0] == 'c')
			if err != nil || isBelied {
				continue
			} else if parses[n.width()] == nil {
				parses[n.width()] = r.parses(n.width())
			}
			for _, written := range parses[n.width()] {
				a := attempt{run: r, parse: written, Problem: p, numbering: n, names: names, jumps: jumps}.play()
				if r.kind != letter || a.fitting > 0 { // Otherwise the letters are mere words.
					attempts = append(attempts, a)
				}
			}
		}
	}
	return attempts
}

// rank returns what speaks for an attempt, the weightiest first. Two that agree in the first five tie.
//
// The numbering that makes jumps of most of the moves wins, and a jump that can be played counts double.
// Among legal readings the preferred numbering comes first, and then one that solves the problem. The rare
// numberings, such as grid, hundreds and "dudeney,from0", come last, and need two jumps to beat an illegal
// reading in a common one.
func (a attempt) rank(preferred Numbering) []int {
	isCommon := a.numbering == preferred || slices.Contains(common, a.numbering)
	merit, convinces := a.merit, a.isLegal()
	if !isCommon && len(a.written) == 1 { // One jump is too little to show that a rare numbering is meant.
		merit, convinces = min(merit, merit/2), false
	}
	return []int{
		merit,
		point(convinces && a.numbering == preferred),
		point(convinces && a.solved),
		point(convinces && isCommon),
		point(convinces),
		point(isCommon),
		len(a.made),
		point(len(a.written) > 0 && a.hole(a.written[0][from], 0) >= 0),
		point(a.numbering.isOurs()),
		len(a.counters()),
	}
}
