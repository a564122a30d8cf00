// Package series2 is the second generator of puzzles, and the ladder.
//
// People share seeds and dates, and saved games are filed under them. So nothing in this
// package may change what it makes, and for that reason it shares no search with the solver.
// Tests pin its puzzles, and check its figures against the plain search.
//
// A puzzle is a start. Its finish is the hole in which random play most often leaves one peg,
// and its grade is the exact chance of that. So a start has just one grade. Tidy starts are
// drawn until one has the grade and holds a trap: a first jump that loses.
//
// Starts fall into [Shelves] shelves by a hash, which no symmetry changes. A seed
// draws only from its own shelf, so nearby seeds cannot give the same start.
package series2

import (
	"context"
	"errors"

	"example.com/pegsol"
	"example.com/pegsol/internal/engine/budget"
)

// A Grade is a range of chances that random play wins, and how to look for its starts.
type Grade struct {
	Least, Most float64
	// pegs has, for each style, the fewest and the most pegs to try. Beyond them the
	// English board has few such starts, or takes long to study.
	pegs [4][2]int
	// rivals is how many starts are drawn for each that is studied; the tidiest is taken. The
	// English board has only some 90,000 easy starts, and more rivals would cost their variety.
	rivals int
}

// Beginner is the number of a grade that is easier than any of [Grades].
const Beginner = -1

// A beginner's start has this many pegs. Those of the other grades have at least fewestPegs.
const fewestBeginnerPegs, mostBeginnerPegs = 3, 6

// Grades returns the grades that are numbered from 0, the easiest first.
func Grades() []Grade {
	return []Grade{
		{0.02, 0.25, [4][2]int{Plain: {8, 11}, Symmetric: {8, 11}, OneWay: {6, 8}, Unique: {6, 8}}, 1},
		{0.005, 0.02, [4][2]int{Plain: {10, 12}, Symmetric: {10, 12}, OneWay: {7, 9}, Unique: {8, 10}}, 5},
		{0.001, 0.005, [4][2]int{Plain: {12, 13}, Symmetric: {11, 13}, OneWay: {9, 10}, Unique: {9, 11}}, 12},
		{0, 0.001, [4][2]int{Plain: {13, 14}, Symmetric: {13, 14}, OneWay: {10, 12}, Unique: {11, 13}}, 8},
	}
}

// A Style is a further demand on a start.
type Style int

// The styles.
const (
	Plain Style = iota
	Symmetric
	OneWay
	Unique
)

// A Puzzle is a problem and its exact figures.
type Puzzle struct {
	Problem   pegsol.Problem
	WinChance float64
	// Shortest is a solution with the fewest moves.
	Shortest []pegsol.Jump
}

// ErrNone reports that the generator did all the work that it may, and found no puzzle.
var ErrNone = errors.New("no puzzle was found")

const (
	// Work is the positions studied, and drawWork for each start drawn. A source is given up
	// after maxWork, which takes about a third of a second.
	drawWork, maxWork = 16, 1_000_000
	// A board with fewer holes than this has too few starts to fill the shelves.
	minShelvedHoles = 28
	// When this many more starts have missed the grade on one side than on the other, the
	// next ones get a peg more or a peg less. That suits the search to other boards.
	patience = 40
	// After this many draws in a row that gave nothing new, the number of pegs is chosen afresh.
	maxRepeats = 50
	fewestPegs = 4
)

// A search looks for one puzzle.
type search struct {
	*study
	random Random
	grade  Grade
	style  Style
	// A start must have from leastPegs to mostPegs.
	leastPegs, mostPegs int
}

// A source draws starts. It appends those that one try gives, which may be none.
type source struct {
	pegs   [2]int // These are the fewest and the most pegs to ask it for at first.
	rivals int
	try    func(starts []set, pegs int) []set
}

// Generate makes the puzzle that a seed gives for one of the [Grades], or for [Beginner]. The style
// Symmetric needs a board that has a symmetry.
func Generate(ctx context.Context, b *pegsol.Board, grade int, style Style, seed uint64) (Puzzle, error) {
	s := &search{study: &study{board: newBoard(b)}, style: style, leastPegs: fewestPegs, mostPegs: b.Len()}
	if grade == Beginner {
		pegs := [2]int{fewestBeginnerPegs, mostBeginnerPegs}
		s.grade = Grade{Grades()[0].Most, 1, [4][2]int{pegs, pegs, pegs, pegs}, 1}
		s.leastPegs, s.mostPegs = fewestBeginnerPegs, mostBeginnerPegs
		s.random = Random(mix(^seed) + uint64(style))
	} else {
		s.grade = Grades()[grade]
		s.random = Random(mix(seed) + uint64(len(Grades())*int(style)+grade))
	}
	for _, src := range s.sources(int(seed % Shelves)) {
		if p, err := s.run(ctx, src); !errors.Is(err, ErrNone) {
			return p, err
		}
	}
	return Puzzle{}, ErrNone
}

