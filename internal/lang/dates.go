package lang

import (
	"strconv"
	"time"
)

// Date writes a day in full: "9 March 2026".
func (p *Printer) Date(t time.Time) string {
	months := [...]string{
		p.Sprintf("January"), p.Sprintf("February"), p.Sprintf("March"), p.Sprintf("April"), p.Sprintf("May"), p.Sprintf("June"),
		p.Sprintf("July"), p.Sprintf("August"), p.Sprintf("September"), p.Sprintf("October"), p.Sprintf("November"), p.Sprintf("December"),
	}
	day, month, year := t.Day(), months[t.Month()-1], strconv.Itoa(t.Year())
	return p.Sprintf("%d %s %s", day, month, year)
}
