package desk

import (
	"time"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/ui/web/classroom"
)

// A Network is how pupils' devices reach the app.
type Network interface {
	// Connection is how things stand for an event or, with no code, for the page that asks for one.
	Connection(r *classroom.Request, code string) Connection
	// Change does what a button of the connection check asks: "open", "close", or an address to show.
	Change(r *classroom.Request, choice string) error
}

// A Connection is the connection check: whether and where devices can reach the app.
type Connection struct {
	classroom.Invitation
	// Addresses are all those at which pupils might reach it.
	Addresses []string
	// Open means that other devices can connect, and Proxied that they do so through a reverse proxy.
	Open, Proxied bool
	// Devices is how many have got through lately.
	Devices int
	Port    int
}

// connection is nil for a host without a network.
func (d *Desk) connection(r *classroom.Request, code string) *Connection {
	if d.config.Network == nil {
		return nil
	}
	return new(d.config.Network.Connection(r, code))
}

// changeNetwork acts on the connection check's buttons, if one was pressed.
func (d *Desk) changeNetwork(r *classroom.Request, choice string) error {
	if choice == "" || d.config.Network == nil {
		return nil
	}
	return d.config.Network.Change(r, choice)
}

func (d *Desk) postNetwork(r *classroom.Request) error {
	if err := d.changeNetwork(r, r.FormValue("network")); err != nil {
		return err
	}
	r.Redirect("/events")
	return nil
}

func (d *Desk) streamNetwork(r *classroom.Request) error {
	r.Stream(classroom.Feed{Every: time.Second, Draw: func() ([]templ.Component, error) {
		return []templ.Component{connectionCheck(r.P, d.connection(r, ""))}, nil
	}})
	return nil
}
