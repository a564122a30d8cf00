package render

// The pegs that a problem's conditions name. Each has a colour, and a letter for those who cannot see
// that. The hole in which a marked peg must end has a ring of its colour, and the same letter.

import (
	"image/color"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/tokens"
)

// A token is such a peg in one game.
type token struct {
	tokens.Token
	// trail has its hole after each number of jumps, for as long as it is on the board.
	trail []pegsol.Hole
}

// tokenColours returns the colours by their numbers. web/marks.css has the same.
func tokenColours() []color.NRGBA {
	return []color.NRGBA{rgb(0xd42a2a), rgb(0x1c8a3c), rgb(0x8a3fd1), rgb(0xc2187f), rgb(0x30343a)}
}

func (t token) colour() color.NRGBA { return tokenColours()[t.Colour] }

// tokensOf follows the named pegs through a game.
func tokensOf(g pegsol.Game) (all []token) {
	for _, t := range tokens.Of(g.Problem()) {
		all = append(all, token{t, trailOf(g, t.First)})
	}
	return all
}

func trailOf(g pegsol.Game, first pegsol.Hole) []pegsol.Hole {
	trail := []pegsol.Hole{first}
	if len(g.Jumps()) > 0 {
		trail = trailOf(g.Undo(), first)
		if now, ok := g.Follow(first); ok {
			trail = append(trail, now)
		}
	}
	return trail
}

// showing returns the scene for the moment of the game that has a position.
func (s scene) showing(pos pegsol.Position) scene {
	s.jumps = s.startPegs - pos.Count()
	return s
}

// drawPeg draws the peg of a hole at some place, in the given paint unless it is a token.
func (s scene) drawPeg(c canvas, h pegsol.Hole, at point, scale float64, usual *paint) {
	for _, t := range s.tokens {
		if s.jumps < len(t.trail) && t.trail[s.jumps] == h {
			if !s.plain {
				usual = flat(t.colour())
			}
			s.marble(c, at, scale, usual)
			s.badge(c, shift(at, badgeOffset, -badgeOffset), t.Letter, white, black)
			return
		}
	}
	s.marble(c, at, scale, usual)
}

const badgeOffset, badgeRadius = 0.3, 0.17

func (s scene) badge(c canvas, at point, letter string, ground, ink color.NRGBA) {
	c.disc(at, badgeRadius+lineWidth, flat(ink))
	c.disc(at, badgeRadius, flat(ground))
	c.text(at, 1.5*badgeRadius, letter, ink)
}

// destinations rings the holes in which marked pegs must end. The holes are drawn over those discs.
func (s scene) destinations(c canvas) {
	for _, t := range s.tokens {
		for _, h := range t.Last.Pegs() {
			if !s.plain {
				c.disc(s.at(h), 0.52, flat(t.colour()))
				c.disc(s.at(h), 0.42, flat(wood.colours[1]))
			}
		}
	}
}

// destinationLetters adds their letters, where no peg can hide them.
func (s scene) destinationLetters(c canvas) {
	for _, t := range s.tokens {
		ground := t.colour()
		if s.plain {
			ground = black
		}
		for _, h := range t.Last.Pegs() {
			s.badge(c, shift(s.at(h), -0.42, 0.42), t.Letter, ground, white)
		}
	}
}
