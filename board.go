package pegsol

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/pegsol/internal/common/network"
	"example.com/pegsol/internal/common/phrase"
)

// A Lattice names the directions in which pegs jump.
type Lattice string

// The lattices.
const (
	Square   Lattice = "square"   // rows and columns
	Triangle Lattice = "triangle" // rows, columns and the direction a1-c3
	Diagonal Lattice = "diagonal" // rows, columns and both diagonals
	// NoLattice is for a board that is given by its jumps: a graph, a list of jumps, a box or the star.
	NoLattice Lattice = "none"
)

// directions holds one step of each opposite pair.
var directions = map[Lattice][]cell{
	Square:   {{1, 0}, {0, 1}},
	Triangle: {{1, 0}, {0, 1}, {1, 1}},
	Diagonal: {{1, 0}, {0, 1}, {1, 1}, {-1, 1}},
}

// A cell is a place on the grid, counted from 0 at the top left.
type cell struct{ col, row int }

// A Jump takes the peg on From over the peg on Over into the empty hole To.
type Jump struct{ From, Over, To Hole }

// A Board is some holes and the jumps between them. Every jump can be made both ways. Most boards lie on a
// lattice, and come from [Named] or [NewBoard]. For a graph or a list of jumps, use [Spec.NewBoard].
type Board struct {
	name    string
	lattice Lattice
	cells   []cell
	holes   map[cell]Hole
	jumps   []Jump
	// These are nil on a lattice.
	network *network.Network
	byName  map[string]Hole
}

