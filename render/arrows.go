package render

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol"
)

// An arrowShape has an arrow's measures. Its widths are from its middle line.
type arrowShape struct {
	// The arrow keeps this far to its own right.
	aside float64
	// It stops this far short of the middles of its first hole and its last.
	tailGap, tipGap               float64
	shaft, edge, head, headLength float64
}

var (
	boldArrow = arrowShape{tailGap: 0.27, tipGap: 0.24, shaft: 0.05, edge: 0.045, head: 0.18, headLength: 0.36}
	// Thin arrows leave the names of the holes clear, and those of opposite jumps stay apart.
	thinArrow = arrowShape{aside: 0.24, tailGap: 0.3, tipGap: 0.25, shaft: 0.018, edge: 0.02, head: 0.08, headLength: 0.22}
)

func (s scene) arrow(c canvas, j pegsol.Jump) { s.shapedArrow(c, j, boldArrow) }

// rightOf returns a step of some length to the right of the way from one point to another.
func rightOf(from, to point, length float64) (x, y float64) {
	scale := length / from.Dist(to)
	return (from.Y - to.Y) * scale, (to.X - from.X) * scale
}

// course returns the three places that a jump's arrow passes.
func (s scene) course(j pegsol.Jump, a arrowShape) (start, middle, end point) {
	x, y := rightOf(s.at(j.From), s.at(j.To), a.aside)
	return shift(s.at(j.From), x, y), shift(s.at(j.Over), x, y), shift(s.at(j.To), x, y)
}

// shapedArrow draws a jump. If its three holes are not in a row, it bends at the one that is jumped over.
func (s scene) shapedArrow(c canvas, j pegsol.Jump, a arrowShape) {
	start, middle, to := s.course(j, a)
	isBent := start.Dist(middle)+middle.Dist(to) > start.Dist(to)+0.01
	from, tail := start, a.tailGap
	if isBent {
		from, tail = middle, 0
	}
	length := from.Dist(to)
	dx, dy := (to.X-from.X)/length, (to.Y-from.Y)/length
	tip := length - a.tipGap
	for layer, colour := range []color.NRGBA{s.ink, white} {
		edge := a.edge * float64(1-layer)
		if isBent {
			c.polygon(band(between(start, from, (a.tailGap-edge)/start.Dist(from)), from, 2*(a.shaft+edge)), flat(colour))
			c.disc(from, a.shaft+edge, flat(colour))
		}
		half := [][2]float64{
			{max(0, tail-edge), a.shaft + edge},
			{tip - a.headLength - edge, a.shaft + edge},
			{tip - a.headLength - edge, a.head + 2*edge},
			{tip + 2*edge, 0},
		}
		var corners []point
		for _, side := range []float64{1, -1} {
			for _, p := range half {
				corners = append(corners, shift(from, p[0]*dx-side*p[1]*dy, p[0]*dy+side*p[1]*dx))
			}
			slices.Reverse(half)
		}
		c.polygon(corners, flat(colour))
	}
}

type numberedJump struct {
	pegsol.Jump
	number int
}

// inOrder numbers some jumps from 1.
func inOrder(jumps []pegsol.Jump) (numbered []numberedJump) {
	for i, j := range jumps {
		numbered = append(numbered, numberedJump{j, i + 1})
	}
	return numbered
}

// numberedArrows draws thin arrows, each with its number on its shaft. A jump that comes twice has one
// arrow with both numbers.
func (s scene) numberedArrows(c canvas, arrows []numberedJump) {
	var jumps []pegsol.Jump
	numbers := map[pegsol.Jump][]string{}
	for _, a := range arrows {
		if numbers[a.Jump] == nil {
			jumps = append(jumps, a.Jump)
			s.shapedArrow(c, a.Jump, thinArrow)
		}
		numbers[a.Jump] = append(numbers[a.Jump], strconv.Itoa(a.number))
	}
	var taken []point
	for _, j := range jumps {
		_, middle, end := s.course(j, thinArrow)
		taken = append(taken, between(end, middle, (thinArrow.tipGap+thinArrow.headLength/2)/end.Dist(middle)))
	}
	for _, j := range jumps {
		text := strings.Join(numbers[j], ",")
		radius := min(0.13+0.03*float64(len(text)), 0.24)
		at := s.badgePlace(j, radius+thinArrow.headLength/2, taken)
		taken = append(taken, at)
		c.disc(at, radius+lineWidth, flat(black))
		c.disc(at, radius, flat(white))
		c.text(at, fit(text, 0.26, 1.8*radius), text, black)
	}
}

// badgePlace returns a place on a thin arrow that keeps some room from the heads and badges that are there.
// If there is none, it is the one with the most room.
func (s scene) badgePlace(j pegsol.Jump, room float64, taken []point) (best point) {
	start, middle, end := s.course(j, thinArrow)
	mostRoom := -1.0
	for _, place := range []point{
		between(start, middle, 0.5), between(start, middle, 0.35), between(start, middle, 0.65),
		between(middle, end, 0.28), between(start, middle, 0.75), between(start, middle, 0.25),
	} {
		own := room
		for _, other := range taken {
			own = min(own, place.Dist(other))
		}
		if own > mostRoom {
			best, mostRoom = place, own
		}
	}
	return best
}
