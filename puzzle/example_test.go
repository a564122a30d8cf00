package puzzle_test

import (
	"context"
	"fmt"

	"example.com/pegsol"
	"example.com/pegsol/puzzle"
)

func ExampleNew() {
	board, _ := pegsol.Named("english")
	numbered, _ := puzzle.New(context.Background(), board, puzzle.Options{Difficulty: puzzle.Easy, Seed: new(uint64(1))})
	fmt.Println(numbered.Problem)

	daily, _ := puzzle.New(context.Background(), board, puzzle.Options{Daily: "2026-12-25"})
	fmt.Printf("%s: random play wins %.1f%% of the time\n", daily.Difficulty, 100*daily.WinChance)
	// Output:
	// english: start d2 f3 g3 f4 f5, finish d4
	// hard: random play wins 1.0% of the time
}

func ExampleCollection() {
	board, _ := pegsol.Named("english")
	puzzles, _ := puzzle.Collection(context.Background(), board, 4, puzzle.Options{Seed: new(uint64(1))})
	for _, p := range puzzles {
		fmt.Print(p.Difficulty, " ")
	}
	// Output: easy medium hard expert
}
