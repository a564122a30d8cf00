package search

// Plans. A plan is a solution in steps, each a package or one move. It is better if it has
// fewer steps, then if it has fewer kinds of package, and then if it has fewer sequences to
// learn and fewer jumps outside packages.
//
// The search is a beam, but no walk: a step removes any number of pegs, so its children
// fall into several later levels. The levels are taken in order of their pegs. By the time
// that a level is taken it has all its nodes, and those with the fewest steps are known.
//
// A node that is dropped has not finished, so every plan through it has at least one step
// more than it has. If no such plan could be shorter than the best found, the best is proved.

import (
	"container/heap"
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"example.com/pegsol"
	"example.com/pegsol/internal/engine/pack"
	"example.com/pegsol/internal/engine/policy"
	"example.com/pegsol/internal/engine/space"
)

// A planner keeps the best plan while ever wider beams look for a better.
type planner[P space.Set] struct {
	q       *Question[P]
	pruners *Pruners[P]
	sites   []pack.Site[P]
	ranking *ranking[P]

	best     []pegsol.Jump
	bestCost planCost
	// onBest has the position of the best plan for each number of pegs.
	onBest [pegsol.MaxHoles + 1]P

	// These belong to the beam that is running.
	levels   [pegsol.MaxHoles + 1]planQueue[P]
	expanded []planNode[P]
	reserved int64
	// fewestDropped is the fewest steps that a plan through a dropped node could have.
	fewestDropped int
}

// Plan improves a solution from start, and returns the jumps of the best plan that it finds.
// It reports whether no plan has fewer steps. At a limit it returns the best so far.
func Plan[P space.Set](q *Question[P], p *Pruners[P], start P, solution []pegsol.Jump) (jumps []pegsol.Jump, proved bool, err error) {
	moves := len(pegsol.Moves(solution))
	if moves == 0 {
		return nil, true, nil
	}
	pl := &planner[P]{q: q, pruners: p, ranking: newRanking(q, p.Finish), best: solution}
	pl.sites = pack.Catalogue[P](q.Space.Board, len(solution))
	pl.bestCost = planCost{steps: uint8(moves), loose: uint8(len(solution))}
	affordable := max(1, policy.PlanWork/(len(solution)*len(q.Space.Jumps)*q.Space.Holes)/len(start)/len(start))
	for width := min(q.Policy.FirstBeamWidth, affordable); ; width *= q.Policy.BeamGrowth {
		if err := pl.runBeam(start, width); err != nil {
			return pl.best, proved, err
		}
		proved = proved || pl.fewestDropped >= int(pl.bestCost.steps)
		tableIsDue := q.Policy.PlansBuildTables && p.tableIsDue(q, p.work*int64(q.Policy.BeamGrowth))
		widest := q.Policy.PlanWidth
		isGood := float64(pl.bestCost.steps) <= q.Policy.GoodPlanShare*float64(len(solution))
		if p.table == nil && !tableIsDue && !isGood {
			widest = q.Policy.BlindPlanWidth
		}
		if width >= min(widest, affordable) || pl.fewestDropped > int(pl.bestCost.steps) {
			return pl.best, proved, nil
		}
		if tableIsDue {
			if err := p.buildTable(q); err != nil {
				return pl.best, proved, err
			}
		}
	}
}

// runBeam looks for a plan that is better than the best, with at most width nodes in a level.
func (pl *planner[P]) runBeam(start P, width int) error {
	defer pl.release()
	pl.fewestDropped = math.MaxInt
	pos := start
	for _, j := range pl.best {
		pos = space.Xor(pos, space.Flip[P](j))
		pl.onBest[space.Count(pos)] = pos
	}
	first, last := space.Count(start), pl.pruners.Finish.Pegs
	pl.levels[first] = []planNode[P]{{pos: start, parent: -1}}
	for pegs := first; pegs > last; pegs-- {
		if pl.pruners.work > policy.QuietWork {
			pl.q.Budget.Report("planning", first-pegs, first-last)
		}
		for _, n := range pl.choose(pl.levels[pegs], width) {
			if err := pl.expand(n); err != nil {
				return err
			}
		}
		pl.levels[pegs] = nil
		if err := pl.reserve(); err != nil {
			return err
		}
	}
	for _, n := range pl.levels[last] {
		if pl.pruners.Finish.Holds(n.pos) && n.cost.compare(pl.bestCost) < 0 {
			pl.best, pl.bestCost = pl.trace(n), n.cost
		}
	}
	return nil
}

