package terminal

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A narrator tells a match in sentences.
type narrator struct {
	*Table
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

func newNarrator(ctx context.Context, t *Table, out io.Writer) *narrator {
	return &narrator{Table: t, ctx: ctx, out: out, quiet: t.setup.NoChances}
}

// Autoplay plays the match to its end, with the seed's coin and dice and best play on both sides.
func (t *Table) Autoplay(ctx context.Context) (err error) {
	for !t.seated {
		t.advance()
	}
	t.match, err = t.setup.Rules.Autoplay(ctx, t.match, t.setup.Seed)
	return err
}

// Narrate tells the match so far, from the toss on.
func (t *Table) Narrate(ctx context.Context, out io.Writer) error {
	replay := *t
	replay.begin()
	n := newNarrator(ctx, &replay, out)
	n.quiet = true
	n.open()
	if t.tossed {
		n.answer(t.tossWinner)
		n.tell()
	}
	if !n.seated {
		n.answer(int(t.side(t.tossWinner)))
		n.tell()
	}
	for _, play := range t.match.Log() {
		if n.err != nil || ctx.Err() != nil {
			break
		}
		n.match, _ = n.match.Play(play.Move) // it has been played once already
		n.tell()
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return n.err
}

// workAhead starts the solver now, and lets play go on without the chances until it has them.
func (n *narrator) workAhead() {
	solved, rules, start := make(chan struct{}), n.setup.Rules, n.match
	n.solved = solved
	go func() {
		defer close(solved)
		forecast(n.ctx, rules, start)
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
		n.say(strings.TrimSpace(line.Shout + " " + line.Plain))
	}
}

// open introduces a match.
func (n *narrator) open() {
	n.told = n.view(wholeNames)
	n.say(fmt.Sprintf("%s. %s against %s.", n.title(), n.told.Names[0], n.told.Names[1]))
	if n.seated {
		n.say(spokenLineUp(n.told)...)
	}
	n.told.Status, n.toldChances = "", ""
}

// tell says what the last step did.
func (n *narrator) tell() {
	v, before := n.view(wholeNames), n.told
	n.told = v
	if last, ok := n.match.Last(); ok && last.Move.Dice() > 0 {
		n.say(n.spokenDice(v, before))
	}
	n.announce(v.Lines...)
	if !n.seated {
		return
	}
	if n.match.Len() == 0 {
		n.say(spokenLineUp(v)...)
	}
	if n.step() == stepOver {
		n.close(v)
		return
	}
	if v.Score != before.Score {
		n.say(n.spokenScore(v))
	}
	if n.match.Len() > 0 && !n.quiet {
		n.tellChances(v)
	}
	if n.step() == stepCoin {
		n.say("")
	} else if v.Status != before.Status {
		n.say(spokenStatus(v) + ".")
	}
	if v.Prompt.Count > 0 {
		n.say("The referee counts. " + counting(v.Prompt.Count, ", ") + ".")
	}
}

func (n *narrator) spokenDice(v, before sport.View) string {
	faces := make([]string, len(v.Dice))
	for i, face := range v.Dice {
		faces[i] = strconv.Itoa(face)
	}
	switch {
	case v.Thrower != game.Nobody:
		return fmt.Sprintf("%s throws %s.", before.On[v.Thrower], figure.Join(faces, "and"))
	case n.about.OwnDice && len(faces) == len(before.On):
		return fmt.Sprintf("%s throws %s, %s throws %s.", before.On[0], faces[0], before.On[1], faces[1])
	}
	return "The dice show " + figure.Join(faces, "and") + "."
}

func (n *narrator) tellChances(v sport.View) {
	if !n.ready() {
		return
	}
	o := forecast(n.ctx, n.setup.Rules, n.match)
	if o.err != nil {
		if n.quiet = true; n.ctx.Err() == nil {
			n.say(noChances(o.err))
		}
		return
	}
	line := "Chances: " + sport.SayChances(v.Names, o.chances, 0)
	if line != n.toldChances {
		n.say(line)
	}
	n.toldChances = line
}

// close gives the result.
func (n *narrator) close(v sport.View) {
	n.say("")
	if v.LineUp != nil {
		n.say(spokenLineUp(v)...)
	} else {
		n.say(spokenSheet(v.Sheet)...)
	}
	n.say(v.Verdict)
	if n.ready() {
		if o := forecast(n.ctx, n.setup.Rules, n.match); o.err == nil {
			n.say(o.rarity)
		}
	}
	if series := n.series(wholeNames); series != "" {
		n.say(series)
	}
}

// spokenSheet reads out the rows that have been written on.
func spokenSheet(sheet style.Sheet) []string {
	var lines []string
	for i, row := range append(slices.Clip(sheet.Rows), sheet.Total) {
		var sides []string
		for side, name := range sheet.Names {
			if cells := spokenCells(sheet, row, game.Side(side)); cells != "" {
				sides = append(sides, name+" "+cells)
			}
		}
		if i < len(sheet.Rows) {
			row.Label = strings.TrimSpace(sheet.Corner + " " + row.Label)
		}
		if sides != nil && (i < len(sheet.Rows) || len(sheet.Rows) > 1) {
			lines = append(lines, row.Label+": "+strings.Join(sides, "; ")+".")
		}
	}
	return lines
}

func spokenCells(sheet style.Sheet, row style.SheetRow, side game.Side) string {
	var words []string
	for i, cell := range row.Cells {
		if sheet.Columns[i].Side != side {
			continue
		}
		if !cell.Blank {
			words = append(words, strings.TrimSpace(strings.ToLower(sheet.Columns[i].Title)+" "+strconv.Itoa(cell.N)))
		}
		if cell.Note != "" {
			words = append(words, cell.Note)
		}
	}
	return strings.Join(words, ", ")
}

func spokenLineUp(v sport.View) []string {
	var lines []string
	for i, m := range v.LineUp {
		line := fmt.Sprintf("%d. %s against %s", i+1, m.Names[0], m.Names[1])
		switch {
		case m.Done && m.Winner != game.Nobody:
			line += fmt.Sprintf(": won by %s (%s)", m.Names[m.Winner], m.Outcome)
		case m.Done:
			line += ": " + m.Outcome
		}
		lines = append(lines, line+".")
	}
	return lines
}
