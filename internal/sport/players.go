package sport

import (
	"cmp"
	"slices"
	"strconv"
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
		player, letter := &players[side], ""
		switch {
		case player.Name != "":
		case w.r.TeamSize() > 1:
			letter = "AB"[side : side+1]
			player.Name = w.p.Sprintf("Team %s", letter)
		default:
			player.Name = w.About().Sides[side]
		}
		if side == 1 && player.Name == players[0].Name {
			player.Name += " (2)"
		}
		// The Owls have "Owls 3". An unnamed team has "A3", because "A 3" would read as a die.
		player.Members = w.fullTeam(player.Members, cmp.Or(letter, player.Name+" "))
	}
	return players
}

// fullTeam fills a team. If it lists nobody, its members are numbered after a prefix.
func (w *Words) fullTeam(listed []string, prefix string) []string {
	members := slices.Clone(listed)
	for i := len(listed); i < w.r.competition.Team.Size; i++ {
		if len(listed) > 0 {
			members = append(members, members[i%len(listed)])
		} else {
			members = append(members, prefix+strconv.Itoa(i+1))
		}
	}
	return members
}
