package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// The sizes at which the layout changes.
const (
	// Below these there is room only for words.
	leastWidth, leastHeight = 60, 21
	// From these up the dice are large and the parts stand further apart.
	roomyWidth, roomyHeight = 96, 32
	// From either of these up the line-up has a place of its own.
	lineUpWidth, lineUpHeight = 120, 40
	// Past this, lines are too long to take in.
	greatestWidth = 150
)

// draw is the whole screen. It is never larger than the terminal.
func (s *screen) draw() string {
	if s.width <= 0 || s.height <= 0 {
		return ""
	}
	width := min(s.width, greatestWidth)
	var page block
	switch {
	case s.helpPage > 0:
		page = s.help(width)
	case s.small():
		page = s.compact(width)
	default:
		page = s.full(width)
	}
	page = page.sized(width, s.height)
	for i, line := range page {
		page[i] = strings.TrimRight(spaces((s.width-width)/2)+line, " ")
	}
	return strings.Join(page, "\n")
}

func (s *screen) roomy() bool { return s.width >= roomyWidth && s.height >= roomyHeight }

func (s *screen) full(width int) block {
	var gap block
	if s.height >= roomyHeight-4 {
		gap = block{""}
	}
	top := slices.Concat(block{s.titleBar(width)}, gap, s.scoreboard(width), s.outcome(width), s.stage(width))
	bottom := slices.Concat(gap, indented(wrap(s.promptLine(), width-1)), gap, indented(s.keyBar(width-2)))
	height := s.height - len(top) - len(bottom)
	return slices.Concat(top, s.panels(width, height).sized(width, height), bottom)
}

func (s *screen) titleBar(width int) string {
	status := s.shown.Status + " "
	title := flushLeft(" "+s.title(), width-widthOf(status)-2)
	return reverse.Render(title+"  ") + reverse.Bold(true).Render(status)
}

func (s *screen) promptLine() string {
	switch {
	case s.hint != "":
		return bold.Render("! " + s.hint)
	case s.shown.Turn.Over():
		return s.onScreen.series(s.nameRoom())
	}
	return s.colour(s.actor()).Bold(true).Render(s.shown.Prompt.Text)
}

// panels fills the middle of the screen with the chart, the sheet and whatever else there is room for.
func (s *screen) panels(width, height int) block {
	team := s.shown.LineUp != nil
	if team && s.width >= lineUpWidth && s.height < lineUpHeight {
		third := (width - 2) / 3
		return beside(1, s.chartColumn(third, height, false), s.sheetColumn(third, height), s.lineUpPanel(width-2*third-2, height))
	}
	sheetWidth := max(width/2, min(width-30, 40))
	if len(s.shown.Sheet.Columns) <= len(s.shown.Sheet.Names) {
		sheetWidth -= 2 // a column a side can spare this for the chart's meanings
	}
	left := s.chartColumn(width-sheetWidth-1, height, team && s.height >= lineUpHeight)
	if s.lineUpOnTop() {
		left = s.lineUpPanel(width-sheetWidth-1, height)
	}
	return beside(1, left, s.sheetColumn(sheetWidth, height))
}

// chartColumn is the chart, the line-up if asked for, and the story so far in any room that is left.
func (s *screen) chartColumn(width, height int, lineUp bool) block {
	chartRows, lineUpRows := len(s.chart(width-frameWidth, height-frameHeight))+frameHeight, 0
	if lineUp {
		lineUpRows = min(len(s.shown.LineUp)+frameHeight, height-chartRows)
	}
	storyRows := height - chartRows - lineUpRows
	if storyRows < leastStory {
		chartRows, storyRows = chartRows+storyRows, 0
	}
	column := s.chartPanel(width, chartRows)
	if lineUpRows > 0 {
		column = append(column, s.lineUpPanel(width, lineUpRows)...)
	}
	if storyRows > 0 {
		column = append(column, s.storyPanel(width, storyRows)...)
	}
	return column
}

// sheetColumn is the sheet, and the swings of the match in any room that is left.
func (s *screen) sheetColumn(width, height int) block {
	const tallestSwings = 12
	sheetRows := len(s.card(width).draw(height-frameHeight)) + frameHeight
	swingRows := min(height-sheetRows, tallestSwings)
	if swingRows < leastSwings || s.hideChances || s.forecast.err != nil {
		return s.sheetPanel(width, height)
	}
	return append(s.sheetPanel(width, height-swingRows), s.swingsPanel(width, swingRows)...)
}

func (s *screen) small() bool { return s.width < leastWidth || s.height < leastHeight }

// sharesPlace reports whether the line-up and the chart take turns in one panel.
func (s *screen) sharesPlace() bool {
	return s.shown.LineUp != nil && !s.small() && s.width < lineUpWidth && s.height < lineUpHeight
}

// lineUpOnTop reports whether the line-up covers the chart. Left to itself, it does so between bouts.
func (s *screen) lineUpOnTop() bool { return s.sharesPlace() && s.betweenBouts() != s.flipped }

func (s *screen) betweenBouts() bool {
	turn := s.shown.Turn
	return s.onScreen.Match.Len() == 0 || turn.Over() || turn.Throw != nil && turn.Throw.Coin()
}

// compact is the game in words alone, for a small window. What matters least is left out first.
func (s *screen) compact(width int) block {
	v := s.shown
	score := fmt.Sprintf("%s │ %d – %d │ %s", s.colour(game.First).Render(v.Names[0]), v.Score[0], v.Score[1], s.colour(game.Second).Render(v.Names[1]))
	prompt, outcome := wrap(s.promptLine(), width), s.outcome(width)[:1]
	if v.Turn.Over() {
		prompt, outcome = wrap(bold.Render(v.Verdict), width), wrap(s.rarity(), width)
	}
	var dice string
	for _, face := range s.faces() {
		dice += "[" + strings.TrimPrefix(fmt.Sprint(face), "0") + "] "
	}
	said := slices.Concat(block{bold.Render(dice)}, s.speech(width, s.height/2, s.height/2))
	parts := [...]block{{s.titleBar(width)}, {score}, outcome, said, nil, prompt, s.keyBar(width)}
	const title, scoreLine, chances, referee, sheet, keys = 0, 1, 2, 3, 4, 6
	used := func() int { return len(slices.Concat(parts[:]...)) }
	for _, part := range [...]int{chances, title, referee, keys, scoreLine} {
		tooMany := max(used()-s.height, 0)
		parts[part] = parts[part][:max(len(parts[part])-tooMany, 0)]
	}
	const leastSheetWidth, leastSheetHeight = 30, 6
	spare := s.height - used()
	parts[sheet] = block{}.sized(width, spare)
	if spare >= leastSheetHeight && width >= leastSheetWidth {
		parts[sheet] = s.sheetPanel(width, spare)
	}
	return slices.Concat(parts[:]...)
}
