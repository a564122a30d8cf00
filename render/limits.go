package render

// A picture's size in pixels, and the memory that it takes to draw.

import (
	"errors"
	"fmt"
	"math"
)

// These bound [Options.Size]. A GIF holds all its frames in memory at once.
const minSize, maxSize, maxGIFSize = 32, 4096, 1200

func (opt Options) validateSize() error {
	most := maxSize
	if opt.Format == GIF {
		most = maxGIFSize
	}
	switch {
	case opt.Size == 0:
		return nil
	case opt.Format == PDF:
		return errors.New("a PDF has no size in pixels: choose its paper")
	case opt.Size < minSize || opt.Size > most:
		return fmt.Errorf("the size must be from %d to %d pixels in this format, and not %d", minSize, most, opt.Size)
	}
	return nil
}

// pixelsPerUnit returns the picture's scale. With no size, holes are 72 pixels apart, as long as that
// keeps its longer side within a bound for the format.
func (p *picture) pixelsPerUnit() float64 {
	longer := max(p.whole.X, p.whole.Y)
	if p.Size > 0 {
		return float64(p.Size) / longer
	}
	return min(72, map[Format]float64{SVG: 1100, PNG: 2400, GIF: 480}[p.Format]/longer)
}

// pixels returns the width and the height of a PNG or a GIF.
func (p *picture) pixels() (width, height int) {
	x, y := p.whole.X*p.pixelsPerUnit(), p.whole.Y*p.pixelsPerUnit()
	if p.Size > 0 {
		return max(1, int(math.Round(x))), max(1, int(math.Round(y)))
	}
	return int(x) + 1, int(y) + 1
}

// memory estimates the most bytes that drawing holds at once.
func (p *picture) memory() int64 {
	// A hole takes some shapes in a growing buffer. A pixel is held by the canvas, by the rasteriser and
	// by a shading, and in an animation also by some backgrounds and by a part of each frame.
	const perHole, perPixel, perAnimatedPixel, perPixelAndJump = 1500, 28, 36, 3
	width, height := p.pixels()
	area := int64(width) * int64(height)
	switch p.Format {
	case PNG:
		return area * perPixel
	case GIF:
		return area * int64(perAnimatedPixel+perPixelAndJump*len(p.game.Jumps()))
	}
	return int64(len(p.panels) * p.board.Len() * perHole)
}
