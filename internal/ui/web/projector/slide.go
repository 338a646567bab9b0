package projector

import (
	"context"
	"slices"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// How much fits on one page.
const (
	tablesPerPage = 16
	teamsPerPage  = 8
	rowsPerPage   = 16
	totalsPerPage = 12
	// A hand-over is a whole sentence.
	handOversPerPage = 3
)

// A slide is one screenful.
type slide struct {
	moment
	p      *lang.Printer
	w      event.Words
	choice classroom.Choice

	title, detail string
	// pageLabel is set while pages are taking turns.
	pageLabel string
	// invites shows the address and the code in the corner.
	invites bool
	// layout is a class that says how the contents are set out.
	layout   string
	contents templ.Component
	// footer has sentences to go under the contents.
	footer []string
}

func newSlide(ctx context.Context, p *lang.Printer, m moment) *slide {
	e := m.event
	s := &slide{moment: m, p: p, w: e.Words(p, e.Settings.Names), detail: classroom.Title(p, e)}
	if s.choice, _ = classroom.OnShow(e); s.choice.Screen == classroom.JoinScreen && !m.reachable {
		s.choice.Screen = classroom.RoundScreen
	}
	switch s.title = s.choice.Screen.Label(p); s.choice.Screen {
	case classroom.JoinScreen:
		s.title, s.detail = s.detail, classroom.Joined(p, e)
		s.contents = joining(p, m.invitation)
	case classroom.RulesScreen:
		s.contents = howToPlay(p, e.RulesIn(e.Current().Stage))
	case classroom.TeamsScreen:
		playing := slices.DeleteFunc(slices.Clone(e.Entrants), func(team event.Entrant) bool { return team.Withdrawn })
		s.layout, s.contents = "by-4", teams(s.w, pageOf(s, split(playing, teamsPerPage)))
	case classroom.RoundScreen:
		s.showRound()
	case classroom.PoolsScreen:
		s.showPools()
	case classroom.BracketScreen:
		page := pageOf(s, bracketPages(s.w))
		s.title, s.contents = classroom.JoinLabels(s.title, page.Title), classroom.Bracket(p, page.Bracket, page.folded)
	case classroom.StandingsScreen:
		s.showRankings(slices.Collect(slices.Chunk(splitTables(report.Standings(s.w)), 2)))
	case classroom.PodiumScreen:
		podium := pageOf(s, report.Podiums(s.w))
		s.title, s.contents = classroom.JoinLabels(p.Sprintf("Our medals"), podium.Title), classroom.Podium(p, podium)
	case classroom.PredictScreen:
		s.title, s.detail, s.invites = p.Sprintf("What do you predict?"), classroom.PredictionQuestion(p, e), true
		s.contents = card(classroom.Predictions(p, classroom.Counts(p, e.Rules(), e.Predictions())))
	default:
		contents, err := s.odds(ctx)
		if err != nil {
			contents = components.Problem(classroom.Refusal(s.w, err))
		}
		s.contents = card(contents)
	}
	return s
}

// pageOf picks the page whose turn it is.
func pageOf[T any](s *slide, pages []T) (page T) {
	if len(pages) == 0 {
		return page
	}
	number, count := s.turn%len(pages)+1, len(pages)
	if count > 1 {
		s.pageLabel = s.p.Sprintf("page %d of %d", number, count)
	}
	return pages[number-1]
}

// split cuts a list into the fewest parts of at most so many, as even as they can be.
func split[T any](all []T, most int) [][]T {
	if len(all) == 0 {
		return nil
	}
	parts := (len(all) + most - 1) / most
	return slices.Collect(slices.Chunk(all, (len(all)+parts-1)/parts))
}

func (s *slide) showRound() {
	e, rounds := s.event, s.event.Rounds()
	if len(rounds) == 0 {
		s.contents = remark(s.p.Sprintf("No match was played"))
		return
	}
	current := rounds[classroom.CurrentRound(e, rounds)]
	round, pages := classroom.NewRound(s.w, current), split(current.Matches, tablesPerPage)
	s.title, s.detail, s.invites = round.Title, round.Progress, true
	s.contents = tables(s.p, report.Cards(s.w, pageOf(s, pages)))
	if e.Held() && e.DevicesOn() {
		s.detail = s.p.Sprintf("Find your table, and wait for the start")
	}
	if round.Byes != "" {
		s.footer = []string{round.Byes}
	}
	// Each device shows its own hand-over too, so many can take turns here.
	if handOvers := split(round.HandOvers, handOversPerPage); len(handOvers) > 0 {
		s.footer = append(s.footer, handOvers[s.turn%len(handOvers)]...)
	}
	switch onPage := len(pages[0]); {
	case onPage == 1:
	case onPage <= 4:
		s.layout = "by-2"
	case onPage <= 9:
		s.layout = "by-3"
	default:
		s.layout = "by-4"
	}
}

func (s *slide) showPools() {
	const smallPools = 6
	pools := report.Pools(s.w)
	large := slices.ContainsFunc(pools, func(pool report.Table) bool { return len(pool.Rows) >= rowsPerPage/2 })
	if large || len(pools) <= 2 {
		s.showRankings(split(splitTables(pools), 2))
		return
	}
	s.showRankings(split(pools, smallPools))
	s.layout = "by-3"
}

func (s *slide) showRankings(pages [][]report.Table) {
	page := pageOf(s, pages)
	if s.contents = rankings(s.p, page); len(page) > 1 {
		s.layout = "by-2"
	}
}

// splitTables cuts tables that are too long for the screen.
func splitTables(whole []report.Table) []report.Table {
	var parts []report.Table
	for _, table := range whole {
		for _, table.Rows = range split(table.Rows, rowsPerPage) {
			parts = append(parts, table)
		}
	}
	return parts
}

// odds is the contents of the screens of the reveal.
func (s *slide) odds(ctx context.Context) (templ.Component, error) {
	p := s.p
	if s.choice.Screen == classroom.DiceScreen {
		s.title = p.Sprintf("Our dice against the odds")
		if dice := report.Dice(s.w); dice != nil {
			page := *dice
			page.Rows = pageOf(s, split(dice.Rows, totalsPerPage))
			return components.VersusTable(p, page), nil
		}
		return remark(p.Sprintf("No dice have been recorded yet.")), nil
	}
	comparisons, err := report.Comparisons(ctx, s.w)
	if err != nil {
		return nil, err
	}
	c := pageOf(s, comparisons)
	if s.title = p.Sprintf("Our class against the odds"); c.RulesName != "" {
		s.detail = c.RulesName
	}
	switch {
	case c.Empty != "" || s.choice.Screen == classroom.EndingsScreen:
		return classroom.Endings(p, c), nil
	case s.choice.Screen == classroom.WinnersScreen:
		s.title = p.Sprintf("Does going first matter?")
		return classroom.Winners(p, c), nil
	}
	s.title = p.Sprintf("What if we played on?")
	running, err := classroom.RunningShare(ctx, s.w, c)
	return components.RunningChart(p, running), err
}
