package render

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image/color"
	"math"
	"slices"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gomedium"
)

// A Paper is the size of a PDF's pages.
type Paper string

// The papers.
const (
	A4     Paper = "a4"
	A3     Paper = "a3"
	Letter Paper = "letter"
)

// pageMargin is in millimetres, as all lengths on a page are. Any printer can keep it.
const pageMargin = 15

const pdfFont = "go"

func (p Paper) validate() error {
	if p != "" && p != A4 && p != A3 && p != Letter {
		return fmt.Errorf("unknown paper %.20q: use a4, a3 or letter", p)
	}
	return nil
}

// A pdfCanvas draws on the last page of a document.
type pdfCanvas struct {
	*fpdf.Fpdf
	// origin is where the canvas's own lies on the page, and scale is the length of its unit.
	origin point
	scale  float64
}

func newPDF(paper Paper, title string) (*pdfCanvas, error) {
	if err := paper.validate(); err != nil {
		return nil, err
	}
	doc := fpdf.New("portrait", "mm", string(cmp.Or(paper, A4)), "")
	doc.SetCatalogSort(true)
	doc.SetTitle(title, true)
	doc.SetMargins(pageMargin, pageMargin, pageMargin)
	doc.SetLineCapStyle("round")
	doc.SetAutoPageBreak(false, pageMargin)
	doc.AddUTF8FontFromBytes(pdfFont, "", gomedium.TTF)
	doc.SetFont(pdfFont, "", bodySize)
	return &pdfCanvas{Fpdf: doc}, doc.Error()
}

// inside returns the size of a page within its margins.
func (c *pdfCanvas) inside() point {
	width, height := c.GetPageSize()
	return point{X: width - 2*pageMargin, Y: height - 2*pageMargin}
}

// fitInto makes a drawing of some size as large as fits a box, up to a scale. It stands in the
// middle of the box's top edge.
func (c *pdfCanvas) fitInto(size, corner, box point, maxScale float64) {
	c.scale = min(box.X/size.X, box.Y/size.Y, maxScale)
	c.origin = shift(corner, (box.X-size.X*c.scale)/2, 0)
}

func (c *pdfCanvas) onPage(p point) point { return shift(c.origin, p.X*c.scale, p.Y*c.scale) }

func (c *pdfCanvas) disc(centre point, radius float64, p *paint) {
	centre, radius = c.onPage(centre), radius*c.scale
	if c.scale < fineScale && radius < c.scale {
		c.dot(centre, radius, p.colours[len(p.colours)/2])
		return
	}
	if len(p.colours) == 1 {
		c.fillFlat(p.colours[0], func() { c.Circle(centre.X, centre.Y, radius, "F") })
		return
	}
	c.ClipCircle(centre.X, centre.Y, radius, false)
	c.shade(shift(centre, -radius, -radius), shift(centre, radius, radius), p)
}

// fineScale is the distance between holes below which pegs and holes are too small to show shading.
const fineScale = 5

// dot draws a disc as a very short line with round ends. That takes a tenth of the bytes of four
// curves and a gradient, which matters on a large board: a whole document is held in memory.
func (c *pdfCanvas) dot(centre point, radius float64, colour color.NRGBA) {
	const length = 0.005
	if r, g, b := c.GetDrawColor(); r != int(colour.R) || g != int(colour.G) || b != int(colour.B) {
		c.SetDrawColor(int(colour.R), int(colour.G), int(colour.B))
	}
	if c.GetLineWidth() != 2*radius {
		c.SetLineWidth(2 * radius)
	}
	if colour.A < 255 {
		c.SetAlpha(float64(colour.A)/255, "Normal")
		defer c.SetAlpha(1, "Normal")
	}
	c.Line(centre.X, centre.Y, centre.X+length, centre.Y)
}

func (c *pdfCanvas) polygon(corners []point, p *paint) {
	var path []fpdf.PointType
	for _, corner := range corners {
		path = append(path, fpdf.PointType(c.onPage(corner)))
	}
	if len(p.colours) == 1 {
		c.fillFlat(p.colours[0], func() { c.Polygon(path, "F") })
		return
	}
	least, most := bounds(corners)
	c.ClipPolygon(path, false)
	c.shade(c.onPage(least), c.onPage(most), p)
}

func (c *pdfCanvas) fillFlat(colour color.NRGBA, fill func()) {
	c.SetFillColor(int(colour.R), int(colour.G), int(colour.B))
	if colour.A < 255 {
		c.SetAlpha(float64(colour.A)/255, "Normal")
		defer c.SetAlpha(1, "Normal")
	}
	fill()
}

// shade fills a box from a paint's first colour to its last, and ends the clipping.
func (c *pdfCanvas) shade(least, most point, p *paint) {
	from, to := p.colours[0], p.colours[len(p.colours)-1]
	x, y := p.highlight.X, 1-p.highlight.Y
	c.RadialGradient(least.X, least.Y, most.X-least.X, most.Y-least.Y,
		int(from.R), int(from.G), int(from.B), int(to.R), int(to.G), int(to.B), x, y, x, y, shadeRadius)
	c.ClipEnd()
}

func (c *pdfCanvas) text(at point, size float64, text string, colour color.NRGBA) {
	at, size = c.onPage(at), size*c.scale
	c.SetFontUnitSize(size)
	c.SetTextColor(int(colour.R), int(colour.G), int(colour.B))
	text = withFontSpaces(text)
	c.Text(at.X-c.GetStringWidth(text)/2, at.Y+0.35*size, text)
}

func (c *pdfCanvas) bytes() ([]byte, error) {
	var file bytes.Buffer
	err := c.Output(&file)
	return file.Bytes(), err
}

// coinScale is the distance between holes that leaves room for a coin on each.
const coinScale = 22

// pagePanels is the most diagrams on a page that are still easy to read.
const pagePanels = 12

// pdf makes a plan a poster, and puts any other sheet on as many pages as it needs.
func (p *picture) pdf(ctx context.Context) ([]byte, error) {
	c, err := newPDF(p.Paper, p.name())
	if err != nil {
		return nil, err
	}
	perPage, maxScale := min(len(p.panels), pagePanels), float64(coinScale)
	p.layOut(perPage)
	if p.Plan != NoPlan {
		perPage, maxScale = len(p.panels), math.Inf(1)
		p.fillPage(c.inside())
	}
	for panels := range slices.Chunk(p.panels, perPage) {
		page := *p
		page.panels = panels
		c.AddPage()
		c.fitInto(p.whole, point{X: pageMargin, Y: pageMargin}, c.inside(), maxScale)
		if err := page.still(ctx, c); err != nil {
			return nil, err
		}
	}
	return c.bytes()
}
