package components

// This file serves the pages that are still written with html/template.

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"github.com/a-h/templ"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Board is the scores, the picture, the dice, the call, the chart and the dock.
func (s *Screen) Board() template.HTML {
	return draw(func(m *markup) {
		s.openBoard(m)
		s.dock(s).write(m)
		m.add("</section>")
	})
}

// openBoard writes as far as the dock.
func (s *Screen) openBoard(m *markup) {
	m.add(`<section id="board" class="board{}{}" aria-label="The {}" data-moves="{}">`,
		style.If(s.RealDice || s.YouCallIt, " roomy"), style.If(s.Over, " over"), s.Rules.About().Arena, strconv.Itoa(s.Match.Len()))
	s.writeScores(m)
	m.add(`<div class="stage" data-key="{}" data-cues="{}" data-shout="{}">`, s.key, s.cues, s.shout)
	m.include(s.picture)
	m.add(`</div> <p class="status">{}`, s.View.Status)
	if s.count > 0 {
		m.add(`<b class="count" aria-hidden="true" data-key="{}">`, s.key)
		for n := range s.count {
			m.add("<span>{}</span>", strconv.Itoa(n+1))
		}
		m.add("</b>")
	}
	m.add("</p> ")
	s.writeCall(m)
	s.writeChart(m)
}

func (s *Screen) writeScores(m *markup) {
	m.add(`<div class="scores">`)
	for _, side := range s.sides {
		m.add(`<p class="side {}{}"><span class="who"><b dir="auto">{}</b> <small dir="auto">{}</small></span> `,
			side.colour.String(), style.If(side.flag != "", " flagged"), side.name, side.detail)
		m.add(`<strong>{}<span class="unseen"> {}</span></strong> <em>{}</em></p> `, strconv.Itoa(side.score), s.Rules.About().ScoreName, side.flag)
	}
	m.add("</div> ")
}

func (s *Screen) writeCall(m *markup) {
	m.add(`<div class="call"><div class="dice thrown" data-key="{}{}" data-say>`, strconv.Itoa(s.Match.Len()), s.Coin)
	if s.Coin != "" {
		m.add(`<span class="coin">{}</span>`, s.Coin)
	} else {
		for _, die := range s.dice {
			m.add(`<span class="{}">`, die.colour.String())
			writeDie(m, die.face)
			m.add("</span>")
		}
	}
	m.add(`</div> <p class="words" tabindex="0" data-key="{}" data-say><strong>{}</strong> {}</p></div> `, s.key, s.shout, s.plain)
}

func (s *Screen) writeChart(m *markup) {
	m.add(`<ul class="strip" aria-label="The chart">`)
	for _, row := range s.Rules.Chart() {
		m.add(`<li class="cue-{}"`, string(row.Cue))
		m.addIf(row.Key == s.View.Hit, ` aria-current="true"`)
		m.add("><b>{}</b> {}</li>", row.Dice, row.Label)
	}
	m.add("</ul>")
}

// write draws the dock as forms.
func (d *oldDock) write(m *markup) {
	m.add(`<form id="dock" class="dock" method="{}" action="{}" data-stay`, d.form.Method, d.form.Action)
	m.addIf(!d.form.Repeats, " data-single")
	m.addIf(d.auto, " data-auto")
	m.add(`><div class="ask"><p id="prompt" tabindex="-1" data-say><small>{}</small> <b>{}</b></p> `, d.note, d.prompt)
	if d.undo {
		m.add(`<button id="undo" form="undo-form" name="do" value="undo"`)
		m.addIf(d.moves == 0, " disabled")
		m.add(">Undo</button>")
	}
	m.add(`</div> <div id="controls" class="controls {}">`, d.colour)
	d.writeFaces(m)
	d.writeAnswers(m)
	for _, button := range d.buttons {
		writeButton(m, button)
	}
	for _, link := range d.links {
		m.add(`<a class="button`)
		m.addIf(link.Main, " primary")
		m.add(`" href="{}">{}</a>`, link.URL, link.Label)
	}
	m.add("</div>")
	d.endForm(m)
	if d.undo {
		m.add(`<form id="undo-form" method="{}" action="{}" data-stay data-single>`, d.form.Method, d.form.Action)
		d.endForm(m)
	}
}

