// Package jsonfile has what every reader of users' JSON needs.
package jsonfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"
)

// Values returns a number that the values in some JSON cannot exceed. It takes no memory, so a
// reader can refuse what would take too much to decode.
func Values(data []byte) int {
	return 1 + bytes.Count(data, []byte(",")) + bytes.Count(data, []byte("[")) + bytes.Count(data, []byte("{"))
}

// Explain words an error from decoding JSON without Go's names for things. The subject, such as
// "a request", is what was to be read.
func Explain(subject string, err error) string {
	var syntax *json.SyntaxError
	var mistyped *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax):
		return fmt.Sprintf("bad JSON at byte %d: %v", syntax.Offset, syntax)
	case errors.As(err, &mistyped) && mistyped.Field == "":
		return subject + " must be a JSON object"
	case errors.As(err, &mistyped):
		// The path to a field names the structs that are embedded on the way.
		field := strings.ToLower(embeddedStructs.ReplaceAllString(mistyped.Field, ""))
		return fmt.Sprintf(
			"the field %.60q cannot take this %.20s: it needs %s",
			field,
			mistyped.Value,
			needs(mistyped.Type),
		)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return "bad JSON: the text ends too soon"
	}
	return fmt.Sprintf("%.200s", strings.TrimPrefix(err.Error(), "json: "))
}

func needs(t reflect.Type) string {
	return cmp.Or(map[reflect.Kind]string{
		reflect.Slice:  "a list",
		reflect.Struct: "an object",
		reflect.Map:    "an object",
		reflect.String: "a string",
		reflect.Bool:   "true or false",
		reflect.Uint64: "a whole number from 0",
		reflect.Int:    "a whole number",
	}[t.Kind()], "a number")
}

var embeddedStructs = regexp.MustCompile(`^([A-Z]\w*\.)+`)
