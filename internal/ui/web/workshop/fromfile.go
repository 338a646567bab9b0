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

func text(value string) field { return field{value: value} }

func number(n int) field { return text(strconv.Itoa(n)) }

// optional is a number, or empty for 0.
func optional(n int) field {
	if n == 0 {
		return field{}
	}
	return number(n)
}

func ticked(on bool) field {
	if on {
		return text("on")
	}
	return field{}
}

// draftOf sets a file out for editing. Every name that the file uses must be one that it declares.
func draftOf(f gamefile.File) *draft {
	d := &draft{
		title: text(f.Title), tagline: text(f.Tagline), background: text(f.Background), look: text(f.Look),
		together: ticked(f.Together), noToss: ticked(f.NoToss), rerolls: optional(f.Rerolls),
		sides: [2]field{text(f.Sides[0]), text(f.Sides[1])}, score: counterPlace(f, f.Score),
	}
	for _, c := range f.Counters {
		d.counters = append(d.counters, counterDraftOf(c))
	}
	roll := gamefile.Throw{Dice: f.Dice, Chart: f.Chart}
	for _, t := range append([]gamefile.Throw{roll}, f.Throws...) {
		d.throws = append(d.throws, throwDraftOf(f, t))
	}
	if r := f.Round; r != nil {
		d.hasRounds, d.roundTurns, d.wonOn = ticked(true), number(r.Turns), counterPlace(f, r.WonOn)
		d.awards = [2][]effectDraft{effectDrafts(f, "", r.Winner), effectDrafts(f, "", r.Level)}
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
		name: text(c.Name), start: [2]field{optional(c.Start[0]), optional(c.Start[1])}, ending: text(c.Ending),
		winsAt: optional(c.WinsAt), winsBy: optional(c.WinsBy), exactly: ticked(c.Exactly), losesAt: optional(c.LosesAt),
	}
	switch {
	case c.LosesAtZero:
		d.limit = text(limitZero)
	case c.LosesAt != 0:
		d.limit = text(limitLoses)
	case c.HasLimit():
		d.limit = text(limitWins)
	}
	return d
}

func throwDraftOf(f gamefile.File, t gamefile.Throw) throwDraft {
	if t.Dice == nil {
		t.Dice = gamefile.FairDice(2, ordinaryFaces)
	}
	d := throwDraft{name: text(t.Name), dice: number(len(t.Dice)), faces: number(len(t.Dice[0])), ownFaces: ticked(!t.Dice.Fair())}
	for i, faces := range t.Dice {
		if d.ownFaces.on() {
			d.die[i] = text(joined(faces, strconv.Itoa, ", "))
		}
	}
	for _, row := range t.Chart {
		d.rows = append(d.rows, rowDraftOf(f, row))
	}
	return d
}

func rowDraftOf(f gamefile.File, row gamefile.Row) rowDraft {
	d := rowDraft{call: text(row.Call), says: text(row.Says), next: text(string(row.Ends)), byOpponent: ticked(row.ByOpponent), cannotEnd: ticked(row.CannotEnd)}
	var conditions []string
	for i, spans := range [...][]gamefile.Span{row.Totals, row.Gaps, row.Products} {
		if spans != nil {
			d.spans[i], conditions = text(joined(spans, gamefile.Span.String, ", ")), append(conditions, string(measures[i]))
		}
	}
	if row.Faces != nil {
		d.faces, conditions = text(joined(row.Faces, func(faces []int) string { return joined(faces, strconv.Itoa, " ") }, ", ")), append(conditions, whenFaces)
	}
	switch len(conditions) {
	case 0:
		d.when = text(whenRest)
	case 1:
		d.when = text(conditions[0])
	default:
		d.when = text(whenSeveral)
	}
	for i, changes := range [...][]gamefile.Change{row.Player, row.Opponent, row.First, row.Second} {
		d.effects = append(d.effects, effectDrafts(f, receivers[i], changes)...)
	}
	if row.Then == game.Roll {
		d.next = number(0)
	} else if row.Then != "" {
		d.next = number(1 + slices.IndexFunc(f.Throws, func(t gamefile.Throw) bool { return t.Name == row.Then }))
	}
	return d
}

func effectDrafts(f gamefile.File, who string, changes []gamefile.Change) []effectDraft {
	var effects []effectDraft
	for _, c := range changes {
		effects = append(effects, effectDraft{text(who), text(c.Amount.String()), counterPlace(f, c.Counter)})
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
