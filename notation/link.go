package notation

// The page's links, which docs/formats.md describes. web/js/modes/links.js writes and reads that format too.

import (
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/phrase"
	"example.com/pegsol/internal/reading"
)

const linkVersion = "1"

// WriteLink returns the link that opens a game in the browser. The site is the page's address, such as
// "https://pegs.example.org/". With none, the link begins at its "#", as on the page itself.
func WriteLink(g pegsol.Game, site string) (string, error) {
	if err := g.Problem().Validate(); err != nil {
		return "", err
	}
	page, err := pageAddress(site)
	if err != nil {
		return "", err
	}
	query := linkQuery(g)
	return page + "#/link/" + linkVersion + "/" + query + "/" + checksum(query), nil
}

// ReadLink returns the game of a link that [WriteLink] or the page's Share made, whatever its site. It also
// reads those addresses of the page that state a problem. Words may stand round a link, as in a message, but
// no moves. [Input] takes a link as its moves or its diagram.
func ReadLink(link string) (pegsol.Game, error) {
	if !hasLink(link) {
		return pegsol.Game{}, fmt.Errorf("%.60q is no link to a game, which has #/link/ in it", link)
	}
	read, err := ReadGame([]byte(link))
	return read.Game, err
}

// pageAddress returns a site's address without any part from its "#".
func pageAddress(site string) (string, error) {
	if site == "" {
		return "", nil
	}
	page, _, _ := strings.Cut(strings.TrimSpace(site), "#")
	u, err := url.Parse(page)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.Contains(page, " ") {
		return "", fmt.Errorf("bad site %.60q: give a whole address, such as https://pegs.example.org/", site)
	}
	if u.Path == "" {
		u.Path = "/"
	}
	return u.String(), nil
}

func checksum(query string) string {
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(query)) // A hash does not fail.
	return strconv.FormatUint(uint64(hash.Sum32()), 36)
}

var (
	unsafeCharacter = regexp.MustCompile(`[^A-Za-z0-9:.-]|\.$`)
	characterCode   = regexp.MustCompile(`~[0-9a-f]{1,5}~`)
)

func escape(item string) string {
	return unsafeCharacter.ReplaceAllStringFunc(item, func(character string) string {
		r, _ := utf8.DecodeRuneInString(character)
		return fmt.Sprintf("~%x~", r)
	})
}

func unescape(item string) string {
	return characterCode.ReplaceAllStringFunc(item, func(code string) string {
		r, _ := strconv.ParseInt(strings.Trim(code, "~"), 16, 32) // The pattern has checked it.
		return string(rune(r))
	})
}

// linkQuery returns the fields of a game, such as "board=french&vacate=c1&finish=any&moves=e1-c1".
func linkQuery(g pegsol.Game) string {
	var fields []string
	addList := func(name string, items []string) {
		if items != nil {
			fields = append(fields, name+"="+strings.Join(each(items, escape), "_"))
		}
	}
	addWord := func(name, word string) {
		if word != "" {
			addList(name, []string{word})
		}
	}
	s := g.Problem().Spec()
	withDashes := func(names []string) string { return strings.Join(names, "-") }
	addWord("board", s.Board)
	addWord("lattice", s.Lattice)
	addWord("graph6", s.Graph6)
	addList("edges", each(s.Edges, withDashes))
	addList("jump_list", each(s.JumpList, withDashes))
	addList("places", each(placeItems(s), func(parts []string) string { return strings.Join(parts, ":") }))
	addList("holes", s.Holes)
	addList("start", s.Start)
	addList("vacate", s.Vacate)
	addList("finish", s.Finish)
	addList("reach", s.Reach)
	addList("marked", each(slices.Sorted(maps.Keys(s.Marked)), func(h string) string { return h + "-" + s.Marked[h] }))
	addWord("watch", s.Watch)
	if s.FinalSweep > 0 {
		addWord("final_sweep", strconv.Itoa(s.FinalSweep))
	}
	jumps := each(g.Jumps(), func(j pegsol.Jump) string { return g.Problem().Board.MoveLabel(j) })
	addList("moves", append([]string{}, jumps...))
	return strings.Join(fields, "&")
}

