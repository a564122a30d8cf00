package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
)

// shadeRadius is how far a paint's shading reaches, as a fraction of the shape.
const shadeRadius = 0.72

// pixelsPerUnit returns the scale at which the picture's longer side is at most
// the given pixels.
func (p *picture) pixelsPerUnit(longest float64) float64 {
	return min(72, longest/max(p.whole.X, p.whole.Y))
}

type rasterCanvas struct {
	*gg.Context
	pixels *image.RGBA
	scale  float64
	font   *opentype.Font
	faces  map[float64]font.Face
}

func (p *picture) newRaster(longest float64) (*rasterCanvas, error) {
	scale := p.pixelsPerUnit(longest)
	pixels := image.NewRGBA(image.Rect(0, 0, int(p.whole.X*scale)+1, int(p.whole.Y*scale)+1))
	parsed, err := opentype.Parse(gomedium.TTF)
	c := &rasterCanvas{gg.NewContextForRGBA(pixels), pixels, scale, parsed, map[float64]font.Face{}}
	c.SetColor(p.paper)
	c.Clear()
	return c, err
}

func (c *rasterCanvas) disc(centre point, radius float64, p *paint) {
	c.DrawCircle(centre.X*c.scale, centre.Y*c.scale, radius*c.scale)
	c.fill(shift(centre, -radius, -radius), shift(centre, radius, radius), p)
}

func (c *rasterCanvas) polygon(corners []point, p *paint) {
	for _, corner := range corners {
		c.LineTo(corner.X*c.scale, corner.Y*c.scale)
	}
	c.ClosePath()
	least, most := bounds(corners)
	c.fill(least, most, p)
}

func (c *rasterCanvas) fill(least, most point, p *paint) {
	if c.SetColor(p.colours[0]); len(p.colours) > 1 {
		width, height := most.X-least.X, most.Y-least.Y
		x, y := (least.X+p.highlight.X*width)*c.scale, (least.Y+p.highlight.Y*height)*c.scale
		shade := gg.NewRadialGradient(x, y, 0, x, y, shadeRadius*max(width, height)*c.scale)
		for i, colour := range p.colours {
			shade.AddColorStop(float64(i)/float64(len(p.colours)-1), colour)
		}
		c.SetFillStyle(shade)
	}
	c.Fill()
}

func (c *rasterCanvas) text(at point, size float64, text string, colour color.NRGBA) {
	if c.faces[size] == nil {
		// NewFace returns no error for a font that has been parsed.
		c.faces[size], _ = opentype.NewFace(c.font, &opentype.FaceOptions{Size: size * c.scale, DPI: 72})
	}
	c.SetFontFace(c.faces[size])
	c.SetColor(colour)
	c.DrawStringAnchored(text, at.X*c.scale, (at.Y+0.35*size)*c.scale, 0.5, 0)
}

func (p *picture) png() ([]byte, error) {
	c, err := p.newRaster(2400)
	if err != nil {
		return nil, err
	}
	p.still(c)
	var file bytes.Buffer
	err = png.Encode(&file, c.pixels)
	return file.Bytes(), err
}
