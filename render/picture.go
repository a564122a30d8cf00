package render

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/common/sequence"
	"example.com/pegsol/internal/engine/pack"
)

// A picture is a title above a grid of panels.
type picture struct {
	scene
	Options
	words  *catalogue.Language
	game   pegsol.Game
	panels []panel
	// The notes stand under the panels, a line each.
	notes       []string
	cols        int
	cell, whole point // These are the sizes of one panel and of the picture.
	top         float64
	// spare is the height that a cell has beyond what its panel needs.
	spare float64
}

// A panel is one board, and the lines of text under it.
type panel struct {
	captions []string
	// draw adds whatever stands on the bare plate.
	draw func(c canvas, s scene)
}

const (
	gutter, captionHeight = 0.4, 0.9
	// pageShape is the height of a sheet against its width. It suits both A4 and Letter.
	pageShape = 1.3
)

func newPicture(g pegsol.Game, opt Options, words *catalogue.Language) *picture {
	p := &picture{Options: opt, words: words, game: g}
	p.scene = newScene(g.Problem().Board, opt.Labels, opt.BlackAndWhite).withFinish(g.Problem())
	p.Animate = len(g.Jumps()) > 0 && opt.Plan == NoPlan && opt.Marks == nil && (opt.Animate || opt.Format == GIF)
	p.tokens, p.startPegs = tokensOf(g), g.Problem().Start.Count()
	p.panels = p.choosePanels()
	p.cell = shift(p.size(), gutter, gutter)
	if lines := len(p.panels[0].captions); lines > 0 {
		p.cell = point{X: max(p.cell.X, 4*float64(lines)), Y: p.cell.Y + float64(lines)*captionHeight}
	}
	p.layOut(len(p.panels))
	return p
}

// layOut chooses the columns and the size of a sheet with room for some panels.
func (p *picture) layOut(panels int) {
	p.arrange(panels, min(panels, max(1, int(math.Round(math.Sqrt(float64(panels)*p.cell.Y/p.cell.X/pageShape))))))
	// A plan is for printing, so it must not be taller than one page.
	for p.Plan == PlanSteps && p.cols < panels && p.whole.Y > pageShape*p.whole.X {
		p.arrange(panels, p.cols+1)
	}
}

// arrange sets some panels in columns.
func (p *picture) arrange(panels, cols int) {
	p.cols, p.whole.X = cols, float64(cols)*p.cell.X+gutter
	if p.Title != "" {
		p.top = 1.7 * p.titleSize()
	}
	p.whole.Y = p.top + float64((panels+cols-1)/cols)*p.cell.Y + gutter + float64(len(p.notes))*noteLeading*p.noteSize()
}

// fillPage takes the columns that make the boards largest on a page, and spreads the panels over it.
func (p *picture) fillPage(page point) {
	panels, best, bestScale := len(p.panels), 1, 0.0
	for cols := 1; cols <= panels; cols++ {
		p.arrange(panels, cols)
		if scale := min(page.X/p.whole.X, page.Y/p.whole.Y); scale > bestScale {
			best, bestScale = cols, scale
		}
	}
	p.cell.X = (page.X/bestScale - gutter) / float64(best)
	p.arrange(panels, best)
	p.spare = max(0, page.Y/bestScale-p.whole.Y) / float64((panels+best-1)/best)
	p.cell.Y += p.spare
	p.arrange(panels, best)
}

// name is the picture's title, or else the game's.
func (p *picture) name() string { return cmp.Or(p.Title, p.words.Say("picture.title")) }

// checkLetters refuses a picture that our font cannot write.
func (p *picture) checkLetters() error {
	const remedy = "an SVG can have any"
	texts := slices.Clone(p.notes)
	for _, panel := range p.panels {
		texts = append(texts, panel.captions...)
	}
	var names []string
	if p.Labels != NoLabels || len(p.game.Jumps()) > 0 && p.Marks == nil {
		names = p.board.Labels(p.board.Full())
	}
	return cmp.Or(
		checkLetters("the title", p.Title, remedy),
		checkLetters("the name of a hole", strings.Join(names, ""), remedy),
		checkLetters("the language "+p.words.Tag, strings.Join(texts, ""), remedy),
	)
}

