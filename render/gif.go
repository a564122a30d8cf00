package render

import (
	"cmp"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
)

func (p *picture) gif(ctx context.Context) ([]byte, error) {
	c := p.newRaster(ctx)
	s, f := p.place(0), &film{palette: newPalette(p.look)}
	if len(s.tokens) > 0 && !s.plain {
		for _, colour := range append(tokenColours(), black) {
			f.palette = append(f.palette, colour)
		}
	}
	if p.Marks != nil {
		f.palette = append(f.palette, s.shapes[0], s.highlight.colours[0], white)
	}
	p.title(c)
	s.plate(c)
	empty := slices.Clone(c.pixels.Pix)
	// shoot adds a frame that shows for some hundredths of a second.
	shoot := func(background []byte, delay int, draw func()) {
		copy(c.pixels.Pix, background)
		draw()
		f.add(c.pixels, delay)
	}
	first, beats := p.panels[0], []beat(nil)
	if p.Animate {
		first, beats = positionPanel(p.game.Problem().Start), p.beats()
	}
	shoot(empty, 100, func() { first.draw(c, s) })
	for _, b := range beats {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		copy(c.pixels.Pix, empty)
		s := s.showing(b.before)
		s.pegs(c, b.before.Without(b.From))
		s.label(c, b.before.Without(b.From))
		p.caption(c, 0, b.caption)
		waiting := slices.Clone(c.pixels.Pix)
		for _, t := range []float64{0, 0.15, 0.38, 0.62, 0.85} {
			delay := 5
			if t == 0 { // The peg rests for a moment before it flies.
				delay = 22
			}
			shoot(waiting, delay, func() { s.drawPeg(c, b.From, s.arc(b.Jump, t), 1+t*(1-t), s.leadPeg) })
		}
		shoot(empty, 20, func() {
			positionPanel(b.Apply(b.before)).draw(c, s)
			p.caption(c, 0, b.caption)
		})
	}
	f.Delay[len(f.Delay)-1] = 250
	return encode(ctx, func(w io.Writer) error { return gif.EncodeAll(w, &f.GIF) })
}

// A film is a GIF whose frames hold only what changed.
type film struct {
	gif.GIF
	palette color.Palette // the first colour is transparent
	nearest map[[3]byte]uint8
	shown   []byte
}

// newPalette spends its colours on the picture's shadings and their blends.
func newPalette(l *look) color.Palette {
	palette := color.Palette{color.NRGBA{}}
	ramp := func(from, to color.NRGBA, steps int) {
		mix := func(a, b uint8, i int) uint8 { return uint8((int(a)*(steps-i) + int(b)*i) / steps) }
		for i := range steps {
			palette = append(palette, color.NRGBA{mix(from.R, to.R, i), mix(from.G, to.G, i), mix(from.B, to.B, i), 255})
		}
	}
	if l.plain {
		ramp(white, black, 63)
		return append(palette, black)
	}
	for _, shade := range []*paint{wood, glass, amber, hollow} {
		steps := cmp.Or(map[*paint]int{wood: 30, glass: 22}[shade], 12)
		ramp(shade.colours[0], shade.colours[1], steps)
		ramp(shade.colours[1], shade.colours[2], steps)
		ramp(shade.colours[2], wood.colours[1], 8)
		ramp(white, shade.colours[1], 8)
	}
	ramp(l.paper, ink, 14)
	ramp(ink, rim.colours[0], 4)
	ramp(rim.colours[0], l.paper, 10)
	return palette
}

func (f *film) add(pixels *image.RGBA, delay int) {
	isFirst := f.shown == nil
	if isFirst {
		f.shown, f.nearest = make([]byte, len(pixels.Pix)), map[[3]byte]uint8{}
		f.Config = image.Config{ColorModel: f.palette, Width: pixels.Rect.Dx(), Height: pixels.Rect.Dy()}
	}
	frame, changed := image.NewPaletted(pixels.Rect, f.palette), image.Rectangle{}
	for i := range frame.Pix {
		now := [3]byte(pixels.Pix[4*i:])
		if !isFirst && now == [3]byte(f.shown[4*i:]) {
			continue
		}
		if f.nearest[now] == 0 {
			f.nearest[now] = uint8(1 + f.palette[1:].Index(color.NRGBA{now[0], now[1], now[2], 255}))
		}
		x, y := i%frame.Stride, i/frame.Stride
		frame.Pix[i], changed = f.nearest[now], changed.Union(image.Rect(x, y, x+1, y+1))
	}
	if changed.Empty() {
		f.Delay[len(f.Delay)-1] += delay
		return
	}
	copy(f.shown, pixels.Pix)
	cropped := image.NewPaletted(changed, f.palette)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		copy(cropped.Pix[cropped.PixOffset(changed.Min.X, y):][:changed.Dx()], frame.Pix[frame.PixOffset(changed.Min.X, y):])
	}
	f.Image, f.Delay = append(f.Image, cropped), append(f.Delay, delay)
}
