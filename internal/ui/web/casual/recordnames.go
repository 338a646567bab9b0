package casual

import (
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/text"
)

// A record has one of these keys in place of a name that nobody typed, so that a pair has one record
// in every language. Devices hold them, so they stay as they are even if the English is reworded.
const (
	keyComputer  = "Computer"
	keyPlayer    = "Player"
	keyPlayerOne = "Player 1"
	keyPlayerTwo = "Player 2"
	keyTeamOne   = "Team A"
	keyTeamTwo   = "Team B"
)

// recordNames is the players as their record has them, by place.
func (m *match) recordNames() (one, two string) {
	keys := [2]string{keyPlayerOne, keyPlayerTwo}
	if m.Computer && m.Players[play.Two].Name == "" {
		keys = [2]string{keyPlayer, keyComputer}
	} else if m.Rules.TeamSize() > 1 {
		keys = [2]string{keyTeamOne, keyTeamTwo}
	}
	players := m.Players
	for place := range players {
		if players[place].Name == "" {
			players[place].Name = keys[place]
		}
	}
	players = m.Words().Named(players) // this tells two of the same name apart
	return players[play.One].Name, players[play.Two].Name
}

// sayRecordName words a key, and leaves a typed name as it is.
func sayRecordName(p *lang.Printer, name string) string {
	person := func(number int) string { return p.Sprintf("Player %d", number) }
	team := func(letter string) string { return p.Sprintf("Team %s", letter) }
	switch name {
	case keyComputer:
		return p.Sprintf("Computer")
	case keyPlayer:
		return p.Sprintf("Player")
	case keyPlayerOne:
		return person(1)
	case keyPlayerTwo:
		return person(2)
	case keyTeamOne:
		return team("A")
	case keyTeamTwo:
		return team("B")
	}
	return text.Clean(name)
}
