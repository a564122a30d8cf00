package solve

// What a player could have seen. The jump that loses a game seldom shows it. Some jumps later a
// peg is stranded, or an arm can no longer be emptied. Each of those stays true once it is true, so
// the search goes back from the end of the game until none is.

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/internal/engine/policy"
	"example.com/pegsol/internal/engine/search"
	"example.com/pegsol/internal/engine/space"
)

// A Sign is something on the board that shows that a game is lost. Each is proved.
type Sign struct {
	// Kind is one of these:
	//
	//	"stranded"  the pegs in Holes can never move or be jumped
	//	"arm"       Holes is an arm of a cross, and can never be emptied
	//	"arms"      Holes is two arms, which can never both be empty
	//	"corner"    the same as "arm", on a board that has none
	//	"corners"   the same as "arms", on such a board
	//	"area"      Holes is a few others, which can never all be empty
	//	"blocked"   no peg can jump
	//	"misplaced" as many pegs are left as the finish has, but in other holes
	Kind  string
	Holes pegsol.Position
	// At is the number of jumps after which it is true.
	At int
	// First reports that no peg, arm or corner shows the loss one jump earlier. A brief search may
	// leave that open.
	First bool
	// Plain reports that it is a simple reason for the losing jump: it is true at once, and about one place.
	Plain bool
}

// firstSign returns the earliest sign in a game that a jump has lost, or nil.
func (c *coach[P]) firstSign(positions []pegsol.Position, r Review) *Sign {
	if r.Reason == nil {
		return nil
	}
	kindOf, parts := c.outskirts()
	last := len(positions) - 1
	sign := c.endingSign(positions[last], last)
	if sign != nil {
		last--
	}
	left := search.Residue[P]{Pegs: c.mustGo(space.Bits[P](positions[last])), Parts: parts}
	settled := true
	for at := last; at >= r.LostAt && c.begin(); at-- {
		var err error
		left, settled, err = search.Remains(c.question, space.Bits[P](positions[at]), left, policy.SignWork)
		if !c.settled(err) || !settled || space.IsEmpty(left.Pegs) && len(left.Parts) == 0 {
			break
		}
		sign = &Sign{Kind: "stranded", Holes: space.Position(left.Pegs), At: at}
		if space.IsEmpty(left.Pegs) {
			sign.Kind, sign.Holes = kindOf[left.Parts[0]], space.Position(left.Parts[0])
		}
	}
	// The search for the reason goes further. It also knows small areas, which are plainer than two arms.
	if !sign.isPlain(r.LostAt) {
		sign = cmp.Or(r.Reason.sign(r.LostAt), sign)
	}
	if sign != nil {
		sign.First = sign.At == r.LostAt || settled && c.limit == nil
		sign.Plain = sign.isPlain(r.LostAt)
	}
	return sign
}

// sign returns a reason as a sign, if it is one that the board shows.
func (r *Reason) sign(lostAt int) *Sign {
	if r == nil || r.Kind != StrandedPeg && r.Kind != FullArea {
		return nil
	}
	return &Sign{Kind: string(r.Kind), Holes: r.Holes, At: lostAt, First: true, Plain: true}
}

// endingSign returns the sign of a lost position in which the game has run its course, or nil.
func (c *coach[P]) endingSign(pos pegsol.Position, at int) *Sign {
	switch {
	case pos.Count() == c.finish.Pegs:
		return &Sign{Kind: "misplaced", At: at}
	case len(c.problem.Board.Legal(pos)) == 0:
		return &Sign{Kind: "blocked", At: at}
	}
	return nil
}

// outskirts returns the arms or corners that every win empties, and then each pair of them.
func (c *coach[P]) outskirts() (kindOf map[P]string, parts []P) {
	kind, named := "arm", geometry.Arms(c.problem.Board)
	if len(named) == 0 {
		kind, named = "corner", geometry.Corners(c.problem.Board)
	}
	kindOf = map[P]string{}
	for _, holes := range named[:min(len(named), policy.SignParts)] {
		if part := space.Bits[P](holes); space.Within(part, c.mustEmpty()) == 1 {
			kindOf[part], parts = kind, append(parts, part)
		}
	}
	single := slices.Clone(parts)
	for i, one := range single {
		for _, other := range single[:i] {
			if pair := space.Or(one, other); space.IsEmpty(space.And(one, other)) {
				kindOf[pair], parts = kind+"s", append(parts, pair)
			}
		}
	}
	return kindOf, parts
}

// isPlain is false for two parts at once, which few players would notice.
func (s *Sign) isPlain(lostAt int) bool {
	return s != nil && s.At == lostAt && s.Kind != "arms" && s.Kind != "corners"
}

// Explain returns a sentence that says what could be seen, and one with a habit that avoids it.
// The wording is for people, and may change.
func (s *Sign) Explain(b *pegsol.Board) (seen, habit string) {
	holes := holeList(b, s.Holes)
	switch s.Kind {
	case "stranded":
		seen = strandedWords(b, s.Holes)
	case "arm":
		seen = "the arm " + holes + " can never be emptied"
	case "arms":
		seen = "the two arms " + holes + " can never both be emptied"
	case "corner":
		seen = "the corner " + holes + " can never be emptied"
	case "corners":
		seen = "the two corners " + holes + " can never both be emptied"
	case "area":
		seen = "the holes " + holes + " can never all be emptied"
	case "misplaced":
		seen = "what is left is not in the finish"
	default:
		return fmt.Sprintf("After jump %d, no peg can jump.", s.At), catalogue.English().Say("habit.blocked")
	}
	// The habit for two arms is to bring the corner pegs in early. Of the random games with that sign, few are
	// lost by such a jump, and most could have been saved by one.
	return fmt.Sprintf("After jump %d, %s.", s.At, seen), catalogue.English().Say("habit." + s.Kind)
}
