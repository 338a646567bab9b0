package sport

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/text"
)

// A tomlTable is TOML as decoded. Its keys depend on the game, so no struct can stand for it.
type tomlTable = map[string]any

// ReadFile reads a file of house rules for this sport, in any common encoding.
func (s *Sport) ReadFile(data []byte) ([]Setting, error) {
	if s.file != nil {
		return nil, lang.Errorf("a game file takes no house rules: edit the game file itself")
	}
	file, err := decodeTOML(data)
	if err != nil {
		return nil, err
	}
	if named, ok := file["game"]; ok {
		if name, _ := named.(string); !strings.EqualFold(strings.TrimSpace(name), s.Name) {
			return nil, lang.Errorf("game is %.40q, not %q: name the same game as the file does", fmt.Sprint(named), s.Name)
		}
		delete(file, "game")
	}
	var settings []Setting
	for _, key := range slices.Sorted(maps.Keys(file)) {
		o, err := s.option(s.Options(), key)
		if err != nil {
			return nil, err
		}
		value, err := s.fileValue(o, file)
		if err != nil {
			return nil, err
		}
		setting := Setting{Name: key, Value: value}
		if err := s.apply(s.Options(), setting); err != nil {
			return nil, err
		}
		settings = append(settings, setting)
	}
	return settings, nil
}

// ReadRules reads a file that someone has picked: a game file, or house rules. House rules that do
// not name their game are taken to be for the given sport.
func (c *Catalogue) ReadRules(data []byte, otherwise *Sport) (*Rules, error) {
	file, err := decodeTOML(data)
	if err != nil {
		return nil, err
	}
	s := otherwise
	switch name, isNamed := file["game"].(string); {
	case isNamed:
		s, err = c.Find(strings.ToLower(strings.TrimSpace(name)))
	case file["title"] != nil || file["counters"] != nil || s.file != nil:
		if s, err = c.ReadGame(data); err == nil {
			return s.Standard(), nil
		}
	}
	if err != nil {
		return nil, err
	}
	settings, err := s.ReadFile(data)
	if err != nil {
		return nil, err
	}
	return s.Rules(settings...)
}

// mostSettings is far more than any rules file needs. Refusing more spares the TOML reader, whose
// search for repeated keys is quadratic.
const mostSettings = 2000

func decodeTOML(data []byte) (tomlTable, error) {
	source, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(source) == "" {
		return nil, &NotRulesError{refusal{lang.Errorf("it is empty: start from a copy of the standard rules")}}
	}
	marks := 0
	for line := range strings.Lines(source) {
		code, _, _ := strings.Cut(line, "#")
		marks += strings.Count(code, "=") + strings.Count(code, "[") + strings.Count(code, ".")
	}
	if marks > mostSettings {
		return nil, &NotRulesError{refusal{lang.Errorf("it has far too many settings to be a rules file: start from a copy of the standard rules")}}
	}
	// Word processors and web pages swap these in, and no rule has a use for them.
	source = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "\u00a0", " ").Replace(source)
	var file tomlTable
	if err := toml.Unmarshal([]byte(source), &file); err != nil {
		reason := syntaxFault(text.Clean(strings.TrimPrefix(err.Error(), "toml: ")))
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := at.Position()
			lines := strings.Split(source, "\n")
			return nil, lang.Errorf("line %d (%.40q): %.120s", line, strings.TrimSpace(lines[min(line, len(lines))-1]), reason)
		}
		return nil, lang.Errorf("this is not TOML: %.120s", reason)
	}
	return file, nil
}

// fileValue checks the type of an option's entry in a file, and writes it as a setting's value.
func (s *Sport) fileValue(o game.Option, file tomlTable) (string, error) {
	switch value := file[o.Name].(type) {
	case bool:
		if o.Switch != nil {
			return strconv.FormatBool(value), nil
		}
	case int64:
		if o.Number != nil {
			return strconv.FormatInt(value, 10), nil
		}
	case string:
		if o.Optional && value == off {
			return off, nil
		}
	case tomlTable:
		if o.Calls != nil {
			return s.fileTable(o, value)
		}
	}
	written := fmt.Sprint(file[o.Name])
	switch {
	case o.Switch != nil:
		return "", lang.Errorf("%s cannot be %.40q: it must be true or false, with no quotes", o.Name, written)
	case o.Number != nil:
		return "", lang.Errorf("%s cannot be %.40q: it must be %s, with no quotes", o.Name, written, rangeOf(o))
	}
	return "", lang.Errorf("%[1]s cannot be %.40[2]q: it must be a table, under the heading [%[1]s]", o.Name, written)
}

