package classroom

import (
	"fmt"
	"html/template"
	"strings"
	"sync"

	"rsc.io/qr"
)

// squares keeps the QR codes that are on show, which take longer to draw than the pages around them.
var squares struct {
	sync.Mutex
	byLink map[string]template.HTML
}

// QR is the link as a picture.
func (i invitation) QR() (square template.HTML, err error) {
	const mostKept = 128
	squares.Lock()
	defer squares.Unlock()
	if square = squares.byLink[i.link]; square != "" {
		return square, nil
	}
	if squares.byLink == nil || len(squares.byLink) >= mostKept {
		squares.byLink = map[string]template.HTML{}
	}
	squares.byLink[i.link], err = drawQR(i.link)
	return squares.byLink[i.link], err
}

// drawQR includes the quiet border that scanners need.
func drawQR(link string) (template.HTML, error) {
	const border = 4
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return "", err
	}
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %d.5H%d", start+border, y+border, x+border)
			}
		}
	}
	return template.HTML(fmt.Sprintf(`<svg class="qr" viewBox="0 0 %[1]d %[1]d" role="img" aria-label="QR code to join"><path d="%s"/></svg>`,
		code.Size+2*border, path.String())), nil
}
