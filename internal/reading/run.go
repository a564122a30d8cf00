package reading

// Deciding, from the text alone, which records are the moves. They are the run of records that share a
// shape and its words. A near miss is a slip, and any other record is an aside.

import (
	"regexp"
	"slices"
	"strings"
)

// A run is the moves of a text.
type run struct {
	shape
	tokens []token         // A slip is a token with its cause.
	usual  map[string]bool // These strange words are the text's own for telling a move.
	known  map[string]int  // These are all the words that the moves have.
	isBare bool            // Most of the moves have no word before them.
	isFree bool            // Most of the moves have strange words of their own, as in another language.
	// The suspect is a near miss before the run. It is an aside, unless the first move fails without it.
	suspect *token
}

var (
	holeNoun    = regexp.MustCompile(`\b(?:peg|hole|marble|tee|position)\W*$`)
	movesLabel  = regexp.MustCompile(`\b(?:moves|solution): $`)
	preposition = regexp.MustCompile(`^(?:in|at|on|of|by|is)$`)
	anyTie      = regexp.MustCompile(`\b(?:to|into|onto|over|put it)\b|[=-]>|→|\pL-$|^[-x]\pL`)
	// A stump may be what is left of a mistyped hole, such as el for e1, or elU for e1U.
	stump = regexp.MustCompile(`^(?:[^\pL\d\n.]{0,6}[a-zA-Z]{1,2}|` +
		`\W*[a-zA-Z]{2}(?:[UDLRNSEW]|-[a-zA-Z]{2}))[^\pL\d)'’]`)
	// After a direction, a short word may be another that is mistyped.
	shortWord = regexp.MustCompile(`^[ -][a-zA-Z]{3,5}\b`)
)

// findRun returns the moves among the tokens of a text.
func findRun(text string, tokens []token) *run {
	records := cut(withGaps(text, tokens))
	r, begun := newRun(filter(records, record.mayBeMove)), false
	moves := filter(records, r.isMove)
	r.known = countWords(moves)
	for _, x := range records {
		// Between two moves, a record of their shape may have any comment, and names any label.
		isInside := begun && len(moves) > 0 && x.first.at < moves[len(moves)-1].first.at && x.shape == r.shape
		isInside = isInside && (x.lead == nil || x.kind == name && label.MatchString(x.first.before.lead))
		isFamiliar := !slices.ContainsFunc(slices.Concat(x.words, x.tail), r.isNew) && !x.last.isQuantity()
		// A line of loose numbers above moves of another shape is a title.
		isTitle := !begun && x.tie == bySpace && r.tie != bySpace && strings.Contains(x.last.after.text, "\n")
		if !isTitle && (r.isMove(x) || !x.denied && !x.isRange && (isInside || isFamiliar)) {
			r.add(x)
			begun = begun || x.tie != ""
		} else if why := r.slipIn(x); why != nil && begun {
			r.tokens = append(r.tokens, x.first.slipped(why))
		} else if why != nil {
			r.suspect = new(x.first.slipped(why))
		}
	}
	if r.suspect != nil && !begun {
		r.tokens = append(r.tokens, *r.suspect)
	}
	if r.kind == "" && len(r.tokens) > 0 {
		r.kind = r.tokens[0].kind
	}
	return r
}

// newRun finds the commonest shape of some records, and the words that those of that shape share.
func newRun(records []record) *run {
	r, weights := &run{usual: map[string]bool{}}, map[shape]int{}
	isPlain := func(x record) bool { return 4*r.strange(x.words) < len(x.tokens) }
	for _, x := range records {
		if weights[x.shape] += len(x.tokens) * (1 + 3*point(isPlain(x))); weights[x.shape] > weights[r.shape] {
			r.shape = x.shape
		}
	}
	alike := filter(records, func(x record) bool { return x.shape == r.shape })
	fewArePlain := func() bool { return 4*len(filter(alike, isPlain)) < len(alike) }
	least := len(alike) // Beside plain moves, a strange word must be everywhere to be usual.
	if fewArePlain() {
		least = (len(alike) + 2) / 3
	}
	for w, uses := range countWords(alike) {
		r.usual[w] = uses >= max(2, least)
	}
	r.isBare = 2*len(filter(alike, func(x record) bool { return x.lead == nil })) >= len(alike)
	// Any words are let through only where no other shape competes, and never round numbers such as "4 to 6".
	r.isFree = fewArePlain() && r.shape != shape{numeral, byWords} && 2*len(alike) > len(records)
	return r
}

