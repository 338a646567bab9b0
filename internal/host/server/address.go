package server

import (
	"net"
	"slices"
	"strconv"
)

func (s *Server) address() *net.TCPAddr {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.listener.Addr().(*net.TCPAddr)
}

// Port is the port that was taken.
func (s *Server) Port() int { return s.address().Port }

// LAN reports whether other devices can connect.
func (s *Server) LAN() bool { return !s.address().IP.IsLoopback() }

// URL is the address for a browser on this computer, without a final slash.
func (s *Server) URL() string {
	ip := s.address().IP
	if ip.IsUnspecified() {
		ip = net.IPv4(127, 0, 0, 1)
	}
	return s.url(ip)
}

func (s *Server) url(ip net.IP) string {
	return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(s.Port()))
}

// LANURLs are the addresses for other devices, those of private networks first.
func (s *Server) LANURLs() []string {
	switch ip := s.address().IP; {
	case ip.IsLoopback():
		return nil
	case !ip.IsUnspecified():
		return []string{s.url(ip)}
	}
	var private, public []string
	for _, ip := range ownAddresses() {
		if ip.IsPrivate() {
			private = append(private, s.url(ip))
		} else {
			public = append(public, s.url(ip))
		}
	}
	return slices.Concat(private, public)
}

// ownAddresses lists IPv4 addresses only, which are the ones that a child can type.
func ownAddresses() []net.IP {
	var ips []net.IP
	cards, _ := net.Interfaces() // what cannot be listed cannot be offered
	for _, card := range cards {
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && card.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				ips = append(ips, network.IP)
			}
		}
	}
	return ips
}
