package classroom

import (
	"fmt"
	"strings"

	"rsc.io/qr"
)

// An Invitation tells pupils where to go. The zero value means that they have nowhere to go yet.
type Invitation struct {
	// Base is the address at which their devices reach the app, without a final slash.
	Base string
	// Code is empty in an invitation to the page that asks for one.
	Code string
	// Link is what the QR code holds.
	Link string
}

// Address is what pupils type.
func (i Invitation) Address() string { return strings.TrimPrefix(i.Base, "http://") + "/join" }

// A qrPicture is a QR code as an SVG path, with the blank border that scanners need.
type qrPicture struct{ viewBox, path string }

func newQRPicture(link string) qrPicture {
	const border = 4
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return qrPicture{} // the link is too long to scan, and the address is written beside it
	}
	var path []byte
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}
			if x > start {
				path = fmt.Appendf(path, "M%d %d.5H%d", start+border, y+border, x+border)
			}
		}
	}
	return qrPicture{fmt.Sprintf("0 0 %[1]d %[1]d", code.Size+2*border), string(path)}
}