func (d *oldDock) endForm(m *markup) {
	writeHidden(m, d.form.Hidden)
	m.add(`<input type="hidden" name="at" value="{}"></form>`, strconv.Itoa(d.moves))
}

func (d *oldDock) writeFaces(m *markup) {
	if d.faces == nil {
		return
	}
	m.add(`<div class="faces" data-key="{}">`, d.key)
	for i, row := range d.faces {
		m.add(`<div role="radiogroup" aria-label="{}" class="{}"><span dir="auto">{}</span>`, row.label, row.colour.String(), row.label)
		for face := 1; face <= row.faces; face++ {
			m.add(`<label><input type="radio" name="die{}" value="{}" required>`, strconv.Itoa(i+1), strconv.Itoa(face))
			writeDie(m, face)
			m.add("</label>")
		}
		m.add("</div>")
	}
	m.add(`<input type="hidden" name="dice" value="{}"></div> `, strconv.Itoa(len(d.faces)))
	m.add(`<button id="enter" class="primary" name="do" value="move">OK</button>`)
}

func (d *oldDock) writeAnswers(m *markup) {
	switch {
	case d.pad:
		m.add(`<div class="pad">`)
		for n := range largestOnPad + 1 {
			m.add(`<button name="answer" value="{}">{}</button>`, strconv.Itoa(n), strconv.Itoa(n))
		}
		m.add(`<button name="do" value="reveal">Show</button></div>`)
	case d.typed:
		m.add(`<input id="answer" name="answer" type="number" aria-labelledby="prompt" autocomplete="off" required data-key="{}{}"> `, d.prompt, d.note)
		m.add(`<button class="primary">Check</button><button name="do" value="reveal" formnovalidate>Show</button>`)
	}
}

func writeButton(m *markup, b Button) {
	m.add("<button")
	m.addIf(b.Main, ` id="go" class="primary" aria-keyshortcuts="Space"`)
	m.add(` name="{}" value="{}"`, b.Name, b.Value)
	m.addIf(b.Disabled, ` type="button" aria-disabled="true"`)
	m.addIf(b.Main && !b.Disabled, " autofocus")
	m.add(">{}", b.Label)
	m.addIf(b.Hint != "", " <small>{}</small>", b.Hint)
	m.add("</button> ")
}

func writeHidden(m *markup, fields url.Values) {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		for _, value := range fields[name] {
			m.add(`<input type="hidden" name="{}" value="{}">`, name, value)
		}
	}
}

// hidden is a form's hidden fields, for templates.
func hidden(fields url.Values) template.HTML {
	return draw(func(m *markup) { writeHidden(m, fields) })
}

// die draws a face. Face 0 is a die that has not been thrown yet.
func die(face int) template.HTML { return draw(func(m *markup) { writeDie(m, face) }) }

func writeDie(m *markup, face int) {
	if face == 0 {
		m.add(`<svg class="die unthrown" viewBox="0 0 48 48" aria-hidden="true">`)
	} else {
		m.add(`<svg class="die" viewBox="0 0 48 48" role="img" aria-label="{}">`, strconv.Itoa(face))
	}
	m.add(`<rect x="2" y="2" width="44" height="44" rx="10"/>`)
	if face >= len(pips) {
		m.add(`<text x="24" y="32">{}</text>`, strconv.Itoa(face))
	} else if face > 0 {
		m.add(`<path d="`)
		for _, place := range pips[face] {
			m.add("M{} {}h.01", strconv.Itoa(13+11*(place%3)), strconv.Itoa(13+11*(place/3)))
		}
		m.add(`"/>`)
	}
	m.add("</svg>")
}

// A dock is the prompt and the controls that stay under the thumb.
type oldDock struct {
	form Form
	// key and moves are the screen's.
	key   string
	moves int

	note, prompt string
	buttons      []Button
	// colour is that of the side whose throw the main button makes, if it is one side's.
	colour string
	// faces has a row for each real die.
	faces []oldFaceRow
	// An answer is picked from the pad, or typed.
	pad, typed bool
	auto, undo bool
	links      []Link
}

