//go:build js && !whole

package api

// opsBeyondThePage is empty here. The page asks for none of those, and their code would only make its engine
// slower to load. The JavaScript package has an engine that is built with the tag "whole".
func opsBeyondThePage() map[string]op { return nil }