// strange counts the words that are neither of the vocabulary nor usual in this text.
func (r *run) strange(words []string) int {
	return len(filter(words, func(w string) bool { return !r.usual[w] && isStrange(w) }))
}

// isNew reports whether a word is one that the moves lack.
func (r *run) isNew(word string) bool {
	return r.known[word] == 0 && !cue.MatchString(word) && (r.tie != "" || isStrange(word))
}

// isMove reports whether a record of two holes or more is moves. It must have the run's shape and no
// strange word. But a list may have any title, and a word such as "then" may bring in another shape.
func (r *run) isMove(x record) bool {
	strange, hasCue := r.strange(x.words), slices.ContainsFunc(x.lead, cue.MatchString)
	switch lead := x.first.before.lead; {
	case !x.mayBeMove():
		return false
	case x.shape != r.shape:
		return strange == 0 && (x.lead == nil && x.tail == nil || hasCue && x.tie != bySpace && x.kind == r.kind)
	case r.isBare && x.tie == bySpace && strange > 0 && len(x.tokens) < 12: // This is like "Rows: 3 3 7 7 7 3 3".
		return false
	case len(x.tokens) >= 6 || len(x.tokens) >= 4 && label.MatchString(lead):
		strange -= r.strange(x.lead)
	case r.isBare && x.lead != nil && !hasCue && len(x.tokens) < 4 && !movesLabel.MatchString(lead):
		return false
	case x.tie == byWords && (x.kind == name || holeNoun.MatchString(lead)):
		// These are no mere numbers, so their sentence may open with any verb, and have more after a cue.
		strange -= r.strange(x.lead[:min(1, len(x.lead))]) + 2*point(hasCue)
	}
	return strange <= 0 || r.isFree
}

// add puts a record into the run. A stump in it is a slip, which spoils the token that it touches.
func (r *run) add(x record) {
	for _, t := range x.tokens {
		r.tokens = append(r.tokens, t)
		found := span{t.rest.at, stump.FindString(t.rest.text)}
		if t.kind == direction && found.text == "" {
			found.text = shortWord.FindString(t.rest.text)
		}
		if found.text != "" && t.after.uses == 1 {
			if s := found.find(word)[0]; r.strange(wordsOf(s.text)) > 0 {
				slip := token{span: s, before: t.before, after: t.after}
				r.tokens = r.tokens[:len(r.tokens)-point(s.at == t.end())]
				r.tokens = append(r.tokens, slip.slipped(mistyped))
			}
		}
	}
}

// slipIn says why a record that is no move cannot be passed over, or returns nil.
func (r *run) slipIn(x record) *cause {
	// A very short word is not counted as new, since it may be a stump.
	isLong := func(w string) bool { return len(w) > 2 || preposition.MatchString(w) }
	countNew := func(words []string) int { return len(filter(filter(distinct(words), isLong), r.isNew)) }
	beginsAsMove, isLone := countNew(x.lead) == 0, x.tie == ""
	isTied := anyTie.MatchString(x.first.before.lead) || anyTie.MatchString(x.last.after.tail) || x.first.after.joins
	switch {
	case x.isRange && !beginsAsMove:
		return nil
	case len(x.tokens) == 1 && x.last.isQuantity():
		// "10 jumps" is a quantity, unless the moves are told with that verb.
		isVerb := isTied || strings.HasPrefix(x.last.after.text, " jumps") && !r.isNew("jumps")
		if !beginsAsMove || !isVerb {
			return nil
		}
	case x.denied && (x.first.before.stops || isLone):
		return nil
	case r.kind == name && !slices.ContainsFunc(x.tokens, func(t token) bool { return t.kind != numeral }):
		return nil
	}
	switch {
	case !isLone && (x.shape == r.shape || x.tie != bySpace && (x.kind == name || r.strange(x.words) == 0)):
		return doubtful
	case beginsAsMove && countNew(slices.Concat(x.words, x.tail)) <= point(r.tie == bySpace || r.tie == direction):
		return incomplete // Where no arrow shows it, one word may be the other half of a move.
	case isLone && isTied && r.strange(slices.Concat(x.lead, x.tail)) <= 2:
		return incomplete
	}
	return nil
}
