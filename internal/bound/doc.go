// Package bound holds what can be proved of a position without searching from it.
//
//   - A [Pagoda] function shows that a position cannot reach the finish, and
//     [Pagodas] applies several to a batch.
//   - [Moves] is a lower bound on the moves left: additive pattern databases, with
//     the cost of each move given to the region in which it starts.
//
// The files sectors.go, merson.go and strengthen.go choose the regions, and
// pagodafilter.go chooses the functions. A poor choice makes a bound weaker, and
// never wrong. The arguments for their truth are in pagoda.go and moves.go.
package bound
