package classroom

import (
	"bytes"
	"context"
	"hash/maphash"
	"net/http"
	"sync"
	"time"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and lets the script notice a dead one.
	heartbeat = 15 * time.Second
	// writeTimeout is how long a reader may leave a message unread before the stream is closed.
	writeTimeout = 10 * time.Second
	// An overview pauses for pauseFactor times as long as it took to draw, within these bounds, so that
	// on a busy server the players come first.
	pauseFactor        = 1000
	minPause, maxPause = 200 * time.Millisecond, time.Second
	// scoresAfter has an overview that looks every second catch up with the scores at every other look.
	scoresAfter = 1500 * time.Millisecond
)

// A Feed keeps part of an open page up to date. It sends how things stand and not what happened, so
// nothing is queued for a slow reader, and one who reconnects has missed nothing.
type Feed struct {
	// Draw gives the page's regions: elements that replace those with the same id. Only the ones that
	// differ from last time are sent. It may give none if it knows that nothing has changed.
	Draw func() ([]templ.Component, error)
	// Draw is called again when Changed has a value, when the channel that Woken gave is closed, and
	// at the interval Every. Each is optional. Closing Changed ends the stream.
	Changed <-chan struct{}
	Woken   func() <-chan struct{}
	Every   time.Duration
	// Overview marks a page that shows every table, and so is drawn less often.
	Overview bool
}

// Stream sends a feed as server-sent events until the visitor leaves. If it ends for any other reason,
// the page is told to fetch itself again, and so learns why.
//
// Its callers should keep their stack frames small. Go shrinks a waiting stack from 16 to 8 KiB only if it has
// less than about 3.2 KiB in use, and there is one for every device.
func (r *Request) Stream(f Feed) {
	s, ticks := r.openStream(), time.NewTicker(heartbeat)
	defer ticks.Stop()
	if f.Every > 0 {
		ticks.Reset(f.Every)
	}
	if !s.write([]byte("retry: 1000\n\n")) || r.Method == http.MethodHead {
		return
	}
	ctx, end := context.WithCancel(r.Context())
	defer end()
	r.Request = r.WithContext(ctx)
	if conn := takeConnection(r.W, end); conn != nil {
		defer conn.Close()
		s.to = conn
	}
	for open := true; open; {
		var woken <-chan struct{}
		if f.Woken != nil {
			woken = f.Woken()
		}
		began := time.Now()
		regions, err := f.Draw()
		if err != nil || r.Allowed != nil && !r.Allowed() {
			s.refresh()
			return
		}
		if open = s.send(ctx, regions); f.Overview {
			time.Sleep(min(max(pauseFactor*time.Since(began), minPause), maxPause))
		}
		open = open && s.wait(ctx, f.Changed, woken, ticks.C)
	}
}

// WantsStream reports whether the request comes from the script's EventSource.
func (r *Request) WantsStream() bool { return r.Header.Get("Accept") == "text/event-stream" }

type stream struct {
	to outlet
	// sent has a hash of each region as it was last sent.
	sent      []uint64
	seed      maphash.Seed
	lastWrite time.Time
}

func (r *Request) openStream() *stream {
	header := r.W.Header()
	header.Set("Content-Type", "text/event-stream")
	// Without chunks, messages can be written straight to the connection.
	header.Set("Transfer-Encoding", "identity")
	header.Set("X-Accel-Buffering", "no")
	return &stream{to: flushingWriter{r.W, http.NewResponseController(r.W)}, seed: maphash.MakeSeed()}
}

// write reports whether the reader is still there. The server's time-out is for a whole answer, so
// each message sets its own.
func (s *stream) write(message []byte) bool {
	s.lastWrite = time.Now()
	_ = s.to.SetWriteDeadline(s.lastWrite.Add(writeTimeout)) // a writer without deadlines has none to move
	_, err := s.to.Write(message)
	return err == nil
}

func (s *stream) refresh() { s.write([]byte("event: refresh\ndata:\n\n")) }

// buffers are shared because a buffer for each of a thousand streams would be idle nearly all the time.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// send writes the regions that have changed or, if the stream has been quiet, a heartbeat.
func (s *stream) send(ctx context.Context, regions []templ.Component) bool {
	const prefix = "data: "
	message := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(message)
	message.Reset()
	message.WriteString(prefix)
	if len(regions) > 0 && len(regions) != len(s.sent) {
		s.sent = make([]uint64, len(regions))
	}
	for i, region := range regions {
		start := message.Len()
		if region.Render(ctx, message) != nil {
			s.refresh()
			return false
		}
		sum := maphash.Bytes(s.seed, message.Bytes()[start:])
		if sum == s.sent[i] {
			message.Truncate(start)
		}
		s.sent[i] = sum
	}
	if message.Len() == len(prefix) {
		return time.Since(s.lastWrite) < heartbeat/2 || s.write([]byte("event: beat\ndata:\n\n"))
	}
	toOneLine(message.Bytes())
	message.WriteString("\n\n")
	return s.write(message.Bytes())
}

// toOneLine turns line breaks into spaces, because one would end the message.
func toOneLine(message []byte) {
	for _, lineEnd := range []byte("\r\n") {
		rest := message
		for i := bytes.IndexByte(rest, lineEnd); i >= 0; i = bytes.IndexByte(rest, lineEnd) {
			rest[i], rest = ' ', rest[i+1:]
		}
	}
}

// wait waits for a reason to draw again, and reports false if there will be none.
func (s *stream) wait(ctx context.Context, changed, woken <-chan struct{}, tick <-chan time.Time) bool {
	select {
	case _, exists := <-changed:
		// A server that has stopped closes its events too, and has no page to give.
		if !exists && ctx.Err() == nil {
			s.refresh()
			return false
		}
	case <-ctx.Done():
	case <-woken:
	case <-tick:
	}
	return ctx.Err() == nil
}

// A RollThrottle keeps an overview from being drawn every time that it finds new rolls.
type RollThrottle struct {
	drawn *event.Event
	at    time.Time
}

// Skip reports whether only dice have moved since the last drawing, and that was a moment ago.
func (t *RollThrottle) Skip(e *event.Event) bool {
	if t.drawn != nil && e != t.drawn && e.OnlyRolledSince(t.drawn) && time.Since(t.at) < scoresAfter {
		return true
	}
	t.drawn, t.at = e, time.Now()
	return false
}
