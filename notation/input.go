package notation

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/pegsol"
	"example.com/pegsol/internal/reading"
)

// An Input is a game as a user may give it, in any mixture of names, diagrams and written moves. A nil text is
// one that was not given. A text that names its own problem, as a saved one does, supplies whatever the Spec
// leaves open.
type Input struct {
	Spec pegsol.Spec
	// Diagram draws the board and the start, or only the board if the Spec has the start. Goal draws the finish.
	Diagram, Goal []byte
	// Symbols is as in [DiagramOptions].
	Symbols string
	// Moves holds the moves made so far, in a Notation as for [ReadMoves].
	Moves    []byte
	Notation string
}

// Read returns the problem with its moves played. Its errors are those of [ReadMoves] and
// [ReadDiagram]. After an illegal move, it returns the game so far.
func (in Input) Read() (Replay, error) {
	moves, err := open(in.Moves)
	if err != nil {
		return Replay{}, err
	}
	// A game in JSON or a link has one notation, whatever is asked for.
	if in.Notation == "" || moves.isExact && moves.notation != "" {
		in.Notation = moves.notation
	}
	switch {
	case moves.spec == nil:
	case in.Diagram != nil:
		in.adoptConditions(*moves.spec)
	case !in.namesStart() && in.isOnOtherJumps(*moves.spec):
		return Replay{}, errors.New("the moves name another board than this one: to try them here, give the start too")
	default:
		in.adopt(*moves.spec)
	}
	p, remarks, err := in.readProblem()
	if err != nil {
		return Replay{}, err
	}
	replay, err := ReadMoves(moves.text, p, in.Notation)
	replay.Remarks = append(remarks, replay.Remarks...)
	return replay, err
}

// ReadBoard returns just the board, for a question that needs no start.
func (in Input) ReadBoard() (*pegsol.Board, error) {
	errConditions := errors.New("this question is about a board, and takes no marked, watch, final_sweep or reach")
	if hasConditions(in.Spec) {
		return nil, errConditions
	}
	if in.Diagram == nil {
		return in.Spec.NewBoard()
	}
	if doc, err := open(in.Diagram); err == nil && doc.spec != nil && hasConditions(*doc.spec) {
		return nil, fmt.Errorf("start: the saved problem has conditions, but %w", errConditions)
	}
	in.Spec.Finish, in.Goal = pegsol.FinishSpec{"any"}, nil
	p, _, err := in.readProblem()
	return p.Board, err
}

func (in Input) namesStart() bool { return in.Spec.Start != nil || in.Spec.Vacate != nil }

func (in Input) namesFinish() bool {
	return in.Spec.Finish != nil || in.Spec.Reach != nil || in.Goal != nil
}

func hasConditions(s pegsol.Spec) bool {
	return len(s.Marked) > 0 || s.Watch != "" || s.FinalSweep != 0 || s.Reach != nil
}

// adopt takes from a saved problem whatever the input leaves open. With a start of its own, the input takes
// only the board, and with another board not even that. But conditions are never left out.
func (in *Input) adopt(saved pegsol.Spec) {
	in.adoptConditions(saved)
	own := &in.Spec
	switch {
	case in.isOnOtherJumps(saved):
		return
	case hasJumps(*own):
		if own.Places == nil {
			own.Places = saved.Places
		}
	case own.Holes != nil || own.Board != "" && usualName(own.Board) != usualName(saved.Board):
		return
	default:
		saved.Lattice = cmp.Or(own.Lattice, saved.Lattice)
		setBoard(own, saved)
	}
	if in.namesStart() {
		return
	}
	own.Start, own.Vacate = saved.Start, saved.Vacate
	if !in.namesFinish() {
		own.Finish = saved.Finish
	}
}

// isOnOtherJumps reports that the input has a board of jumps, and a saved problem has another board.
func (in Input) isOnOtherJumps(saved pegsol.Spec) bool {
	return hasJumps(in.Spec) && !haveSameJumps(in.Spec, saved)
}

// adoptConditions takes each kind of condition that the input lacks, and the finish that they were made for.
func (in *Input) adoptConditions(saved pegsol.Spec) {
	own := &in.Spec
	if hasConditions(saved) && !in.namesFinish() {
		own.Finish, own.Reach = saved.Finish, saved.Reach
	}
	if own.Marked == nil {
		own.Marked = saved.Marked
	}
	own.Watch, own.FinalSweep = cmp.Or(own.Watch, saved.Watch), cmp.Or(own.FinalSweep, saved.FinalSweep)
}

