package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"
)

// TestEveryRouteAsEveryVisitor has its own list of who may do what, so a route that is added without
// a line here fails it.
func TestEveryRouteAsEveryVisitor(t *testing.T) {
	const (
		open    = "open"    // to anyone, and shows no event
		coded   = "coded"   // to anyone who names the event
		seated  = "seated"  // to a seat in that event, and not even to the organiser
		private = "private" // to the organiser
	)
	access := map[string]string{
		"GET /events": open, "POST /events/key": open, "GET /join": open,
		"GET /e/{code}": coded, "GET /e/{code}/live": coded, "POST /e/{code}/seat": coded,
		"GET /e/{code}/projector": coded, "GET /e/{code}/projector/live": coded,
		"POST /e/{code}/play": seated, "POST /e/{code}/leave": seated,
	}
	for _, path := range strings.Fields("new network/live {code} {code}/live {code}/backup {code}/export/{file} {code}/print/{kind}") {
		access["GET /events/"+path] = private
	}
	for _, path := range strings.Fields("sign-out new-key new network restore") {
		access["POST /events/"+path] = private
	}
	for _, order := range strings.Fields("delete result reopen autoplay finish add-round play-off add withdraw rejoin rename hold start tally undo accept free-seats free-seat settings hands network") {
		access["POST /events/{code}/"+order] = private
	}
	s := newSchool(t)
	if len(access) != len(s.routes) {
		t.Errorf("there are %d routes, and %d are listed here", len(s.routes), len(access))
	}

	other := s.organiser().post("/events/new", "names", "Xavier Elsewhere\nYara Elsewhere", "room", "devices", "do", "draw").wantOK()
	otherCode := strings.TrimPrefix(other.path, "/events/")
	outsider := s.pupil(otherCode, 1)
	// A browser would keep these cookies to their own event. This one tries them everywhere.
	stolen := outsider.client.Jar.Cookies(must(url.Parse(s.url + pupilPath(otherCode))))
	outsider.client.Jar = nil
	for _, c := range stolen {
		outsider.header.Add("Cookie", c.String())
	}

	for _, route := range s.routes {
		who, listed := access[route.Pattern]
		if !listed {
			t.Errorf("%s is not listed here", route.Pattern)
			continue
		}
		teacher := s.organiser()
		code := teacher.create(4, "room", "devices")
		method, path, _ := strings.Cut(strings.NewReplacer("{code}", code, "{file}", "matches.csv", "{kind}", "pairings").Replace(route.Pattern), " ")
		try := func(v *visitor) reply {
			if method == http.MethodGet {
				return v.get(path)
			}
			return v.post(path, "do", "begin", "match", "1", "person", "1", "entrant", "1", "winner", "1", "name", "Late", "sure", "on", "odds", "revealed")
		}
		pupil, key := s.pupil(code, 1), s.key()
		for _, visit := range []struct {
			name    string
			visitor *visitor
			allowed bool
		}{
			{"a stranger", s.stranger(), who == open || who == coded},
			{"another event's pupil", outsider, who == open || who == coded},
			{"a pupil", pupil, who != private},
			{"the organiser", teacher, who != seated},
		} {
			before := s.event(code)
			got := try(visit.visitor).lacks(key, s.key())
			if refused := got.status == http.StatusForbidden; refused == visit.allowed && route.Pattern != "POST /events/key" || got.status >= 500 {
				t.Errorf("%s as %s: status %d", route.Pattern, visit.name, got.status)
			}
			if !visit.allowed && s.event(code) != before {
				t.Errorf("%s as %s changed the event", route.Pattern, visit.name)
			}
			if visit.visitor != teacher {
				got.lacks("Elsewhere", otherCode)
			}
			if visit.visitor != teacher && (who == open || who == private) {
				got.lacks(class[0], ">"+code)
			}
		}
	}
}

