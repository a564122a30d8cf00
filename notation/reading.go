package notation

// The ways of naming holes.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol"
)

// holeLetters names the holes of the English board, in reading order.
const holeLetters = "abcdefghijklmnopxPONMLKJIHGFEDCBA"

// A reading says which hole each spelling means.
type reading struct {
	name   string // This is the system and its variants, as a user gives them.
	system string
	first  int // This is the number of the first hole, row or column.
	// A rare reading yields to a common one, and is not meant by a notation that a common one fits.
	bottom, rowFirst, rare bool
}

// readings lists them all, the likeliest of each system first.
var readings = func() []reading {
	var list []reading
	add := func(rare bool, names ...string) {
		for _, name := range names {
			words := strings.Split(name, ",")
			r := reading{name, words[0], 1, slices.Contains(words, "bottom"), slices.Contains(words, "row-first"), rare}
			if slices.Contains(words, "from0") {
				r.first = 0
			}
			list = append(list, r)
		}
	}
	add(false, "dudeney", "letters", "algebraic,top", "bergholt,top", "algebraic,bottom", "bergholt,bottom")
	add(true, "dudeney,from0", "grid,from0", "grid,from1")
	for _, rows := range []string{",top", ",bottom"} {
		for _, variant := range []string{",from0,column-first", ",from0,row-first", ",from1,column-first", ",from1,row-first"} {
			add(false, "coordinates"+variant+rows)
			add(true, "bergholt"+variant+rows)
		}
		add(true, "hundreds,from0,row-first"+rows, "hundreds,from1,row-first"+rows, "hundreds,from0,column-first"+rows, "hundreds,from1,column-first"+rows)
	}
	return list
}()

// readingsOf returns the readings that a notation allows; "" allows all.
func readingsOf(notation string) ([]reading, error) {
	words := SplitList(strings.NewReplacer("dudeney,from1", "dudeney", "over", "dudeney").Replace(strings.ToLower(notation)))
	allowed := slices.DeleteFunc(slices.Clone(readings), func(r reading) bool {
		return slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(strings.Split(r.name, ","), word) })
	})
	if len(allowed) == 0 {
		return nil, fmt.Errorf("unknown notation %.40q: use algebraic, dudeney, bergholt, coordinates, over, letters, grid or hundreds, "+
			"with any of the variants top, bottom, from0, from1, column-first and row-first that apply", notation)
	}
	common := slices.DeleteFunc(slices.Clone(allowed), func(r reading) bool { return r.rare })
	if len(words) > 0 && len(common) > 0 {
		return common, nil
	}
	return allowed, nil
}

// ours reports whether the reading names or numbers holes as we do.
func (r reading) ours() bool { return r.name == "algebraic,top" || r.name == "dudeney" }

// spellings returns the name of each hole of a board, or an error if the reading does not suit it.
func (r reading) spellings(b *pegsol.Board) ([]string, error) {
	cols, rows := b.Size()
	switch {
	case r.system == "letters" && b.Name() != "english":
		return nil, fmt.Errorf("the %s notation is only for the English board", r.system)
	case r.system == "bergholt" && max(cols, rows) > 9, r.system == "hundreds" && max(cols, rows) > 99:
		return nil, fmt.Errorf("the %s notation has too few digits for this board's columns and rows", r.system)
	}
	names := make([]string, b.Len())
	for h := range names {
		col, row := b.Cell(pegsol.Hole(h))
		if r.bottom {
			row = rows - 1 - row
		}
		x, y := col+r.first, row+r.first
		if r.rowFirst {
			x, y = y, x
		}
		switch r.system {
		case "algebraic":
			names[h] = pegsol.HoleName(col, row)
		case "letters":
			names[h] = holeLetters[h : h+1]
		case "dudeney":
			names[h] = strconv.Itoa(h + r.first)
		case "grid":
			names[h] = strconv.Itoa(row*cols + x)
		case "bergholt":
			names[h] = strconv.Itoa(10*x + y)
		case "hundreds":
			names[h] = strconv.Itoa(100*x + y)
		default:
			names[h] = fmt.Sprintf("(%d,%d)", x, y)
		}
	}
	return names, nil
}
