package event

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/text"
)

// Settings say how the event is run and shown. They can change at any time, and undo leaves them alone.
type Settings struct {
	Title string `json:"title,omitzero"`
	Room  Room   `json:"room"`
	// RealDice lets pupils throw real dice and type them into their devices.
	RealDice bool `json:"real-dice,omitzero"`
	// JoiningClosed stops devices from taking seats. Those that have one play on.
	JoiningClosed bool `json:"joining-closed,omitzero"`
	// YouCallIt has pupils call each roll before the app does.
	YouCallIt bool      `json:"you-call-it,omitzero"`
	Odds      Reveal    `json:"odds"`
	Names     NameStyle `json:"names"`
	// Predictions are the guesses that the organiser counted by a show of hands, by category.
	Predictions map[string]int `json:"predictions,omitzero"`
	// Screen is what the organiser chose for the projector, and ScreenAt is when. The pages choose its
	// values. Read it through [Event.Screen].
	Screen   string `json:"screen,omitzero"`
	ScreenAt Moment `json:"screen-at,omitzero"`
	// These are language tags, such as "fr". Empty follows the organiser's own language.
	ProjectorLanguage string `json:"projector-language,omitzero"`
	PaperLanguage     string `json:"paper-language,omitzero"`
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

// A NameStyle is how names are shown to the class.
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
	case utf8.RuneCountInString(s.Title) > text.MaxName:
		return s, FieldTitle.refuse("the title is too long; use at most %d characters", text.MaxName)
	case len(s.Screen) > text.MaxName:
		return s, refuse("%.40q is not one of the projector's screens", s.Screen)
	case !slices.Contains([]Room{Devices, Projector, Paper}, s.Room):
		return s, refuse("%.40q is not a room; use devices, projector or paper", string(s.Room))
	case !slices.Contains([]Reveal{Hidden, Predicting, Revealed}, s.Odds):
		return s, refuse("the odds cannot be %.40q; use hidden, predicting or revealed", string(s.Odds))
	case !slices.Contains([]NameStyle{FullNames, FirstNames, Numbers}, s.Names):
		return s, refuse("names cannot be shown as %.40q; use full, first or numbers", string(s.Names))
	}
	for _, tag := range []string{s.ProjectorLanguage, s.PaperLanguage} {
		const longestTag = 35
		if len(tag) > longestTag || strings.Trim(strings.ToLower(tag), "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
			return s, refuse("%.40q is not a language; use a code such as fr", tag)
		}
	}
	return s, nil
}

// Configure is the event with its settings changed.
func (e *Event) Configure(change func(*Settings)) (*Event, error) {
	settings := e.Settings
	settings.Predictions, settings.Screen = maps.Clone(settings.Predictions), e.Screen()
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
	if settings.Screen != e.Screen() {
		next.Settings.ScreenAt = next.moment()
	}
	return &next, nil
}

// Screen is what the organiser chose for the projector, until the lesson moves on to another [Moment].
// Then it is empty, which means that the projector follows the event.
func (e *Event) Screen() string {
	if at := e.Settings.ScreenAt; at != (Moment{}) && at != e.moment() {
		return ""
	}
	return e.Settings.Screen
}

// A Moment is how far a lesson has got. What was chosen or agreed in one lapses in the next, so that
// it cannot hide what the room should now see.
type Moment struct {
	Round   Round  `json:"round,omitzero"`
	Started Round  `json:"started,omitzero"`
	Over    bool   `json:"over,omitzero"`
	Odds    Reveal `json:"odds"`
}

func (e *Event) moment() Moment {
	return Moment{e.Current(), e.Progress.Started, e.Over(), e.Settings.Odds}
}

// phase leaves out the rounds, through which those who have been knocked out may play a friendly.
func (m Moment) phase() Moment { return Moment{Over: m.Over, Odds: m.Odds} }
