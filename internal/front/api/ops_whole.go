//go:build !js || whole

package api

func opsBeyondThePage() map[string]op {
	return map[string]op{"count": Engine.count, "survey": Engine.survey, "render": Engine.render, "link": Engine.link}
}
