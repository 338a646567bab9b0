package cli

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/tune"
)

func (app *program) tuneCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tune GAME [RULES] --want WANT",
		Short: "Find rules that give the odds you want",
		Long: "Find the fewest changes to a game that give it the odds you want. A want is a\n" +
			"figure of \"odds --format json\", then =, < or >, then a number or another\n" +
			"figure. Equal means within one percentage point, or 5% for an average.",
		Example: "  dicebout tune boxing --want endings.knockout=25% --want 'averages.rolls<20'\n" +
			"  dicebout tune judo --want result.first=result.second --vary chart",
	}
	flags, format := app.addRules(cmd), addFormat(cmd)
	wants := cmd.Flags().StringArray("want", nil, "a `WANT` that the rules must meet; may be repeated")
	vary := cmd.Flags().StringSlice("vary", nil, "change only these `NAMES`, not every number and the chart")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(*wants) == 0 {
			return wrongCallf("say what to aim for, as in --want result.first=result.second")
		}
		var tried atomic.Int64
		req := tune.Request{Vary: *vary, Progress: func(n int) { tried.Store(int64(n)) }}
		for _, typed := range *wants {
			want, err := tune.ParseWant(typed)
			if err != nil {
				return wrongCall(err)
			}
			req.Wants = append(req.Wants, want)
		}
		var err error
		if req.Rules, err = flags.rules(cmd, args[0]); err != nil {
			return err
		}
		stop := showProgress(cmd, func() string {
			return fmt.Sprintf("Searching: %s rules tried. Ctrl-C stops.", lang.English.Number(tried.Load()))
		})
		out, err := tune.Search(cmd.Context(), req)
		stop()
		if _, wrong := errors.AsType[*tune.RequestError](err); wrong {
			return wrongCall(err)
		} else if err != nil {
			return req.Rules.Odds().Explain(cmd.Context(), err)
		}
		if *format == formatJSON {
			return printJSON(cmd, tuneJSON{req.Rules.Sport.Name, out.Tried, candidateJSON(out.Start), candidatesJSON(out.Found), candidatesJSON(out.Nearest)})
		}
		return printText(cmd, tuneText(out))
	}
	return cmd
}

type tuneJSON struct {
	Game    string       `json:"game"`
	Tried   int          `json:"tried"`
	Start   tunedRules   `json:"start"`
	Found   []tunedRules `json:"found"`
	Nearest []tunedRules `json:"nearest"`
}

type tunedRules struct {
	Changes []string                 `json:"changes"`
	Figures map[string]figure.Number `json:"figures"`
	// A built-in game has Flags, which may be empty, and a game file has File.
	Flags []string `json:"flags,omitzero"`
	File  string   `json:"file,omitzero"`
}

func candidatesJSON(candidates []tune.Candidate) []tunedRules {
	all := []tunedRules{}
	for _, c := range candidates {
		all = append(all, candidateJSON(c))
	}
	return all
}

func candidateJSON(c tune.Candidate) tunedRules {
	j := tunedRules{Changes: []string{}, Figures: map[string]figure.Number{}}
	for _, change := range c.Changes {
		j.Changes = append(j.Changes, change.Say(lang.English))
	}
	for _, f := range c.Figures {
		j.Figures[f.Key] = figure.JSON(f.Value)
	}
	if file := c.Rules.Sport.File(); file != nil {
		j.File = file.Text()
	} else {
		j.Flags = arguments(c.Rules)
	}
	return j
}

// arguments is the flags that make some rules from the standard ones.
func arguments(r *sport.Rules) []string {
	args := []string{}
	for _, s := range r.Changes() {
		for value := range strings.FieldsSeq(s.Value) {
			if args = append(args, "--"+s.Name); value != "true" {
				args = append(args, value)
			}
		}
	}
	return args
}

func tuneText(out tune.Outcome) string {
	var b strings.Builder
	p, listed := lang.English, out.Found
	hang(&b, "Now: ", figuresText(out.Start))
	switch tried := p.Number(int64(out.Tried)); {
	case out.Start.Met:
		line(&b, "These rules already meet every want.")
		return b.String()
	case len(out.Found) > 0:
		hang(&b, "", "Of the rules tried ("+tried+"), these meet every want with the fewest changes.")
	case len(out.Nearest) > 0:
		hang(&b, "", "None of the rules tried ("+tried+") meets every want. These come nearest.")
		listed = out.Nearest
	default:
		hang(&b, "", "None of the rules tried ("+tried+") meets every want, or comes any nearer.")
		return b.String()
	}
	for i, c := range listed {
		b.WriteByte('\n')
		writeCandidate(&b, fmt.Sprintf("%2d. ", i+1), c)
	}
	if len(out.Found) > 0 && len(out.Nearest) > 0 {
		line(&b, "\nA single change comes near.\n")
		writeCandidate(&b, "    ", out.Nearest[0])
	}
	if out.Start.Rules.Sport.File() != nil {
		line(&b, "\nWith --format json, each comes with the text of its game file.")
	}
	return b.String()
}

func writeCandidate(b *strings.Builder, lead string, c tune.Candidate) {
	j := candidateJSON(c)
	hang(b, lead, text.Clean(strings.Join(j.Changes, " ")))
	hang(b, "    ", figuresText(c))
	if j.Flags != nil {
		hang(b, "    ", c.Rules.String())
	}
}

func figuresText(c tune.Candidate) string {
	var parts []string
	for _, f := range c.Figures {
		value := lang.English.Percent(f.Value, 1)
		if f.Average {
			value = lang.English.Decimal(f.Value, 2)
		}
		parts = append(parts, text.Clean(f.Key)+" "+value)
	}
	return strings.Join(parts, ", ")
}
