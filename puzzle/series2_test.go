package puzzle

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/internal/engine/plain"
	"example.com/pegsol/internal/engine/series2"
)

// People share these numbers and dates. If this fails, mend the code.
func TestPinnedPuzzlesOfSeries2(t *testing.T) {
	for _, c := range []struct {
		board string
		opt   Options
		want  string
	}{
		{"english", Options{Difficulty: Easy, Seed: new(uint64(1))}, "f3 a4 b4 d4 f4 c5 d5 e5 d6 c7 to e5, par 4"},
		{"english", Options{Difficulty: Medium, Seed: new(uint64(0))}, "c1 c2 c3 d3 f3 b4 a5 b5 c6 d6 c7 d7 to c5, par 6"},
		{"english", Options{Difficulty: Hard, Seed: new(uint64(7))}, "c2 d2 a3 b3 c3 d3 b4 c4 d4 e5 c6 e6 c7 to c4, par 6"},
		{"english", Options{Difficulty: Expert, Seed: new(uint64(1<<64 - 1))}, "e2 b3 e3 f3 b4 c4 d4 e4 f4 g4 c5 e5 f5 c7 to f5, par 7"},
		{"english", Options{Difficulty: Hard, Style: Symmetric, Seed: new(uint64(3))}, "d1 c2 d2 e2 c3 d3 c5 d5 c6 d6 e6 d7 to e7, par 4"},
		{"english", Options{Difficulty: Expert, Style: OneWay, Seed: new(uint64(2))}, "c1 d2 a3 b3 c3 d3 b4 e4 f4 g4 a5 e5 to c5, par 7"},
		{"english", Options{Difficulty: Easy, Style: Unique, Seed: new(uint64(1))},
			"c1 c2 f4 g4 b5 c6 d6 c7 to c2, par 5"},
		{"english", Options{Difficulty: Expert, Style: Unique, Seed: new(uint64(5))},
			"c1 e1 c2 e2 c4 d4 e4 b5 g5 e6 d7 to e4, par 7"},
		{"english", Options{Difficulty: Beginner, Seed: new(uint64(0))}, "e4 e5 d6 d7 e7 to c5, par 2"},
		{"english", Options{Difficulty: Beginner, Style: Symmetric, Seed: new(uint64(1))}, "c4 a5 c5 d5 c7 to c5, par 4"},
		{"triangle5", Options{Difficulty: Beginner, Seed: new(uint64(1))}, "c3 c4 c5 d5 e5 to c5, par 4"},
		{"english", Options{Daily: "2026-12-25"}, "c1 d1 c2 d2 e2 d4 f4 g4 b5 c5 e5 f5 g5 to d3, par 6"},
		{"english", Options{Daily: "2027-01-04"}, "e1 e2 e3 g3 d4 e4 f4 g4 f5 to e5, par 4"},
		{"triangle5", Options{Seed: new(uint64(42))}, "b2 a3 b3 b4 c4 d4 a5 c5 d5 e5 to a3, par 5"},
		{"great13", Options{Difficulty: Easy, Seed: new(uint64(1))}, "b c d f g h i j l m to e, par 5"},
		{"star10", Options{Difficulty: Easy, Seed: new(uint64(1))}, "a c d f g h to g, par 4"},
		// This box has more symmetries than any lattice.
		{"3x3x4", Options{Difficulty: Easy, Seed: new(uint64(1))},
			"1b1 2a3 2b2 2b3 2c1 2c2 2c3 3a2 3c1 4a2 to 4a1, par 4"},
		{"10x10", Options{Seed: new(uint64(42))}, "g6 d7 g7 d8 f9 g9 i9 j9 i10 j10 to f7, par 5"},
	} {
		b, _ := pegsol.Named(c.board)
		c.opt.Series = 2
		p, err := New(t.Context(), b, c.opt)
		got := fmt.Sprintf("%s to %s, par %d", strings.Join(b.Labels(p.Problem.Start), " "), b.Labels(p.Problem.Finish)[0], len(p.Shortest))
		if err != nil || got != c.want {
			t.Errorf("%s %+v: got %q, %v; want %q", c.board, c.opt, got, err, c.want)
		}
	}
}

