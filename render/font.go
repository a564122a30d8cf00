package render

// The one font of PDF, PNG and GIF, and what it cannot write. SVG and HTML use the reader's fonts.

import (
	"fmt"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/width"
)

var ourFont = sync.OnceValue(func() *sfnt.Font {
	font, _ := sfnt.Parse(gomedium.TTF) // The font is part of the program.
	return font
})

func hasGlyph(r rune) bool {
	glyph, _ := ourFont().GlyphIndex(nil, r)
	return glyph != 0
}

// withFontSpaces returns a text with an ordinary space for each kind that the font lacks, and without the
// marks that are never seen. Each of those would print as a box.
func withFontSpaces(text string) string {
	const narrowNoBreakSpace, noBreakSpace = '\u202f', '\u00a0'
	return strings.Map(func(r rune) rune {
		switch {
		case r == narrowNoBreakSpace:
			return noBreakSpace
		case unicode.Is(unicode.Zs, r) && r != noBreakSpace:
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, text)
}

// checkLetters refuses a text that the font cannot write, and names the remedy.
func checkLetters(what, text, remedy string) error {
	for _, r := range withFontSpaces(text) {
		if !hasGlyph(r) && r != '\n' {
			const words = "%s has %q, which our font lacks: it has European Latin, Greek and Cyrillic letters, but %s"
			return fmt.Errorf(words, what, r, remedy)
		}
	}
	return nil
}

// fit returns the size, at most the one given, at which a text fits a width in any common font.
func fit(text string, size, room float64) float64 {
	var ems float64
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			ems++
		case unicode.Is(unicode.Cyrillic, r):
			ems += 0.64
		default:
			ems += 0.56
		}
	}
	return min(size, room/ems)
}
