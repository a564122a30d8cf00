package render

// The two looks: that of the game, and black on white.

import "image/color"

// A paint is one colour, or several shading outwards from a highlight.
type paint struct {
	name      string
	colours   []color.NRGBA // evenly spaced
	highlight point         // as a fraction of the shape's box
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255}
}

func flat(c color.NRGBA) *paint { return &paint{colours: []color.NRGBA{c}} }

// The look of the game; web/style.css has the same colours.
var (
	black  = rgb(0)
	ink    = rgb(0x2b2118)
	white  = rgb(0xffffff)
	rim    = flat(rgb(0x6b3d1b))
	wood   = &paint{"wood", []color.NRGBA{rgb(0xdca468), rgb(0xc0834a), rgb(0x94592b)}, point{X: 0.4, Y: 0.33}}
	hollow = &paint{"hollow", []color.NRGBA{rgb(0x7c4a22), rgb(0x5a3316), rgb(0x38200d)}, point{X: 0.5, Y: 0.68}}
	glass  = &paint{"glass", []color.NRGBA{rgb(0x8fe3f0), rgb(0x1687b0), rgb(0x0a3560)}, point{X: 0.38, Y: 0.32}}
	amber  = &paint{"amber", []color.NRGBA{rgb(0xffe9a3), rgb(0xf0a020), rgb(0x9c4a06)}, point{X: 0.38, Y: 0.32}}
	shadow = flat(color.NRGBA{30, 14, 0, 80})
	glint  = flat(color.NRGBA{255, 255, 255, 190})
)

// A look has the paint for each part of a picture.
type look struct {
	paper, ink   color.NRGBA
	rim, surface *paint
	peg, leadPeg *paint // The lead peg is the one that moves, or a package's helper.
	palePeg      *paint // Arrows and numbers can be read on this.
	finishDot    *paint
	highlight    *paint
	// shapes are for the packages of a plan, in turn.
	shapes []color.NRGBA
	// plain leaves out shadows and glints, and draws a hole as a ring.
	plain bool
}

var (
	gameLook = &look{
		paper: rgb(0xfbf7f0), ink: ink, rim: rim, surface: wood, peg: glass, leadPeg: amber, palePeg: glass,
		finishDot: flat(rgb(0xfff3dc)), highlight: flat(rgb(0xff5a4d)),
		// These follow Okabe and Ito's palette for colour-blind readers, made paler so that ink shows on them.
		shapes: []color.NRGBA{rgb(0xf0e442), rgb(0x8fcef1), rgb(0x59c0a4), rgb(0xdea8c6), rgb(0xf4f4f4), rgb(0xf2925a), rgb(0xa9b4f5)},
	}
	printLook = &look{
		paper: white, ink: black, rim: flat(black), surface: flat(white), peg: flat(black), leadPeg: flat(rgb(0x707070)),
		palePeg: flat(rgb(0xb0b0b0)), finishDot: flat(black), shapes: []color.NRGBA{rgb(0xdddddd)}, plain: true,
		highlight: flat(rgb(0x909090)),
	}
)

func (l *look) shapeColour(step int) *paint { return flat(l.shapes[step%len(l.shapes)]) }
