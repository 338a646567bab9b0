package event

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// Words puts one snapshot of an event into one language, with names in one style. Every name in every
// sentence comes from [Words.Person] or [Words.Entrant], so no finished sentence needs to be masked.
type Words struct {
	Event   *Event
	Printer *lang.Printer
	style   NameStyle
}

// Words words the event. The style is [FullNames] for the organiser's eyes, and [Settings.Names] for
// whatever the class may see.
func (e *Event) Words(p *lang.Printer, style NameStyle) Words { return Words{e, p, style} }

// Person is a pupil's name. It is unique in every style, and empty for nobody.
func (w Words) Person(id PersonID) string {
	switch person := w.Event.Person(id); {
	case person.ID == 0:
		return ""
	case w.style == Numbers:
		number := strconv.Itoa(int(id))
		return w.Printer.Sprintf("Player %s", number)
	case w.style == FirstNames:
		return w.Event.derive().firstNames()[id-1]
	default:
		return w.Event.Names[person.Name]
	}
}

// Entrant is a player's or a team's name. It is empty for nobody.
func (w Words) Entrant(id EntrantID) string {
	switch team := w.Event.Entrant(id); {
	case !w.Event.Teams():
		return w.Person(PersonID(id))
	case team.ID != 0 && team.Name == 0:
		return w.Printer.Sprintf("Team %d", int(id))
	default:
		return w.Event.Names[team.Name]
	}
}

// Label is an entrant's name as commands take it and exports give it: in full and, for a drawn team,
// in English. It is empty for nobody.
func (e *Event) Label(id EntrantID) string { return e.Words(lang.English, FullNames).Entrant(id) }

func (w Words) someone(entrant EntrantID, person PersonID) string {
	if person != 0 {
		return w.Person(person)
	}
	return w.Entrant(entrant)
}

// Members names those who play for a team. It is nil unless the entrants are teams.
func (w Words) Members(id EntrantID) []string { return w.teamNames(w.Event.Members(id)) }

// LineUp is [Words.Members] in order of play, with those who go twice named twice.
func (w Words) LineUp(id EntrantID) []string { return w.teamNames(w.Event.LineUp(id)) }

func (w Words) teamNames(people []Person) []string {
	if !w.Event.Teams() {
		return nil
	}
	var names []string
	for _, p := range people {
		names = append(names, w.Person(p.ID))
	}
	return names
}

// Players names a match's sides for the sport's view of it, opener first.
func (w Words) Players(m *Match) sport.Players {
	var players sport.Players
	for side, id := range m.Sides {
		if players[side].Name = w.Entrant(id); w.Event.Teams() {
			players[side].Members = w.LineUp(id)
		}
	}
	if m.Play != nil && m.Play.Opener == game.Second {
		return players.Swapped()
	}
	return players
}

// Error words an error, with any names in this style.
func (w Words) Error(err error) string {
	// A wrapper that adds words of its own must keep them.
	if r, ok := errors.AsType[*refusal](err); ok && r.Error() == err.Error() {
		return r.sayIn(w.Printer, w.style)
	}
	if asked, ok := errors.AsType[*ConsentError](err); ok {
		return asked.Title(w.Printer)
	}
	return w.Printer.Error(err)
}

// listFirstNames has each person's first name. Namesakes get an initial and, if that is not enough,
// their number.
func (e *Event) listFirstNames() []string {
	names := make([]string, len(e.People))
	for i, p := range e.People {
		names[i], _, _ = strings.Cut(e.Names[p.Name], " ")
	}
	e.tellApart(names, func(p Person) string {
		_, rest, _ := strings.Cut(e.Names[p.Name], " ")
		words := slices.DeleteFunc(strings.Fields(rest), func(w string) bool { return strings.HasPrefix(w, "(") })
		if len(words) == 0 {
			return ""
		}
		initial, _ := utf8.DecodeRuneInString(words[len(words)-1])
		return " " + string(initial) + "."
	})
	e.tellApart(names, func(p Person) string { return " #" + strconv.Itoa(int(p.ID)) })
	return names
}

func (e *Event) tellApart(names []string, suffix func(Person) string) {
	uses := map[string]int{}
	for _, name := range names {
		uses[strings.ToLower(name)]++
	}
	for i, p := range e.People {
		if uses[strings.ToLower(names[i])] > 1 {
			names[i] += suffix(p)
		}
	}
}
