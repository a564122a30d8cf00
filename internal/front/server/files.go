package server

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/pegsol/internal/front/site"
)

//go:embed openapi.yaml
var openAPI []byte

// The system's own table of types is not always right about these.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".json": "application/json", ".svg": "image/svg+xml", ".yaml": "application/yaml", ".txt": "text/plain; charset=utf-8",
}

type file struct {
	contentType, tag string
	plain, zipped    []byte
}

// pageFiles returns the page's files by their routes.
func pageFiles() (map[string]file, error) {
	page, err := site.Page(nil)
	if err != nil {
		return nil, err
	}
	page["api/v1/openapi.yaml"] = openAPI
	files := byRoute(page)
	files["/"] = files["/index.html"]
	return files, nil
}

// elementFiles returns the element's files by their routes. Few servers are ever asked for one, so they are
// made at the first request and not at the start.
var elementFiles = sync.OnceValues(func() (map[string]file, error) {
	element, err := site.Element()
	if err != nil {
		return nil, err
	}
	element["embed.js"] = []byte(`import "./js/embed/served.js";`)
	return byRoute(element), nil
})

// fileAt returns the file of a route, if it has one.
func (h *handler) fileAt(route string) (f file, isFile bool, err error) {
	files := h.files
	if route == "/embed.js" || strings.HasPrefix(route, "/"+site.ElementFolder) {
		files, err = elementFiles()
	}
	f, isFile = files[route]
	return f, isFile, err
}

func byRoute(contents map[string][]byte) map[string]file {
	files := map[string]file{}
	for name, data := range contents {
		var zipped bytes.Buffer
		w := gzip.NewWriter(&zipped)
		_, _ = w.Write(data) // a buffer does not fail
		_ = w.Close()
		files["/"+name] = file{contentTypes[path.Ext(name)], fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(data)), data, zipped.Bytes()}
	}
	return files
}

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", f.contentType)
	w.Header().Set("ETag", f.tag)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("Vary", "Accept-Encoding")
	// A page of another site may load the element, which is made of the page's scripts.
	if f.contentType == contentTypes[".js"] {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
	}
	data := f.plain
	if acceptsGzip(r) {
		w.Header().Set("Content-Encoding", "gzip")
		data = f.zipped
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

// acceptsGzip reports whether a request names that coding with a weight above 0.
func acceptsGzip(r *http.Request) bool {
	for item := range strings.SplitSeq(strings.Join(r.Header.Values("Accept-Encoding"), ","), ",") {
		if coding, parameters, _ := mime.ParseMediaType(item); coding == "gzip" {
			weight, _ := strconv.ParseFloat(cmp.Or(parameters["q"], "1"), 64)
			return weight > 0
		}
	}
	return false
}
