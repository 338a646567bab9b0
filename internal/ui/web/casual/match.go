package casual

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// The ways to play, besides two people with the app's dice.
const (
	againstComputer = "computer"
	withRealDice    = "real"
)

// mostMoves bounds a match of a game file, which unlike the built-in games may never end.
const mostMoves = 5000

// nameFields hold the players' names, by place.
var nameFields = [2]string{"one", "two"}

// A match is a session that is kept in its address and nowhere else.
type match struct {
	play.Session
	// terms are the part of the address that a rematch keeps: the rules, the names as typed and the
	// way to play.
	terms url.Values
	// chances unfolds the graph.
	chances bool
}

// A nameError is a refusal of one player's name.
type nameError struct {
	error
	place play.Place
}

func (e nameError) Unwrap() error { return e.error }

// readSetup reads who is playing, how, and by what rules.
func readSetup(r request) (setup play.Setup, err error) {
	q, mode := r.query, r.query.Get("mode")
	setup = play.Setup{Rules: r.rules, Lang: r.P, Computer: mode == againstComputer, RealDice: mode == withRealDice, Sums: q.Has("quiz"), SideNames: true}
	switch {
	case r.refused != nil:
		return setup, r.refused
	case mode != "" && !setup.Computer && !setup.RealDice:
		return setup, lang.Errorf("mode cannot be %.20q: it must be %s or %s, or left out", mode, againstComputer, withRealDice)
	case !q.Has("seed") && !q.Has("moves"): // a match that has begun keeps its rules
		if setup.Rules, err = r.rules.TeamsIfListed(q.Get(nameFields[play.One]), q.Get(nameFields[play.Two])); err != nil {
			return setup, err
		}
	}
	for place, field := range nameFields {
		if setup.Players[place], err = setup.Rules.ParsePlayer(q.Get(field)); err != nil {
			return setup, nameError{err, play.Place(place)}
		}
	}
	setup.Seed, err = readSeed(q)
	return setup, err
}

// playersQuery is the part of an address that says who is playing and how.
func playersQuery(base, from url.Values) url.Values {
	return with(base, "mode", from.Get("mode"), "one", from.Get("one"), "two", from.Get("two"), "quiz", on(from.Has("quiz")))
}

func readMatch(r request) (*match, error) {
	setup, err := readSetup(r)
	if err != nil {
		return nil, err
	}
	q := r.query
	wins, err := readWins(q)
	if err != nil {
		return nil, err
	}
	m := &match{Session: play.New(setup).After(wins), terms: playersQuery(setup.Rules.Query(), q), chances: q.Has("chances")}
	opens, err := readNumber(q, "opens", 0, 1, 2)
	if err != nil {
		return nil, err
	}
	if setup.Rules.Sport.File() != nil && len(strings.FieldsFunc(q.Get("moves"), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })) > mostMoves {
		return nil, lang.Errorf("a link can hold a match of up to %d moves", mostMoves)
	}
	if m.Match, err = game.Replay(setup.Rules.Game, q.Get("moves")); err != nil {
		return nil, sport.MoveRefusal(err)
	}
	m.Quiz.Asking, _ = strconv.Atoi(q.Get("asking")) // a bad number asks nothing
	if setup.Words().About().NoToss {
		opens = 1
	}
	if opens > 0 || m.Match.Len() > 0 {
		m.Toss = play.Toss{Thrown: setup.HasToss(), Winner: setup.CoinWinner(), Settled: true, First: play.Place(max(opens, 1) - 1)}
	} else if q.Has("tossed") {
		err = m.toss(r.ctx)
	}
	return m, err
}

// toss throws the opening coin if it has not been thrown, and lets the computer pick its side.
func (m *match) toss(ctx context.Context) (err error) {
	for err == nil && (m.Step() == play.OpeningToss || m.Step() == play.SidePick && m.ComputersTurn()) {
		m.Session, err = m.Apply(ctx, play.Advance{})
	}
	return err
}

func (m *match) query() url.Values {
	opens := 0
	if m.Toss.Settled {
		opens = int(m.Toss.First) + 1
	}
	return with(m.terms, "seed", fmt.Sprint(m.Seed), "opens", positive(opens), "tossed", on(m.Step() == play.SidePick),
		"moves", m.Match.String(), "asking", positive(m.Quiz.Asking), "chances", on(m.chances), "wins", winsField(m.Earlier()))
}

// replayQuery has what it takes to show the match again, and no more.
func (m *match) replayQuery() url.Values {
	return with(m.query(), "seed", "", "quiz", "", "asking", "", "chances", "", "wins", "")
}

func (m *match) address(section string, query url.Values) string {
	return components.Address(section+"/"+m.Rules.Sport.Name, query)
}

// after is the session as it stood after so many moves.
func (m *match) after(moves int) play.Session {
	s := m.Session
	s.Match, s.Quiz = s.Match.Rewind(moves), play.Quiz{}
	return s
}