// choose returns the best nodes of a level, at most width of them. It passes over a node if
// an image of its position has been chosen with fewer steps, or with as many and no other kinds.
func (pl *planner[P]) choose(nodes planQueue[P], width int) (chosen []planNode[P]) {
	pl.pruners.work += int64(len(nodes))
	pl.q.Budget.AddMet(len(nodes))
	costs := make(map[P][]planCost, min(width, len(nodes)))
	for heap.Init(&nodes); len(nodes) > 0 && len(chosen) < width; heap.Pop(&nodes) {
		n := nodes[0]
		if table := pl.pruners.table; table != nil && !table.Wins(n.pos) {
			continue
		}
		least := pl.pruners.Finish.Group.Least(n.pos)
		if !slices.ContainsFunc(costs[least], n.cost.isNoBetterThan) {
			costs[least] = append(costs[least], n.cost)
			chosen = append(chosen, n)
		}
	}
	for _, n := range nodes {
		pl.fewestDropped = min(pl.fewestDropped, int(n.cost.steps)+1)
	}
	return chosen
}

// expand adds a node's children to their levels.
func (pl *planner[P]) expand(n planNode[P]) error {
	if len(pl.expanded)%policy.ChunkNodes == 0 {
		if err := pl.q.Budget.Err(); err != nil {
			return err
		}
	}
	child := planNode[P]{parent: int32(len(pl.expanded)), cost: n.cost}
	child.cost.steps++
	pl.expanded = append(pl.expanded, n)

	for _, site := range pl.sites {
		if space.Within(site.Clears, n.pos) == 0 {
			continue
		}
		for i := range site.Packages {
			if p := &site.Packages[i]; p.Fits(n.pos) {
				packed := child
				packed.pos, packed.played = space.Xor(n.pos, site.Clears), p
				packed.cost.kinds |= site.KindBit
				packed.cost.methods |= 1 << (p.Method % 64)
				pl.add(packed)
			}
		}
	}

	moves := 0
	for jumps, pos := range pl.q.Space.Moves(n.pos) {
		moves++
		if moves > policy.PlanMovesPerPosition {
			pl.fewestDropped = min(pl.fewestDropped, int(child.cost.steps))
			break
		}
		child.pos, child.cost.loose = pos, n.cost.loose+uint8(len(jumps))
		pl.add(child)
	}
	return nil
}

// add puts a node in its level, unless no plan through it can be better than the best.
func (pl *planner[P]) add(n planNode[P]) {
	pegs, finish := space.Count(n.pos), pl.pruners.Finish
	atLeast := n.cost
	if pegs > finish.Pegs {
		atLeast.steps++
	}
	if pegs >= finish.Pegs && atLeast.compare(pl.bestCost) < 0 {
		n.rank = int32(policy.PlanStepWeight*int(n.cost.steps) + policy.PlanMethodWeight*bits.OnesCount64(n.cost.methods))
		// The best plan's own positions rank first. Where the beam's others all fail, it can
		// then still shorten a part of that plan.
		if n.pos != pl.onBest[pegs] {
			n.rank += int32(pl.ranking.of(n.pos))
		}
		pl.levels[pegs] = append(pl.levels[pegs], n)
	}
}

// trace returns the jumps that lead to a node.
func (pl *planner[P]) trace(n planNode[P]) []pegsol.Jump {
	if n.parent < 0 {
		return nil
	}
	parent := pl.expanded[n.parent]
	if n.played != nil {
		return append(pl.trace(parent), n.played.Jumps...)
	}
	for jumps, pos := range pl.q.Space.Moves(parent.pos) {
		if pos == n.pos {
			return append(pl.trace(parent), jumps...)
		}
	}
	panic("no move leads to a node of a plan")
}

// reserve has the budget account for the nodes that the beam now holds.
func (pl *planner[P]) reserve() error {
	nodes := cap(pl.expanded)
	for _, level := range pl.levels {
		nodes += cap(level)
	}
	more := max(0, int64(nodes)*int64(unsafe.Sizeof(planNode[P]{}))-pl.reserved)
	if err := pl.q.Budget.Reserve(more); err != nil {
		return err
	}
	pl.reserved += more
	return nil
}

// release ends a beam.
func (pl *planner[P]) release() {
	pl.q.Budget.Release(pl.reserved)
	pl.reserved, pl.expanded = 0, nil
	clear(pl.levels[:])
}
