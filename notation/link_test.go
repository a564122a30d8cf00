package notation_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/pegsol"
	"example.com/pegsol/internal/engine/plain"
	"example.com/pegsol/notation"
)

func ExampleWriteLink() {
	read, _ := notation.Input{Spec: pegsol.Spec{Board: "french"}, Moves: []byte("e1-c1 d3-d1")}.Read()
	fmt.Println(notation.WriteLink(read.Game, "https://pegs.example.org"))
	// Output: https://pegs.example.org/#/link/1/board=french&vacate=c1&finish=any&moves=e1-c1_d3-d1/8ygtih <nil>
}

func ExampleReadLink() {
	game, err := notation.ReadLink(
		"https://pegs.example.org/#/link/1/board=french&vacate=c1&finish=any&moves=e1-c1_d3-d1/8ygtih",
	)
	fmt.Println(game.Problem().Board.Name(), game.Position().Count(), err)
	// Output: french 34 <nil>
}

func TestTheLinksThatThePageMadeAreReadAndWrittenAlike(t *testing.T) {
	files, _ := filepath.Glob("../e2e/testdata/link-v1*.txt")
	var links []string
	for _, name := range files {
		text, _ := os.ReadFile(name)
		links = append(links, strings.Fields(string(text))...)
	}
	if len(links) < 6 {
		t.Fatalf("found only %d links", len(links))
	}
	for _, link := range links {
		g, err := notation.ReadLink(link)
		if err != nil {
			t.Fatalf("%s: %v", link, err)
		}
		if written, err := notation.WriteLink(
			g,
			"",
		); written != link ||
			len(g.Jumps()) != strings.Count(strings.Split(link, "moves=")[1], "_")+1 {
			t.Errorf("%s became %s: %v", link, written, err)
		}
	}
}

func TestAnyGameSurvivesALink(t *testing.T) {
	for seed := range uint64(plain.Trials) {
		r := rand.New(rand.NewPCG(seed, 31))
		p := plain.Random(seed, 64)
		if seed%3 == 0 {
			b := plain.RandomJumps(r, 40)
			p = pegsol.Problem{Board: b, Start: b.Full().Without(pegsol.Hole(r.IntN(b.Len()))), AnyFinish: true}
		}
		g := pegsol.NewGame(p)
		for range r.IntN(8) {
			if legal := g.Legal(); len(legal) > 0 {
				g, _ = g.PlayJump(legal[r.IntN(len(legal))])
			}
		}
		link, err := notation.WriteLink(g, "https://pegs.example.org/games/index.html#/editor")
		if read, errRead := notation.ReadLink(link); err != nil || errRead != nil || read.String() != g.String() {
			t.Fatalf("seed %d: %s: %v, %v", seed, link, err, errRead)
		}
	}
}

func TestALinkIsReadAsPeoplePasteIt(t *testing.T) {
	const link = "https://pegs.example.org/#/link/1/board=french&vacate=c1&finish=any&moves=e1-c1_d3-d1/8ygtih"
	for _, text := range []string{
		link + "\r\n", "\ufeff  " + link, "<" + link + ">", "(" + link + ").", "[game](" + link + ")", "“" + link + "”",
		"A hint, please:\n" + link + " Thanks!", "<" + link + "|my game>", "`" + link + "`", link + "。", link + "?fbclid=x",
		strings.TrimPrefix(link, "https://"), strings.NewReplacer("&", "&amp;", "_", `\_`).Replace(link),
		strings.NewReplacer("&", "%26", "=", "%3D").Replace(link),
	} {
		moves, errMoves := notation.Input{Moves: []byte(text), Notation: "dudeney"}.Read()
		start, errStart := notation.Input{Diagram: []byte(text)}.Read()
		if len(moves.Game.Jumps()) != 2 || errMoves != nil || start.Game.Position().Count() != 34 || errStart != nil {
			t.Errorf("%q: %v, %v", text, errMoves, errStart)
		}
	}
	for _, text := range []string{link + "\nb2-d2", "#\nb2-d2\n" + link, "#\n" + link + "\nb2-d2", "5-17 " + link, link + "\n" + link} {
		if _, err := notation.ReadGame([]byte(text)); err == nil || !strings.Contains(err.Error(), "give only one") {
			t.Errorf("%q: %v", text, err)
		}
	}
	// A link in a comment is passed over, as in the heading of a solution.
	if read, err := notation.ReadGame(
		[]byte("# " + link + "\nd2-d4"),
	); err != nil ||
		read.Game.Position().Count() != 31 {
		t.Errorf("under a comment: %v", err)
	}
}

func TestABadLinkIsRefusedWithItsCause(t *testing.T) {
	for link, cause := range map[string]string{
		"#/link/1/board=french&vacate=c1&finish=any&moves=e1-c1/8ygtih": "damaged",
		"#/link/1/board=french&vacate=c1":                               "damaged",
		"#/link/2/anything":                                             "later release",
		"https://pegs.example.org/#/daily/2027-01-31":                   "Share",
		"https://pegs.example.org/":                                     "no link",
		"#/board/cross":                                                 "Share",
		"#/play/&vacate=z8&":                                            "z8",
		"#/play/bord=french":                                            `unknown field "bord"`,
		"#/play/vacate=z9":                                              "z9",
		"#/play/moves=d4-d2":                                            "illegal",
		"d2-d4":                                                         "no link",
	} {
		if _, err := notation.ReadLink(link); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", link, err, cause)
		}
	}
	p, _ := pegsol.Spec{}.Problem()
	for _, site := range []string{"pegs.example.org", "javascript:alert(1)", "https://", "https://a b/", "https://a/\x1b[2J"} {
		if link, err := notation.WriteLink(pegsol.NewGame(p), site); err == nil {
			t.Errorf("%q gave %s", site, link)
		}
	}
}