type oldFaceRow struct {
	label  string
	colour game.Side
	faces  int
}

func (p Play) dock(s *Screen) *oldDock {
	v, question := s.View, s.question
	d := &oldDock{
		form: p.Form, key: s.key, moves: p.Match.Len(), undo: p.Undo,
		note: cmp.Or(p.Note, p.Quiz.Feedback), prompt: cmp.Or(p.Prompt, v.Verdict, v.Prompt.Text),
	}
	if s.Over && p.Buttons == nil {
		d.links = p.Links
	}
	switch turn := v.Turn; {
	case p.Buttons != nil:
		d.buttons = p.Buttons
	case question != nil:
		d.prompt, d.typed = question.Ask+" = ?", question.Answer > largestOnPad || question.Answer < 0
		d.pad = !d.typed
	case turn.Over():
	case p.Waiting != "":
		d.buttons = []Button{{Label: p.Waiting, Main: true, Disabled: true}}
	case p.Auto:
		d.auto, d.buttons = true, []Button{{Label: "Computer’s turn", Name: "do", Value: DoThrow, Main: true}}
	case turn.Choice != nil:
		d.buttons = moveButtons(turn.Choice, v.Prompt.Options)
		if p.Advice != nil {
			d.advise(*p.Advice, turn)
		} else if p.Advisable {
			d.buttons = append(d.buttons, Button{Label: "Advice", Name: "do", Value: DoAdvise})
		}
	case p.RealDice && turn.Throw.Coin():
		d.buttons = moveButtons(turn.Throw.Moves(), v.Prompt.Options)
	case p.RealDice:
		d.faces = p.faceRows(v)
	default:
		d.buttons = []Button{{Label: v.Prompt.Action, Name: "do", Value: DoThrow, Main: true}}
		if turn.Side != game.Nobody {
			d.colour = turn.Side.Under(v.Opener).String()
		}
		if v.Prompt.Count > 0 {
			d.note = cmp.Or(d.note, "Count along, or press now to skip the count.")
		}
	}
	return d
}

func (p Play) faceRows(v sport.View) []oldFaceRow {
	throw := v.Turn.Throw
	rows := make([]oldFaceRow, throw.Dice())
	for i := range rows {
		rows[i] = oldFaceRow{fmt.Sprintf("Die %d", i+1), p.dieColour(i, len(rows), v.Turn.Side, v.Opener), throw.Faces()}
		if p.Rules.About().OwnDice && len(rows) == 2 {
			rows[i].label = v.On[i]
		}
	}
	return rows
}

// advise puts on each choice's button the chances after it, and names the best.
func (d *oldDock) advise(a sport.Advice, turn game.Turn) {
	for i := range d.buttons {
		button := &d.buttons[i]
		button.Hint = "wins " + figure.Percent(a.Options[i][turn.Side], 0)
		if draw := a.Options[i][game.Nobody]; draw.Sign() > 0 {
			button.Hint += ", draws " + figure.Percent(draw, 0)
		}
		if turn.Choice[i] == a.Best {
			d.prompt = "Best play: " + strings.ToLower(button.Label) + "."
		}
	}
}

// A markup builds the HTML that every roll redraws. Templates would take several times as long, and
// their garbage made a school's slowest rolls wait for the collector.
type markup struct{ bytes.Buffer }

var markups = sync.Pool{New: func() any { return new(markup) }}

// draw is what write writes.
func draw(write func(*markup)) template.HTML {
	m := markups.Get().(*markup)
	defer markups.Put(m)
	m.Reset()
	write(m)
	return template.HTML(m.String())
}

// A pattern is HTML with "{}" where text goes: between tags, or in a quoted attribute. Addresses
// must be the site's own. A string variable is no pattern, so text cannot be passed as one by mistake.
type pattern string

// add writes a pattern with these texts, escaped.
func (m *markup) add(p pattern, texts ...string) {
	rest := string(p)
	for _, text := range texts {
		before, after, _ := strings.Cut(rest, "{}")
		m.WriteString(before)
		m.WriteString(template.HTMLEscapeString(text))
		rest = after
	}
	m.WriteString(rest)
}

