package ui

import (
	"fmt"
	"html/template"
	"strings"
)

// pips has the places of each face's spots, on a grid of three by three numbered from 0.
var pips = [...]string{1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}

// Die draws a face. Face 0 is a die that has not been thrown yet.
func Die(face int) template.HTML {
	var b strings.Builder
	if face == 0 {
		b.WriteString(`<svg class="die unthrown" viewBox="0 0 48 48" aria-hidden="true">`)
	} else {
		fmt.Fprintf(&b, `<svg class="die" viewBox="0 0 48 48" role="img" aria-label="%d">`, face)
	}
	b.WriteString(`<rect x="2" y="2" width="44" height="44" rx="10"/>`)
	if face >= len(pips) {
		fmt.Fprintf(&b, `<text x="24" y="32">%d</text>`, face)
	} else if face > 0 {
		b.WriteString(`<path d="`)
		for _, place := range pips[face] {
			fmt.Fprintf(&b, "M%d %dh.01", 13+11*((place-'0')%3), 13+11*((place-'0')/3))
		}
		b.WriteString(`"/>`)
	}
	b.WriteString("</svg>")
	return template.HTML(b.String())
}
