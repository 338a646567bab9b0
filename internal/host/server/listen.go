// Package server serves a handler to browsers: on this computer or the local network, with
// time-outs, limits and protective headers, until it is told to stop.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// DefaultPort is tried first when no address is given.
const DefaultPort = 3636

const (
	// nextPorts are tried after a busy one before any free one, so that bookmarks tend to keep working.
	nextPorts = 10
	// grace is how long requests have to finish at shutdown. Then they are cancelled, and have as long again.
	grace = time.Second
)

// Options say where to listen.
type Options struct {
	// Addr is HOST:PORT. It is used as it is, and refused if it is busy. An empty host is loopback,
	// or with LAN every address.
	Addr string
	// Port is tried first if there is no Addr, and given up if it is busy. Zero is DefaultPort.
	Port int
	// LAN lets other devices connect.
	LAN bool
}

// A Server has a port, and serves nothing until [Server.Serve].
type Server struct {
	http   http.Server
	failed chan error

	mu       sync.Mutex
	listener net.Listener
	serving  bool
}

// Open takes a port.
func Open(o Options) (*Server, error) {
	listener, err := open(o)
	if err != nil {
		return nil, err
	}
	return &Server{listener: listener, failed: make(chan error, 1)}, nil
}

func anyHost(lan bool) string {
	if lan {
		return ""
	}
	return "127.0.0.1"
}

func open(o Options) (net.Listener, error) {
	if o.Addr != "" {
		return openExactly(o)
	}
	first := cmp.Or(o.Port, DefaultPort)
	for port := first; port <= first+nextPorts; port++ {
		if listener, err := net.Listen("tcp", net.JoinHostPort(anyHost(o.LAN), strconv.Itoa(port))); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", net.JoinHostPort(anyHost(o.LAN), "0"))
}

func openExactly(o Options) (net.Listener, error) {
	host, port, err := net.SplitHostPort(o.Addr)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return nil, fmt.Errorf("the address cannot be %.60q: write a host and a port, like 127.0.0.1:%d", o.Addr, DefaultPort)
	}
	host = cmp.Or(host, anyHost(o.LAN))
	if !o.LAN && host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return nil, fmt.Errorf("%.60q would let other devices connect: add --lan to allow that", o.Addr)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s (%w): try another port, or leave out --addr to get a free one",
			o.Addr, cmp.Or(errors.Unwrap(err), err))
	}
	return listener, nil
}

// Serve answers requests, behind [Guard], until the context ends. A handler that streams must lift
// the write time-out with [http.ResponseController], and return when its request's context ends.
func (s *Server) Serve(ctx context.Context, site components.Site, handler http.Handler) error {
	requests, cancelRequests := context.WithCancel(context.WithoutCancel(ctx))
	defer cancelRequests()
	s.mu.Lock()
	s.http = http.Server{
		Handler:           Guard(site, handler),
		BaseContext:       func(net.Listener) context.Context { return requests },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    128 << 10, // the longest match's moves, twice over
	}
	s.serving = true
	go s.accept(s.listener)
	s.mu.Unlock()

	var failure error
	select {
	case failure = <-s.failed:
	case <-ctx.Done():
	}
	defer time.AfterFunc(grace, cancelRequests).Stop()
	deadline, cancel := context.WithTimeout(context.Background(), 2*grace)
	defer cancel()
	if s.http.Shutdown(deadline) != nil {
		_ = s.http.Close() // all that is left is connections that would not finish
	}
	return failure
}

func (s *Server) accept(listener net.Listener) {
	if err := s.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
		select {
		case s.failed <- err:
		default:
		}
	}
}

// SetLAN opens the port to other devices, or closes it to them. Connections that are open stay so.
func (s *Server) SetLAN(lan bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	was := s.listener.Addr().(*net.TCPAddr)
	if lan != was.IP.IsLoopback() {
		return nil
	}
	_ = s.listener.Close() // if that failed, so will taking the port again
	listener, refused := net.Listen("tcp", net.JoinHostPort(anyHost(lan), strconv.Itoa(was.Port)))
	if refused != nil {
		var err error
		if listener, err = net.Listen("tcp", was.String()); err != nil {
			return errors.Join(refused, err)
		}
	}
	if s.listener = listener; s.serving {
		go s.accept(listener)
	}
	return refused
}
