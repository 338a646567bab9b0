package gamefile

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// A table is TOML as decoded. The values' types are checked one by one, to say which is wrong.
type table = map[string]any

// A source is a file's text as TOML, with the place of each key.
type source struct {
	text    string
	top     table
	offsets map[path]int
	// rows counts the items so far of each list of tables.
	rows map[path]int
}

// mostKeys is more than the largest game needs. Refusing more spares the TOML reader, whose search
// for repeated keys is quadratic.
const mostKeys = 6000

func readSource(text string) (*source, Problems) {
	var ps Problems
	text = strings.TrimPrefix(text, "\ufeff")
	switch {
	case len(text) > MaxBytes:
		ps.report("", "a game file can have at most 64 kB")
	case !utf8.ValidString(text):
		ps.report("", "the file is not plain text: save it as UTF-8")
	case strings.TrimSpace(text) == "":
		ps.report("", "the file is empty: a game needs a title, a score, a counter and a chart")
	case strings.Count(text, "=")+strings.Count(text, "\n[")+strings.Count(text, ".") > mostKeys:
		ps.report("", "the file has far too many keys to be a game")
	}
	if ps != nil {
		return nil, ps
	}
	s := &source{text: text, offsets: map[path]int{}, rows: map[path]int{}}
	err := toml.Unmarshal([]byte(text), &s.top)
	if err != nil {
		// Word processors swap these in. Inside a proper string they are meant, so they are left at first.
		plain := strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "\u00a0", " ", "–", "-", "−", "-").Replace(text)
		if s.top = nil; toml.Unmarshal([]byte(plain), &s.top) == nil {
			s.text, err = plain, nil
		}
	}
	if err != nil {
		// As an error, the reader's own English can be told from the other values by whoever translates.
		reason := errors.New(printable(strings.TrimPrefix(err.Error(), "toml: ")))
		ps.report("", "this is not TOML: %.120s", reason)
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			ps[0].Line, _ = at.Position()
		}
		return nil, ps
	}
	s.findKeys()
	return s, nil
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// findKeys notes where each key first stands.
func (s *source) findKeys() {
	var parser unstable.Parser
	var heading path
	for parser.Reset([]byte(s.text)); parser.NextExpression(); {
		switch node := parser.Expression(); node.Kind {
		case unstable.KeyValue:
			s.noteValue(s.noteKey(heading, node), node.Value())
		case unstable.Table, unstable.ArrayTable:
			heading = s.noteKey("", node)
		}
	}
}

// longestPath is more than any key of the format needs. Deeper keys are refused at their top anyway.
const longestPath = 1000

func (s *source) noteKey(at path, node *unstable.Node) path {
	for parts := node.Key(); parts.Next() && len(at) < longestPath; {
		offset := int(parts.Node().Raw.Offset)
		at = at.key(string(parts.Node().Data))
		s.note(at, offset)
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			s.rows[at]++
		}
		if rows := s.rows[at]; rows > 0 {
			at = at.row(rows - 1)
			s.note(at, offset)
		}
	}
	return at
}

func (s *source) noteValue(at path, value *unstable.Node) {
	if len(at) >= longestPath || value.Kind != unstable.InlineTable && value.Kind != unstable.Array {
		return
	}
	for i, children := 0, value.Children(); children.Next(); i++ {
		switch child := children.Node(); child.Kind {
		case unstable.KeyValue:
			s.noteValue(s.noteKey(at, child), child.Value())
		case unstable.InlineTable:
			s.note(at.row(i), int(child.Raw.Offset))
			s.noteValue(at.row(i), child)
		}
	}
}

func (s *source) note(at path, offset int) {
	if _, seen := s.offsets[at]; !seen {
		s.offsets[at] = offset
	}
}

// locate gives each problem the line of its key or, if that is missing, of the table that lacks it.
func (s *source) locate(ps Problems) {
	for i := range ps {
		for key := ps[i].Key; key != "" && ps[i].Line == 0; key = key[:max(strings.LastIndex(key, "."), 0)] {
			if offset, ok := s.offsets[path(key)]; ok {
				ps[i].Line = 1 + strings.Count(s.text[:offset], "\n")
			}
		}
	}
}
