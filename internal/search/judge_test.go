package search

import (
	"math/rand/v2"
	"testing"

	"example.com/pegsol"
	"example.com/pegsol/internal/plain"
	"example.com/pegsol/internal/space"
	"example.com/pegsol/internal/tables"
)

func TestJudge(t *testing.T) {
	store := tables.NewStore(16 << 20)
	eachTrial(t, func(tr *trial) {
		if tr.seed%2 == 0 {
			tr.q.Tables, tr.q.UseReadyTables = store.Lease(tr.q.Budget, tr.q.Space), true
		}
		judge := NewJudge(tr.q, tr.start)
		r := rand.New(rand.NewPCG(tr.seed, 1))
		for jumps := range 5 {
			position := plain.Play(r, pegsol.NewGame(tr.Problem), jumps).Position()
			wins, err := judge.Reaches(tr.finish, space.Bits(position))
			tr.equal("error", err, nil)
			tr.equal("winnable", wins, tr.verdicts[position].Solutions.Sign() > 0)
			fewest, err := judge.FewestPegs(space.Bits(position))
			tr.equal("error", err, nil)
			tr.equal("fewest pegs", fewest, tr.verdicts[position].FewestPegs)
		}
		tr.checkMemoryIsBack()
	})
}
