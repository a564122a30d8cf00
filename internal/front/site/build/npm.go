package main

// The JavaScript package. Its own sources are in the folder npm.

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"regexp"

	"example.com/pegsol/internal/release/notices"
	"example.com/pegsol/internal/release/revision"
)

const partsFolder = "parts"

// wholeEngine is the build tag that gives the engine every op and every language.
const wholeEngine = "whole"

func gatherPackage() (map[string][]byte, error) {
	var errs []error
	must := func(data []byte, err error) []byte {
		errs = append(errs, err)
		return data
	}
	sources := map[string][]byte{}
	for _, name := range []string{"npm/index.js", "npm/element.js", "npm/thread.js"} {
		sources[name] = must(os.ReadFile(name))
	}
	// The engine lies within a script, since that is the one kind of file that every bundler carries along unasked.
	address := "data:application/gzip;base64," + base64.StdEncoding.EncodeToString(must(engine(wholeEngine)))
	sources["npm/engine.js"] = fmt.Appendf(nil, "export default %q;\n", must(workerScript(address)))
	entries := map[string]string{"index": "npm/index.js", "element": "npm/element.js", "thread": "npm/thread.js"}
	files, err := bundle(entries, partsFolder, sources)
	if err := errors.Join(append(errs, err)...); err != nil {
		return nil, err
	}
	for _, name := range []string{"README.md", "index.d.ts", "element.d.ts", "element.node.js", "thread.node.js"} {
		files[name] = must(os.ReadFile("npm/" + name))
	}
	files["package.json"] = bytes.Replace(must(os.ReadFile("npm/package.json")), []byte("0.0.0"), must(version()), 1)
	files["LICENSE"] = must(os.ReadFile("LICENSE"))
	files[notices.FileName] = must(notices.For(enginePackage, "js", "wasm", wholeEngine))
	return files, errors.Join(errs...)
}

var releaseTag = regexp.MustCompile(`^v?(\d+\.\d+\.\d+(-[\w.-]+)?)$`)

// version returns the package's: that of the release's tag, or else one that names the commit.
func version() ([]byte, error) {
	name, err := revision.Name()
	if err != nil {
		return nil, err
	}
	if tagged := releaseTag.FindStringSubmatch(name); tagged != nil {
		return []byte(tagged[1]), nil
	}
	return []byte("0.0.0-git-" + regexp.MustCompile(`[^A-Za-z0-9]`).ReplaceAllString(name, "-")), nil
}
