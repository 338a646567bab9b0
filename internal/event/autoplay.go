package event

import (
	"context"
	"math/rand/v2"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
)

// Autoplay finishes a match with the app's dice and best play, carrying on from any moves made. With
// no Match it plays every match that is left.
type Autoplay struct {
	Match  MatchID
	Random *rand.Rand
}

func (a Autoplay) apply(d *draft) (Deed, error) {
	deed, best := Deed{Kind: didAutoplay, Match: a.Match}, coaches{}
	if a.Match != 0 {
		m, err := d.playable(a.Match)
		if err != nil {
			return deed, err
		}
		if m.Result != nil {
			return deed, Errorf(ErrStale, "match %s is already over: %s", m.ID, d.Describe(m))
		}
		if err := a.play(d, *m, best); err != nil {
			return deed, err
		}
		d.note("Match %s: %s.", m.ID, d.Describe(d.Match(m.ID)))
		return deed, nil
	}
	played := 0
	for {
		ready := filter(d.Matches, func(m *Match) bool { return m.State() == Ready && !m.Dropped && m.Stage != FriendlyStage })
		if len(ready) == 0 {
			break
		}
		for _, m := range ready {
			if err := a.play(d, *m, best); err != nil {
				return deed, err
			}
		}
		played += len(ready)
		d.settle()
	}
	if played == 0 {
		return deed, ErrOver
	}
	d.note("The app played %s.", count(played, "match"))
	return deed, nil
}

func (a Autoplay) play(d *draft, m Match, best coaches) error {
	if m.Play == nil {
		m.Play = &Play{Opener: d.toss(&m, a.Random)}
	}
	played, err := d.Replay(&m)
	for err == nil && !played.Over() {
		var move game.Move
		if turn := played.Turn(); turn.Throw != nil {
			move = throw(turn.Throw, a.Random)
		} else if move, err = best.advise(d.RulesOf(&m), played); err != nil {
			break
		}
		played, err = played.Play(move)
	}
	if err != nil {
		return err
	}
	m.conclude(*m.Play, played, ByApp)
	d.put(m)
	d.rewritten[m.ID] = true
	return nil
}

func throw(t *game.Throw, random *rand.Rand) game.Move {
	return t.Moves()[random.IntN(len(t.Moves()))]
}

// toss picks who opens, unless the rules begin with a toss of their own.
func (e *Event) toss(m *Match, random *rand.Rand) game.Side {
	if e.tossesItself(m) {
		return game.First
	}
	return game.Side(random.IntN(2))
}

func (e *Event) tossesItself(m *Match) bool {
	first := e.RulesOf(m).Game.Start().Turn()
	return first.Throw != nil && first.Throw.Coin()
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
