// Package notation reads moves and diagrams as people write them, and writes
// them. It works out the spelling from the text and from what is legal on the
// board; where two readings would still differ, it refuses and says what settles
// the matter. The text may be UTF-8, UTF-16 or Windows-1252.
//
// Every function is safe for concurrent use, and takes time linear in the text.
package notation

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
)

// MaxBytes is the size of the longest text that is read.
const MaxBytes = 1 << 20

// An Error is a fault in a text, with its place.
type Error struct {
	Line, Column int    // from 1, in characters
	Text         string // what stands there
	Cause        string
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %.40q: %s", e.Line, e.Column, e.Text, e.Cause)
}

// decode returns the lines of a text, as decodeText reads it.
func decode(text []byte) ([][]rune, error) {
	decoded, err := decodeText(text)
	if err != nil {
		return nil, err
	}
	var lines [][]rune
	for line := range strings.SplitSeq(decoded, "\n") {
		lines = append(lines, []rune(line))
	}
	return lines, nil
}

// decodeText returns a text with its line ends and look-alike characters made plain.
func decodeText(text []byte) (string, error) {
	if len(text) > MaxBytes {
		return "", fmt.Errorf("the text is longer than the limit of %d bytes", MaxBytes)
	}
	var from encoding.Encoding
	switch head := text[:min(len(text), 64)]; {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}), len(head) > 1 && head[0] != 0 && head[1] == 0:
		from = utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}), len(head) > 1 && head[0] == 0 && head[1] != 0:
		from = utf.UTF16(utf.BigEndian, utf.UseBOM)
	case !utf8.Valid(text):
		text = fromWindows1252(text)
	}
	if from != nil {
		var err error
		if text, err = from.NewDecoder().Bytes(text); err != nil {
			return "", fmt.Errorf("decoding the text: %w", err)
		}
	}
	return strings.Map(plain, strings.ReplaceAll(strings.TrimSuffix(string(text), "\x1a"), "\r\n", "\n")), nil
}

// fromWindows1252 is here because the library's package of code pages would put
// all of them into the browser's engine.
func fromWindows1252(text []byte) (out []byte) {
	high := []rune("€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ")
	for _, b := range text {
		r := rune(b)
		if b >= 0x80 && b < 0xa0 {
			r = high[b-0x80]
		}
		out = utf8.AppendRune(out, r)
	}
	return out
}

func plain(r rune) rune {
	switch {
	case r == '\r' || r == '\f' || r == '\u2028' || r == '\u2029':
		return '\n'
	case r < utf8.RuneSelf:
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.Is(unicode.Pd, r) || r == '−':
		return '-'
	case unicode.Is(unicode.Cf, r) || r == '\ufe0f':
		return -1
	}
	return r
}
