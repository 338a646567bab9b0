package terminal

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// This file has the parts of a match as sentences, for the line-by-line game and the recap.

func (s session) spokenScore(v sport.View) string {
	label, first, second := lang.Capital(s.Words().ScoreLabel()), s.Lang.BeforeNumber(v.Names[0]), s.Lang.BeforeNumber(v.Names[1])
	firstScore, secondScore := v.Score[0], v.Score[1]
	return s.Lang.Sprintf("%s: %s %d, %s %d.", label, first, firstScore, second, secondScore)
}

func (s session) spokenStatus(v sport.View) string {
	if v.Stage == "" {
		return s.Lang.Sprintf("%s.", v.Status)
	}
	return s.Lang.Sprintf("%s, %s.", v.Stage, v.BoutStatus)
}

// spokenDice tells the last throw. Playing is who was on when it was thrown.
func (s session) spokenDice(v sport.View, playing [2]string) string {
	p, faces := s.Lang, make([]string, len(v.Dice))
	for i, face := range v.Dice {
		faces[i] = strconv.Itoa(face)
	}
	switch dice := p.And(faces); {
	case v.Thrower != game.Nobody:
		thrower := playing[v.Thrower]
		return p.Sprintf("%s throws %s.", thrower, dice)
	case s.Words().About().OwnDice && len(faces) == len(playing):
		first, firstDie, second, secondDie := playing[0], faces[0], playing[1], faces[1]
		return p.Sprintf("%s throws %s, %s throws %s.", first, firstDie, second, secondDie)
	default:
		return p.Sprintf("The dice show %s.", dice)
	}
}

// spokenSheet reads out the rows that have been written on.
func (s session) spokenSheet(sheet style.Sheet) []string {
	var lines []string
	for i, row := range append(slices.Clip(sheet.Rows), sheet.Total) {
		var sides []string
		for side, name := range sheet.Names {
			if cells := s.spokenCells(sheet, row, game.Side(side)); cells != "" {
				sides = append(sides, s.Lang.BeforeNumber(name)+" "+cells)
			}
		}
		isTotal := i == len(sheet.Rows)
		// The total of one row would only repeat it.
		if sides != nil && (!isTotal || len(sheet.Rows) > 1) {
			label, cells := style.Paragraph(style.If(!isTotal, sheet.Corner), row.Label), s.Lang.Clauses(sides)
			lines = append(lines, s.Lang.Sprintf("%s: %s.", label, cells))
		}
	}
	return lines
}

func (s session) spokenCells(sheet style.Sheet, row style.SheetRow, side game.Side) string {
	var words []string
	for i, cell := range row.Cells {
		if column := sheet.Columns[i]; column.Side == side {
			count := style.Paragraph(s.Lang.Lower(column.Title), strconv.Itoa(cell.N))
			words = append(words, style.Present(style.If(!cell.Blank, count), cell.Note)...)
		}
	}
	return strings.Join(words, ", ")
}

func (s session) spokenLineUp(v sport.View) []string {
	p, lines := s.Lang, make([]string, len(v.LineUp))
	for i, m := range v.LineUp {
		switch number, first, second := i+1, m.Names[0], m.Names[1]; {
		case !m.Done:
			lines[i] = p.Sprintf("%d. %s against %s.", number, first, second)
		case m.Winner == game.Nobody:
			lines[i] = p.Sprintf("%d. %s against %s: %s.", number, first, second, m.Outcome)
		default:
			winner := m.Names[m.Winner]
			lines[i] = p.Sprintf("%d. %s against %s: won by %s (%s).", number, first, second, winner, m.Outcome)
		}
	}
	return lines
}
