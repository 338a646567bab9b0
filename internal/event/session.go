package event

import (
	"context"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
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

// follow does an action of the shared flow to a match's moves. It is for the caller to check who may. Nothing
// is worded here, so the language does not matter.
func (e *Event) follow(m *Match, played game.Match, action play.Action) (game.Match, error) {
	session := play.Resume(play.Setup{Rules: e.RulesOf(m), Lang: lang.English, RealDice: e.typesDice(m.Play)}, played, play.Quiz{})
	// Only a computer's turn could be slow, and an event has none.
	session, err := session.Apply(context.Background(), action)
	if err != nil {
		return played, refuse("%v", err)
	}
	return session.Match, nil
}

func (e *Event) afterMove(m *Match, played game.Match, move game.Move) (game.Match, error) {
	return e.follow(m, played, play.Enter{Move: move})
}

func (e *Event) afterUndo(m *Match, played game.Match) (game.Match, error) {
	return e.follow(m, played, play.Undo{})
}
