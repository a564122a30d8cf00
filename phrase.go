package pegsol

import (
	"fmt"

	"example.com/pegsol/internal/common/phrase"
)

// A Phrase is a sentence in no language: the Code of a message in the catalogue, and its named Args.
// docs/languages.md describes the catalogue.
type Phrase = phrase.Phrase

func noSuchHole(err error, name string) error {
	return phrase.Tell(err, "refusal.noSuchHole", "hole", phrase.Quote(name))
}

func listedTwice(name string) error {
	return phrase.Tell(fmt.Errorf("hole %s is listed twice", name), "refusal.listedTwice", "hole", name)
}

func tooManyHoles(err error) error {
	return phrase.Tell(err, "refusal.tooManyHoles", "count", MaxHoles)
}

// aboutHole returns an error that names one hole, in English and as a phrase.
func (b *Board) aboutHole(h Hole, format, code string) error {
	return phrase.Tell(fmt.Errorf(format, b.Label(h)), code, "hole", b.Label(h))
}
