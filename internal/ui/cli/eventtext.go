package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/figure"
)

func eventText(ctx context.Context, e *event.Event, comparisons []event.Comparison, all bool) string {
	var b strings.Builder
	writeEventHeading(&b, e)
	writeTeams(&b, e)
	writeRounds(&b, e, all)
	if _, done := e.Count(); done > 0 {
		writeStandings(&b, e)
	}
	for _, c := range comparisons {
		if c.Total > 0 {
			writeComparison(ctx, &b, c, len(comparisons) > 1)
		}
	}
	writeDiceTotals(&b, e)
	if e.Over() {
		b.WriteByte('\n')
		writeMedals(&b, e)
	}
	return b.String()
}

// writeColumns lines rows up, each column to the left or right as its letter in align says. A column
// that is empty below its heading is left out.
func writeColumns(b *strings.Builder, indent, align string, rows [][]string) {
	widths, used := make([]int, len(align)), make([]bool, len(align))
	for r, row := range rows {
		for i, cell := range row {
			widths[i], used[i] = max(widths[i], ansi.StringWidth(cell)), used[i] || r > 0 && cell != ""
		}
	}
	for _, row := range rows {
		var cells []string
		for i, cell := range row {
			pad := strings.Repeat(" ", widths[i]-ansi.StringWidth(cell))
			switch {
			case !used[i]:
			case align[i] == 'r':
				cells = append(cells, pad+cell)
			default:
				cells = append(cells, cell+pad)
			}
		}
		line(b, indent+strings.Join(cells, "  "))
	}
}

func writeEventHeading(b *strings.Builder, e *event.Event) {
	line(b, strings.TrimSuffix("Event "+e.Code+": "+e.Settings.Title, ": "))
	rules := e.Rules().Summary()
	if later := e.RulesIn(event.KnockoutStage).Summary(); e.Format.Schedule == event.PoolsKnockout && later != rules {
		rules += " in the pools, then " + later
	}
	hang(b, "", e.Rules().About().Title+", "+rules+".")
	matches, done := e.Count()
	hang(b, "", fmt.Sprintf("%s of %s; %d of %s done.", figure.Capital(string(e.Format.Schedule)), e.Headcount(), done, matchCount(matches)))
}

func writeTeams(b *strings.Builder, e *event.Event) {
	if !e.Teams() {
		return
	}
	b.WriteString("\nTeams, in order of play\n")
	for _, team := range e.Entrants {
		hang(b, "  "+e.Label(team.ID)+": ", strings.Join(namesOf(e, e.LineUp(team.ID)), ", "))
	}
}

// writeRounds shows a long event's current round and the one before, unless all are asked for.
func writeRounds(b *strings.Builder, e *event.Event, all bool) {
	const screenful = 64
	rounds := e.Rounds()
	shown := rounds
	if !all && len(e.Matches) > screenful {
		now := slices.IndexFunc(rounds, func(r event.Session) bool { return r.Round == e.Current() })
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
				rows = append(rows, matchRow(e, m))
			}
			if m.Judge != 0 {
				judges = append(judges, fmt.Sprintf("%s judges at table %d.", e.Label(m.Judge), m.Table))
			}
		}
		if len(rows) > 1 {
			line(b, "\n"+e.RoundName(round.Round))
			writeColumns(b, "  ", "rrlll", rows)
		}
		if judges != nil {
			hang(b, "  ", strings.Join(judges, " "))
		}
	}
	if hidden := len(rounds) - len(shown); hidden > 0 {
		line(b, "\n--all shows "+figure.Count(hidden, "more round", "more rounds")+".")
	}
}

func matchRow(e *event.Event, m *event.Match) []string {
	var table, part string
	if m.Table > 0 {
		table = strconv.Itoa(m.Table)
	}
	if m.Pool > 0 {
		part = "pool " + event.PoolName(m.Pool)
	} else if m.Stage == event.BronzeStage {
		part = "bronze"
	}
	text := e.Describe(m)
	if m.Result != nil && m.Result.By == event.ByApp {
		text += " [app]"
	}
	return []string{m.ID.String(), table, e.Names[m.Class], part, text}
}

func className(e *event.Event, class []event.Standing) string {
	return e.Names[e.Entrant(class[0].Entrant).Class]
}

