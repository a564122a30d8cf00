package render

import (
	"bytes"
	"context"
	"errors"
	"image"
	"strings"
	"testing"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
)

func TestOneJumpIsOneBoard(t *testing.T) {
	_, text := readSVG(t, drawn(t, game(t, "english", 1), Options{Labels: Dudeney}))
	if strings.Count(text, "|33|") != 1 || strings.Contains(text, "The end") {
		t.Errorf("%.300q", text)
	}
}

func TestTheLongerSideHasTheSizeThatIsAskedFor(t *testing.T) {
	for _, board := range []string{"english", "triangle5", "30x1", "1x30", "3x3x3"} {
		for _, format := range []Format{PNG, GIF} {
			for _, size := range []int{32, 333} {
				file := drawn(t, game(t, board, 2), Options{Format: format, Size: size})
				got, _, err := image.DecodeConfig(bytes.NewReader(file))
				if err != nil || max(got.Width, got.Height) != size {
					t.Errorf("%s as %s at %d: %dx%d, %v", board, format, size, got.Width, got.Height, err)
				}
			}
		}
	}
	if file := drawn(
		t,
		game(t, "english", 0),
		Options{Size: 90},
	); !bytes.Contains(
		file,
		[]byte(`width="90" height="90"`),
	) {
		t.Errorf("%.200s", file)
	}
}

func TestMarksAreOnTheirHolesInThePositionThatIsReached(t *testing.T) {
	g := game(t, "english", 3)
	b := g.Problem().Board
	ringed, _ := b.Position("a5")
	shaded, _ := b.Position("c7", "d7", "e7")
	for _, format := range []Format{PNG, GIF} {
		opt := Options{Format: format, Size: 800, Labels: NoLabels, Marks: &Marks{Highlight: ringed, Package: shaded}}
		pixels, _, err := image.Decode(bytes.NewReader(drawn(t, g, opt)))
		if err != nil {
			t.Fatal(err)
		}
		p := newPicture(g, opt, catalogue.English())
		colourAt := func(h pegsol.Hole, above float64) [3]uint8 {
			at := p.place(0).at(h)
			r, g, b, _ := pixels.At(int(at.X*p.pixelsPerUnit()), int((at.Y-above)*p.pixelsPerUnit())).RGBA()
			return [3]uint8{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8)}
		}
		for h := range pegsol.Hole(b.Len()) {
			middle, edge := colourAt(h, 0), colourAt(h, 0.43)
			hasPeg, isRed, isYellow := middle[2] > middle[0], edge == [3]uint8{
				0xff,
				0x5a,
				0x4d,
			}, edge == [3]uint8{
				0xf0,
				0xe4,
				0x42,
			}
			if hasPeg != g.Position().Has(h) || isRed != ringed.Has(h) || isYellow != shaded.Has(h) {
				t.Errorf("%s: %s has the colours %x and %x", format, b.Label(h), middle, edge)
			}
		}
	}
	if elements, _ := readSVG(
		t,
		drawn(t, g, Options{Marks: &Marks{Arrows: g.Legal()}}),
	); elements["polygon"] != 2*len(
		g.Legal(),
	) {
		t.Errorf("%d jumps gave %v", len(g.Legal()), elements)
	}
}

func TestBadMarksAndSizesAreRefused(t *testing.T) {
	for cause, opt := range map[string]Options{
		"no jump of the board": {Marks: &Marks{Arrows: []pegsol.Jump{{From: 0, Over: 1, To: 200}}}},
		"not on the board":     {Marks: &Marks{Helper: pegsol.Position{}.With(40)}},
		"one still board":      {Marks: &Marks{}, Animate: true},
		"from 32 to 4096":      {Size: -1},
		"from 32 to 1200":      {Format: GIF, Size: 1201},
		"choose its paper":     {Format: PDF, Size: 400},
	} {
		if _, err := Draw(game(t, "english", 1), opt); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

// An impatient context ends after it has been asked so many times.
type impatient struct {
	context.Context
	asks int
}

func (c *impatient) Err() error {
	if c.asks--; c.asks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestOneBoardIsNeverHalfDrawn(t *testing.T) {
	for _, format := range []Format{PNG, GIF} {
		for _, asks := range []int{1, 2, 50, 300} {
			file, err := DrawWithin(&impatient{t.Context(), asks}, game(t, "english", 0), Options{Format: format}, 0)
			if file != nil || !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("%s, stopped after %d steps: %d bytes, %v", format, asks, len(file), err)
			}
		}
	}
}

func TestDrawingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range []Format{SVG, PNG, PDF, GIF} {
		if _, err := DrawWithin(
			ctx,
			game(t, "english", 5),
			Options{Format: format},
			0,
		); !errors.Is(
			err,
			context.Canceled,
		) {
			t.Errorf("%s: %v", format, err)
		}
	}
}
