package render

// What a book of puzzles says: the rules, a board to play on, the puzzles, and their solutions.
// bookpdf.go and bookhtml.go set that on pages.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/puzzle"
)

// A BookPart says how much of a book to set.
type BookPart string

// The parts of a book.
const (
	WholeBook   BookPart = ""        // The solutions are listed at the back.
	PuzzlesOnly BookPart = "puzzles" // There are no solutions.
	AnswerKey   BookPart = "answers" // There are only the solutions, with a picture of each move.
)

// BookOptions say how to set a book. The zero value gives a plain one in English, on A4.
type BookOptions struct {
	Paper Paper
	// Title may have up to 200 characters.
	Title string
	// Colophon is a small line under the solutions, such as the command that made the book.
	Colophon string
	// Lang is a BCP 47 tag, such as "de".
	Lang string
	Part BookPart
}

// Lengths are in millimetres.
const (
	// minPuzzleScale is the least distance between holes at which their names are easy to read.
	minPuzzleScale = 7
	// A caption is captionSpace high. A blank to write a jump in is blankWidth by blankHeight.
	captionSpace, blankWidth, blankHeight = 6, 28, 8
	// maxBlanks is more than a pupil has patience for, and leaves room for the board.
	maxBlanks = 36
	// keyWidth is the least width of a picture in the answer key.
	keyWidth = 35
)

// A style is the part that a paragraph plays.
type style int

const (
	titleStyle style = iota
	headingStyle
	bodyStyle
	smallStyle
)

// A figure is a board in a book, with its captions, and blanks in which to write jumps.
type figure struct {
	scene
	panel
	blanks int
}

// A row is some figures side by side. It is never split between pages, nor parted from its heading.
type row struct {
	heading string
	columns int
	// scale is the distance between holes.
	scale   float64
	figures []figure
}

// A press sets a book's text and figures on pages.
type press interface {
	// inside returns the size of a page within its margins.
	inside() point
	newPage()
	write(s style, text string)
	set(r row)
}

// A book is a document that is being written.
type book struct {
	press
	BookOptions
	words   *catalogue.Language
	puzzles []puzzle.Puzzle
}

// newBook checks the options, and fills in what they leave open.
func newBook(opt BookOptions) (*book, error) {
	if opt.Part != WholeBook && opt.Part != PuzzlesOnly && opt.Part != AnswerKey {
		return nil, fmt.Errorf("unknown part of a book %.20q: use puzzles or answers", opt.Part)
	}
	words, err := catalogue.Open(opt.Lang)
	if err != nil {
		return nil, err
	}
	opt.Title, err = cleanTitle(cmp.Or(opt.Title, words.Say("book.title")))
	return &book{BookOptions: opt, words: words}, cmp.Or(err, opt.Paper.validate())
}

// take checks the puzzles, and makes them the book's.
func (b *book) take(puzzles []puzzle.Puzzle) error {
	if len(puzzles) == 0 {
		return errors.New("a book needs a puzzle")
	}
	board := puzzles[0].Problem.Board
	for i, p := range puzzles {
		switch own := p.Problem.Board; {
		case p.Problem.Validate() != nil || !isSolution(p.Problem, p.Shortest):
			return fmt.Errorf("puzzle %d lacks its shortest solution, as those of series 1 do", i+1)
		case p.Problem.Conditions != (pegsol.Conditions{}):
			err := fmt.Errorf("puzzle %d has conditions, which a book cannot state", i+1)
			return phrase.Tell(err, "refusal.bookConditions", "number", i+1)
		case own.String() != board.String() || !slices.Equal(own.Jumps(), board.Jumps()):
			err := fmt.Errorf("puzzle %d is not on the board of the first, and a book has one board", i+1)
			return phrase.Tell(err, "refusal.bookBoards", "number", i+1)
		}
	}
	b.puzzles = puzzles
	return nil
}

func isSolution(p pegsol.Problem, moves []pegsol.Move) bool {
	g := pegsol.NewGame(p)
	for _, j := range slices.Concat(moves...) {
		var err error
		if g, err = g.PlayJump(j); err != nil {
			return false
		}
	}
	return len(moves) > 0 && g.Solved() && !slices.ContainsFunc(moves, func(m pegsol.Move) bool { return len(m) == 0 })
}

func (b *book) board() *pegsol.Board { return b.puzzles[0].Problem.Board }

