package solve

import (
	"fmt"
	"slices"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/engine/bound"
	"example.com/pegsol/internal/engine/policy"
	"example.com/pegsol/internal/engine/search"
	"example.com/pegsol/internal/engine/space"
)

// A ReasonKind names a way to see that a position is lost.
type ReasonKind string

// The kinds of reason, the simplest first.
const (
	// StrandedPeg: the pegs in Holes can never move or be jumped.
	StrandedPeg ReasonKind = "stranded"
	// FullArea: however play goes, some peg stays in Holes, and no win leaves one there.
	FullArea ReasonKind = "area"
	// Weighing: no jump raises the pegs' total of Weights, and that is already too low.
	Weighing ReasonKind = "weighing"
	// BestEnding: no short proof was found. Line is one of the best endings. It leaves the pegs in
	// Holes behind, but they are not to blame: another ending may take them.
	BestEnding ReasonKind = "ending"
	// Unmet: the problem's conditions can no longer be met, and no reason of the first three kinds was found.
	Unmet ReasonKind = "condition"
)

// A Reason says why the position just after a losing jump is lost. It is the simplest kind
// that a short search could prove.
type Reason struct {
	Kind ReasonKind
	// Holes are those to point at, in that position.
	Holes pegsol.Position
	// For a weighing, Weights has a weight for each hole, as small as a brief search can make
	// them. The pegs' total is Weight, and a win needs at least Needed.
	Weights        []int
	Weight, Needed int
	Line           []pegsol.Jump
	// Obstacle says in words what is wrong, for the kind Unmet.
	Obstacle string
}

// reason explains a lost position whose class allows a win. It returns nil at a limit, and an
// error only for a bug.
func (c *coach[P]) reason(pos pegsol.Position) (*Reason, error) {
	return c.shortProof(pos, c.bestEnding)
}

// reasonUnderConditions is like reason for a coach that has some. Whatever loses without them loses
// with them too, unless pegs may be left over.
func (e *call[P]) reasonUnderConditions(c *coach[P], g pegsol.Game) (*Reason, error) {
	unmet := &Reason{Kind: Unmet}
	if err := obstacleIn(e.space, g); err != nil {
		unmet.Obstacle = err.Error()
		return unmet, nil
	}
	if c.problem.Conditions.Reach {
		holes := holeList(c.problem.Board, c.problem.Finish)
		unmet.Obstacle = "a search showed that no way of playing wins by getting to " + holes
		return unmet, nil
	}
	unmet.Obstacle = "a search showed that no way of playing both reaches the finish and keeps the conditions"
	p := space.Narrowed(c.problem)
	p.Conditions = pegsol.Conditions{}
	c.close() // Its tables make room for the other's.
	plain := e.plain().newCoach(p)
	defer plain.close()
	r, err := plain.shortProof(g.Position(), func(pegsol.Position) (*Reason, error) { return unmet, nil })
	c.settled(plain.limit)
	return r, err
}

// shortProof looks for a reason that needs no long search, and otherwise returns what a fallback does.
func (c *coach[P]) shortProof(pos pegsol.Position, fallback func(pegsol.Position) (*Reason, error)) (*Reason, error) {
	if !c.begin() {
		return nil, nil
	}
	start := space.Bits[P](pos)
	stuck, area, err := search.Stuck(c.question, start, c.mustGo(start), c.mustEmpty(), policy.AreaWork)
	switch {
	case !c.settled(err):
		return nil, nil
	case !space.IsEmpty(stuck):
		return &Reason{Kind: StrandedPeg, Holes: space.Position(stuck)}, nil
	case !space.IsEmpty(area):
		return &Reason{Kind: FullArea, Holes: space.Position(area)}, nil
	}
	if w := bound.FindPagoda(c.question.Budget, start, c.finish); w != nil {
		return c.weighing(pos, w)
	}
	return fallback(pos)
}

// mustEmpty returns the holes in which no win leaves a peg.
func (c *coach[P]) mustEmpty() P {
	holes := c.question.Space.Full
	for _, finish := range c.finish.Positions {
		holes = space.Minus(holes, finish)
	}
	return holes
}

// mustGo returns the pegs of a position that no win leaves untouched.
func (c *coach[P]) mustGo(pos P) P {
	if c.problem.AnyFinish {
		// The last peg has just jumped, so it is no peg that stays where it is.
		return pos
	}
	return space.And(pos, c.mustEmpty())
}

