package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

const formatTOML = "toml"

func (app *program) rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules GAME [RULES]",
		Short: "Show the rules as they stand with these flags",
		Example: "  dicebout rules judo\n" +
			"  dicebout rules boxing --rounds 3 --uppercut\n" +
			"  dicebout rules boxing --format toml --output house.toml",
	}
	flags, format := app.addRules(cmd), addFormat(cmd, formatTOML)
	addLang(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		r, err := flags.rules(cmd, args[0])
		if err != nil {
			return err
		}
		if *format == formatTOML {
			return printText(cmd, r.File())
		}
		p := languageFor(cmd, *format)
		w := r.Words(p)
		guide, err := solving(cmd, w.Guide)
		if err != nil {
			return err
		}
		if *format == formatJSON {
			return printJSON(cmd, rulesJSON{r.Sport.Name, r.String(), r.Resolved(), w.Chart(), w.Bout(0).Endings(), guide})
		}
		return printText(cmd, rulesText(p, w, guide))
	}
	return cmd
}

type rulesJSON struct {
	Game     string           `json:"game"`
	Rules    string           `json:"rules"`
	Settings []sport.Setting  `json:"settings"`
	Chart    []style.ChartRow `json:"chart"`
	Endings  []style.Term     `json:"endings"`
	style.Guide
}

func heading(w *sport.Words) string { return w.About().Title + ": " + w.Summary() }

func rulesText(p *lang.Printer, w *sport.Words, g style.Guide) string {
	var b strings.Builder
	section := func(title string, bullets ...string) {
		fmt.Fprintf(&b, "\n%s\n", title)
		for _, bullet := range bullets {
			hang(&b, "  - ", bullet)
		}
	}
	terms := func(title string, terms []style.Term) {
		section(title)
		labels := widest(17, terms, func(t style.Term) string { return t.Label })
		for _, t := range terms {
			hang(&b, "  "+flushLeft(t.Label, labels)+" ", t.Meaning)
		}
	}
	hang(&b, "", p.Sprintf("%s: %s", w.About().Title, w.Summary()))
	hang(&b, "", w.About().Tagline)
	section(p.Sprintf("You need"), g.Needs)
	section(p.Sprintf("How to play"))
	for i, step := range g.Steps {
		hang(&b, fmt.Sprintf("  %d. ", i+1), step)
	}
	for _, v := range g.Variations {
		if v.On {
			hang(&b, "  +  ", p.Sprintf("%s: %s", v.Name, v.Rule))
		}
	}
	section(p.Sprintf("The chart"))
	chance := func(row style.ChartRow) string { return p.Sprintf("%d in %d", row.Ways, row.Of) }
	dice := widest(13, w.Chart(), func(row style.ChartRow) string { return row.Dice })
	labels, chances := widest(13, w.Chart(), func(row style.ChartRow) string { return row.Label }), widest(8, w.Chart(), chance)
	for _, row := range w.Chart() {
		lead := fmt.Sprintf("  %s %s %s   ", flushLeft(row.Dice, dice), flushLeft(row.Label, labels), flushRight(chance(row), chances))
		hang(&b, lead, row.Meaning)
	}
	terms(p.Sprintf("How it ends"), w.Bout(0).Endings())
	for _, list := range []struct {
		title   string
		bullets []string
	}{{p.Sprintf("Rulings"), g.Rulings}, {p.Sprintf("Customs"), g.Customs}, {p.Sprintf("Tips"), g.Tips}, {p.Sprintf("Variations to try"), toTry(p, g)}} {
		if len(list.bullets) > 0 {
			section(list.title, list.bullets...)
		}
	}
	section(p.Sprintf("Questions"))
	for _, a := range g.Questions {
		hang(&b, "  ", a.Question)
		hang(&b, "    ", a.Text)
	}
	if g.Glossary != nil {
		terms(p.Sprintf("Words"), g.Glossary)
	}
	if g.Background != "" {
		section(p.Sprintf("Background"))
		hang(&b, "  ", g.Background)
	}
	return b.String()
}

func toTry(p *lang.Printer, g style.Guide) []string {
	var bullets []string
	for _, v := range g.Variations {
		if !v.On {
			flag := strings.TrimSuffix("--"+v.Setting.Name+" "+v.Setting.Value, " true")
			bullets = append(bullets, p.Sprintf("%s (%s): %s", v.Name, flag, v.Rule))
		}
	}
	for _, t := range g.InEvents {
		bullets = append(bullets, p.Sprintf("%s (in events): %s", t.Label, t.Meaning))
	}
	return bullets
}
