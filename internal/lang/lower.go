package lang

import "strings"

// Lower is a label as it is written inside a sentence: "Roll again" becomes "roll again". It is not
// for people's names. It belongs to the printer because some languages keep their capitals.
func (*Printer) Lower(label string) string { return strings.ToLower(label) }