func (c *coach[P]) weighing(pos pegsol.Position, w bound.Pagoda) (*Reason, error) {
	rest := c.problem
	rest.Start = pos
	w = bound.WeighingOf(space.Bits[P](pos), c.finish).Smallest(w, policy.WeightsWork)
	result, err := checkedProof(rest, newProof(rest, search.Finding{Pagoda: w}))
	if err != nil {
		return nil, err
	}
	w = result.Proof.Weights
	r := &Reason{Kind: Weighing, Weights: w, Weight: weight(w, pos), Needed: bound.Lightest(w, c.finish)}
	for h, weight := range w {
		if weight != 0 {
			r.Holes = r.Holes.With(pegsol.Hole(h))
		}
	}
	return r, nil
}

func (c *coach[P]) bestEnding(pos pegsol.Position) (*Reason, error) {
	rest := c.problem
	rest.Start = pos
	h := Hint{Verdict: c.completeVerdict(pegsol.NewGame(rest), Lost)}
	aim := c.bestAim(h.Verdict)
	if aim == nil {
		return nil, nil
	}
	line, err := c.judge.ClearEnding(aim, space.Bits[P](pos))
	if !c.settled(err) {
		return nil, nil
	}
	h.Line = line
	if err := checkLine(pegsol.NewGame(rest), h); err != nil {
		return nil, err
	}
	return &Reason{Kind: BestEnding, Holes: survivors(pos, line), Line: line}, nil
}

// survivors returns where the pegs stand now that some jumps will leave on the board.
func survivors(pos pegsol.Position, line []pegsol.Jump) pegsol.Position {
	if len(line) == 0 {
		return pos
	}
	j := line[0]
	later := survivors(j.Apply(pos), line[1:])
	if later.Has(j.To) {
		return later.Without(j.To).With(j.From)
	}
	return later
}

// maxNamedPegs is the most stranded pegs that are worth naming one by one.
const maxNamedPegs = 6

// Explain puts the reason into words. The wording is for people, and may change.
func (r *Reason) Explain(b *pegsol.Board) string {
	switch {
	case r.Kind == StrandedPeg:
		return capitalised(strandedWords(b, r.Holes)) + "."
	case r.Kind == Unmet:
		return capitalised(r.Obstacle) + "."
	case r.Kind == FullArea:
		return fmt.Sprintf("The holes %s can never all be empty at once, and a win leaves no peg there.",
			holeList(b, r.Holes))
	case r.Kind == Weighing && slices.Min(r.Weights) >= -1 && slices.Max(r.Weights) <= 1:
		return r.explainCount(b)
	case r.Kind == Weighing:
		return fmt.Sprintf("Score each peg by the number on its hole: no jump can raise the total, "+
			"which is down to %d, and a win needs %d.", r.Weight, r.Needed)
	}
	return "No short proof was found. A search showed that no way of playing reaches the finish."
}

// explainCount words a weighing whose weights are 0, 1 and -1 as counting pegs of two colours.
func (r *Reason) explainCount(b *pegsol.Board) string {
	holesOf := func(weight int) (holes pegsol.Position) {
		for h, w := range r.Weights {
			if w == weight {
				holes = holes.With(pegsol.Hole(h))
			}
		}
		return holes
	}
	yellow, pink := holeList(b, holesOf(1)), holeList(b, holesOf(-1))
	count := fmt.Sprintf("Call a peg yellow on %s, and pink on %s. Count the yellow pegs less the pink ones.",
		yellow, pink)
	if pink == "" {
		count = fmt.Sprintf("Count the pegs on %s.", yellow)
	}
	return fmt.Sprintf("%s No jump can raise that count, which is down to %d, and a win needs %d.",
		count, r.Weight, r.Needed)
}

func strandedWords(b *pegsol.Board, pegs pegsol.Position) string {
	subject := "the pegs on " + holeList(b, pegs)
	if pegs.Count() == 1 {
		subject = "the peg on " + holeList(b, pegs)
	} else if pegs.Count() > maxNamedPegs {
		subject = fmt.Sprintf("%d pegs", pegs.Count())
	}
	return subject + " can never move or be jumped again"
}

func holeList(b *pegsol.Board, holes pegsol.Position) string {
	return strings.Join(b.Labels(holes), ", ")
}

func capitalised(words string) string { return strings.ToUpper(words[:1]) + words[1:] }
