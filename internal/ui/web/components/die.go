package components

import (
	"html/template"
	"strconv"
)

// pips has the places of each face's spots, on a grid of three by three numbered from 0.
var pips = [...][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// die draws a face. Face 0 is a die that has not been thrown yet.
func die(face int) template.HTML { return draw(func(m *markup) { writeDie(m, face) }) }

func writeDie(m *markup, face int) {
	if face == 0 {
		m.add(`<svg class="die unthrown" viewBox="0 0 48 48" aria-hidden="true">`)
	} else {
		m.add(`<svg class="die" viewBox="0 0 48 48" role="img" aria-label="{}">`, strconv.Itoa(face))
	}
	m.add(`<rect x="2" y="2" width="44" height="44" rx="10"/>`)
	if face >= len(pips) {
		m.add(`<text x="24" y="32">{}</text>`, strconv.Itoa(face))
	} else if face > 0 {
		m.add(`<path d="`)
		for _, place := range pips[face] {
			m.add("M{} {}h.01", strconv.Itoa(13+11*(place%3)), strconv.Itoa(13+11*(place/3)))
		}
		m.add(`"/>`)
	}
	m.add("</svg>")
}
