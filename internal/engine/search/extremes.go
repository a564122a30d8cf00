package search

// The fewest and the most pegs that play can leave, from every vacancy of a small board at once. The
// games from different vacancies soon meet, so one memo serves them all. It is an array with a place for
// every position, which for a graph of sixteen vertices fits in the processor's cache. The search is
// depth first.

import (
	"math/bits"

	"example.com/pegsol"
	"example.com/pegsol/internal/engine/policy"
	"example.com/pegsol/internal/engine/space"
)

// Extremes are the fewest and the most pegs in a position with no jump left.
type Extremes struct{ Fewest, Most uint8 }

type extremesMemo[P space.Set] struct {
	q *Question[P]
	// known is zero for a position that has not been met.
	known []Extremes
	// jumps is a stack, of the legal jumps of each position on the way to the present one.
	jumps         []int
	work, maxWork int64
	err           error
}

// ExtremesByVacancy returns those of each start with one empty hole. It returns nil if the board is too
// large for a memo, or once it has followed so many jumps.
func ExtremesByVacancy[P space.Set](q *Question[P], maxWork int64) (byVacancy []Extremes, err error) {
	s := q.Space
	if s.Holes > policy.MemoHoles {
		return nil, nil
	}
	bytes := int64(2) << s.Holes
	if err := q.Budget.Reserve(bytes); err != nil {
		return nil, unlessMemory(err)
	}
	defer q.Budget.Release(bytes)
	m := &extremesMemo[P]{q: q, maxWork: maxWork, known: make([]Extremes, 1<<s.Holes)}
	for h := range pegsol.Hole(s.Holes) {
		byVacancy = append(byVacancy, m.visit(space.Minus(s.Full, space.Only[P](h))))
	}
	if m.hasGivenUp() {
		return nil, m.err
	}
	return byVacancy, nil
}

func (m *extremesMemo[P]) hasGivenUp() bool { return m.work > m.maxWork || m.err != nil }

// visit works out a position that has not been met.
func (m *extremesMemo[P]) visit(pos P) Extremes {
	const checkEvery = 1 << 16
	first, before := len(m.jumps), m.work
	m.jumps = m.q.Space.AppendLegal(m.jumps, pos)
	if m.work += int64(1 + len(m.jumps) - first); m.work/checkEvery != before/checkEvery {
		m.err = m.q.Budget.Err()
	}
	// A jump leaves fewer pegs than there are now, so the count stands only if there is none.
	e := Extremes{Fewest: uint8(bits.OnesCount64(pos[0]))}
	for _, j := range m.jumps[first:] {
		child := m.q.Space.After(pos, j)
		after := m.known[child[0]]
		if after.Most == 0 && !m.hasGivenUp() {
			after = m.visit(child)
		}
		e = Extremes{min(e.Fewest, after.Fewest), max(e.Most, after.Most)}
	}
	e.Most = max(e.Most, e.Fewest)
	m.known[pos[0]], m.jumps = e, m.jumps[:first]
	return e
}
