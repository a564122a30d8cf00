package solve

import "example.com/pegsol/internal/engine/space"

// In a browser, boards of 65 to 128 holes share the code of the largest. They are seldom played
// there, and a third copy of the engine would make every visitor's download an eighth larger.
type middleWidth = space.FourWords
