package render

import (
	"fmt"
	"html"

	"example.com/pegsol/internal/common/bookstyle"
	"example.com/pegsol/puzzle"
)

// BookHTML is like [Book], but returns one HTML file to print from a browser. It can have any script and
// any emoji, and needs no other file. With no paper given, its pages fit both A4 and Letter.
func BookHTML(puzzles []puzzle.Puzzle, opt BookOptions) ([]byte, error) {
	b, err := newBook(opt)
	if err != nil {
		return nil, err
	}
	if err := b.take(puzzles); err != nil {
		return nil, err
	}
	p := &htmlPress{paper: opt.Paper}
	language := fmt.Sprintf(`lang="%s" dir="%s"`, b.words.Tag, b.words.Direction())
	fmt.Fprintf(p, "<!doctype html>\n<html %s>\n<head>\n<meta charset=\"utf-8\">\n", language)
	fmt.Fprintf(p, "<title>%s</title>\n<style>%s</style>\n", html.EscapeString(b.Title), bookstyle.CSS)
	if opt.Paper != "" {
		fmt.Fprintf(p, "<style>@page { size: %s; }</style>\n", opt.Paper)
	}
	fmt.Fprintf(p, "</head>\n<body>\n<div class=\"book\" %s>\n", language)
	b.setOn(p)
	p.WriteString("</section>\n</div>\n</body>\n</html>\n")
	return p.Bytes(), nil
}

type htmlPress struct {
	svgCanvas
	paper    Paper
	hasBegun bool
}

// inside is a little less than the page has, since the fonts are the reader's.
func (p *htmlPress) inside() point {
	if p.paper == A3 {
		return point{X: 264, Y: 380}
	}
	return point{X: 178, Y: 240}
}

func (p *htmlPress) newPage() {
	if p.hasBegun {
		p.WriteString("</section>\n")
	}
	p.hasBegun = true
	p.WriteString("<section>\n")
}

func (p *htmlPress) write(s style, text string) {
	tag := [...]string{"h1", "h2", "p", "footer"}[s]
	if s == titleStyle { // A teacher's title may be in any language.
		fmt.Fprintf(p, "<h1><bdi>%s</bdi></h1>\n", html.EscapeString(text))
		return
	}
	fmt.Fprintf(p, "<%s>%s</%[1]s>\n", tag, html.EscapeString(text))
}

func (p *htmlPress) set(r row) {
	fmt.Fprintf(p, "<div class=\"figures of%d\">\n", r.columns)
	if r.heading != "" {
		fmt.Fprintf(p, "<h3>%s</h3>\n", html.EscapeString(r.heading))
	}
	for _, f := range r.figures {
		size := f.size()
		p.WriteString("<figure>")
		p.open(size, fmt.Sprintf(`width="%.1fmm" height="%.1fmm"`, size.X*r.scale, size.Y*r.scale))
		f.drawOn(&p.svgCanvas)
		p.WriteString("</svg><figcaption>")
		for _, caption := range f.captions {
			fmt.Fprintf(p, "<div dir=\"auto\">%s</div>", html.EscapeString(caption))
		}
		p.WriteString("</figcaption>")
		p.setBlanks(f.blanks)
		p.WriteString("</figure>\n")
	}
	p.WriteString("</div>\n")
}

func (p *htmlPress) setBlanks(blanks int) {
	if blanks == 0 {
		return
	}
	p.WriteString(`<div class="blanks" dir="ltr">`)
	for i := range blanks {
		fmt.Fprintf(p, "<span>%d</span>", i+1)
	}
	p.WriteString("</div>")
}
