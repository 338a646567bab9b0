package terminal

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// leastStory is the height below which the story of the match is not worth a panel.
const leastStory = 5

func (s *screen) chartPanel(width, height int) block {
	rows := s.chartRows(width-frameWidth, height-frameHeight)
	// A long chart scrolls to the row that was hit.
	before := rows[:max(0, slices.IndexFunc(s.Words().Chart(), s.isHit))]
	chart, hit := slices.Concat(rows...), len(slices.Concat(before...))
	from, to := window(len(chart), hit, height-frameHeight)
	return chart[from:to].framed(s.Lang.Sprintf("Chart"), rowsInView(s.Lang, from, to, len(chart)), width, height)
}

func (s *screen) chart(width, height int) block { return slices.Concat(s.chartRows(width, height)...) }

// chartRows has each call's dice and name, with its meaning and its ways if they fit.
func (s *screen) chartRows(width, height int) []block {
	const leastMeaning = 13
	rows := s.Words().Chart()
	var dice, labels, meanings block
	for _, row := range rows {
		dice, labels, meanings = append(dice, row.Dice), append(labels, row.Label), append(meanings, row.Meaning)
	}
	// Where the two do not fit side by side, the dice wrap first.
	labelWidth := min(labels.width(), max(width-2-dice.width(), (width-2)/2))
	diceWidth := min(dice.width(), width-2-labelWidth)
	column := func(text string, width int) block {
		lines := wrap(text, width)
		return lines.sized(width, len(lines))
	}
	waysWidth := 2 + 2*len(strconv.Itoa(rows[0].Of))
	spare := width - (diceWidth + 1 + labelWidth) - 3
	draw := func(meaningWidth int, ways bool) []block {
		var chart []block
		for _, row := range rows {
			lines := beside(1, column(row.Dice, diceWidth), column(row.Label, labelWidth))
			if meaningWidth > 0 {
				lines = beside(2, lines, wrap(row.Meaning, meaningWidth))
			}
			if ways {
				lines[0] = spread(lines[0], fmt.Sprintf("%d/%d", row.Ways, row.Of), width-1)
			}
			chart = append(chart, s.chartRow(row, lines, width))
		}
		return chart
	}
	if spare >= meanings.width()+waysWidth {
		return draw(spare-waysWidth, true)
	}
	if chart := draw(spare, false); spare >= leastMeaning && len(slices.Concat(chart...)) <= height {
		return chart
	}
	// Long labels leave a column too narrow, but each meaning may still fit if it runs on from its label.
	var runOn []block
	for _, row := range rows {
		said := row.Label
		if row.Meaning != "" {
			said = s.Lang.Sprintf("%s: %s", row.Label, row.Meaning)
		}
		runOn = append(runOn, s.chartRow(row, beside(1, column(row.Dice, diceWidth), wrap(said, width-diceWidth-2)), width))
	}
	if len(slices.Concat(runOn...)) <= height {
		return runOn
	}
	return draw(0, true)
}

func (s *screen) isHit(row style.ChartRow) bool {
	return row.Key == s.shown.Hit && s.tumbling == 0 && s.typed == nil
}

// chartRow lights a row up if it was hit.
func (s *screen) chartRow(row style.ChartRow, lines block, width int) block {
	hit := s.isHit(row)
	for i, line := range lines {
		lines[i] = flushLeft(marker(hit && i == 0)+line, width)
	}
	if hit {
		return lines.styled(cueColour(row.Cue).Reverse(true))
	}
	return lines
}

func (s *screen) lineUpPanel(width, height int) block {
	lineUp := s.shown.LineUp
	var firsts, seconds, outcomes block
	for _, m := range lineUp {
		firsts, seconds, outcomes = append(firsts, m.Names[0]), append(seconds, m.Names[1]), append(outcomes, m.Outcome)
	}
	const trimmings = 8 // the marker, the number, two ticks and the spaces between
	room := width - frameWidth - trimmings - widthOf(s.Lang.Sprintf("%s v %s", "", ""))
	nameWidth := min(max(firsts.width(), seconds.width()), max((room-outcomes.width())/2, 5))
	// An outcome that has no room beside its names goes under them.
	under := func(m sport.Meeting) bool { return widthOf(m.Outcome) > room-2*nameWidth }
	linesEach := 1
	if slices.ContainsFunc(lineUp, under) {
		linesEach = 2
	}
	from, to := window(len(lineUp), inPlay(lineUp), max((height-frameHeight)/linesEach, 1))
	var lines block
	for i := from; i < to; i++ {
		m, colour := lineUp[i], normal
		tick := [3]string{" ", " ", " "}
		tick[m.Winner] = cueColour(style.CueWin).Render("✓")
		if m.Current {
			colour = bold
		}
		first, second := flushRight(shorten(m.Names[game.First], nameWidth), nameWidth), flushLeft(shorten(m.Names[game.Second], nameWidth), nameWidth)
		names := s.Lang.Sprintf("%s v %s", first, second)
		line := marker(m.Current) + faint.Render(strconv.Itoa(i+1)) + " " + tick[game.First] + " " + colour.Render(names) + " " + tick[game.Second]
		if under(m) {
			lines = append(lines, line, flushRight(faint.Render(m.Outcome), width-frameWidth))
		} else {
			lines = append(lines, line+" "+faint.Render(m.Outcome))
		}
	}
	return lines.framed(s.Lang.Sprintf("Line-up"), rowsInView(s.Lang, from, to, len(lineUp)), width, height)
}

// rowsInView tells which rows are in view, if some are not.
func rowsInView(p *lang.Printer, from, to, of int) string {
	if to-from == of {
		return ""
	}
	first := from + 1
	return faint.Render(p.Sprintf("%d–%d of %d", first, to, of))
}

// storyPanel has the referee's earlier calls, latest last.
func (s *screen) storyPanel(width, height int) block {
	var lines block
	room := height - frameHeight
	for _, said := range slices.Backward(s.story) {
		var move block
		for _, line := range said {
			move = append(move, wrap(shoutedLine(line), width-frameWidth)...)
		}
		if len(move)+len(lines) > room {
			break
		}
		lines = append(move, lines...)
	}
	return lines.framed(s.Lang.Sprintf("So far"), "", width, height)
}

// inPlay is the place in a line-up of the meeting under way, or of the last one finished.
func inPlay(lineUp []sport.Meeting) int {
	place := 0
	for i, m := range lineUp {
		if m.Current || m.Done {
			place = i
		}
	}
	return place
}
