package game_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/judo"
)

func TestReplayErrorsCarryTheFacts(t *testing.T) {
	m, err := game.Replay(teamBoxing(), "first 6-6 7")
	var replay *game.ReplayError
	var move *game.MoveError
	if !errors.As(err, &replay) || !errors.As(err, &move) {
		t.Fatalf("got %v", err)
	}
	if replay.Place != 3 || replay.Text != "7" || move.Turn.Throw.Name() != boxing.Count || m.String() != "first 6-6" {
		t.Errorf("got %+v, expecting %+v, after %s", replay, move.Turn, m)
	}
	if _, err := m.Play(game.Faces(7)); !errors.As(err, &move) || move.Turn.Choice == nil {
		t.Errorf("got %v", err)
	}
}

func TestOptionErrorsCarryTheFacts(t *testing.T) {
	points, chart, relay := boxing.Standard(), judo.Standard(), fencing.Standard()
	points.Points[2], chart.Chart[9], relay.Team, relay.Touches = 11, "hook", true, 15
	type facts struct {
		name  string
		value int
		call  string
	}
	for want, options := range map[facts]game.Options{
		{"rolls", 0, ""}:        &judo.Options{},
		{"rounds", 0, ""}:       &boxing.Options{},
		{"touch-margin", 0, ""}: &fencing.Options{},
		{"points", 11, "hook"}:  points,
		{"chart", 9, "hook"}:    chart,
		{"touches", 15, ""}:     relay,
	} {
		var e *game.OptionError
		if _, err := options.Game(); !errors.As(err, &e) || (facts{e.Option.Name, e.Value, e.Call}) != want {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestAnUnfinishedMatchHasNoWinner(t *testing.T) {
	m, _ := game.Replay(must(judo.Standard().Game()), "3-4 6-6")
	if r, err := m.Result(); err != nil || r.Winner != game.Second {
		t.Errorf("got %v, %v", r, err)
	}
	if r, err := m.Rewind(1).Result(); !errors.Is(err, game.ErrUnfinished) || r.Winner != game.Nobody {
		t.Errorf("got %v, %v", r, err)
	}
}

// panicked is the error that f panics with.
func panicked(f func()) (err error) {
	defer func() { err, _ = recover().(error) }()
	f()
	return nil
}

func TestZeroValuesSayWhatIsMissing(t *testing.T) {
	var m game.Match
	_, play := m.Play(game.Faces(1))
	_, result := m.Result()
	_, replay := game.Replay(nil, "1-1")
	for name, err := range map[string]error{
		"Play": play, "Result": result, "Replay": replay,
		"Over":     panicked(func() { m.Over() }),
		"Bouts":    panicked(func() { m.Bouts() }),
		"Position": panicked(func() { game.Position{}.Turn() }),
	} {
		if !errors.Is(err, game.ErrNoGame) {
			t.Errorf("%s: got %v", name, err)
		}
	}

	var o boxing.Options
	_, round := o.RoundGame()
	_, punch := o.PunchGame()
	for _, err := range []error{round, punch, panicked(func() { o.Round() }), panicked(func() { o.Punch() })} {
		if _, ok := errors.AsType[*game.OptionError](err); !ok {
			t.Errorf("zero options: got %v", err)
		}
	}
}

func TestMovesSurviveJSON(t *testing.T) {
	moves := []game.Move{game.Faces(6, 12), game.Word("keep"), {}}
	data, err := json.Marshal(moves)
	if err != nil || string(data) != `["6-12","keep",""]` {
		t.Fatalf("got %s, %v", data, err)
	}
	var read []game.Move
	if err := json.Unmarshal(data, &read); err != nil || !slices.Equal(read, moves) {
		t.Errorf("got %v, %v", read, err)
	}
	if err := json.Unmarshal([]byte(`["0-1"]`), &read); !errors.Is(err, game.ErrNotAMove) {
		t.Errorf("got %v", err)
	}
}

func TestAGameOwnsThePositionsOfEqualRules(t *testing.T) {
	g, other := teamBoxing(), boxing.Standard()
	other.Rounds, other.Punches, other.Team, other.CornerAdvice, other.Uppercut = 1, 1, true, true, true
	switch {
	case !g.Owns(g.Start()) || !g.Owns(teamBoxing().Start()):
		t.Error("it disowns a position of its own rules")
	case g.Owns(must(other.Game()).Start()) || g.Owns(must(judo.Standard().Game()).Start()) || g.Owns(game.Position{}):
		t.Error("it owns a position of other rules")
	}
}
