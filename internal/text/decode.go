// Package text makes users' text safe to read, keep and show: files in any
// usual encoding, names, spreadsheet cells and mistyped words.
package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// MaxFile is the size in bytes of the largest class list or rules file.
const MaxFile = 5 << 20

var (
	// ErrTooLarge is the refusal of more than MaxFile bytes.
	ErrTooLarge = errors.New("the file is larger than the limit of 5 MB; save a copy with only the part that you need")
	// errBinary is the refusal of data that is not text.
	errBinary = errors.New("the file is not text; save it as plain text (UTF-8) and try again")
)

const byteOrderMark = "\ufeff"

// ReadAll reads r to its end, but stops with ErrTooLarge just past MaxFile.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFile+1))
	if err != nil {
		return nil, fmt.Errorf("the file cannot be read: %w", err)
	}
	if len(data) > MaxFile {
		return nil, ErrTooLarge
	}
	return data, nil
}

// Decode turns UTF-8, UTF-16, Windows-1252 or Excel's Macintosh and MS-DOS CSV
// into UTF-8 with LF line ends and no byte order mark. Anything else is errBinary.
func Decode(data []byte) (string, error) {
	var s string
	if order := utf16Order(data); order != nil {
		s = decodeUTF16(data, order)
	} else {
		s = decodeLines(data)
	}
	// DOS programs end a file with Ctrl-Z, and some others pad it with zeros.
	if unpadded := strings.TrimRight(s, "\x00\x1a"); unpadded != "" {
		s = unpadded
	}
	if isBinary(s) {
		return "", errBinary
	}
	// Files joined end to end have a mark at each join.
	s = strings.ReplaceAll(s, byteOrderMark, "")
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(s), nil
}

// utf16Order is nil unless data is UTF-16. Without a mark, the sign is that
// spaces, digits and line ends put zero bytes on one side of each pair.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return binary.BigEndian
	}
	var little, big int
	for i := 0; i+1 < len(data); i += 2 {
		switch {
		case data[i] != 0 && data[i+1] == 0:
			little++
		case data[i] == 0 && data[i+1] != 0:
			big++
		}
	}
	enough := max(2, len(data)/40)
	switch {
	case little >= enough && little > 2*big:
		return binary.LittleEndian
	case big >= enough && big > 2*little:
		return binary.BigEndian
	}
	return nil
}

func decodeUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// decodeLines judges each line alone, because a UTF-8 file that was added to
// in an older program holds both encodings.
func decodeLines(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var out strings.Builder
	page := guessCodePage(data)
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte(byteOrderMark))) {
		if utf8.Valid(line) {
			out.Write(line)
			continue
		}
		for _, b := range line {
			out.WriteRune(page.rune(b))
		}
	}
	return out.String()
}

// isBinary lets a few control characters pass, since Clean removes them.
func isBinary(s string) bool {
	odd := 0
	for _, r := range s {
		switch {
		case r == 0:
			return true
		case r >= '\t' && r <= '\r', r == '\a', r == '\x1b':
		case r < ' ', r == utf8.RuneError:
			odd++
		}
	}
	return odd > 2+len(s)/50
}
