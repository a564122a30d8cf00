package render

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol/puzzle"
)

const htmlRemedy = "a book in HTML can have any: make one, such as puzzles.html, and print it from a browser"

// Validate returns the error that [Book] would give for the options. Puzzles take time to make,
// so it is worth calling first.
func (opt BookOptions) Validate() error {
	b, err := newBook(opt)
	if err != nil {
		return err
	}
	messages, _ := b.words.Split("book", "grade")
	return cmp.Or(
		checkLetters("the language "+b.words.Tag, strings.Join(slices.Sorted(maps.Values(messages)), ""), htmlRemedy),
		checkLetters("the title", b.Title, htmlRemedy),
	)
}

// Book returns a black-and-white PDF of some puzzles, which are all on one board. Each needs its shortest
// solution, as those of series 2 have. The font has only European letters; [BookHTML] serves all others.
func Book(puzzles []puzzle.Puzzle, opt BookOptions) ([]byte, error) {
	b, err := newBook(opt)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(b.take(puzzles), opt.Validate()); err != nil {
		return nil, err
	}
	err = checkLetters("the name of a hole", strings.Join(b.board().Labels(b.board().Full()), ""), htmlRemedy)
	for _, p := range puzzles {
		err = cmp.Or(err, checkLetters("the name of a puzzle", p.Name, htmlRemedy))
	}
	if err != nil {
		return nil, err
	}
	if checkLetters("the colophon", b.Colophon, htmlRemedy) != nil {
		b.Colophon = ""
	}
	c, err := newPDF(opt.Paper, b.Title)
	if err != nil {
		return nil, err
	}
	pages := pdfPress{c}
	c.SetFooterFunc(pages.pageNumber)
	c.SetAutoPageBreak(true, pageMargin)
	b.setOn(pages)
	return c.bytes()
}

// The sizes of type are in points.
const (
	titleSize, headingSize, bodySize, smallSize = 26, 16, 11.5, 9
	// leading is the height of a line, in millimetres for each point of its size.
	leading = 0.48
)

type pdfPress struct{ *pdfCanvas }

func (p pdfPress) newPage() { p.AddPage() }

func (p pdfPress) useType(size float64) {
	p.SetTextColor(0, 0, 0)
	p.SetFontSize(size)
}

func (p pdfPress) pageNumber() {
	p.useType(smallSize)
	p.SetY(-pageMargin + 2)
	p.CellFormat(0, 4, strconv.Itoa(p.PageNo()), "", 0, "C", false, 0, "")
}

// write adds a paragraph, and a little space after it.
func (p pdfPress) write(s style, text string) {
	size := [...]float64{titleSize, headingSize, bodySize, smallSize}[s]
	p.useType(size)
	p.MultiCell(0, leading*size, withFontSpaces(text), "", "L", false)
	p.Ln(2.5)
}

// A line is one of a caption, after it has been broken to fit.
type line struct {
	text string
	size float64
}

// captionLines breaks a figure's captions to a width. The first of several is larger.
func (p pdfPress) captionLines(f figure, width float64) (lines []line, height float64) {
	for i, caption := range f.captions {
		size := float64(smallSize)
		if i == 0 && len(f.captions) > 1 {
			size = bodySize
		}
		p.useType(size)
		for _, text := range p.SplitText(withFontSpaces(caption), width) {
			lines, height = append(lines, line{text, size}), height+leading*size
		}
	}
	return lines, height
}

func (p pdfPress) set(r row) {
	const gap = 4
	width, height := p.inside().X/float64(r.columns), 0.0
	for _, f := range r.figures {
		_, captions := p.captionLines(f, width)
		blanks, _ := blankRows(f.blanks, max(width, blankWidth))
		height = max(height, f.size().Y*r.scale+1+captions+float64(blanks)*blankHeight)
	}
	needed := height
	if r.heading != "" {
		needed += leading*bodySize + 2.5
	}
	if p.GetY() > pageMargin && p.GetY()+needed > pageMargin+p.inside().Y {
		p.AddPage()
	}
	if r.heading != "" {
		p.write(bodyStyle, r.heading)
	}
	top := p.GetY()
	for i, f := range r.figures {
		p.setFigure(f, point{X: pageMargin + float64(i)*width, Y: top}, width, r.scale)
	}
	p.SetY(top + height + gap)
}

func (p pdfPress) setFigure(f figure, corner point, width, scale float64) {
	p.fitInto(f.size(), corner, point{X: width, Y: f.size().Y * scale}, scale)
	f.drawOn(p.pdfCanvas)
	y := corner.Y + f.size().Y*scale + 1
	lines, _ := p.captionLines(f, width)
	for _, l := range lines {
		p.useType(l.size)
		y += leading * l.size
		p.Text(corner.X+(width-p.GetStringWidth(l.text))/2, y-1, l.text)
	}
	p.useType(smallSize)
	p.SetDrawColor(0, 0, 0)
	p.SetLineWidth(0.15)
	_, perLine := blankRows(f.blanks, max(width, blankWidth))
	left := corner.X + (width-float64(min(perLine, f.blanks))*blankWidth)/2
	for i := range f.blanks {
		x, base := left+float64(i%perLine)*blankWidth, y+float64(1+i/perLine)*blankHeight
		p.Text(x+1, base-1, strconv.Itoa(i+1))
		p.Line(x+1, base, x+blankWidth-2, base)
	}
}
