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

// DateTime writes a moment to the minute: "9 March 2026, 15:04".
func (p *Printer) DateTime(t time.Time) string {
	date, clock := p.Date(t), t.Format("15:04")
	return p.Sprintf("%s, %s", date, clock)
}
