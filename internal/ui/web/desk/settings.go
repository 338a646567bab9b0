package desk

import (
	"cmp"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/venue"
)

// A settingsView is the Settings tab.
type settingsView struct{ *view }

func (v settingsView) regions() []templ.Component {
	return []templ.Component{v.settingsForm(), v.settingsAside()}
}

// configure changes the settings that the form has a field for. Of a repeated field the last counts.
func (d *Desk) configure(r *classroom.Request, before *event.Event) (outcome, error) {
	e, err := d.config.Venue.Configure(r.Code, func(s *event.Settings) {
		for field, values := range r.PostForm {
			switch value := values[len(values)-1]; field {
			case "title":
				s.Title = value
			case "room":
				s.Room = event.Room(value)
			case "name-style":
				s.Names = event.NameStyle(value)
			case "you-call-it":
				s.YouCallIt = value == "on"
			case "real-dice":
				s.RealDice = value == "on"
			case "joining":
				s.JoiningClosed = value == "closed"
			case "projector-language":
				s.ProjectorLanguage = value
			case "paper-language":
				s.PaperLanguage = value
			case "odds":
				s.Odds = event.Reveal(value)
			case "screen", "follow":
				s.Screen = readScreen(r).String()
			}
		}
	})
	switch {
	case event.FieldOf(err) == event.FieldTitle:
		return outcome{}, fieldErrors{"title": err}
	case err == nil && e.Settings.Room != before.Settings.Room:
		return changedTo(e, movedNote(r.P, e.Settings.Room)), nil
	}
	return changedTo(e, ""), err
}

// readScreen gives the running share new dice at every press, unless the field "run" names a seed to repeat.
func readScreen(r *classroom.Request) classroom.Choice {
	choice := classroom.Choice{Screen: classroom.Screen(r.PostFormValue("screen")), Followed: r.PostFormValue("follow")}
	if r.PostForm.Has("follow") {
		choice.Screen = classroom.RunningScreen
	}
	choice.Seed = game.Seed(cmp.Or(uint64(r.Int("run")), uint64(venue.Random().Uint32())))
	return choice
}
