package venue_test

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/venue"
)

// BenchmarkRotation creates, autoplays and ranks a rotation of 20 rounds, opening the store afresh for
// each step as the command line does.
func BenchmarkRotation(b *testing.B) {
	for _, players := range []int{30, 300, 2000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			for b.Loop() {
				dir := b.TempDir()
				v := open(b, dir)
				code := create(b, v, "judo", players, event.Spec{Rounds: event.MaxRounds}).Code
				v.Close()
				v = open(b, dir)
				must(v.Apply(context.Background(), code, event.Autoplay{Random: venue.Random()}, agreed))
				v.Close()
				v = open(b, dir)
				e := must(v.Event(code))
				if len(e.Standings()) != players || must(report.Comparisons(b.Context(), e.Words(lang.English, event.FullNames)))[0].Endings.Total != int64(10*players) {
					b.Fatal("the event is incomplete")
				}
				v.Close()
			}
		})
	}
}

// BenchmarkRolls has 512 matches in 32 events each roll twice a second, and reports how long a roll
// takes to be on the disk. An iteration is one roll at every table.
func BenchmarkRolls(b *testing.B) {
	const events, players, pause = 32, 32, 500 * time.Millisecond
	v := open(b, b.TempDir())
	type table struct {
		code, token string
		entrant     event.EntrantID
		watcher     *venue.Watcher
	}
	var tables []table
	for range events {
		e := create(b, v, "fencing touches=200", players, event.Spec{Rounds: 11})
		tokens := seatAll(v, e)
		for _, m := range e.Rounds()[0].Matches {
			must(v.Play(e.Code, tokens[m.Sides[0]], event.Begin{Match: m.ID}))
			tables = append(tables, table{e.Code, tokens[m.Sides[0]], m.Sides[0], must(v.Watch(e.Code, m.Sides[1]))})
		}
	}
	var waits []time.Duration
	for b.Loop() {
		took := make([]time.Duration, len(tables))
		var rolls sync.WaitGroup
		for i, t := range tables {
			rolls.Go(func() {
				time.Sleep(pause * time.Duration(i*37%len(tables)) / time.Duration(len(tables)))
				start, m := time.Now(), t.watcher.Event().Duty(t.entrant).Now
				must(v.Play(t.code, t.token, event.Roll{Match: m.ID, Seq: m.Play.Len()}))
				took[i] = time.Since(start)
			})
		}
		rolls.Wait()
		waits = append(waits, took...)
	}
	slices.Sort(waits)
	b.ReportMetric(float64(len(waits))/b.Elapsed().Seconds(), "rolls/s")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
}
