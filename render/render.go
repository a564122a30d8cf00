// Package render draws positions and solutions as SVG, PNG, PDF and GIF, and books of puzzles.
package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/notation"
	"example.com/pegsol/solve"
)

// A Format is a kind of picture file.
type Format string

// The formats.
const (
	SVG Format = "svg"
	PNG Format = "png"
	PDF Format = "pdf"
	GIF Format = "gif"
)

// Validate refuses a format that cannot be drawn.
func (f Format) Validate() error {
	if f != SVG && f != PNG && f != PDF && f != GIF {
		return fmt.Errorf("unknown format %.20q: use svg, png, pdf or gif", f)
	}
	return nil
}

// Labels says what is written on the holes.
type Labels string

// The styles of label.
const (
	NoLabels  Labels = "none"
	Algebraic Labels = "algebraic" // The holes have names such as d4.
	Dudeney   Labels = "dudeney"   // The holes have numbers from 1, in reading order.
)

// name returns a hole's label, or its usual name if there are no labels.
func (l Labels) name(b *pegsol.Board, h pegsol.Hole) string {
	if l == Dudeney {
		return strconv.Itoa(int(h) + 1)
	}
	return b.Label(h)
}

// write spells moves with those names.
func (l Labels) write(b *pegsol.Board, moves []pegsol.Move) []string {
	spelling := "algebraic"
	if l == Dudeney {
		spelling = "dudeney"
	}
	written, _ := notation.WriteMoves(b, moves, spelling) // Numbers have been refused where they do not suit.
	return written
}

// A Plan is a way to draw a game as packages. The jumps are grouped into the fewest steps.
type Plan string

// The ways to draw a plan.
const (
	NoPlan     Plan = ""
	PlanSteps  Plan = "steps"  // One page has a diagram for each step, and then that of PlanShapes.
	PlanShapes Plan = "shapes" // One board has every package as a coloured shape.
)

// maxTitle is the most characters in a title.
const maxTitle = 200

// Options say how to draw. The zero value gives a plain SVG.
type Options struct {
	Format Format
	// Labels are by default none, but they are algebraic for a plan's steps, and on a board with no lattice.
	Labels Labels
	// Title stands above the picture. It may have up to 200 characters.
	Title string
	// Animate makes an SVG of moves an animation. A GIF of moves always is one.
	Animate bool
	Plan    Plan
	// BlackAndWhite leaves out the wood and the colours, for printing.
	BlackAndWhite bool
	// Paper is for a PDF. It is by default A4.
	Paper Paper
	// Lang is the BCP 47 tag of the language for any words, such as "de". It is by default English.
	Lang string
	// Size is the length of the longer side in pixels, from 32 to 4096, or to 1200 for a GIF. A PDF has none.
	// By default it follows from the board and the moves.
	Size int
	// With Marks, even empty ones, the picture is one board: the position that the game has reached.
	Marks *Marks
}

// Draw returns the picture file for a game: its start if it has no moves, and otherwise
// an animation, or a sheet with one diagram for each move. To draw only the position that
// a game has reached, give [Options.Marks]. Marked pegs are coloured and lettered, and so are
// the holes in which they must end. The peg on watch has a W.
func Draw(g pegsol.Game, opt Options) ([]byte, error) {
	return DrawWithin(context.Background(), g, opt, 0)
}

// DrawWithin is [Draw] for a server. It returns the context's error if that ends first, and [solve.ErrMemory]
// at once if drawing is likely to need more than so many bytes. Zero bytes means no limit.
func DrawWithin(ctx context.Context, g pegsol.Game, opt Options, memory int64) ([]byte, error) {
	if err := g.Problem().Validate(); err != nil {
		return nil, err
	}
	hasOwnNames := g.Problem().Board.Lattice() == pegsol.NoLattice
	if opt.Plan == PlanSteps || hasOwnNames {
		opt.Labels = cmp.Or(opt.Labels, Algebraic)
	}
	opt.Format, opt.Labels = cmp.Or(opt.Format, SVG), cmp.Or(opt.Labels, NoLabels)
	if err := cmp.Or(opt.Format.Validate(), opt.validateSize()); err != nil {
		return nil, err
	}
	switch {
	case opt.Labels != NoLabels && opt.Labels != Algebraic && opt.Labels != Dudeney:
		return nil, fmt.Errorf("unknown labels %.20q: use none, algebraic or dudeney", opt.Labels)
	case opt.Labels == Dudeney && hasOwnNames:
		return nil, errors.New("a board with no lattice has no numbers for its holes: use their names, or no labels")
	case opt.Plan != NoPlan && opt.Plan != PlanSteps && opt.Plan != PlanShapes:
		return nil, fmt.Errorf("unknown way to draw a plan %.20q: use steps or shapes", opt.Plan)
	case opt.Plan != NoPlan && (opt.Animate || opt.Format == GIF):
		return nil, errors.New("a plan cannot be animated: use a still SVG, PNG or PDF")
	case opt.Marks != nil && (opt.Animate || opt.Plan != NoPlan):
		return nil, errors.New("arrows and marked holes are for one still board, and not for a plan or an animation")
	case opt.Animate && (opt.Format == PNG || opt.Format == PDF):
		return nil, errors.New("a PNG or PDF cannot be animated: use GIF or SVG")
	}
	if opt.Marks != nil {
		if err := opt.Marks.validate(g.Problem().Board); err != nil {
			return nil, err
		}
	}
	var err error
	if opt.Title, err = cleanTitle(opt.Title); err != nil {
		return nil, err
	}
	words, err := catalogue.Open(opt.Lang)
	if err != nil {
		return nil, err
	}
	p := newPicture(g, opt, words)
	if opt.Format != SVG {
		if err := p.checkLetters(); err != nil {
			return nil, err
		}
	}
	if memory > 0 && p.memory() > memory {
		return nil, solve.ErrMemory
	}
	switch opt.Format {
	case GIF:
		return p.gif(ctx)
	case PNG:
		return p.png(ctx)
	case PDF:
		return p.pdf(ctx)
	}
	return p.svg(ctx)
}

// cleanTitle makes a title one line of text. It keeps the joiners that some scripts and emoji need.
func cleanTitle(title string) (string, error) {
	if utf8.RuneCountInString(title) > maxTitle {
		return "", fmt.Errorf("the title is longer than the limit of %d characters", maxTitle)
	}
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) {
			return ' '
		}
		return r
	}, norm.NFC.String(title)), nil
}
