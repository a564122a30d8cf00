package render

// One board with something pointed out on it, as for a hint.

import (
	"errors"
	"slices"

	"example.com/pegsol"
)

// Marks point things out in the position that a game has reached.
type Marks struct {
	// Arrows are drawn for these jumps. With a package, several are numbered in this order.
	Arrows []pegsol.Jump
	// Highlight has holes that get a bright ring.
	Highlight pegsol.Position
	// Package has holes that are shaded as one shape, and Helper any that serve it.
	Package, Helper pegsol.Position
}

func (m *Marks) validate(b *pegsol.Board) error {
	for _, holes := range []pegsol.Position{m.Highlight, m.Package, m.Helper} {
		if holes.Without(b.Full().Pegs()...).Count() > 0 {
			return errors.New("a marked hole is not on the board")
		}
	}
	if slices.ContainsFunc(m.Arrows, func(j pegsol.Jump) bool { return !slices.Contains(b.Jumps(), j) }) {
		return errors.New("an arrow is no jump of the board")
	}
	return nil
}

func markedPanel(pos pegsol.Position, m *Marks) panel {
	return panel{nil, func(c canvas, s scene) {
		s = s.showing(pos)
		s.shape(c, m.Package, wideShape, s.shapeColour(0))
		s.ring(c, m.Highlight, s.highlight)
		s.ring(c, m.Helper, flat(white))
		// The marks have covered these holes, and a pale dot would not show on them.
		covered := m.Package.With(m.Highlight.Pegs()...).With(m.Helper.Pegs()...)
		for _, h := range covered.Pegs() {
			s.hole(c, h)
			s.dotIfFinish(c, h, flat(s.ink))
		}
		for _, h := range pos.Pegs() {
			paint := s.peg
			if m.leads(h) {
				paint = s.leadPeg
			}
			s.drawPeg(c, h, s.at(h), 1, paint)
		}
		s.label(c, pos)
		if m.Package.Count() > 0 && len(m.Arrows) > 1 {
			s.numberedArrows(c, inOrder(m.Arrows))
			return
		}
		for _, j := range m.Arrows {
			s.arrow(c, j)
		}
	}}
}

// leads reports whether a hole's peg stands out: it is a helper, or where there is none, it has an arrow.
func (m *Marks) leads(h pegsol.Hole) bool {
	if m.Helper.Count() > 0 {
		return m.Helper.Has(h)
	}
	return slices.ContainsFunc(m.Arrows, func(j pegsol.Jump) bool { return j.From == h })
}

// ring draws a disc with a dark border under the peg of each hole.
func (s scene) ring(c canvas, holes pegsol.Position, p *paint) {
	for _, h := range holes.Pegs() {
		c.disc(s.at(h), wideShape, flat(s.ink))
		c.disc(s.at(h), wideShape-border, p)
	}
}
