package classroom

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"time"
)

// An outlet is where a stream's messages go. It holds none of them back.
type outlet interface {
	io.Writer
	SetWriteDeadline(time.Time) error
}

// A flushingWriter is the outlet of an answer that is still the HTTP server's.
type flushingWriter struct {
	w http.ResponseWriter
	*http.ResponseController
}

func (f flushingWriter) Write(message []byte) (int, error) {
	n, err := f.w.Write(message)
	if err == nil {
		err = f.Flush()
	}
	return n, err
}

// takeConnection takes an answer's connection from the HTTP server, and calls left when the visitor
// closes it. It is nil if the server cannot give it up.
//
// The server keeps 10 KiB of buffers for every answer under way. A stream uses none of them, and for a
// thousand devices they would be a quarter of the heap.
func takeConnection(w http.ResponseWriter, left func()) net.Conn {
	conn, unused, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return nil
	}
	// The buffers are now ours, but the server points to them until the handler returns.
	*unused.Reader, *unused.Writer = bufio.Reader{}, bufio.Writer{}
	go func() {
		defer left()
		_, _ = conn.Read(make([]byte, 1)) // a browser has nothing more to say, so this waits for the end
	}()
	return conn
}
