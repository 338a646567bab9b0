package desk

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/venue"
)

func (s *setup) readRoomAndSchedule() {
	room := event.Projector
	if s.connection != nil && s.connection.Base != "" {
		room = event.Devices
	}
	s.room = cmp.Or(event.Room(s.form.sent.Get("room")), room)
	if s.room == event.Devices && s.connection == nil {
		s.room = event.Projector
	}
	s.schedule = cmp.Or(event.Schedule(s.form.sent.Get("schedule")), event.Rotation)
}

func (s *setup) hasPools() bool {
	return s.schedule == event.Pools || s.schedule == event.PoolsKnockout
}

func (s *setup) hasKnockout() bool {
	return s.schedule == event.Knockout || s.schedule == event.PoolsKnockout
}

// spec passes over the fields that do not apply. The form hides those and still sends them, so that
// they keep what was typed while other schedules are tried.
func (s *setup) spec() (event.Spec, *rand.Rand) {
	sent, grouped, devices := s.form.sent, s.class.grouped(), s.room == event.Devices
	spec := event.Spec{
		Roster: s.class.present(), Rules: s.stageRules(), Schedule: s.schedule, Minutes: s.refused.number("minutes", sent.Get("minutes")),
		Listed: sent.Has("listed"), SharedBronze: s.hasKnockout() && sent.Has("shared-bronze"), Hold: sent.Has("hold"),
		ByGroup: grouped && sent.Has("by-group"), TeamsFromGroups: grouped && s.rules.TeamSize() > 1 && sent.Has("teams-from-groups"),
		Settings: event.Settings{
			Title: sent.Get("title"), Room: s.room, Names: event.NameStyle(sent.Get("name-style")),
			YouCallIt: sent.Has("you-call-it"), RealDice: devices && sent.Has("real-dice"),
		},
	}
	// A teacher who has chosen these once should not have to in every lesson.
	if len(s.earlier) > 0 {
		last := s.earlier[0].Settings
		spec.Settings.ProjectorLanguage, spec.Settings.PaperLanguage = last.ProjectorLanguage, last.PaperLanguage
	}
	if s.schedule == event.Rotation {
		spec.Rounds = s.refused.number("matches-each", sent.Get("matches-each"))
	}
	if s.hasPools() {
		spec.PoolSize = s.refused.number("pool-size", sent.Get("pool-size"))
	}
	typed := strings.TrimSpace(sent.Get("seed"))
	if typed == "" {
		return spec, venue.Random()
	}
	seed, err := strconv.ParseUint(typed, 10, 64)
	if err != nil {
		s.refused["seed"] = notWholeNumber(typed)
	}
	return spec, game.Seed(seed).Rand(0)
}

// stageRules leaves the sport free to shorten its pools. Every field of the form has a value, and the
// sport would take them all for the organiser's own choices.
func (s *setup) stageRules() *sport.Rules {
	settings := s.rules.Changes()
	rules, err := s.rules.Sport.Rules(settings...)
	if err != nil {
		return s.rules
	}
	if s.schedule != event.PoolsKnockout {
		return rules
	}
	if pools, err := rules.Competition().ForPools(); err == nil && pools.String() != rules.String() {
		s.shortPools = pools.Words(s.p).Summary()
	}
	if full, err := s.rules.Sport.Rules(s.rules.Resolved()...); err == nil && s.form.sent.Has("full-pools") {
		return full
	}
	return rules
}

func (s *setup) preview(spec event.Spec, random *rand.Rand) error {
	e, err := event.New(spec, random)
	if err != nil {
		return err
	}
	p, w, about, estimate := s.p, e.Words(s.p, event.FullNames), s.rules.Words(s.p).About(), e.Estimate()
	count, _ := e.Count()
	players, rounds := w.Headcount(), p.Plural(estimate.Rounds, "%d round", "%d rounds", estimate.Rounds)
	matches := p.Plural(count, "%[1]d %[2]s", "%[1]d %[3]s", count, about.Match, about.Matches)
	minutes := estimate.Minutes
	s.plan = p.Plural(minutes, "%s, %s, %s: about %d minute.", "%s, %s, %s: about %d minutes.", players, rounds, matches, minutes)
	s.warning, s.rounds = w.TooLong(), estimate.Rounds
	return nil
}
