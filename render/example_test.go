package render_test

import (
	"fmt"
	"net/http"

	"example.com/pegsol"
	"example.com/pegsol/render"
)

func ExampleDraw() {
	problem, _ := pegsol.Spec{Board: "triangle5"}.Problem()
	picture, err := render.Draw(pegsol.NewGame(problem), render.Options{Format: render.PNG, Labels: render.Dudeney, Title: "The triangle"})
	fmt.Println(http.DetectContentType(picture), err)
	// Output: image/png <nil>
}
