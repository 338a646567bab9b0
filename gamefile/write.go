package gamefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Text writes the file as TOML that [Parse] reads back. Keys that have their defaults are left out.
func (f File) Text() string {
	w := &writer{}
	w.number("version", Version)
	w.text("title", f.Title)
	w.text("tagline", f.Tagline)
	w.text("background", f.Background)
	w.text("look", f.Look)
	w.text("score", f.Score)
	if !slices.EqualFunc(f.roll().Dice, FairDice(2, 6), slices.Equal) {
		w.dice(f.Dice)
	}
	w.keyIf(f.Together, "throwing", `"together"`)
	w.keyIf(f.Sides != [2]string{}, "sides", list(f.Sides[:], quote))
	w.keyIf(f.NoToss, "toss", "false")
	w.number("rerolls", f.Rerolls)
	for _, c := range f.Counters {
		w.counter(c)
	}
	if r := f.Round; r != nil {
		w.WriteString("\n[round]\n")
		w.number("turns", r.Turns)
		w.text("won-on", r.WonOn)
		w.changes("winner", r.Winner)
		w.changes("level", r.Level)
	}
	if t := f.Time; t != nil {
		w.WriteString("\n[time]\n")
		w.number("turns", t.Turns)
		w.number("rounds", t.Rounds)
		w.keyIf(t.PlayOn, "level", `"play-on"`)
	}
	w.chart("chart", f.Chart)
	for _, t := range f.Throws {
		fmt.Fprintf(w, "\n[throws.%s]\n", bareKey(t.Name))
		w.dice(t.Dice)
		w.chart("throws."+bareKey(t.Name)+".chart", t.Chart)
	}
	return w.String()
}

// A writer lays a file out as a person would. The TOML library cannot keep the counters in order.
type writer struct{ strings.Builder }

func (w *writer) keyIf(wanted bool, key, value string) {
	if wanted {
		fmt.Fprintf(w, "%s = %s\n", key, value)
	}
}

func (w *writer) text(key, text string)    { w.keyIf(text != "", key, quote(text)) }
func (w *writer) number(key string, n int) { w.keyIf(n != 0, key, strconv.Itoa(n)) }

func (w *writer) dice(d Dice) {
	if d.Fair() {
		w.text("dice", fmt.Sprintf("%dd%d", len(d), len(d[0])))
	} else {
		w.keyIf(d != nil, "dice", list(d, numberList))
	}
}

func (w *writer) counter(c Counter) {
	fmt.Fprintf(w, "\n[counters.%s]\n", bareKey(c.Name))
	w.keyIf(c.Start != [2]int{}, "start", numberList(c.Start[:]))
	w.number("wins-at", c.WinsAt)
	w.number("wins-by", c.WinsBy)
	w.keyIf(c.Exactly, "exactly", "true")
	w.number("loses-at", c.LosesAt)
	w.keyIf(c.LosesAtZero, "loses-at-zero", "true")
	w.text("ending", c.Ending)
}

func (w *writer) chart(heading string, rows []Row) {
	span := func(s Span) string { return numberOrText(s.String()) }
	for _, row := range rows {
		fmt.Fprintf(w, "\n[[%s]]\n", heading)
		w.text("call", row.Call)
		w.keyIf(row.Totals != nil, "totals", list(row.Totals, span))
		w.keyIf(row.Gaps != nil, "gaps", list(row.Gaps, span))
		w.keyIf(row.Products != nil, "products", list(row.Products, span))
		w.keyIf(row.Faces != nil, "faces", list(row.Faces, numberList))
		w.changes("player", row.Player)
		w.changes("opponent", row.Opponent)
		w.changes("first", row.First)
		w.changes("second", row.Second)
		w.text("ends", string(row.Ends))
		w.text("then", row.Then)
		w.keyIf(row.ByOpponent, "by", `"opponent"`)
		w.keyIf(row.CannotEnd, "cannot-end", "true")
		w.text("says", row.Says)
	}
}

func (w *writer) changes(key string, changes []Change) {
	parts := make([]string, len(changes))
	for i, c := range changes {
		parts[i] = bareKey(c.Counter) + " = " + numberOrText(c.Amount.String())
	}
	w.keyIf(len(changes) > 0, key, "{ "+strings.Join(parts, ", ")+" }")
}

func list[T any](items []T, write func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = write(item)
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

func numberList(numbers []int) string { return list(numbers, strconv.Itoa) }

func numberOrText(value string) string {
	if _, err := strconv.Atoi(value); err == nil {
		return value
	}
	return quote(value)
}

func bareKey(name string) string {
	if name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") == "" {
		return name
	}
	return quote(name)
}

// quote writes a TOML string. Go's own quoting has escapes that TOML lacks.
func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			quoted.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&quoted, `\u%04X`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
