// Package loadtest puts a whole school on a real `dicebout serve`, over loopback.
package loadtest

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/cli"
)

const (
	asProgram = "DICEBOUT_LOADTEST_PROGRAM"
	rollEvery = 500 * time.Millisecond
	// The tables make their first toss at random moments of startOver.
	startOver = 5 * time.Second
	// classTables makes 32 events of 500 tables.
	classTables = 16
)

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Main())
	}
	browsertest.Main(m)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type server struct {
	*exec.Cmd
	address, key string
}

func serve(t testing.TB, dir string, flags ...string) *server {
	s := &server{Cmd: exec.Command(cmp.Or(*program, os.Args[0]), append([]string{"serve", "--no-open", "--data", dir}, flags...)...)}
	s.Env = append(os.Environ(), asProgram+"=1")
	out, err := s.StdoutPipe()
	check(t, err)
	check(t, s.Start())
	t.Cleanup(s.kill)
	line, err := bufio.NewReader(out).ReadBytes('\n')
	check(t, err)
	s.address, s.key = between(line, "http://", "/"), between(line, "#key=", "\n")
	return s
}

// kill is kill -9.
func (s *server) kill() {
	_ = s.Process.Kill()
	_ = s.Wait()
}

// peakMiB is the most memory that the server has had, or 0 where Linux's /proc is missing.
func (s *server) peakMiB() float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid))
	var kB float64
	_, _ = fmt.Sscan(between(status, "VmHWM:", "kB"), &kB)
	return kB / 1024
}

// busySeconds is the processor time that the server has had, or 0 where Linux's /proc is missing.
func (s *server) busySeconds() float64 {
	const userField, ticksPerSecond = 13, 100
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.Process.Pid))
	var user, system float64
	if fields := strings.Fields(string(stat)); len(fields) > userField+1 {
		_, _ = fmt.Sscan(fields[userField]+" "+fields[userField+1], &user, &system)
	}
	return (user + system) / ticksPerSecond
}

// A table is two pupils who play one match after another.
type table struct {
	code    string
	devices [2]*device
	match   string
	// seen is the most moves that either screen has shown of each match.
	seen  map[string]int
	waits []time.Duration
	err   error
}

// seatSchool makes the events, each with a desk, a projector and a reader that has stalled.
func seatSchool(t testing.TB, s *server, players int) []*table {
	teacher := newDevice(s.address, "")
	t.Cleanup(teacher.close)
	_, err := teacher.ask("POST", "/events/key", "key="+s.key)
	check(t, err)
	var tables []*table
	games := sport.NewCatalogue(analysis.New()).Names()
	for events := (players/2 + classTables - 1) / classTables; events > 0; events-- {
		size := (players/2 - len(tables)) / events
		var names []string
		for i := range 2 * size {
			names = append(names, fmt.Sprintf("Pupil %c%c", 'A'+i/26, 'a'+i%26))
		}
		// The second round is never started. Without it the event would end, and put every friendly aside.
		form := url.Values{"name": names, "hold": {"on"}, "game": {games[events%len(games)]}, "room": {"devices"}, "matches-each": {"2"}, "listed": {"on"}, "do": {"draw"}}
		for i := range names {
			form.Add("here", fmt.Sprint(i))
		}
		desk, err := teacher.ask("POST", "/events/new", form.Encode())
		check(t, err)
		_, err = teacher.ask("POST", desk+"/start", "stage=rotation&number=1")
		check(t, err)
		code := strings.TrimPrefix(desk, "/events/")
		for _, path := range []string{desk + "/live", "/e/" + code + "/projector/live"} {
			watcher := newDevice(s.address, teacher.cookies)
			t.Cleanup(watcher.close)
			check(t, watcher.follow(path))
		}
		stall(t, teacher, "/e/"+code+"/projector/live")
		tables = append(tables, seatClass(t, s, code, len(names))...)
	}
	return tables
}

func stall(t testing.TB, d *device, path string) {
	conn, err := net.Dial("tcp", d.address)
	check(t, err)
	t.Cleanup(func() { conn.Close() })
	check(t, conn.(*net.TCPConn).SetReadBuffer(1024))
	check(t, d.write(conn, "GET", path, ""))
}