func (s *Sport) fileTable(o game.Option, table tomlTable) (string, error) {
	var parts []string
	given := map[int64]bool{}
	for _, call := range slices.Sorted(maps.Keys(table)) {
		if !slices.Contains(o.Calls, call) {
			if _, stray := find(s.Options(), call); stray {
				return "", lang.Errorf("%s is under [%s]: move it to the top of the file", call, o.Name)
			}
			return "", lang.Errorf("%s has no call %.40q: %s", o.Name, call, suggest(call, o.Calls))
		}
		values, isList := table[call].([]any)
		if !isList || o.Chart == nil {
			values = []any{table[call]}
		}
		var numbers []string
		for _, value := range values {
			n, ok := value.(int64)
			if written := fmt.Sprint(table[call]); !ok && o.Chart != nil {
				return "", lang.Errorf("%s.%s cannot be %.40q: it must be a list of totals, such as [9, 10]", o.Name, call, written)
			} else if !ok {
				return "", lang.Errorf("%s.%s cannot be %.40q: it must be %s", o.Name, call, written, rangeOf(o))
			}
			numbers, given[n] = append(numbers, strconv.FormatInt(n, 10)), true
		}
		if numbers != nil {
			parts = append(parts, call+"="+strings.Join(numbers, ","))
		}
	}
	value := strings.Join(parts, " ")
	if o.Chart == nil {
		return value, nil
	}
	if err := setChart(o, value); err != nil {
		return "", err
	}
	var missing []int
	for total := 2; total < len(o.Chart); total++ {
		if !given[int64(total)] {
			missing = append(missing, total)
		}
	}
	if missing != nil {
		return "", lang.Errorf("%s has no call for %s: every total from 2 to 12 must appear once",
			o.Name, lang.OneOf(lang.Runs(missing)))
	}
	return value, nil
}

// File writes the rules as a commented file of house rules, which [Sport.ReadFile] reads. For a game
// file it is that file.
func (r *Rules) File() string {
	if file := r.Sport.File(); file != nil {
		return file.Text()
	}
	var top, tables strings.Builder
	fmt.Fprintf(&top, "# House rules for %s. Change what you like, then try them:\n", "dice "+style.Words(r.Sport.Name))
	fmt.Fprintf(&top, "#   dicebout odds %s --rules FILE\n\ngame = %q\n", r.Sport.Name, r.Sport.Name)
	for _, o := range r.Options() {
		help := lang.Capital(o.Help)
		switch {
		case o.Switch != nil:
			fmt.Fprintf(&top, "\n# %s.\n%s = %s\n", help, o.Name, Value(o))
		case o.Number != nil:
			fmt.Fprintf(&top, "\n# %s (%s).\n%s\n", help, o.Range(), numberLine(o))
		case o.Chart != nil:
			fmt.Fprintf(&tables, "\n# %s. Every total from 2 to 12 must appear once.\n[%s]\n", help, o.Name)
			for _, call := range o.Calls {
				fmt.Fprintf(&tables, "%s = %s\n", call, strings.ReplaceAll(fmt.Sprint(o.Chart.Totals(call)), " ", ", "))
			}
		default:
			fmt.Fprintf(&tables, "\n# %s (%s).\n[%s]\n", help, o.Range(), o.Name)
			for i, call := range o.Calls {
				fmt.Fprintf(&tables, "%s = %d\n", call, o.Points[i])
			}
		}
	}
	return top.String() + tables.String()
}

// numberLine comments out a number that is not set, so that its default can still follow the rest.
func numberLine(o game.Option) string {
	switch {
	case *o.Number == 0 && o.Usual != 0:
		return fmt.Sprintf("# %s = %d", o.Name, o.Usual)
	case *o.Number == 0 && o.Optional:
		return fmt.Sprintf("# %s = %d", o.Name, max(o.Min, o.Max/10))
	}
	return fmt.Sprintf("%s = %d", o.Name, *o.Number)
}
