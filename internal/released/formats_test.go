package released

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// lineWidth is where records are wrapped, if they can be.
const lineWidth = 200

// unpromised names the JSON fields and CSV columns that hold a time, or words for people.
var unpromised = strings.Fields("created label meaning steps note notes why verdict reason tie-break")

// A jsonAnswer is a JSON object. If fields are given, only those are recorded.
type jsonAnswer struct {
	text   string
	fields []string
}

func decodeJSON(text string) (value any) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		return "not JSON: " + err.Error()
	}
	return value
}

func (a jsonAnswer) record() string {
	object := decodeJSON(a.text).(map[string]any)
	if len(a.fields) > 0 {
		maps.DeleteFunc(object, func(field string, _ any) bool { return !slices.Contains(a.fields, field) })
	}
	return formatJSON(object, "") + "\n"
}

// formatJSON puts each object and array on one line if it fits there.
func formatJSON(value any, indent string) string {
	var items []string
	start, end := "[", "]"
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			items = append(items, formatJSON(item, indent+" "))
		}
	case map[string]any:
		start, end = "{", "}"
		for _, field := range slices.Sorted(maps.Keys(value)) {
			if !slices.Contains(unpromised, field) {
				items = append(items, fmt.Sprintf("%q: %s", field, formatJSON(value[field], indent+" ")))
			}
		}
	default:
		text, _ := json.Marshal(value) // it came from JSON
		return string(text)
	}
	if line := strings.Join(items, ", "); len(line) <= lineWidth && !strings.Contains(line, "\n") {
		return start + line + end
	}
	return start + "\n " + indent + strings.Join(items, ",\n "+indent) + "\n" + indent + end
}

func (a jsonAnswer) missing(record string) []string {
	return missingJSON("", decodeJSON(record), decodeJSON(a.text))
}

func missingJSON(path string, was, now any) (missing []string) {
	switch was := was.(type) {
	case map[string]any:
		if now, ok := now.(map[string]any); ok {
			for _, field := range slices.Sorted(maps.Keys(was)) {
				if value, ok := now[field]; ok {
					missing = append(missing, missingJSON(path+"."+field, was[field], value)...)
				} else {
					missing = append(missing, path+"."+field+" is gone")
				}
			}
			return missing
		}
	case []any:
		if now, ok := now.([]any); ok && len(now) == len(was) {
			for i := range was {
				missing = append(missing, missingJSON(fmt.Sprintf("%s[%d]", path, i), was[i], now[i])...)
			}
			return missing
		}
	default:
		if was == now {
			return nil
		}
	}
	return []string{changed(path, formatJSON(was, ""), formatJSON(now, ""))}
}

type csvAnswer string

const anyCell = "*"

func decodeCSV(text string) [][]string {
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff"))).ReadAll()
	if err != nil {
		return [][]string{{"not CSV: " + err.Error()}}
	}
	return rows
}

func (a csvAnswer) record() string {
	rows := decodeCSV(string(a))
	for _, row := range rows[1:] {
		for i := range row {
			if slices.Contains(unpromised, rows[0][i]) {
				row[i] = anyCell
			}
		}
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // a Builder cannot fail
	return text.String()
}

func (a csvAnswer) missing(record string) (missing []string) {
	was, now := decodeCSV(record), decodeCSV(string(a))
	if len(was) != len(now) {
		return []string{changed("the number of rows", fmt.Sprint(len(was)), fmt.Sprint(len(now)))}
	}
	same := func(was, now string) bool { return was == anyCell || was == now }
	for i := range was {
		if !slices.EqualFunc(was[i], now[i][:min(len(was[i]), len(now[i]))], same) {
			missing = append(missing, changed(fmt.Sprint("row ", i+1), strings.Join(was[i], ","), strings.Join(now[i], ",")))
		}
	}
	return missing
}

// A linesAnswer is text that may gain lines.
type linesAnswer string

func (a linesAnswer) record() string { return withoutNotes(string(a)) }

func (a linesAnswer) missing(record string) []string {
	return absent(slices.Collect(strings.Lines(record)), slices.Collect(strings.Lines(string(a))))
}

// A wordsAnswer is a set of words that may grow.
type wordsAnswer []string

func (a wordsAnswer) record() string { return strings.Join(a, " ") + "\n" }

func (a wordsAnswer) missing(record string) []string { return absent(strings.Fields(record), a) }

func absent(was, now []string) (missing []string) {
	for _, item := range was {
		if !slices.Contains(now, item) {
			missing = append(missing, fmt.Sprintf("%q is gone", item))
		}
	}
	return missing
}