func seatClass(t testing.TB, s *server, code string, pupils int) []*table {
	var tables []*table
	byMatch := map[string]*table{}
	for person := 1; person <= pupils; person++ {
		d := newDevice(s.address, "")
		t.Cleanup(d.close)
		_, err := d.ask("POST", "/e/"+code+"/seat", fmt.Sprint("person=", person))
		check(t, err)
		check(t, lobby(d, code))
		match := between(d.page.Bytes(), `name="match" value="`, `"`)
		if at := byMatch[match]; at != nil {
			at.devices[1] = d
		} else {
			byMatch[match] = &table{code: code, match: match, devices: [2]*device{d}, seen: map[string]int{}}
			tables = append(tables, byMatch[match])
		}
	}
	return tables
}

func lobby(d *device, code string) error {
	if _, err := d.ask("GET", "/e/"+code, ""); err != nil {
		return err
	}
	return d.follow(readScreen(d.page.Bytes()).live)
}

func (at *table) press(d *device, form string) error {
	_, err := d.ask("POST", "/e/"+at.code+"/play", form)
	return err
}

// begin tosses for the table's match or, once that is over, for a friendly.
func (at *table) begin(stop <-chan struct{}) error {
	if _, played := at.seen[at.match]; played {
		for _, d := range at.devices {
			if err := lobby(d, at.code); err != nil {
				return err
			}
		}
		if err := at.agreeFriendly(); err != nil {
			return err
		}
	}
	at.seen[at.match] = 0
	if err := at.press(at.devices[0], "do=begin&match="+at.match); err != nil {
		return err
	}
	// Nobody rolls before both have seen the toss.
	_, err := at.devices[1].await(stop, at.match, 0)
	return err
}

// agreeFriendly has the two challenge each other. A challenge lapses if the round ends before it is
// answered, which can happen once.
func (at *table) agreeFriendly() error {
	var seats [2]string
	for i, d := range at.devices {
		seats[i] = between(d.page.Bytes(), "live?seat=", `"`)
	}
	for i := range 3 {
		d := at.devices[i%2]
		if err := at.press(d, "do=challenge&opponent="+seats[1-i%2]); err != nil {
			return err
		}
		if at.match = between(d.page.Bytes(), `name="match" value="`, `"`); at.match != "" {
			return nil
		}
	}
	return errors.New("no friendly was agreed")
}

// roll presses Roll, now and then twice, and times it to the opponent's screen.
func (at *table) roll(stop <-chan struct{}) (over bool, err error) {
	moves := at.seen[at.match]
	mover, other := at.devices[moves%2], at.devices[1-moves%2]
	s, err := mover.await(stop, at.match, moves)
	if err != nil {
		return false, err
	}
	if !s.mayRoll {
		mover, other = other, mover
	}
	form, pressed := fmt.Sprintf("do=throw&match=%s&at=%d", at.match, moves), time.Now()
	if err := at.press(mover, form); err != nil {
		return false, err
	}
	at.seen[at.match]++
	if s, err = other.await(stop, at.match, moves+1); err != nil {
		return false, err
	}
	if at.waits = append(at.waits, s.since.Sub(pressed)); len(at.waits)%50 == 0 {
		err = at.press(mover, form)
	}
	return s.over, err
}

func (at *table) play(length time.Duration, stop <-chan struct{}) {
	time.Sleep(rand.N(min(length/10, startOver)))
	ticks, end := time.NewTicker(rollEvery), time.Now().Add(length)
	defer ticks.Stop()
	for over := true; at.err == nil && time.Now().Before(end); <-ticks.C {
		if over {
			if at.err = at.begin(stop); at.err != nil {
				return
			}
		}
		over, at.err = at.roll(stop)
	}
}

func playAll(tables []*table, length time.Duration, stop <-chan struct{}) {
	var playing sync.WaitGroup
	for _, at := range tables {
		playing.Go(func() { at.play(length, stop) })
	}
	playing.Wait()
}
