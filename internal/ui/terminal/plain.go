package terminal

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/text"
)

// ErrInputEnded means that the input ran out before the match was over.
var ErrInputEnded = errors.New("the input ended before the match did")

// errQuit ends the conversation at a player's wish.
var errQuit = errors.New("quit")

// A dialogue is the line-by-line game.
type dialogue struct {
	*narrator
	lines <-chan string
	// readErr may be read once lines is closed.
	readErr error
}

// Plain plays line by line, in whole sentences with nothing drawn.
func Plain(ctx context.Context, s play.Session, in io.Reader, out io.Writer, o Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	d := &dialogue{narrator: &narrator{session: session{s}, ctx: ctx, out: out, quiet: o.NoChances}}
	if o.Live {
		d.workAhead()
	}
	d.listen(in)
	d.open()
	d.say(d.Lang.Sprintf("Type h for help or q to quit, then Enter."))
	for d.err == nil {
		if err := d.turn(); errors.Is(err, errQuit) {
			return d.err
		} else if err != nil {
			return err
		}
	}
	return d.err
}

// do applies an action and tells what it did.
func (d *dialogue) do(action play.Action) error {
	err := d.apply(d.ctx, action)
	if err == nil {
		d.tell()
	}
	return err
}

// listen reads in the background, because a read cannot be interrupted and Ctrl-C must not wait.
func (d *dialogue) listen(in io.Reader) {
	lines := make(chan string)
	d.lines = lines
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(in)
		for scanner.Scan() {
			select {
			case lines <- scanner.Text():
			case <-d.ctx.Done():
				return
			}
		}
		if d.readErr = scanner.Err(); errors.Is(d.readErr, bufio.ErrTooLong) {
			d.readErr = lang.Errorf("a line of input is too long to be an answer; give one answer on each line")
		}
	}()
}

func (d *dialogue) read() (string, error) {
	select {
	case <-d.ctx.Done():
		return "", d.ctx.Err()
	case line, ok := <-d.lines:
		switch {
		case ok:
			return strings.ToLower(text.Clean(line)), nil
		case d.readErr != nil:
			return "", d.readErr
		case d.Step() == play.Over:
			return "", errQuit
		}
		return "", ErrInputEnded
	}
}

func (d *dialogue) turn() error {
	if d.ComputersTurn() {
		return d.do(play.Advance{})
	}
	v := d.view(wholeNames)
	d.say(d.question(v))
	line, err := d.read()
	if err != nil {
		return err
	}
	asked := commandIn(d.Lang, line)
	if asked == quitCommand {
		if d.Step() != play.Over {
			d.say(Recap(d.Session)...)
		}
		return errQuit
	}
	if d.handleCommand(v, asked) {
		return nil
	}
	if d.Step() == play.Over {
		return d.offerRematch(line, asked)
	}
	actions, hint := d.interpret(v, line)
	if actions == nil {
		d.say(style.Paragraph(d.Lang.Sprintf("%.40q will not do.", line), hint))
	}
	for _, action := range actions {
		if err := d.do(action); err != nil {
			return err
		}
	}
	return nil
}

// handleCommand carries out the commands that can be typed at any time, and reports whether this was one.
func (d *dialogue) handleCommand(v sport.View, asked command) bool {
	switch asked {
	case helpCommand:
		d.help()
	case sheetCommand:
		d.say(d.spokenStatus(v), d.spokenScore(v))
		d.say(d.spokenSheet(v.Sheet)...)
		d.say(d.spokenLineUp(v)...)
	case chancesCommand:
		d.toggleChances()
	case adviceCommand:
		d.advise(v)
	case undoCommand:
		d.takeBack()
	default:
		return false
	}
	return true
}

func (d *dialogue) toggleChances() {
	if d.quiet = !d.quiet; d.quiet {
		d.say(d.Lang.Sprintf("Chances are off."))
		return
	}
	d.say(d.Lang.Sprintf("Chances are on."))
	d.toldChances = ""
	if d.Toss.Settled && d.Step() != play.Over {
		d.tellChances(d.view(wholeNames))
	}
}

func (d *dialogue) help() {
	p := d.Lang
	d.say(p.Sprintf("The chart:"))
	for _, row := range d.Words().Chart() {
		d.say(p.Sprintf("%s: %s, %s (%d in %d).", row.Dice, row.Label, row.Meaning, row.Ways, row.Of))
	}
	d.say(p.Sprintf("At any time, type s for the score sheet, c to turn the chances on or off, or q to quit."))
	if d.RealDice {
		d.say(p.Sprintf("Type dice like 3 5, left die first. Type u to take back the last ones."))
	}
}

func (d *dialogue) advise(v sport.View) {
	if d.Step() != play.Choice {
		d.say(d.Lang.Sprintf("There is no choice to ask about now."))
		return
	}
	if a := newAdvice(d.ctx, d.Rules, d.Match); d.ctx.Err() == nil {
		d.announce(d.adviceLines(v, a)...)
	}
}

func (d *dialogue) takeBack() {
	if err := d.apply(d.ctx, play.Undo{}); err != nil {
		d.say(refusal(d.Lang, err))
		return
	}
	d.told = d.view(wholeNames)
	d.say(style.Paragraph(d.Lang.Sprintf("Taken back."), d.spokenStatus(d.told), d.spokenScore(d.told)))
}

func (d *dialogue) offerRematch(line string, asked command) error {
	switch {
	case line == "" || asked == finishCommand:
		return errQuit
	case asked == rematchCommand:
		if err := d.apply(d.ctx, play.Rematch{}); err != nil {
			return err
		}
		d.say("")
		d.open()
	}
	return nil
}