func (p *picture) choosePanels() []panel {
	g := p.game
	switch {
	case p.Marks != nil:
		return []panel{markedPanel(g.Position(), p.Marks)}
	case len(g.Jumps()) == 0:
		return []panel{positionPanel(g.Position())}
	case p.Plan == PlanShapes:
		return []panel{overviewPanel(g, pack.Steps(g))}
	case p.Plan == PlanSteps:
		steps := pack.Steps(g)
		p.notes = planNotes(steps, p.words)
		return planPanels(g, steps, p.Labels, p.words)
	}
	panels := movePanels(g.Problem(), g.Moves(), p.Labels)
	// The end of a single move is plain from its arrows.
	if p.Animate || len(panels) == 1 {
		return panels[:1]
	}
	return append(panels, positionPanel(g.Position(), p.words.Say("picture.end")))
}

// movePanels returns a panel for each move, with the board as it stands before it.
func movePanels(p pegsol.Problem, moves []pegsol.Move, labels Labels) (panels []panel) {
	pos := p.Start
	for i, m := range moves {
		panels = append(panels, movePanel(pos, m, moveCaption(p.Board, labels, i, m)))
		pos = sequence.Apply(pos, m)
	}
	return panels
}

func moveCaption(b *pegsol.Board, labels Labels, i int, m pegsol.Move) string {
	return strconv.Itoa(i+1) + ".  " + labels.write(b, []pegsol.Move{m})[0]
}

func positionPanel(pos pegsol.Position, captions ...string) panel {
	return panel{captions, func(c canvas, s scene) {
		s = s.showing(pos)
		s.pegs(c, pos)
		s.label(c, pos)
	}}
}

func movePanel(pos pegsol.Position, m pegsol.Move, captions ...string) panel {
	return panel{captions, func(c canvas, s scene) {
		s = s.showing(pos)
		s.pegs(c, pos.Without(m[0].From))
		s.drawPeg(c, m[0].From, s.at(m[0].From), 1, s.leadPeg)
		s.label(c, pos)
		for _, j := range m {
			s.arrow(c, j)
		}
	}}
}

func (p *picture) titleSize() float64 { return fit(p.Title, 0.35+p.whole.X/40, p.whole.X-2*gutter) }

func (p *picture) title(c canvas) {
	if p.Title != "" {
		c.text(point{X: p.whole.X / 2, Y: gutter/2 + p.top/2}, p.titleSize(), p.Title, p.ink)
	}
}

// place returns the scene of a panel.
func (p *picture) place(i int) scene {
	indent := (p.cell.X - gutter - p.size().X) / 2
	top := p.top + gutter + float64(i/p.cols)*p.cell.Y + p.spare/2
	return p.movedTo(point{X: gutter + indent + float64(i%p.cols)*p.cell.X, Y: top})
}

// caption writes the lines under a panel.
func (p *picture) caption(c canvas, i int, lines ...string) {
	at := point{X: gutter/2 + (float64(i%p.cols)+0.5)*p.cell.X, Y: p.top + float64(i/p.cols+1)*p.cell.Y}
	at.Y -= (float64(len(lines))-0.5)*captionHeight + p.spare/2
	size := 0.55
	if len(lines) > 1 {
		size = 0.42
	}
	for _, text := range lines {
		c.text(at, fit(text, size, p.cell.X-gutter), text, p.ink)
		at.Y += 1.5 * size
	}
}

// still draws the position or the sheet.
func (p *picture) still(ctx context.Context, c canvas) error {
	p.title(c)
	for i, panel := range p.panels {
		if err := ctx.Err(); err != nil {
			return err
		}
		s := p.place(i)
		s.plate(c)
		panel.draw(c, s)
		p.caption(c, i, panel.captions...)
	}
	for i, note := range p.notes {
		fromFoot := (float64(len(p.notes)-i) - 0.3) * noteLeading * p.noteSize()
		c.text(point{X: p.whole.X / 2, Y: p.whole.Y - fromFoot}, p.noteSize(), note, p.ink)
	}
	return nil
}

// noteLeading is the height of a note's line against the size of its letters.
const noteLeading = 1.6

func (p *picture) noteSize() float64 {
	size := 0.5
	for _, note := range p.notes {
		size = fit(note, size, p.whole.X-2*gutter)
	}
	return size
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
			beats, pos = append(beats, beat{j, pos, moveCaption(p.board, p.Labels, i, m)}), j.Apply(pos)
		}
	}
	return beats
}

// arc returns where a jumping peg is, a fraction t of the way.
func (s scene) arc(j pegsol.Jump, t float64) point {
	return shift(between(s.at(j.From), s.at(j.To), t), 0, -2*t*(1-t))
}