// each returns the text of each item. A nil list stays nil, since that means a field which is not given.
func each[T any](items []T, text func(T) string) []string {
	if items == nil {
		return nil
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}

var (
	// loneAddress matches a text that is one address of the page and nothing else.
	loneAddress = regexp.MustCompile(`^\s*(?:\S*https?://[^\s#]+)?#/(\S*)\s*$`)
	// sharedLink matches a link that Share made, wherever it stands. Its group is what follows "#/".
	sharedLink  = regexp.MustCompile(`[^\s#]*#/(link/\S*)`)
	commentLine = regexp.MustCompile(`(?m)^\s*(#([^/\n].*)?|//.*)$`)
	// perhapsAMove matches what any way of writing a move has, but for the letters of the English board.
	perhapsAMove = regexp.MustCompile(`\d|\S-\S`)
	// A link in a message often takes the punctuation after it along. No address ends in any.
	trailingPunctuation = regexp.MustCompile(`[.,;:!?)\]}>'"’”…*]+$`)
	checksumDigits      = regexp.MustCompile(`^[0-9a-z%]*`)
)

// hasLink reports whether a text gives its game by a link. One that stands in a comment gives nothing.
func hasLink(text string) bool {
	if !strings.Contains(text, "#/") || strings.Contains(text, reading.HeaderPrefix) {
		return false
	}
	return loneAddress.MatchString(text) || sharedLink.MatchString(commentLine.ReplaceAllString(text, ""))
}

// addressIn returns what follows the "#/" of a text's link.
func addressIn(text string) (string, error) {
	if lone := loneAddress.FindStringSubmatch(text); lone != nil {
		return lone[1], nil
	}
	text = commentLine.ReplaceAllString(text, "")
	link := sharedLink.FindStringSubmatch(text)
	if perhapsAMove.MatchString(strings.Replace(text, link[0], " ", 1)) {
		err := errors.New("the text has a link and also what may be moves: give only one, or put the link in a # comment")
		return "", phrase.Tell(err, "link.notAlone")
	}
	return link[1], nil
}

// openLink takes the problem and the moves from a text that has a link.
func openLink(text string) (document, error) {
	address, err := addressIn(text)
	if err != nil {
		return document{}, err
	}
	query, err := queryOf(address)
	if err != nil {
		return document{}, err
	}
	doc := document{spec: &pegsol.Spec{}, notation: "algebraic,top", isExact: true}
	for field := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		name, value, _ := strings.Cut(field, "=")
		items := each(strings.FieldsFunc(value, func(r rune) bool { return r == '_' }), unescape)
		switch name {
		case "moves":
			doc.text = []byte(strings.Join(items, " "))
			continue
		case "graph6", "watch": // These are no lists, so a typed underscore is part of the word.
			items = []string{unescape(value)}
		case "marked":
			items = each(items, func(pair string) string { return strings.Replace(pair, "-", ":", 1) })
		}
		if err := readField(doc.spec, name, strings.Join(items, ",")); err != nil {
			return document{}, phrase.Tell(fmt.Errorf("%w in the link", err), "link.unknownPart")
		}
	}
	return doc, nil
}

// queryOf returns the part of an address that has its fields.
func queryOf(address string) (string, error) {
	if plain, err := url.PathUnescape(address); err == nil {
		address = plain
	}
	// HTML and Markdown each escape one of the link's characters.
	address = strings.NewReplacer("&amp;", "&", `\_`, "_").Replace(address)
	parts := append(strings.Split(trailingPunctuation.ReplaceAllString(address, ""), "/"), "", "", "")
	switch kind := parts[0]; {
	case kind == "link":
		return checkedQuery(parts[1], parts[2], checksumDigits.FindString(parts[3]))
	case (kind == "play" || kind == "way-out") && parts[1] != "":
		return parts[1], nil
	case kind == "board" && parts[2] != "":
		return parts[2], nil
	case kind == "board":
		// The name may also be a figure's, which only the page knows.
		if _, err := pegsol.Named(parts[1]); err == nil {
			return "board=" + parts[1], nil
		}
	}
	err := errors.New("this address of the page does not state its game: choose More and then Share for a link that does")
	return "", phrase.Tell(err, "link.noGame")
}

func checkedQuery(version, query, sum string) (string, error) {
	if number, _ := strconv.Atoi(version); number > 1 {
		return "", phrase.Tell(errors.New("the link was made by a later release"), "link.later")
	}
	if version != linkVersion || sum != checksum(query) {
		return "", phrase.Tell(errors.New("the link is damaged; perhaps it was cut short"), "link.damaged")
	}
	return query, nil
}
