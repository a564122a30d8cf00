package api

import (
	"context"
	"math"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/internal/common/score"
	"example.com/pegsol/internal/common/tokens"
	"example.com/pegsol/internal/front/course"
	"example.com/pegsol/notation"
)

// A Description answers "describe". It is the rules of one problem as data, so
// that a page can play it without asking again. Holes are given by their places
// in Holes, from 0.
type Description struct {
	Problem pegsol.Spec      `json:"problem"`
	Lattice pegsol.Lattice   `json:"lattice"`
	Round   bool             `json:"round"` // It is true if the holes suit a round board.
	Holes   []DescribedHole  `json:"holes"`
	Jumps   [][3]pegsol.Hole `json:"jumps"`          // Each is from, over and to.
	Lines   [][2]pegsol.Hole `json:"lines,omitzero"` // These are drawn on a board with no lattice.
	Start   []pegsol.Hole    `json:"start"`
	Finish  []pegsol.Hole    `json:"finish"` // It is null for one peg anywhere.
	Tokens  []DescribedToken `json:"tokens,omitempty"`
	// Scores has the score for each number of pegs. One peg in the hole Prize,
	// if that is not null, scores PrizeScore instead.
	Scores     []int        `json:"scores"`
	Prize      *pegsol.Hole `json:"prize"`
	PrizeScore int          `json:"prize_score"`
	Moves      []string     `json:"moves"` // These are the request's, in algebraic notation.
	// RemarkPhrases has the remarks on those moves, for other languages.
	RemarkPhrases []pegsol.Phrase `json:"remark_phrases,omitempty"`
	Notes
}

// A DescribedHole is a hole's name and place; neighbours are 1 apart.
type DescribedHole struct {
	Name string  `json:"name"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

// A DescribedToken is a marked peg, or the peg on watch. Last is null unless it is marked.
type DescribedToken struct {
	Letter string       `json:"letter"`
	Colour int          `json:"colour"`
	First  pegsol.Hole  `json:"first"`
	Last   *pegsol.Hole `json:"last"`
	Watch  bool         `json:"watch"`
}

func (Engine) describe(_ context.Context, r Request) (Reply, error) {
	read, err := r.input().Read()
	if err != nil {
		return nil, err
	}
	g := read.Game
	d := describe(g.Problem())
	d.Remarks, d.RemarkPhrases = read.Remarks, read.Phrases
	d.Moves, err = notation.WriteMoves(g.Problem().Board, g.Moves(), "")
	return d, err
}

func describe(p pegsol.Problem) *Description {
	b := p.Board
	d := &Description{Problem: p.Spec(), Lattice: b.Lattice(), Jumps: [][3]pegsol.Hole{}, Start: p.Start.Pegs(), Moves: []string{}}
	round := func(x float64) float64 { return math.Round(x*1000)/1000 + 0 } // Adding 0 drops the sign of -0.
	points := geometry.Points(b)
	d.Round = geometry.Round(points)
	for h, point := range points {
		d.Holes = append(d.Holes, DescribedHole{b.Label(pegsol.Hole(h)), round(point.X), round(point.Y)})
	}
	for _, j := range b.Jumps() {
		d.Jumps = append(d.Jumps, [3]pegsol.Hole{j.From, j.Over, j.To})
	}
	if lines, _ := b.Drawing(); b.Lattice() == pegsol.NoLattice {
		d.Lines = append([][2]pegsol.Hole{}, lines...)
	}
	if !p.AnyFinish {
		d.Finish = p.Finish.Pegs()
	}
	for _, t := range tokens.Of(p) {
		token := DescribedToken{Letter: t.Letter, Colour: t.Colour, First: t.First, Watch: t.IsOnWatch}
		for _, last := range t.Last.Pegs() {
			token.Last = &last
		}
		d.Tokens = append(d.Tokens, token)
	}
	for pegs := range b.Len() + 1 {
		d.Scores = append(d.Scores, score.Of(b.Len(), pegs))
	}
	if prize, ok := p.Prize(); ok {
		d.Prize, d.PrizeScore = &prize, score.WithPrize(b.Len())
	}
	return d
}

// A BoardsReply answers "boards".
type BoardsReply struct {
	Boards  []Named `json:"boards"`
	Figures []Named `json:"figures"`
	// Problems are those from the books.
	Problems []Named `json:"problems"`
	Notes
}

// A Named is a board with its default problem, a figure, or a problem from the books.
type Named struct {
	Name      string `json:"name"`
	Title     string `json:"title,omitempty"`
	TitleCode string `json:"title_code,omitempty"`
	*Description
}

func (Engine) boards(context.Context, Request) (Reply, error) { return NewBoardsReply() }

// NewBoardsReply describes every named board, figure and problem.
func NewBoardsReply() (*BoardsReply, error) {
	reply := &BoardsReply{}
	for _, name := range pegsol.Names() {
		b, err := pegsol.Named(name)
		if err != nil {
			return nil, err
		}
		p, _ := b.DefaultProblem()
		reply.Boards = append(reply.Boards, Named{Name: name, Description: describe(p)})
	}
	for _, f := range course.Figures() {
		reply.Figures = append(reply.Figures, Named{Name: f.Name, Description: describe(f.Problem)})
	}
	for _, inBooks := range course.BookProblems() {
		p, err := inBooks.Problem()
		if err != nil {
			return nil, err
		}
		code := inBooks.TitleCode()
		reply.Problems = append(reply.Problems, Named{inBooks.Name, english(code), code, describe(p)})
	}
	return reply, nil
}

// A LessonsReply answers "lessons".
type LessonsReply struct {
	Lessons []Lesson `json:"lessons"`
	Notes
}

// A Lesson is a [course.Lesson] with its holes named.
type Lesson struct {
	ID         string `json:"id"`
	Title      string `json:"title"`
	TitleCode  string `json:"title_code"`
	Method     string `json:"method,omitempty"`
	MethodCode string `json:"method_code,omitempty"`
	Optional   bool   `json:"optional,omitempty"`
	Steps      []Step `json:"steps"`
}

// A Step is one problem of a lesson.
type Step struct {
	Text       string      `json:"text"`
	TextCode   string      `json:"text_code"`
	Problem    pegsol.Spec `json:"problem"`
	Clears     []string    `json:"clears,omitempty"`
	Helper     string      `json:"helper,omitempty"`
	FromMemory bool        `json:"from_memory,omitempty"`
}

func (Engine) lessons(context.Context, Request) (Reply, error) {
	reply := &LessonsReply{}
	for _, l := range course.Lessons() {
		lesson := Lesson{ID: l.ID, Title: english(l.TitleCode()), TitleCode: l.TitleCode(), Optional: l.Optional}
		if l.HasMethod {
			lesson.Method, lesson.MethodCode = english(l.MethodCode()), l.MethodCode()
		}
		for i, s := range l.Steps {
			b := s.Problem.Board
			step := Step{Problem: s.Problem.Spec(), Clears: b.Labels(s.Clears), FromMemory: s.FromMemory}
			step.Text, step.TextCode = english(l.StepCode(i)), l.StepCode(i)
			if s.Helper.Count() > 0 {
				step.Helper = b.Labels(s.Helper)[0]
			}
			lesson.Steps = append(lesson.Steps, step)
		}
		reply.Lessons = append(reply.Lessons, lesson)
	}
	return reply, nil
}

func english(code string) string { return catalogue.English().Say(code) }
