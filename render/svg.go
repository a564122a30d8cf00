package render

import (
	"bytes"
	"context"
	"fmt"
	"html"
	"image/color"
	"regexp"
	"strings"

	"example.com/pegsol"
)

// svgUnit is the user units between holes; whole numbers keep the file small.
const svgUnit = 100

type svgCanvas struct{ bytes.Buffer }

func units(x float64) int { return int(x*svgUnit + 0.5) }

func hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (p *paint) svg() string {
	switch c := p.colours[0]; {
	case p.name != "":
		return `fill="url(#` + p.name + `)"`
	case c.A < 255:
		return fmt.Sprintf(`fill="%s" opacity="%.1f"`, hex(c), float64(c.A)/255)
	default:
		return `fill="` + hex(c) + `"`
	}
}

func (c *svgCanvas) disc(centre point, radius float64, p *paint) {
	fmt.Fprintf(c, `<circle cx="%d" cy="%d" r="%d" %s/>`, units(centre.X), units(centre.Y), units(radius), p.svg())
}

func (c *svgCanvas) polygon(corners []point, p *paint) {
	var list []string
	for _, corner := range corners {
		list = append(list, fmt.Sprintf("%d,%d", units(corner.X), units(corner.Y)))
	}
	fmt.Fprintf(c, "<polygon points=\"%s\" %s/>\n", strings.Join(list, " "), p.svg())
}

// rightToLeft matches a text whose first letter, outside any isolated part, is Arabic or Hebrew.
var rightToLeft = regexp.MustCompile(`^(\x{2068}[^\x{2069}]*|\PL)*[\p{Arabic}\p{Hebrew}]`)

func (c *svgCanvas) text(at point, size float64, text string, colour color.NRGBA) {
	direction := ""
	if rightToLeft.MatchString(text) {
		direction = ` direction="rtl"`
	}
	fmt.Fprintf(c, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\"%s>%s</text>\n",
		units(at.X), units(at.Y+0.35*size), units(size), hex(colour), direction, html.EscapeString(text))
}

// open begins a picture of some size in holes. The attributes give its size on the screen or the page.
func (c *svgCanvas) open(size point, attributes string) {
	c.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" `)
	fmt.Fprintf(c, `viewBox="0 0 %d %d" %s `, units(size.X), units(size.Y), attributes)
	c.WriteString(`font-family="sans-serif" text-anchor="middle" direction="ltr" role="img">`)
}

func (p *picture) svg(ctx context.Context) ([]byte, error) {
	c := &svgCanvas{}
	scale := p.pixelsPerUnit()
	c.open(p.whole, fmt.Sprintf(`width="%.0f" height="%.0f" xml:lang="%s"`, p.whole.X*scale, p.whole.Y*scale, p.words.Tag))
	fmt.Fprintf(c, "\n<title>%s</title>\n<defs>", html.EscapeString(p.name()))
	for _, shade := range []*paint{wood, hollow, glass, amber} {
		if p.plain {
			break
		}
		fmt.Fprintf(c, `<radialGradient id="%s" cx="%g" cy="%g" r="%g">`, shade.name, shade.highlight.X, shade.highlight.Y, shadeRadius)
		for i, colour := range shade.colours {
			fmt.Fprintf(c, `<stop offset="%g" stop-color="%s"/>`, float64(i)/float64(len(shade.colours)-1), hex(colour))
		}
		c.WriteString("</radialGradient>")
	}
	fmt.Fprintf(c, "</defs>\n<rect width=\"100%%\" height=\"100%%\" fill=\"%s\"/>\n", hex(p.paper))
	if p.Animate {
		p.animateSVG(c)
	} else if err := p.still(ctx, c); err != nil {
		return nil, err
	}
	c.WriteString("</svg>\n")
	return c.Bytes(), nil
}

// animateSVG gives each stay of a peg in a hole, and each flight, a group that
// shows only for its share of the loop.
func (p *picture) animateSVG(c *svgCanvas) {
	const rest, flight, seconds = 2, 0.65, 0.7 // beats at each end; a flight's share of its beat; one beat
	s, beats := p.place(0), p.beats()
	total := float64(len(beats) + 2*rest)
	loop := fmt.Sprintf(`dur="%.1fs" repeatCount="indefinite"`, total*seconds)
	during := func(from, to float64, draw func()) {
		opacity := 0
		if from == 0 { // A viewer that does not animate shows the start.
			opacity = 1
		}
		fmt.Fprintf(c, `<g opacity="%d"><animate attributeName="opacity" calcMode="discrete" values="0;1;0" keyTimes="0;%.5f;%.5f" %s/>`,
			opacity, from/total, to/total, loop)
		draw()
		c.WriteString("</g>\n")
	}
	p.title(c)
	s.plate(c)
	since := make([]float64, p.board.Len())
	// In black and white a peg hides its hole's label, and so carries a white one of its own.
	if s.plain {
		s.label(c, pegsol.Position{})
	}
	stay := func(h pegsol.Hole, pos pegsol.Position, until float64) {
		during(since[h], until, func() {
			s.showing(pos).drawPeg(c, h, s.at(h), 1, s.peg)
			if s.plain {
				s.labelHole(c, h, white)
			}
		})
	}
	for i, b := range beats {
		stay(b.From, b.before, float64(rest+i))
		stay(b.Over, b.before, float64(rest+i)+flight)
		since[b.To] = float64(rest+i) + flight
	}
	for _, h := range p.game.Position().Pegs() {
		stay(h, p.game.Position(), total)
	}
	if !s.plain {
		s.label(c, pegsol.Position{})
	}
	for i, b := range beats {
		start := float64(rest + i)
		during(start, start+1, func() { p.caption(c, 0, b.caption) })
		during(start, start+flight, func() {
			from, top, to := s.at(b.From), s.arc(b.Jump, 0.5), s.at(b.To)
			fmt.Fprintf(c, `<animateMotion path="M0,0Q%d,%d %d,%d" calcMode="linear" keyPoints="0;0;1;1" keyTimes="0;%.5f;%.5f;1" %s/>`,
				units(top.X)-units(from.X), units(2*top.Y-(from.Y+to.Y)/2)-units(from.Y), units(to.X)-units(from.X), units(to.Y)-units(from.Y),
				start/total, (start+flight)/total, loop)
			s.showing(b.before).drawPeg(c, b.From, from, 1.1, s.leadPeg)
		})
	}
}
