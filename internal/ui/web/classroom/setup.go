package classroom

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/roster"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

const (
	// mostFields has room for the longest class list, a row of three fields for each pupil.
	mostFields = 3*roster.MaxPlayers + 500
	// pastClasses is how many earlier events the set-up offers.
	pastClasses = 6
)

// A setupPage is the form that makes an event. It is sent whole at every change, and keeps nothing.
type setupPage struct {
	Form  url.Values
	Class classList
	Past  []venue.Summary

	Rules *sport.Rules
	// RulesFile is a digest of the file of house rules that has been applied.
	RulesFile string
	Options   components.Options

	Games            []*sport.Rules
	Rooms, Schedules []style.Term
	Room, Schedule   string
	// ShortPools is how pools before a knockout are played, where that differs.
	ShortPools string
	Connection connection

	// Plan and Warning describe the draw that would be made, or Problem says why there is none.
	Plan, Warning, Problem string
	Rounds                 int
}

func (v *visit) newSetup() error {
	page := setupPage{Form: v.r.URL.Query()}
	if code := page.Form.Get("class"); code != "" {
		past, err := v.venue.Event(code)
		if err != nil {
			return err
		}
		page.Class.Rows = rowsOf(past.Players())
		page.Form.Set("game", past.Format.Game)
		page.Form.Set("room", string(past.Settings.Room))
	}
	return v.showSetup(page, nil, false)
}

func (v *visit) setup() error {
	form, err := v.readSetupForm()
	if err != nil {
		return refuse("the form could not be read (%v); go back, and send a list of at most 2,000 names and 5 MB", err)
	}
	page := setupPage{Form: form, Class: readClassList(form)}
	return v.showSetup(page, v.applyNetwork(form.Get("network")), form.Get("do") == "draw")
}

// readSetupForm reads files as fields. The standard reader stops at 1,000 fields, and may leave a
// class list in a temporary file.
func (v *visit) readSetupForm() (url.Values, error) {
	if !strings.HasPrefix(v.r.Header.Get("Content-Type"), "multipart/") {
		err := v.r.ParseForm()
		return v.r.PostForm, err
	}
	parts, err := v.r.MultipartReader()
	if err != nil {
		return nil, err
	}
	form := url.Values{}
	for range mostFields {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return form, nil
		} else if err != nil {
			return nil, err
		}
		value, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		form.Add(part.FormName(), string(value))
	}
	return nil, errors.New("it has too many fields")
}

func (v *visit) showSetup(p setupPage, refused error, draw bool) error {
	p.Connection, p.Rooms, p.Schedules = v.connection(), roomTerms[:], scheduleTerms[:]
	p.Schedule, p.Room = cmp.Or(p.Form.Get("schedule"), string(event.Rotation)), p.Form.Get("room")
	if p.Room == "" && p.Connection.Base != "" {
		p.Room = string(event.Devices)
	}
	p.Room = cmp.Or(p.Room, string(event.Projector))
	for _, s := range sport.All() {
		p.Games = append(p.Games, s.Standard())
	}
	refused = cmp.Or(p.readRules(), refused)
	spec, random, err := p.spec()
	switch refused = cmp.Or(refused, err); {
	case refused != nil:
	case draw && len(spec.Players) == 0:
		refused = refuse("there is nobody to draw yet; paste the names, or choose a file")
	case draw:
		e, err := v.venue.Create(spec, random)
		if refused = err; err == nil {
			v.redirect(deskPath(e.Code))
			return nil
		}
	case len(spec.Players) > 0:
		refused = p.preview(spec, random)
	}
	if p.Past, err = v.venue.List(); err != nil {
		return err
	}
	p.Past, p.Problem = p.Past[:min(len(p.Past), pastClasses)], components.Sentence(refused)
	page := components.Page{Title: "New event", Section: "Events", Rules: p.Rules, Class: "pages setup"}
	if draw {
		page.Status = statusOf(refused)
	}
	v.render(page, "new-event", p)
	return nil
}

