package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dicebout/dicebout/internal/sport"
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
	// counsel is the corner's last answer. A refusal is slow to work out, and stands.
	counsel counsel
}

// Plain plays line by line, in whole sentences with nothing drawn. If a person is waiting (live),
// play goes on while the solver works; otherwise it waits, so that the output always repeats.
func (t *Table) Plain(ctx context.Context, in io.Reader, out io.Writer, live bool) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	d := &dialogue{narrator: newNarrator(ctx, t, out)}
	if live {
		d.workAhead()
	}
	d.listen(in)
	d.open()
	d.say("Type h for help or q to quit, then Enter.")
	for d.err == nil {
		if err := d.turn(); errors.Is(err, errQuit) {
			return d.err
		} else if err != nil {
			return err
		}
	}
	return d.err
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
			d.readErr = errors.New("a line of input is too long to be an answer; give one answer on each line")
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
		case d.step() == stepOver:
			return "", errQuit
		}
		return "", ErrInputEnded
	}
}

func (d *dialogue) turn() error {
	if d.computersTurn() {
		d.advance()
		d.tell()
		return nil
	}
	v := d.view(wholeNames)
	d.say(d.question(v))
	line, err := d.read()
	if err != nil {
		return err
	}
	if line == "q" || line == "quit" || line == "exit" {
		if d.step() != stepOver {
			d.say(d.Recap()...)
		}
		return errQuit
	}
	if d.command(v, line) {
		return nil
	}
	if d.step() == stepOver {
		return d.offerRematch(line)
	}
	if err := d.move(v, line); err != nil {
		d.say(fmt.Sprintf("%.40q will not do: %v.", line, err))
		return nil
	}
	d.tell()
	return nil
}

func (d *dialogue) question(v sport.View) string {
	switch {
	case d.step() == stepOver:
		return "Type r for a rematch, or press Enter to finish."
	case d.needsFaces() && d.about.OwnDice && v.Turn.Throw.Dice() > 1:
		return fmt.Sprintf("%s Type the dice, %s's first.", v.Prompt.Text, v.On[0])
	case d.needsFaces():
		return fmt.Sprintf("%s Type %s.", v.Prompt.Text, wanted(v.Turn.Throw))
	case !d.needsAnswer():
		return fmt.Sprintf("%s Press Enter to %s.", v.Prompt.Text, strings.ToLower(v.Prompt.Action))
	case d.choosing():
		return fmt.Sprintf("%s Type %s.", v.Prompt.Text, d.offer(v))
	}
	return fmt.Sprintf("%s Who won? Type %s.", v.Prompt.Text, d.offer(v))
}

// offer lists the answers that the prompt takes.
func (d *dialogue) offer(v sport.View) string {
	var offers []string
	for i, key := range d.hotkeys(v.Prompt.Options) {
		option := v.Prompt.Options[i]
		if d.choosing() {
			option = strings.ToLower(option)
		}
		offers = append(offers, key+" for "+option)
	}
	switch d.step() {
	case stepChoice:
		offers[0] = "Enter or " + offers[0]
		offers = append(offers, "or a to ask the corner")
	case stepPick:
		offers[0] = "Enter or " + offers[0]
	default:
		offers = append(offers, "or Enter for the app's coin")
	}
	return strings.Join(offers, ", ")
}

// command obeys a line that is not a move, and reports whether it was one.
func (d *dialogue) command(v sport.View, line string) bool {
	switch line {
	case "h", "?", "help":
		d.help()
	case "s", "sheet", "score":
		d.say(spokenStatus(v)+".", d.spokenScore(v))
		d.say(spokenSheet(v.Sheet)...)
		d.say(spokenLineUp(v)...)
	case "c", "chances":
		d.toggleChances()
	case "a", "ask", "advice":
		d.advise(v)
	case "u", "undo":
		d.takeBack()
	default:
		return false
	}
	return true
}

func (d *dialogue) help() {
	d.say("The chart:")
	for _, row := range d.setup.Rules.Chart() {
		d.say(fmt.Sprintf("%s: %s, %s (%d in %d).", row.Dice, row.Label, row.Meaning, row.Ways, row.Of))
	}
	d.say("At any time, type s for the score sheet, c to turn the chances on or off, or q to quit.")
	if d.setup.RealDice {
		d.say("Type dice like 3 5, left die first. Type u to take back the last ones.")
	}
}

