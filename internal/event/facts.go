package event

import (
	"github.com/dicebout/dicebout/internal/lang"
)

// A Fact is one thing that a change did, held as IDs and numbers until [Change.Say] words it.
type Fact interface {
	// say is given the event both as it was and as it is, since a name may be in only one of them.
	say(before, after Words) string
}

// Say words a change's facts, a note each.
func (c Change) Say(p *lang.Printer, style NameStyle) []string {
	var notes []string
	for _, fact := range c.Facts {
		notes = append(notes, fact.say(c.Before.Words(p, style), c.Event.Words(p, style)))
	}
	return notes
}

// The facts about matches and rounds.
type (
	matchEnded      struct{ match MatchID }
	matchReopened   struct{ match MatchID }
	appPlayed       struct{ matches int }
	roundAdded      struct{ round int }
	roundStarted    struct{ round Round }
	finishedEarly   struct{ dropped int }
	playOffDrawn    struct{ entrants, place int }
	totalsFromPaper struct{ matches int }
	tookBack        struct{ action ActionRecord }
)

func (f matchEnded) say(_, w Words) string {
	number, summary := f.match.String(), w.Match(w.Event.Match(f.match))
	return w.Printer.Sprintf("Match %s: %s.", number, summary)
}

func (f matchReopened) say(_, w Words) string {
	number, sides := f.match.String(), w.versus(w.Event.Match(f.match))
	return w.Printer.Sprintf("Match %s is open again: %s.", number, sides)
}

func (f appPlayed) say(_, w Words) string {
	return w.Printer.Plural(f.matches, "The app played %d match.", "The app played %d matches.", f.matches)
}

func (f roundAdded) say(_, w Words) string {
	return w.Printer.Sprintf("Round %d has been added.", f.round)
}

func (f roundStarted) say(_, w Words) string {
	round := w.Round(f.round)
	return w.Printer.Sprintf("%s: started.", round)
}

func (f finishedEarly) say(_, w Words) string {
	return w.Printer.Plural(f.dropped, "Finished, with %d unplayed match dropped.", "Finished, with %d unplayed matches dropped.", f.dropped)
}

func (f playOffDrawn) say(_, w Words) string {
	return w.Printer.Sprintf("%d are to play off for place %d.", f.entrants, f.place)
}

func (f totalsFromPaper) say(_, w Words) string {
	if f.matches == 0 {
		return w.Printer.Sprintf("There are no totals from paper, so the recorded matches are compared with the odds.")
	}
	return w.Printer.Plural(f.matches, "The totals for %d match now stand in for the recorded ones in the comparison.",
		"The totals for %d matches now stand in for the recorded ones in the comparison.", f.matches)
}

func (f tookBack) say(before, _ Words) string {
	_, note := before.undoing(f.action)
	return note
}

func (f MedalLoss) say(_, w Words) string {
	switch name := w.Entrant(f.Entrant); f.Medal {
	case Gold:
		return w.Printer.Sprintf("%s no longer has the gold medal.", name)
	case Silver:
		return w.Printer.Sprintf("%s no longer has the silver medal.", name)
	default:
		return w.Printer.Sprintf("%s no longer has the bronze medal.", name)
	}
}

// The facts about people.
type (
	namesake struct {
		person PersonID
		typed  string
	}
	joinedTeam  struct{ person PersonID }
	startedTeam struct{ person PersonID }
	leftTeam    struct{ person PersonID }
	backInTeam  struct{ person PersonID }
	joinedPool  struct{ entrant EntrantID }
	withdrew    struct{ entrant EntrantID }
	cameBack    struct{ entrant EntrantID }

	joinedRotation struct {
		entrant EntrantID
		round   int
	}
	tookBye struct {
		entrant, opponent EntrantID
		match             MatchID
	}
	renamed struct {
		entrant EntrantID
		person  PersonID
	}
)

func (f namesake) say(_, w Words) string {
	name := w.Person(f.person)
	if w.style != FullNames {
		return w.Printer.Sprintf("Someone already has that name, so this one is %s.", name)
	}
	return w.Printer.Sprintf("There is already a %s, so this one is %s.", f.typed, name)
}

func (w Words) memberAndTeam(id PersonID) (member, team string) {
	return w.Person(id), w.Entrant(w.Event.Person(id).Entrant)
}

func (f joinedTeam) say(_, w Words) string {
	member, team := w.memberAndTeam(f.person)
	return w.Printer.Sprintf("%s joins %s.", member, team)
}

func (f startedTeam) say(_, w Words) string {
	member, team := w.memberAndTeam(f.person)
	return w.Printer.Sprintf("No team has room, so %s starts %s; later arrivals will join it.", member, team)
}

func (f leftTeam) say(_, w Words) string {
	member, team := w.memberAndTeam(f.person)
	return w.Printer.Sprintf("%s has left %s, where someone will go twice.", member, team)
}

func (f backInTeam) say(_, w Words) string {
	member, team := w.memberAndTeam(f.person)
	return w.Printer.Sprintf("%s is back in %s.", member, team)
}

func (f joinedPool) say(_, w Words) string {
	name, pool := w.Entrant(f.entrant), PoolName(w.Event.Entrant(f.entrant).Pool)
	return w.Printer.Sprintf("%s joins pool %s.", name, pool)
}

func (f withdrew) say(_, w Words) string {
	name := w.Entrant(f.entrant)
	return w.Printer.Sprintf("%s has withdrawn. Played matches stand.", name)
}

func (f cameBack) say(_, w Words) string {
	name := w.Entrant(f.entrant)
	return w.Printer.Sprintf("%s is back.", name)
}

func (f joinedRotation) say(_, w Words) string {
	name := w.Entrant(f.entrant)
	return w.Printer.Sprintf("%s joins from round %d.", name, f.round)
}

func (f tookBye) say(_, w Words) string {
	name, opponent, number := w.Entrant(f.entrant), w.Entrant(f.opponent), f.match.String()
	return w.Printer.Sprintf("%s takes up a bye, and meets %s in match %s.", name, opponent, number)
}

func (f renamed) say(before, after Words) string {
	oldName, newName := before.someone(f.entrant, f.person), after.someone(f.entrant, f.person)
	if oldName == newName {
		return after.Printer.Sprintf("The new name is saved, and is still shown as %s.", newName)
	}
	return after.Printer.Sprintf("%s is now %s.", oldName, newName)
}
