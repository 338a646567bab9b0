package cli

import (
	"context"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sample"
)

type eventJSON struct {
	Code     string         `json:"code"`
	Title    string         `json:"title"`
	Created  time.Time      `json:"created"`
	Game     string         `json:"game"`
	Schedule event.Schedule `json:"schedule"`
	// Rules has each stage's, as they would be typed.
	Rules      map[event.Stage]string `json:"rules"`
	Over       bool                   `json:"over"`
	Matches    []eventMatchJSON       `json:"matches"`
	Friendlies []eventMatchJSON       `json:"friendlies,omitempty"`
	Standings  []standingJSON         `json:"standings"`
	// Comparison is the first of Comparisons.
	Comparison  comparisonJSON   `json:"comparison"`
	Comparisons []comparisonJSON `json:"comparisons"`
}

type eventMatchJSON struct {
	ID      string         `json:"id"`
	Stage   event.Stage    `json:"stage"`
	Round   int            `json:"round"`
	Group   string         `json:"group"`
	Pool    string         `json:"pool,omitempty"`
	Table   int            `json:"table,omitempty"`
	Sides   [2]*string     `json:"sides"`
	Judge   string         `json:"judge,omitempty"`
	State   event.State    `json:"state"`
	Outcome *event.Outcome `json:"outcome"`
	Winner  *string        `json:"winner"`
	Ending  *string        `json:"ending"`
	Score   *[2]int        `json:"score"`
	By      event.Author   `json:"entered-by,omitempty"`
	First   string         `json:"first,omitempty"`
	Moves   string         `json:"moves,omitempty"`

	Dice        event.Dice `json:"dice,omitempty"`
	TypedBy     string     `json:"typed-by,omitempty"`
	ConfirmedBy string     `json:"confirmed-by,omitempty"`
	Replays     int        `json:"replays,omitempty"`
}

type standingJSON struct {
	ID        string       `json:"id"`
	Name      string       `json:"name"`
	Group     string       `json:"group"`
	Pool      string       `json:"pool,omitempty"`
	Members   []string     `json:"members,omitempty"`
	Place     int          `json:"place"`
	Medal     *event.Medal `json:"medal"`
	Played    int          `json:"played"`
	Won       int          `json:"won"`
	Drawn     int          `json:"drawn"`
	Lost      int          `json:"lost"`
	For       int          `json:"for"`
	Against   int          `json:"against"`
	Reason    event.Reason `json:"reason,omitempty"`
	Withdrawn bool         `json:"withdrawn,omitempty"`
}

type comparisonJSON struct {
	Rules      string                  `json:"rules"`
	Matches    int64                   `json:"matches"`
	Unattended int                     `json:"unattended"`
	FromPaper  bool                    `json:"from-paper"`
	Rows       map[string]comparedJSON `json:"rows"`
	AsFarOff   float64                 `json:"as-far-off"`
	Verdict    string                  `json:"verdict"`
	LeftOut    int                     `json:"left-out"`
	Winners    *winnersJSON            `json:"winners,omitempty"`
}

type winnersJSON struct {
	Matches  int64                   `json:"matches"`
	Rows     map[string]comparedJSON `json:"rows"`
	AsFarOff float64                 `json:"as-far-off"`
	Verdict  string                  `json:"verdict"`
	Note     string                  `json:"note"`
}

type comparedJSON struct {
	Seen     int64         `json:"seen"`
	Expected float64       `json:"expected"`
	Usual    [2]int64      `json:"usual"`
	Chance   figure.Number `json:"chance"`
}

func orNull[T ~string](s T) *T {
	if s == "" {
		return nil
	}
	return &s
}

func printEventJSON(cmd *cobra.Command, e *event.Event) error {
	comparisons, err := solving(cmd, func(ctx context.Context) ([]report.Comparison, error) { return report.Comparisons(ctx, eventWords(e)) })
	if err != nil {
		return err
	}
	out := eventJSON{
		Code: e.Code, Title: e.Settings.Title, Created: e.Created.UTC(), Game: e.Format.Game, Schedule: e.Format.Schedule,
		Rules: map[event.Stage]string{}, Over: e.Over(), Matches: []eventMatchJSON{},
	}
	for _, m := range e.Matches {
		if out.Rules[m.Stage] == "" {
			out.Rules[m.Stage] = e.RulesOf(m).String()
		}
		if m.Stage == event.FriendlyStage {
			out.Friendlies = append(out.Friendlies, eventMatch(e, m))
		} else if !m.Dropped {
			out.Matches = append(out.Matches, eventMatch(e, m))
		}
	}
	for _, s := range e.Standings() {
		out.Standings = append(out.Standings, eventStanding(e, s))
	}
	for _, c := range comparisons {
		out.Comparisons = append(out.Comparisons, eventComparison(c))
	}
	out.Comparison = out.Comparisons[0]
	return printJSON(cmd, out)
}

func eventMatch(e *event.Event, m *event.Match) eventMatchJSON {
	out := eventMatchJSON{
		ID: m.ID.String(), Stage: m.Stage, Round: m.Round, Group: e.Names[m.Class], Pool: event.PoolName(m.Pool), Table: m.Table,
		Sides: [2]*string{orNull(e.Label(m.Sides[0])), orNull(e.Label(m.Sides[1]))}, Judge: e.Label(m.Judge), State: m.State(),
		Replays: len(m.Draws()),
	}
	if r := m.Result; r != nil {
		out.Outcome, out.Winner, out.Ending, out.Score, out.By = &r.Outcome, orNull(e.Label(m.Winner())), orNull(r.Ending), r.Score, r.By
		out.First, out.TypedBy, out.ConfirmedBy = e.Label(r.Opener), e.Label(r.TypedBy), e.Label(m.ConfirmedBy())
	}
	if m.Play.Len() > 0 {
		out.First, out.Moves, out.Dice = e.Label(m.Opener()), m.Play.Moves, m.Dice()
	}
	return out
}

func eventStanding(e *event.Event, s event.Standing) standingJSON {
	entrant := e.Entrant(s.Entrant)
	return standingJSON{
		ID: strconv.Itoa(int(s.Entrant)), Name: e.Label(s.Entrant), Group: e.Names[entrant.Group], Pool: event.PoolName(entrant.Pool),
		Place: s.Place, Medal: orNull(s.Medal), Played: s.Played, Won: s.Won, Drawn: s.Drawn, Lost: s.Lost,
		For: s.For, Against: s.Against, Reason: s.Reason, Withdrawn: entrant.Withdrawn, Members: eventWords(e).Members(s.Entrant),
	}
}

func eventComparison(c report.Comparison) comparisonJSON {
	out := comparisonJSON{
		Rules: c.Rules.String(), Matches: c.Endings.Total, Unattended: c.Unattended, FromPaper: c.FromPaper,
		Rows: comparedRows(c.Endings), AsFarOff: c.Endings.AsFarOff(), Verdict: c.Endings.Verdict, LeftOut: c.Unsorted,
	}
	if w := c.Winners; w != nil {
		out.Winners = &winnersJSON{w.Total, comparedRows(*w), w.AsFarOff(), w.Verdict, w.Note}
	}
	return out
}

func comparedRows(c sample.Comparison) map[string]comparedJSON {
	rows := map[string]comparedJSON{}
	for _, row := range c.Rows {
		rows[row.Key] = comparedJSON{row.Seen, row.Expected, [2]int64{row.Low, row.High}, figure.JSON(row.Chance)}
	}
	return rows
}
