package search

import "example.com/pegsol"

// A bracket is what is known of the fewest moves: the best solution, and a number that
// no solution is below. Every claim of "fewest" rests on the three methods that raise
// that number, and on nothing else.
type bracket struct {
	best []pegsol.Jump
	// moving holds the peg that is in mid-move at the start, if there is one.
	moving uint64
	lower  int
}

func newBracket(solution []pegsol.Jump, moving uint64) *bracket {
	k := &bracket{best: solution, moving: moving}
	if moving == 0 && len(solution) > 0 {
		// Every solution has as many jumps as this one, and the first begins a move.
		k.lower = 1
	}
	return k
}

// upper returns the moves of the best solution.
func (k *bracket) upper() int { return k.movesOf(k.best) }

// movesOf counts the moves that some jumps add to the game.
func (k *bracket) movesOf(jumps []pegsol.Jump) int {
	moves := len(pegsol.Moves(jumps))
	if moves > 0 && k.moving>>jumps[0].From&1 != 0 {
		moves--
	}
	return moves
}

// closed reports that the best solution is proved to be a shortest.
func (k *bracket) closed() bool { return k.lower >= k.upper() }

// offer takes a solution that is at least as good as the best.
func (k *bracket) offer(solution []pegsol.Jump) {
	if k.movesOf(solution) <= k.upper() {
		k.best = solution
	}
}

// raiseToBound takes an admissible bound on the moves from the start.
func (k *bracket) raiseToBound(moves int) { k.lower = max(k.lower, moves) }

// raiseToBest follows a search that met every solution shorter than the best, and
// offered the shortest of them. The best is now a shortest.
func (k *bracket) raiseToBest() { k.lower = k.upper() }

// raisePast follows a search that met every solution of at most the given moves, and
// offered the shortest of them. Either that is now the best, or there is none so short.
func (k *bracket) raisePast(moves int) { k.lower = max(k.lower, min(moves+1, k.upper())) }