func TestTheKey(t *testing.T) {
	s := newSchool(t)
	link := must(url.Parse(must(s.KeyLink(s.url))))
	if link.RawQuery != "" || link.Fragment != "key="+s.key() {
		t.Errorf("the link is %s; the key must be only in its fragment", link)
	}
	v := s.stranger()
	v.post("/events/key", "key", "").want(http.StatusForbidden, "not this server’s key")
	v.post("/events/key?key=" + s.key()).want(http.StatusForbidden)
	v.post("/events/key", "key", " "+link.String()+"\n").wantOK("New event")

	second := s.organiser()
	until := second.listen("/events/network/live")
	until("connection")
	v.post("/events/new-key").wantOK("old key no longer works")
	until("refresh")
	second.get("/events/new").want(http.StatusForbidden)
	v.get("/events/new").wantOK()
	v.post("/events/sign-out").wantOK("Sign in")
}

func TestAReplacedKeyStopsWorkingOnASecondServer(t *testing.T) {
	first := newSchool(t)
	second := openSchool(t, first.dir, Options{Addr: "127.0.0.1:0"})
	old, elsewhere := first.key(), second.organiser()
	until := elsewhere.listen("/events/network/live")
	until("connection")
	first.organiser().post("/events/new-key").wantOK()
	elsewhere.get("/events/new").want(http.StatusForbidden)
	elsewhere.post("/events/key", "key", old).want(http.StatusForbidden)
	until("refresh")
	elsewhere.post("/events/key", "key", first.key()).wantOK("New event")
}

func TestAnotherSiteCannotUseTheOrganisersBrowser(t *testing.T) {
	s := newSchool(t)
	teacher := s.organiser()
	code := teacher.create(4, "room", "devices")
	teacher.header.Set("Origin", "http://other.test")
	teacher.post(deskPath(code) + "/finish").want(http.StatusForbidden)

	// A name that has been pointed at this computer is the same origin to itself, but has no cookie.
	rebound := s.stranger()
	rebound.header = http.Header{"Host": {"other.test"}, "Origin": {"http://other.test"}, "X-Forwarded-For": {"127.0.0.1"}}
	rebound.post(deskPath(code)+"/finish").want(http.StatusForbidden, "Sign in")
	if s.event(code).Over() {
		t.Error("the event was finished")
	}
}

func TestCookiesAndAddressBehindAProxy(t *testing.T) {
	s := openSchool(t, t.TempDir(), Options{Addr: "127.0.0.1:0"}, func(a *App) { a.network.publicURL = "https://dice.school.test" })
	code := s.organiser().create(4, "room", "devices")
	for _, secure := range []bool{false, true} {
		v := s.stranger()
		v.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		if secure {
			v.header.Set("X-Forwarded-Proto", "https")
		}
		c := must(http.ParseSetCookie(v.post("/events/key", "key", s.key()).header.Get("Set-Cookie")))
		if c.Secure != secure || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode || c.Value == s.key() {
			t.Errorf("with TLS %t the cookie is %s", secure, c)
		}
	}
	s.stranger().get(pupilPath(code) + "/projector").wantOK("https://dice.school.test/join")

	guesser := s.stranger()
	guesser.header.Set("X-Forwarded-For", "10.9.9.9, 192.0.2.7")
	guesser.get("/e/BBBBBB").want(http.StatusNotFound)
	s.guesses.mu.Lock()
	defer s.guesses.mu.Unlock()
	if s.guesses.by[netip.MustParsePrefix("192.0.2.7/32")] == nil {
		t.Errorf("the guess was not put down to the address that the proxy saw: %v", s.guesses.by)
	}
}

func TestGuessingIsSlowedAndTheClassStillGetsIn(t *testing.T) {
	const pause = 50 * time.Millisecond
	s := openSchool(t, t.TempDir(), Options{Addr: "127.0.0.1:0"}, func(a *App) { a.guesses.pause = pause })
	code := s.organiser().create(4, "room", "devices")
	seated, guesser := s.pupil(code, 1), s.stranger()
	for i := range freeGuesses + 10 {
		guesser.header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", i))
		guesser.get(fmt.Sprint("/e/X", i)).want(http.StatusNotFound, "no event with that code")
	}
	began := time.Now()
	s.stranger().get("/join?code=" + strings.ToLower(code)).wantOK("Tap your name")
	if time.Since(began) < pause {
		t.Error("a right code was not held up, so a guesser could tell it by its speed")
	}

	// This is a flood that has filled the queue.
	s.guesses.mu.Lock()
	s.guesses.find(netip.MustParsePrefix("127.0.0.1/32")).waiting = maxWaiting
	s.guesses.mu.Unlock()
	s.stranger().get(pupilPath(code)).want(http.StatusTooManyRequests, "Scan the QR code")
	s.stranger().get(pupilPath(code) + "?pass=AAAAAAAAAA").want(http.StatusTooManyRequests)
	s.stranger().get(pupilPath(code) + "?pass=" + s.keys.pass(code)).wantOK("Tap your name")
	seated.get(pupilPath(code)).wantOK("You play")
}

