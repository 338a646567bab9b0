package loadtest

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const (
	floodPupils = 30
	floodLength = 12 * time.Second
)

// BenchmarkFlood has thirty pupils ask the lab for heavy work, while one class plays, other classes
// reveal their odds and a visitor opens the standard lab pages. It reports the slowest of each.
func BenchmarkFlood(b *testing.B) {
	for _, flood := range []struct {
		name string
		path func(pupil, visit int) string
	}{
		{"lengths", func(int, int) string { return "/lab/boxing?rounds=60&punches=10&team=true" }},
		{"solves", func(pupil, _ int) string { return fmt.Sprint("/lab/boxing?corner-advice=true&rounds=", 31+pupil) }},
		{"simulations", func(pupil, visit int) string {
			return fmt.Sprint("/lab/boxing?rounds=12&matches=1000000&seed=", floodPupils*visit+pupil)
		}},
	} {
		b.Run(flood.name, func(b *testing.B) { benchmarkFlood(b, flood.path) })
	}
}

func benchmarkFlood(b *testing.B, path func(pupil, visit int) string) {
	s := serve(b, b.TempDir(), "--addr", "127.0.0.1:0")
	tables, teacher, visitor := seatSchool(b, s, floodPupils), newDevice(s.address, ""), newDevice(s.address, "")
	b.Cleanup(teacher.close)
	b.Cleanup(visitor.close)
	_, err := teacher.ask("POST", "/events/key", "key="+s.key)
	check(b, err)
	var codes []string
	for _, rules := range []string{"game=boxing&corner-advice=true", "game=fencing", "game=judo", "game=boxing&rounds=3", "game=fencing&riposte=true", "game=boxing"} {
		codes = append(codes, finishedEvent(b, teacher, rules))
	}

	ctx, stop := context.WithTimeout(b.Context(), floodLength)
	defer stop()
	var wg sync.WaitGroup
	var answered, waited atomic.Int64
	for pupil := range floodPupils {
		wg.Go(func() {
			// A pupil who is told to wait asks again in a second, as the page does.
			for visit := 0; ctx.Err() == nil; time.Sleep(time.Second) {
				switch page, err := fetch(ctx, "http://"+s.address+path(pupil, visit)); {
				case bytes.Contains(page, []byte("ahead of yours")):
					waited.Add(1)
				case err == nil:
					answered.Add(1)
					visit++
				}
			}
		})
	}
	wg.Go(func() { playAll(tables, floodLength, nil) })

	var reveals, labs, rolls []time.Duration
	for i, code := range codes {
		time.Sleep(floodLength / time.Duration(len(codes)+2))
		game := [...]string{"judo", "boxing", "fencing"}[i%3]
		labs = append(labs, timed(b, visitor, "GET", "/lab/"+game, ""))
		for _, screen := range []string{"odds", "closing"} {
			reveal := timed(b, teacher, "POST", "/events/"+code+"/settings", "odds=revealed&screen="+screen)
			reveals = append(reveals, reveal+timed(b, teacher, "GET", "/e/"+code+"/projector", ""))
			if !bytes.Contains(teacher.page.Bytes(), []byte("%")) {
				b.Fatalf("the %s screen shows no odds", screen)
			}
		}
	}
	wg.Wait()
	for _, at := range tables {
		check(b, at.err)
		rolls = append(rolls, at.waits...)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(s.peakMiB(), "peak-MiB")
	for name, waits := range map[string][]time.Duration{"roll": rolls, "reveal": reveals, "lab": labs} {
		b.ReportMetric(slices.Max(waits).Seconds()*1000, "slowest-"+name+"-ms")
	}
	b.ReportMetric(float64(answered.Load()), "answers")
	b.ReportMetric(float64(waited.Load()), "told-to-wait")
}

// finishedEvent makes an event whose matches the app has played, and gives its code.
func finishedEvent(t testing.TB, teacher *device, rules string) string {
	form := url.Values{"room": {"projector"}, "matches-each": {"1"}, "listed": {"on"}, "do": {"draw"}}
	for i := range floodPupils {
		form.Add("name", fmt.Sprintf("Pupil %c%c", 'A'+i/26, 'a'+i%26))
		form.Add("here", fmt.Sprint(i))
	}
	desk, err := teacher.ask("POST", "/events/new", rules+"&"+form.Encode())
	check(t, err)
	_, err = teacher.ask("POST", desk+"/autoplay", "match=all")
	check(t, err)
	return desk[len("/events/"):]
}

func timed(t testing.TB, d *device, method, path, form string) time.Duration {
	start := time.Now()
	_, err := d.ask(method, path, form)
	check(t, err)
	return time.Since(start)
}

func fetch(ctx context.Context, address string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	answer, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	return io.ReadAll(answer.Body)
}
