package render

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/gif"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/engine/plain"
	"example.com/pegsol/solve"
)

func game(t *testing.T, board string, jumps int) pegsol.Game {
	t.Helper()
	b, _ := pegsol.Named(board)
	return plain.Play(rand.New(rand.NewPCG(1, 1)), pegsol.NewGame(pegsol.Problem{Board: b, Start: b.Full().Without(0), AnyFinish: true}), jumps)
}

func drawn(t *testing.T, g pegsol.Game, opt Options) []byte {
	t.Helper()
	file, err := Draw(g, opt)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// readSVG returns how often each element occurs, and all the text.
func readSVG(t *testing.T, file []byte) (elements map[string]int, text string) {
	t.Helper()
	elements = map[string]int{}
	for d := xml.NewDecoder(bytes.NewReader(file)); ; {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return elements, text
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			elements[token.Name.Local]++
		case xml.CharData:
			text += string(token) + "|"
		}
	}
}

func TestSheetHasAnArrowForEachJumpAndItsTitleStaysText(t *testing.T) {
	const title = `</text><script>alert("&")</script>`
	g := game(t, "english", 8)
	elements, text := readSVG(t, drawn(t, g, Options{Format: "svg", Labels: "dudeney", Title: title + "\x00\ufffe"}))
	if elements["script"] != 0 || !strings.Contains(text, title) || elements["polygon"] != 2*8 || strings.Count(text, "|33|") != len(g.Moves())+1 {
		t.Errorf("elements %v, text %.200q", elements, text)
	}
}

func TestAnimations(t *testing.T) {
	for _, board := range []string{"english", "triangle5", "30x1"} {
		g := game(t, board, 3)
		if elements, _ := readSVG(t, drawn(t, g, Options{Format: "svg", Labels: "none", Animate: true})); elements["animateMotion"] != 3 {
			t.Errorf("%s: elements %v", board, elements)
		}
		film, err := gif.DecodeAll(bytes.NewReader(drawn(t, g, Options{Format: "gif", Labels: "algebraic"})))
		if err != nil || len(film.Image) != 1+3*6 {
			t.Errorf("%s: %d frames, %v", board, len(film.Image), err)
		}
	}
}

func TestPixelsShowThePosition(t *testing.T) {
	for _, board := range []string{"english", "triangle5", "hexagon37", "4x3"} {
		g, opt := game(t, board, 0), Options{Format: "png", Labels: "none"}
		pixels, err := png.Decode(bytes.NewReader(drawn(t, g, opt)))
		if err != nil {
			t.Fatal(err)
		}
		p := newPicture(g, opt, catalogue.English())
		for h := range pegsol.Hole(p.board.Len()) {
			at, scale := p.place(0).at(h), p.pixelsPerUnit()
			if r, _, b, _ := pixels.At(int(at.X*scale), int(at.Y*scale)).RGBA(); (b > r) != g.Position().Has(h) {
				t.Errorf("%s: the wrong colour on %s", board, p.board.Label(h))
			}
		}
	}
}

func TestTheFinishIsMarked(t *testing.T) {
	circles := func(finish ...string) int {
		p, _ := pegsol.Spec{Start: []string{"d2", "d3"}, Finish: finish}.Problem()
		elements, _ := readSVG(t, drawn(t, pegsol.NewGame(p), Options{}))
		return elements["circle"]
	}
	if none, one, two := circles("any"), circles("b5"), circles("b5", "d4"); one <= none || two-one != one-none {
		t.Errorf("%d, %d and %d circles", none, one, two)
	}
}

func TestBlackAndWhiteHasNoColour(t *testing.T) {
	for _, opt := range []Options{{Format: PNG}, {Format: PNG, Plan: PlanSteps}, {Format: GIF}} {
		opt.BlackAndWhite, opt.Labels, opt.Title = true, Algebraic, "Plain"
		pixels, _, err := image.Decode(bytes.NewReader(drawn(t, game(t, "triangle5", 3), opt)))
		if err != nil {
			t.Fatal(err)
		}
		for i := range pixels.Bounds().Dx() * pixels.Bounds().Dy() {
			if r, g, b, a := pixels.At(i%pixels.Bounds().Dx(), i/pixels.Bounds().Dx()).RGBA(); r != g || g != b || a != 0xffff {
				t.Fatalf("%+v: a pixel is %d, %d, %d, %d", opt, r, g, b, a)
			}
		}
	}
}

func TestALongSheetRunsOverPagesButAPlanDoesNot(t *testing.T) {
	g := game(t, "english", 20)
	for plan, want := range map[Plan]int{NoPlan: 2, PlanSteps: 1} {
		if got := bytes.Count(drawn(t, g, Options{Format: PDF, Plan: plan}), []byte("/Type /Page\n")); got != want {
			t.Errorf("plan %q: %d pages, want %d", plan, got, want)
		}
	}
}

func TestAPosterSaysOnlyWhatIsTrueOfItsPlan(t *testing.T) {
	for board, want := range map[string]string{"english": "Clear the shapes", "triangle5": "Take the steps"} {
		problem, _ := pegsol.Spec{Board: board}.Problem()
		g := pegsol.NewGame(problem)
		result, _ := solve.Search(t.Context(), solve.Request{Game: g, Aim: solve.Packages}, nil)
		for _, j := range slices.Concat(result.Moves...) {
			g, _ = g.PlayJump(j)
		}
		elements, text := readSVG(t, drawn(t, g, Options{Plan: PlanSteps, BlackAndWhite: true}))
		if !strings.Contains(text, want) || !strings.Contains(text, "is the helper") || elements["polygon"] < len(g.Jumps()) {
			t.Errorf("%s: elements %v, text %q", board, elements, text)
		}
		if _, text := readSVG(t, drawn(t, g, Options{Plan: PlanSteps, Lang: "de-AT"})); !strings.Contains(text, "Helfer") {
			t.Errorf("%s in German: %q", board, text)
		}
		poster := drawn(t, g, Options{Format: PDF, Plan: PlanSteps, Paper: A3})
		if !bytes.Contains(poster, []byte("841.89")) || !bytes.Contains(poster, []byte("1190.55")) {
			t.Errorf("%s: the page is not A3", board)
		}
	}
}

func TestNoLetterIsDrawnAsABox(t *testing.T) {
	g := game(t, "triangle5", 2)
	plainTitle := drawn(t, g, Options{Format: PNG, Title: "Class 5 b"})
	if !bytes.Equal(drawn(t, g, Options{Format: PNG, Title: "Class\u20095\u3000b"}), plainTitle) {
		t.Error("a space that the font lacks is not drawn as a space")
	}
	for _, format := range []Format{PNG, GIF, PDF} {
		for _, title := range []string{"Fun 😀", "⭐", "パズル"} {
			if _, err := Draw(g, Options{Format: format, Title: title}); err == nil || !strings.Contains(err.Error(), "SVG") {
				t.Errorf("%q in a %s: %v", title, format, err)
			}
		}
	}
}
