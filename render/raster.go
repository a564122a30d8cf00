package render

import (
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// shadeRadius is how far a paint's shading reaches, as a fraction of the shape.
const shadeRadius = 0.72

type rasterCanvas struct {
	// One large board can take many seconds, so nothing more is drawn once this context has ended.
	ctx    context.Context
	pixels *image.RGBA
	scale  float64
	shapes vector.Rasterizer
	faces  map[float64]font.Face
}

func (p *picture) newRaster(ctx context.Context) *rasterCanvas {
	width, height := p.pixels()
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(pixels, pixels.Bounds(), image.NewUniform(p.paper), image.Point{}, draw.Src)
	return &rasterCanvas{ctx: ctx, pixels: pixels, scale: p.pixelsPerUnit(), faces: map[float64]font.Face{}}
}

func (c *rasterCanvas) disc(centre point, radius float64, p *paint) {
	// With this many corners, no side strays a twentieth of a pixel from the circle.
	corners := make([]point, 4*(2+int(3*math.Sqrt(radius*c.scale))))
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = shift(centre, radius*cos, radius*sin)
	}
	c.polygon(corners, p)
}

func (c *rasterCanvas) polygon(corners []point, p *paint) {
	if c.ctx.Err() != nil {
		return
	}
	least, most := bounds(corners)
	box := image.Rect(int(least.X*c.scale), int(least.Y*c.scale), int(most.X*c.scale)+1, int(most.Y*c.scale)+1).Intersect(c.pixels.Rect)
	c.shapes.Reset(box.Dx(), box.Dy())
	for i, corner := range corners {
		x, y := float32(corner.X*c.scale)-float32(box.Min.X), float32(corner.Y*c.scale)-float32(box.Min.Y)
		if i == 0 {
			c.shapes.MoveTo(x, y)
		}
		c.shapes.LineTo(x, y)
	}
	c.shapes.ClosePath()
	var source image.Image = image.NewUniform(p.colours[0])
	if len(p.colours) > 1 {
		width, height := most.X-least.X, most.Y-least.Y
		highlight := point{X: (least.X + p.highlight.X*width) * c.scale, Y: (least.Y + p.highlight.Y*height) * c.scale}
		source = c.shade(box, highlight, shadeRadius*max(width, height)*c.scale, p.colours)
	}
	c.shapes.Draw(c.pixels, box, source, box.Min)
}

// shade returns a radial gradient, whose colours are evenly spaced from a centre out to a radius.
func (c *rasterCanvas) shade(box image.Rectangle, centre point, radius float64, colours []color.NRGBA) *image.NRGBA {
	shaded, last := image.NewNRGBA(box), len(colours)-1
	for y := box.Min.Y; y < box.Max.Y && c.ctx.Err() == nil; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			place := min(centre.Dist(point{X: float64(x) + 0.5, Y: float64(y) + 0.5})/radius, 1) * float64(last)
			i := min(int(place), last-1)
			mix := func(inner, outer uint8) uint8 {
				return uint8(float64(inner) + (place-float64(i))*(float64(outer)-float64(inner)))
			}
			a, b := colours[i], colours[i+1]
			shaded.SetNRGBA(x, y, color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)})
		}
	}
	return shaded
}

func (c *rasterCanvas) text(at point, size float64, text string, colour color.NRGBA) {
	if c.faces[size] == nil {
		// NewFace returns no error for a font that has been parsed.
		c.faces[size], _ = opentype.NewFace(ourFont(), &opentype.FaceOptions{Size: size * c.scale, DPI: 72})
	}
	text = withFontSpaces(text)
	pen := font.Drawer{Dst: c.pixels, Src: image.NewUniform(colour), Face: c.faces[size]}
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(64*at.X*c.scale) - pen.MeasureString(text)/2, Y: fixed.Int26_6(64 * (at.Y + 0.35*size) * c.scale)}
	pen.DrawString(text)
}

func (p *picture) png(ctx context.Context) ([]byte, error) {
	c := p.newRaster(ctx)
	if err := p.still(ctx, c); err != nil {
		return nil, err
	}
	return encode(ctx, func(w io.Writer) error { return png.Encode(w, c.pixels) })
}

// encode returns what an encoder writes, unless the context ends before it has written all.
func encode(ctx context.Context, encoder func(io.Writer) error) ([]byte, error) {
	file := &stoppableFile{ctx: ctx}
	if err := encoder(file); err != nil {
		return nil, err
	}
	return file.data, nil
}

type stoppableFile struct {
	ctx  context.Context
	data []byte
}

func (f *stoppableFile) Write(data []byte) (int, error) {
	f.data = append(f.data, data...)
	return len(data), f.ctx.Err()
}
