// Package site puts the page and the element together, for the server and for a static host.
package site

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"html"
	"io/fs"
	"regexp"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/js"

	"example.com/pegsol/internal/common/bookstyle"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/web"
)

// Policy is the content security policy: no other host, and nothing inline but the style of a book to print.
var Policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' '" +
	Hash([]byte(bookstyle.CSS)) + "'; object-src 'none'; base-uri 'none'; form-action 'none'"

// Hash names some bytes as a browser does when it checks them.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// firstSections are those of the catalogue that the classic game needs.
var firstSections = []string{"page", "article", "play", "board"}

// Page returns the page's files by name. The rules of the classic game and its English words are put
// into index.html, so that it can be played before any engine has answered, and so are any extra
// elements for its head.
func Page(head []byte) (map[string][]byte, error) {
	files, err := servedFiles(func(name string) bool { return !isOfElement(name) })
	if err := errors.Join(err, addWords(files)); err != nil {
		return nil, err
	}
	// The JSON encoder escapes "<", so neither of these can end its element.
	classic := api.Engine{}.Answer(context.Background(), []byte(`{"op":"describe"}`))
	page := bytes.Replace(inEnglish(files["index.html"]), []byte(`"the classic game"`), bytes.TrimSpace(classic), 1)
	page = bytes.Replace(page, []byte(`"the first words"`), files["words/en/first.json"], 1)
	files["index.html"] = bytes.Replace(page, []byte("<!-- head -->"), head, 1)
	return files, nil
}

// servedFiles returns some of the files of package web, by name.
func servedFiles(isWanted func(name string) bool) (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, fs.WalkDir(web.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && isWanted(name) {
			files[name], err = served(name)
		}
		return err
	})
}

// served returns a file of the page. Our own scripts lose their comments and types, which are half of their bytes.
func served(name string) ([]byte, error) {
	data, err := web.Files.ReadFile(name)
	if err != nil || !strings.HasPrefix(name, "js/") {
		return data, err
	}
	var small bytes.Buffer
	err = (&js.Minifier{Version: 2021}).Minify(minify.New(), &small, bytes.NewReader(data), nil)
	return small.Bytes(), err
}

// addWords adds each language in two parts: that of the first page, and the rest.
func addWords(files map[string][]byte) error {
	for _, tag := range catalogue.Tags() {
		words, err := catalogue.Open(tag)
		if err != nil {
			return err
		}
		first, more := words.Split(firstSections...)
		// A map of texts can always be written.
		files["words/"+tag+"/first.json"], _ = json.Marshal(first)
		files["words/"+tag+"/more.json"], _ = json.Marshal(more)
	}
	return nil
}

var coded = regexp.MustCompile(`>\[([\w.]+)\]<`)

// inEnglish gives each element that holds a code its words, and leaves the code for the page to translate by.
func inEnglish(page []byte) []byte {
	return coded.ReplaceAllFunc(page, func(found []byte) []byte {
		code := strings.Trim(string(found), "<>[]")
		return []byte(` data-words="` + code + `">` + html.EscapeString(catalogue.English().Say(code)) + "<")
	})
}
