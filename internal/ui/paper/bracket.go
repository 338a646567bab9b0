package paper

import "html/template"

// A Bracket is what the template "bracket" draws: rounds that each have half the slots of the last.
type Bracket []BracketRound

// A BracketRound is one column.
type BracketRound struct {
	Title string
	Slots []BracketSlot
}

// A BracketSlot is a line for a name, with a small note under it.
type BracketSlot struct {
	Name    Name
	Written template.HTML
	Note    string
}
