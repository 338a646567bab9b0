package server

import (
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

// A wifi passes one device's connections on to the server, except while it is down.
type wifi struct {
	url string

	mu    sync.Mutex
	down  bool
	conns []net.Conn
}

func newWifi(t *testing.T, s *school) *wifi {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	w := &wifi{url: "http://" + listener.Addr().String()}
	t.Cleanup(func() {
		listener.Close()
		w.setDown(true)
	})
	go func() {
		for device, err := listener.Accept(); err == nil; device, err = listener.Accept() {
			w.connect(device, strings.TrimPrefix(s.url, "http://"))
		}
	}()
	return w
}

func (w *wifi) connect(device net.Conn, address string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.down {
		device.Close()
		return
	}
	server, err := net.Dial("tcp", address)
	if err != nil {
		device.Close()
		return
	}
	w.conns = append(w.conns, device, server)
	for _, ends := range [][2]net.Conn{{device, server}, {server, device}} {
		go func() {
			_, _ = io.Copy(ends[0], ends[1]) // it ends when either side is closed
			ends[0].Close()
		}()
	}
}

func (w *wifi) setDown(down bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, conn := range w.conns {
		conn.Close()
	}
	w.down, w.conns = down, nil
}

// forge sends a form that the page does not offer, as a pupil could from the browser's console.
func forge(p *tab, path, fields string) int {
	return browsertest.Eval[int](p, fmt.Sprintf(`fetch(%s, {method: "POST", body: new URLSearchParams(%s)}).then((answer) => answer.status)`,
		browsertest.Quote(path), browsertest.Quote(fields)))
}

func tapDice(p *tab, faces ...int) {
	for i, face := range faces {
		press(p, fmt.Sprintf("[name=die%d][value='%d']", i+1, face))
	}
}

// Ada tries everything that she can, and Ben's device keeps dropping off the network.
func TestALessonWithACheatAndABadConnection(t *testing.T) {
	browsertest.Need(t)
	l := newLesson(t, 4, "matches-each", "2", "real-dice", "on")
	desk := signedIn(t, l.school, browsertest.Options{Size: browsertest.Projector})
	desk.Open(browsertest.OnHost(l.url) + deskPath(l.code))
	ada, bensWifi := joinAs(t, l.school, l.code, 1), newWifi(t, l.school)
	ben := browsertest.New(t, browsertest.Options{Size: browsertest.Phone})
	ben.Expect("net::ERR_")
	ben.Open(browsertest.OnHost(bensWifi.url) + l.home)
	press(ben, "#seat-2")
	ben.Wait("#lobby")
	press(desk, "#joining-switch")
	desk.WaitText("#joining", "Joining is closed")

	ada.Expect("status of 4")
	cannot := func(what, path, fields string) {
		t.Helper()
		before := l.event(l.code)
		if status := forge(ada, path, fields); l.event(l.code) != before {
			t.Fatalf("Ada could %s (status %d)", what, status)
		}
	}
	dropOff := func(meanwhile func()) {
		bensWifi.setDown(true)
		ben.Wait("html[data-offline]")
		meanwhile()
		bensWifi.setDown(false)
	}
	cannot("take a second name", l.home+"/seat", "person=3")
	cannot("begin another table's match", l.play, "do=begin&match=2")
	cannot("enter a result", deskPath(l.code)+"/result", "match=1&winner=1")

	// While Ben is away, Ada asks for real dice and tries to throw them without his agreement.
	dropOff(func() {
		press(ada, "#with-real-dice summary")
		press(ada, "[name=opener][value='1']")
		ada.WaitText("#prompt", "must agree")
		cannot("type dice alone", l.play, "move=6-6&match=1&at=0")
		cannot("agree with herself", l.play, "do=agree&match=1&seen="+l.event(l.code).Match(1).Revision())
		cannot("give up her name", l.home+"/leave", "")
	})
	ben.WaitText("#prompt", "asks to use real dice")
	ben.Shot("phone-offer")
	press(ben, "[value=agree]")

	// She types a 12 that she did not throw. Ben comes back, says so, and the desk sees it.
	ada.Wait(".faces")
	dropOff(func() {
		tapDice(ada, 6, 6)
		ada.WaitText("#prompt", "confirms it")
		cannot("confirm her own result", l.play, "do=agree&match=1&seen="+l.event(l.code).Match(1).Revision())
	})
	ben.WaitText("#prompt", "typed in")
	ben.Shot("phone-claim")
	press(ben, "[value=disagree]")
	desk.WaitText("#match-1.stalled", "disputed")
	ada.WaitText("#prompt", "says that is wrong")
	press(ada, "#undo")
	tapDice(ada, 3, 4)
	ben.Wait("#board[data-moves='1'] .faces")
	cannot("throw for Ben", l.play, "move=1-1&match=1&at=1")

	// Ben reloads, and throws a real 12. Ada can neither take it back nor make it vanish by refusing it.
	ben.Reload()
	tapDice(ben, 6, 6)
	ada.Wait("[value=disagree]")
	cannot("take back Ben's throw", l.play, "do=undo&match=1&at=2")
	press(ada, "[value=disagree]")
	desk.WaitText("#match-1.stalled", "disputed")
	press(desk, "#match-1 .more")
	desk.Wait("#accept")
	desk.Shot("desk-dispute")
	press(desk, "#accept")
	desk.WaitText("#match-1", "Typed in by "+class[1]+", accepted by the organiser")
	cannot("undo the finished match", l.play, "do=undo&match=1&at=2")

	// Her challenge only asks. Ben then misses the rest of the lesson, and comes back to his medal.
	press(ada, "#controls a")
	press(ada, "#friendly summary")
	press(ada, "#friend-2")
	ben.Wait("#challenge-1")
	ben.Shot("phone-challenge")
	dropOff(func() {
		l.do("result", "match", "2", "winner", "3")
		for _, m := range l.event(l.code).Rounds()[1].Matches {
			winner := m.Sides[0]
			if m.Has(2) {
				winner = 2
			}
			l.do("result", "match", m.ID.String(), "winner", fmt.Sprint(winner))
		}
	})
	ben.WaitText("#controls a", "See your place")
	press(ben, "#controls a")
	ben.Wait(".prize .gold")
	if m := l.event(l.code).Match(1); m.Winner() != 2 || m.Play.Moves != "3-4 6-6" {
		t.Errorf("the first match went to %d, with the moves %s", m.Winner(), m.Play.Moves)
	}
}

func TestSetUpAndTheDeskKeepWhatWasTyped(t *testing.T) {
	browsertest.Need(t)
	s := newSchool(t)
	desk := signedIn(t, s, browsertest.Options{Size: browsertest.Projector})
	desk.Expect("status of 422")
	desk.Open(browsertest.OnHost(s.url) + "/events/new")
	chooseFile(desk, class)
	desk.WaitText("#plan", "31 players")
	press(desk, "[name=here][value='1']")
	desk.Fill("[name=name]", "Adaeze Okafor")
	desk.Wait("[name=name][value='Adaeze Okafor']")
	desk.Fill("#names", "Lena Late")
	desk.Wait("[name=name][value='Lena Late']")
	desk.Fill("[name=minutes]", "2.5")
	desk.WaitText("#problem-minutes", "whole number")
	desk.FullShot("set-up-refused")
	desk.Fill("[name=minutes]", "25")
	desk.WaitText("#plan", "31 players")
	press(desk, "#draw")
	desk.WaitText("#grid", "Adaeze Okafor")
	if grid := desk.Text("#grid"); !strings.Contains(grid, "Lena Late") || strings.Contains(grid, class[1]) {
		t.Errorf("the tables are %s", grid)
	}

	// A refused count stays, with its message, while the event changes around it.
	path := must(url.Parse(desk.URL())).Path
	press(desk, "#tabs a[href$=odds]")
	desk.Fill("#tallies [name=count-ippon]", "2.5")
	press(desk, "#tallies .use-totals")
	desk.Wait("#tallies [aria-invalid]")
	s.organiser().post(path+"/autoplay", "match", "1").wantOK()
	if desk.WaitText("#take-back", "match 1"); !desk.Has("#tallies [aria-invalid][value='2.5']") {
		t.Error("an update wiped the refused count")
	}
}
