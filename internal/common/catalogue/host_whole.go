//go:build !js || whole

package catalogue

import (
	"embed"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed *.json
var files embed.FS

func read(tag string) ([]byte, error) { return files.ReadFile(tag + ".json") }

// baseOf returns a tag's language, such as "pt" for "pt-BR".
func baseOf(tag string) (base string, isWellFormed bool) {
	parsed, err := language.Parse(tag)
	given, _, _ := parsed.Raw()
	return given.String(), err == nil
}

// pluralForm returns CLDR's name for the form that a whole number takes.
func pluralForm(tag string, count int) string {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
		plural.Other: "other",
	}
	return names[plural.Cardinal.MatchPlural(language.Make(tag), count, 0, 0, 0, 0)]
}
