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
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// The pace of play. Any key cuts a wait short.
const (
	tumbleFrames  = 6
	tumbleBeat    = 50 * time.Millisecond
	countBeat     = 450 * time.Millisecond
	computerPause = 1100 * time.Millisecond
)

// A screen is the full-screen game.
type screen struct {
	*Table
	ctx           context.Context
	width, height int
	// still turns off the tumbling dice and the slow count.
	still bool

	// shown lags behind the table while the dice tumble, so that nothing gives the throw away.
	shown sport.View
	at    moment
	// story has the referee's words on each earlier move.
	story [][]style.Line
	// tumbling is the frames left to show, and counted how far the referee has counted.
	tumbling, counted int
	// beats numbers the timers, so that one which was overtaken does nothing.
	beats int

	// outlook is the solver's latest answer. One question at a time is put to it.
	outlook     outlook
	forecasting bool
	// leads has how far ahead the first side's chances were after each move, from -1 to 1.
	leads []float64
	// asked means that the corner has been asked about this choice, and counsel is its answer.
	asked   bool
	counsel counsel

	typed    []int
	selected int
	hint     string

	hideChances, helping, flipped bool
}

type beat int

// Screen plays on the full screen until the players leave, and then restores the terminal.
// With still set, nothing moves but in answer to a move.
func (t *Table) Screen(ctx context.Context, in io.Reader, out io.Writer, still bool) error {
	// The library looks after Ctrl-C, SIGTERM and panics, but not a hang-up.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP)
	defer stop()
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithInput(in), tea.WithOutput(out)}
	// The library reads NO_COLOR as true or false, but any value at all means no colour.
	if os.Getenv("NO_COLOR") != "" {
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	_, err := tea.NewProgram(newScreen(ctx, t, still), options...).Run()
	if ctx.Err() != nil || errors.Is(err, tea.ErrInterrupted) {
		return context.Canceled
	}
	return err
}

func newScreen(ctx context.Context, t *Table, still bool) *screen {
	s := &screen{Table: t, ctx: ctx, still: still, hideChances: t.setup.NoChances, at: t.moment}
	s.shown = t.view(s.nameRoom())
	return s
}

// Init implements [tea.Model].
func (s *screen) Init() tea.Cmd { return s.settle() }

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
	case beat:
		if int(msg) == s.beats {
			return s, s.tick()
		}
	case outlook:
		s.outlook, s.forecasting = msg, false
		s.chartLead(msg)
		return s, s.lookAhead()
	case counsel:
		if msg.match == s.match || msg.err != nil {
			s.counsel = msg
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

// moveOn takes the next step with the app's coin or dice, and lets them tumble.
func (s *screen) moveOn() tea.Cmd {
	thrown := s.step() != stepPick && s.step() != stepChoice
	s.advance()
	if !thrown || s.still {
		return s.settle()
	}
	s.tumbling = tumbleFrames
	return s.after(tumbleBeat)
}

// settle brings the screen up to date with the table.
func (s *screen) settle() tea.Cmd {
	if s.match.Len() > s.at.match.Len() {
		s.story = append(s.story, s.shown.Lines)
	} else {
		s.story = s.story[:min(len(s.story), s.match.Len())]
	}
	s.leads = s.leads[:min(len(s.leads), s.match.Len()+1)]
	between := s.betweenBouts()
	s.shown, s.at = s.view(s.nameRoom()), s.moment
	s.flipped = s.flipped && between == s.betweenBouts()
	s.tumbling, s.counted, s.selected, s.typed, s.asked = 0, 0, 0, nil, false
	if s.still {
		s.counted = s.shown.Prompt.Count
	}
	return tea.Batch(s.lookAhead(), s.wait())
}

// wait sets the timer for whatever happens next without a key.
func (s *screen) wait() tea.Cmd {
	switch {
	case s.inCount():
		return s.after(countBeat)
	case s.computersTurn():
		return s.after(computerPause)
	}
	s.beats++
	return nil
}

func (s *screen) after(d time.Duration) tea.Cmd {
	s.beats++
	b := beat(s.beats)
	return tea.Tick(d, func(time.Time) tea.Msg { return b })
}

func (s *screen) inCount() bool { return s.counted < s.shown.Prompt.Count }

func (s *screen) tick() tea.Cmd {
	switch {
	case s.tumbling > 1:
		s.tumbling--
		return s.after(tumbleBeat)
	case s.tumbling == 1:
		return s.settle()
	case s.helping:
		return s.wait()
	case s.inCount():
		s.counted++
		return s.wait()
	case s.computersTurn():
		return s.moveOn()
	}
	return nil
}

// lookAhead asks the solver about the match on show, away from the screen's own goroutine.
func (s *screen) lookAhead() tea.Cmd {
	ctx, rules, m := s.ctx, s.setup.Rules, s.at.match
	if s.forecasting || s.outlook.match == m || s.outlook.err != nil {
		return nil
	}
	s.forecasting = true
	return func() tea.Msg { return forecast(ctx, rules, m) }
}

func (s *screen) askCorner() tea.Cmd {
	if s.step() != stepChoice || s.computersTurn() || s.asked {
		return nil
	}
	if s.asked = true; s.counsel.err != nil {
		return nil // the search for a size that would work is slow, and its answer stands
	}
	ctx, rules, m := s.ctx, s.setup.Rules, s.match
	return func() tea.Msg { return consult(ctx, rules, m) }
}

// onShow is the table as the screen has it.
func (s *screen) onShow() *Table {
	t := *s.Table
	t.moment = s.at
	return &t
}

// winner is the winner of the match on show, or Nobody.
func (s *screen) winner() game.Side {
	if !s.shown.Turn.Over() {
		return game.Nobody
	}
	return s.shown.Turn.Result.Winner
}