// say writes a paragraph of messages that have no arguments.
func (b *book) say(s style, codes ...string) {
	var phrases []phrase.Phrase
	for _, code := range codes {
		phrases = append(phrases, phrase.New(code))
	}
	b.write(s, b.words.Sentences(phrases...))
}

func (b *book) all(holds func(puzzle.Puzzle) bool) bool {
	return !slices.ContainsFunc(b.puzzles, func(p puzzle.Puzzle) bool { return !holds(p) })
}

func (b *book) setOn(p press) {
	b.press = p
	if b.Part != AnswerKey {
		b.rulesPage()
		b.boardPage()
		b.puzzlePages()
	}
	if b.Part != PuzzlesOnly {
		b.solutionPages()
	}
}

// newFigure returns the start of a problem, with its finish marked.
func newFigure(p pegsol.Problem, labels Labels, captions ...string) figure {
	s := newScene(p.Board, labels, true).withFinish(p).movedTo(point{})
	return figure{scene: s, panel: positionPanel(p.Start, captions...)}
}

func (f figure) drawOn(c canvas) {
	f.plate(c)
	f.draw(c, f.scene)
}

// scaleFor returns the largest scale at which a figure fits a box, up to a limit.
func (f figure) scaleFor(box point, limit float64) float64 {
	return min(box.X/f.size().X, box.Y/f.size().Y, limit)
}

// directionsOn names the message that says which ways the jumps of a board go.
func directionsOn(board *pegsol.Board) string {
	switch s := (pegsol.Problem{Board: board}).Spec(); {
	case board.Lattice() == pegsol.Square:
		return "book.square"
	case board.Lattice() == pegsol.Diagonal:
		return "book.diagonal"
	case board.Lattice() == pegsol.Triangle:
		return "book.triangle"
	case s.Edges != nil || s.Graph6 != "":
		return "book.graph"
	case s.JumpList != nil:
		return "book.list"
	case strings.Count(s.Board, "x") == 2:
		return "book.box"
	}
	return "book.lines"
}

func (b *book) rulesPage() {
	b.newPage()
	b.write(titleStyle, b.Title)
	b.write(bodyStyle, b.words.Say("book.name")+" "+strings.Repeat("_", 30))
	b.say(headingStyle, "book.rules")
	b.say(bodyStyle, "book.jump", directionsOn(b.board()))
	b.exampleJump()
	b.say(headingStyle, "book.aim")
	aim := []string{"book.onePeg", "book.possible"}
	if !b.all(func(p puzzle.Puzzle) bool { return !p.Problem.AnyFinish && p.Problem.Finish.Count() == 1 }) {
		aim[0] = "book.rings"
	}
	if b.all(func(p puzzle.Puzzle) bool { return p.Series == 2 }) {
		aim = append(aim, "book.trap")
	}
	b.say(bodyStyle, append(aim, "book.stuck")...)
	b.say(headingStyle, "book.moves")
	b.say(bodyStyle, "book.par")
	board := b.board()
	j := board.Jumps()[0]
	b.write(bodyStyle, b.words.Say("book.writing",
		"from", board.Label(j.From), "over", board.Label(j.Over), "to", board.Label(j.To), "jump", board.MoveLabel(j)))
	b.say(headingStyle, "book.tips")
	b.say(bodyStyle, "book.advice")
	if b.Part == WholeBook {
		b.say(bodyStyle, "book.atBack")
	}
}

// exampleJump draws a row of three holes before a jump and after it.
func (b *book) exampleJump() {
	before, _ := pegsol.Spec{Board: "3x1", Start: []string{"a1", "b1"}, Finish: []string{"any"}}.Problem() // It is valid.
	after := before
	after.Start = before.Board.Legal(before.Start)[0].Apply(before.Start)
	b.set(row{columns: 2, scale: 13, figures: []figure{
		newFigure(before, NoLabels, b.words.Say("book.before")),
		newFigure(after, NoLabels, b.words.Say("book.after")),
	}})
}

func (b *book) boardPage() {
	const textHeight = 40
	b.newPage()
	b.say(headingStyle, "book.board")
	b.say(bodyStyle, "book.coins")
	empty := newFigure(pegsol.Problem{Board: b.board(), AnyFinish: true}, Algebraic)
	b.set(row{columns: 1, scale: empty.scaleFor(shift(b.inside(), 0, -textHeight), 2*coinScale), figures: []figure{empty}})
}