func (m *markup) addIf(wanted bool, p pattern, texts ...string) {
	if wanted {
		m.add(p, texts...)
	}
}

func (m *markup) include(html template.HTML) { m.WriteString(string(html)) }

// Play is one person's view of a match, wherever that is kept. [ReadAction] reads what it sends.
type Play struct {
	Rules   *sport.Rules
	Match   game.Match
	Players sport.Players
	Form    Form

	// Waiting, if set, labels a button that cannot be pressed: this person may not move now.
	Waiting string
	// Auto means that the computer is to move, and the script presses the button after a moment.
	Auto bool
	// RealDice asks for faces instead of throwing, and Undo offers to take a move back.
	RealDice, Undo bool
	// YouCallIt leaves room for sums. While Quiz has one pending, the last move is not given away.
	YouCallIt bool
	Quiz      Quiz
	// Advisable offers advice at a choice, and Advice is that advice once it has been asked for.
	Advisable bool
	Advice    *sport.Advice
	// Note is a remark or a refusal, shown above the prompt.
	Note string

	// Coin is the face of the opening toss, shown in place of the dice.
	Coin string
	// Lines replace the referee's, and Prompt with Buttons the turn's own, if they are set.
	Lines   []style.Line
	Prompt  string
	Buttons []Button
	// Links are where to go once the match is over.
	Links []Link
}

// A Screen is a match laid out. [Screen.Board] has the action, and [Screen.Records] the score sheet.
type Screen struct {
	Play
	View sport.View
	Over bool

	// key changes with what there is to announce.
	key                string
	sides              [2]oldScreenSide
	picture            template.HTML
	dice               []oldScreenDie
	shout, plain, cues string
	// count is how far the referee counts.
	count    int
	question *style.Question
}

type oldScreenSide struct {
	name, detail string
	colour       game.Side
	score        int
	flag         string
}

type oldScreenDie struct {
	face   int
	colour game.Side
}

// Screen lays the match out.
func (p Play) Screen() *Screen {
	s := &Screen{Play: p, View: p.Rules.View(p.Match, p.Players)}
	if p.Quiz.Pending(s.View.Quiz) {
		s.question = &s.View.Quiz[p.Quiz.Asking-1]
		s.View = p.beforeTheCall(s.View, *s.question)
	} else if p.Lines != nil {
		s.View.Lines = p.Lines
	}
	s.Over = s.View.Verdict != ""
	s.key = fmt.Sprintf("%d %t %s", p.Match.Len(), s.question != nil, p.Coin)
	playing := s.question == nil && p.Buttons == nil
	s.showSides(playing)
	s.showDice()
	s.showCall()
	if playing {
		s.count = s.View.Prompt.Count
	}
	return s
}

// beforeTheCall is the match before its last move, but with that move's dice.
func (p Play) beforeTheCall(now sport.View, q style.Question) sport.View {
	v := p.Rules.View(p.Match.Rewind(p.Match.Len()-1), p.Players)
	v.Dice, v.Thrower, v.Hit = now.Dice, now.Thrower, ""
	v.Lines = []style.Line{{Side: game.Nobody, Shout: "You call it!", Plain: q.Ask, Cue: style.CueNothing}}
	return v
}

func (s *Screen) showSides(playing bool) {
	v := s.View
	for _, side := range [...]game.Side{game.First, game.Second} {
		shown := oldScreenSide{name: v.Names[side], detail: v.Roles[side], colour: side.Under(v.Opener), score: v.Score[side]}
		if s.Coin != "" && s.Buttons != nil { // the toss has not settled the roles yet
			shown.detail = ""
		}
		if tally := running(v.Sheet, side.Under(v.Opener)); tally != "" && s.Match.Len() > 0 && !s.Over {
			shown.detail = tally
		}
		if v.On[side] != v.Names[side] {
			shown.detail = v.On[side]
		}
		switch {
		case s.Over && v.Turn.Result.Winner == side:
			shown.flag = "Winner"
		case playing && !s.Over && v.Turn.Side == side:
			shown.flag = "To play"
		}
		s.sides[side] = shown
	}
}

