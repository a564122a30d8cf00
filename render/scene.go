package render

import (
	"image/color"
	"math"

	"example.com/pegsol"
	"example.com/pegsol/internal/geometry"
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

// A paint is one colour, or several shading outwards from a highlight.
type paint struct {
	name      string
	colours   []color.NRGBA // evenly spaced
	highlight point         // as a fraction of the shape's box
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func flat(c color.NRGBA) *paint { return &paint{colours: []color.NRGBA{c}} }

// The look of the game; web/style.css has the same colours.
var (
	paper  = rgb(0xfbf7f0)
	ink    = rgb(0x2b2118)
	white  = rgb(0xffffff)
	rim    = flat(rgb(0x6b3d1b))
	wood   = &paint{"wood", []color.NRGBA{rgb(0xdca468), rgb(0xc0834a), rgb(0x94592b)}, point{X: 0.4, Y: 0.33}}
	hollow = &paint{"hollow", []color.NRGBA{rgb(0x7c4a22), rgb(0x5a3316), rgb(0x38200d)}, point{X: 0.5, Y: 0.68}}
	glass  = &paint{"glass", []color.NRGBA{rgb(0x8fe3f0), rgb(0x1687b0), rgb(0x0a3560)}, point{X: 0.38, Y: 0.32}}
	amber  = &paint{"amber", []color.NRGBA{rgb(0xffe9a3), rgb(0xf0a020), rgb(0x9c4a06)}, point{X: 0.38, Y: 0.32}}
	shadow = flat(color.NRGBA{30, 14, 0, 80})
	glint  = flat(color.NRGBA{255, 255, 255, 190})
)

const pegRadius, holeRadius, plateMargin = 0.39, 0.28, 0.85

// A scene is a board placed on a canvas.
type scene struct {
	board  *pegsol.Board
	holes  []point // about the centre
	round  bool
	labels Labels
	centre point
}

func newScene(b *pegsol.Board, labels Labels) scene {
	holes := geometry.Points(b)
	return scene{board: b, holes: holes, round: geometry.Round(holes), labels: labels}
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
	if s.round {
		radius := s.size().X / 2
		c.disc(s.centre, radius, rim)
		c.disc(s.centre, radius-0.14, wood)
	} else {
		c.polygon(s.outline(plateMargin), rim)
		c.polygon(s.outline(plateMargin-0.14), wood)
	}
	for h := range s.holes {
		c.disc(s.at(pegsol.Hole(h)), holeRadius, hollow)
	}
}

func marble(c canvas, at point, scale float64, p *paint) {
	r := pegRadius * scale
	c.disc(shift(at, 0.1*r, 0.16*r), r, shadow)
	c.disc(at, r, p)
	c.disc(shift(at, -0.4*r, -0.5*r), 0.16*r, glint)
}

func (s scene) pegs(c canvas, pos pegsol.Position) {
	for _, h := range pos.Pegs() {
		marble(c, s.at(h), 1, glass)
	}
}

func (s scene) label(c canvas) {
	for h := range pegsol.Hole(len(s.holes)) {
		if s.labels != NoLabels {
			c.text(s.at(h), 0.33, s.labels.name(s.board, h), white)
		}
	}
}

// arrow draws a jump.
func (s scene) arrow(c canvas, j pegsol.Jump) {
	from, to := s.at(j.From), s.at(j.To)
	length := from.Dist(to)
	dx, dy := (to.X-from.X)/length, (to.Y-from.Y)/length
	for layer, colour := range []color.NRGBA{ink, white} {
		edge := 0.045 * float64(1-layer)
		var corners []point
		for _, side := range []float64{1, -1} {
			half := [][2]float64{{0.27 - edge, 0.05 + edge}, {length - 0.6 - edge, 0.05 + edge}, {length - 0.6 - edge, 0.18 + 2*edge}, {length - 0.24 + 2*edge, 0}}
			for i := range half {
				p := half[i]
				if side < 0 {
					p = half[len(half)-1-i]
				}
				corners = append(corners, shift(from, p[0]*dx-side*p[1]*dy, p[0]*dy+side*p[1]*dx))
			}
		}
		c.polygon(corners, flat(colour))
	}
}
