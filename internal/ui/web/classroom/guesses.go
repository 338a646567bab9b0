package classroom

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
)

const (
	// An address may get freeGuesses codes wrong, and one more is forgiven every forgiveEvery.
	freeGuesses  = 60
	forgiveEvery = 5 * time.Second
	// After that each code from it waits, and mostWaiting wait at once. Right ones wait too, or a
	// quick answer would tell a guesser all that they need.
	guessPause  = 2 * time.Second
	mostWaiting = 64
	// mostGuessers bounds the memory. Addresses beyond it count as one.
	mostGuessers = 4096

	passCookie = "dicebout-pass"
	passDays   = 30
)

// guesses slows an address that tries many codes, but does not shut it out: it may be a whole school.
type guesses struct {
	pause time.Duration

	mu sync.Mutex
	by map[netip.Prefix]*guesser
}

type guesser struct {
	forgiven time.Time
	waiting  int
}

func newGuesses() *guesses { return &guesses{pause: guessPause, by: map[netip.Prefix]*guesser{}} }

func (g *guesses) find(from netip.Prefix) *guesser {
	if g.by[from] == nil && len(g.by) >= mostGuessers {
		maps.DeleteFunc(g.by, func(_ netip.Prefix, one *guesser) bool { return one.waiting == 0 && time.Since(one.forgiven) > 0 })
		if len(g.by) >= mostGuessers {
			from = netip.Prefix{}
		}
	}
	if g.by[from] == nil {
		g.by[from] = &guesser{}
	}
	return g.by[from]
}

// wait holds up an address that has used its free guesses, and reports whether it may try a code.
func (g *guesses) wait(ctx context.Context, from netip.Prefix) bool {
	g.mu.Lock()
	one := g.find(from)
	free, full := time.Until(one.forgiven) < freeGuesses*forgiveEvery, one.waiting >= mostWaiting
	if free || full {
		g.mu.Unlock()
		return free
	}
	one.waiting++
	g.mu.Unlock()

	select {
	case <-time.After(g.pause):
	case <-ctx.Done():
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	one.waiting--
	return ctx.Err() == nil
}

func (g *guesses) wrong(from netip.Prefix) {
	g.mu.Lock()
	defer g.mu.Unlock()
	one := g.find(from)
	owed := min(max(time.Until(one.forgiven), 0)+forgiveEvery, 2*freeGuesses*forgiveEvery)
	one.forgiven = time.Now().Add(owed)
}

// origin is the address that a request came from, or for IPv6 its network. What a proxy says counts
// only where one has been declared.
func (v *visit) origin() netip.Prefix {
	peer, _ := netip.ParseAddrPort(v.r.RemoteAddr) // unknown addresses count as one
	address := peer.Addr().Unmap()
	if hops := strings.Join(v.r.Header.Values("X-Forwarded-For"), ","); v.publicURL != "" && (address.IsLoopback() || address.IsPrivate()) {
		if client, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = client.Unmap()
		}
	}
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}

// admit lets in whoever has an event's code, and otherwise answers the request. A device that has
// been let in before, or that scanned the QR code, has a pass and is never held up.
func (v *visit) admit() bool {
	if typed := v.r.PathValue("code"); typed != v.code && v.code != "" {
		// Cookies go by the path, so an event has only one.
		rest := strings.TrimPrefix(v.r.URL.Path, "/e/"+typed)
		v.redirect(pupilPath(url.PathEscape(v.code)) + rest)
		return false
	}
	pass := v.keys.pass(v.code)
	if same(v.cookie(passCookie), pass) || v.isOrganiser() {
		return true
	}
	if !same(v.r.URL.Query().Get("pass"), pass) && !v.guesses.wait(v.r.Context(), v.origin()) {
		v.w.Header().Set("Retry-After", "2")
		v.askForCode(http.StatusTooManyRequests, "Too many codes are being tried from this network. Scan the QR code, or try again in a moment.")
		return false
	}
	if _, err := v.venue.Event(v.code); err != nil {
		if errors.Is(err, event.ErrNotFound) {
			v.guesses.wrong(v.origin())
		}
		v.fail(err)
		return false
	}
	v.setCookie(passCookie, pass, pupilPath(v.code), passDays)
	return true
}

// join asks for a code, and sends a typed one to its event.
func (v *visit) join() error {
	v.countDevice()
	if code := venue.Normal(v.field("code")); strings.Trim(code, "./") != "" {
		v.redirect(pupilPath(url.PathEscape(code)))
	} else {
		v.askForCode(http.StatusOK, "")
	}
	return nil
}

func pupilPath(code string) string { return "/e/" + code }
func deskPath(code string) string  { return "/events/" + code }