func (s *Screen) showDice() {
	faces := s.View.Dice
	if faces == nil {
		faces = make([]int, s.Rules.Roll().Dice())
	}
	for i, face := range faces {
		s.dice = append(s.dice, oldScreenDie{face, s.dieColour(i, len(faces), s.View.Thrower, s.View.Opener)})
	}
	if last, ok := s.Match.Last(); ok && last.Turn.Throw != nil && last.Turn.Throw.Coin() {
		s.Coin = "Toss"
	}
}

func (p Play) dieColour(i, dice int, thrower, opener game.Side) game.Side {
	if p.Rules.About().OwnDice && dice == 2 {
		return game.Side(i)
	}
	return thrower.Under(opener)
}

func (s *Screen) showCall() {
	v := s.View
	var shouts, plains, cues []string
	for _, line := range v.Lines {
		shouts, plains, cues = append(shouts, line.Shout), append(plains, line.Plain), append(cues, string(line.Cue))
	}
	s.shout, s.plain, s.cues = strings.Join(shouts, " "), strings.Join(plains, " "), strings.Join(cues, " ")
	s.plain = Unbroken(s.plain)

	first := style.Line{Side: game.Nobody}
	if len(v.Lines) > 0 {
		first = v.Lines[0]
	}
	switch winner := v.Turn.Result.Winner; {
	case !s.Over || first.Cue == style.CueWin:
		s.picture = oldHTML(pictureOf(s.Rules, first.Side, v.Opener, first.Call, string(first.Cue)))
	case winner == game.Nobody:
		s.picture = oldHTML(pictureOf(s.Rules, winner, v.Opener, "draw"))
	default:
		s.picture = oldHTML(pictureOf(s.Rules, winner, v.Opener, "winner"))
	}
}

// Records is the score sheet, marked as it is on paper, and any line-up.
func (s *Screen) Records() template.HTML { return draw(s.writeRecords) }

func (s *Screen) writeRecords(m *markup) {
	m.add(`<section id="sheet" class="card"><h2>Score sheet</h2> `)
	writeSheet(m, s.View.Sheet)
	m.add("</section>")
	if s.View.LineUp != nil {
		m.add(`<section id="line-up" class="card"><h2>Line-up</h2> <ol class="line-up">`)
		for _, meeting := range s.View.LineUp {
			writeMeeting(m, meeting)
		}
		m.add("</ol></section>")
	}
}

func writeMeeting(m *markup, meeting sport.Meeting) {
	m.add("<li")
	m.addIf(meeting.Current, ` aria-current="true"`)
	m.add(">")
	for side, name := range meeting.Names {
		m.addIf(side > 0, " v ")
		if meeting.Done && meeting.Winner == game.Side(side) {
			m.add(`<b><bdi>{}</bdi> <span role="img" aria-label="won">★</span></b>`, name)
		} else {
			m.add("<bdi>{}</bdi>", name)
		}
	}
	m.add(" <small>{}</small></li>", cmp.Or(style.If(meeting.Current, "now"), meeting.Outcome))
}

func writeSheet(m *markup, sheet style.Sheet) {
	m.add(`<table class="sheet">`)
	writeHead(m, sheet)
	m.add("<tbody>")
	for _, row := range sheet.Rows {
		writeRow(m, row)
	}
	m.add("</tbody>")
	if sheet.Total.Cells != nil {
		m.add("<tfoot>")
		writeRow(m, sheet.Total)
		m.add("</tfoot>")
	}
	m.add("</table>")
	if clock := sheet.Clock; clock.Of > 0 {
		m.add(`<p class="clock"><b>{}</b> `, clock.Label)
		writeBoxes(m, "used", min(clock.Used, clock.Of), clock.Of)
		m.add("</p>")
	}
}

// running is a side's tally in the row under way, if the rows have a name: "3 this round".
// On a phone the sheet itself is out of sight.
func running(s style.Sheet, side game.Side) string {
	for _, row := range s.Rows {
		for i, cell := range row.Cells {
			if row.Current && cell.Kind == style.Tally && s.Columns[i].Side == side && s.Corner != "" {
				return strconv.Itoa(cell.N) + " this " + strings.ToLower(s.Corner)
			}
		}
	}
	return ""
}

