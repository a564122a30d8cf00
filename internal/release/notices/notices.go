// Package notices gathers the licences of other people's work that a release carries. It runs
// the go command, from the root of the repository.
package notices

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/pegsol/web"
)

// FileName is what the notices are called in an archive and on the site.
const FileName = "THIRD-PARTY-NOTICES.txt"

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// fontPackage has the font, whose licence lies apart from its module's.
const fontPackage = "golang.org/x/image/font/gofont/gomedium"

// For returns the notices for a program that is built for a system with any tags, and for the page.
// It fails if a module that is linked in has no licence file.
func For(program, system, arch string, tags ...string) ([]byte, error) {
	const format = `{{if .Standard}}Go and its standard library	{{context.GOROOT}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}	{{.Module.Dir}}{{end}}
{{if eq .ImportPath "` + fontPackage + `"}}The Go fonts	{{.Dir}}/../ttfs/README{{end}}`
	list := exec.Command("go", "list", "-deps", "-tags="+strings.Join(tags, ","), "-f", format, program)
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0"), os.Stderr
	out, err := list.Output()
	if err != nil {
		return nil, err
	}
	notices := bytes.NewBufferString("pegsol includes the following work by others, under these terms.\n")
	add := func(title string, text []byte) {
		fmt.Fprintf(notices, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 78), title, bytes.TrimSpace(text))
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(string(out), "\n"))) {
		title, place, isWork := strings.Cut(line, "\t")
		if !isWork {
			continue
		}
		text, err := licencesAt(place)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", title, err)
		}
		add(title, text)
	}
	vendored, _ := fs.Glob(web.Files, "vendor/*-LICENSE.txt") // The pattern is sound.
	for _, name := range vendored {
		text, err := web.Files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		add(strings.TrimSuffix(path.Base(name), "-LICENSE.txt"), text)
	}
	return notices.Bytes(), nil
}

// licencesAt returns a file, or the licence files in a folder.
func licencesAt(place string) (texts []byte, err error) {
	entries, err := os.ReadDir(place)
	if err != nil {
		return os.ReadFile(place)
	}
	for _, entry := range entries {
		if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(place, entry.Name()))
		if err != nil {
			return nil, err
		}
		texts = slices.Concat(texts, text, []byte("\n"))
	}
	if texts == nil {
		return nil, fmt.Errorf("there is no licence file in %s", place)
	}
	return texts, nil
}
