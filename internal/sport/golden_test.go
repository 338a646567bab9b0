package sport_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// TestTranscripts pins all that is said and shown in each playthrough.
func TestTranscripts(t *testing.T) {
	files := map[string]*strings.Builder{}
	for _, line := range lines(t, "playthroughs.txt") {
		parts := strings.Split(line, " | ")
		r := rules(t, parts[0])
		if files[r.Sport.Name] == nil {
			files[r.Sport.Name] = &strings.Builder{}
		}
		out := files[r.Sport.Name]
		fmt.Fprintf(out, "== %s | %s\n", parts[0], parts[1])
		writeTranscript(t, out, r.Words(lang.English), expand(parts[1]))
	}
	for name, out := range files {
		golden.Check(t, "testdata/transcripts/"+name+".txt", out.String())
	}
}

func writeTranscript(t *testing.T, out *strings.Builder, w *sport.Words, moves string) {
	t.Helper()
	m, err := game.Replay(w.Rules().Game, moves)
	if err != nil {
		t.Fatal(err)
	}
	players := sport.Players{{Name: "Ann"}, {Name: "Ben"}}
	if size := w.Rules().TeamSize(); size > 1 {
		players = sport.Players{
			{Name: "Owls", Members: []string{"Ann", "Bo", "Cy", "Dot", "Eve"}[:size]},
			{Name: "Foxes", Members: []string{"Ben", "Flo", "Gus", "Hal", "Ivy"}[:size]},
		}
	}
	log := m.Log()
	for n := range m.Len() + 1 {
		v := w.View(m.Rewind(n), players)
		// In the middle of a run of one move, only what ends a round or a leg is worth reading.
		if n > 2 && n < m.Len() && log[n-3].Move == log[n-1].Move && log[n].Move == log[n-1].Move && len(v.Lines) == 1 {
			continue
		}
		move := "start"
		if n > 0 {
			move = fmt.Sprintf("%d. %s", n, log[n-1].Move)
		}
		fmt.Fprintf(out, "%s [%s] %s %d, %s %d\n", move, v.Status, v.Names[0], v.Score[0], v.Names[1], v.Score[1])
		writeView(out, v)
	}
	v := w.View(m, players)
	writeSheet(out, v.Sheet)
	for _, meeting := range v.LineUp {
		fmt.Fprintf(out, "  line-up: %+v\n", meeting)
	}
	if m.Over() {
		rarity, err := w.Rarity(t.Context(), m)
		fmt.Fprintf(out, "  %s\n", rarity)
		if err != nil {
			t.Error(err)
		}
	}
	out.WriteString("\n")
}

func writeView(out *strings.Builder, v sport.View) {
	for _, q := range v.Quiz {
		fmt.Fprintf(out, "    sum: %s? %d (%s)\n", q.Ask, q.Answer, q.Working)
	}
	for _, line := range v.Lines {
		fmt.Fprintf(out, "    %s %s (%s, %s)\n", line.Shout, line.Plain, line.Cue, line.Side)
	}
	if v.Verdict != "" {
		fmt.Fprintf(out, "    verdict: %s\n", v.Verdict)
		return
	}
	buttons := style.Present(slices.Concat([]string{v.Prompt.Action}, v.Prompt.Options)...)
	fmt.Fprintf(out, "    > %s [%s]%s\n", v.Prompt.Text, strings.Join(buttons, "] ["), style.If(v.Prompt.Count > 0, fmt.Sprint(" count to ", v.Prompt.Count)))
}

func writeSheet(out *strings.Builder, sheet style.Sheet) {
	heads := []string{sheet.Corner}
	for _, column := range sheet.Columns {
		heads = append(heads, strings.TrimSpace(sheet.Names[column.Side]+" "+column.Title))
	}
	fmt.Fprintf(out, "  sheet: %s\n", strings.Join(heads, " | "))
	for _, row := range append(slices.Clone(sheet.Rows), sheet.Total) {
		cells := []string{row.Label + style.If(row.Current, " (now)")}
		for _, cell := range row.Cells {
			count := fmt.Sprint(cell.N) + style.If(cell.Kind != style.Number, fmt.Sprintf(" %s of %d", cell.Kind, cell.Of))
			cells = append(cells, strings.TrimSpace(style.If(!cell.Blank, count)+" "+cell.Note))
		}
		if row.Cells != nil {
			fmt.Fprintf(out, "    %s\n", strings.TrimSpace(strings.Join(cells, " | ")))
		}
	}
	if clock := sheet.Clock; clock.Of > 0 {
		fmt.Fprintf(out, "    %s: %d of %d\n", clock.Label, clock.Used, clock.Of)
	}
	if sheet.Spare != nil {
		fmt.Fprintf(out, "    spare rows: %s\n", strings.Join(sheet.Spare, ", "))
	}
}

