package paper

import (
	"math"
	"unicode"
)

const (
	mmPerPoint = 25.4 / 72
	lineHeight = 1.2
)

// A Name is users' text, with the size of type at which it fits its place.
type Name struct {
	Text   string
	Points int
	// Height is about how many millimetres it takes.
	Height float64
}

// Fit finds the largest type, up to 11 points, at which a name fits a box measured in millimetres.
// A name is never cut short.
func Fit(name string, width, height float64) Name {
	const largest, smallest = 11, 5
	points := largest
	for points > smallest && textHeight(name, points, width) > height {
		points--
	}
	return Name{name, points, textHeight(name, points, width)}
}

// Small sets a remark in small type, however many lines it takes.
func Small(text string, width float64) Name {
	const points = 8
	return Name{text, points, textHeight(text, points, width)}
}

// textHeight is about how many millimetres some text takes when it wraps. It errs on the high side.
func textHeight(text string, points int, width float64) float64 {
	const raggedEdge = 1.2
	em := float64(points) * mmPerPoint
	lines := ems(text) * em / width
	if lines > 1 {
		lines *= raggedEdge
	}
	return math.Ceil(lines) * em * lineHeight
}

// ems is about how wide some text is, in a bold sans-serif face.
func ems(text string) float64 {
	const firstIndic, firstWide = 0x900, 0x2e80
	width := 0.0
	for _, r := range text {
		switch {
		case unicode.Is(unicode.Mn, r):
		case r >= firstWide, r == 'W', r == 'M':
			width += 1
		case r >= firstIndic, unicode.IsUpper(r), r == 'w', r == 'm':
			width += 0.8
		default:
			width += 0.56
		}
	}
	return width
}
