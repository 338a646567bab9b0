package loadtest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

const patience = 20 * time.Second

// A device speaks HTTP over its own connections, as a browser does: one for presses and one for the
// stream. It is written by hand to leave the cores to the server.
type device struct {
	address, cookies string
	presses          net.Conn
	answers          *bufio.Reader
	page             bytes.Buffer

	mu      sync.Mutex
	stream  net.Conn
	screen  screen
	changed chan struct{}
}

// A screen is what a device is showing, and since when.
type screen struct {
	live, match   string
	moves         int
	mayRoll, over bool
	since         time.Time
}

func between(page []byte, before, after string) string {
	_, rest, _ := bytes.Cut(page, []byte(before))
	found, _, _ := bytes.Cut(rest, []byte(after))
	return html.UnescapeString(string(found))
}

func readScreen(page []byte) screen {
	s := screen{since: time.Now(), live: between(page, `data-live="`, `"`), moves: -1}
	if _, match, playing := strings.Cut(s.live, "match="); playing {
		s.match, s.mayRoll = match, bytes.Contains(page, []byte(`value="throw"`))
		s.over = strings.Contains(between(page, `id="board" class="`, `"`), "over")
		s.moves, _ = strconv.Atoi(between(page, `data-moves="`, `"`))
	}
	return s
}

func newDevice(address, cookies string) *device {
	return &device{address: address, cookies: cookies, changed: make(chan struct{}, 1)}
}

func (d *device) write(to net.Conn, method, path, form string) error {
	_, err := fmt.Fprintf(to, "%s %s HTTP/1.1\r\nHost: %s\r\nCookie: %s\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s",
		method, path, d.address, d.cookies, len(form), form)
	return err
}

// ask makes a request, keeps its cookies and its page, and gives where it redirects to.
func (d *device) ask(method, path, form string) (location string, err error) {
	if d.presses == nil {
		if d.presses, err = net.Dial("tcp", d.address); err != nil {
			return "", err
		}
		d.answers = bufio.NewReaderSize(d.presses, 16<<10)
	}
	if err := errors.Join(d.presses.SetDeadline(time.Now().Add(patience)), d.write(d.presses, method, path, form)); err != nil {
		return "", err
	}
	answer, err := http.ReadResponse(d.answers, nil)
	if err != nil {
		return "", err
	}
	defer answer.Body.Close()
	for _, c := range answer.Cookies() {
		d.mu.Lock()
		d.cookies += c.Name + "=" + c.Value + "; "
		d.mu.Unlock()
	}
	d.page.Reset()
	if _, err = d.page.ReadFrom(answer.Body); err == nil && answer.StatusCode >= 400 {
		err = fmt.Errorf("%s %s: %s: %s", path, form, answer.Status, between(d.page.Bytes(), `role="alert">`, "<"))
	}
	return answer.Header.Get("Location"), err
}

// follow opens a stream in place of the last, and moves on as the script does when a message names another.
func (d *device) follow(path string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.open(path)
}

func (d *device) open(path string) (err error) {
	if d.stream != nil {
		d.stream.Close()
	}
	if d.stream, err = net.Dial("tcp", d.address); err != nil {
		return err
	}
	go d.read(d.stream, path)
	return d.write(d.stream, http.MethodGet, path, "")
}

var buffers = sync.Pool{New: func() any { return new([32 << 10]byte) }}

func (d *device) read(stream net.Conn, path string) {
	answer, err := http.ReadResponse(bufio.NewReaderSize(stream, 16<<10), nil)
	if err != nil {
		return
	}
	defer answer.Body.Close()
	buffer := buffers.Get().(*[32 << 10]byte)
	defer buffers.Put(buffer)
	lines := bufio.NewScanner(answer.Body)
	for lines.Buffer(buffer[:], 1<<20); lines.Scan(); {
		if bytes.HasPrefix(lines.Bytes(), []byte("data: ")) && lines.Err() == nil {
			d.show(stream, path, readScreen(lines.Bytes()))
		}
	}
}

func (d *device) show(stream net.Conn, path string, s screen) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if stream != d.stream || s.live == "" {
		return
	}
	if s.match != d.screen.match || s.moves != d.screen.moves {
		d.screen = s
	}
	if s.live != path {
		_ = d.open(s.live) // a device that is left without a stream times out
	}
	select {
	case d.changed <- struct{}{}:
	default:
	}
}

func (d *device) showing() screen {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.screen
}

// await waits until the device shows a match with at least so many moves.
func (d *device) await(stop <-chan struct{}, match string, moves int) (screen, error) {
	for timeout := time.After(patience); ; {
		s := d.showing()
		if s.match == match && s.moves >= moves {
			return s, nil
		}
		select {
		case <-d.changed:
		case <-stop:
			return s, io.EOF
		case <-timeout:
			return s, fmt.Errorf("match %s, move %d never reached the screen, which shows %+v", match, moves, s)
		}
	}
}

func (d *device) close() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, conn := range []net.Conn{d.presses, d.stream} {
		if conn != nil {
			conn.Close()
		}
	}
	d.presses, d.stream = nil, nil
}
