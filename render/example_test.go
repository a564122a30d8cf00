package render_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"net/http"

	"example.com/pegsol"
	"example.com/pegsol/puzzle"
	"example.com/pegsol/render"
	"example.com/pegsol/solve"
)

func ExampleDraw() {
	problem, _ := pegsol.Spec{Board: "triangle5"}.Problem()
	picture, err := render.Draw(pegsol.NewGame(problem), render.Options{Format: render.PNG, Labels: render.Dudeney, Title: "The triangle"})
	fmt.Println(http.DetectContentType(picture), err)
	// Output: image/png <nil>
}

func ExampleMarks() {
	problem, _ := pegsol.Spec{}.Problem()
	game := pegsol.NewGame(problem)
	hint := &render.Marks{Arrows: game.Legal()[:1]}
	picture, _ := render.Draw(game, render.Options{Format: render.PNG, Size: 400, Marks: hint})
	size, err := png.DecodeConfig(bytes.NewReader(picture))
	fmt.Println(size.Width, size.Height, err)
	// Output: 400 400 <nil>
}

func ExampleDrawWithin() {
	problem, _ := pegsol.Spec{}.Problem()
	poster := render.Options{Format: render.PNG, Size: 4000}
	_, err := render.DrawWithin(context.Background(), pegsol.NewGame(problem), poster, 32<<20)
	fmt.Println(errors.Is(err, solve.ErrMemory))
	// Output: true
}

func ExampleBook() {
	board, _ := pegsol.Named("english")
	puzzles, _ := puzzle.Collection(context.Background(), board, 6, puzzle.Options{Difficulty: puzzle.Easy})
	pdf, err := render.Book(puzzles, render.BookOptions{Paper: render.Letter, Title: "Class 5"})
	fmt.Printf("%.5s %v\n", pdf, err)
	// Output: %PDF- <nil>
}

func ExampleFormat_Validate() {
	fmt.Println(render.Format("jpg").Validate())
	// Output: unknown format "jpg": use svg, png, pdf or gif
}

func ExampleBookOptions_Validate() {
	fmt.Println(render.BookOptions{Paper: "a5"}.Validate())
	// Output: unknown paper "a5": use a4, a3 or letter
}
