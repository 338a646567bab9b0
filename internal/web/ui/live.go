package ui

import (
	"html/template"
	"strings"
)

// Refresh is a server-sent event that makes a page with data-live fetch itself again.
const Refresh = "event: refresh\ndata:\n\n"

// Message is a server-sent event whose top elements replace those with the same id on a page with
// data-live.
func Message(elements template.HTML) string {
	return "data: " + strings.NewReplacer("\r", " ", "\n", " ").Replace(string(elements)) + "\n\n"
}