// usualName returns the one spelling of a board's name.
func usualName(name string) string {
	if b, err := pegsol.Named(name); err == nil {
		return b.Name()
	}
	return name
}

func (in Input) readProblem() (p pegsol.Problem, remarks []string, err error) {
	var start, goal Diagram
	if in.Goal != nil && in.Spec.Finish != nil {
		return p, nil, errors.New("give a finish or a goal diagram, not both")
	}
	if in.Goal != nil && in.Spec.Reach != nil {
		return p, nil, errors.New("give holes to reach or a goal diagram, not both")
	}
	if in.Diagram != nil {
		if start, err = in.readStart(); err != nil {
			return p, nil, fmt.Errorf("start: %w", err)
		}
	}
	if in.Goal != nil { // This stands in until the board is known.
		in.Spec.Finish = pegsol.FinishSpec{"any"}
	}
	if p, err = in.Spec.Problem(); err == nil && in.Goal != nil {
		// The goal is in the symbols of the start, if they fit.
		opt := DiagramOptions{Symbols: cmp.Or(in.Symbols, start.Symbols), Board: p.Board, Goal: true}
		if goal, err = ReadDiagram(in.Goal, &opt); err != nil {
			opt.Symbols = in.Symbols
			if goal, err = ReadDiagram(in.Goal, &opt); err != nil {
				return p, nil, fmt.Errorf("goal: %w", err)
			}
		}
		p.Finish, p.AnyFinish = goal.Position, false
	}
	for _, remark := range start.Remarks {
		remarks = append(remarks, "start: "+remark)
	}
	for _, remark := range goal.Remarks {
		remarks = append(remarks, "goal: "+remark)
	}
	return p, remarks, err
}

var errTwoStarts = errors.New("give the start in one way only: as its pegs, as its vacancies or as a diagram. " +
	`A diagram that is only an outline may need its symbols, as in symbols="1,,0"`)

// readStart reads the diagram, and puts its board and its pegs into the Spec.
func (in *Input) readStart() (d Diagram, err error) {
	given, symbols := *in, in.Symbols
	doc, err := open(in.Diagram)
	switch {
	case err != nil:
		return d, err
	case doc.isExact && in.namesStart():
		return d, errTwoStarts
	case doc.isExact: // The position that a saved game has reached is the start.
		saved, err := ReadGame(in.Diagram)
		if err != nil {
			return d, err
		}
		if err := checkFreshStart(saved.Game); err != nil {
			return d, err
		}
		if in.adopt(saved.Game.Rest().Spec()); !in.namesStart() {
			return d, errors.New("the saved problem is on another board than the one named")
		}
		return d, nil
	case doc.spec != nil && in.isOnOtherJumps(*doc.spec) && !in.namesFinish():
		return d, errors.New("the file names another board than this one: to use its start here, give the finish too")
	case doc.spec != nil: // The diagram may have been edited, so it is the start. But it has our own symbols.
		doc.spec.Start, doc.spec.Vacate, symbols = nil, nil, cmp.Or(symbols, "o.")
		in.adopt(*doc.spec)
	}
	known := reading.Known{Symbols: symbols, Lattice: pegsol.Lattice(in.Spec.Lattice), HasStart: given.namesStart()}
	if known.HasFinish = in.namesFinish(); namesBoard(in.Spec) {
		if known.Board, err = in.Spec.NewBoard(); err != nil {
			return d, err
		}
	}
	if d, err = readDiagram(in.Diagram, known); err != nil {
		return d, err
	}
	drawn := pegsol.Problem{Board: d.Board, Start: d.Position}.Spec()
	setBoard(&in.Spec, drawn)
	if in.Spec.Start, in.Spec.Vacate = drawn.Start, drawn.Vacate; !known.HasFinish && d.Finish.Count() > 0 {
		in.Spec.Finish = d.Board.Labels(d.Finish)
	}
	if known.HasStart {
		if in.Spec.Start, in.Spec.Vacate = given.Spec.Start, given.Spec.Vacate; d.Position.Count()%d.Board.Len() != 0 {
			return d, errTwoStarts
		}
	}
	return d, nil
}

// checkFreshStart refuses a game whose conditions would mean something else from the position that it has reached.
func checkFreshStart(g pegsol.Game) error {
	c := g.Problem().Conditions
	if err := g.Breach(); err != nil {
		return fmt.Errorf("the saved game has broken a condition, so it is no start: %w", err)
	}
	if len(g.Jumps()) > 0 && (c.FinalSweep > 0 || c.Watch.Count() > 0) {
		return errors.New("the saved game has a condition on its last move, so give it as moves and not as a start")
	}
	return nil
}
