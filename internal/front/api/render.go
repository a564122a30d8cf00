package api

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"example.com/pegsol"
	"example.com/pegsol/notation"
	"example.com/pegsol/render"
)

// A Picture has the fields of a request that say how to draw a game. The command line uses them too.
type Picture struct {
	Format        render.Format `json:"format,omitempty"`
	Size          int           `json:"size,omitempty"`
	Labels        render.Labels `json:"labels,omitempty"`
	Plan          render.Plan   `json:"plan,omitempty"`
	Paper         render.Paper  `json:"paper,omitempty"`
	Animate       bool          `json:"animate,omitempty"`
	BlackAndWhite bool          `json:"black_and_white,omitempty"`
	Final         bool          `json:"final,omitempty"`
	Title         string        `json:"title,omitempty"`
	Lang          string        `json:"lang,omitempty"`
	// With any of these, one board is drawn: the position after the moves. Each of the Arrows is some
	// written moves, which can be played from there.
	Arrows    []string `json:"arrows,omitzero"`
	Highlight []string `json:"highlight,omitzero"`
	Package   []string `json:"package,omitzero"`
	Helper    string   `json:"helper,omitempty"`
}

// HasMarks reports whether the picture points anything out.
func (p Picture) HasMarks() bool {
	return p.Arrows != nil || p.Highlight != nil || p.Package != nil || p.Helper != ""
}

// Draw returns the file for a game, within some bytes of memory. The arrows' notation may be empty.
func (p Picture) Draw(ctx context.Context, g pegsol.Game, arrowNotation string, memory int64) ([]byte, error) {
	opt := render.Options{
		Format: p.format(), Size: p.Size, Labels: p.Labels, Title: p.Title, Lang: p.Lang, Animate: p.Animate,
		Plan: p.Plan, BlackAndWhite: p.BlackAndWhite, Paper: render.Paper(strings.ToLower(string(p.Paper))),
	}
	if p.HasMarks() {
		var err error
		if opt.Marks, err = p.marks(g, arrowNotation); err != nil {
			return nil, err
		}
	} else if p.Final {
		g = pegsol.NewGame(g.Rest())
	}
	if opt.Plan == "none" {
		opt.Plan = render.NoPlan
	}
	if opt.Plan != render.NoPlan && len(g.Jumps()) == 0 {
		return nil, errors.New("a plan needs moves to draw, such as those of pegsol solve --aim packages")
	}
	return render.DrawWithin(ctx, g, opt, memory)
}

func (p Picture) format() render.Format {
	return cmp.Or(render.Format(strings.ToLower(string(p.Format))), render.SVG)
}

// maxArrows is more than can be told apart on one board.
const maxArrows = 256

func (p Picture) marks(g pegsol.Game, arrowNotation string) (m *render.Marks, err error) {
	b := g.Problem().Board
	m = &render.Marks{}
	if m.Highlight, err = b.Position(p.Highlight...); err != nil {
		return nil, fmt.Errorf("highlight: %w", err)
	}
	if m.Package, err = b.Position(p.Package...); err != nil {
		return nil, fmt.Errorf("package: %w", err)
	}
	if m.Helper, err = b.Position(notation.SplitList(p.Helper)...); err != nil {
		return nil, fmt.Errorf("helper: %w", err)
	}
	// An arrow shows what can be played, whatever that would do to the problem's conditions.
	here := pegsol.Problem{Board: b, Start: g.Position(), AnyFinish: true}
	for _, text := range p.Arrows {
		read, err := notation.ReadMoves([]byte(text), here, cmp.Or(arrowNotation, notationOfLabels(text, b)))
		if err != nil {
			return nil, fmt.Errorf("the arrow %.40q: %w", text, err)
		}
		if len(read.Game.Jumps()) == 0 {
			return nil, fmt.Errorf("the arrow %.40q has no jump: write one like d2-d4", text)
		}
		if m.Arrows = append(m.Arrows, read.Game.Jumps()...); len(m.Arrows) > maxArrows {
			return nil, fmt.Errorf("there are more arrows than the limit of %d", maxArrows)
		}
	}
	return m, nil
}

// notationOfLabels returns the notation in which a picture would label the holes that a text names. To try every
// notation, as for a game, would turn many a mistaken arrow into some other jump.
func notationOfLabels(text string, b *pegsol.Board) string {
	if b.Lattice() != pegsol.NoLattice && !strings.ContainsFunc(text, unicode.IsLetter) {
		return "dudeney,from1"
	}
	return "algebraic,top"
}

// A RenderReply answers "render". At a limit it has no picture.
type RenderReply struct {
	MediaType string `json:"media_type,omitempty"`
	// Data is the text of an SVG, or any other file in base64.
	Data string `json:"data,omitempty"`
	Notes
}

// maxPictureBytes bounds a reply, which is held for as long as its client takes to read it.
const maxPictureBytes = 8 << 20

// A yielding context lets other work have a turn whenever it is asked whether it has ended. In WebAssembly
// nothing else could end it.
type yielding struct {
	context.Context
	yield func()
}

func (y yielding) Err() error {
	y.yield()
	return y.Context.Err()
}

func (e Engine) render(ctx context.Context, r Request) (Reply, error) {
	read, err := r.input().Read()
	if err != nil {
		return nil, err
	}
	if e.Solver.Yield != nil {
		ctx = yielding{ctx, e.Solver.Yield}
	}
	file, err := r.Draw(ctx, read.Game, r.Notation, e.Memory)
	notes, err := NewNotes(read.Remarks, err)
	switch {
	case err != nil || notes.Limit != "":
		return &RenderReply{Notes: notes}, err
	case len(file) > maxPictureBytes:
		const words = "the picture is larger than the limit of %d bytes for a reply: use pegsol render"
		return nil, &Error{Code: TooLarge, Message: fmt.Sprintf(words, maxPictureBytes)}
	case r.format() == render.SVG:
		return &RenderReply{"image/svg+xml", string(file), notes}, nil
	}
	types := map[render.Format]string{render.PNG: "image/png", render.GIF: "image/gif", render.PDF: "application/pdf"}
	return &RenderReply{types[r.format()], base64.StdEncoding.EncodeToString(file), notes}, nil
}
