package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/odds"
)

func (app *program) scoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   `score GAME [RULES] --moves "…"`,
		Short: "Referee dice that were thrown elsewhere",
		Long: "Referee dice that were thrown elsewhere, and give the chances from there.\n" +
			"Write two dice as 6-5, left die first, and one die as 4. A boxer's choice is\n" +
			"keep or reroll. In a team match, first or second says who opens each bout.",
		Example: `  dicebout score judo --moves "5-5 3-4 6-5"` + "\n" +
			`  dicebout score boxing --moves "6-6 1" --format json`,
	}
	flags, format := app.addRules(cmd), addFormat(cmd)
	moves := cmd.Flags().String("moves", "", "the `MOVES` so far, with spaces or commas between")
	names := cmd.Flags().String("names", "", "the two sides' `NAMES`, such as \"Ann,Ben\"")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		r, err := flags.rules(cmd, args[0])
		if err != nil {
			return err
		}
		if teams, err := r.TeamsIfNamed(*names); err == nil && teams != r {
			cmd.PrintErrln("Note: these names are teams; add --team to score a team match.")
		}
		players, err := r.ParsePlayers(*names)
		if err != nil {
			return wrongCall(err)
		}
		m, err := game.Replay(r.Game, *moves)
		if err != nil {
			return err
		}
		s, err := scoreOf(cmd, r, m)
		if err != nil {
			return err
		}
		if *format == formatJSON {
			return printJSON(cmd, s)
		}
		return printText(cmd, s.text(r.Words(lang.English), m, players))
	}
	return cmd
}

// A standing is the JSON of score, and with Moves that of play --auto.
type standing struct {
	Over    bool                     `json:"over"`
	Winner  *string                  `json:"winner"`
	Ending  *string                  `json:"ending"`
	Score   [2]int                   `json:"score"`
	Rolls   int                      `json:"rolls"`
	Next    *nextTurn                `json:"next"`
	Chances map[string]figure.Number `json:"chances"`
	Advice  string                   `json:"advice,omitempty"`
	// Options has the chances after each move of a choice.
	Options map[string]map[string]figure.Number `json:"options,omitempty"`
	Moves   string                              `json:"moves,omitempty"`

	chances odds.Chances
	advice  sport.Advice
}

type nextTurn struct {
	Needs string  `json:"needs"`
	Side  *string `json:"side"`
}

// scoreOf is where a match stands. Past the solver's budget it has no chances, and says so.
func scoreOf(cmd *cobra.Command, r *sport.Rules, m game.Match) (standing, error) {
	t := m.Turn()
	s := standing{Over: t.Over(), Score: m.Score(), Rolls: m.Rolls()}
	if s.Over {
		s.Winner, s.Ending = new(sport.SideKeys[t.Result.Winner]), &t.Result.Ending
	} else if s.Next = (&nextTurn{Needs: sport.Needs(t)}); t.Side != game.Nobody {
		s.Next.Side = new(sport.SideKeys[t.Side])
	}
	var err error
	s.chances, err = solving(cmd, func(ctx context.Context) (odds.Chances, error) { return r.Odds().Chances(ctx, m) })
	if errors.Is(err, odds.ErrTooLarge) {
		cmd.PrintErrf("No chances are shown, because %v.\n", err)
		return s, nil
	} else if err != nil {
		return s, err
	}
	s.Chances = chancesJSON(s.chances)
	if t.Choice == nil {
		return s, nil
	}
	if s.advice, err = solving(cmd, func(ctx context.Context) (sport.Advice, error) { return r.Odds().Advise(ctx, m) }); err != nil {
		return s, err
	}
	s.Advice, s.Options = s.advice.Best.String(), map[string]map[string]figure.Number{}
	for i, c := range s.advice.Options {
		s.Options[t.Choice[i].String()] = chancesJSON(c)
	}
	return s, nil
}

func chancesJSON(c odds.Chances) map[string]figure.Number {
	numbers := map[string]figure.Number{}
	for side, key := range sport.SideKeys {
		numbers[key] = figure.JSON(c[side])
	}
	return numbers
}

func (s standing) text(w *sport.Words, m game.Match, players sport.Players) string {
	var b strings.Builder
	for i, play := range m.Log() {
		var said []string
		for _, l := range w.View(m.Rewind(i+1), players).Lines {
			said = append(said, l.Shout, l.Plain)
		}
		hang(&b, fmt.Sprintf("%4d  %-7s", i+1, play.Move), strings.Join(said, " "))
	}
	if m.Len() > 0 {
		b.WriteByte('\n')
	}
	v := w.View(m, players)
	hang(&b, "", fmt.Sprintf("%s. %s %d, %s %d.", v.Status, lang.English.BeforeNumber(v.Names[0]), s.Score[0], lang.English.BeforeNumber(v.Names[1]), s.Score[1]))
	hang(&b, "", v.Verdict+v.Prompt.Text)
	if !s.Over && s.Chances != nil {
		hang(&b, "Chances: ", w.Chances(v.Names, s.chances, 1))
	}
	for i, c := range s.advice.Options {
		hang(&b, "  "+v.Turn.Choice[i].String()+": ", w.Chances(v.On, c, 1))
	}
	if s.Advice != "" {
		line(&b, "Advice: "+s.Advice+".")
	}
	return b.String()
}
