package server

import (
	"crypto/rand"
	"maps"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/desk"
	"github.com/dicebout/dicebout/internal/venue"
)

const (
	addressSetting = "join-address"
	portSetting    = "port"
	openSetting    = "open-until"
	// staysOpen is how long a restart opens the network again by itself: a school day.
	staysOpen = 8 * time.Hour

	deviceCookie = "dicebout-device"
	// A device is counted for deviceLifetime after it last asked for a page.
	deviceLifetime = time.Hour
	maxDevices     = 5000
)

// A listener is the port that the app is served on. Tests stand in for a computer on several networks.
type listener interface {
	LAN() bool
	LANURLs() []string
	SetLAN(open bool) error
	Port() int
}

// A network is how pupils' devices reach the app. It is the desk's [desk.Network].
type network struct {
	listener
	venue     *venue.Venue
	keys      *keys
	publicURL string
	// chosen is the address that the organiser picked for pupils, if any.
	chosen atomic.Pointer[string]

	mu sync.Mutex
	// devices says when each browser last came to join. Addresses would not do: a class may share one.
	devices map[string]time.Time
}

// Listen takes a port for the app. Unless an address is given, that is the port which pupils last
// used, open to the local network if the organiser opened it today, so that devices can come back.
func (a *App) Listen(where Options) (*Server, error) {
	// A setting that cannot be read is treated as unset.
	port, _ := a.venue.Setting(portSetting)
	open, _ := a.venue.Setting(openSetting)
	address, _ := a.venue.Setting(addressSetting)
	a.network.chosen.Store(&address)
	if where.Addr == "" {
		where.Port, _ = strconv.Atoi(port)
		until, _ := time.Parse(time.RFC3339, open)
		where.LAN = where.LAN || time.Now().Before(until)
	}
	s, err := Open(where)
	if err != nil {
		return nil, err
	}
	if a.network.listener = s; where.Addr == "" && port == "" {
		a.network.rememberPort()
	}
	return s, nil
}

// rememberPort is called when a pupil joins, and not at every start, so that starting a second copy
// by mistake does not move the lesson.
func (n *network) rememberPort() {
	port := strconv.Itoa(n.Port())
	// The store is asked each time, because another copy may have changed it.
	if stored, _ := n.venue.Setting(portSetting); stored != port {
		_ = n.venue.SetSetting(portSetting, port) // without it the usual port is tried
	}
}

// addresses lists where pupils might reach the app, the likeliest first.
func (n *network) addresses(r *classroom.Request) []string {
	if n.publicURL != "" {
		return []string{n.publicURL}
	}
	all := n.LANURLs()
	here := url.URL{Scheme: "http", Host: r.Host}
	if r.Secure() {
		here.Scheme = "https"
	}
	ip, _ := netip.ParseAddr(here.Hostname()) // a name is no address, and so not a loopback one
	local := ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+here.Hostname(), ".localhost")
	if !local && !slices.Contains(all, here.String()) {
		all = slices.Insert(all, 0, here.String())
	}
	return all
}

func (n *network) invitation(r *classroom.Request, code string) classroom.Invitation {
	return n.invitationAmong(n.addresses(r), code)
}

func (n *network) invitationAmong(all []string, code string) classroom.Invitation {
	if len(all) == 0 {
		return classroom.Invitation{}
	}
	base := all[0]
	if chosen := *n.chosen.Load(); slices.Contains(all, chosen) {
		base = chosen
	}
	if code == "" {
		return classroom.Invitation{Base: base, Link: base + "/join"}
	}
	return classroom.Invitation{Base: base, Code: code, Link: base + classroom.PupilPath(code) + "?pass=" + n.keys.pass(code)}
}

func (n *network) Connection(r *classroom.Request, code string) desk.Connection {
	n.mu.Lock()
	maps.DeleteFunc(n.devices, func(_ string, seen time.Time) bool { return time.Since(seen) > deviceLifetime })
	devices := len(n.devices)
	n.mu.Unlock()
	addresses := n.addresses(r) // this asks the system about every network card
	return desk.Connection{
		Invitation: n.invitationAmong(addresses, code), Addresses: addresses,
		Open: n.LAN(), Proxied: n.publicURL != "", Devices: devices, Port: n.Port(),
	}
}

func (n *network) Change(r *classroom.Request, choice string) error {
	switch {
	case slices.Contains(n.addresses(r), choice):
		n.chosen.Store(&choice)
		return n.venue.SetSetting(addressSetting, choice)
	case choice != "open" && choice != "close":
		return event.Errorf(event.ErrRefused, "this computer no longer has the address %.60q; pick another", choice)
	}
	if err := n.SetLAN(choice == "open"); err != nil {
		return event.Errorf(event.ErrRefused, "the network could not be changed (%v); stop dicebout, and start it again with: dicebout serve --lan", err)
	}
	until := ""
	if choice == "open" {
		until = time.Now().Add(staysOpen).Format(time.RFC3339)
	}
	return n.venue.SetSetting(openSetting, until)
}

// countDevice adds a pupil's browser to the connection check.
func (n *network) countDevice(r *classroom.Request) {
	if n.keys.isOrganiser(r) {
		return
	}
	id, fresh := r.CookieValue(deviceCookie), rand.Text()
	if len(id) != len(fresh) {
		id = fresh
		r.SetCookie(deviceCookie, id, "/", 1)
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.devices == nil {
		n.devices = map[string]time.Time{}
	}
	if len(n.devices) < maxDevices {
		n.devices[strings.Clone(id)] = time.Now()
	}
}

// origin is the address that a request came from, or for IPv6 its network. What a proxy says counts
// only where one has been declared.
func (n *network) origin(r *classroom.Request) netip.Prefix {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // unknown addresses count as one
	address := peer.Addr().Unmap()
	if hops := strings.Join(r.Header.Values("X-Forwarded-For"), ","); n.publicURL != "" && (address.IsLoopback() || address.IsPrivate()) {
		if client, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = client.Unmap()
		}
	}
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}