func TestASeatMovesOnlyInItsOwnMatchAndTurn(t *testing.T) {
	s := newSchool(t)
	teacher := s.organiser()
	code := teacher.create(4, "game", "boxing", "schedule", "knockout", "room", "devices")
	play, sides := pupilPath(code)+"/play", s.event(code).Match(1).Sides
	pair := [2]*visitor{s.pupil(code, 1), s.pupil(code, 4)}
	if sides[0] != 1 || sides[1] != 4 {
		t.Fatalf("match 1 is %v", sides)
	}
	s.stranger().post(pupilPath(code)+"/seat", "person", "1").want(http.StatusUnprocessableEntity, "Another device has that name")
	s.pupil(code, 2).post(play, "do", "begin", "match", "1").want(http.StatusForbidden, "not your match")
	pair[0].post(play, "do", "begin", "match", "1").wantOK("wins the toss")
	opener := s.event(code).Match(1).Play.Opener
	red, blue := pair[opener], pair[opener.Other()]
	blue.post(play, "do", "throw", "match", "1", "at", "0").want(http.StatusUnprocessableEntity, "not your turn")
	red.post(play, "move", "6-6", "match", "1", "at", "0").want(http.StatusUnprocessableEntity, "app throws the dice")

	var presses sync.WaitGroup
	for range 5 {
		presses.Go(func() { red.post(play, "do", "throw", "match", "1", "at", "0") })
	}
	presses.Wait()
	red.post(play, "do", "undo", "match", "1", "at", "1").want(http.StatusUnprocessableEntity, "cannot be taken back")
	if n := s.event(code).Match(1).Play.Len(); n != 1 {
		t.Errorf("five presses made %d rolls", n)
	}

	until := red.listen(pupilPath(code) + "/live")
	teacher.post(deskPath(code)+"/free-seat", "person", fmt.Sprint(sides[opener])).wantOK()
	until("Tap your name")
	red.post(play, "do", "throw", "match", "1", "at", "1").want(http.StatusForbidden)
}

func TestOpeningToTheNetworkOutlastsARestart(t *testing.T) {
	s := newSchool(t)
	teacher := s.organiser()
	s.pupil(teacher.create(2, "room", "devices"), 1)
	teacher.get("/events").wantOK("Only this computer")
	teacher.post("/events/network", "network", "open").wantOK("Stop new devices")
	teacher.post("/events/network", "network", "http://other.test").want(http.StatusUnprocessableEntity)
	s.stop()

	again := openSchool(t, s.dir, Options{})
	if !again.server.LAN() || again.url != s.url {
		t.Fatalf("it came back at %s, open %t; it was at %s", again.url, again.server.LAN(), s.url)
	}
	teacher.post("/events/network", "network", "close").wantOK("Only this computer")
	again.stop()
	if openSchool(t, s.dir, Options{}).server.LAN() {
		t.Error("it opened again after being closed")
	}
}

// twoCards stands for a computer on two networks.
type twoCards struct{ listener }

func (twoCards) LANURLs() []string { return []string{"http://wired.test:1", "http://wireless.test:1"} }

func TestPickingTheAddressAndCountingDevices(t *testing.T) {
	s := openSchool(t, t.TempDir(), Options{Addr: "127.0.0.1:0"}, func(a *App) { a.network.listener = twoCards{a.network.listener} })
	teacher := s.organiser()
	code := teacher.create(4, "room", "devices")
	teacher.get(pupilPath(code) + "/projector").wantOK("wired.test:1/join")
	teacher.post(deskPath(code)+"/network", "network", "http://wireless.test:1").wantOK("No device has reached")
	teacher.get(pupilPath(code) + "/projector").wantOK("wireless.test:1/join")

	s.stranger().get("/join").wantOK()
	s.pupil(code, 1).get("/join").wantOK()
	teacher.get("/events/new").wantOK("2 devices have reached the app")
}
