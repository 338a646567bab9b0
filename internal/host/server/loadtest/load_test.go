package loadtest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/venuetest"
)

var (
	length  = flag.Duration("length", time.Minute, "how long the benchmark plays for")
	program = flag.String("program", "", "a dicebout program to measure in place of this one, such as the last release")
	players = flag.Int("players", 12, "how many are playing when the server is killed")
	before  = flag.Duration("before", time.Second, "about how long they play before that")
)

// stored is the number of moves that the store has for a table's match.
func stored(t testing.TB, v *venue.Venue, at *table, match string) int {
	e, err := v.Event(at.code)
	check(t, err)
	if m := e.Match(event.ParseMatchID(match)); m != nil {
		return m.Play.Len()
	}
	return 0
}

func BenchmarkSchool(b *testing.B) {
	for _, players := range []int{100, 1000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) { benchmarkSchool(b, players) })
	}
}

func benchmarkSchool(b *testing.B, players int) {
	// The devices' own collections would be timed as the server's.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	dir := b.TempDir()
	s := serve(b, dir, "--addr", "127.0.0.1:0")
	tables := seatSchool(b, s, players)
	idle := s.busySeconds()
	playAll(tables, *length, nil)
	busy := s.busySeconds() - idle
	b.ReportMetric(s.peakMiB(), "peak-MiB")
	s.kill()

	v := venuetest.Open(b, dir)
	defer v.Close()
	var waits []time.Duration
	for _, at := range tables {
		check(b, at.err)
		waits = append(waits, at.waits...)
		for match, rolled := range at.seen {
			if kept := stored(b, v, at, match); kept != rolled {
				b.Errorf("match %s had %d rolls, and the store has %d", match, rolled, kept)
			}
		}
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(waits))/length.Seconds(), "rolls/s")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(busy*1000/float64(len(waits)), "server-CPU-ms/roll")
}

func TestKillingTheServerLosesNoRollThatWasSeen(t *testing.T) {
	browsertest.Need(t)
	dir := t.TempDir()
	s := serve(t, dir, "--addr", "127.0.0.1:0")
	tables := seatSchool(t, s, *players)
	code := tables[0].code
	projector := browsertest.New(t, browsertest.Options{Size: browsertest.Projector})
	projector.Expect("net::ERR_")
	projector.Open(browsertest.OnHost("http://"+s.address) + "/e/" + code + "/projector")

	killed := make(chan struct{})
	time.AfterFunc(*before+rand.N(rollEvery), func() {
		s.kill()
		close(killed)
	})
	playAll(tables, 2**before+2*rollEvery, killed)
	<-killed
	projector.Wait("html[data-offline]")

	again := serve(t, dir)
	if again.address != s.address || again.key != s.key {
		t.Fatalf("the server came back at %s, or with another key; it was at %s", again.address, s.address)
	}
	t.Logf("%d rolls had been seen, and all were kept", checkSeen(t, dir, tables))

	// Only the new server can tell the page of this.
	teacher := newDevice(s.address, "")
	defer teacher.close()
	for _, post := range [][2]string{{"/events/key", "key=" + s.key}, {"/events/" + code + "/settings", "screen=rules"}} {
		_, err := teacher.ask("POST", post[0], post[1])
		check(t, err)
	}
	projector.Wait("html:not([data-offline]) .showing-rules")
}

// checkSeen looks in the store for every roll that a screen showed, and has each device come back.
func checkSeen(t *testing.T, dir string, tables []*table) (rolls int) {
	v := venuetest.Open(t, dir)
	defer v.Close()
	for _, at := range tables {
		for _, d := range at.devices {
			if last := d.showing(); last.match != "" {
				at.seen[last.match] = max(at.seen[last.match], last.moves)
			}
			d.close()
			_, err := d.ask("GET", "/e/"+at.code, "")
			check(t, err)
			if back := readScreen(d.page.Bytes()); back.live == "/e/"+at.code+"/live" {
				t.Errorf("a device in %s has lost its seat", at.code)
			}
		}
		for match, seen := range at.seen {
			// The last press may have been stored and never shown.
			if kept := stored(t, v, at, match); kept < seen || kept > seen+1 {
				t.Errorf("match %s showed %d rolls, and the store has %d", match, seen, kept)
			}
			rolls += seen
		}
	}
	if rolls == 0 {
		t.Error("the server was killed before any roll")
	}
	return rolls
}
