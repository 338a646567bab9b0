package casual

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/text"
)

// A matchNote is what a play page tells the script to remember on the device. See 9-memory.js.
type matchNote struct {
	// ID is the same for every page of one match.
	ID string `json:"id"`
	// Players and Rules are the two halves of the set-up form's query.
	Game    string `json:"game"`
	Players string `json:"players"`
	Rules   string `json:"rules"`
	// Again starts a match like this one. Resume is set while it is under way.
	Again  shortcut  `json:"again"`
	Resume *shortcut `json:"resume,omitempty"`
	// Pair has the players' names in a fixed order, unless they gave none. Result is set at the end.
	Pair   []string     `json:"pair,omitempty"`
	Result *matchResult `json:"result,omitempty"`
}

type shortcut struct {
	Address string `json:"address"`
	Label   string `json:"label"`
}

// A matchResult is one match in a pair's record.
type matchResult struct {
	ID string `json:"id"`
	// Winner is a place in the pair, or 2 for a draw.
	Winner int `json:"winner"`
	// Endings has the category of the match or, in a team match, of each bout.
	Endings []string `json:"endings"`
}

// note describes the match as far as it has been shown, so that it gives no sum's answer away.
func (m *match) note(p *lang.Printer) matchNote {
	words, sides := m.Words(), m.Sides()
	title, rules, first, second := words.About().Title, words.Summary(), sides[0].Name, sides[1].Name
	one, two := m.Named()[play.One].Name, m.Named()[play.Two].Name
	n := matchNote{
		ID: fmt.Sprint(m.Seed), Game: m.Rules.Sport.Name, Players: playersQuery(nil, m.terms).Encode(), Rules: m.Rules.Query().Encode(),
		Again: shortcut{m.address("/play", m.terms), p.Sprintf("%s, %s: %s against %s", title, rules, one, two)},
	}
	one, two = m.recordNames()
	swapped := text.Fold(two) < text.Fold(one)
	if m.Computer || m.Players[play.One].Name+m.Players[play.Two].Name != "" {
		if n.Pair = []string{one, two}; swapped {
			slices.Reverse(n.Pair)
		}
	}
	switch {
	case m.Revealed().Over():
		n.Result = &matchResult{ID: n.ID, Winner: m.Winner(), Endings: m.endings()}
		if swapped && n.Result.Winner != int(game.Nobody) {
			n.Result.Winner = 1 - n.Result.Winner
		}
	case m.Match.Len() > 0:
		score := m.Revealed().Score()
		first, second, firstScore, secondScore := p.BeforeNumber(first), p.BeforeNumber(second), score[0], score[1]
		n.Resume = &shortcut{m.address("/play", m.query()), p.Sprintf("%s: %s %d, %s %d", title, first, firstScore, second, secondScore)}
	}
	return n
}

func (m *match) endings() (categories []string) {
	if !m.Rules.HasBouts() {
		return []string{m.Rules.Competition().Category(m.Match.Turn().Result)}
	}
	for _, bout := range m.Match.Bouts() {
		if bout.Over() {
			categories = append(categories, m.Rules.Bout(0).Competition().Category(bout.Turn().Result))
		}
	}
	return categories
}

func (n matchNote) attribute() string {
	text, _ := json.Marshal(n) // it has only strings and numbers
	return string(text)
}
