package notation_test

import (
	"fmt"

	"example.com/pegsol"
	"example.com/pegsol/notation"
)

func ExampleReadMoves() {
	board, _ := pegsol.Named("english")
	problem, _ := board.DefaultProblem()
	replay, err := notation.ReadMoves([]byte("5-17, 12-10, 26-12, 24-26 (13-11, 11-25), etc."), problem, "")
	fmt.Println(len(replay.Game.Moves()), "moves;", err)
	// Output: 5 moves; <nil>
}

func ExampleWriteMoves() {
	board, _ := pegsol.Named("english")
	moves := []pegsol.Move{{{From: 24, Over: 17, To: 10}, {From: 10, Over: 9, To: 8}}}
	for _, name := range []string{"algebraic", "dudeney", "bergholt", "coordinates", "over", "letters"} {
		fmt.Println(notation.WriteMoves(board, moves, name))
	}
	// Output:
	// [e5-e3-c3] <nil>
	// [(25-11, 11-9)] <nil>
	// [55*53*33] <nil>
	// [(4,4) to (4,2) to (2,2)] <nil>
	// [25 over 18 to 11 over 10 to 9] <nil>
	// [Iki] <nil>
}

func ExampleReadDiagram() {
	d, _ := notation.ReadDiagram([]byte("0\n1,1\n1,1,1\n1,1,1,1"), nil)
	fmt.Println(d.Board.Name())
	fmt.Print(notation.WriteDiagram(d.Board, d.Position))
	// Output:
	// triangle4
	// 1     .
	// 2    o o
	// 3   o o o
	// 4  o o o o
	//    a b c d
}

func ExampleWriteGame() {
	read, _ := notation.Input{Spec: pegsol.Spec{Board: "triangle5"}, Moves: []byte("a3-a1 c3-a3")}.Read()
	text, _ := notation.WriteGame(read.Game, "dudeney")
	fmt.Print(text)

	again, _ := notation.ReadGame([]byte(text))
	fmt.Println(again.Game)
	// Output:
	// # pegsol/1 board=triangle5 vacate=a1 finish=a1 notation=dudeney
	// 4-1
	// 6-4
	// triangle5: vacate a1, finish a1; moves a3-a1 c3-a3
}

func ExampleWriteProblem() {
	problem, _ := pegsol.Spec{Board: "4x1", Start: []string{"a1", "b1"}, Finish: []string{"c1"}}.Problem()
	text := notation.WriteProblem(problem)
	fmt.Print(text)

	again, _, _ := notation.ReadProblem([]byte(text))
	fmt.Println(again)
	// Output:
	// # pegsol/1 board=4x1 start=a1,b1 finish=c1 notation=algebraic
	//    a b c d
	// 1  o o . .
	// 4x1: start a1 b1, finish c1
}

func ExampleInput() {
	in := notation.Input{Diagram: []byte("XX.X"), Goal: []byte(".X.."), Moves: []byte("1-3, 4-2")}
	read, err := in.Read()
	fmt.Println(read.Game.Solved(), err)
	// Output: true <nil>
}