func writeStandings(b *strings.Builder, e *event.Event) {
	for _, class := range e.StandingsByClass() {
		rows := [][]string{{"", "", "pool", "played", "won", "drawn", "score", "medal", "reason"}}
		for _, s := range class {
			var drawn, score string
			if s.Drawn > 0 {
				drawn = strconv.Itoa(s.Drawn)
			}
			if s.Scored && s.Played > 0 {
				score = fmt.Sprintf("%d–%d", s.For, s.Against)
			}
			rows = append(rows, []string{
				strconv.Itoa(s.Place), e.Label(s.Entrant), event.PoolName(e.Entrant(s.Entrant).Pool),
				strconv.Itoa(s.Played), strconv.Itoa(s.Won), drawn, score, string(s.Medal), string(s.Reason),
			})
		}
		line(b, strings.TrimSuffix("\nStandings: "+className(e, class), ": "))
		writeColumns(b, "  ", "rllrrrrll", rows)
	}
}

func writeMedals(b *strings.Builder, e *event.Event) {
	for _, class := range e.StandingsByClass() {
		winners := map[event.Medal][]string{}
		for _, s := range class {
			winners[s.Medal] = append(winners[s.Medal], e.Label(s.Entrant))
		}
		if len(winners[""]) == len(class) {
			line(b, "No medals"+strings.TrimSuffix(" in "+className(e, class), " in ")+": nothing was played.")
			continue
		}
		line(b, cmp.Or(className(e, class), "Medals"))
		for _, medal := range []event.Medal{event.Gold, event.Silver, event.Bronze} {
			if winners[medal] != nil {
				hang(b, fmt.Sprintf("  %-8s", medal), figure.Join(winners[medal], "and"))
			}
		}
	}
}

func writeComparison(ctx context.Context, b *strings.Builder, c event.Comparison, nameRules bool) {
	about := c.Rules.About()
	heading := "The class against the odds: " + figure.Count(int(c.Total), about.Match, about.Matches)
	if nameRules {
		heading += ", " + c.Rules.Summary()
	}
	if c.FromPaper {
		heading += ", counted on paper"
	} else if c.Unattended > 0 {
		heading += fmt.Sprintf(", %d of them finished by the app", c.Unattended)
	}
	b.WriteByte('\n')
	hang(b, "", heading)

	rows := [][]string{{"", "seen", "expected", "usual", "", "class", "100", "10,000", "exact"}}
	simulated := [...]int64{100, 10_000}
	var runs [len(simulated)][]int64
	for i, matches := range simulated {
		// Without a simulation, its column is left out.
		runs[i], _ = c.Simulate(ctx, matches)
	}
	for i, r := range c.Rows {
		row := []string{c.Categories[i].Label, fmt.Sprint(r.Seen), fmt.Sprintf("%.1f", r.Expected),
			fmt.Sprintf("%d–%d", r.Low, r.High), "", figure.Percent(big.NewRat(r.Seen, c.Total), 0), "", "", figure.Percent(c.Categories[i].Value, 1)}
		if !r.Usual() {
			row[4] = "*"
		}
		for run, counts := range runs {
			if counts != nil {
				row[6+run] = figure.Percent(big.NewRat(counts[i], simulated[run]), run)
			}
		}
		rows = append(rows, row)
	}
	if len(c.Rows) > 0 {
		writeColumns(b, "  ", "lrrrlrrrr", rows)
		key := "100 and 10,000 are simulated " + about.Matches + "."
		if slices.ContainsFunc(rows, func(row []string) bool { return row[4] != "" }) {
			key += " * is outside its usual range."
		}
		hang(b, "  ", key)
	}
	hang(b, "  ", c.Verdict)
}

func writeDiceTotals(b *strings.Builder, e *event.Event) {
	totals, rolls := e.DiceTotals()
	if rolls == 0 {
		return
	}
	rows := [][]string{{"total", "ways in " + strconv.Itoa(totals[0].Of), "expected", "seen", ""}}
	most := slices.MaxFunc(totals, func(a, b event.DiceTotal) int { return a.Seen - b.Seen }).Seen
	for _, t := range totals {
		rows = append(rows, []string{
			strconv.Itoa(t.Total), strconv.Itoa(t.Ways), fmt.Sprintf("%.1f", t.Expected), strconv.Itoa(t.Seen),
			bar(float64(t.Seen)/float64(most), 30),
		})
	}
	line(b, "\nThe dice: "+figure.Count(rolls, "roll", "rolls"))
	writeColumns(b, "  ", "rrrrl", rows)
}
