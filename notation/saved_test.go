package notation_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/pegsol"
	"example.com/pegsol/internal/plain"
	"example.com/pegsol/notation"
)

// asSaved returns a text as various editors would save it.
func asSaved(text string) [][]byte {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return [][]byte{[]byte(text), []byte("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")), []byte(utf16)}
}

func TestSavedGamesAndProblemsReadBack(t *testing.T) {
	for seed := range uint64(plain.Trials) {
		p := plain.Random(seed, 64)
		g := plain.Play(rand.New(rand.NewPCG(seed, 1)), pegsol.NewGame(p), int(seed%9))
		text, err := notation.WriteGame(g, []string{"", "dudeney", "coordinates,from1"}[seed%3])
		if err != nil {
			t.Fatal(err)
		}
		gameJSON, _ := json.MarshalIndent(g, "", " ")
		for _, saved := range append(asSaved(text), asSaved(string(gameJSON))...) {
			if read, err := notation.ReadGame(saved); err != nil || read.Game.String() != g.String() {
				t.Fatalf("seed %d: %q was read as %v, %v", seed, saved, read.Game, err)
			}
		}
		problemJSON, _ := json.Marshal(p)
		for _, saved := range append(asSaved(notation.WriteProblem(p)), asSaved(string(problemJSON))...) {
			if read, _, err := notation.ReadProblem(saved); err != nil || read.String() != p.String() {
				t.Fatalf("seed %d: %q was read as %v, %v", seed, saved, read, err)
			}
		}
	}
}

func TestDamagedSavesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"version":1,"board":"french","moves":["e1-c1"`:   "not whole JSON",
		"{\n \"version\": 1,\n \"moves\": [\"d2-d4\",]\n}": "not whole JSON",
		`{"version":2}`:                   "version 2",
		`{"version":1,"moves":["d4-d2"]}`: "there is no peg on d4",
		"# pegsol/2 board=french":         "cannot read",
		"# pegsol/1 bord=french":          `unknown field "bord"`,
	} {
		if read, err := notation.ReadGame([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, %v; want %s", text, read.Game, err, want)
		}
	}
}
