package event

import (
	"github.com/dicebout/dicebout/internal/play"
)

// Session is a match as the shared flow of play sees it, for a screen to draw and to ask its sums. The
// moves stay the event's: they change only by a [Step].
func (w Words) Session(m *Match, quiz play.Quiz) (play.Session, error) {
	e := w.Event
	played, err := e.Replay(m)
	setup := play.Setup{
		Rules: e.RulesOf(m), Lang: w.Printer, Players: w.Players(m),
		RealDice: m.Play != nil && e.typesDice(m.Play), Sums: e.Settings.YouCallIt,
	}
	return play.Resume(setup, played, quiz), err
}