// blankRows returns the lines that some blanks take in a column of some width, and the blanks on each.
func blankRows(blanks int, width float64) (lines, perLine int) {
	perLine = int(width / blankWidth)
	return (blanks + perLine - 1) / perLine, perLine
}

// grid returns the most columns of puzzles that leave a board and its blanks large enough, and its scale.
func (b *book) grid(f figure) (columns int, scale float64) {
	// A very long board is too small however it is set, and then only its length matters.
	wanted := min(minPuzzleScale, (b.inside().X-2)/f.size().X)
	for _, try := range [][2]int{{2, 3}, {2, 2}, {1, 2}, {1, 1}} {
		columns = try[0]
		cell := point{X: b.inside().X / float64(columns), Y: b.inside().Y / float64(try[1])}
		lines, _ := blankRows(f.blanks, cell.X)
		if scale = f.scaleFor(shift(cell, -2, -3*captionSpace-float64(lines)*blankHeight), coinScale); scale >= wanted {
			break
		}
	}
	return columns, scale
}

// heading returns a puzzle's number, what kind it is, and its par.
func (b *book) heading(i int) string {
	p := b.puzzles[i]
	name := p.Name
	if name == "" && p.Difficulty != "" {
		name = b.words.Say("grade." + string(p.Difficulty))
	}
	if name == "" {
		return b.words.Say("book.unnamed", "number", i+1, "par", len(p.Shortest))
	}
	return b.words.Say("book.named", "number", i+1, "name", name, "par", len(p.Shortest))
}

func (b *book) finishOf(p pegsol.Problem) string {
	switch {
	case p.AnyFinish:
		return b.words.Say("book.anywhere")
	case p.Finish.Count() > 1:
		return b.words.Say("book.inRings")
	}
	return b.words.Say("book.finish", "hole", p.Board.Labels(p.Finish)[0])
}

func (b *book) puzzlePages() {
	b.newPage()
	var r row
	for i, p := range b.puzzles {
		task := b.finishOf(p.Problem) + "   " + b.words.Say("book.myMoves") + " ______"
		f := newFigure(p.Problem, Algebraic, b.heading(i), task)
		f.blanks = min(len(slices.Concat(p.Shortest...)), maxBlanks)
		columns, scale := b.grid(f)
		if i > 0 && (columns != r.columns || len(r.figures) == columns) {
			b.set(r)
			r = row{}
		}
		r = row{columns: columns, scale: min(scale, cmp.Or(r.scale, scale)), figures: append(r.figures, f)}
	}
	b.set(r)
}

func (b *book) solutionPages() {
	b.newPage()
	if b.Part == AnswerKey {
		b.write(titleStyle, b.Title)
	}
	b.say(headingStyle, "book.solutions")
	others := "book.others"
	if b.all(func(p puzzle.Puzzle) bool { return p.Style == puzzle.Unique }) {
		others = "book.unique"
	}
	b.say(bodyStyle, "book.reachPar", others)
	for i, p := range b.puzzles {
		if b.Part == AnswerKey {
			b.picturedSolution(i)
			continue
		}
		moves := strings.Join(Algebraic.write(b.board(), p.Shortest), ",  ")
		b.write(bodyStyle, b.words.Say("book.solution", "number", i+1, "moves", moves))
	}
	if b.Colophon != "" {
		b.write(smallStyle, b.Colophon)
	}
}

// picturedSolution draws each move of a solution on a small board.
func (b *book) picturedSolution(i int) {
	const leastScale, mostScale = 3.5, 7
	p := b.puzzles[i]
	f := newFigure(p.Problem, NoLabels)
	columns := min(max(1, int(b.inside().X/max(keyWidth, leastScale*f.size().X))), maxColumns)
	scale := f.scaleFor(point{X: b.inside().X/float64(columns) - 2, Y: b.inside().Y / 2}, mostScale)
	heading := b.heading(i)
	for panels := range slices.Chunk(movePanels(p.Problem, p.Shortest, Algebraic), columns) {
		r := row{heading: heading, columns: columns, scale: scale}
		for _, f.panel = range panels {
			r.figures = append(r.figures, f)
		}
		b.set(r)
		heading = ""
	}
}

// maxColumns is the most that the style sheet of an HTML book has a rule for.
const maxColumns = 5
