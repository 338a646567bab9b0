package sport

import (
	"regexp"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/text"
)

// The marks that part two sides or a team's members, with their East Asian forms.
var (
	semicolon = regexp.MustCompile(`[;；]`)
	versus    = regexp.MustCompile(`(?i)\s(vs\.?|versus)\s`)
	shortV    = regexp.MustCompile(`\sv\.?\s`)
	comma     = regexp.MustCompile(`[,，、]`)
	colon     = regexp.MustCompile(`[:：]`)
	and       = regexp.MustCompile(`(?i)\s(and|&)\s`)
	// memberAnd is also French, German and Spanish. Those words part only members, as "y" may be in a surname.
	memberAnd = regexp.MustCompile(`\s((?i:and)|&|et|und|y)\s`)
	// slash also matches the words such as "s/o", son of, that put a slash inside one name.
	slash = regexp.MustCompile(`(?i)\s([sdwc]/o|a/[lpk])\s|/`)
)

// ParsePlayers reads two names, "Ann,Ben", or two teams, "Owls: Ann, Bo, Cy; Foxes: Di, Ed, Flo".
// A team's name or its members may be left out, and "/" or " vs " may part the two.
func (r *Rules) ParsePlayers(names string) (Players, error) {
	var players Players
	sides, example := splitPlayers(names), lang.Errorf(`"Ann,Ben"`)
	if r.TeamSize() > 1 {
		sides, example = splitTeams(names, r.TeamSize()), lang.Errorf(`"Owls: Ann, Bo, Cy; Foxes: Di, Ed, Flo"`)
	}
	if count := len(sides); count > len(players) {
		return players, lang.Errorf("%.60q names %d sides, but a match has two: write it like %s", names, count, example)
	}
	for i, side := range sides {
		var err error
		if players[i], err = r.ParsePlayer(side); err != nil {
			return players, err
		}
	}
	return players, nil
}

// splitPlayers parts two people's names at the first kind of mark that leaves exactly two. The marks
// that are most likely to be inside a name are tried last.
func splitPlayers(names string) []string {
	var tooMany []string
	for _, mark := range []*regexp.Regexp{semicolon, versus, comma, shortV, slash, and} {
		switch sides := split(names, mark); {
		case len(sides) == 2 && (tooMany == nil || mark != and):
			return sides
		case len(sides) > 2 && tooMany == nil:
			tooMany = sides
		}
	}
	if tooMany != nil {
		return tooMany
	}
	return []string{names}
}

func splitTeams(names string, size int) []string {
	if sides := splitAtTeamMark(names); len(sides) > 1 {
		return sides
	}
	listed := split(names, comma)
	switch colons := colon.FindAllStringIndex(names, -1); {
	case len(colons) == 2:
		// The second team's name starts after the last comma before its colon.
		if commas := comma.FindAllStringIndex(names[:colons[1][0]], -1); commas != nil {
			last := commas[len(commas)-1]
			return []string{names[:last[0]], names[last[1]:]}
		}
	case len(listed) == 2*size:
		return []string{strings.Join(listed[:size], ","), strings.Join(listed[size:], ",")}
	case len(colons) == 1 || len(splitMembers(names, size)) == size:
		return []string{names} // one team, as against the computer
	}
	return listed
}

// splitAtTeamMark parts sides at a mark that never comes between members.
func splitAtTeamMark(names string) []string {
	for _, mark := range []*regexp.Regexp{semicolon, versus, shortV, slash} {
		if sides := split(names, mark); len(sides) > 1 {
			return sides
		}
	}
	return []string{names}
}

func split(names string, mark *regexp.Regexp) []string {
	var parts []string
	from := 0
	for _, at := range mark.FindAllStringIndex(names, -1) {
		if insideName := mark == slash && at[1]-at[0] > 1; !insideName {
			parts, from = append(parts, names[from:at[0]]), at[1]
		}
	}
	return append(parts, names[from:])
}

// sizeUnknown stands for a team's size where team play may be off.
const sizeUnknown = 0

// splitMembers reads "Ann, Bo and Cy". A list that its commas make a whole team is parted further only in English.
func splitMembers(list string, size int) []string {
	isBlank := func(member string) bool { return text.Clean(member) == "" }
	listed := slices.DeleteFunc(split(list, comma), isBlank)
	mark := memberAnd
	if len(listed) == size {
		mark = and
	}
	var members []string
	for _, part := range listed {
		members = append(members, split(part, mark)...)
	}
	return slices.DeleteFunc(members, isBlank)
}

// splitTeam reads "Owls: Ann, Bo, Cy", or either half alone.
func splitTeam(side string, size int) (name string, members []string) {
	if parts := colon.Split(side, 2); len(parts) == 2 {
		return parts[0], splitMembers(parts[1], size)
	}
	if members := splitMembers(side, size); len(members) > 1 || comma.MatchString(side) {
		return "", members
	}
	return side, nil
}

// ParsePlayer reads one side: "Ann" or, in team play, "Owls: Ann, Bo, Cy". It may be empty.
func (r *Rules) ParsePlayer(side string) (Player, error) {
	name, members := side, []string(nil)
	if r.TeamSize() > 1 {
		name, members = splitTeam(side, r.TeamSize())
	}
	names := append([]string{name}, members...)
	for i, typed := range names {
		var err error
		if names[i], err = text.Name(typed); err != nil && text.Clean(typed) != "" {
			return Player{}, err
		}
	}
	player := Player{names[0], names[1:]}
	if size, listed := r.TeamSize(), len(player.Members); listed > size {
		extra := strings.Join(player.Members[size:], ", ")
		return Player{}, lang.Errorf("a team has %d members, not %d: leave out %.200s", size, listed, extra)
	}
	return player, nil
}

// TeamsIfNamed is [Rules.TeamsIfListed] for both sides typed as one text.
func (r *Rules) TeamsIfNamed(names string) (*Rules, error) {
	sides := splitAtTeamMark(names)
	if len(sides) == 1 && !colon.MatchString(names) {
		return r, nil // its commas part the sides
	}
	return r.TeamsIfListed(splitTeams(names, sizeUnknown)...)
}

// TeamsIfListed is these rules with team play turned on if a side, as it was typed, is plainly a team:
// a name with two members or more, or a list of three. It fails if the other settings do not suit teams.
func (r *Rules) TeamsIfListed(sides ...string) (*Rules, error) {
	isTeam := func(side string) bool {
		name, members := splitTeam(side, sizeUnknown)
		return len(members) >= 3 || len(members) == 2 && name != ""
	}
	if r.TeamSize() > 1 || !slices.ContainsFunc(sides, isTeam) {
		return r, nil
	}
	for _, o := range r.Options() {
		if o.Switch == nil {
			continue
		}
		if teams, err := r.Sport.Rules(style.Switch(o.Name)); err == nil && teams.TeamSize() > 1 {
			// A form sends every value, but one that is standard must follow the change to teams.
			return r.Sport.Rules(append(r.Changes(), style.Switch(o.Name))...)
		}
	}
	return r, nil
}