// sources lists where to look, in order. Only plain starts on a large board are so many that
// they can be kept to a shelf, and that the tidiest of several can be asked for.
func (s *search) sources(shelf int) []source {
	r, pegs := &s.random, s.grade.pegs
	shelved := source{pegs[Plain], s.grade.rivals, func(starts []set, pegs int) []set {
		return s.appendShelved(starts, s.playBack(r, pegs-2), shelf)
	}}
	free := source{pegs[Plain], 1, func(starts []set, pegs int) []set { return append(starts, s.playBack(r, pegs)) }}
	narrow := source{pegs[OneWay], 1, func(starts []set, pegs int) []set { return append(starts, s.playBackNarrowly(r, pegs)) }}
	// Images come in twos and fours, so some numbers of pegs have few symmetric starts.
	symmetric := source{pegs[Symmetric], 1, func(starts []set, pegs int) []set {
		return append(starts, s.growSymmetric(r, pegs-r.Below(3)))
	}}
	isForBeginners := s.mostPegs <= mostBeginnerPegs
	switch {
	case s.style == Symmetric:
		return []source{symmetric, symmetric}
	case s.style == OneWay:
		return []source{narrow, narrow}
	case s.style == Unique:
		free.pegs, narrow.pegs = pegs[Unique], pegs[Unique]
		return []source{free, narrow}
	case s.Len() < minShelvedHoles || isForBeginners:
		return []source{free, narrow}
	}
	return []source{shelved, free, narrow}
}

// run draws and studies starts until one will do.
func (s *search) run(ctx context.Context, src source) (Puzzle, error) {
	limits := budget.New(ctx, budget.Limits{})
	least, most := src.pegs[0], src.pegs[1]
	pegs, lean := least+s.random.Below(most-least+1), 0
	tried, repeats := map[set]bool{}, 0
	for work := 0; work < maxWork; {
		if err := limits.Err(); err != nil {
			return Puzzle{}, err
		}
		pegs = min(max(pegs, s.leastPegs), most, s.Len()-1)
		var starts []set
		for ; len(starts) < src.rivals && work < maxWork; work += drawWork {
			starts = src.try(starts, pegs)
		}
		start := s.tidiest(starts)
		if tried[start] || !s.classAllowsOnePeg(start) {
			// A small board soon has no new starts with that many pegs.
			repeats++
			if repeats%maxRepeats == 0 {
				pegs = s.leastPegs + s.random.Below(most-s.leastPegs+1)
			}
			continue
		}
		tried[start], repeats = true, 0
		p, miss, ok := s.judge(start)
		if ok {
			return p, nil
		}
		work += len(s.nodes)
		lean += miss
		pegs += lean / patience
		lean %= patience
	}
	return Puzzle{}, ErrNone
}

// judge studies a start, and reports whether it has the grade, the style and a trap. If not,
// miss is above 0 if more pegs might do better, and below 0 if fewer might.
func (s *search) judge(start set) (p Puzzle, miss int, ok bool) {
	if !s.explore(start) {
		return Puzzle{}, -patience, false
	}
	finish, chance := s.likeliestFinish()
	switch {
	case chance == 0:
		return Puzzle{}, 0, false
	case chance >= s.grade.Most || start.count() < s.leastPegs:
		return Puzzle{}, 1, false
	case chance < s.grade.Least || start.count() > s.mostPegs:
		return Puzzle{}, -1, false
	}
	ways := s.wins(finish)
	first, keeping := s.appendLegal(nil, start), 0
	for _, j := range first {
		if _, wins := ways[start.xor(j.flip)]; wins {
			keeping++
		}
	}
	ok = keeping < len(first)
	if s.style == OneWay {
		ok = keeping == 1 && len(first) >= 3
	}
	if !ok || s.style == Unique && !s.hasOneSolution(start, ways) {
		return Puzzle{}, 0, false
	}
	problem := pegsol.Problem{Board: s.Board, Start: start.position(), Finish: finish.position()}
	return Puzzle{Problem: problem, WinChance: chance, Shortest: s.shortest(start, ways)}, 0, true
}
