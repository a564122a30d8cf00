//go:build js && !whole

package catalogue

// The browser's engine carries only English, and no tables about languages. Its host has those.

import (
	"fmt"
	"strings"
	"syscall/js"
)

// read asks the worker for a language's messages.
func read(tag string) ([]byte, error) {
	texts := make(chan js.Value, 1)
	receive := js.FuncOf(func(_ js.Value, args []js.Value) any {
		texts <- args[0]
		return nil
	})
	defer receive.Release()
	js.Global().Call("pegsolWords", tag).Call("then", receive, receive)
	text := <-texts
	if text.Type() != js.TypeString {
		return nil, fmt.Errorf("the words for the language %s could not be loaded", tag)
	}
	return []byte(text.String()), nil
}

func baseOf(tag string) (base string, isWellFormed bool) {
	base, _, _ = strings.Cut(strings.ToLower(tag), "-")
	return base, true
}

func pluralForm(tag string, count int) string {
	return js.Global().Get("Intl").Get("PluralRules").New(tag).Call("select", count).String()
}
