package workshop

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
)

// A builder makes a file from a draft. It marks the fields that cannot be read, and remembers which
// field each of the file's keys came from, so that the file's own problems can be put beside them.
type builder struct {
	reader
	d       *draft
	fieldAt map[string]*field
}

func newBuilder(in reader, d *draft) *builder {
	return &builder{in, d, map[string]*field{"": &d.whole}}
}

// source is the field that a key came from, or else that of the nearest key around it.
func (b *builder) source(key string) *field {
	for b.fieldAt[key] == nil {
		key = key[:max(strings.LastIndex(key, "."), 0)]
	}
	return b.fieldAt[key]
}

// at notes that a key comes from a field.
func (b *builder) at(key string, f *field) *field {
	b.fieldAt[key] = f
	return f
}

func trimmed(f *field) string { return strings.TrimSpace(f.value) }

func (b *builder) counterName(f *field) string {
	return trimmed(&b.d.counters[f.index(len(b.d.counters))].name)
}

func (b *builder) file() gamefile.File {
	d := b.d
	f := gamefile.File{
		Title: trimmed(b.at("title", &d.title)), Tagline: trimmed(b.at("tagline", &d.tagline)),
		Background: trimmed(b.at("background", &d.background)), Look: trimmed(b.at("look", &d.look)),
		Together: d.together.on(), NoToss: d.noToss.on(), Score: b.counterName(b.at("score", &d.score)),
		Sides: [2]string{trimmed(&d.sides[0]), trimmed(&d.sides[1])},
	}
	b.at("sides", &d.sides[max(slices.Index(f.Sides[:], ""), 0)])
	if !f.Together {
		f.Rerolls = b.optionalNumber(b.at("rerolls", &d.rerolls), 0, gamefile.MaxRerolls)
	}
	for i := range d.counters {
		f.Counters = append(f.Counters, b.counter(&d.counters[i]))
	}
	f.Dice, f.Chart = b.throw("", &d.throws[0])
	for i := range d.throws[1:] {
		t := &d.throws[1+i]
		further := gamefile.Throw{Name: b.name(&t.name)}
		b.at("throws."+further.Name, &t.name)
		further.Dice, further.Chart = b.throw("throws."+further.Name+".", t)
		f.Throws = append(f.Throws, further)
	}
	if d.hasRounds.on() {
		f.Round = &gamefile.Round{Turns: b.number(b.at("round.turns", &d.roundTurns), 1, gamefile.MaxTurns), WonOn: b.counterName(b.at("round.won-on", &d.wonOn))}
		f.Round.Winner, f.Round.Level = b.changes("round.winner", d.awards[0], ""), b.changes("round.level", d.awards[1], "")
	}
	if d.timed.on() {
		length := b.number(b.at("time", &d.timeLength), 1, gamefile.MaxTurns)
		if f.Time = (&gamefile.Time{Turns: length, PlayOn: d.playOn.on()}); f.Round != nil {
			f.Time.Turns, f.Time.Rounds = 0, length
		}
	}
	return f
}

func (b *builder) counter(d *counterDraft) gamefile.Counter {
	c := gamefile.Counter{Name: b.name(&d.name)}
	key := "counters." + c.Name
	b.at(key, &d.name)
	b.at(key+".start", &d.start[0])
	for side := range c.Start {
		c.Start[side] = b.optionalNumber(&d.start[side], 0, gamefile.MaxAmount)
	}
	switch d.limit.value {
	case limitWins:
		c.WinsAt, c.WinsBy = b.optionalNumber(&d.winsAt, 1, gamefile.MaxAmount), b.optionalNumber(&d.winsBy, 1, gamefile.MaxAmount)
		c.Exactly = b.at(key+".exactly", &d.exactly).on()
		if trimmed(&d.winsAt)+trimmed(&d.winsBy) == "" {
			d.winsAt.problem = b.p.Sprintf("Give a number to reach, a lead to win by, or both.")
		}
	case limitLoses:
		c.LosesAt = b.number(&d.losesAt, 1, gamefile.MaxAmount)
	case limitZero:
		c.LosesAtZero = true
	default:
		return c
	}
	c.Ending = trimmed(b.at(key+".ending", &d.ending))
	return c
}

// throw reads a throw whose keys start with a prefix.
func (b *builder) throw(prefix string, t *throwDraft) (dice gamefile.Dice, chart []gamefile.Row) {
	b.at(prefix+"dice", &t.dice)
	b.at(prefix+"chart", &t.chart)
	dice = b.dice(t)
	for i := range t.rows {
		chart = append(chart, b.row(prefix+"chart."+strconv.Itoa(i+1), &t.rows[i], len(dice)))
	}
	return dice, chart
}

func (b *builder) row(key string, d *rowDraft, dice int) gamefile.Row {
	b.at(key, &d.when)
	row := gamefile.Row{Call: b.name(b.at(key+".call", &d.call)), Says: trimmed(b.at(key+".says", &d.says))}
	conditions := 0
	for i, spans := range [...]*[]gamefile.Span{&row.Totals, &row.Gaps, &row.Products} {
		if measure := string(measures[i]); d.uses(measure) && (d.when.value == measure || trimmed(&d.spans[i]) != "") {
			*spans = b.spans(b.at(key+"."+measure+"s", &d.spans[i]))
			conditions++
		}
	}
	if d.when.value == whenFaces || d.uses(whenFaces) && trimmed(&d.faces) != "" {
		row.Faces = b.faces(b.at(key+".faces", &d.faces), dice)
		conditions++
	}
	if d.when.value == whenSeveral && conditions == 0 {
		d.when.problem = b.p.Sprintf("Fill in at least one of the conditions below.")
	}
	for i, changes := range [...]*[]gamefile.Change{&row.Player, &row.Opponent, &row.First, &row.Second} {
		*changes = b.changes(key+"."+receivers[i], d.effects, receivers[i])
	}
	b.at(key+".then", &d.next)
	if d.ends() {
		row.Ends = gamefile.Ends(d.next.value)
		return row
	}
	row.CannotEnd = d.cannotEnd.on()
	if place, ok := d.then(len(b.d.throws)); ok {
		if row.Then, row.ByOpponent = game.Roll, d.byOpponent.on(); place > 0 {
			row.Then = trimmed(&b.d.throws[place].name)
		}
	}
	return row
}

// changes reads the effects that go to one receiver, or all of them if that is empty.
func (b *builder) changes(key string, effects []effectDraft, receiver string) []gamefile.Change {
	var changes []gamefile.Change
	for i := range effects {
		if e := &effects[i]; receiver == "" || receiver == cmp.Or(e.who.value, receivers[0]) {
			counter := b.counterName(&e.counter)
			changes = append(changes, gamefile.Change{Counter: counter, Amount: b.amount(b.at(key+"."+counter, &e.amount))})
		}
	}
	return changes
}
