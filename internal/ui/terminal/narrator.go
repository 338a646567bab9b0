package terminal

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A narrator tells a match in sentences.
type narrator struct {
	session
	ctx context.Context
	out io.Writer
	// err is the first failure to write.
	err error
	// told and toldChances are what was said last, so that only what has changed is said again.
	told        sport.View
	toldChances string
	// quiet leaves out the chances.
	quiet bool
	// solved, if set, is closed when the solver's answers will come at once.
	solved chan struct{}
}

// Narrate tells the match so far, from the toss on.
func Narrate(ctx context.Context, played play.Session, out io.Writer) error {
	var actions []play.Action
	if played.Toss.Thrown {
		actions = append(actions, play.Pick{Option: int(played.Toss.Winner)})
		if played.Words().About().TossChoice != "" {
			actions = append(actions, play.Pick{Option: int(played.Side(played.Toss.Winner))})
		}
	}
	for _, entry := range played.Match.Log() {
		actions = append(actions, play.Enter{Move: entry.Move})
	}
	n := &narrator{session: session{play.New(played.Setup)}, ctx: ctx, out: out, quiet: true}
	n.open()
	for _, action := range actions {
		if err := cmp.Or(ctx.Err(), n.err, n.apply(ctx, action)); err != nil {
			return err
		}
		n.tell()
	}
	return n.err
}

// workAhead starts the solver now, and lets play go on without the chances until it has them.
func (n *narrator) workAhead() {
	solved, words, start := make(chan struct{}), n.Words(), n.Match
	n.solved = solved
	go func() {
		defer close(solved)
		newForecast(n.ctx, words, start)
	}()
}

func (n *narrator) ready() bool {
	const blink = 200 * time.Millisecond
	if n.solved == nil {
		return true
	}
	select {
	case <-n.solved:
		return true
	case <-time.After(blink):
		return false
	}
}

func (n *narrator) say(lines ...string) {
	for _, line := range lines {
		if n.err == nil {
			_, n.err = fmt.Fprintln(n.out, line)
		}
	}
}

func (n *narrator) announce(lines ...style.Line) {
	for _, line := range lines {
		n.say(style.Paragraph(line.Shout, line.Plain))
	}
}

// open introduces a match.
func (n *narrator) open() {
	n.told = n.view(wholeNames)
	title, first, second := n.title(), n.told.Names[0], n.told.Names[1]
	n.say(n.Lang.Sprintf("%s. %s against %s.", title, first, second))
	if n.Toss.Settled {
		n.say(n.spokenLineUp(n.told)...)
	}
	n.told.Status, n.toldChances = "", ""
}

// tell says what the last step did.
func (n *narrator) tell() {
	v, before := n.view(wholeNames), n.told
	n.told = v
	if last, ok := n.Match.Last(); ok && last.Move.Dice() > 0 {
		n.say(n.spokenDice(v, before.On))
	}
	n.announce(v.Lines...)
	if !n.Toss.Settled {
		return
	}
	if n.Match.Len() == 0 {
		n.say(n.spokenLineUp(v)...)
	}
	if n.Step() == play.Over {
		n.close(v)
		return
	}
	if v.Score != before.Score {
		n.say(n.spokenScore(v))
	}
	if n.Match.Len() > 0 && !n.quiet {
		n.tellChances(v)
	}
	if n.Step() == play.BoutToss {
		n.say("")
	} else if v.Status != before.Status {
		n.say(n.spokenStatus(v))
	}
	if v.Prompt.Count > 0 {
		count := counting(n.Lang, v.Prompt.Count, ", ")
		n.say(n.Lang.Sprintf("The referee counts. %s.", count))
	}
}

func (n *narrator) tellChances(v sport.View) {
	if !n.ready() {
		return
	}
	f := newForecast(n.ctx, n.Words(), n.Match)
	if f.err != nil {
		if n.quiet = true; n.ctx.Err() == nil {
			n.say(noChances(n.Lang, f.err))
		}
		return
	}
	chances := n.Words().Chances(v.Names, f.chances, 0)
	line := n.Lang.Sprintf("Chances: %s", chances)
	if line != n.toldChances {
		n.say(line)
	}
	n.toldChances = line
}

// close gives the result.
func (n *narrator) close(v sport.View) {
	n.say("")
	if v.LineUp != nil {
		n.say(n.spokenLineUp(v)...)
	} else {
		n.say(n.spokenSheet(v.Sheet)...)
	}
	n.say(v.Verdict)
	if n.ready() {
		if f := newForecast(n.ctx, n.Words(), n.Match); f.err == nil {
			n.say(f.rarity)
		}
	}
	if series := n.series(wholeNames); series != "" {
		n.say(series)
	}
}
