package space

// Position classes, also known as the rule of three. Colour a square board in
// diagonal stripes:
//
//	    C A B
//	    A B C
//	C A B C A B C
//	A B C A B C A
//	B C A B C A B
//	    B C A
//	    C A B
//
// A jump changes one hole of each colour. So it changes two holes among A and B,
// and cannot change whether the pegs on those colours are odd or even in number.
// The same goes for B and C, and for any set of holes that every jump meets in an
// even number of holes. Those parities are a position's class, and a game never
// leaves the class of its start.

import (
	"slices"

	"example.com/pegsol"
)

// Classes is a basis of the sets of holes whose parity no jump changes.
type Classes []uint64

// newClasses finds the basis by Gaussian elimination over GF(2). It starts with
// every single hole, and each jump removes the one dimension that it changes.
func newClasses(holes int, flips []uint64) Classes {
	var basis Classes
	for h := range holes {
		basis = append(basis, 1<<h)
	}
	for _, flip := range flips {
		changed := func(set uint64) bool { return Count(set&flip)%2 == 1 }
		i := slices.IndexFunc(basis, changed)
		if i < 0 {
			continue
		}
		pivot := basis[i]
		basis = slices.Delete(basis, i, i+1)
		for k, set := range basis {
			if changed(set) {
				basis[k] ^= pivot
			}
		}
	}
	return basis
}

// Of returns the class of a position, a bit for each set. Of(a^b) is Of(a)^Of(b).
func (c Classes) Of(pos uint64) uint64 {
	var class uint64
	for i, set := range c {
		class |= uint64(Count(set&pos)&1) << i
	}
	return class
}

// A Colouring is two sets whose parities no jump changes. A hole in the first
// alone is coloured A, one in both B, and one in the second alone C.
type Colouring [2]uint64

// Colourings returns a few colourings that between them tell start from each of
// the finishes that has another class. It prefers one that does so alone, and the
// familiar diagonal stripes to any other.
func (s *Space) Colourings(start uint64, finishes []uint64) []Colouring {
	candidates := s.stripes()
	for _, set := range s.Classes {
		candidates = append(candidates, Colouring{set})
	}
	left := slices.Clone(finishes)
	var used []Colouring
	for _, c := range candidates {
		if len(left) == 0 {
			break
		}
		differs := func(finish uint64) bool { return Classes(c[:]).Of(start^finish) != 0 }
		if !slices.ContainsFunc(finishes, func(finish uint64) bool { return !differs(finish) }) {
			return []Colouring{c}
		}
		if slices.ContainsFunc(left, differs) {
			left = slices.DeleteFunc(left, differs)
			used = append(used, c)
		}
	}
	return used
}

// stripes returns the colourings in diagonal stripes that the lattice allows.
func (s *Space) stripes() (colourings []Colouring) {
	var slopes []int
	switch s.Board.Lattice() {
	case pegsol.Square:
		slopes = []int{1, 2}
	case pegsol.Triangle:
		slopes = []int{1}
	}
	for _, slope := range slopes {
		var stripe [3]uint64
		for h := range pegsol.Hole(s.Holes) {
			col, row := s.Board.Cell(h)
			stripe[(col+slope*row)%3] |= 1 << h
		}
		colourings = append(colourings, Colouring{stripe[0] | stripe[1], stripe[1] | stripe[2]})
	}
	return colourings
}
