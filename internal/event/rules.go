package event

import (
	"context"
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
)

// appSpeed is how many times faster a match goes with the app's dice than with real ones.
const appSpeed = 7

// adoptRules settles every stage's rules, so that none can fail once the class is playing.
func (e *Event) adoptRules(chosen *sport.Rules) error {
	schedule := e.Format.Schedule
	deciding, err := chosen.ForKnockout()
	// A rotation can do without: it only loses its play-offs.
	if err != nil && (schedule == Knockout || schedule == PoolsKnockout) {
		return refuse("a knockout needs a winner, but %v", err)
	}
	e.opening, e.deciding = chosen, deciding
	switch schedule {
	case Knockout:
		e.opening = deciding
	case PoolsKnockout:
		if e.opening, err = chosen.ForPools(); err != nil {
			return refuse("in the pools, %v", err)
		}
	}
	e.Format.Game, e.Format.Opening = chosen.Sport.Name, e.opening.Resolved()
	if deciding != nil {
		e.Format.Deciding = deciding.Resolved()
	}
	return nil
}

func (e *Event) resolveRules() error {
	s, err := sport.Find(e.Format.Game)
	if err != nil {
		return err
	}
	e.opening, err = s.Rules(e.Format.Opening...)
	switch {
	case err != nil || e.Format.Deciding == nil:
	case slices.Equal(e.Format.Opening, e.Format.Deciding):
		e.deciding = e.opening
	default:
		e.deciding, err = s.Rules(e.Format.Deciding...)
	}
	return err
}

// Rules are those of the event's first stage, and of its friendlies.
func (e *Event) Rules() *sport.Rules { return e.opening }

// RulesIn are the rules of a stage.
func (e *Event) RulesIn(stage Stage) *sport.Rules {
	if stage.decides() && e.deciding != nil {
		return e.deciding
	}
	return e.opening
}

// RulesOf are the rules of a match.
func (e *Event) RulesOf(m *Match) *sport.Rules { return e.RulesIn(m.Stage) }

func (e *Event) teamSize() int { return e.opening.TeamSize() }

// PlayersOf names a match's sides for [sport.Rules.View], opener first, in the projector's style or in full.
func (e *Event) PlayersOf(m *Match, styled bool) sport.Players {
	var players sport.Players
	for side, id := range m.Sides {
		if players[side].Name = e.Label(id); styled {
			players[side].Name = e.Shown(id)
		}
		if !e.Teams() {
			continue
		}
		for _, p := range e.LineUp(id) {
			name := e.Names[p.Name]
			if styled {
				name = e.ShownPerson(p.ID)
			}
			players[side].Members = append(players[side].Members, name)
		}
	}
	if m.Play != nil && m.Play.Opener == game.Second {
		return players.Swapped()
	}
	return players
}

// EndingLabel is how a match ended, in the words of the buttons. It is empty if that is not known,
// or is the only way that the rules allow.
func (e *Event) EndingLabel(m *Match) string {
	rules := e.RulesOf(m)
	if m.Result == nil || m.Result.Ending == "" || len(rules.Endings()) == 1 || rules.HasBouts() {
		return ""
	}
	return rules.EndingLabel(m.Result.Ending)
}

// rankingScore follows the match's sides.
func (e *Event) rankingScore(m *Match) (score [2]int, ok bool) {
	r := m.Result
	if r.Outcome != Win && r.Outcome != Draw {
		return score, false
	}
	if score, ok = e.RulesOf(m).RankingScore(r.Ending, r.winnerFirst()); r.Winner == game.Second {
		score[0], score[1] = score[1], score[0]
	}
	return score, ok
}

// checkResult returns the ending, filled in if only one fits.
func checkResult(rules *sport.Rules, draw bool, ending string, score *[2]int) (string, error) {
	ending, err := rules.CheckResult(context.Background(), draw, ending, score)
	if err != nil {
		return "", refuse("%v", err)
	}
	return ending, nil
}

// Coaches know best play under each set of rules, which is too slow to look up at every choice.
type coaches map[*sport.Rules]func(game.Position) game.Move

func (c coaches) advise(rules *sport.Rules, played game.Match) (game.Move, error) {
	if c[rules] == nil {
		best, err := rules.Coach(context.Background())
		if err != nil {
			return game.Move{}, refuse("%v", err)
		}
		c[rules] = best
	}
	return c[rules](played.Position()), nil
}

func (e *Event) roundMinutes(stage Stage, tables int) float64 {
	rules := e.RulesIn(stage)
	minutes, err := rules.RoundMinutes(context.Background(), tables)
	if err != nil {
		minutes = rules.Style.Events().RoundMinutes
	}
	if e.Settings.Room == Devices {
		minutes /= appSpeed
	}
	// Finding the next opponent takes time too.
	return max(minutes, 1)
}

// roundsThatFit allows for rounding, so that four rounds of ten minutes fit in forty.
func (e *Event) roundsThatFit(tables int) int {
	fit := int(float64(e.Format.Minutes)/e.roundMinutes(RotationStage, tables) + 1e-6)
	return min(max(fit, 2), MaxRounds)
}

// An Estimate is how long the matches that are left should take.
type Estimate struct {
	Rounds  int
	Minutes int
	// Warning is set when that is longer than the time available.
	Warning string
}

// Estimate adds up the rounds that are left, each of which lasts as long as its slowest table.
func (e *Event) Estimate() Estimate { return e.derived.estimate() }

func (e *Event) estimate() Estimate {
	type kind struct {
		stage  Stage
		tables int
	}
	var estimate Estimate
	minutes, lengths := 0.0, map[kind]float64{}
	for _, round := range e.Rounds() {
		k := kind{round.Stage, len(filter(round.Matches, (*Match).pending))}
		if k.tables == 0 || k.stage == FriendlyStage {
			continue
		}
		if lengths[k] == 0 {
			lengths[k] = e.roundMinutes(k.stage, k.tables)
		}
		estimate.Rounds++
		minutes += lengths[k]
	}
	if estimate.Minutes = int(minutes + 0.5); estimate.Minutes > e.Format.Minutes {
		estimate.Warning = fmt.Sprintf("This will not fit: %s will take about %d minutes, and you have %d. Choose shorter matches or fewer rounds, or finish early.",
			count(estimate.Rounds, "round"), estimate.Minutes, e.Format.Minutes)
	}
	return estimate
}
