package venue_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/sqlite"
)

// Each testdata/format-N.db.gz is a store as that format was first written, and its .txt is what it
// holds. Never write them again: add a pair for each new format.
func TestEveryFormatStillOpens(t *testing.T) {
	fixtures := must(filepath.Glob("testdata/format-*.db.gz"))
	if len(fixtures) == 0 {
		t.Fatal("no fixtures")
	}
	for _, fixture := range fixtures {
		dir := t.TempDir()
		packed := must(os.Open(fixture))
		defer packed.Close()
		wantKind(t, os.WriteFile(filepath.Join(dir, sqlite.FileName), must(io.ReadAll(must(gzip.NewReader(packed)))), 0o600), nil)

		want := string(must(os.ReadFile(strings.TrimSuffix(fixture, ".db.gz") + ".txt")))
		if got := readOut(open(t, dir)); got != strings.ReplaceAll(want, "\r\n", "\n") {
			t.Errorf("%s now reads as\n%s", fixture, got)
		}
	}
}

// readOut writes out a store's facts, and then each event again as it is once all its actions are undone.
func readOut(v *venue.Venue) string {
	var b strings.Builder
	fmt.Fprintln(&b, "key", must(v.OrganiserKey()), "port", must(v.Setting("port")))
	for _, summary := range slices.Backward(must(v.List())) {
		e := must(v.Event(summary.Code))
		writeOut(&b, e)
		for e.Progress.Last.Number > 0 {
			fmt.Fprintln(&b, "undo", e.Progress.Last.Kind)
			e = must(v.Undo(e.Code, 0, agreed)).Event
		}
		writeOut(&b, e)
	}
	return b.String()
}

func writeOut(w io.Writer, e *event.Event) {
	f, s, p := e.Format, e.Settings, e.Progress
	fmt.Fprintln(w, "\nevent", e.Code, e.Created.Unix(), e.Rules(), "/", e.RulesIn(event.KnockoutStage))
	fmt.Fprintln(w, "format", f.Schedule, f.PoolSize, f.SharedBronze, f.ByGroup, f.TeamsFromGroups, f.Minutes)
	fmt.Fprintln(w, "settings", s.Title, s.Room, s.YouCallIt, s.Odds, s.Names, s.Screen, e.Predictions())
	fmt.Fprintln(w, "progress", p.Rounds, p.Hold, p.Started.Stage, p.Started.Number, p.Finished, p.Tally, p.DecidingTally)
	for _, person := range e.People {
		n := e.Entrant(person.Entrant)
		fmt.Fprintln(w, "person", e.Names[person.Name], e.Names[person.Group], person.Left, fmt.Sprintf("%.8s", e.Seats[person.ID].Key),
			e.Label(n.ID), e.Names[n.Class], n.Pool, n.Seed, n.Lot, n.Withdrawn, n.Qualified)
	}
	for _, m := range e.Matches {
		fmt.Fprint(w, "match ", m.ID, " ", m.Stage, " ", m.Round, m.Pool, m.PlayOff, m.Table, m.Sides, m.Judge, m.Dropped)
		if r := m.Result; r != nil {
			fmt.Fprint(w, " | ", r.Outcome, " ", m.Winner(), " ", r.Ending, " ", r.Score, " ", r.By, " ", len(r.Bouts))
		}
		if m.Play != nil {
			fmt.Fprint(w, " | ", m.Play.Opener, m.Play.RealDice, m.Play.Shared, " ", must(e.Replay(m)))
		}
		fmt.Fprintln(w)
	}
}
