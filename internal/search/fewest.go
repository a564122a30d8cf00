package search

// The fewest moves, by breadth-first iterative deepening from both ends.
//
// A walk carries to each position the fewest moves that reach it, and the holes in
// which the last peg moved may then stand (level.Moves). A jump from one of those is
// free, and any other costs one. Three kinds of work close in on the answer:
//
//   - Beams lower the best solution known (improveBest).
//   - Stronger pattern databases raise the lower bound at a stroke, and prune all
//     later walks (strengthenBound).
//   - Rounds of exhaustive walks raise the lower bound a move at a time (prove.go).
//
// The loop in run chooses which goes next. Why the pruning loses no solution is in
// horizon.go, and the few lines that raise the lower bound are in bracket.go.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/pegsol"
	"example.com/pegsol/internal/bound"
	"example.com/pegsol/internal/budget"
	"example.com/pegsol/internal/level"
	"example.com/pegsol/internal/space"
)

// Fewest improves on a solution from start until it is proved to be a shortest. The set
// moving holds the peg that is in mid-move, whose next jump is free, or is empty.
//
// It returns the best solution and a lower bound on the moves. Without an error, that
// bound is the solution's own number of moves.
func Fewest(q *Question, p *Pruners, start, moving uint64, solution []pegsol.Jump) (best []pegsol.Jump, lower int, err error) {
	s := newFewestSearch(q, p, start, moving, solution)
	defer s.dropFrontier()
	err = s.run()
	if errors.Is(err, budget.ErrMemory) {
		// A proof is out of reach, but a better solution may not be.
		s.dropFrontier()
		err = s.runBeamsOnly()
	}
	if s.bracket.closed() {
		return s.bracket.best, s.bracket.upper(), nil
	}
	return s.bracket.best, s.bracket.lower, err
}

// A fewestSearch is the working memory of one call of [Fewest].
type fewestSearch struct {
	q    *Question
	root level.Node[level.Moves]
	// group holds the symmetries of the whole problem, which both ends share.
	group *space.Group
	// forward is for the problem itself, and backward for the problem reversed.
	forward, backward *Pruners

	bracket *bracket
	bound   *bound.Moves
	// frontier is the last backward frontier completed under that bound, or nil.
	frontier *frontier

	// The rest only decides what is done next.
	beamWidth          int
	beamWork, walkWork int64
	// lastForward is the size of the last forward walk, and nextBackward is a guess at
	// that of the next backward one.
	lastForward, nextBackward int64
}

func newFewestSearch(q *Question, p *Pruners, start, moving uint64, solution []pegsol.Jump) *fewestSearch {
	return &fewestSearch{
		q:         q,
		root:      level.Node[level.Moves]{Pos: start, Carry: level.Moves{LastHoles: moving}},
		group:     q.Space.Stabiliser(p.Finish.Positions, []uint64{start}),
		forward:   p,
		backward:  NewPruners(q, q.Space.Reversed(start)),
		bracket:   newBracket(solution, moving),
		bound:     &bound.Moves{},
		beamWidth: q.Policy.FirstBeamWidth * q.Policy.BeamGrowth,
	}
}

func (s *fewestSearch) run() (err error) {
	for err == nil && !s.bracket.closed() {
		switch {
		case s.boundIsDue(0):
			err = s.strengthenBound()
		case s.beamIsDue(0):
			err = s.improveBest()
		default:
			err = s.runRound()
		}
	}
	return err
}

func (s *fewestSearch) runBeamsOnly() (err error) {
	for err == nil && !s.bracket.closed() {
		err = s.improveBest()
	}
	return err
}

// boundIsDue reports whether, after some more work, the next partition is worth trying.
func (s *fewestSearch) boundIsDue(more int64) bool {
	untried := s.q.Policy.Partitions[s.bound.Tried():]
	return len(untried) > 0 && s.beamWork+s.walkWork+more >= untried[0].Price
}

// beamIsDue reports whether, after some more walking, beams will have had less than
// their share of the work.
func (s *fewestSearch) beamIsDue(more int64) bool {
	return s.beamWork < s.q.Policy.OpeningBeamWork || s.beamWork*s.q.Policy.WalkWorkPerBeamWork < s.walkWork+more
}

// strengthenBound tries the next partition.
func (s *fewestSearch) strengthenBound() error {
	problem := bound.Problem{Start: s.root.Pos, Finish: s.forward.Finish, Group: s.group}
	stronger, err := s.bound.Strengthen(s.q.Budget, problem, s.q.Policy.Partitions[s.bound.Tried()])
	if err != nil {
		return err
	}
	if !stronger.Same(s.bound) {
		// A frontier holds only for the bound that made it, and the walks start small again.
		s.dropFrontier()
		s.lastForward, s.nextBackward = 0, 0
	}
	s.bound = stronger
	s.bracket.raiseToBound(s.boundAtStart())
	return nil
}

func (s *fewestSearch) boundAtStart() int { return s.bound.Of(s.root.Pos, s.root.Carry.LastHoles) }

func (s *fewestSearch) dropFrontier() {
	if s.frontier != nil {
		s.frontier.release(s.q.Budget)
		s.frontier = nil
	}
}

// improveBest runs a wider beam than the last, among the solutions shorter than the best.
func (s *fewestSearch) improveBest() error {
	result, err := s.runBeam(newForwardRule(s.q.Space, s.bound, s.bracket.upper()-1), s.beamWidth)
	s.beamWork += result.met
	s.beamWidth *= s.q.Policy.BeamGrowth
	if err == nil && !result.dropped {
		s.bracket.raiseToBest()
	}
	return err
}

// runBeam runs a forward beam to its end.
func (s *fewestSearch) runBeam(rule *forwardRule, width int) (beamResult, error) {
	b, err := s.startBeam(rule, width)
	if err != nil {
		return beamResult{}, err
	}
	err = b.run()
	s.endBeam(b)
	return beamResult{dropped: b.dropped, met: b.Met()}, err
}

// startBeam starts a forward beam, which the caller must end with endBeam.
func (s *fewestSearch) startBeam(rule *forwardRule, width int) (*beam[level.Moves], error) {
	config := level.Config{Space: s.q.Space, Budget: s.q.Budget, Group: s.group, Filters: s.forward.filters(), KeepAll: true}
	walk, err := level.Start(config, rule, s.root.Carry, s.root.Pos)
	if err != nil {
		return nil, err
	}
	ranking, moveWeight := newRanking(s.q, s.forward.Finish), s.q.Policy.MoveWeight
	rank := func(n level.Node[level.Moves]) int { return ranking.of(n.Pos) + moveWeight*int(n.Carry.Estimate) }
	return &beam[level.Moves]{Walk: walk, q: s.q, finish: s.forward.Finish, width: width, rank: rank, stage: s.stage()}, nil
}

// endBeam offers the shortest solution that a beam has found, if any, and closes it.
func (s *fewestSearch) endBeam(b *beam[level.Moves]) {
	if arrivals := b.arrivals(); len(arrivals) > 0 {
		end := slices.MinFunc(arrivals, func(m, n level.Node[level.Moves]) int {
			return cmp.Or(cmp.Compare(m.Carry.Count, n.Carry.Count), cmp.Compare(m.Pos, n.Pos))
		})
		s.bracket.offer(traceShortest(s.q.Space, s.group, b.Walk, s.root, end))
	}
	s.forward.work += b.Met()
	b.Close()
}

// stage names the present work in reports of progress.
func (s *fewestSearch) stage() string {
	return fmt.Sprintf("%d to %d moves", s.bracket.lower, s.bracket.upper())
}
