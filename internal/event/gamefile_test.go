package event_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/sport"
)

// threeDice draws an event of testdata/three-dice.toml, with some of its text replaced.
func threeDice(t *testing.T, n int, spec event.Spec, replacements ...string) (*lesson, error) {
	t.Helper()
	file, err := os.ReadFile("testdata/three-dice.toml")
	if err != nil {
		t.Fatal(err)
	}
	s, err := eventtest.Games.ReadGame([]byte(strings.NewReplacer(replacements...).Replace(string(file))))
	if err != nil {
		t.Fatal(err)
	}
	spec.Rules, spec.Roster, spec.Listed = s.Standard(), eventtest.Roster(n), true
	random := eventtest.Seeded(1)
	e, err := event.New(spec, random)
	return &lesson{Event: e, t: t, random: random}, err
}

func TestAnEventStoresItsGameWhole(t *testing.T) {
	l, _ := threeDice(t, 4, knockout)
	var stored event.Event
	same(t, "decoding", json.Unmarshal([]byte(l.state()), &stored), nil)
	restored, err := event.Restore(stored, sport.NewCatalogue(analysis.New()))
	if err != nil {
		t.Fatal(err)
	}
	same(t, "the game", restored.Rules().Sport.File().Text(), l.Rules().Sport.File().Text())
}

func TestEveryDieIsExportedAndCounted(t *testing.T) {
	const further = "call = \"low\"\nthen = \"extra\"\n[throws.extra]\ndice = \"3d8\"\n[[throws.extra.chart]]\ncall = \"nothing\""
	l, _ := threeDice(t, 2, pools, `call = "low"`, further)
	l.do(event.Record{Match: 1, Moves: "8-7-8 1-2-3 4-4-4"})
	same(t, "totals, without the further throw", fmt.Sprint(l.Totals()), "map[6:1 23:1]")
	rolls, _ := report.RollSheet(l.Event)
	same(t, "export", strings.Join(csvOf(rolls)[1:], "\n"),
		"1,pool,1,,A,P1,P2,P1,1,P1,8,8,23,high,,8+7+8,typed,,,0\n1,pool,1,,A,P1,P2,P1,2,P2,1,3,6,low,4-4-4,1+2+3,typed,,,0")
}

func TestOddDiceAreSetAgainstTheirOwnWays(t *testing.T) {
	l, _ := threeDice(t, 2, pools, `"3d8"`, "[[1, 10, 10], [2, 5]]")
	l.do(event.Record{Match: 1, Moves: "10-5 1-2"})
	var rows []string
	for _, row := range report.Dice(l.words()).Rows {
		rows = append(rows, fmt.Sprint(row.Key, ":", row.Seen, " ", row.Chance))
	}
	same(t, "rows", strings.Join(rows, ", "), "3:1 1/6, 6:0 1/6, 12:0 1/3, 15:1 1/3")
}

func TestADrawnKnockoutMatchIsPlayedAgain(t *testing.T) {
	l, _ := threeDice(t, 4, realDice(knockout))
	l.press(1, event.Begin{Match: 1, RealDice: true, Opener: 4})
	same(t, "with no toss the first side opens", l.Match(1).Opener(), 1)
	l.press(1, event.Enter{Match: 1, Move: game.Faces(8, 8, 8)})
	l.press(1, event.Enter{Match: 1, Seq: 1, Move: game.Faces(7, 7, 7)})
	same(t, "open again", l.Duty(4).Now, l.Match(1))
	same(t, "told", l.words().Replayed(l.Match(1)), "That was a draw, and this match needs a winner, so it is played again.")

	once, sheet := l.state(), event.Record{Match: 1, Draw: true, Seen: l.Match(1).Revision()}
	same(t, "note", l.say(sheet, event.FullNames), "Match 1: P1 v P4, drawn and to be played again.")
	wantError(t, l.try(sheet, agreed), event.ErrStale, "moved on")
	same(t, "undo", l.undo(event.Consent{}), nil)
	same(t, "the pupils' draw stays", l.state(), once)

	l.do(event.Record{Match: 1, Moves: "1-1-1 8-8-8"})
	same(t, "the final", l.Match(3).Sides[0], 4)
	same(t, "both plays are in the sample", l.compared()[0].Endings.Total, 2)
	rolls, _ := report.RollSheet(l.Event)
	same(t, "and in the export", len(csvOf(rolls)), 1+4)

	l.beat(2, 3)
	l.do(event.Record{Match: 3, Draw: true})
	wantError(t, l.try(event.Record{Match: 1, Winner: 1}, event.Consent{}), event.ErrRefused, "match 3: P4 v P2, drawn")
	same(t, "correction", l.try(event.Record{Match: 1, Winner: 1}, agreed), nil)
	same(t, "another pair's draw", len(l.Match(3).Draws()), 0)
}

func TestAnyEventWithReplaysFinishesAndUndoesExactly(t *testing.T) {
	for n := 2; n <= 12; n++ {
		l, _ := threeDice(t, n, event.Spec{Schedule: event.Schedules()[n%4], Rounds: 2})
		l.Event = l.FreeSeats()
		drawn := l.state()
		for range 30 {
			l.mishap()
		}
		if !l.Over() {
			l.do(event.Autoplay{Random: l.random})
		}
		l.checkEnded()
		same(t, "moves", l.CheckMoves(t.Context()), nil)
		for len(l.reversals) > 0 {
			if err := l.undo(event.Consent{}); err != nil {
				t.Fatal(err)
			}
		}
		same(t, "undone", l.state(), drawn)
	}
}

func TestAGameThatIsNearlyAlwaysDrawnHasNoKnockout(t *testing.T) {
	_, err := threeDice(t, 4, knockout, "14-24", "24")
	wantError(t, err, event.ErrRefused, "nearly always drawn")
	_, err = threeDice(t, 4, pools, "14-24", "24")
	same(t, "pools", err, nil)
}
