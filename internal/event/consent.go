package event

import (
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

// A Loss is a result, or a match under way, that a change clears.
type Loss struct {
	Match MatchID
}

// A MedalLoss is a medal that a change takes from its holder.
type MedalLoss struct {
	Entrant EntrantID
	Medal   Medal
}

// A Consent is the organiser's agreement to what a change would take away. Naming the matches that
// were shown keeps safe any that pupils have begun since.
type Consent struct {
	All     bool
	Matches []MatchID
	Medals  bool
}

// A ConsentError holds back a change until the organiser has agreed to what it would take away.
type ConsentError struct {
	Losses []Loss
	Medals []MedalLoss
	// Arrived means that the first loss is a result which came in after the organiser last looked.
	Arrived bool

	before *Event
}

func (c Consent) check(asked ConsentError) error {
	unlisted := slices.ContainsFunc(asked.Losses, func(l Loss) bool { return !slices.Contains(c.Matches, l.Match) })
	if !c.All && (unlisted || len(asked.Medals) > 0 && !c.Medals) {
		return &asked
	}
	return nil
}

func (c *ConsentError) Error() string {
	w, lines := c.before.Words(lang.English, FullNames), []string{}
	if len(c.Losses) > 0 {
		lines = append(lines, "this would clear:")
	}
	for _, loss := range c.Losses {
		lines = append(lines, "  match "+loss.Match.String()+": "+w.Match(c.before.Match(loss.Match)))
	}
	if len(c.Medals) > 0 {
		lines = append(lines, "this would take away a medal:")
	}
	for _, loss := range c.Medals {
		lines = append(lines, "  "+w.medalAtStake(loss))
	}
	return strings.Join(lines, "\n")
}

func (*ConsentError) Unwrap() error { return ErrRefused }

// Title heads the question.
func (c *ConsentError) Title(p *lang.Printer) string {
	switch matches, medals := len(c.Losses), len(c.Medals); {
	case c.Arrived:
		return p.Sprintf("A result has come in for this match")
	case matches == 0:
		return p.Plural(medals, "This will take away a medal", "This will take away %d medals", medals)
	default:
		return p.Plural(matches, "This will clear %d match", "This will clear %d matches", matches)
	}
}

// Lines has a line for each medal, and then for each match, that is at stake.
func (c *ConsentError) Lines(p *lang.Printer, style NameStyle) []string {
	w, lines := c.before.Words(p, style), []string{}
	for _, loss := range c.Medals {
		lines = append(lines, w.medalAtStake(loss))
	}
	for _, loss := range c.Losses {
		number, summary := loss.Match.String(), w.Match(c.before.Match(loss.Match))
		lines = append(lines, p.Sprintf("Match %s: %s", number, summary))
	}
	return lines
}

// Yes labels the button that gives consent.
func (c *ConsentError) Yes(p *lang.Printer) string {
	switch {
	case c.Arrived:
		return p.Sprintf("Replace it")
	case len(c.Losses) == 0:
		return p.Sprintf("Carry on")
	}
	return p.Sprintf("Clear and carry on")
}

func (w Words) medalAtStake(loss MedalLoss) string {
	switch name := w.Entrant(loss.Entrant); loss.Medal {
	case Gold:
		return w.Printer.Sprintf("%s would lose the gold medal", name)
	case Silver:
		return w.Printer.Sprintf("%s would lose the silver medal", name)
	default:
		return w.Printer.Sprintf("%s would lose the bronze medal", name)
	}
}

// losses lists what had been played before the change and is gone after it.
func (d *draft) losses() []Loss {
	var losses []Loss
	if d.overwritten != 0 {
		losses = append(losses, Loss{Match: d.overwritten})
	}
	for _, was := range d.before.Matches {
		now := d.Match(was.ID)
		if now == was || d.rewritten[was.ID] {
			continue
		}
		lostResult := was.recorded() && (now == nil || now.Result != was.Result)
		lostMoves := was.Play.Len() > 0 && (now == nil || now.Play != was.Play)
		lostDraws := was.Drawn != nil && (now == nil || now.Drawn != was.Drawn)
		if lostResult || lostMoves || lostDraws {
			losses = append(losses, Loss{Match: was.ID})
		}
	}
	return losses
}

// medalLosses lists those who had a medal before the change, and have a lesser one or none after it.
func (d *draft) medalLosses() []MedalLoss {
	medals := map[EntrantID]Medal{}
	for _, s := range d.Standings() {
		medals[s.Entrant] = s.Medal
	}
	var losses []MedalLoss
	for _, was := range d.before.Standings() {
		if medals[was.Entrant].worth() < was.Medal.worth() {
			losses = append(losses, MedalLoss{was.Entrant, was.Medal})
		}
	}
	return losses
}
