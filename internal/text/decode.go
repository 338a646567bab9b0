// Package text makes users' text safe to read, keep and show: files in any
// usual encoding, names, spreadsheet cells and mistyped words.
package text

import (
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/lang"
)

// MaxFile is the size in bytes of the largest class list or rules file.
const MaxFile = 5 << 20

var (
	// ErrTooLarge is the refusal of more than MaxFile bytes.
	ErrTooLarge = lang.Errorf("the file is larger than the limit of 5 MB; save a copy with only the part that you need")
	// ErrBinary is the refusal of data that is not text.
	ErrBinary = lang.Errorf("the file is not text; save it as plain text (UTF-8) and try again")
)

const byteOrderMark = "\ufeff"

// ReadAll reads r to its end, but stops with ErrTooLarge just past MaxFile.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFile+1))
	if err != nil {
		return nil, lang.Errorf("the file cannot be read: %v", err)
	}
	if len(data) > MaxFile {
		return nil, ErrTooLarge
	}
	return data, nil
}

// Decode turns text in the likeliest encoding into UTF-8 with LF line ends and no byte order mark.
func Decode(data []byte) (string, error) {
	readings, err := Readings(data, nil)
	if err != nil {
		return "", err
	}
	return readings[0].Text, nil
}

// A Reading is a file's text in one encoding, in the form that [Decode] gives.
type Reading struct {
	// Encoding is empty for Unicode, which is never in doubt.
	Encoding string
	Text     string
}

// Readings decodes data in each encoding that it may well be in, the likeliest first. If there is
// more than one, only a person can choose. The words that isExpected accepts, such as column
// headings, speak for the encoding in which they appear. It may be nil.
func Readings(data []byte, isExpected func(word string) bool) ([]Reading, error) {
	if s, ok := decodeUnicode(data); ok {
		s, err := normalise(s)
		return []Reading{{Text: repairUTF8(s)}}, err
	}
	data = bytes.TrimPrefix(data, []byte(byteOrderMark))
	if _, err := normalise(strings.ToValidUTF8(string(data), "?")); err != nil {
		return nil, err
	}
	var readings []Reading
	for _, e := range likelyEncodings(data, isExpected) {
		readings = append(readings, Reading{e.name, withPlainLineEnds(e.decode(data))})
	}
	return readings, nil
}

// DecodeAs is [Decode] for a named encoding. A file that is plainly Unicode is read as that, so that
// an answer given for one file does no harm to the next.
func DecodeAs(data []byte, name string) (Reading, error) {
	e, err := findEncoding(name)
	if err != nil {
		return Reading{}, err
	}
	// A short text with two bytes to a character can be valid UTF-8 by chance.
	s, isUnicode := decodeUnicode(data)
	if isUnicode && (!e.isDoubleByte() || !utf8.Valid(data) || e.cost(sample(data), nil).total >= textCost(string(sample(data)), nil).total) {
		s, err := normalise(s)
		return Reading{Text: s}, err
	}
	s, err = normalise(e.decode(bytes.TrimPrefix(data, []byte(byteOrderMark))))
	return Reading{e.name, s}, err
}

func decodeUnicode(data []byte) (s string, ok bool) {
	if order := utf16Order(data); order != nil {
		return decodeUTF16(data, order), true
	}
	return string(data), utf8.Valid(data)
}

// normalise refuses what is not text, and gives the rest plain line ends.
func normalise(s string) (string, error) {
	if s = withPlainLineEnds(s); isBinary(s) {
		return "", ErrBinary
	}
	return s, nil
}

func withPlainLineEnds(s string) string {
	// DOS programs end a file with Ctrl-Z, and some others pad it with zeros.
	if unpadded := strings.TrimRight(s, "\x00\x1a"); unpadded != "" {
		s = unpadded
	}
	// Files joined end to end have a mark at each join.
	s = strings.ReplaceAll(s, byteOrderMark, "")
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(s)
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

// isBinary lets a few control characters pass, since Clean removes them.
func isBinary(s string) bool {
	odd := 0
	for _, r := range s {
		switch {
		case r == 0:
			return true
		case r >= '\t' && r <= '\r', r == '\a', r == '\x1b':
		case r < ' ':
			odd++
		}
	}
	return odd > 2+len(s)/50
}
