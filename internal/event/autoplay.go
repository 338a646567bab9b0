package event

import (
	"math/rand/v2"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// Autoplay finishes a match with the app's dice and best play, carrying on from any moves made. With
// no Match it plays every match that is left.
type Autoplay struct {
	Match  MatchID
	Random *rand.Rand
}

func (a Autoplay) apply(d *draft) (ActionRecord, error) {
	record, best := ActionRecord{Kind: didAutoplay, Match: a.Match}, coaches{}
	if a.Match != 0 {
		m, err := d.playable(a.Match)
		if err != nil {
			return record, err
		}
		if m.Result != nil {
			return record, d.errorf(ErrStale, "match %s is already over: %s", m.ID, m)
		}
		for d.Match(m.ID).Result == nil {
			if err := a.play(d, *d.Match(m.ID), best); err != nil {
				return record, err
			}
		}
		d.note(matchEnded{m.ID})
		return record, nil
	}
	played := 0
	for {
		ready := filter(d.Matches, func(m *Match) bool { return m.State() == Ready && !m.Dropped && m.Stage != FriendlyStage })
		if len(ready) == 0 {
			break
		}
		for _, m := range ready {
			if err := a.play(d, *m, best); err != nil {
				return record, err
			}
			if d.Match(m.ID).Result != nil {
				played++
			}
		}
		d.settle()
	}
	if played == 0 {
		return record, ErrOver
	}
	d.note(appPlayed{played})
	return record, nil
}

func (a Autoplay) play(d *draft, m Match, best coaches) error {
	if err := d.ctx.Err(); err != nil {
		return err
	}
	if m.Play == nil {
		m.Play = &Play{Opener: d.toss(&m, a.Random)}
	}
	play, by := *m.Play, ByOrganiser // who, by finishing a claimed match, accepts it
	if !m.Claimed() {
		play.useAppDice()
		play.TypedBy, by = 0, ByApp
	}
	played, err := d.Replay(&m)
	for err == nil && !played.Over() {
		var move game.Move
		if turn := played.Turn(); turn.Throw != nil {
			move = throw(turn.Throw, a.Random)
		} else if move, err = best.advise(d, d.RulesOf(&m), played); err != nil {
			break
		}
		if played, err = played.Play(move); err == nil && !played.Over() {
			err = d.refusalOr(sport.CheckUnattended(played))
		}
	}
	if err != nil {
		return err
	}
	m.conclude(play, played, by)
	if m.replayIfDrawn(); m.Result == nil && len(m.Draws()) == mostDrawn {
		return refuse("match %s was drawn %d times running, so play was stopped; enter a winner instead", m.ID, mostDrawn)
	}
	d.put(m)
	d.rewritten[m.ID] = true
	return nil
}

func throw(t *game.Throw, random *rand.Rand) game.Move {
	return t.Moves()[random.IntN(len(t.Moves()))]
}

// toss picks who opens.
func (e *Event) toss(m *Match, random *rand.Rand) game.Side {
	if !e.HasToss(m) {
		return game.First
	}
	return game.Side(random.IntN(2))
}

// HasToss reports whether a toss says who opens a match. Rules may begin with a toss of their own, or
// have the first of the sides open.
func (e *Event) HasToss(m *Match) bool {
	rules := e.RulesOf(m)
	first := rules.Game.Start().Turn()
	return (first.Throw == nil || !first.Throw.Coin()) && !rules.Words(lang.English).About().NoToss
}

// coaches keeps the best play under each set of rules, which is too slow to look up at every choice.
type coaches map[*sport.Rules]func(game.Position) game.Move

func (c coaches) advise(d *draft, rules *sport.Rules, played game.Match) (game.Move, error) {
	if c[rules] == nil {
		best, err := rules.Odds().Coach(d.ctx)
		if err != nil {
			return game.Move{}, d.refusalOr(err)
		}
		c[rules] = best
	}
	return c[rules](played.Position()), nil
}
