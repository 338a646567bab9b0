package event

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/text"
)

// Settings say how the event is run and shown. They can change at any time, and undo leaves them alone.
type Settings struct {
	Title string `json:"title,omitzero"`
	Room  Room   `json:"room"`
	// YouCallIt has pupils call each roll before the app does.
	YouCallIt bool      `json:"you-call-it,omitzero"`
	Odds      Reveal    `json:"odds"`
	Names     NameStyle `json:"names"`
	// Predictions are guesses that the organiser counted, by category. Seats carry their own.
	Predictions map[string]int `json:"predictions,omitzero"`
	// Screen is what the projector shows. The pages choose its values; empty follows the event.
	Screen string `json:"screen,omitzero"`
}

// A Room is who rolls and how results arrive.
type Room string

// The rooms. In the last two the dice are real.
const (
	Devices   Room = "devices"
	Projector Room = "projector"
	Paper     Room = "paper"
)

// A Reveal is how much of the odds the class may see.
type Reveal string

// The steps of a reveal.
const (
	Hidden     Reveal = "hidden"
	Predicting Reveal = "predicting"
	Revealed   Reveal = "revealed"
)

// A NameStyle is how the projector shows names.
type NameStyle string

// The styles.
const (
	FullNames  NameStyle = "full"
	FirstNames NameStyle = "first"
	Numbers    NameStyle = "numbers"
)

func (s Settings) checked() (Settings, error) {
	s.Title, s.Screen = text.Clean(s.Title), text.Clean(s.Screen)
	s.Room, s.Odds, s.Names = cmp.Or(s.Room, Devices), cmp.Or(s.Odds, Hidden), cmp.Or(s.Names, FullNames)
	switch {
	case utf8.RuneCountInString(s.Title) > text.MaxName || len(s.Screen) > text.MaxName:
		return s, refuse("the title is too long; use at most %d characters", text.MaxName)
	case !slices.Contains([]Room{Devices, Projector, Paper}, s.Room):
		return s, refuse("%.40q is not a room; use devices, projector or paper", s.Room)
	case !slices.Contains([]Reveal{Hidden, Predicting, Revealed}, s.Odds):
		return s, refuse("the odds cannot be %.40q; use hidden, predicting or revealed", s.Odds)
	case !slices.Contains([]NameStyle{FullNames, FirstNames, Numbers}, s.Names):
		return s, refuse("names cannot be shown as %.40q; use full, first or numbers", s.Names)
	}
	return s, nil
}

// Configure is the event with its settings changed.
func (e *Event) Configure(change func(*Settings)) (*Event, error) {
	settings := e.Settings
	settings.Predictions = maps.Clone(settings.Predictions)
	change(&settings)
	settings, err := settings.checked()
	if err != nil {
		return nil, err
	}
	if err := checkCounts(e.opening, settings.Predictions); err != nil {
		return nil, err
	}
	next := *e
	next.Settings = settings
	next.derived = newDerived(&next)
	return &next, nil
}

// Shown is an entrant's name in the style that the organiser chose for the projector. It is unique.
func (e *Event) Shown(id EntrantID) string {
	if id == 0 || e.Teams() {
		return e.Label(id)
	}
	return e.ShownPerson(PersonID(id))
}

// ShownPerson is [Event.Shown] for one person.
func (e *Event) ShownPerson(id PersonID) string { return e.derived.shown()[id] }

func (e *Event) shownNames() map[PersonID]string {
	shown := make(map[PersonID]string, len(e.People))
	for _, p := range e.People {
		switch e.Settings.Names {
		case Numbers:
			shown[p.ID] = "Player " + strconv.Itoa(int(p.ID))
		case FirstNames:
			shown[p.ID], _, _ = strings.Cut(e.Names[p.Name], " ")
		default:
			shown[p.ID] = e.Names[p.Name]
		}
	}
	// Namesakes get an initial and, if that is not enough, their number.
	e.tellApart(shown, func(p Person) string {
		words := strings.Fields(e.Names[p.Name])
		words = slices.DeleteFunc(words[1:], func(w string) bool { return strings.HasPrefix(w, "(") })
		if len(words) == 0 {
			return ""
		}
		initial, _ := utf8.DecodeRuneInString(words[len(words)-1])
		return " " + string(initial) + "."
	})
	e.tellApart(shown, func(p Person) string { return " #" + strconv.Itoa(int(p.ID)) })
	return shown
}

func (e *Event) tellApart(shown map[PersonID]string, suffix func(Person) string) {
	uses := map[string]int{}
	for _, name := range shown {
		uses[strings.ToLower(name)]++
	}
	for _, p := range e.People {
		if uses[strings.ToLower(shown[p.ID])] > 1 {
			shown[p.ID] += suffix(p)
		}
	}
}
