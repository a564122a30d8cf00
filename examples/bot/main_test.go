package main

import (
	"bytes"
	"fmt"
	"image/png"
)

func Example() {
	b := &bot{site: "https://pegs.example.org/"}
	for _, message := range []string{
		"https://elsewhere.example/#/play/board=6x1&start=b1_c1_e1&finish=f1",
		". o o\n. . .\no . .",
		"# pegsol/1 board=3x1 vacate=c1\na1-c1",
		"d2-d4 d2-d4",
	} {
		r, err := b.answer([]byte(message))
		if err != nil {
			fmt.Printf("%.58s\n", err)
			continue
		}
		picture, _ := png.DecodeConfig(bytes.NewReader(r.picture))
		fmt.Println(r.words, picture.Width)
		fmt.Println(r.link)
	}
	// Output:
	// You can still win. Try b1-d1. 512
	// https://pegs.example.org/#/link/1/board=6x1&start=b1_c1_e1&finish=f1&moves=/10z1arv
	// There is no win from here. Try c1-a1. 512
	// https://pegs.example.org/#/link/1/board=3x3&start=b1_c1_a3&finish=any&moves=/1deudkl
	// Solved! 512
	// https://pegs.example.org/#/link/1/board=3x1&vacate=c1&finish=any&moves=a1-c1/1dy23hr
	// as moves: move 2 (d2-d4) is illegal: there is no peg on d2
}
