// Package pegsol holds the rules of peg solitaire: boards, positions, jumps,
// problems and games. It does no searching and no I/O. Package solve answers
// questions about a [Problem], package notation reads and writes problems and games
// as text, package puzzle makes problems, and package render draws them.
//
// In a jump, a peg passes over a neighbouring peg into the empty hole just
// behind it, and the peg passed over leaves the board. Consecutive jumps by one
// peg are one move.
//
// A [Problem] or a [Game] can be saved with encoding/json and read back.
//
// Every value in this package is immutable and safe for concurrent use.
package pegsol
