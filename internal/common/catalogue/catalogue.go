// Package catalogue has every word that a player or a pupil sees, in each language, for the page and for
// pictures and books. docs/languages.md describes the files.
package catalogue

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/pegsol/internal/common/phrase"
)

// Tags lists the languages. web/js/game/language.js has their names.
func Tags() []string {
	return []string{"en", "de", "fr", "es", "pt", "it", "ru", "hi", "ja", "zh-Hans", "ar"}
}

// A Language has the messages of one.
type Language struct {
	Tag      string
	Messages map[string]string
}

//go:embed en.json
var englishFile []byte

// English returns the language that the others are translated from.
var English = sync.OnceValue(func() *Language {
	l := &Language{Tag: "en"}
	_ = json.Unmarshal(englishFile, &l.Messages) // The file is ours, and a test reads it.
	return l
})

// Open returns the language of a BCP 47 tag, whatever its region. With no tag that is English.
func Open(tag string) (*Language, error) {
	base, isWellFormed := baseOf(tag)
	i := slices.IndexFunc(Tags(), func(own string) bool { return strings.HasPrefix(own+"-", base+"-") })
	switch {
	case tag == "" || isWellFormed && i == 0:
		return English(), nil
	case !isWellFormed || i < 0:
		return nil, fmt.Errorf("unknown language %.40q: use %s", tag, strings.Join(Tags(), ", "))
	}
	file, err := read(Tags()[i])
	if err != nil {
		return nil, err
	}
	l := &Language{Tag: Tags()[i]}
	return l, json.Unmarshal(file, &l.Messages)
}

// IsRightToLeft reports which way the language is written.
func (l *Language) IsRightToLeft() bool { return l.Tag == "ar" }

// Direction returns the value of HTML's attribute "dir".
func (l *Language) Direction() string {
	if l.IsRightToLeft() {
		return "rtl"
	}
	return "ltr"
}

// Say returns one message. Each argument is given as its name and then its value.
func (l *Language) Say(code string, args ...any) string {
	return l.Sentences(phrase.New(code, args...))
}

// Sentences returns some messages as one text.
func (l *Language) Sentences(phrases ...phrase.Phrase) string {
	sentences := make([]string, len(phrases))
	for i, p := range phrases {
		sentences[i] = placeholder.ReplaceAllStringFunc(l.message(p), func(name string) string {
			return l.argument(p.Args[strings.Trim(name, "{}")])
		})
	}
	if l.Tag == "ja" || l.Tag == "zh-Hans" {
		return strings.Join(sentences, "")
	}
	return strings.Join(sentences, " ")
}

var placeholder = regexp.MustCompile(`\{\{\w+\}\}`)

// message returns a phrase's words in the plural form for its count. A code that has none stands for itself.
func (l *Language) message(p phrase.Phrase) string {
	keys := []string{p.Code, p.Code + "_other"}
	if count, ok := p.Args["count"].(int); ok {
		keys = slices.Insert(keys, 0, p.Code+"_"+pluralForm(l.Tag, count))
	}
	for _, key := range keys {
		if message, ok := l.Messages[key]; ok {
			return message
		}
	}
	return p.Code
}

// argument writes a value. Among words that run from the right, a text keeps its own direction.
func (l *Language) argument(value any) string {
	if list, ok := value.([]string); ok {
		value = strings.Join(list, ", ")
	}
	if text, ok := value.(string); ok && l.IsRightToLeft() {
		return "\u2068" + text + "\u2069"
	}
	return fmt.Sprint(value)
}

// Split returns the messages of some sections, and all the others. A section is a code, or its first words.
func (l *Language) Split(sections ...string) (inside, outside map[string]string) {
	inside, outside = map[string]string{}, maps.Clone(l.Messages)
	for key, message := range l.Messages {
		code, _, _ := strings.Cut(key, "_")
		if slices.ContainsFunc(sections, func(s string) bool { return strings.HasPrefix(code+".", s+".") }) {
			inside[key] = message
			delete(outside, key)
		}
	}
	return inside, outside
}
