package workbook

import (
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"
)

// An element is an XML element whose start has been read. Namespaces are ignored.
type element struct {
	xml.StartElement
	decoder *xml.Decoder
	depth   int
}

// errDescend is returned by a visitor that wants to be given an element's children.
var errDescend = errors.New("descend")

// parse gives the root of a part to visit. A part is read at most once, so that a small file cannot
// make much work by naming one many times.
func (r *reader) parse(name string, visit func(element) error) error {
	part := r.parts[partKey(name)]
	if part == nil {
		return ErrDamaged
	}
	delete(r.parts, partKey(name))
	file, err := part.Open()
	if err != nil {
		return ErrDamaged
	}
	defer file.Close()
	return element{decoder: xml.NewDecoder(file)}.walk(visit, nil)
}

// walk reads to the end of the element. It gives each child to visit, which must read all of it or
// return errDescend. If text is not nil, it collects the characters on the way.
func (e element) walk(visit func(element) error, text *strings.Builder) error {
	const maxDepth = 100
	if e.depth > maxDepth {
		return ErrDamaged
	}
	for {
		token, err := e.decoder.Token()
		if errors.Is(err, io.EOF) && e.depth == 0 {
			return nil
		} else if err != nil {
			return ErrDamaged
		}
		switch token := token.(type) {
		case xml.EndElement:
			return nil
		case xml.CharData:
			if text != nil {
				text.Write(token)
			}
		case xml.StartElement:
			child := element{token, e.decoder, e.depth + 1}
			if err = visit(child); errors.Is(err, errDescend) {
				err = child.walk(visit, text)
			}
			if err != nil {
				return err
			}
		}
	}
}

func descend(element) error { return errDescend }

func (e element) skip() error { return e.walk(descend, nil) }

func (e element) is(name string) bool { return e.Name.Local == name }

func (e element) attribute(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number is an attribute that counts from 1, or otherwise if it is missing.
func (e element) number(name string, otherwise int) int {
	const ceiling = 1 << 24
	if n, err := strconv.Atoi(e.attribute(name)); err == nil && n >= 1 {
		return min(n, ceiling)
	}
	return otherwise
}
