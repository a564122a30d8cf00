package puzzle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/geometry"
	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/internal/engine/series2"
)

// styles lists the styles in the order of [series2.Style].
func styles() []Style { return []Style{AnyStyle, Symmetric, OneWay, Unique} }

// generateSeries2 completes a puzzle that says which is asked for.
func generateSeries2(ctx context.Context, board *pegsol.Board, p Puzzle) (Puzzle, error) {
	if err := (pegsol.Problem{Board: board}).Validate(); err != nil {
		return p, err
	}
	if p.Style == Symmetric && len(geometry.Symmetries(board)) == 1 {
		return p, errors.New("this board has no symmetry, so no start on it is symmetric")
	}
	grade, style := slices.Index(difficulties(), p.Difficulty), slices.Index(styles(), p.Style)
	if p.Difficulty == Beginner {
		grade = series2.Beginner
	}
	made, err := series2.Generate(ctx, board, grade, series2.Style(style), p.Seed)
	if errors.Is(err, series2.ErrNone) {
		return p, notOffered(strings.TrimSpace(fmt.Sprint(p.Style, " ", p.Difficulty)))
	}
	p.Problem, p.WinChance, p.Shortest = made.Problem, made.WinChance, pegsol.Moves(made.Shortest)
	return p, err
}

func notOffered(kind string) error {
	err := fmt.Errorf("no %s puzzle was found on this board: %w", kind, ErrNotOffered)
	return phrase.Tell(err, "refusal.notOffered")
}