// readRules always leaves rules to show. The fields count only if they were drawn for this game, and
// a file only when it is new, so that its rules can then be changed.
func (p *setupPage) readRules() error {
	s, refused := sport.Find(cmp.Or(p.Form.Get("game"), sport.Names()[0]))
	if refused != nil {
		s = sport.All()[0]
	}
	file := []byte(p.Form.Get("rules-file"))
	p.Rules, p.RulesFile = s.Standard(), digest(file)
	var typed url.Values
	switch {
	case refused != nil:
	case p.RulesFile != "" && p.RulesFile != p.Form.Get("rules-read"):
		if refused = p.readRulesFile(s, file); refused != nil {
			p.RulesFile = ""
		}
	case cmp.Or(p.Form.Get("rules-for"), s.Name) == s.Name:
		if p.Rules, refused = components.ReadRules(s, p.Form); refused != nil {
			typed = p.Form
		}
	}
	p.Options = components.NewOptions(p.Rules, typed)
	if refused != nil {
		return refuse("%v", refused)
	}
	return nil
}

func (p *setupPage) readRulesFile(s *sport.Sport, file []byte) error {
	settings, err := s.ReadFile(file)
	if err != nil {
		return err
	}
	rules, err := s.Rules(settings...)
	if err == nil {
		p.Rules = rules
	}
	return err
}

func (p *setupPage) spec() (event.Spec, *rand.Rand, error) {
	f, grouped := p.Form, p.Class.Grouped()
	spec := event.Spec{
		Players: p.Class.present(), Schedule: event.Schedule(p.Schedule),
		Listed: f.Has("listed"), SharedBronze: f.Has("shared-bronze"), Hold: f.Has("hold"),
		ByGroup: grouped && f.Has("by-group"), TeamsFromGroups: grouped && p.Rules.TeamSize() > 1 && f.Has("teams-from-groups"),
		Settings: event.Settings{
			Title: f.Get("title"), Room: event.Room(p.Room), YouCallIt: f.Has("you-call-it"), Names: event.NameStyle(f.Get("name-style")),
		},
	}
	var refused [4]error
	spec.Rules, refused[3] = p.stageRules()
	spec.Rounds, refused[0] = number("the number of rounds", f.Get("matches-each"))
	spec.Minutes, refused[1] = number("the minutes of play", f.Get("minutes"))
	spec.PoolSize, refused[2] = number("the pool size", f.Get("pool-size"))
	if f.Get("seed") == "" {
		return spec, venue.Random(), cmp.Or(refused[:]...)
	}
	seed, err := strconv.ParseUint(strings.TrimSpace(f.Get("seed")), 10, 64)
	if err != nil {
		return spec, nil, refuse("the seed cannot be %.30q: it must be a whole number, 0 or more", f.Get("seed"))
	}
	return spec, game.Seed(seed).Rand(0), cmp.Or(refused[:]...)
}

// stageRules leaves the sport free to shorten its pools. It would take the form's fields, which all
// have a value, for the organiser's own choices.
func (p *setupPage) stageRules() (*sport.Rules, error) {
	rules, err := p.Rules.Sport.Rules(p.Rules.Changes()...)
	if err != nil || p.Schedule != string(event.PoolsKnockout) {
		return rules, err
	}
	if pools, err := rules.ForPools(); err == nil && pools.String() != rules.String() {
		p.ShortPools = pools.Summary()
	}
	if p.Form.Has("full-pools") {
		return p.Rules.Sport.Rules(p.Rules.Resolved()...)
	}
	return rules, nil
}

func (p *setupPage) preview(spec event.Spec, random *rand.Rand) error {
	e, err := event.New(spec, random)
	if err != nil {
		return err
	}
	estimate, about := e.Estimate(), p.Rules.About()
	matches, _ := e.Count()
	p.Plan = fmt.Sprintf("%s, %s, %s: about %s.", e.Headcount(), figure.Count(estimate.Rounds, "round", "rounds"),
		figure.Count(matches, about.Match, about.Matches), figure.Count(estimate.Minutes, "minute", "minutes"))
	p.Warning, p.Rounds = estimate.Warning, estimate.Rounds
	return nil
}

// HasPools and HasKnockout say which of the schedule's options apply.
func (p setupPage) HasPools() bool    { return strings.HasPrefix(p.Schedule, string(event.Pools)) }
func (p setupPage) HasKnockout() bool { return strings.HasSuffix(p.Schedule, string(event.Knockout)) }
