package render

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/puzzle"
)

func easyPuzzles(t *testing.T, board string, count int) []puzzle.Puzzle {
	t.Helper()
	b, _ := pegsol.Named(board)
	puzzles, err := puzzle.Collection(t.Context(), b, count, puzzle.Options{Difficulty: puzzle.Easy, Seed: new(uint64(1))})
	if err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func TestABookHasItsPages(t *testing.T) {
	// Each has a page of rules, a board and a page of solutions, beside those of its 7 puzzles.
	for board, pages := range map[string]int{"english": 3 + 2, "14x14": 3 + 7} {
		puzzles := easyPuzzles(t, board, 7)
		for paper, width := range map[Paper]string{A4: "595.28", Letter: "612.00"} {
			pdf, err := Book(puzzles, BookOptions{Paper: paper, Title: `(a\) Ω`})
			got := bytes.Count(pdf, []byte("/Type /Page\n"))
			if err != nil || got != pages || !bytes.Contains(pdf, []byte("/MediaBox [0 0 "+width)) {
				t.Errorf("%s on %s: %d pages, %v", board, paper, got, err)
			}
		}
	}
}

func TestWhatAPDFCannotHoldIsSentToHTML(t *testing.T) {
	puzzles := easyPuzzles(t, "triangle5", 1)
	for _, tag := range catalogue.Tags() {
		_, err := Book(puzzles, BookOptions{Lang: tag})
		lacksLetters := slices.Contains([]string{"hi", "ja", "zh-Hans", "ar"}, tag)
		if (err != nil) != lacksLetters || err != nil && !strings.Contains(err.Error(), "HTML") {
			t.Errorf("%s: %v", tag, err)
		}
		words, _ := catalogue.Open(tag)
		page, err := BookHTML(puzzles, BookOptions{Lang: tag})
		for _, want := range []string{`lang="` + tag + `" dir="` + words.Direction(), words.Say("book.rules")} {
			if err != nil || !bytes.Contains(page, []byte(want)) || bytes.Contains(page, []byte("{{")) {
				t.Errorf("the HTML in %s lacks %q: %v", tag, want, err)
			}
		}
	}
	if _, err := Book(puzzles, BookOptions{Title: "😀"}); err == nil || !strings.Contains(err.Error(), "HTML") {
		t.Errorf("an emoji in a PDF: %v", err)
	}
}

func TestPupilsGetBlanksAndTheKeyGetsPictures(t *testing.T) {
	puzzles := easyPuzzles(t, "english", 1)
	puzzles[0].Name = "<img>"
	moves := puzzles[0].Shortest
	lastMove := Algebraic.write(puzzles[0].Problem.Board, moves)[len(moves)-1]
	set := func(part BookPart) string {
		page, err := BookHTML(puzzles, BookOptions{Part: part, Title: "</title><script>😀"})
		if text := string(page); err != nil || strings.Contains(text, "<script") || strings.Contains(text, "<img") {
			t.Fatalf("a title or a name did not stay text in %q: %v", part, err)
		}
		return string(page)
	}
	book, key := set(PuzzlesOnly), set(AnswerKey)
	if strings.Contains(book, lastMove) || strings.Count(book, "<span>") != len(slices.Concat(moves...)) {
		t.Error("the pupils' book has the answer, or not a blank for each jump")
	}
	if !strings.Contains(key, lastMove) || strings.Count(key, "<svg") != len(moves) {
		t.Errorf("the key has %d pictures for %d moves", strings.Count(key, "<svg"), len(moves))
	}
}

func TestATextRunsTheWayOfItsFirstLetter(t *testing.T) {
	for text, want := range map[string]bool{
		"Class 3b: صف (A)": false, "1. صف A": true, "\u2068d4\u2069 صف": true, "12": false, "שלום": true,
	} {
		var c svgCanvas
		if c.text(point{}, 1, text, black); strings.Contains(c.String(), `direction="rtl"`) != want {
			t.Errorf("%q is written as %s", text, &c)
		}
	}
}
