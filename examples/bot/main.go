// Command bot is the heart of a chat bot. It reads one message, which is a diagram, some moves or a link
// to a game. It answers with a hint in words and as a picture, and with a link to play on from there.
//
//	echo "d2-d4 f3-d3" | go run ./examples/bot -site https://pegs.example.org/ -o hint.png
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"example.com/pegsol"
	"example.com/pegsol/notation"
	"example.com/pegsol/render"
	"example.com/pegsol/solve"
)

func main() {
	site := flag.String("site", "http://127.0.0.1:7433/", "the address of the page")
	output := flag.String("o", "hint.png", "the file for the picture")
	flag.Parse()
	log.SetFlags(0)
	message, err := io.ReadAll(io.LimitReader(os.Stdin, notation.MaxBytes+1))
	if err != nil {
		log.Fatal(err)
	}
	r, err := (&bot{site: *site}).answer(message)
	if err == nil {
		err = os.WriteFile(*output, r.picture, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n%s\n", r.words, r.link)
}

// A bot can answer many messages at once. It has one solver, so that later hints on a board are instant.
type bot struct {
	site   string
	solver solve.Solver
}

type reply struct {
	words, link string
	picture     []byte
}

func (b *bot) answer(message []byte) (r reply, err error) {
	game, err := readPosition(message)
	if err != nil {
		return r, err
	}
	marks := &render.Marks{}
	if r.words, marks.Arrows, err = b.advise(game); err != nil {
		return r, err
	}
	options := render.Options{Format: render.PNG, Size: 512, Labels: render.Algebraic, Marks: marks}
	if r.picture, err = render.Draw(game, options); err != nil {
		return r, err
	}
	r.link, err = notation.WriteLink(game, b.site)
	return r, err
}

// readPosition reads a link or moves, and failing that a diagram.
func readPosition(message []byte) (pegsol.Game, error) {
	played, errMoves := notation.ReadGame(message)
	if errMoves == nil {
		return played.Game, nil
	}
	problem, _, errDiagram := notation.ReadProblem(message)
	if errDiagram != nil {
		return pegsol.Game{}, fmt.Errorf("as moves: %w\nas a diagram: %w", errMoves, errDiagram)
	}
	return pegsol.NewGame(problem), nil
}

// advise returns what to say, and the jump to show if there is one.
func (b *bot) advise(game pegsol.Game) (string, []pegsol.Jump, error) {
	if game.Solved() {
		return "Solved!", nil, nil
	}
	if game.Over() {
		return "No peg can jump.", nil, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	hint, err := b.solver.Hint(ctx, game, nil)
	if errors.Is(err, solve.ErrInternal) {
		return "", nil, err
	}
	words := map[solve.Outlook]string{solve.Winnable: "You can still win.", solve.Lost: "There is no win from here."}
	verdict, isProved := words[hint.Outlook]
	if !isProved {
		verdict = "I could not settle this position."
	}
	if len(hint.Line) == 0 {
		return verdict, nil, nil
	}
	return verdict + " Try " + game.Problem().Board.MoveLabel(hint.Line[0]) + ".", hint.Line[:1], nil
}