// NewBoard returns the board with the given holes, such as "d4", in any order.
// An outline that is one of the named boards is recognised as that board.
func NewBoard(lattice Lattice, holes ...string) (*Board, error) {
	if directions[lattice] == nil {
		return nil, fmt.Errorf("unknown lattice %.40q: use square, triangle or diagonal", string(lattice))
	}
	if len(holes) == 0 {
		return nil, phrase.Tell(errors.New("a board needs at least one hole"), "refusal.noHoles")
	}
	if len(holes) > MaxHoles {
		return nil, tooManyHoles(fmt.Errorf("the board has %d holes; the limit is %d", len(holes), MaxHoles))
	}
	cells := make([]cell, len(holes))
	for i, name := range holes {
		c, err := parseCell(name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(cells[:i], c) {
			return nil, listedTwice(HoleName(c.col, c.row))
		}
		cells[i] = c
	}
	slices.SortFunc(cells, func(a, b cell) int { return cmp.Or(a.row-b.row, a.col-b.col) })
	return assemble(lattice, cells), nil
}

// assemble builds a board from distinct cells in reading order.
func assemble(lattice Lattice, cells []cell) *Board {
	b := &Board{name: recognise(lattice, cells), lattice: lattice, cells: cells, holes: make(map[cell]Hole, len(cells))}
	for i, c := range cells {
		b.holes[c] = Hole(i)
	}
	for i, c := range cells {
		for _, d := range directions[lattice] {
			over, ok1 := b.At(c.col+d.col, c.row+d.row)
			to, ok2 := b.At(c.col+2*d.col, c.row+2*d.row)
			if ok1 && ok2 {
				b.jumps = append(b.jumps, Jump{Hole(i), over, to}, Jump{to, over, Hole(i)})
			}
		}
	}
	slices.SortFunc(b.jumps, compareJumps)
	return b
}

func compareJumps(x, y Jump) int { return int(cmp.Or(x.From-y.From, x.To-y.To, x.Over-y.Over)) }

// HoleName returns the name of the place at a column and row counted from 0:
// "a1" for (0, 0). After column z come aa, ab and so on.
func HoleName(col, row int) string {
	letters := ""
	for col++; col > 0; col = (col - 1) / 26 {
		letters = string(rune('a'+(col-1)%26)) + letters
	}
	return letters + strconv.Itoa(row+1)
}

func parseCell(name string) (cell, error) {
	lower := strings.ToLower(strings.TrimSpace(name))
	digits := strings.TrimLeft(lower, "abcdefghijklmnopqrstuvwxyz")
	letters := lower[:len(lower)-len(digits)]
	row, err := strconv.ParseUint(digits, 10, 16)
	if err != nil || row == 0 || letters == "" || len(letters) > 2 {
		err := fmt.Errorf("%.40q is not a hole: write a column letter and a row number, such as d4", name)
		return cell{}, noSuchHole(err, name)
	}
	col := 0
	for _, r := range letters {
		col = col*26 + int(r-'a') + 1
	}
	if col > MaxHoles || row > MaxHoles {
		err := fmt.Errorf("hole %s is too far out: a board has at most %d columns and rows", lower, MaxHoles)
		return cell{}, noSuchHole(err, name)
	}
	return cell{col - 1, int(row) - 1}, nil
}

// Name returns the name that [Named] knows the outline by, or "" if it has none.
func (b *Board) Name() string { return b.name }

// Lattice returns the board's lattice.
func (b *Board) Lattice() Lattice { return b.lattice }

// Len returns the number of holes.
func (b *Board) Len() int { return len(b.cells) }

// Size returns the number of columns and rows, counted from a1.
func (b *Board) Size() (cols, rows int) {
	for _, c := range b.cells {
		cols, rows = max(cols, c.col+1), max(rows, c.row+1)
	}
	return cols, rows
}

// At returns the hole at a column and row counted from 0, if there is one.
func (b *Board) At(col, row int) (Hole, bool) {
	h, ok := b.holes[cell{col, row}]
	return h, ok
}

// Cell returns the column and row of h, counted from 0. With [NoLattice] they only say where a text shows it.
func (b *Board) Cell(h Hole) (col, row int) { return b.cells[h].col, b.cells[h].row }

// Label returns the name of h, such as "d4".
func (b *Board) Label(h Hole) string {
	if b.network != nil {
		return b.network.Names[h]
	}
	return HoleName(b.Cell(h))
}

// Labels returns the names of the pegs of p, in reading order.
func (b *Board) Labels(p Position) []string {
	names := make([]string, 0, p.Count())
	for _, h := range p.Pegs() {
		names = append(names, b.Label(h))
	}
	return names
}

// Hole returns the hole with a name ("d4") or, on a lattice, a number counted from 1 ("17").
func (b *Board) Hole(name string) (Hole, error) {
	if b.network != nil {
		return b.namedHole(strings.TrimSpace(name))
	}
	if n, err := strconv.Atoi(strings.TrimSpace(name)); err == nil {
		if n < 1 || n > b.Len() {
			err := fmt.Errorf("there is no hole %d on this board: its holes are numbered 1 to %d", n, b.Len())
			return 0, noSuchHole(err, name)
		}
		return Hole(n - 1), nil
	}
	c, err := parseCell(name)
	if err != nil {
		return 0, err
	}
	h, ok := b.holes[c]
	if !ok {
		return 0, noSuchHole(fmt.Errorf("there is no hole %s on this board", HoleName(c.col, c.row)), name)
	}
	return h, nil
}

// Position returns the position with pegs in the named holes and no others.
func (b *Board) Position(holes ...string) (Position, error) {
	var p Position
	for _, name := range holes {
		h, err := b.Hole(name)
		if err != nil {
			return Position{}, err
		}
		if p.Has(h) {
			return Position{}, listedTwice(b.Label(h))
		}
		p = p.With(h)
	}
	return p, nil
}

// Full returns the position with a peg in every hole.
func (b *Board) Full() Position { return b.Complement(Position{}) }

// Complement returns p with pegs and empty holes swapped.
func (b *Board) Complement(p Position) Position {
	var c Position
	for h := range Hole(b.Len()) {
		if !p.Has(h) {
			c = c.With(h)
		}
	}
	return c
}

// Jumps returns every jump that the outline allows, ordered by From, then To, then Over.
func (b *Board) Jumps() []Jump { return slices.Clone(b.jumps) }

// Legal returns the jumps that can be made in p, in the order of [Board.Jumps].
func (b *Board) Legal(p Position) []Jump {
	var legal []Jump
	for _, j := range b.jumps {
		if p.Has(j.From) && p.Has(j.Over) && !p.Has(j.To) {
			legal = append(legal, j)
		}
	}
	return legal
}
