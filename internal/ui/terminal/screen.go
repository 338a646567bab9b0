package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// The pace of play. Any key cuts a wait short.
const (
	tumbleFrames   = 6
	tumbleInterval = 50 * time.Millisecond
	countInterval  = 450 * time.Millisecond
	computerPause  = 1100 * time.Millisecond
)

// A screen is the full-screen game.
type screen struct {
	session
	ctx           context.Context
	width, height int
	// still turns off the tumbling dice and the slow count.
	still bool

	// onScreen lags behind the session while the dice tumble, so that nothing gives the throw away.
	// Its view is shown.
	onScreen session
	shown    sport.View
	// story has the referee's words on each earlier move.
	story [][]style.Line
	// tumbling is the frames left to show, and counted how far the referee has counted.
	tumbling, counted int
	// timers counts the timers that have been set. Only the latest one does anything when it fires.
	timers int

	// forecast is the solver's latest answer. One question at a time is put to it.
	forecast    forecast
	forecasting bool
	// leads has how far ahead the first side's chances were after each move, from -1 to 1.
	leads []float64
	// asked means that the corner has been asked about this choice, and advice is its answer.
	asked  bool
	advice advice

	// typed is the dice that have been typed so far, and digits the start of the next one's number.
	typed    []int
	digits   int
	selected int
	hint     string

	// helpPage is the page of help on show, counted from 1, or 0 for the game.
	helpPage int

	hideChances bool
	// flipped means that Tab has swapped the chart and the line-up.
	flipped bool
}

// A timer is the message that a timer sends, with its number.
type timer int

// Screen plays on the full screen until the players leave, and then restores the terminal.
// It returns the session as they left it.
func Screen(ctx context.Context, start play.Session, in io.Reader, out io.Writer, o Options) (play.Session, error) {
	// The library looks after Ctrl-C, SIGTERM and panics, but not a hang-up.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP)
	defer stop()
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithInput(in), tea.WithOutput(out)}
	// The library reads NO_COLOR as true or false, but any value at all means no colour.
	if os.Getenv("NO_COLOR") != "" {
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	s := newScreen(ctx, start, o)
	_, err := tea.NewProgram(s, options...).Run()
	if ctx.Err() != nil || errors.Is(err, tea.ErrInterrupted) {
		err = context.Canceled
	}
	return s.Session, err
}

func newScreen(ctx context.Context, start play.Session, o Options) *screen {
	s := &screen{session: session{start}, onScreen: session{start}, ctx: ctx, still: o.Still, hideChances: o.NoChances}
	s.shown = s.view(s.nameRoom())
	return s
}

// Init implements [tea.Model].
func (s *screen) Init() tea.Cmd { return s.refresh() }

// Update implements [tea.Model].
func (s *screen) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.width, s.height = msg.Width, msg.Height
		if s.tumbling == 0 {
			s.shown = s.view(s.nameRoom())
		}
	case tea.KeyPressMsg:
		return s, s.press(msg.String())
	case timer:
		if int(msg) == s.timers {
			return s, s.tick()
		}
	case forecast:
		s.forecast, s.forecasting = msg, false
		s.recordLead(msg)
		return s, s.requestForecast()
	case advice:
		if msg.match == s.Match {
			s.advice = msg
		}
	}
	return s, nil
}

// View implements [tea.Model].
func (s *screen) View() tea.View {
	v := tea.NewView(s.draw())
	v.AltScreen = true
	return v
}

// nameRoom is the most columns that one name may take.
func (s *screen) nameRoom() int { return min(max(s.width/4, 8), 32) }

// do applies an action, or shows why it cannot be done.
func (s *screen) do(action play.Action) bool {
	err := s.apply(s.ctx, action)
	if err != nil {
		s.hint = refusal(s.Lang, err)
	}
	return err == nil
}

// doAndShow is do for an action with nothing to animate.
func (s *screen) doAndShow(action play.Action) tea.Cmd {
	if !s.do(action) {
		return nil
	}
	return s.refresh()
}

// advance takes the next step with the app's coin or dice, and lets them tumble.
func (s *screen) advance() tea.Cmd {
	thrown := s.Step() != play.SidePick && s.Step() != play.Choice
	if !s.do(play.Advance{}) {
		return nil
	}
	if !thrown || s.still {
		return s.refresh()
	}
	s.tumbling = tumbleFrames
	return s.after(tumbleInterval)
}

// refresh brings the screen up to date with the session.
func (s *screen) refresh() tea.Cmd {
	if s.Match.Len() > s.onScreen.Match.Len() {
		s.story = append(s.story, s.shown.Lines)
	} else {
		s.story = s.story[:min(len(s.story), s.Match.Len())]
	}
	s.leads = s.leads[:min(len(s.leads), s.Match.Len()+1)]
	between := s.betweenBouts()
	s.shown, s.onScreen = s.view(s.nameRoom()), s.session
	s.flipped = s.flipped && between == s.betweenBouts()
	s.tumbling, s.counted, s.selected, s.typed, s.digits, s.asked = 0, 0, 0, nil, 0, false
	if s.still {
		s.counted = s.shown.Prompt.Count
	}
	return tea.Batch(s.requestForecast(), s.wait())
}

// wait sets the timer for whatever happens next without a key.
func (s *screen) wait() tea.Cmd {
	switch {
	case s.inCount():
		return s.after(countInterval)
	case s.ComputersTurn():
		return s.after(computerPause)
	}
	s.timers++
	return nil
}

func (s *screen) after(d time.Duration) tea.Cmd {
	s.timers++
	latest := timer(s.timers)
	return tea.Tick(d, func(time.Time) tea.Msg { return latest })
}

func (s *screen) inCount() bool { return s.counted < s.shown.Prompt.Count }

func (s *screen) tick() tea.Cmd {
	switch {
	case s.tumbling > 1:
		s.tumbling--
		return s.after(tumbleInterval)
	case s.tumbling == 1:
		return s.refresh()
	case s.helpPage > 0:
		return s.wait()
	case s.inCount():
		s.counted++
		return s.wait()
	case s.ComputersTurn():
		return s.advance()
	}
	return nil
}

// requestForecast asks the solver about the match on show, away from the screen's own goroutine.
func (s *screen) requestForecast() tea.Cmd {
	ctx, words, m := s.ctx, s.Words(), s.onScreen.Match
	if s.forecasting || s.forecast.match == m || s.forecast.err != nil {
		return nil
	}
	s.forecasting = true
	return func() tea.Msg { return newForecast(ctx, words, m) }
}

func (s *screen) askCorner() tea.Cmd {
	if s.Step() != play.Choice || s.ComputersTurn() || s.asked {
		return nil
	}
	s.asked = true
	ctx, rules, m := s.ctx, s.Rules, s.Match
	return func() tea.Msg { return newAdvice(ctx, rules, m) }
}

// winner is the winner of the match on show, or Nobody.
func (s *screen) winner() game.Side {
	if !s.shown.Turn.Over() {
		return game.Nobody
	}
	return s.shown.Turn.Result.Winner
}
