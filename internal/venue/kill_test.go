package venue_test

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/sqlite"
)

var kills = flag.Int("kills", 8, "how many times to kill a program that is writing")

const victimDir = "DICEBOUT_TEST_VICTIM"

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimDir); dir != "" {
		writeUntilKilled(dir, os.Args[1], os.Args[2], os.Args[3:])
		return
	}
	os.Exit(m.Run())
}

// writeUntilKilled prints each change once it is acknowledged. In the knockout it by turns plays
// every match and corrects the first, which are changes of many rows; in the other event pupils roll.
func writeUntilKilled(dir, knockout, rolling string, tokens []string) {
	time.AfterFunc(time.Minute, func() { os.Exit(1) })
	v := venue.New(must(sqlite.Open(dir)), eventtest.Games)
	var writers sync.WaitGroup
	for i, token := range tokens {
		writers.Go(func() {
			id := event.MatchID(i + 1)
			for e := must(v.Event(rolling)); e.Match(id).Result == nil; {
				e = must(v.Play(rolling, token, event.Roll{Match: id, Seq: e.Match(id).Play.Len()}))
				fmt.Println("moves", id, e.Match(id).Play.Moves)
			}
		})
	}
	for e := must(v.Event(knockout)); ; fmt.Println("action", e.Progress.Last.Number) {
		action := event.Action(event.Autoplay{Random: venue.Random()})
		if e.Over() {
			action = event.Record{Match: 1, Winner: e.Match(1).Loser()}
		}
		e = must(v.Apply(context.Background(), knockout, action, agreed)).Event
	}
}

func TestKillingLosesNothingAcknowledged(t *testing.T) {
	for range *kills {
		dir := t.TempDir()
		v := open(t, dir)
		knockout := create(t, v, "judo", 64, event.Spec{Schedule: event.Knockout})
		rolling := create(t, v, "fencing touches=100", 8, event.Spec{Rounds: 1})
		tokens := seatAll(v, rolling)
		v.Close()

		acknowledged := killWhileWriting(t, dir, knockout.Code, rolling.Code, tokens[1], tokens[3], tokens[5], tokens[7])

		v = open(t, dir)
		after, rolled := must(v.Event(knockout.Code)), must(v.Event(rolling.Code))
		for _, line := range acknowledged {
			var n int
			kind, rest, _ := strings.Cut(line, " ")
			must(fmt.Sscan(rest, &n))
			if kind == "action" && after.Progress.Last.Number < n ||
				kind == "moves" && !strings.HasPrefix(fmt.Sprint(n, " ", rolled.Match(event.MatchID(n)).Play.Moves), rest) {
				t.Fatalf("lost: %s", line)
			}
		}
		checkWhole(t, v, after, knockout)
		v.Close()
	}
}

func killWhileWriting(t *testing.T, dir string, args ...string) (acknowledged []string) {
	victim := exec.Command(os.Args[0], args...)
	victim.Env, victim.Stderr = append(os.Environ(), victimDir+"="+dir), os.Stderr
	lines := bufio.NewScanner(must(victim.StdoutPipe()))
	if err := victim.Start(); err != nil {
		t.Fatal(err)
	}
	for killAt := 1 + rand.IntN(150); lines.Scan(); {
		if acknowledged = append(acknowledged, lines.Text()); len(acknowledged) == killAt {
			time.AfterFunc(rand.N(10*time.Millisecond), func() { _ = victim.Process.Kill() })
		}
	}
	if _ = victim.Wait(); len(acknowledged) == 0 || victim.ProcessState.ExitCode() == 2 {
		t.Fatal("the program failed before it could be killed")
	}
	return acknowledged
}

// checkWhole checks that the last change is all there, and that undo leads back to the draw.
func checkWhole(t *testing.T, v *venue.Venue, e, drawn *event.Event) {
	actions := e.Progress.Last.Number
	matches, done := e.Count()
	// A correction of the first match clears the five rounds after it, and perhaps the bronze match.
	if autoplayed := actions%2 == 1; autoplayed != (done == matches) || actions > 0 && done < matches-6 {
		t.Fatalf("%d of %d matches are done after %d actions", done, matches, actions)
	}
	for _, m := range e.Matches {
		if byApp := m.Result != nil && m.Result.By == event.ByApp; byApp != must(e.Replay(m)).Over() {
			t.Fatalf("the moves of match %s do not fit its result", m.ID)
		}
	}
	for range actions {
		e = must(v.Undo(e.Code, 0, event.Consent{})).Event
	}
	if !eventtest.Same(e, drawn) {
		t.Fatal("undo did not lead back to the draw")
	}
}
