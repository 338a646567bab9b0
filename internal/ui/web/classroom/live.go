package classroom

import (
	"bytes"
	"html/template"
	"net/http"
	"sync"
	"time"

	"github.com/dicebout/dicebout/internal/event"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and lets the script notice a dead one.
	heartbeat = 15 * time.Second
	// writePatience is how long a reader may leave a message untaken before it is let go.
	writePatience = 10 * time.Second
	// A page that shows every table rests for overviewRest times as long as it took to draw, within
	// these bounds, so that on a busy server the players come first.
	overviewRest        = 300
	leastRest, mostRest = 200 * time.Millisecond, time.Second
	// scoresEvery is how often such a page catches up with the scores of matches under way.
	scoresEvery = 2 * time.Second
)

// A feed is the part of a page that changes by itself. Each message is all of that part as it now
// stands, so nothing is queued for a slow reader and nothing is missed by one who was away.
type feed struct {
	// draw gives elements that replace those with the same id, or nothing if they have not changed.
	draw func() (drawing, error)
	// changed, the channel that nudged gives and a tick of every each call for a new drawing.
	changed <-chan struct{}
	nudged  func() <-chan struct{}
	every   time.Duration
	// overview spaces the drawings out.
	overview bool
	// organiser ends the stream when the visitor's key stops working.
	organiser bool
}

// A drawing is HTML in parts, most of which are shared with other devices' and so are not joined.
type drawing []template.HTML

func whole(html template.HTML, err error) (drawing, error) { return drawing{html}, err }

type stream struct {
	w       http.ResponseWriter
	control *http.ResponseController
}

func (v *visit) wantsStream() bool { return v.r.Header.Get("Accept") == "text/event-stream" }

func (v *visit) openStream() stream {
	v.w.Header().Set("Content-Type", "text/event-stream")
	// Without chunks a message is one write to the network, and not three.
	v.w.Header().Set("Transfer-Encoding", "identity")
	v.w.Header().Set("X-Accel-Buffering", "no")
	return stream{v.w, http.NewResponseController(v.w)}
}

// send reports whether the reader is still there. The server's time-out is for a whole answer, so
// each message sets its own.
func (s stream) send(message string) bool { return s.write([]byte(message)) }

func (s stream) write(message []byte) bool {
	_ = s.control.SetWriteDeadline(time.Now().Add(writePatience)) // a writer without deadlines has none to lift
	_, err := s.w.Write(message)
	return err == nil && s.control.Flush() == nil
}

var messages = sync.Pool{New: func() any { return new([]byte) }}

// show sends HTML as one line, so that no text in it can end the message.
func (s stream) show(d drawing) bool {
	message := messages.Get().(*[]byte)
	defer messages.Put(message)
	line := (*message)[:0]
	line = append(line, "data: "...)
	for _, part := range d {
		line = append(line, part...)
	}
	for _, lineEnd := range []byte("\r\n") {
		for _, rest, found := bytes.Cut(line, []byte{lineEnd}); found; _, rest, found = bytes.Cut(rest, []byte{lineEnd}) {
			line[len(line)-len(rest)-1] = ' '
		}
	}
	line = append(line, "\n\n"...)
	*message = line
	return s.write(line)
}

// refresh has the page fetch itself again, and so learn why its stream has ended.
func (s stream) refresh() { s.send("event: refresh\ndata:\n\n") }

// rollsOnly holds back an overview's drawings while nothing but the dice have moved.
type rollsOnly struct {
	drawn *event.Event
	at    time.Time
}

func (r *rollsOnly) tooSoon(e *event.Event) bool {
	if r.drawn != nil && e != r.drawn && e.OnlyRolledSince(r.drawn) && time.Since(r.at) < scoresEvery {
		return true
	}
	r.drawn, r.at = e, time.Now()
	return false
}

// follow streams a feed until the visitor leaves.
func (v *visit) follow(f feed) error {
	s, ticks := v.openStream(), time.NewTicker(heartbeat)
	defer ticks.Stop()
	if f.every > 0 {
		ticks.Reset(f.every)
	}
	beat := time.Now()
	for there := s.send("retry: 1000\n\n"); there && v.r.Method != http.MethodHead; {
		var nudged <-chan struct{}
		if f.nudged != nil {
			nudged = f.nudged()
		}
		began := time.Now()
		d, err := f.draw()
		if err != nil || f.organiser && !v.isOrganiser() {
			s.refresh()
			break
		}
		if d != nil {
			beat, there = time.Now(), s.show(d)
		} else if time.Since(beat) > heartbeat/2 {
			beat, there = time.Now(), s.send("event: beat\ndata:\n\n")
		}
		if f.overview {
			time.Sleep(min(max(overviewRest*time.Since(began), leastRest), mostRest))
		}
		there = there && v.await(s, f.changed, nudged, ticks.C)
	}
	return nil
}

// await waits for a reason to draw again, and reports false if there will be none.
func (v *visit) await(s stream, changed, nudged <-chan struct{}, tick <-chan time.Time) bool {
	select {
	case _, exists := <-changed:
		if !exists {
			s.refresh()
		}
		return exists
	case <-v.r.Context().Done():
		return false
	case <-nudged:
	case <-tick:
	}
	return true
}
