// Package bookstyle has the style sheet of a book in HTML. The page prints such books, so its content
// security policy must name the very same text.
package bookstyle

import _ "embed"

// CSS applies only within an element of the class "book".
//
//go:embed book.css
var CSS string
