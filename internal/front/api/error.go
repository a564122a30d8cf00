package api

import (
	"errors"
	"fmt"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/notation"
	"example.com/pegsol/solve"
)

// The codes of errors.
const (
	BadRequest  = "bad_request"
	UnknownOp   = "unknown_op"
	IllegalMove = "illegal_move"
	TooLarge    = "too_large" // The request is too long.
	Internal    = "internal"  // The fault is ours, and not the request's.
)

// An Error is a refusal, as replies carry it.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Move    int    `json:"move,omitempty"`
	Jump    int    `json:"jump,omitempty"`
	// Phrases say it to a player: the place if there is one, and then the cause.
	Phrases []pegsol.Phrase `json:"phrases,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// AsError gives an error of the library its code and place.
func AsError(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		told := *e
		told.Phrases = []pegsol.Phrase{otherRefusal(e.Message)}
		return &told
	}
	e := &Error{Code: BadRequest, Message: err.Error()}
	cause := e.Message
	if fault, ok := errors.AsType[*notation.Error](err); ok {
		e.Line, e.Column, cause = fault.Line, fault.Column, fault.Cause
		place := phrase.New("refusal.place", "text", phrase.Quote(fault.Text), "line", e.Line, "column", e.Column)
		e.Phrases = append(e.Phrases, place)
	}
	if illegal, ok := errors.AsType[*notation.IllegalError](err); ok {
		e.Code, cause = IllegalMove, illegal.Reason
		e.Line, e.Column, e.Move, e.Jump = illegal.Line, illegal.Column, illegal.Move, illegal.Jump
		e.Phrases = append(e.Phrases, phrase.New("refusal.illegal", "move", e.Move, "text", phrase.Quote(illegal.Text)))
	}
	if e.Phrases = append(e.Phrases, phrase.Of(err)...); len(phrase.Of(err)) == 0 {
		e.Phrases = append(e.Phrases, otherRefusal(cause))
	}
	if errors.Is(err, solve.ErrInternal) {
		e.Code = Internal
	}
	return e
}

// otherRefusal quotes the first words of an error that has no phrase. It takes a request, an address or a saved
// problem that was written by hand to meet such an error.
func otherRefusal(message string) pegsol.Phrase {
	return phrase.New("refusal.other", "message", fmt.Sprintf("%.300s", message))
}