// A start has one grade and lies on one shelf, so this is why no daily repeats.
func TestNoDifficultyComesBackToAShelfInTenYears(t *testing.T) {
	const tenYears = 3653
	lastDay := map[string]int{}
	for i := range 3 * tenYears {
		day := time.Date(2026, time.January, 1+i, 0, 0, 0, 0, time.UTC)
		p, err := Options{Series: 2, Daily: day.Format(time.DateOnly)}.resolve()
		key := fmt.Sprint(p.Difficulty, p.Seed%series2.Shelves)
		if last, seen := lastDay[key]; err != nil || seen && i-last <= tenYears {
			t.Fatalf("%v comes back to %s after %d days: %v", day, key, i-last, err)
		}
		lastDay[key] = i
	}
}

// distinct counts the starts that differ by more than a symmetry.
func distinct(puzzles []Puzzle) (n int) {
	seen := map[pegsol.Position]bool{}
	for _, p := range puzzles {
		if !seen[p.Problem.Start] {
			n++
		}
		for _, sym := range geometry.Symmetries(p.Problem.Board) {
			seen[sym.Apply(p.Problem.Start)] = true
		}
	}
	return n
}

func TestCollections(t *testing.T) {
	for board, want := range map[string]string{"english": "easy easy medium medium hard hard expert expert", "triangle5": "easy easy medium medium hard hard expert expert"} {
		b, _ := pegsol.Named(board)
		puzzles, err := Collection(t.Context(), b, 8, Options{Seed: new(uint64(1))})
		var grades []string
		for _, p := range puzzles {
			grades = append(grades, string(p.Difficulty))
		}
		if err != nil || strings.Join(grades, " ") != want || distinct(puzzles) != 8 {
			t.Errorf("%s: %v, %v", board, grades, err)
		}
	}
	small, _ := pegsol.Named("triangle4")
	if puzzles, err := Collection(t.Context(), small, 3, Options{Seed: new(uint64(1))}); err != nil || len(puzzles) != 3 || puzzles[2].Difficulty != Easy {
		t.Errorf("a board with one grade: %v, %v", puzzles, err)
	}
	if _, err := Collection(t.Context(), small, 200, Options{Difficulty: Easy}); err == nil || !strings.Contains(err.Error(), "ask for fewer") {
		t.Errorf("more puzzles than the board has: %v", err)
	}
	if _, err := Collection(t.Context(), small, 2, Options{Difficulty: Expert}); !errors.Is(err, ErrNotOffered) {
		t.Errorf("a grade that the board lacks: %v", err)
	}
}

func TestBeginnersRiseFromThreePegsToSix(t *testing.T) {
	for _, board := range []string{"english", "triangle5", "hexagon37", "4x4"} {
		b, _ := pegsol.Named(board)
		puzzles, err := Collection(t.Context(), b, 16, Options{Difficulty: Beginner, Seed: new(uint64(1))})
		if err != nil || distinct(puzzles) != 16 {
			t.Fatalf("%s: %d puzzles, %v", board, distinct(puzzles), err)
		}
		least := 3
		for _, p := range puzzles {
			pegs := p.Problem.Start.Count()
			if pegs < least || pegs > 6 || p.WinChance < 0.25 || p.WinChance == 1 {
				t.Errorf("%s: %d pegs after %d, with the chance %v", board, pegs, least, p.WinChance)
			}
			least = pegs
		}
	}
}

// On this graph, two solutions can differ only in which of two twin jumps they make.
func TestAUniquePuzzleTellsTwinsApart(t *testing.T) {
	for _, graph := range []string{"FMoa?", "FbW`?"} {
		b, _ := pegsol.Spec{Graph6: graph}.NewBoard()
		p, err := New(t.Context(), b, Options{Difficulty: Easy, Style: Unique, Seed: new(uint64(1))})
		if err != nil {
			t.Fatalf("%s: %v", graph, err)
		}
		if bags := (plain.Referee{}).Judge(pegsol.NewGame(p.Problem)).Bags; len(bags) != 1 {
			t.Errorf("%s: %d solutions", graph, len(bags))
		}
	}
}
