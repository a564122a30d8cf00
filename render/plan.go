package render

// The panels of a plan: one for each step, and one with all its shapes.

import (
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/common/sequence"
	"example.com/pegsol/internal/engine/pack"
)

func isPackage(step pack.Step) bool { return step.Kind != pack.Move }

// planPanels returns a panel for each step, with the board as it stands before that step. One with the
// whole plan follows, unless it would show nothing.
func planPanels(g pegsol.Game, steps []pack.Step, labels Labels, words *catalogue.Language) (panels []panel) {
	b, pos := g.Problem().Board, g.Problem().Start
	for i, step := range steps {
		moves := strings.Join(labels.write(b, pegsol.Moves(step.Jumps)), "  ")
		if isPackage(step) {
			heading := words.Say("picture.step."+string(step.Kind), "number", i+1, "helper", labels.name(b, step.Helper))
			panels = append(panels, packagePanel(pos, step, i, heading, moves))
		} else {
			panels = append(panels, movePanel(pos, step.Jumps, words.Say("picture.step.move", "number", i+1), moves))
		}
		pos = sequence.Apply(pos, step.Jumps)
	}
	if !slices.ContainsFunc(steps, isPackage) && len(g.Jumps()) > maxOverviewArrows {
		return panels
	}
	advice := "picture.shapes"
	if len(steps) < 2 || slices.ContainsFunc(steps[:len(steps)-1], func(s pack.Step) bool { return !isPackage(s) }) {
		advice = "picture.steps"
	}
	return append(panels, overviewPanel(g, steps, words.Say("picture.whole"), words.Say(advice)))
}

// planNotes returns the lines that say how to read a plan's packages.
func planNotes(steps []pack.Step, words *catalogue.Language) []string {
	if !slices.ContainsFunc(steps, isPackage) {
		return nil
	}
	return []string{
		words.Say("picture.arrows"),
		words.Say("picture.helper"),
	}
}

func packagePanel(pos pegsol.Position, step pack.Step, index int, captions ...string) panel {
	return panel{captions, func(c canvas, s scene) {
		s = s.showing(pos)
		s.shape(c, step.Clears, wideShape, s.shapeColour(index))
		s.pegs(c, pos.Without(step.Helper))
		s.ring(c, pegsol.Position{}.With(step.Helper), flat(white))
		s.drawPeg(c, step.Helper, s.at(step.Helper), 1, s.leadPeg)
		s.label(c, pos)
		s.numberedArrows(c, inOrder(step.Jumps))
	}}
}

// A shape's radius about its holes, and that of one which lies over an earlier shape, and the
// width of its dark border.
const wideShape, narrowShape, border = 0.5, 0.3, 0.035

// overviewPanel shows every step on one board, each with its number.
func overviewPanel(g pegsol.Game, steps []pack.Step, captions ...string) panel {
	return panel{captions, func(c canvas, s scene) {
		numbers := map[pegsol.Hole][]string{}
		var covered pegsol.Position
		for i, step := range steps {
			radius := wideShape - 2*border
			if step.Clears.Without(covered.Pegs()...) != step.Clears {
				radius = narrowShape
			}
			s.shape(c, step.Clears, radius, s.shapeColour(i))
			covered = covered.With(step.Clears.Pegs()...)
			for _, h := range step.Clears.Pegs() {
				numbers[h] = append(numbers[h], strconv.Itoa(i+1))
			}
		}
		for _, h := range g.Problem().Start.Without(covered.Pegs()...).Pegs() {
			s.drawPeg(c, h, s.at(h), 1, s.palePeg)
		}
		s.numberedMoves(c, steps)
		for _, h := range covered.Pegs() {
			text := strings.Join(numbers[h], ",")
			c.text(s.at(h), fit(text, 0.46, 0.7), text, s.ink)
		}
	}}
}

// maxOverviewArrows is the most jumps that can be read on one board. With more, it shows only the shapes,
// if it has any.
const maxOverviewArrows = 12

// numberedMoves draws the arrows of the steps that are moves, each with its step's number.
func (s scene) numberedMoves(c canvas, steps []pack.Step) {
	var arrows []numberedJump
	for i, step := range steps {
		for _, j := range step.Jumps {
			if !isPackage(step) {
				arrows = append(arrows, numberedJump{j, i + 1})
			}
		}
	}
	if len(arrows) <= maxOverviewArrows || !slices.ContainsFunc(steps, isPackage) {
		s.numberedArrows(c, arrows)
	}
}

// shape draws a package's holes as one rounded patch with an outline.
func (s scene) shape(c canvas, shaded pegsol.Position, radius float64, colour *paint) {
	holes := shaded.Pegs()
	patch := func(radius float64, p *paint) {
		for i, h := range holes {
			c.disc(s.at(h), radius, p)
			for _, other := range holes[:i] {
				if s.areJoined(h, other, holes) {
					c.polygon(band(s.at(h), s.at(other), 2*radius), p)
				}
			}
		}
	}
	patch(radius+border, flat(s.ink))
	patch(radius, colour)
}

// areJoined reports whether a shape's patch runs between two of its holes. They are neighbours, or opposite
// corners of a full square. Any other diagonal would blunt the corner of an L.
func (s scene) areJoined(a, b pegsol.Hole, holes []pegsol.Hole) bool {
	const side, diagonal = 1.1, 1.5
	apart := func(a, b pegsol.Hole) float64 { return s.at(a).Dist(s.at(b)) }
	if apart(a, b) < side || apart(a, b) >= diagonal {
		return apart(a, b) < side
	}
	corners := 0
	for _, h := range holes {
		if apart(a, h) < side && apart(b, h) < side {
			corners++
		}
	}
	return corners > 1
}
