package browsertest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"time"
)

// A marionette is a connection that speaks Firefox's form of WebDriver. Each message is its length,
// a colon and a JSON array.
type marionette struct {
	conn   net.Conn
	reader *bufio.Reader
	lastID int
}

func dialMarionette(address string) (*marionette, error) {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	m := &marionette{conn: conn, reader: bufio.NewReader(conn)}
	if _, err := m.read(); err != nil { // Firefox starts with a greeting
		conn.Close()
		return nil, err
	}
	return m, nil
}

func (m *marionette) read() ([]byte, error) {
	if err := m.conn.SetDeadline(time.Now().Add(2 * timeout)); err != nil {
		return nil, err
	}
	var length int
	if _, err := fmt.Fscanf(m.reader, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(m.reader, message)
	return message, err
}

func (m *marionette) send(c command, parameters object, result any) error {
	const isCommand = 0
	m.lastID++
	request, err := json.Marshal([]any{isCommand, m.lastID, c.name, parameters})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(request), request); err != nil {
		return err
	}
	message, err := m.read()
	if err != nil {
		return err
	}
	var kind, id int
	var failure *webDriverError
	var value json.RawMessage
	if err := json.Unmarshal(message, &[]any{&kind, &id, &failure, &value}); err != nil {
		return err
	}
	switch {
	case failure != nil:
		return failure
	case result == nil:
		return nil
	case bytes.HasPrefix(value, []byte(`{"value":`)): // some commands wrap their value, and some do not
		return json.Unmarshal(value, &response[any]{result})
	default:
		return json.Unmarshal(value, result)
	}
}
