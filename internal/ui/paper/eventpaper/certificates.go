package eventpaper

import (
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sport/style"
)

type certificate struct {
	style.About
	event.Standing
	Name, Team, Event, Class, Date string
	// Number is on the medal, as black and white cannot show its metal.
	Number int
}

// NameSize is the class that keeps a long name within a few lines.
func (c certificate) NameSize() string {
	const long, longer = 20, 40
	switch letters := utf8.RuneCountInString(c.Name); {
	case letters > longer:
		return "longer"
	case letters > long:
		return "long"
	}
	return ""
}

// addCertificates gives every member of a team their own.
func (p printer) addCertificates() {
	numbers := map[event.Medal]int{event.Gold: 1, event.Silver: 2, event.Bronze: 3}
	for _, s := range p.Standings() {
		if s.Medal == "" {
			continue
		}
		c := certificate{About: p.Rules().About(), Standing: s, Number: numbers[s.Medal],
			Event: p.Settings.Title, Class: p.Names[p.Entrant(s.Entrant).Class]}
		if !p.Created.IsZero() {
			c.Date = p.Created.Format("2 January 2006")
		}
		if p.Teams() {
			c.Team = p.Label(s.Entrant)
		}
		for _, person := range p.Members(s.Entrant) {
			c.Name = p.Names[person.Name]
			add(p, "certificate", c)
		}
	}
}
