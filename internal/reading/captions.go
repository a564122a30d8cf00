package reading

// Reading the finish from a diagram's caption.

import (
	"regexp"
	"strings"

	"example.com/pegsol"
)

const finishWord = `\b(?:(?:finish|goal|target|end|last (?:peg|marble)|final|win|survivor|ziel)(?:e?s|ing)?\b|` +
	`[a-z]\d+ (?:to|->) )`

var (
	// This caption has a word such as "finish", and then something that may be a place.
	finishCaption = regexp.MustCompile(`(?i)` + finishWord + `(.*?)(?:\b[a-z]{1,2}\d+\b|` +
		`\b(?:centre|center|middle|top|bottom|corner|where)\b|\b\d\d?(?: ?,| col\w*)\D{0,9}\d\d?\b|` +
		`\b(?:hole|position|at|in|on) \d\d?\W*$)`)
	// In this one, only small words lead to the names of holes, or to the centre.
	plainFinish = regexp.MustCompile(finishWord + `(?:\W|\b(?:a|at|be|hole|in|is|last|leave|marble|must|on|one|pegs?|` +
		`position|should|single|the|to|with)\b)*((?:[a-z]{1,2}\d+(?:[ ,]|and)*)+|centre|center|middle)(?: hole)?\W*$`)
)

// readCaptions takes the finish from a caption that names its holes or the centre. A caption that gives it in
// another way is refused, unless the finish is known already, since numbers can be counted in too many ways.
func (r *reader) readCaptions(d *Diagram) error {
	for _, caption := range r.captions {
		text := strings.ToLower(caption.text)
		found := finishCaption.FindStringSubmatch(text)
		if found == nil || strings.Contains(found[1], "start") || r.Goal || r.HasFinish || d.Finish.Count() > 0 {
			continue
		}
		var names []string
		if plain := plainFinish.FindStringSubmatch(text); plain != nil && !denial.MatchString(text) {
			cols, rows := d.Board.Size()
			hasCentre := cols*rows%2 == 1 && d.Board.Lattice() != pegsol.Triangle
			if names = holeName.FindAllString(plain[1], -1); names == nil && hasCentre {
				names = []string{pegsol.HoleName(cols/2, rows/2)}
			}
		}
		holes, err := d.Board.Position(names...)
		if err != nil || names == nil {
			return r.fault(caption, `this seems to give the finish, but not plainly: write it like "Finish at %s", `+
				`or give finish=%[1]q or finish="any"`, d.Board.Label(pegsol.Hole(d.Board.Len()/2))).
				told("refusal.unclearFinish")
		}
		d.Finish = holes
		r.remark("line %d gives the finish, %s", r.fault(caption, "").Line, strings.Join(names, " "))
	}
	return nil
}
