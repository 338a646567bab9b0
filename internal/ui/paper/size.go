package paper

import (
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

// A Size is a size of paper.
type Size string

// The sizes. Pages are laid out to fit A4's width and Letter's height, so both have the same count.
const (
	A4     Size = "a4"
	Letter Size = "letter"
)

// ParseSize reads a size of paper. Nothing means A4.
func ParseSize(name string) (Size, error) {
	switch size := Size(strings.ToLower(strings.TrimSpace(name))); size {
	case "":
		return A4, nil
	case A4, Letter:
		return size, nil
	}
	return "", lang.Errorf("paper cannot be %.40q: use a4 or letter", name)
}

// Label is the size's name.
func (s Size) Label(p *lang.Printer) string {
	if s == Letter {
		return p.Sense("paper size", "Letter")
	}
	return p.Sprintf("A4")
}

// Other is the size that this one is not.
func (s Size) Other() Size {
	if s == Letter {
		return A4
	}
	return Letter
}

// height is the millimetres between a page's margins, as paper.css has them.
func (s Size) height() float64 {
	if s == Letter {
		return 254.5
	}
	return 272
}

// Link is the link that changes to this size, at an address.
func (s Size) Link(p *lang.Printer, url string) Link {
	size := s.Label(p)
	return Link{p.Sprintf("Use %s paper", size), url}
}