// writeHead puts each side's name over its columns, and under that their titles if they have any.
func writeHead(m *markup, s style.Sheet) {
	titled := slices.ContainsFunc(s.Columns, func(c style.Column) bool { return c.Title != "" })
	depth := "1"
	if titled {
		depth = "2"
	}
	if s.Corner == "" {
		m.add(`<thead><tr><td rowspan="{}"></td>`, depth)
	} else {
		m.add(`<thead><tr><th scope="col" rowspan="{}">{}</th>`, depth, s.Corner)
	}
	for rest := s.Columns; len(rest) > 0; {
		side, span := rest[0].Side, 1
		for span < len(rest) && rest[span].Side == side {
			span++
		}
		m.add(`<th scope="col" colspan="{}" class="{}" dir="auto">{}</th>`, strconv.Itoa(span), side.String(), style.Scene{Names: s.Names}.Name(side))
		rest = rest[span:]
	}
	if titled {
		m.add("</tr><tr>")
		for _, c := range s.Columns {
			m.add(`<th scope="col">{}</th>`, c.Title)
		}
	}
	m.add("</tr></thead>")
}

func writeRow(m *markup, row style.SheetRow) {
	m.add("<tr")
	m.addIf(row.Current, ` aria-current="true"`)
	m.add(`><th scope="row">{}</th>`, row.Label)
	for _, c := range row.Cells {
		m.add("<td>")
		writeMarks(m, c)
		m.addIf(c.Note != "", " <small>{}</small>", c.Note)
		m.add("</td>")
	}
	m.add("</tr>")
}

func writeMarks(m *markup, c style.Cell) {
	switch {
	case c.Blank:
	case c.Kind == style.Ticks:
		writeBoxes(m, "tick", c.N, c.Of)
	case c.Kind == style.Crosses:
		writeBoxes(m, "cross", c.N, c.Of)
	case c.Kind == style.Tally:
		writeTally(m, c.N)
	default:
		m.add("<b>{}</b>", strconv.Itoa(c.N))
	}
}

func writeBoxes(m *markup, class string, n, of int) {
	m.add(`<span class="boxes" role="img" aria-label="{} of {}">`, strconv.Itoa(n), strconv.Itoa(of))
	for range n {
		m.add(`<i class="{}"></i>`, class)
	}
	for range of - n {
		m.add("<i></i>")
	}
	m.add("</span>")
}

// writeTally draws gates of five. A count that would fill the sheet is only written.
func writeTally(m *markup, n int) {
	const gate, mostDrawn = 5, 60
	m.add(`<span class="tally">`)
	for left := n; left > 0 && n <= mostDrawn; left -= gate {
		m.add(`<i class="t{}"></i>`, strconv.Itoa(min(left, gate)))
	}
	m.add("<small>{}</small></span>", strconv.Itoa(n))
}

// gap marks where a frame is cut in two. Text is escaped, so it can be nowhere else.
const gap = `<div class="gap"></div>`

// A Shell is a page's frame, drawn once for contents that change many times a second.
type Shell struct{ before, after string }

// Shell draws the frame of a page.
func (s Site) Shell(p Page) (Shell, error) {
	html, err := s.frame(p, pieces, gap)
	before, after, _ := strings.Cut(string(html), gap)
	return Shell{before, after}, err
}

// Append adds the whole page to a buffer.
func (s Shell) Append(to []byte, contents ...template.HTML) []byte {
	to = append(to, s.before...)
	for _, part := range contents {
		to = append(to, part...)
	}
	return append(to, s.after...)
}

// A Stage is the play screen without its dock. That is all that differs among the people at one
// match, so the rest is drawn once for them all.
type Stage struct {
	screen        *Screen
	before, after template.HTML
}

// Stage draws all but the dock.
func (p Play) Stage() *Stage {
	s := &Stage{screen: p.Screen()}
	s.before = draw(func(m *markup) {
		m.add(`<div id="play" class="play">`)
		s.screen.openBoard(m)
	})
	s.after = draw(func(m *markup) {
		m.add(`</section><div class="aside">`)
		s.screen.writeRecords(m)
		m.add("</div></div>")
	})
	return s
}

