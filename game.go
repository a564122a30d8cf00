package pegsol

import (
	"errors"
	"fmt"
	"slices"

	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/internal/common/score"
)

// A Move is a run of jumps by one peg.
type Move []Jump

// Moves groups consecutive jumps by one peg.
func Moves(jumps []Jump) []Move {
	var moves []Move
	for i, j := range jumps {
		if i == 0 || jumps[i-1].To != j.From {
			moves = append(moves, nil)
		}
		moves[len(moves)-1] = append(moves[len(moves)-1], j)
	}
	return moves
}

// Apply returns p after the jump, which it does not check.
func (j Jump) Apply(p Position) Position { return p.Without(j.From, j.Over).With(j.To) }

// A Game is a problem and the legal jumps made so far. Playing and undoing
// return a new Game and leave the old one as it was. The zero Game has no board, and
// cannot be played; begin with [NewGame].
type Game struct {
	problem  Problem
	position Position
	jumps    []Jump
}

// NewGame returns a game at the start of p.
func NewGame(p Problem) Game { return Game{problem: p, position: p.Start} }

// Problem returns the problem being played.
func (g Game) Problem() Problem { return g.problem }

// Position returns the pegs now on the board.
func (g Game) Position() Position { return g.position }

// Rest returns the problem that is left: from the present position to the finish. Its conditions
// follow their pegs. It is a fresh start, which knows of no [Game.Breach] and of no move under way.
func (g Game) Rest() Problem {
	rest := g.problem
	rest.Start, rest.Conditions = g.position, g.conditionsLeft()
	return rest
}

// Jumps returns the jumps made so far.
func (g Game) Jumps() []Jump { return slices.Clone(g.jumps) }

// Moves returns the moves made so far.
func (g Game) Moves() []Move { return Moves(g.jumps) }

// Over reports whether no peg can jump, or the holes to be reached have pegs.
func (g Game) Over() bool { return len(g.Legal()) == 0 }

// Legal returns the jumps that can be made, in the order of [Board.Legal].
func (g Game) Legal() []Jump {
	if g.hasReached() {
		return nil
	}
	return g.problem.Board.Legal(g.position)
}

func (g Game) hasReached() bool { return g.problem.Conditions.Reach && g.problem.Solved(g.position) }

// Solved reports whether the position is a finish of the problem, and the conditions have been kept.
// The zero Game is not solved.
func (g Game) Solved() bool {
	return g.problem.Board != nil && g.problem.Solved(g.position) && g.Breach() == nil
}

// Score returns the [Problem.Score] of the position, without the bonus if a condition has been broken.
func (g Game) Score() int {
	if g.Breach() != nil {
		return score.Of(g.problem.Board.Len(), g.position.Count())
	}
	return g.problem.Score(g.position)
}

// Play jumps the peg on from into to. If that is illegal it returns g unchanged, and an error that says
// why. So it does if the peg has two ways to get there, as it may on a graph; then use [Game.PlayJump].
func (g Game) Play(from, to Hole) (Game, error) {
	b := g.problem.Board
	if min(from, to) < 0 || int(max(from, to)) >= b.Len() {
		return g, errOffBoard
	}
	twins := b.jumpsBetween(from, to)
	if len(twins) == 0 && b.lattice == NoLattice {
		return g, fmt.Errorf("no jump of the board leads from %s to %s", b.Label(from), b.Label(to))
	} else if len(twins) == 0 {
		err := fmt.Errorf("%s and %s are not two holes apart along a line of the board", b.Label(from), b.Label(to))
		return g, phrase.Tell(err, "refusal.notTwoApart", "from", b.Label(from), "to", b.Label(to))
	}
	ways := slices.DeleteFunc(slices.Clone(twins), func(j Jump) bool { return !g.position.Has(j.Over) })
	if len(ways) == 0 { // Any of them will say why it is illegal.
		return g.PlayJump(twins[0])
	}
	next, err := g.PlayJump(ways[0])
	if err == nil && len(ways) > 1 {
		const doubt = "the peg on %s can get to %s over more than one peg: name the hole jumped over, as in %s"
		return g, fmt.Errorf(doubt, b.Label(from), b.Label(to), b.MoveLabel(ways[0]))
	}
	return next, err
}

var errOffBoard = errors.New("that hole is not on the board")

// PlayJump is like [Game.Play], for a jump with all its three holes, such as one of [Game.Legal].
func (g Game) PlayJump(j Jump) (Game, error) {
	b := g.problem.Board
	switch {
	case min(j.From, j.Over, j.To) < 0 || int(max(j.From, j.Over, j.To)) >= b.Len():
		return g, errOffBoard
	case !slices.Contains(b.jumpsBetween(j.From, j.To), j):
		const absent = "no jump of the board leads from %s over %s to %s"
		return g, fmt.Errorf(absent, b.Label(j.From), b.Label(j.Over), b.Label(j.To))
	case g.hasReached():
		return g, fmt.Errorf("the game was over once the pegs had reached %s", list(b.Labels(g.problem.Finish)))
	case !g.position.Has(j.From):
		return g, b.aboutHole(j.From, "there is no peg on %s", "refusal.noPeg")
	case g.position.Has(j.To):
		return g, b.aboutHole(j.To, "%s is not empty", "refusal.notEmpty")
	case !g.position.Has(j.Over):
		return g, b.aboutHole(j.Over, "there is no peg on %s to jump over", "refusal.nothingToJump")
	}
	g.position = j.Apply(g.position)
	g.jumps = append(slices.Clip(g.jumps), j)
	return g, nil
}

// Undo takes back the last jump. At the start it returns g.
func (g Game) Undo() Game {
	if n := len(g.jumps); n > 0 {
		j := g.jumps[n-1]
		g.position = g.position.With(j.From, j.Over).Without(j.To)
		g.jumps = g.jumps[:n-1]
	}
	return g
}
