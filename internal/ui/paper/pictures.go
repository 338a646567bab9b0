package paper

import (
	"fmt"
	"strings"
)

func svg(class, label string, width int, shapes string) string {
	return fmt.Sprintf(`<svg class="%s" role="img" aria-label="%s" viewBox="0 0 %d 20">%s</svg>`, class, label, width, shapes)
}

func die(face int) string {
	shapes := `<rect x="1" y="1" width="18" height="18" rx="3.5"/>`
	// Each digit is a pip's place on a three-by-three grid.
	pips := [...]string{1: "4", "26", "246", "0268", "02468", "023568"}
	if face >= len(pips) {
		return svg("die", fmt.Sprint(face), 20, fmt.Sprintf(`%s<text x="10" y="14">%d</text>`, shapes, face))
	}
	for _, pip := range pips[face] {
		place := float64(pip-'0') / 3
		shapes += fmt.Sprintf(`<circle cx="%.1f" cy="%.1f" r="1.8"/>`, 5.6+4.4*float64((pip-'0')%3), 5.6+4.4*float64(int(place)))
	}
	return svg("die", fmt.Sprint(face), 20, shapes)
}

func halves(shaded int) string {
	shapes := ""
	for half := range 2 {
		class := "empty"
		if half < shaded {
			class = "full"
		}
		shapes += fmt.Sprintf(`<path class="%s" d="M10 1a9 9 0 0 %d 0 18z"/>`, class, half)
	}
	return svg("halves", fmt.Sprintf("a circle with %d of its 2 halves shaded", shaded), 20, shapes)
}

func tallyMarks(n int) string {
	const bundle, stroke = 28, 4
	var path strings.Builder
	for i := range n {
		if x := i / 5 * bundle; i%5 == 4 {
			fmt.Fprintf(&path, "M%d 15l20 -10", x+1)
		} else {
			fmt.Fprintf(&path, "M%d 2v16", x+5+i%5*stroke)
		}
	}
	return svg("marks", fmt.Sprint(n), (n/5+1)*bundle, `<path d="`+path.String()+`"/>`)
}
