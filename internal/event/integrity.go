package event

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// ErrDamaged is a stored event that no series of actions could have made.
var ErrDamaged = errors.New("damaged")

var errUnfinished = errors.New("its moves stop short")

// Damaged reports that what is stored of the event is impossible.
func (e *Event) Damaged(cause error) error {
	return Errorf(ErrDamaged, "event %s is damaged, and has been left as it is (%v); put back a copy of the data folder, or delete the event", e.Code, cause)
}

func (e *Event) damagedMatch(m *Match, cause error) error {
	// Not wrapped: a fault in the store must not pass for a pupil's illegal move.
	return e.Damaged(fmt.Errorf("match %s: %s", m.ID, cause.Error()))
}

// The most rounds that a stage can have, and that one bracket can. The second fits [MaxPlayers].
const mostRounds, mostBracketRounds = 10_000, 11

// Check reports [ErrDamaged] unless the stored fields hang together. All other code relies on that.
func (e *Event) Check() error {
	for _, check := range []func() error{e.checkFormat, e.checkPeople, e.checkMatches, e.checkText} {
		if err := check(); err != nil {
			return e.Damaged(err)
		}
	}
	return nil
}

// CheckMoves reports [ErrDamaged] unless the moves of every match are legal, and end it as its result says.
// That takes a while in a large event, so it is left for an event that comes from elsewhere.
func (e *Event) CheckMoves(ctx context.Context) error {
	for m := range e.allPlays {
		played, err := e.Replay(m)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		ended := m.Play != nil && (m.recorded() || m.Play.Claimed)
		if ended != played.Over() || ended && m.recorded() && played.Turn().Result.Winner.Under(m.Play.Opener) != m.Result.Winner {
			return e.damagedMatch(m, errors.New("its moves do not give its result"))
		}
	}
	return nil
}

// checkText refuses what could give orders to a terminal, or fill a page.
func (e *Event) checkText() error {
	const longest = 1000
	texts := slices.Concat(e.Names, []string{e.Settings.Title, e.Format.Game}, slices.Collect(maps.Values(e.Predicted)))
	for _, counts := range []map[string]int{e.Progress.Tally, e.Progress.DecidingTally, e.Settings.Predictions} {
		texts = slices.AppendSeq(texts, maps.Keys(counts))
	}
	for m := range e.allPlays {
		if m.Result != nil {
			texts = append(texts, m.Result.Ending)
		}
	}
	if slices.ContainsFunc(texts, func(text string) bool { return len(text) > longest || strings.ContainsFunc(text, unicode.IsControl) }) {
		return errors.New("some of its text is not valid")
	}
	return nil
}

func within[T ~int | ~int8](n T, least, most int) bool { return least <= int(n) && int(n) <= most }

func (e *Event) isName(id NameID) bool { return within(id, 0, len(e.Names)-1) }

func (e *Event) checkFormat() error {
	f, p := e.Format, e.Progress
	if settings, err := e.Settings.checked(); err != nil || settings.Room != e.Settings.Room || settings.Odds != e.Settings.Odds {
		return errors.New("its settings are not valid")
	}
	counts := slices.Concat(slices.Collect(maps.Values(p.Tally)), slices.Collect(maps.Values(p.DecidingTally)),
		slices.Collect(maps.Values(e.Settings.Predictions)), p.Winners[:], p.DecidingWinners[:])
	switch {
	case !slices.Contains(Schedules(), f.Schedule), !within(f.PoolSize, MinPoolSize, MaxPoolSize), !within(f.Ranking, 1, rankingVersion),
		e.deciding == nil && (f.Schedule == Knockout || f.Schedule == PoolsKnockout):
		return errors.New("its schedule is not valid")
	case !within(p.Rounds, 0, 2*MaxRounds), p.Last.Number < 0, p.LastMatch < 0:
		return errors.New("its progress is not valid")
	case slices.ContainsFunc(counts, func(n int) bool { return !within(n, 0, maxTally) }):
		return errors.New("its totals are not valid")
	}
	return nil
}

func (e *Event) checkPeople() error {
	entrants := len(e.Entrants)
	if len(e.People) > MaxPlayers {
		return errors.New("it has too many players")
	}
	if entrants < minPlayers || !e.Teams() && entrants != len(e.People) {
		return errors.New("some of its entrants are missing")
	}
	manned := map[EntrantID]bool{}
	for i, p := range e.People {
		if int(p.ID) != i+1 || p.Name == 0 || !e.isName(p.Name) || !e.isName(p.Group) || !within(p.Entrant, 1, entrants) ||
			!e.Teams() && int(p.Entrant) != i+1 {
			return fmt.Errorf("player %d is incomplete", i+1)
		}
		manned[p.Entrant] = manned[p.Entrant] || !p.Left
	}
	for i, n := range e.Entrants {
		if int(n.ID) != i+1 || !manned[n.ID] || !e.isName(n.Name) || !e.isName(n.Group) || !e.isName(n.Class) ||
			!within(n.Pool, 0, entrants) || !within(n.Seed, 0, entrants) {
			return fmt.Errorf("entrant %d is incomplete", i+1)
		}
	}
	for _, id := range slices.Concat(slices.Collect(maps.Keys(e.Seats)), slices.Collect(maps.Keys(e.Predicted))) {
		if !within(id, 1, len(e.People)) {
			return fmt.Errorf("player %d is missing", id)
		}
	}
	return nil
}
