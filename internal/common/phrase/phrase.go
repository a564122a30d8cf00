// Package phrase holds sentences that are not yet in any language. Package catalogue has their words.
package phrase

import (
	"cmp"
	"errors"
	"fmt"
)

// A Phrase is the code of a message, and the values of its named arguments. Each of those is a number,
// a text or a list of texts. The one named "count" chooses among the message's plural forms.
type Phrase struct {
	Code string         `json:"code"`
	Args map[string]any `json:"args,omitempty"`
}

// New returns a phrase. Each argument is given as its name and then its value.
func New(code string, args ...any) Phrase {
	p := Phrase{Code: code}
	if len(args) > 0 {
		p.Args = map[string]any{}
	}
	for i := 0; i < len(args); i += 2 {
		p.Args[fmt.Sprint(args[i])] = args[i+1]
	}
	return p
}

// Quote returns as much of a user's text as a message should repeat.
func Quote(text string) string { return fmt.Sprintf("%.40s", text) }

// A told error has phrases that say to a player what its own words say to a programmer.
type told struct {
	error
	phrases []Phrase
}

func (t *told) Unwrap() error { return t.error }

// Tell returns an error with the same words, and with a phrase after any that it has.
func Tell(err error, code string, args ...any) error {
	return With(err, append(Of(err), New(code, args...))...)
}

// With returns an error with the same words, and with just these phrases.
func With(err error, phrases ...Phrase) error {
	return &told{err, phrases[:len(phrases):len(phrases)]}
}

// Of returns the phrases of an error, if it has any.
func Of(err error) []Phrase {
	t, _ := errors.AsType[*told](err)
	return cmp.Or(t, &told{}).phrases
}
