package classroom

import (
	"crypto/rand"
	"maps"
	"net/netip"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/dicebout/dicebout/internal/host/server"
)

const (
	addressSetting = "join-address"
	portSetting    = "port"
	openSetting    = "open-until"
	// staysOpen is how long a restart opens the network again by itself: a school day.
	staysOpen = 8 * time.Hour

	deviceCookie = "dicebout-device"
	// A device counts for devicesFor after it last asked for a page.
	devicesFor  = time.Hour
	mostDevices = 5000
)

// A network is the port that the app is served on.
type network interface {
	// LAN reports whether other devices can connect, and LANURLs at which addresses.
	LAN() bool
	LANURLs() []string
	SetLAN(open bool) error
	Port() int
}

// Listen takes a port for the app. Unless an address is given, that is the port which pupils last
// used, open to the local network if the organiser opened it today, so that devices can come back.
func (a *App) Listen(where server.Options) (*server.Server, error) {
	// A setting that cannot be read is as good as none.
	port, _ := a.venue.Setting(portSetting)
	open, _ := a.venue.Setting(openSetting)
	address, _ := a.venue.Setting(addressSetting)
	a.address.Store(&address)
	if where.Addr == "" {
		where.Port, _ = strconv.Atoi(port)
		until, _ := time.Parse(time.RFC3339, open)
		where.LAN = where.LAN || time.Now().Before(until)
	}
	listener, err := server.Open(where)
	if err != nil {
		return nil, err
	}
	if a.network = listener; where.Addr == "" && port == "" {
		a.rememberPort()
	}
	return listener, nil
}

// rememberPort is called when a pupil joins, and not at every start, so that starting a second copy
// by mistake does not move the lesson.
func (a *App) rememberPort() {
	_ = a.venue.SetSetting(portSetting, strconv.Itoa(a.network.Port())) // without it the usual port is tried
}

// addresses lists where pupils might reach the app, the likeliest first.
func (v *visit) addresses() []string {
	if v.publicURL != "" {
		return []string{v.publicURL}
	}
	all := v.network.LANURLs()
	here := url.URL{Scheme: "http", Host: v.r.Host}
	if v.secure() {
		here.Scheme = "https"
	}
	ip, _ := netip.ParseAddr(here.Hostname()) // a name is no address, and so not a loopback one
	local := ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+here.Hostname(), ".localhost")
	if !local && !slices.Contains(all, here.String()) {
		all = slices.Insert(all, 0, here.String())
	}
	return all
}

// An invitation tells pupils where to go. It has no Base while they have nowhere.
type invitation struct {
	Base, Code string
	link       string
}

// invite is the invitation to the visit's event or, with none, to the page that asks for a code.
func (v *visit) invite() invitation {
	all := v.addresses()
	if len(all) == 0 {
		return invitation{Code: v.code}
	}
	base := all[0]
	if chosen := *v.address.Load(); slices.Contains(all, chosen) {
		base = chosen
	}
	if v.code == "" {
		return invitation{Base: base, link: base + "/join"}
	}
	return invitation{base, v.code, base + pupilPath(v.code) + "?pass=" + v.keys.pass(v.code)}
}

// Address is what pupils type.
func (i invitation) Address() string { return strings.TrimPrefix(i.Base, "http://") + "/join" }

// devices counts the browsers that have come to join. Addresses would not do: a class may share one.
type devices struct {
	mu   sync.Mutex
	seen map[string]time.Time
}

func (d *devices) add(id string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.seen == nil {
		d.seen = map[string]time.Time{}
	}
	if len(d.seen) < mostDevices {
		d.seen[id] = time.Now()
	}
}

func (d *devices) count() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.DeleteFunc(d.seen, func(_ string, seen time.Time) bool { return time.Since(seen) > devicesFor })
	return len(d.seen)
}

func (v *visit) countDevice() {
	if v.isOrganiser() {
		return
	}
	id, fresh := v.cookie(deviceCookie), rand.Text()
	if len(id) != len(fresh) {
		id = fresh
		v.setCookie(deviceCookie, id, "/", 1)
	}
	v.devices.add(strings.Clone(id))
}

// A connection is the connection check, and the controls that go with it.
type connection struct {
	invitation
	Addresses    []string
	Open, Behind bool
	Devices      int
	Port         int
}

func (v *visit) connection() connection {
	return connection{
		invitation: v.invite(), Addresses: v.addresses(), Open: v.network.LAN(), Behind: v.publicURL != "",
		Devices: v.devices.count(), Port: v.network.Port(),
	}
}

// applyNetwork does what a button of the connection check asks: "open", "close" or an address to show.
func (v *visit) applyNetwork(order string) error {
	switch {
	case order == "":
		return nil
	case slices.Contains(v.addresses(), order):
		v.address.Store(&order)
		return v.venue.SetSetting(addressSetting, order)
	case order != "open" && order != "close":
		return refuse("this computer no longer has the address %.60q; pick another", order)
	}
	if err := v.network.SetLAN(order == "open"); err != nil {
		return refuse("the network could not be changed (%v); stop dicebout, and start it again with: dicebout serve --lan", err)
	}
	until := ""
	if order == "open" {
		until = time.Now().Add(staysOpen).Format(time.RFC3339)
	}
	return v.venue.SetSetting(openSetting, until)
}

func (v *visit) changeNetwork() error {
	if err := v.applyNetwork(v.field("network")); err != nil {
		return err
	}
	v.redirect("/events")
	return nil
}

func (v *visit) networkLive() error {
	var shown connection
	return v.follow(feed{every: time.Second, organiser: true, draw: func() (drawing, error) {
		c := v.connection()
		if reflect.DeepEqual(c, shown) {
			return nil, nil
		}
		shown = c
		return whole(pages.HTML("connection", c))
	}})
}
