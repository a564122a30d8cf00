// Command build writes the static site into a folder, in place of any site that
// it wrote there before. Run it from the root of the repository.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/pegsol/internal/front/site"
	"example.com/pegsol/internal/release/notices"
)

// An address that starts with "./" is pointed at the release's folder, and these must not be.
var head = `<meta http-equiv="Content-Security-Policy" content="` + site.Policy + `" />
    <meta name="theme-color" content="#6b3d1b" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icon-192.png" />`

// The manifest and its icons lie beside the page, because an installed app keeps their addresses.
const manifest = `{
  "name": "Peg Solitaire", "short_name": "Solitaire", "start_url": "./", "scope": "./",
  "display": "standalone", "background_color": "#fbf7f0", "theme_color": "#6b3d1b",
  "icons": [
    { "src": "icon-192.png", "sizes": "192x192", "type": "image/png" },
    { "src": "icon-512.png", "sizes": "512x512", "type": "image/png" }
  ]
}
`

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: build FOLDER")
	}
	files, err := gather()
	if err == nil {
		files, err = release(files)
	}
	if err == nil {
		err = write(os.Args[1], files)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func gather() (map[string][]byte, error) {
	files, err := site.Page([]byte(head))
	if err != nil {
		return nil, err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	files["manifest.json"] = []byte(manifest)
	var errs [7]error
	files["engine.bin"], errs[0] = engine()
	files["wasm_exec.js"], errs[1] = os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	files["worker.js"], errs[2] = os.ReadFile("internal/front/site/static/worker.js")
	files["sw.js"], errs[3] = os.ReadFile("internal/front/site/static/sw.js")
	errs[4] = addIcons(files, 192, 512)
	files[notices.FileName], errs[5] = notices.For("./internal/front/site/wasm", "js", "wasm")
	files["LICENSE.txt"], errs[6] = os.ReadFile("LICENSE")
	return files, errors.Join(errs[:]...)
}

// engine returns the gzipped WebAssembly.
func engine() ([]byte, error) {
	folder, err := os.MkdirTemp("", "pegsol")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	name := filepath.Join(folder, "engine.wasm")
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", name, "./internal/front/site/wasm")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := build.Run(); err != nil {
		return nil, err
	}
	code, err := os.ReadFile(name)
	var zipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = w.Write(code) // a buffer does not fail
	_ = w.Close()
	return zipped.Bytes(), err
}

// release moves the files into a folder named for their contents, and points the
// page and the service worker at it.
func release(files map[string][]byte) (map[string][]byte, error) {
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(digest, "%s %x\n", name, sha256.Sum256(files[name]))
	}
	folder := fmt.Sprintf("release-%.5x", digest.Sum(nil))
	out, hashes := map[string][]byte{}, map[string]string{}
	for name, data := range files {
		address := folder + "/" + name
		switch name {
		case "sw.js":
			continue
		case "index.html": // A host may add to the page, so it has no hash.
			out[name] = bytes.ReplaceAll(data, []byte(`="./`), []byte(`="./`+folder+"/"))
		case notices.FileName, "LICENSE.txt":
			out[name] = data
		case "manifest.json", "icon-192.png", "icon-512.png":
			address = name
			fallthrough
		default:
			out[address], hashes[address] = data, site.Hash(data)
		}
	}
	listing, err := json.Marshal(map[string]any{"name": folder, "files": hashes})
	out["sw.js"] = bytes.Replace(files["sw.js"], []byte(`JSON.parse("{}")`), listing, 1)
	return out, err
}

func write(folder string, files map[string][]byte) error {
	old, _ := filepath.Glob(filepath.Join(folder, "release-*"))
	for _, name := range old {
		if err := os.RemoveAll(name); err != nil {
			return err
		}
	}
	for name, data := range files {
		name = filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
