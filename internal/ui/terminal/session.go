// Package terminal shows a [play.Session] in a terminal and takes the players' keys: on the full
// screen, line by line, or with nobody there.
package terminal

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/text"
)

// Options are how the players want a match shown.
type Options struct {
	// NoChances starts with the chances hidden.
	NoChances bool
	// Still turns off the tumbling dice and the slow count on the full screen.
	Still bool
	// Live means that a person is typing the line-by-line game, so play goes on while the solver works.
	// Otherwise play waits for it, and the output always repeats.
	Live bool
}

// A session is a [play.Session] with the words that the full screen and the line-by-line game share.
type session struct{ play.Session }

func (s *session) apply(ctx context.Context, action play.Action) (err error) {
	s.Session, err = s.Apply(ctx, action)
	return err
}

// readyForDice is the session at which typed dice would be entered. At a choice that is after its
// default, so that players who keep a punch can just go on to type the next one.
func (s session) readyForDice(ctx context.Context) (_ session, ok bool) {
	if s.RealDice && s.Step() == play.Choice && s.Choosing() && s.apply(ctx, play.Advance{}) != nil {
		return s, false
	}
	return s, s.NeedsDice()
}

// wholeNames, as the room for a name, leaves names as they are.
const wholeNames = 0

// view is the match with the opening toss added, and names cut to nameRoom.
func (s session) view(nameRoom int) sport.View {
	for place, player := range s.Named() {
		s.Players[place] = sport.Player{Name: shorten(player.Name, nameRoom)}
		for _, member := range player.Members {
			s.Players[place].Members = append(s.Players[place].Members, shorten(member, nameRoom))
		}
	}
	v := s.View().View
	if s.ShowsToss() && !s.Words().About().NoToss {
		s.addToss(&v)
	}
	return v
}

func (s session) addToss(v *sport.View) {
	p, about, side := s.Lang, s.Words().About(), s.Side(s.Toss.Winner)
	face, winner := s.CoinFace(s.Toss.Winner), v.Names[side]
	won, chose := p.Sprintf("%s wins the toss.", winner), p.Sprintf("%s has chosen.", winner)
	if s.Rules.TeamSize() > 1 {
		// A team's name may be singular or plural.
		won, chose = p.Sprintf("The toss goes to %s.", winner), p.Sprintf("That is the choice of %s.", winner)
	}
	toss := style.Line{Side: side, Shout: p.Sprintf("%s!", face), Plain: won, Cue: style.CueStart}
	switch s.Step() {
	case play.OpeningToss:
		heads, tails := v.Names[0], v.Names[1]
		v.Status = p.Sprintf("The toss")
		v.Lines = []style.Line{{Side: game.Nobody, Shout: p.Sprintf("%s!", about.Title), Plain: about.Tagline, Cue: style.CueStart}}
		v.Prompt = style.Prompt{Text: p.Sprintf("Toss: heads for %s, tails for %s.", heads, tails), Action: p.Sprintf("Toss"), Options: []string{heads, tails}}
	case play.SidePick:
		v.Status, v.Lines = p.Sprintf("The toss"), []style.Line{toss}
		v.Prompt = style.Prompt{Text: p.Sprintf("%s: %s", winner, about.TossChoice),
			Options: []string{lang.Capital(about.Roles[0]), lang.Capital(about.Roles[1])}}
	default:
		if role := lang.Capital(v.Roles[side]); about.TossChoice != "" {
			toss.Shout, toss.Plain = p.Sprintf("%s.", role), chose
		}
		v.Lines = slices.Insert(v.Lines, 0, toss)
	}
}

// inEnglish is the session in the language whose keys and answers work in every other.
func (s session) inEnglish() session {
	s.Lang = lang.English
	return s
}

// hotkeys gives each option a key: its first letter if all of those are free, or else the English one's.
// Numbers come last, because at a choice they could also be dice.
func (s session) hotkeys(options []string) []string {
	if s.Choosing() {
		if letters := initials(options); letters != nil {
			return letters
		}
		if letters := s.englishKeys(); letters != nil {
			return letters
		}
	}
	numbers := make([]string, len(options))
	for i := range options {
		numbers[i] = strconv.Itoa(i + 1)
	}
	return numbers
}

// englishKeys is the letters of a choice's options in English, if they have any.
func (s session) englishKeys() []string {
	if !s.Choosing() {
		return nil
	}
	return initials(s.inEnglish().view(wholeNames).Prompt.Options)
}

// initials is each option's first letter, or nil unless all of those are free.
func initials(options []string) (letters []string) {
	const taken = "achqsu"
	for _, option := range options {
		letter := text.Fold(option)[:1]
		if letter < "a" || letter > "z" || strings.Contains(taken, letter) || slices.Contains(letters, letter) {
			return nil
		}
		letters = append(letters, letter)
	}
	return letters
}
