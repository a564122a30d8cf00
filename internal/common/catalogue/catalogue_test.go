package catalogue

import (
	"strings"
	"testing"
)

func TestATagIsReadAsPeopleWriteIt(t *testing.T) {
	for given, want := range map[string]string{
		"": "en", "en-US": "en", "DE": "de", "pt_BR": "pt", "pt-PT": "pt", "zh": "zh-Hans", "zh-CN": "zh-Hans",
	} {
		if l, err := Open(given); err != nil || l.Tag != want || len(l.Messages) == 0 {
			t.Errorf("%q: %v", given, err)
		}
	}
	for _, given := range []string{"nl", "german", "../en", "d", "und"} {
		if _, err := Open(given); err == nil || !strings.Contains(err.Error(), "use en, de") {
			t.Errorf("%q: %v", given, err)
		}
	}
}

func TestTheCountChoosesThePluralForm(t *testing.T) {
	messages := map[string]string{}
	for _, form := range []string{"zero", "one", "two", "few", "many", "other"} {
		messages["pegs_"+form] = form
	}
	for tag, want := range map[string]string{
		"en": "other one other other other other",
		"fr": "one one other other other other",
		"ru": "many one few many one few",
		"ar": "zero one two many many other",
		"ja": "other other other other other other",
	} {
		var got []string
		for _, count := range []int{0, 1, 2, 11, 21, 102} {
			got = append(got, (&Language{tag, messages}).Say("pegs", "count", count))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %v", tag, got)
		}
	}
}

func TestAnArgumentStaysText(t *testing.T) {
	l := Language{"en", map[string]string{"both": "{{a}} and {{b}}"}}
	if got := l.Say("both", "a", "{{b}} $1", "b", []string{"c", "d"}); got != "{{b}} $1 and c, d" {
		t.Error(got)
	}
}
