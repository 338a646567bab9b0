package terminal

import (
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

// A command is something other than a move that can be typed in the line-by-line game.
type command int

const (
	noCommand command = iota
	quitCommand
	helpCommand
	sheetCommand
	chancesCommand
	adviceCommand
	undoCommand
	rematchCommand
	finishCommand
	rollCommand
)

// commandKeys are the same in every language, as the questions name them.
var commandKeys = map[string]command{
	"q": quitCommand, "h": helpCommand, "?": helpCommand, "s": sheetCommand, "c": chancesCommand, "a": adviceCommand,
	"u": undoCommand, "r": rematchCommand,
}

// commandWords has the words that can be typed for each command, parted by commas.
func commandWords(p *lang.Printer) []string {
	return []string{
		quitCommand:    p.Sense("words that a player may type", "quit, exit"),
		helpCommand:    p.Sense("words that a player may type", "help"),
		sheetCommand:   p.Sense("words that a player may type", "sheet, score"),
		chancesCommand: p.Sense("words that a player may type", "chances"),
		adviceCommand:  p.Sense("words that a player may type", "ask, advice"),
		undoCommand:    p.Sense("words that a player may type", "undo"),
		rematchCommand: p.Sense("words that a player may type", "rematch, yes, y"),
		finishCommand:  p.Sense("words that a player may type", "no, n"),
		rollCommand:    p.Sense("words that a player may type", "roll"),
	}
}

// commandIn is the command that a line names, in the players' language or in English.
func commandIn(p *lang.Printer, line string) command {
	if c, ok := commandKeys[line]; ok || line == "" {
		return c
	}
	for _, p := range []*lang.Printer{p, lang.English} {
		for c, words := range commandWords(p) {
			for word := range strings.SplitSeq(words, ",") {
				if sameWord(word, line) {
					return command(c)
				}
			}
		}
	}
	return noCommand
}

// sameWord forgives capitals, accents and the kind of apostrophe, which not every keyboard has.
func sameWord(a, b string) bool {
	plain := func(word string) string { return strings.ReplaceAll(text.Fold(text.Clean(word)), "’", "'") }
	return plain(a) == plain(b)
}
