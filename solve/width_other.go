//go:build !js

package solve

import "example.com/pegsol/internal/engine/space"

// middleWidth is the position of a board of 65 to 128 holes.
type middleWidth = space.TwoWords
