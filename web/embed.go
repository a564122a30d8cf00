// Package web holds the page's files, for the pegsol command to serve. They are
// not part of the library's interface.
package web

import "embed"

// Files is the page as it is written, before the classic game is put into it.
//
//go:embed index.html icon.svg *.css js vendor/*.js vendor/*.txt
var Files embed.FS