// Parts is the whole screen in order, for someone whose Play differs from the stage's only in its controls.
func (s *Stage) Parts(p Play) [3]template.HTML {
	return [3]template.HTML{s.before, draw(p.dock(s.screen).write), s.after}
}

// Templates are a package's own templates together with the pieces. They are parsed on first use.
type Templates struct {
	once    sync.Once
	own     fs.FS
	pattern string
	parsed  *template.Template
}

// pieces has the pieces alone.
var pieces = &Templates{}

// NewTemplates adds the files that match a pattern to the pieces.
func NewTemplates(own fs.FS, pattern string) *Templates {
	return &Templates{own: own, pattern: pattern}
}

// HTML runs one template.
func (t *Templates) HTML(name string, data any) (html template.HTML, err error) {
	t.once.Do(t.parse)
	html = draw(func(m *markup) { err = t.parsed.ExecuteTemplate(m, name, data) })
	return html, err
}

func (t *Templates) parse() {
	source := join(oldFiles, "pieces/*.html")
	if t.own != nil {
		source += join(t.own, t.pattern)
	}
	t.parsed = template.Must(template.New("").Funcs(template.FuncMap{
		"die":      die,
		"hidden":   hidden,
		"poster":   func(r *sport.Rules) template.HTML { return oldHTML(Poster(r)) },
		"picture":  func(r *sport.Rules, row style.ChartRow) template.HTML { return oldHTML(chartPicture(r, row)) },
		"under":    RulesAddress,
		"capital":  figure.Capital,
		"grouped":  figure.Grouped,
		"unbroken": Unbroken,
		"inc":      func(n int) int { return n + 1 },
		"percent":  func(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) },
	}).Parse(source))
}

// Options is the data of the "options" template: form fields for all of a sport's options, which
// [ReadRules] reads back.
type Options struct {
	// Main are the length of a match and its variations. The others make house rules.
	Main, House []oldOptionField
	Charts      []oldChartField
	// Open unfolds the house rules.
	Open  bool
	Notes []string
}

type oldOptionField struct {
	Name, Label, Help  string
	Switch, On         bool
	Value, Placeholder string
	Min, Max, Step     int
}

type oldChartField struct {
	Name   string
	Calls  []style.Term
	Totals []oldTotalField
}

type oldTotalField struct {
	Total int
	Call  string
}

// NewOptions makes the fields for some rules. Typed is a refused form, whose values are kept, or nil.
func NewOptions(r *sport.Rules, typed url.Values) Options {
	form, changed := Options{Notes: r.Notes()}, r.Query()
	for _, o := range r.Options() {
		label := figure.Capital(sport.Label(o))
		switch {
		case o.Chart != nil:
			form.Charts = append(form.Charts, oldNewChartField(o, r.Style.Chart(), typed))
		case o.Points != nil:
			for i, call := range o.Calls {
				name := o.Name + "." + call
				form.House = append(form.House, oldOptionField{Name: name, Label: label + ": " + style.Words(call),
					Value: cmp.Or(typed.Get(name), strconv.Itoa(o.Points[i])), Min: o.Min, Max: o.Max, Step: 1})
			}
		case o.Switch != nil:
			on := *o.Switch || typed.Get(o.Name) == "true"
			form.Main = append(form.Main, oldOptionField{Name: o.Name, Label: label, Help: o.Help, Switch: true, On: on})
			continue
		case o.Size || o.Optional:
			form.Main = append(form.Main, oldNumberField(o, label, typed))
			continue
		default:
			form.House = append(form.House, oldNumberField(o, label, typed))
		}
		form.Open = form.Open || changed.Has(o.Name) || typed != nil
	}
	return form
}

func oldNumberField(o game.Option, label string, typed url.Values) oldOptionField {
	f := oldOptionField{Name: o.Name, Label: label, Help: o.Help, Min: o.Min, Max: o.Max, Step: max(o.Step, 1), Value: sport.Value(o)}
	if *o.Number == 0 && (o.Optional || o.Usual != 0) || o.Usual != 0 && *o.Number == o.Usual {
		// Left empty, it follows the other options.
		f.Value, f.Placeholder = "", f.Value
	}
	f.Value = cmp.Or(typed.Get(o.Name), f.Value)
	return f
}

