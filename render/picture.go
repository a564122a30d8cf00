package render

import (
	"math"
	"strconv"
	"unicode/utf8"

	"example.com/pegsol"
	"example.com/pegsol/notation"
)

// A picture is a title above a grid of panels.
type picture struct {
	scene
	Options
	game         pegsol.Game
	captions     []string // There is one for each move.
	panels, cols int
	panel, whole point // These are the sizes of one panel and of the picture.
	top          float64
}

const gutter, captionHeight = 0.4, 0.9

func newPicture(g pegsol.Game, opt Options) *picture {
	p := &picture{scene: newScene(g.Problem().Board, opt.Labels), Options: opt, game: g, panels: 1}
	p.Animate = len(g.Jumps()) > 0 && (opt.Animate || opt.Format == GIF)
	p.panel = shift(p.size(), gutter, gutter)
	spelling := "algebraic"
	if opt.Labels == Dudeney {
		spelling = "dudeney"
	}
	written, _ := notation.WriteMoves(p.board, g.Moves(), spelling) // Both spellings suit every board.
	for i, move := range written {
		p.captions = append(p.captions, strconv.Itoa(i+1)+".  "+move)
	}
	if len(p.captions) > 0 {
		p.panel = point{X: max(p.panel.X, 4), Y: p.panel.Y + captionHeight}
		if !p.Animate {
			p.panels = len(p.captions) + 1
		}
	}
	// A sheet has about the shape of an upright page.
	p.cols = min(p.panels, max(1, int(math.Round(math.Sqrt(float64(p.panels)*p.panel.Y/p.panel.X/1.3)))))
	p.whole.X = float64(p.cols)*p.panel.X + gutter
	if p.Title != "" {
		p.top = 1.7 * p.titleSize()
	}
	p.whole.Y = p.top + float64((p.panels+p.cols-1)/p.cols)*p.panel.Y + gutter
	return p
}

// fit returns the size, at most the one given, at which a text fits a width.
func fit(text string, size, width float64) float64 {
	return min(size, width/(0.56*float64(utf8.RuneCountInString(text))))
}

func (p *picture) titleSize() float64 { return fit(p.Title, 0.35+p.whole.X/40, p.whole.X-2*gutter) }

func (p *picture) title(c canvas) {
	if p.Title != "" {
		c.text(point{X: p.whole.X / 2, Y: gutter/2 + p.top/2}, p.titleSize(), p.Title, ink)
	}
}

// place returns the scene of a panel.
func (p *picture) place(i int) scene {
	indent := (p.panel.X - gutter - p.size().X) / 2
	return p.movedTo(point{X: gutter + indent + float64(i%p.cols)*p.panel.X, Y: p.top + gutter + float64(i/p.cols)*p.panel.Y})
}

func (p *picture) caption(c canvas, i int, text string) {
	at := point{X: gutter/2 + (float64(i%p.cols)+0.5)*p.panel.X, Y: p.top + float64(i/p.cols+1)*p.panel.Y - captionHeight/2}
	c.text(at, fit(text, 0.55, p.panel.X-gutter), text, ink)
}

// still draws the position or the sheet.
func (p *picture) still(c canvas) {
	p.title(c)
	pos := p.game.Problem().Start
	for i, m := range p.game.Moves() {
		s := p.place(i)
		s.plate(c)
		s.pegs(c, pos.Without(m[0].From))
		marble(c, s.at(m[0].From), 1, amber)
		s.label(c)
		for _, j := range m {
			s.arrow(c, j)
			pos = j.Apply(pos)
		}
		p.caption(c, i, p.captions[i])
	}
	s := p.place(p.panels - 1)
	s.plate(c)
	s.pegs(c, pos)
	if s.label(c); p.panels > 1 {
		p.caption(c, p.panels-1, "The end")
	}
}

// A beat is one jump of an animation.
type beat struct {
	pegsol.Jump
	before  pegsol.Position
	caption string
}

func (p *picture) beats() (beats []beat) {
	pos := p.game.Problem().Start
	for i, m := range p.game.Moves() {
		for _, j := range m {
			beats, pos = append(beats, beat{j, pos, p.captions[i]}), j.Apply(pos)
		}
	}
	return beats
}

// arc returns where a jumping peg is, a fraction t of the way.
func (s scene) arc(j pegsol.Jump, t float64) point {
	from, to := s.at(j.From), s.at(j.To)
	return shift(from, (to.X-from.X)*t, (to.Y-from.Y)*t-2*t*(1-t))
}
