package workshop

import (
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
)

// An option is one choice of a select.
type option struct{ value, label string }

func numberedOptions(least, most int) (options []option) {
	for n := least; n <= most; n++ {
		options = append(options, option{strconv.Itoa(n), strconv.Itoa(n)})
	}
	return options
}

func (e *editor) counterOptions() (options []option) {
	for i, c := range e.counters {
		options = append(options, option{strconv.Itoa(i), c.name.value})
	}
	return options
}

func (e *editor) limitOptions() []option {
	return []option{
		{"", e.p.Sprintf("never")}, {limitWins, e.p.Sprintf("when it is high enough to win")},
		{limitLoses, e.p.Sprintf("when it is high enough to lose")}, {limitZero, e.p.Sprintf("when it is 0, which loses")},
	}
}

func (e *editor) whenOptions() []option {
	return []option{
		{string(gamefile.Total), e.p.Sprintf("the total is…")}, {string(gamefile.Gap), e.p.Sprintf("the gap is…")},
		{string(gamefile.Product), e.p.Sprintf("the product is…")}, {whenFaces, e.p.Sprintf("the dice show…")},
		{whenSeveral, e.p.Sprintf("several things are true…")}, {whenRest, e.p.Sprintf("anything else is thrown")},
	}
}

// whoOptions is by [receivers]. On a roll for both sides, the player is whoever has the higher die.
func (e *editor) whoOptions(throw int) []option {
	player, opponent := e.p.Sprintf("the player"), e.p.Sprintf("the opponent")
	if throw == 0 && e.together.on() {
		player, opponent = e.p.Sprintf("the higher die"), e.p.Sprintf("the lower die")
	}
	return []option{{receivers[0], player}, {receivers[1], opponent}, {receivers[2], e.sideName(game.First)}, {receivers[3], e.sideName(game.Second)}}
}

func (e *editor) nextOptions(throw int) []option {
	player := e.whoOptions(throw)[0].label
	options := []option{
		{"", e.p.Sprintf("the turn is over")}, {string(gamefile.Win), e.p.Sprintf("%s wins the match", player)},
		{string(gamefile.Lose), e.p.Sprintf("%s loses the match", player)}, {"0", e.p.Sprintf("another roll")},
	}
	for i, t := range e.throws[1:] {
		name := t.name.value
		options = append(options, option{strconv.Itoa(i + 1), e.p.Sprintf("the throw “%s”", name)})
	}
	return options
}

// lookOptions has the pictures that there are, and any other look that an opened file named.
func (e *editor) lookOptions() []option {
	options, known := []option{{"", e.p.Sprintf("plain")}}, e.look.value == ""
	for _, s := range e.looks {
		options, known = append(options, option{s.Name, s.Standard().Words(e.p).Name()}), known || s.Name == e.look.value
	}
	if !known {
		options = append(options, option{e.look.value, e.look.value})
	}
	return options
}
