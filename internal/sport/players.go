package sport

import (
	"slices"
	"strconv"
	"strings"
)

// A Player is one side of a match: a person, or a team and its members in order.
type Player struct {
	Name    string
	Members []string
}

// Players are first and second. In a team match they are the teams, whoever opens a bout.
type Players [2]Player

// Swapped is the players at the other ends.
func (p Players) Swapped() Players { return Players{p[1], p[0]} }

// Named fills in what is missing: the sport's names for the sides, and members for a team. In a
// short team someone goes twice. Sides with the same name are told apart.
func (w *Words) Named(players Players) Players {
	for side := range players {
		player := &players[side]
		switch {
		case player.Name != "":
		case w.r.TeamSize() > 1:
			player.Name = w.teamName(teamLetters[side : side+1])
		default:
			player.Name = w.About().Sides[side]
		}
		if side == 1 && player.Name == players[0].Name {
			player.Name += " (2)"
		}
		player.Members = w.fullTeam(*player)
	}
	return players
}

const teamLetters = "AB"

func (w *Words) teamName(letter string) string { return w.p.Sprintf("Team %s", letter) }

func (w *Words) fullTeam(team Player) []string {
	members, listed := slices.Clone(team.Members), len(team.Members)
	for i := listed; i < w.r.competition.Team.Size; i++ {
		if listed > 0 {
			members = append(members, members[i%listed])
		} else {
			members = append(members, w.memberName(team.Name, i+1))
		}
	}
	return members
}

// memberName is "Owls 3". Team A's are "A3", because "A 3" would read as a die.
func (w *Words) memberName(team string, number int) string {
	for _, letter := range strings.Split(teamLetters, "") {
		if team == w.teamName(letter) {
			return letter + strconv.Itoa(number)
		}
	}
	return team + " " + strconv.Itoa(number)
}