// guideRules are the standard rules, each variation, and house rules that change what is true.
var guideRules = map[string][]string{
	"judo": {
		"", " --hold-down --hold-down-faces 2 --rolls 8 --shido-limit 2", " --team", " --chart counter=5-9",
		" --chart no-score=2-4,12 --rolls 2", " --chart no-score=2,10,11 --shido-limit 1",
	},
	"boxing": {
		"", " --rounds 3 --three-knockdowns --uppercut --corner-advice --no-draws", " --team --rounds 3", " --team --rounds 1 --no-draws",
		" --chart jab=12 --rounds 1 --punches 1", " --knockout-faces 0 --rounds 2 --points jab=3",
	},
	"fencing": {
		"", " --touches 5 --riposte --right-of-way", " --time-limit 20", " --team --touches 9", " --touches 1 --time-limit 1",
		" --touch-margin 1 --riposte --touches 2", " --touch-margin 4 --riposte-faces 1 --touches 3",
	},
}

// TestGuidesAndOdds pins each guide and its odds tables. After the standard rules, a file has only
// the paragraphs of a guide that are new (+) or gone (-).
func TestGuidesAndOdds(t *testing.T) {
	for name, all := range guideRules {
		var guides, tables strings.Builder
		var standard []string
		for _, flags := range all {
			w := rules(t, name+flags).Words(lang.English)
			paragraphs := guideParagraphs(t, w)
			fmt.Fprintf(&guides, "== %s\n", name+flags)
			for _, text := range standard {
				if !slices.Contains(paragraphs, text) {
					fmt.Fprintf(&guides, "- %.70s\n", text)
				}
			}
			for _, text := range paragraphs {
				if !slices.Contains(standard, text) {
					fmt.Fprintf(&guides, "%s%s\n", style.If(flags != "", "+ "), text)
				}
			}
			if guides.WriteString("\n"); flags == "" {
				standard = paragraphs
			}
			fmt.Fprintf(&tables, "== %s\n%s\n", name+flags, oddsText(t, w))
		}
		golden.Check(t, "testdata/guides/"+name+".txt", guides.String())
		golden.Check(t, "testdata/tables/"+name+".txt", tables.String())
	}
}

func guideParagraphs(t *testing.T, w *sport.Words) []string {
	t.Helper()
	g, err := w.Guide(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	add := func(kind string, texts ...string) {
		for _, text := range texts {
			all = append(all, kind+": "+text)
		}
	}
	about := w.About()
	add("about", about.Title, about.Tagline, fmt.Sprint(about.Match, ", ", about.Matches, ", ", about.Arena, ", ", about.ScoreName),
		strings.Join(style.Present(about.Sides[0], about.Sides[1], about.Roles[0], about.Roles[1], about.TossChoice), ", "))
	add("first side", about.WhoIsFirst)
	add("summary", w.Summary())
	add("note", w.Notes()...)
	add("needs", g.Needs)
	add("step", g.Steps...)
	for _, row := range w.Chart() {
		add("chart", fmt.Sprintf("%s = %s, %s (%d in %d)", row.Dice, row.Label, row.Meaning, row.Ways, row.Of))
	}
	for _, term := range slices.Concat(w.Endings(), w.Categories()) {
		if text := "ending: " + term.Key + " = " + term.Label + ". " + term.Meaning; !slices.Contains(all, text) {
			all = append(all, text)
		}
	}
	for _, v := range g.Variations {
		add("variation", v.Name+style.If(v.On, " (on)")+". "+v.Rule)
	}
	for _, term := range g.InEvents {
		add("in events", term.Label+". "+term.Meaning)
	}
	add("ruling", g.Rulings...)
	add("custom", g.Customs...)
	add("tip", g.Tips...)
	for _, q := range g.Questions {
		add("question", q.Question+" "+q.Text)
	}
	for _, term := range g.Glossary {
		add("word", term.Label+" = "+term.Meaning)
	}
	add("background", g.Background)
	return all
}

func oddsText(t *testing.T, w *sport.Words) string {
	t.Helper()
	report, err := w.Report(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	for _, table := range report {
		if len(table.Shown()) > 0 {
			fmt.Fprintf(&out, "%s\n", table.Title)
		}
		for _, row := range table.Shown() {
			fmt.Fprintf(&out, "  %s\n", strings.Join(style.Present(row.Label, row.Format(lang.English), row.Note), ": "))
		}
	}
	return out.String()
}