func oldNewChartField(o game.Option, chart []style.ChartRow, typed url.Values) oldChartField {
	f := oldChartField{Name: o.Name}
	for _, call := range o.Calls {
		term := style.Term{Key: call, Label: style.Words(call)}
		if i := slices.IndexFunc(chart, func(row style.ChartRow) bool { return row.Key == call }); i >= 0 {
			term = chart[i].Term
		}
		f.Calls = append(f.Calls, term)
	}
	for total, call := range o.Chart {
		if call != "" {
			f.Totals = append(f.Totals, oldTotalField{total, cmp.Or(typed.Get(o.Name+"."+strconv.Itoa(total)), call)})
		}
	}
	return f
}

// A Quiz is how far a player is through the sums of the last move, in "You call it".
type Quiz struct {
	// Asking is the question on show, counted from 1. At 0, or past the last, there is none.
	Asking int
	// Feedback is about the last answer.
	Feedback string
}

// Pending reports whether one of these questions is on show.
func (q Quiz) Pending(questions []style.Question) bool {
	return q.Asking >= 1 && q.Asking <= len(questions)
}

// After is the quiz once a player has answered, or given up.
func (q Quiz) After(a Action, questions []style.Question) Quiz {
	if !q.Pending(questions) {
		return Quiz{}
	}
	question := questions[q.Asking-1]
	next := Quiz{Asking: (q.Asking + 1) % (len(questions) + 1), Feedback: question.Working + "."}
	given, err := strconv.Atoi(strings.TrimSpace(a.Answer))
	switch {
	case a.Do == DoReveal:
		return next
	case err != nil:
		return Quiz{Asking: q.Asking, Feedback: "Give a number."}
	case given != question.Answer:
		return Quiz{Asking: q.Asking, Feedback: "Not " + strconv.Itoa(given) + ". Try again!"}
	}
	next.Feedback = "Yes! " + next.Feedback
	return next
}

type frame struct {
	Page
	Look       string
	Assets     []*Asset
	Navigation []Link
	Content    template.HTML
}

func (s Site) frame(p Page, t *Templates, content template.HTML) (template.HTML, error) {
	f := frame{Page: p, Assets: s.Assets(), Navigation: s.navigation(lang.English, p), Content: content}
	if p.Rules != nil {
		f.Look = p.Rules.Sport.Name
	}
	return t.HTML("frame", f)
}

// Render writes a whole page, with the named template for its content.
func (s Site) Render(w http.ResponseWriter, p Page, t *Templates, name string, data any) {
	content, err := t.HTML(name, data)
	if err == nil {
		content, err = s.frame(p, t, content)
	}
	if err != nil {
		http.Error(w, "This page could not be drawn: "+err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(cmp.Or(p.Status, http.StatusOK))
	_, _ = io.WriteString(w, string(content)) // a visitor who has left needs no answer
}

// Fail writes a page that says what went wrong, and offers ways on.
func (s Site) Fail(w http.ResponseWriter, status int, title string, err error, ways ...Link) {
	s.Render(w, Page{Title: title, Status: status}, pieces, "failure", struct {
		Title, Why string
		Ways       []Link
	}{title, Sentence(err), append(ways, Link{Label: "Back to the games", URL: "/", Main: len(ways) == 0})})
}

// Sentence words an error for a page, where options are not flags. It is empty for nil.
func Sentence(err error) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, context.DeadlineExceeded):
		return "That is taking too long to work out. Try a shorter match, or try again in a moment."
	}
	message := strings.TrimSuffix(strings.ReplaceAll(err.Error(), " --", " "), ".")
	return figure.Capital(strings.TrimPrefix(message, "odds: ")) + "."
}

//go:embed pieces
var oldFiles embed.FS

func oldHTML(c templ.Component) template.HTML { return must(templ.ToGoHTML(context.Background(), c)) }
