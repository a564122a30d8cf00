// Package search finds solutions, proves the fewest moves, counts, and judges
// positions. docs/solver.md has the methods and a glossary.
//
//	Find      any solution, or a proof that there is none     find.go
//	Shortener the fewest moves, proved                        fewest.go
//	Shortest  every solution that has so few                  shortest.go
//	Plan      a solution in few packages and moves            plan.go
//	Count     solutions, winning and reachable positions      count.go
//	Games, MostPegs, WinChance, LongestSweep                  games.go, chance.go, sweep.go
//	Guess     a good line, with no proof                      guess.go
//	LastPegs  the holes in which one peg can be left          lastpegs.go
//	Stuck     pegs that stay, and areas that stay occupied    stuck.go
//	Judge     many small questions about one game             judge.go
//
// Every search is built from walks (package level), whose cost depends on how many
// positions survive, and from tables (package tables), whose cost depends on the board
// alone. It starts with walks, and builds a table once it has done a fair part of
// the work that the table would take.
//
// A function keeps nothing between calls. What is worth keeping is passed in: the
// tables in the [Question], and the work done towards a finish in its [Pruners]. No
// answer depends on the number of threads or on their timing. The kind of processor may change
// which shortest solution is given: the windows' charges and a hunt's costs depend on the last bits of
// floating point, and without AVX2 windows cost more and are built later.
//
// # Words
//
// Beside the words in the manual's glossary, the engine uses these:
//
//   - A problem is a board, a start and a finish. A finish is the positions in which play may end: one
//     exact position, or any with so many pegs.
//   - A state is a position, and whatever else of the game so far matters to a search.
//   - The complement of a position has its pegs and empty holes swapped. Taking a jump back is making
//     it in the complement.
//   - A class is the parities that no jump changes. A game stays in the class of its start.
//   - An image is a position turned by a symmetry, and an orbit is all its images. A walk keeps only
//     the least of an orbit.
//   - A node is a position in a level, and what the question carries to it, such as its ways or its moves.
//   - A window is a dozen holes or so, through which a relaxed game is seen. Its charges are what that
//     game pays for its starts and its jumps (bound/moves.go).
//   - A round is a beam from each end. Its reach is the least length of a solution that it can have
//     missed. The keys of its nodes come from a potential, which blends two bounds on moves (round.go).
//   - A guide is a design of windows and a blend of their bounds, with how far its rounds have reached.
//   - A bracket is the best solution so far and the lower bound. A search ends when they meet.
//   - A bridge is two exhaustive walks, one from each end, that meet in the middle.
//   - Work is the positions that walks have met. A price is the work done before an aid is built.
//
// # Adding a question
//
// Give package level a type for what the nodes carry and a rule for how a jump changes that, and step
// the walk from a new file here. Know a jump by its three holes, since two jumps may share their ends.
// A search that steps with a batch, Children and Parents obeys conditions. For any other search,
// package solve must refuse them.
//
// The file pinned_test.go pins the positions that the searches meet. A change that is meant to keep
// the method must keep those figures.
package search

import (
	"math"

	"example.com/pegsol/internal/engine/budget"
	"example.com/pegsol/internal/engine/dense"
	"example.com/pegsol/internal/engine/policy"
	"example.com/pegsol/internal/engine/space"
	"example.com/pegsol/internal/engine/tables"
)

// A Question is what the searches for one answer have to work with.
type Question[P space.Set] struct {
	Space  *space.Space[P]
	Budget *budget.Budget
	Tables *tables.Lease[P]
	Policy *policy.Policy
	// UseReadyTables lets a search start with any table that the store already has.
	// Otherwise it first does the work that it would do without the store, and so
	// gives the same solution whatever was asked before.
	UseReadyTables bool
	// Seed varies the ranks of beams, and so which solutions they find.
	Seed uint64
}

// tablePrice returns the work to do before building one of the board's tables.
func (q *Question[P]) tablePrice() int64 { return q.Policy.TablePrice.Of(dense.Bytes(q.Space.Outline)) }

// pagodaPrice returns the work to do before learning pagoda functions.
func (q *Question[P]) pagodaPrice() int64 {
	holes := int64(q.Space.Holes)
	cube := holes * holes * holes
	return cube * min(q.Policy.PagodaPrice, math.MaxInt64/cube)
}

// weighingPrice returns the work to do before looking for a pagoda function against the start.
func (q *Question[P]) weighingPrice() int64 {
	holes := int64(q.Space.Holes)
	return holes * holes * holes * holes / q.Policy.WeighingShare
}
