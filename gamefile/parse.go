package gamefile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Read makes rules from a file's text: it is [Parse] and then [New], with lines for the problems.
func Read(text string) (*Rules, error) {
	p, f := parse(text)
	if p.problems != nil {
		return nil, p.problems
	}
	r, ps := compile(f)
	if ps != nil {
		p.locate(ps)
		return nil, ps
	}
	p.locate(r.warnings)
	return r, nil
}

// Parse reads a file's text, which may start with a byte order mark and have Windows line ends. It
// refuses unknown keys and values of the wrong kind, but not a game that makes no sense, so that a
// draft can be opened and mended. The error is [Problems].
func Parse(text string) (File, error) {
	p, f := parse(text)
	return f, p.problems.err()
}

type parser struct {
	*source
	problems Problems
}

func parse(text string) (*parser, File) {
	p := &parser{}
	if p.source, p.problems = readSource(text); p.problems != nil {
		return p, File{}
	}
	var f File
	top := section{p, "", p.top}
	// A later version's keys would only confuse.
	if version := top.number("version", 1); version > Version {
		p.problems.report("version", "this file is of version %d, which needs a newer dicebout", version)
	} else {
		f = top.file()
	}
	p.locate(p.problems)
	slices.SortStableFunc(p.problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	return p, f
}

// A section is a table and its place.
type section struct {
	*parser
	at     path
	values table
}

func (s section) file() File {
	s.allow("version", "title", "tagline", "background", "look", "score", "dice", "throwing", "sides", "toss", "rerolls",
		"counters", "chart", "throws", "round", "time")
	f := File{
		Title: s.text("title"), Tagline: s.text("tagline"), Background: s.text("background"), Look: s.text("look"),
		Score: s.text("score"), Dice: s.dice(), Together: s.word("throwing", "in-turn", "together") == "together",
		NoToss: s.has("toss") && !s.flag("toss"), Rerolls: s.number("rerolls", 0), Chart: s.chart(),
	}
	if sides, ok := listOf[string](s.values["sides"]); ok && len(sides) == 2 && !slices.Contains(sides, "") {
		f.Sides = [2]string(sides)
	} else if s.has("sides") {
		s.problems.report(s.at.key("sides"), `give two names, as in ["Red", "Blue"]`)
	}
	counters, throws := s.table("counters"), s.table("throws")
	for _, name := range counters.keys() {
		f.Counters = append(f.Counters, counters.table(name).counter(name))
	}
	for _, name := range throws.keys() {
		throw := throws.table(name)
		throw.allow("dice", "chart")
		f.Throws = append(f.Throws, Throw{name, throw.dice(), throw.chart()})
	}
	if round := s.table("round"); s.has("round") {
		round.allow("turns", "won-on", "winner", "level")
		f.Round = &Round{round.number("turns", 1), round.text("won-on"), round.changes("winner"), round.changes("level")}
	}
	if time := s.table("time"); s.has("time") {
		time.allow("turns", "rounds", "level")
		f.Time = &Time{time.number("turns", 1), time.number("rounds", 1), time.word("level", "draw", "play-on") == "play-on"}
	}
	return f
}

func (s section) counter(name string) Counter {
	s.allow("start", "wins-at", "wins-by", "loses-at", "loses-at-zero", "ending", "exactly")
	c := Counter{
		Name: name, WinsAt: s.number("wins-at", 1), WinsBy: s.number("wins-by", 1), LosesAt: s.number("loses-at", 1),
		LosesAtZero: s.flag("loses-at-zero"), Exactly: s.flag("exactly"), Ending: s.text("ending"),
	}
	if start, ok := numbers(s.values["start"]); ok && len(start) == 2 {
		c.Start = [2]int(start)
	} else if s.has("start") {
		s.problems.report(s.at.key("start"), "give a number for each side, as in [2, 0]")
	}
	return c
}

func (s section) chart() []Row {
	tables, ok := listOf[table](s.values["chart"])
	if !ok && s.has("chart") {
		s.problems.report(s.at.key("chart"), "start each row with [[%s]], in double brackets", string(s.at.key("chart")))
	}
	var rows []Row
	for i, values := range tables {
		rows = append(rows, section{s.parser, s.at.key("chart").row(i), values}.row())
	}
	return rows
}

func (s section) row() Row {
	s.allow("call", "says", "totals", "gaps", "products", "faces", "player", "opponent", "first", "second", "ends", "then", "by", "cannot-end")
	if s.has("by") && !s.has("then") {
		s.problems.report(s.at.key("by"), "this says who makes a further throw: name that throw with then, or leave this out")
	}
	row := Row{
		Call: s.text("call"), Says: s.text("says"),
		Totals: s.spans("totals"), Gaps: s.spans("gaps"), Products: s.spans("products"),
		Player: s.changes("player"), Opponent: s.changes("opponent"), First: s.changes("first"), Second: s.changes("second"),
		Ends: Ends(s.word("ends", string(Win), string(Lose))), Then: s.text("then"),
		ByOpponent: s.word("by", "player", "opponent") == "opponent", CannotEnd: s.flag("cannot-end"),
	}
	var ok bool
	if row.Faces, ok = numberLists(s.values["faces"]); !ok && s.has("faces") {
		s.problems.report(s.at.key("faces"), "give a list of ways for the dice to fall, as in [[5, 5], [6, 1]]")
	}
	return row
}

func (s section) dice() Dice {
	if faces, ok := numberLists(s.values["dice"]); ok || !s.has("dice") {
		return faces
	}
	text, _ := s.values["dice"].(string)
	switch dice, faces, ok := parseDice(text); {
	case !ok:
		s.problems.report(s.at.key("dice"), `write dice like "2d6", or list each die's faces, as in [[1, 2, 3, 4, 6, 6], [1, 2, 3, 4]]`)
	case checkDiceSize(&s.problems, s.at.key("dice"), dice, faces):
		return FairDice(dice, faces)
	}
	return nil
}

func (s section) spans(key string) []Span {
	if !s.has(key) {
		return nil
	}
	items, ok := s.values[key].([]any)
	spans := make([]Span, len(items))
	for i := 0; i < len(items) && ok; i++ {
		spans[i], ok = ParseSpan(scalar(items[i]))
	}
	if !ok {
		s.problems.report(s.at.key(key), `give a list of numbers, ranges, "odd" or "even", as in [2, "5-9"]`)
	}
	return spans
}

func (s section) changes(key string) []Change {
	var changes []Change
	amounts := s.table(key)
	for _, counter := range amounts.keys() {
		amount, ok := ParseAmount(scalar(amounts.values[counter]))
		if !ok {
			s.problems.report(amounts.at.key(counter), `give a whole number, or "total", "gap" or "product", with a minus sign to take it away`)
		}
		changes = append(changes, Change{counter, amount})
	}
	return changes
}

// scalar writes a string or a whole number. It is empty for other values.
func scalar(value any) string {
	switch value.(type) {
	case string, int64:
		return fmt.Sprint(value)
	}
	return ""
}

func (s section) has(key string) bool { return s.values[key] != nil }

// keys lists the table's keys in the order of the file.
func (s section) keys() []string {
	offsets := map[string]int{}
	for key := range s.values {
		offsets[key] = s.offsets[s.at.key(key)]
	}
	return slices.SortedFunc(maps.Keys(offsets), func(a, b string) int { return cmp.Or(offsets[a]-offsets[b], strings.Compare(a, b)) })
}

// allow refuses the keys that are not known.
func (s section) allow(known ...string) {
	for _, key := range s.keys() {
		switch {
		case slices.Contains(known, key):
		case s.at != "" && slices.Contains([]string{"title", "score", "dice", "throwing", "sides", "toss", "rerolls"}, key):
			s.problems.report(s.at.key(key), "this key belongs at the top of the file, above the first heading")
		default:
			s.problems.report(s.at.key(key), "there is no such key: the keys here are %s", strings.Join(known, ", "))
		}
	}
}

func (s section) table(key string) section {
	values, ok := s.values[key].(table)
	if !ok && s.has(key) {
		s.problems.report(s.at.key(key), "this must be a table: a heading in single brackets, or keys in braces, as in { points = 1 }")
	}
	return section{s.parser, s.at.key(key), values}
}

func (s section) text(key string) string {
	text, _ := s.values[key].(string)
	if text == "" && s.has(key) {
		s.problems.report(s.at.key(key), "give some text, in quotes")
	}
	return text
}

func (s section) word(key, one, other string) string {
	text, _ := s.values[key].(string)
	if text != one && text != other && s.has(key) {
		s.problems.report(s.at.key(key), "this must be %q or %q", one, other)
	}
	return text
}

func (s section) flag(key string) bool {
	on, ok := s.values[key].(bool)
	if !ok && s.has(key) {
		s.problems.report(s.at.key(key), "this must be true or false, with no quotes")
	}
	return on
}

// number refuses one under the least here, because a File takes 0 for a number that is left out.
func (s section) number(key string, least int) int {
	n, ok := s.values[key].(int64)
	if s.has(key) && (!ok || n < int64(least)) {
		s.problems.report(s.at.key(key), "give a whole number, %d or more, with no quotes", least)
	}
	return narrow(n)
}

// narrow keeps a huge number past every limit, however wide an int is.
func narrow(n int64) int { return int(min(max(n, -1<<30), 1<<30)) }

func listOf[T any](value any) ([]T, bool) {
	items, ok := value.([]any)
	list := make([]T, len(items))
	for i := 0; i < len(items) && ok; i++ {
		list[i], ok = items[i].(T)
	}
	if !ok {
		return nil, false
	}
	return list, true
}

func numbers(value any) ([]int, bool) {
	wide, ok := listOf[int64](value)
	list := make([]int, len(wide))
	for i, n := range wide {
		list[i] = narrow(n)
	}
	return list, ok
}

func numberLists(value any) ([][]int, bool) {
	items, ok := value.([]any)
	lists := make([][]int, len(items))
	for i := 0; i < len(items) && ok; i++ {
		lists[i], ok = numbers(items[i])
	}
	if !ok {
		return nil, false
	}
	return lists, true
}
