package render

import (
	"image/color"
	"math"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/geometry"
)

type point = geometry.Point

// A canvas takes shapes in units of the distance between holes. A picture is
// described once, and SVG and pixels are two canvases.
type canvas interface {
	disc(centre point, radius float64, p *paint)
	polygon(corners []point, p *paint)
	// text is centred on its place.
	text(at point, size float64, text string, c color.NRGBA)
}

const pegRadius, holeRadius, plateMargin = 0.39, 0.28, 0.85

// In black and white, pegs and holes are of one size.
const plainRadius, lineWidth = 0.35, 0.025

// A scene is a board placed on a canvas.
type scene struct {
	*look
	board  *pegsol.Board
	holes  []point // about the centre
	round  bool
	labels Labels
	finish pegsol.Position
	centre point
	// The tokens stand where they do after so many jumps from a start of startPegs.
	tokens           []token
	jumps, startPegs int
}

func newScene(b *pegsol.Board, labels Labels, blackAndWhite bool) scene {
	holes := geometry.Points(b)
	s := scene{look: gameLook, board: b, holes: holes, round: geometry.Round(holes), labels: labels}
	if blackAndWhite {
		s.look = printLook
	}
	return s
}

// withFinish returns the scene with a problem's finish marked, unless that may be anywhere.
func (s scene) withFinish(p pegsol.Problem) scene {
	if !p.AnyFinish {
		s.finish = p.Finish
	}
	return s
}

func (s scene) at(h pegsol.Hole) point { return shift(s.centre, s.holes[h].X, s.holes[h].Y) }

func shift(p point, x, y float64) point { return point{X: p.X + x, Y: p.Y + y} }

// between returns the point a fraction t of the way from p to q.
func between(p, q point, t float64) point { return shift(p, (q.X-p.X)*t, (q.Y-p.Y)*t) }

// outline returns the edge of the plate, a margin outside the holes.
func (s scene) outline(margin float64) []point {
	var radius float64
	for _, p := range s.holes {
		radius = max(radius, p.Dist(point{}))
	}
	edge := make([]point, 72)
	for i := range edge {
		angle := (float64(i) + 0.01) * 2 * math.Pi / float64(len(edge))
		corner, r := point{}, radius+margin
		if !s.round {
			corner, _ = geometry.Furthest(s.holes, angle)
			r = margin
		}
		edge[i] = shift(s.centre, corner.X+r*math.Cos(angle), corner.Y+r*math.Sin(angle))
	}
	return edge
}

func bounds(points []point) (least, most point) {
	least, most = points[0], points[0]
	for _, p := range points {
		least, most = point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}, point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return least, most
}

// size returns the width and height of the plate.
func (s scene) size() point {
	least, most := bounds(s.outline(plateMargin))
	return shift(most, -least.X, -least.Y)
}

// movedTo returns the scene with the top left of its plate at a corner.
func (s scene) movedTo(corner point) scene {
	least, _ := bounds(s.outline(plateMargin))
	s.centre = shift(s.centre, corner.X-least.X, corner.Y-least.Y)
	return s
}

// plate draws the board without pegs.
func (s scene) plate(c canvas) {
	rimWidth := 0.14
	if s.plain {
		rimWidth = lineWidth
	}
	if s.round {
		radius := s.size().X / 2
		c.disc(s.centre, radius, s.rim)
		c.disc(s.centre, radius-rimWidth, s.surface)
	} else {
		c.polygon(s.outline(plateMargin), s.rim)
		c.polygon(s.outline(plateMargin-rimWidth), s.surface)
	}
	lines, _ := s.board.Drawing()
	for _, line := range lines {
		c.polygon(band(s.at(line[0]), s.at(line[1]), s.grooveWidth()), s.rim)
	}
	s.destinations(c)
	for h := range pegsol.Hole(len(s.holes)) {
		s.hole(c, h)
		s.dotIfFinish(c, h, s.finishDot)
	}
	s.destinationLetters(c)
}

func (s scene) hole(c canvas, h pegsol.Hole) {
	if s.plain {
		c.disc(s.at(h), plainRadius, s.rim)
		c.disc(s.at(h), plainRadius-lineWidth, s.surface)
	} else {
		c.disc(s.at(h), holeRadius, hollow)
	}
}

// dotIfFinish draws a dotted ring round a hole of the finish.
func (s scene) dotIfFinish(c canvas, h pegsol.Hole, p *paint) {
	const dots, dotRadius, ringRadius = 14, 0.045, 0.47
	if !s.finish.Has(h) {
		return
	}
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
		c.disc(shift(s.at(h), ringRadius*cos, ringRadius*sin), dotRadius, p)
	}
}

func (s scene) grooveWidth() float64 {
	if s.plain {
		return lineWidth
	}
	return 0.06
}

// band returns the corners of a straight line of some width.
func band(from, to point, width float64) []point {
	x, y := rightOf(from, to, width/2)
	return []point{shift(from, x, y), shift(to, x, y), shift(to, -x, -y), shift(from, -x, -y)}
}

func (s scene) marble(c canvas, at point, scale float64, p *paint) {
	if s.plain {
		c.disc(at, plainRadius*scale, p)
		return
	}
	r := pegRadius * scale
	c.disc(shift(at, 0.1*r, 0.16*r), r, shadow)
	c.disc(at, r, p)
	c.disc(shift(at, -0.4*r, -0.5*r), 0.16*r, glint)
}

func (s scene) pegs(c canvas, pos pegsol.Position) {
	for _, h := range pos.Pegs() {
		s.drawPeg(c, h, s.at(h), 1, s.peg)
	}
}

// label names each hole, in a colour that shows on its peg or on the lack of one.
func (s scene) label(c canvas, pos pegsol.Position) {
	for h := range pegsol.Hole(len(s.holes)) {
		colour := white
		if s.plain && !pos.Has(h) {
			colour = black
		}
		s.labelHole(c, h, colour)
	}
}

func (s scene) labelHole(c canvas, h pegsol.Hole, colour color.NRGBA) {
	if name := s.labels.name(s.board, h); s.labels != NoLabels {
		c.text(s.at(h), fit(name, 0.33, 2*holeRadius), name, colour)
	}
}
