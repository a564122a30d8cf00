// Package hunt looks for short solutions on boards that are too large for a proof. It proves nothing.
//
// How short a beam's solution is depends far more on its rank than on its width, and the best rank
// differs from one problem to the next. So a hunt learns its rank from its own beams, and keeps
// nothing for the next problem:
//
//	Turn            hunt.go    runs one beam of each course, side by side
//	  beam.run      beam.go    keeps the nodes that rank best, and drops those that must pass the limit
//	    ranker      rank.go    adds up the costs of a child, by the shapes that its pegs make (shapes.go)
//	  beam.learn    learn.go   makes the nodes that had good descendants cheaper
//
// A course is a few beams, each of which uses what the last has taught. It soon settles on one family
// of solutions, and then finds little more. So new courses begin, with new random costs for the holes.
// They inherit only what the old ones learnt about shapes, which holds all over the board. Now and then
// even that is forgotten, and the width changes ([policy.Hunt]).
//
// The rank is an n-tuple network, as Lucas used for Othello, and it is trained by pairwise logistic
// regression. docs/solver.md has the sources.
package hunt

import (
	"math/rand/v2"

	"example.com/pegsol"
	"example.com/pegsol/internal/engine/bound"
	"example.com/pegsol/internal/engine/budget"
	"example.com/pegsol/internal/engine/policy"
	"example.com/pegsol/internal/engine/space"
)

// A Hunt can take one more turn. Between turns it holds only its weights.
type Hunt[P space.Set] struct {
	policy  policy.Hunt
	problem bound.Problem[P]
	random  *rand.Rand
	// common is what new courses begin with.
	common  weights
	courses []*course
	// These count the turns that have been taken, and the courses that have been begun.
	turns, begun int
	work         int64
}

// A course is one line of learning.
type course struct {
	random  *rand.Rand
	weights weights
	// reworks is set if its beams keep the first part of the best solution, and play only the rest.
	reworks bool
	// These are for its present beam, which begins with the jumps of the opening.
	opening  []pegsol.Jump
	solution []pegsol.Jump
	nodes    int
}

// A Quarry is what a turn is after.
type Quarry struct {
	// Limit is the most moves that a solution may have.
	Limit int
	// Best is a solution that is nearly within it, or nil. Some courses keep the first part of it.
	Best []pegsol.Jump
	// Stage names the work in reports of progress.
	Stage string
}

// New readies a hunt. The finish must list a position, and have fewer pegs than the start.
func New[P space.Set](pol policy.Hunt, p bound.Problem[P], seed uint64) *Hunt[P] {
	return &Hunt[P]{policy: pol, problem: p, random: rand.New(rand.NewPCG(seed, 0))}
}

// Work returns the work done so far, as the number of positions that a walk would meet in the time.
func (h *Hunt[P]) Work() int64 { return h.work }

// NextWork guesses the work of the next turn.
func (h *Hunt[P]) NextWork() int64 {
	nodes := int64(h.policy.Courses(h.turns)*h.problem.Jumps()) * int64(h.policy.Width(h.turns))
	return nodes * policy.HuntWorkPerNode
}

// Turn returns the solutions that its beams have found, even after an error. The beams are narrowed
// to fit the memory. The error is [budget.ErrMemory] only if the narrowest would not fit.
func (h *Hunt[P]) Turn(b *budget.Budget, quarry Quarry) ([][]pegsol.Jump, error) {
	if err := b.MayGoOn(); err != nil {
		return nil, err
	}
	sh, regions := newShapes(h.problem.Finish), space.NewFullRegions(h.problem.Finish)
	width, bytes := h.fit(b.Free(), sh)
	if err := b.Reserve(bytes); err != nil {
		return nil, err
	}
	defer b.Release(bytes)
	if h.turns%h.policy.Beams == 0 {
		h.beginCourses(sh)
	}
	h.chooseOpenings(quarry.Best)
	h.turns++
	err := b.Split(len(h.courses), len(h.courses), func(part *budget.Budget, i int) error {
		ranker := newRanker(h.problem.Finish.Space, sh)
		beam := &beam[P]{problem: h.problem, regions: regions, ranker: ranker, width: width, quarry: quarry}
		return beam.runFor(h.courses[i], part)
	})
	return h.collect(b), err
}

// collect counts the work of the courses' last beams, and returns their solutions.
func (h *Hunt[P]) collect(b *budget.Budget) (solutions [][]pegsol.Jump) {
	nodes := 0
	for _, c := range h.courses {
		if c.solution != nil {
			solutions = append(solutions, c.solution)
		}
		nodes += c.nodes
		c.solution, c.nodes = nil, 0
	}
	// Beams that die at once have still cost their setting up.
	work := max(nodes, len(h.courses)*h.problem.Jumps()*policy.LeastHuntWidth) * policy.HuntWorkPerNode
	h.work += int64(work)
	b.AddMet(work)
	return solutions
}

// fit returns the width of the next beams, and the memory that the turn takes.
func (h *Hunt[P]) fit(free int64, sh *shapes[P]) (width int, bytes int64) {
	courses := int64(h.policy.Courses(h.turns))
	fixed, perWidth := sh.bytes()+courses*sh.bytesPerCourse(), courses*beamBytes(h.problem)
	width = int(min(int64(h.policy.Width(h.turns)), max((free-fixed)/perWidth, policy.LeastHuntWidth)))
	return width, fixed + int64(width)*perWidth
}

// runFor runs the next beam of a course, and teaches the course what came of it.
func (b *beam[P]) runFor(c *course, limits *budget.Budget) error {
	if err := b.run(limits, &c.weights, c.opening); err != nil {
		return err
	}
	c.solution = b.solution()
	for _, l := range b.layers {
		c.nodes += len(l.nodes)
	}
	b.learn(&c.weights, c.random)
	return nil
}

// beginCourses takes what the old courses have learnt, and puts new ones in their place.
func (h *Hunt[P]) beginCourses(sh *shapes[P]) {
	if h.policy.Forgets(h.turns) {
		h.common = firstWeights(h.problem.Finish, sh)
	} else {
		h.inherit()
	}
	h.courses = make([]*course, h.policy.Courses(h.turns))
	for i := range h.courses {
		c := &course{random: rand.New(rand.NewPCG(h.random.Uint64(), 0)), weights: h.common.clone()}
		s := h.problem.Finish.Space
		c.weights.shake(s.Outline, radiusOf(s), c.random)
		c.reworks = h.begun%policy.CoursesPerReworking == 0
		h.courses[i], h.begun = c, h.begun+1
	}
}

// chooseOpenings has a course that reworks keep less of the best solution with each of its beams.
func (h *Hunt[P]) chooseOpenings(best []pegsol.Jump) {
	beamsLeft := float64(h.policy.Beams - h.turns%h.policy.Beams)
	for _, c := range h.courses {
		if c.reworks {
			share := (beamsLeft - c.random.Float64()) / float64(h.policy.Beams+1)
			c.opening = best[:int(share*float64(len(best)))]
		}
	}
}

// inherit moves the common weights part of the way to the mean of those of the courses.
func (h *Hunt[P]) inherit() {
	before, share := h.common.clone(), policy.HuntInheritance/float32(len(h.courses))
	for _, c := range h.courses {
		for stage, learnt := range c.weights {
			common := &h.common[stage]
			common.goesOn += share * (learnt.goesOn - before[stage].goesOn)
			for shape, cost := range learnt.ofShape {
				common.ofShape[shape] += share * (cost - before[stage].ofShape[shape])
			}
		}
	}
}
