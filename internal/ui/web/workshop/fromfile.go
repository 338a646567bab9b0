package workshop

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
)

// blankGame is the least that can be played.
func blankGame(p *lang.Printer) gamefile.File {
	points := p.Sprintf("points")
	return gamefile.File{
		Title: p.Sprintf("My game"), Score: points, Counters: []gamefile.Counter{{Name: points, WinsAt: 5}},
		Chart: []gamefile.Row{{Call: p.Sprintf("score"), Player: []gamefile.Change{{Counter: points, Amount: gamefile.Amount{N: 1}}}}},
	}
}

func typed(value string) field { return field{value: value} }

func number(n int) field { return typed(strconv.Itoa(n)) }

// optional is a number, or empty for 0.
func optional(n int) field {
	if n == 0 {
		return field{}
	}
	return number(n)
}

func ticked(on bool) field {
	if on {
		return typed("on")
	}
	return field{}
}

// draftOf sets a file out for editing. Every name that the file uses must be one that it declares.
func draftOf(p *lang.Printer, f gamefile.File) *draft {
	d := &draft{
		title: typed(f.Title), tagline: typed(f.Tagline), background: typed(f.Background), look: typed(f.Look),
		together: ticked(f.Together), noToss: ticked(f.NoToss), rerolls: optional(f.Rerolls),
		sides: [2]field{typed(f.Sides[0]), typed(f.Sides[1])}, score: counterPlace(f, f.Score),
	}
	for _, c := range f.Counters {
		d.counters = append(d.counters, counterDraftOf(c))
	}
	roll := gamefile.Throw{Dice: f.Dice, Chart: f.Chart}
	for _, t := range append([]gamefile.Throw{roll}, f.Throws...) {
		d.throws = append(d.throws, throwDraftOf(p, f, t))
	}
	if r := f.Round; r != nil {
		d.hasRounds, d.roundTurns, d.wonOn = ticked(true), number(r.Turns), counterPlace(f, r.WonOn)
		d.awards = [2][]effectDraft{effectDrafts(p, f, "", r.Winner), effectDrafts(p, f, "", r.Level)}
	}
	if t := f.Time; t != nil {
		d.timed, d.timeLength, d.playOn = ticked(true), number(max(t.Turns, t.Rounds)), ticked(t.PlayOn)
	}
	return d
}

func counterPlace(f gamefile.File, name string) field {
	return number(slices.IndexFunc(f.Counters, func(c gamefile.Counter) bool { return c.Name == name }))
}

func counterDraftOf(c gamefile.Counter) counterDraft {
	d := counterDraft{
		name: typed(c.Name), start: [2]field{optional(c.Start[0]), optional(c.Start[1])}, ending: typed(c.Ending),
		winsAt: optional(c.WinsAt), winsBy: optional(c.WinsBy), exactly: ticked(c.Exactly), losesAt: optional(c.LosesAt),
	}
	switch {
	case c.LosesAtZero:
		d.limit = typed(limitZero)
	case c.LosesAt != 0:
		d.limit = typed(limitLoses)
	case c.HasLimit():
		d.limit = typed(limitWins)
	}
	return d
}

func throwDraftOf(p *lang.Printer, f gamefile.File, t gamefile.Throw) throwDraft {
	if t.Dice == nil {
		t.Dice = gamefile.FairDice(2, ordinaryFaces)
	}
	d := throwDraft{name: typed(t.Name), dice: number(len(t.Dice)), faces: number(len(t.Dice[0])), ownFaces: ticked(!t.Dice.Fair())}
	for i, faces := range t.Dice {
		if d.ownFaces.on() {
			d.die[i] = typed(joined(faces, strconv.Itoa, ", "))
		}
	}
	for _, row := range t.Chart {
		d.rows = append(d.rows, rowDraftOf(p, f, row))
	}
	return d
}

func rowDraftOf(p *lang.Printer, f gamefile.File, row gamefile.Row) rowDraft {
	d := rowDraft{call: typed(row.Call), says: typed(row.Says), next: typed(string(row.Ends)), byOpponent: ticked(row.ByOpponent), cannotEnd: ticked(row.CannotEnd)}
	var conditions []string
	for i, spans := range [...][]gamefile.Span{row.Totals, row.Gaps, row.Products} {
		if spans != nil {
			d.spans[i] = typed(joined(spans, func(s gamefile.Span) string { return fromKeyword(p, s.String()) }, ", "))
			conditions = append(conditions, string(measures[i]))
		}
	}
	if row.Faces != nil {
		d.faces, conditions = typed(joined(row.Faces, func(faces []int) string { return joined(faces, strconv.Itoa, " ") }, ", ")), append(conditions, whenFaces)
	}
	switch len(conditions) {
	case 0:
		d.when = typed(whenRest)
	case 1:
		d.when = typed(conditions[0])
	default:
		d.when = typed(whenSeveral)
	}
	for i, changes := range [...][]gamefile.Change{row.Player, row.Opponent, row.First, row.Second} {
		d.effects = append(d.effects, effectDrafts(p, f, receivers[i], changes)...)
	}
	if row.Then == game.Roll {
		d.next = number(0)
	} else if row.Then != "" {
		d.next = number(1 + slices.IndexFunc(f.Throws, func(t gamefile.Throw) bool { return t.Name == row.Then }))
	}
	return d
}

func effectDrafts(p *lang.Printer, f gamefile.File, who string, changes []gamefile.Change) []effectDraft {
	var effects []effectDraft
	for _, c := range changes {
		effects = append(effects, effectDraft{typed(who), typed(fromKeyword(p, c.Amount.String())), counterPlace(f, c.Counter)})
	}
	return effects
}

func joined[T any](items []T, write func(T) string, between string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = write(item)
	}
	return strings.Join(parts, between)
}
