package classroom

import (
	"strings"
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
