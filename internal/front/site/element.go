package site

// The element <peg-solitaire>. web/js/embed/assets.d.ts describes what is made for it here.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"

	"example.com/pegsol"
	"example.com/pegsol/internal/common/catalogue"
	"example.com/pegsol/internal/common/score"
	"example.com/pegsol/internal/front/api"
	"example.com/pegsol/web"
)

// ElementFolder has all the files that [Element] returns.
const ElementFolder = "js/embed/"

func isOfElement(name string) bool {
	return strings.HasPrefix(name, ElementFolder) || name == "embed.css"
}

// These are the messages that a board can show by itself, and those that come with the engine's answers.
// e2e/embed.spec.js checks that the element asks for no other.
var (
	boardWords = strings.Fields(`embed board aim breach twins page.title article.keys review.back coach.hint
		plan.noWin refusal.noMoves guide.named guide.pointed guide.step guide.pause guide.play play.thinking
		play.thinkingLong play.away play.fault play.pegsLeft play.moves play.movesHelped play.loading play.over
		play.solved play.noJump play.prompt play.perfect play.misplaced play.undo play.redo play.messages play.stat
		menu.cancel`)
	coachWords = strings.Fields("hint plan refusal link coach.busy coach.noWasm")
)

// Element returns the scripts that the element needs beside those of the [Page], by name.
func Element() (map[string][]byte, error) {
	files, err := servedFiles(func(name string) bool { return isOfElement(name) && strings.HasSuffix(name, ".js") })
	if err != nil {
		return nil, err
	}
	m := modules{files: files}
	var styles string
	for _, name := range []string{"board.css", "marks.css", "embed.css"} {
		sheet, err := web.Files.ReadFile(name)
		styles, m.err = styles+string(sheet), errors.Join(m.err, err)
	}
	m.export("styles", m.small(styles))
	m.export("english", m.words(boardWords)("en"))
	m.export("englishBoard", m.board("english"))
	m.exportLoaders("languages", "words", catalogue.Tags()[1:], m.words(boardWords))
	m.exportLoaders("coachWords", "coach", catalogue.Tags(), m.words(coachWords))
	m.exportLoaders("boards", "board", pegsol.Names()[1:], m.board)
	return files, m.err
}

// modules writes data as scripts, which a browser and any bundler can both load. It keeps any errors.
type modules struct {
	files map[string][]byte
	err   error
}

func (m *modules) write(name, format string, args ...any) {
	m.files[ElementFolder+name] = fmt.Appendf(m.files[ElementFolder+name], format, args...)
}

func (m *modules) json(value any) []byte {
	text, err := json.Marshal(value)
	m.err = errors.Join(m.err, err)
	return text
}

// small returns a style sheet without its comments and spaces.
func (m *modules) small(styles string) string {
	var small strings.Builder
	m.err = errors.Join(m.err, css.Minify(minify.New(), &small, strings.NewReader(styles), nil))
	return small.String()
}

func (m *modules) export(name string, value any) {
	m.write("assets.js", "export const %s = %s;\n", name, m.json(value))
}

// exportLoaders gives the value of each key a script of its own, and exports a map of the functions that load those.
func (m *modules) exportLoaders(name, kind string, keys []string, valueOf func(key string) any) {
	var entries []string
	for _, key := range keys {
		script := kind + "-" + key + ".js"
		m.write(script, "export default %s;\n", m.json(valueOf(key)))
		entries = append(entries, fmt.Sprintf(`[%q, () => import("./%s")]`, key, script))
	}
	m.write("assets.js", "export const %s = new Map([%s]);\n", name, strings.Join(entries, ", "))
}

// words returns the function that gives some sections of a language.
func (m *modules) words(sections []string) func(tag string) any {
	return func(tag string) any {
		language, err := catalogue.Open(tag)
		if m.err = errors.Join(m.err, err); err != nil {
			return nil
		}
		messages, _ := language.Split(sections...)
		return messages
	}
}

func (m *modules) board(name string) any {
	describe := func(finish pegsol.FinishSpec) *api.Description {
		request := api.Request{Op: "describe", Spec: pegsol.Spec{Board: name, Finish: finish}}
		reply, err := api.Engine{}.Do(context.Background(), request)
		if m.err = errors.Join(m.err, err); err != nil {
			return &api.Description{}
		}
		return reply.(*api.Description)
	}
	usual := describe(nil)
	return map[string]any{
		"rules":      usual,
		"prize":      describe(pegsol.FinishSpec{"any"}).Prize,
		"prizeScore": score.WithPrize(len(usual.Holes)),
	}
}
