package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// eventWords words an event for the event commands, which are in English and give names in full.
func eventWords(e *event.Event) event.Words { return e.Words(lang.English, event.FullNames) }

// withNoun is "1 match" or "20,000 matches".
func withNoun(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return lang.English.Number(int64(n)) + " " + many
}

func eventText(ctx context.Context, w event.Words, all bool) (string, error) {
	var b strings.Builder
	writeEventHeading(&b, w)
	writeTeams(&b, w)
	writeRounds(&b, w, all)
	if _, done := w.Event.Count(); done > 0 {
		writeStandings(&b, w)
	}
	if err := writeComparisons(ctx, &b, w); err != nil {
		return "", err
	}
	writeDiceTotals(&b, w)
	if w.Event.Over() {
		b.WriteByte('\n')
		writeMedals(&b, w)
	}
	return b.String(), nil
}

// ifAny is a name with what leads up to it, or nothing for an empty name.
func ifAny(lead, name string) string { return style.If(name != "", lead+name) }

func writeEventHeading(b *strings.Builder, w event.Words) {
	e, p := w.Event, w.Printer
	line(b, "Event "+e.Code+ifAny(": ", e.Settings.Title))
	rules := e.Rules().Words(p).Summary()
	if later := e.RulesIn(event.KnockoutStage).Words(p).Summary(); e.Format.Schedule == event.PoolsKnockout && later != rules {
		rules += " in the pools, then " + later
	}
	title := e.Rules().Words(p).About().Title
	if e.Rules().Sport.File() == nil { // a game file has no options to name
		title += ", " + rules
	}
	hang(b, "", title+".")
	matches, done := e.Count()
	hang(b, "", p.Sprintf("%s of %s; %d of %s done.", w.Schedule(), w.Headcount(), done, withNoun(matches, "match", "matches")))
}

func writeTeams(b *strings.Builder, w event.Words) {
	if !w.Event.Teams() {
		return
	}
	b.WriteString("\nTeams, in order of play\n")
	for _, team := range w.Event.Entrants {
		hang(b, "  "+w.Entrant(team.ID)+": ", strings.Join(w.LineUp(team.ID), ", "))
	}
}

// writeRounds shows a long event's current round and the one before, unless all are asked for.
func writeRounds(b *strings.Builder, w event.Words, all bool) {
	const screenful = 64
	rounds := w.Event.Rounds()
	shown := rounds
	if !all && len(w.Event.Matches) > screenful {
		now := slices.IndexFunc(rounds, func(r event.RoundMatches) bool { return r.Round == w.Event.Current() })
		if now < 0 {
			now = len(rounds) - 1
		}
		shown = rounds[max(now-1, 0) : now+1]
	}
	for _, round := range shown {
		rows := [][]string{{"match", "table", "", "", ""}}
		var judges []string
		for _, m := range round.Matches {
			if !m.Dropped {
				rows = append(rows, matchRow(w, m))
			}
			if m.Judge != 0 {
				judges = append(judges, fmt.Sprintf("%s judges at table %d.", w.Entrant(m.Judge), m.Table))
			}
		}
		if len(rows) > 1 {
			line(b, "\n"+w.Round(round.Round))
			writeColumns(b, "  ", "rrlll", rows)
		}
		if judges != nil {
			hang(b, "  ", strings.Join(judges, " "))
		}
	}
	if hidden := len(rounds) - len(shown); hidden > 0 {
		line(b, "\n--all shows "+withNoun(hidden, "more round", "more rounds")+".")
	}
}

func matchRow(w event.Words, m *event.Match) []string {
	var table string
	if m.Table > 0 {
		table = strconv.Itoa(m.Table)
	}
	part := w.Stake(m)
	if m.Pool > 0 {
		part = w.Pool(m.Pool)
	}
	summary := w.Match(m)
	switch r := m.Result; {
	case r == nil:
	case r.By == event.ByApp:
		summary += " [app]"
	case r.By == event.ByPlayers && m.Dice() != event.DiceApp:
		summary += " [typed]"
	}
	return []string{m.ID.String(), table, w.Event.Names[m.Class], part, summary}
}

func writeStandings(b *strings.Builder, w event.Words) {
	for _, table := range report.Standings(w) {
		rows := [][]string{{"", "", "pool", "played", "won", "drawn", "score", "medal", "reason", "members"}}
		for _, r := range table.Rows {
			var drawn string
			if r.Drawn > 0 {
				drawn = strconv.Itoa(r.Drawn)
			}
			rows = append(rows, []string{
				strconv.Itoa(r.Place), r.Name, r.PoolName, strconv.Itoa(r.Played), strconv.Itoa(r.Won), drawn,
				r.Score, r.MedalName, r.Why, strings.Join(r.Members, ", "),
			})
		}
		line(b, "\nStandings"+ifAny(": ", table.Title))
		writeColumns(b, "  ", "rllrrrrlll", rows)
	}
}

func writeMedals(b *strings.Builder, w event.Words) {
	for _, table := range report.Standings(w) {
		podium := table.Podium(w)
		if podium.Steps == nil {
			line(b, "No medals"+ifAny(" in ", table.Title)+": nothing was played.")
			continue
		}
		line(b, cmp.Or(podium.Title, "Medals"))
		for _, step := range podium.Steps {
			hang(b, fmt.Sprintf("  %-8s", w.Medal(step.Medal)), medallists(w, step))
		}
	}
	if w.Event.PlayOffDue() != nil {
		line(b, "To find one winner: dicebout event play-off "+w.Event.Code)
	}
}

func medallists(w event.Words, step report.Step) string {
	names := make([]string, len(step.Rows))
	for i, row := range step.Rows {
		if names[i] = row.Name; row.Members != nil {
			names[i] += " (" + strings.Join(row.Members, ", ") + ")"
		}
	}
	if step.Joint() {
		return w.Printer.And(names) + ", joint winners"
	}
	return w.Printer.And(names)
}
