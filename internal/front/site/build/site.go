package main

// The static site.

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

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

// gatherSite returns the site's files by name. Its address may be empty.
func gatherSite(address string) (map[string][]byte, error) {
	preview, err := previewTags(address)
	if err != nil {
		return nil, err
	}
	files, err := site.Page([]byte(head + preview))
	if err != nil {
		return nil, err
	}
	files["manifest.json"] = []byte(manifest)
	var errs [6]error
	files["engine.bin"], errs[0] = engine("")
	files["worker.js"], errs[1] = workerScript("./engine.bin")
	files["sw.js"], errs[2] = os.ReadFile("internal/front/site/static/sw.js")
	errs[3] = addIcons(files, 192, 512)
	files[notices.FileName], errs[4] = notices.For(enginePackage, "js", "wasm")
	files["LICENSE.txt"], errs[5] = os.ReadFile("LICENSE")
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	files, folder, err := release(files)
	if err != nil {
		return nil, err
	}
	// The files that follow are for other sites, so they are not kept for use offline.
	files[previewName], errs[0] = previewPicture()
	element, err := bundle(map[string]string{"embed": "web/js/embed/hosted.js"}, "embed", nil)
	maps.Copy(files, element)
	files["embed.js"] = bytes.Replace(files["embed.js"], []byte("RELEASE/"), []byte(folder+"/"), 1)
	return files, errors.Join(errs[0], err)
}

// release moves the files into a folder named for their contents, and points the
// page and the service worker at it.
func release(files map[string][]byte) (out map[string][]byte, folder string, err error) {
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(digest, "%s %x\n", name, sha256.Sum256(files[name]))
	}
	folder = fmt.Sprintf("release-%.5x", digest.Sum(nil))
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
	return out, folder, err
}
