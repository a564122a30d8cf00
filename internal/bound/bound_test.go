package bound

import (
	"math/rand/v2"
	"testing"

	"example.com/pegsol"
	"example.com/pegsol/internal/budget"
	"example.com/pegsol/internal/plain"
	"example.com/pegsol/internal/policy"
	"example.com/pegsol/internal/space"
)

func problemOf(p pegsol.Problem) Problem {
	f := space.New(p.Board).FinishOf(p)
	return Problem{Start: space.Bits(p.Start), Finish: f, Group: f.Group}
}

// kindsFor returns small partitions of every shape, and now and then the product's own.
func kindsFor(seed uint64) []policy.Partition {
	switch seed % 16 {
	case 15:
		return policy.Default().Partitions
	case 3, 7, 11:
		return policy.Default().Partitions[:2]
	}
	return []policy.Partition{
		{Shape: policy.Shape(seed % 3), Regions: 3, Watched: 4 + int(seed%5), Tries: 1},
		{Shape: policy.Shape(seed / 3 % 3), Regions: 3, Watched: 8, Tries: 2},
	}[:1+seed%2]
}

func TestMovesIsAdmissibleConsistentAndSymmetric(t *testing.T) {
	positive := 0
	for seed := range uint64(2 * plain.Trials) {
		p, verdicts := plain.Explored(seed, 64)
		if verdicts[p.Start].Moves == plain.None {
			continue
		}
		problem, h := problemOf(p), &Moves{}
		for _, kind := range kindsFor(seed) {
			var err error
			if h, err = h.Strengthen(budget.New(t.Context(), budget.Limits{}), problem, kind); err != nil {
				t.Fatal(err)
			}
		}
		positive += min(1, h.Of(problem.Start, 0))
		for position, v := range verdicts {
			if v.Moves == plain.None {
				continue
			}
			check := func(property string, holds bool) {
				if !holds {
					t.Fatalf("seed %d: the bound is not %s at %v\n%v", seed, property, p.Board.Labels(position), p)
				}
			}
			pos := space.Bits(position)
			check("admissible", h.Of(pos, 0) <= v.Moves)
			for _, j := range p.Board.Legal(position) {
				moving, after := h.Of(pos, 1<<j.From), h.Of(pos^space.Flip(j), 1<<j.To)
				check("admissible in mid-move", moving <= v.After(j.From))
				check("consistent", h.Of(pos, 0) <= 1+after && moving <= after)
				for _, sym := range problem.Group.Symmetries {
					check("symmetric", h.Of(space.Image(sym, pos), 1<<sym[j.From]) == moving)
				}
			}
		}
	}
	if positive < plain.Trials/2 {
		t.Errorf("only %d bounds were above 0", positive)
	}
}

// These are the published numbers of Merson regions.
func TestMersonRegions(t *testing.T) {
	for name, want := range map[string]int{"6x6": 16, "8x8": 25, "triangle10": 18} {
		b, _ := pegsol.Named(name)
		s := space.New(b)
		if got := len(pack(rand.New(rand.NewPCG(1, 1)), mersonRegions(s), s.Full)); got != want {
			t.Errorf("%s: %d regions, want %d", name, got, want)
		}
	}
}

func TestRegionsDoNotOverlap(t *testing.T) {
	kinds := policy.Default().Partitions
	for seed := range uint64(plain.Trials) {
		p := plain.Random(seed, 64)
		var covered uint64
		for _, r := range problemOf(p).regions(kinds[int(seed)%len(kinds)], int(seed%3)) {
			if r.holes&covered != 0 {
				t.Fatalf("seed %d: a hole lies in two regions\n%v", seed, p)
			}
			covered |= r.holes
		}
	}
}

func TestPagodasDropOnlyLostPositions(t *testing.T) {
	dropped := 0
	for seed := range uint64(plain.Trials) {
		p, verdicts := plain.Explored(seed, 64)
		problem := problemOf(p)
		if problem.Finish.KnownEmpty() || problem.Finish.Pegs >= p.Start.Count() {
			continue
		}
		pagodas := LearnPagodas(budget.New(t.Context(), budget.Limits{}), problem.Start, problem.Finish, problem.Group)
		var batch space.Batch
		for position := range verdicts {
			batch.Parents = []uint64{space.Bits(position)}
			batch.Expand(problem.Finish.Space)
			pagodas.Sift(&batch)
			kept := map[uint64]bool{}
			for _, c := range batch.Children {
				kept[batch.Position(c)] = true
			}
			for _, j := range p.Board.Legal(position) {
				child := j.Apply(position)
				if kept[space.Bits(child)] {
					continue
				}
				dropped++
				if verdicts[child].Solutions.Sign() > 0 {
					t.Fatalf("seed %d: dropped the winning position %v\n%v", seed, p.Board.Labels(child), p)
				}
			}
		}
	}
	if dropped == 0 {
		t.Fatal("no position was dropped")
	}
}
