package terminal

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
)

const (
	// blankFace is a die that has not been thrown.
	blankFace = 0
	// Dice with a face above mostPips show numbers on all their faces.
	mostPips = 6
)

// die draws a die in pips or as a number. With large set, it can be read across a room.
func die(face int, colour lipgloss.Style, numbered, large bool) block {
	pips := [...][3]string{
		blankFace: {"     ", "     ", "     "},
		1:         {"     ", "  o  ", "     "},
		2:         {"    o", "     ", "o    "},
		3:         {"    o", "  o  ", "o    "},
		4:         {"o   o", "     ", "o   o"},
		5:         {"o   o", "  o  ", "o   o"},
		6:         {"o   o", "o   o", "o   o"},
	}
	rows := block{"", strconv.Itoa(face), ""}
	if face == blankFace || face < len(pips) && !numbered {
		rows = pips[face][:]
	}
	width := 7
	if large {
		wide := strings.NewReplacer(" ", "  ", "o", "██")
		rows, width = block{wide.Replace(rows[0]), "", wide.Replace(rows[1]), "", wide.Replace(rows[2])}, 14
		if numbered && face != blankFace {
			rows = slices.Concat(block{""}, bigNumber(face), block{""})
		}
	}
	drawn := block{colour.Render("╭" + repeat("─", width) + "╮")}
	for _, row := range rows {
		drawn = append(drawn, colour.Render("│"+centred(strings.ReplaceAll(row, "o", "●"), width)+"│"))
	}
	return append(drawn, colour.Render("╰"+repeat("─", width)+"╯"))
}

// coin draws a coin that shows a word, or stands on its edge.
func coin(word string, onEdge bool) block {
	drawn := block{"  ╭─────╮  ", "╭─╯     ╰─╮", "│" + centred(strings.ToUpper(word), 9) + "│", "╰─╮     ╭─╯", "  ╰─────╯  "}
	if onEdge {
		drawn = block{"", "", "━━━━━━━━━━━", "", ""}
	}
	return drawn.styled(normal.Foreground(lipgloss.Yellow))
}

// bigNumber draws a number three lines tall.
func bigNumber(n int) block {
	const symbols = "0123456789-"
	glyphs := [...][3]string{
		{"▄▄▄", "█ █", "█▄█"}, {"▄▄ ", " █ ", "▄█▄"}, {"▄▄▄", "▄▄█", "█▄▄"}, {"▄▄▄", " ▄█", "▄▄█"},
		{"▄ ▄", "█▄█", "  █"}, {"▄▄▄", "█▄▄", "▄▄█"}, {"▄▄▄", "█▄▄", "█▄█"}, {"▄▄▄", "  █", "  █"},
		{"▄▄▄", "█▄█", "█▄█"}, {"▄▄▄", "█▄█", "▄▄█"}, {"  ", "▄▄", "  "},
	}
	var drawn []block
	for _, symbol := range strconv.Itoa(n) {
		drawn = append(drawn, glyphs[strings.IndexRune(symbols, symbol)][:])
	}
	return beside(1, drawn...)
}
