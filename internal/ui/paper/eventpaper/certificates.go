package eventpaper

import (
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
)

type certificate struct {
	Sport, Heading string
	// Joint is set for a gold that is shared.
	Joint string
	// Number is 1 for gold, 2 for silver and 3 for bronze.
	Number                                   int
	Name, Team, Citation, Event, Class, Date string
}

// nameSize is the class that keeps a long name within a few lines.
func (c certificate) nameSize() string {
	const long, longer = 20, 40
	switch letters := utf8.RuneCountInString(c.Name); {
	case letters > longer:
		return "longer"
	case letters > long:
		return "long"
	}
	return ""
}

func (b builder) addCertificates() {
	for _, podium := range report.Podiums(b.w) {
		for _, step := range podium.Steps {
			c := b.blankCertificate(step)
			c.Class = podium.Title
			for _, row := range step.Rows {
				b.award(c, row)
			}
		}
	}
}

func (b builder) blankCertificate(step report.Step) certificate {
	c := certificate{Sport: b.e.Rules().Words(b.p).About().Title, Event: b.e.Settings.Title}
	switch step.Medal {
	case event.Gold:
		c.Number, c.Heading = 1, b.p.Sprintf("Gold medal")
	case event.Silver:
		c.Number, c.Heading = 2, b.p.Sprintf("Silver medal")
	default:
		c.Number, c.Heading = 3, b.p.Sprintf("Bronze medal")
	}
	if step.Joint() {
		c.Joint = step.Label
	}
	if !b.e.Created.IsZero() {
		c.Date = b.p.Date(b.e.Created)
	}
	return c
}

// award adds an entrant's certificate, or one for every member of a team.
func (b builder) award(c certificate, row report.Row) {
	arena, wins, played := b.e.Rules().Words(b.p).About().Arena, row.Won, row.Played
	if c.Citation = b.p.Sprintf("for courage on the %s", arena); wins > 0 {
		c.Citation = b.p.Plural(wins, "for courage on the %s, with %d win from %d", "for courage on the %s, with %d wins from %d", arena, wins, played)
	}
	names := []string{row.Name}
	if row.Members != nil {
		team := row.Name
		names, c.Team = row.Members, b.p.Sprintf("of %s", team)
	}
	for _, c.Name = range names {
		b.doc.Add(certificatePage(b.p, c))
	}
}