func (d *dialogue) toggleChances() {
	if d.quiet = !d.quiet; d.quiet {
		d.say("Chances are off.")
		return
	}
	d.say("Chances are on.")
	d.toldChances = ""
	if d.seated && d.step() != stepOver {
		d.tellChances(d.view(wholeNames))
	}
}

func (d *dialogue) advise(v sport.View) {
	if d.step() != stepChoice {
		d.say("There is no choice to ask about now.")
		return
	}
	if d.counsel.err == nil {
		d.counsel = consult(d.ctx, d.setup.Rules, d.match)
	}
	switch {
	case d.counsel.err == nil:
		d.announce(d.adviceLines(v, d.counsel.advice)...)
	case d.ctx.Err() == nil:
		d.announce(noAdvice(d.counsel.err))
	}
}

func (d *dialogue) takeBack() {
	switch {
	case !d.setup.RealDice:
		d.say(noUndo)
	case !d.undo():
		d.say(nothingToUndo)
	default:
		d.told = d.view(wholeNames)
		d.say("Taken back. " + spokenStatus(d.told) + ". " + d.spokenScore(d.told))
	}
}

func (d *dialogue) offerRematch(line string) error {
	switch line {
	case "", "n", "no":
		return errQuit
	case "r", "rematch", "y", "yes":
		d.rematch()
		d.say("")
		d.open()
	}
	return nil
}

// move plays a line. One that it refuses changes nothing.
func (d *dialogue) move(v sport.View, line string) error {
	if option := d.option(v, line); option >= 0 {
		d.answer(option)
		return nil
	}
	if faces := readFaces(line); d.setup.RealDice && faces != nil {
		return d.throw(v, faces)
	}
	switch {
	case d.needsFaces():
		return fmt.Errorf("type %s", wanted(v.Turn.Throw))
	case line == "", !d.choosing() && (line == "roll" || line == strings.ToLower(v.Prompt.Action)):
		d.advance()
		return nil
	case d.needsAnswer():
		return fmt.Errorf("type %s", d.offer(v))
	case readFaces(line) != nil:
		return errors.New("the app throws these dice; to type in your own, start with --real-dice")
	}
	return errors.New("press Enter alone, or type h for help")
}

// option is the option that a line names, by key, label, move or number, or else -1.
func (d *dialogue) option(v sport.View, line string) int {
	if !d.needsAnswer() {
		return -1
	}
	for i, key := range d.hotkeys(v.Prompt.Options) {
		label := strings.ToLower(v.Prompt.Options[i])
		firstWord, _, _ := strings.Cut(label, " ")
		names := []string{key, label}
		switch d.step() {
		case stepToss:
			names = append(names, strings.ToLower(coinSide(i)))
		case stepPick:
			names = append(names, firstWord, strconv.Itoa(i+1))
		case stepCoin:
			names = append(names, v.Turn.Throw.Moves()[i].String())
		case stepChoice:
			names = append(names, firstWord, v.Turn.Choice[i].String())
		}
		if slices.Contains(names, line) {
			return i
		}
	}
	return -1
}

// throw plays typed dice. At a choice they mean its default first.
func (d *dialogue) throw(v sport.View, faces []int) error {
	before := d.moment
	d.keepForDice()
	if !d.needsFaces() {
		return fmt.Errorf("type %s", d.offer(v))
	}
	kept := d.moment
	if err := d.enter(faces); err != nil {
		if kept != before {
			d.undo()
		}
		return err
	}
	if thrown := d.moment; kept != before {
		d.moment = kept
		d.tell()
		d.moment = thrown
	}
	return nil
}

// readFaces reads dice however they are parted: "3-5", "3 5", "3,5" or "35". Anything else is nil.
func readFaces(line string) []int {
	var faces []int
	for _, r := range line {
		switch {
		case r >= '0' && r <= '9':
			faces = append(faces, int(r-'0'))
		case !unicode.Is(unicode.Pd, r) && !strings.ContainsRune(" ,+−", r):
			return nil
		}
	}
	return faces
}
