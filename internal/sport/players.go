package sport

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/text"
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

// ParsePlayers reads two names, "Ann,Ben", or two teams, "Owls: Ann, Bo, Cy; Foxes: Di, Ed, Flo".
// A team's name or its members may be left out, and "/" or " vs " may part the two.
func (r *Rules) ParsePlayers(names string) (Players, error) {
	var p Players
	if strings.TrimSpace(names) == "" {
		return p, nil
	}
	sides := r.splitSides(names)
	if len(sides) > len(p) {
		example := `"Ann,Ben"`
		if r.TeamSize() > 1 {
			example = `"Owls: Ann, Bo, Cy; Foxes: Di, Ed, Flo"`
		}
		return p, fmt.Errorf("%.60q names %d sides, but a match has two: write it like %s", names, len(sides), example)
	}
	for i, side := range sides {
		var err error
		if p[i], err = r.ParsePlayer(side); err != nil {
			return p, err
		}
	}
	return p, nil
}

func (r *Rules) splitSides(names string) []string {
	for _, between := range []string{";", " vs ", " v ", "/"} {
		if sides := strings.Split(names, between); len(sides) > 1 {
			return sides
		}
	}
	sides, size := strings.Split(names, ","), r.TeamSize()
	switch {
	case size == 1:
	case len(sides) == 2*size:
		return []string{strings.Join(sides[:size], ","), strings.Join(sides[size:], ",")}
	case len(sides) == size || strings.Count(names, ":") == 1:
		return []string{names} // one team, as against the computer
	}
	return sides
}

// ParsePlayer reads one side: "Ann" or, in team play, "Owls: Ann, Bo, Cy". It may be empty.
func (r *Rules) ParsePlayer(side string) (Player, error) {
	name, members := side, ""
	if r.TeamSize() > 1 {
		var named bool
		if name, members, named = strings.Cut(side, ":"); !named && strings.Contains(side, ",") {
			name, members = "", side
		}
	}
	var cleaned []string
	for i, each := range append([]string{name}, strings.Split(members, ",")...) {
		clean, err := text.Name(each)
		if text.Clean(each) != "" && err != nil {
			return Player{}, err
		}
		if i == 0 || clean != "" {
			cleaned = append(cleaned, clean)
		}
	}
	p := Player{cleaned[0], cleaned[1:]}
	if len(p.Members) > r.TeamSize() {
		return Player{}, fmt.Errorf("a team has %d members, not %d: leave out %s",
			r.TeamSize(), len(p.Members), strings.Join(p.Members[r.TeamSize():], ", "))
	}
	return p, nil
}

// Named fills in what is missing: the sport's names for the sides, and members for a team. In a
// short team someone goes twice. Sides with the same name are told apart.
func (w *Words) Named(p Players) Players {
	for side := range p {
		player := &p[side]
		switch {
		case player.Name != "":
		case w.r.TeamSize() > 1:
			player.Name = "Team " + string(rune('A'+side))
		default:
			player.Name = w.About().Sides[side]
		}
		if side == 1 && player.Name == p[0].Name {
			player.Name += " (2)"
		}
		listed := len(player.Members)
		player.Members = slices.Clone(player.Members)
		for i := listed; i < w.r.competition.Team.Size; i++ {
			member := fmt.Sprintf("%s %d", player.Name, i+1)
			if letter, ok := strings.CutPrefix(player.Name, "Team "); ok && len(letter) == 1 {
				member = fmt.Sprint(letter, i+1) // "A 3" would read as a die
			}
			if listed > 0 {
				member = player.Members[i%listed]
			}
			player.Members = append(player.Members, member)
		}
	}
	return p
}

// ForNames is [Rules.ForPlayers] for both sides typed as one text.
func (r *Rules) ForNames(names string) *Rules {
	if !strings.Contains(names, ";") {
		return r
	}
	return r.ForPlayers(strings.Split(names, ";")...)
}

// ForPlayers is these rules with team play turned on if a side, as it was typed, lists a team.
func (r *Rules) ForPlayers(sides ...string) *Rules {
	if slices.ContainsFunc(sides, func(side string) bool { return strings.Contains(side, ":") && strings.Contains(side, ",") }) {
		if teams, err := r.With(style.Switch("team")); err == nil {
			return teams
		}
	}
	return r
}
