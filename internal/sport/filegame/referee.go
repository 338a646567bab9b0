package filegame

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (v voice) Status(s style.Scene) string {
	p, f := v.P, v.o.file
	if f.Round != nil {
		switch round := currentRound(s); {
		case f.Time == nil:
			return p.Sense("of a game", "Round %d", round)
		case round > f.Time.Rounds:
			extra := round - f.Time.Rounds
			return p.Sprintf("Extra round %d", extra)
		default:
			return p.Sense("of a game", "Round %d of %d", round, f.Time.Rounds)
		}
	}
	turn := v.o.turnsDone(s)
	if !s.Over() {
		turn++
	}
	switch score := v.o.counter(f.Score); {
	case f.Time != nil && turn > f.Time.Turns:
		return p.Sprintf("Extra time")
	case f.Time != nil:
		return p.Sprintf("Turn %d of %d", turn, f.Time.Turns)
	case score.Exactly:
		return p.Sprintf("First to exactly %d", score.WinsAt)
	case score.WinsAt != 0 && score.WinsBy > 1:
		return p.Sprintf("First to %d, by %d clear", score.WinsAt, score.WinsBy)
	case score.WinsAt != 0:
		return p.Sprintf("First to %d", score.WinsAt)
	}
	return p.Sprintf("Turn %d", turn)
}

func (v voice) Prompt(s style.Scene) style.Prompt {
	p, t := v.P, s.Turn()
	player := s.Name(t.Side)
	switch {
	case t.Choice != nil:
		left := v.o.file.Rerolls - rerollsUsed(s)[t.Side]
		return style.Prompt{Options: []string{p.Sprintf("Keep"), p.Sprintf("Roll again")},
			Text: p.Plural(left, "%s may roll again, and has %d reroll left.", "%s may roll again, and has %d rerolls left.", player, left)}
	case t.Throw.Name() != game.Roll:
		throw := v.words(t.Throw.Name())
		return style.Prompt{Text: p.Sprintf("%s throws for “%s”.", player, throw), Action: p.Sense("verb", "Throw")}
	case t.Side == game.Nobody:
		first, second := s.Names[0], s.Names[1]
		return style.Prompt{Text: p.Sprintf("One roll for %s and %s.", first, second), Action: p.Sprintf("Roll")}
	}
	return style.Prompt{Text: p.Sprintf("%s rolls.", player), Action: p.Sprintf("Roll")}
}

func (v voice) Announce(s style.Scene) []style.Line {
	p := v.P
	if s.Len() == 0 {
		return []style.Line{{Side: game.Nobody, Shout: p.Sprintf("Begin!"), Plain: v.limit(v.o.counter(v.o.file.Score)), Cue: style.CueStart}}
	}
	if t := s.Turn(); t.Choice != nil {
		kept := s
		kept.Match, _ = s.Play(t.Choice[0]) // the turn offered it
		call, player := v.title(kept.Calls()[0].Name), s.Name(t.Side)
		return []style.Line{{Side: t.Side, Shout: p.Sprintf("%s?", call), Cue: style.CueNothing,
			Plain: style.Paragraph(p.Sprintf("Suppose that %s keeps it.", player), cmp.Or(v.consequences(kept), p.Sprintf("Nothing changes.")))}}
	}
	// A void throw is told on its call's line.
	return slices.DeleteFunc(s.Lines(v.line), func(line style.Line) bool { return line.Call == gamefile.CallVoid })
}

func (v voice) line(s style.Scene, c game.Call) style.Line {
	p, player := v.P, s.Name(c.Side)
	switch c.Name {
	case gamefile.CallVoid:
		return style.Line{}
	case gamefile.CallReroll:
		return style.Say(style.CueStart, p.Sprintf("Again!"), p.Sprintf("%s rolls again. That roll does not count.", player))
	case gamefile.CallPlayOn:
		return style.Say(style.CueBell, p.Sprintf("Play on!"), p.Sprintf("Time is up, and the score is level."))
	case gamefile.CallRound:
		return style.Say(style.CueBell, p.Sprintf("Round over!"), v.roundResult(s))
	}
	row, _ := v.o.lastRow(s.Match)
	call, cue, opponent := v.title(c.Name), v.o.cue(row), s.Name(c.Side.Other())
	if c.Side == game.Nobody {
		player, opponent = s.Names[0], s.Names[1]
	}
	says := strings.NewReplacer("{player}", player, "{opponent}", opponent).Replace(v.text(row.Says))
	switch {
	case isVoid(s.Calls()):
		cue = style.CueNothing
	case c.Side == game.Nobody && len(row.Player)+len(row.Opponent) > 0:
		cue = style.CueBoth
	}
	return style.Say(cue, p.Sprintf("%s!", call), cmp.Or(style.Paragraph(says, v.consequences(s)), p.Sprintf("Nothing changes.")))
}

// consequences says what the throw that has just stood did to the counters, and what it leads to.
func (v voice) consequences(s style.Scene) string {
	p, player := v.P, s.Calls()[0].Side
	row, dice := v.o.lastRow(s.Match)
	before := s.Rewind(s.Len() - 1).Sheet()
	var sentences []string
	for _, c := range v.o.file.Counters {
		values := v.o.rules.Counter(before, c.Name)
		for side, gain := range gains(row, dice, player, c.Name) {
			counter, name, amount, now := v.title(c.Name), s.Names[side], v.signed(gain), max(values[side]+gain, 0)
			switch {
			case isVoid(s.Calls()) && c.Exactly && now > c.WinsAt:
				return p.Sprintf("That would take %s past %d, so it does not count.", name, c.WinsAt)
			case gain != 0:
				sentences = append(sentences, p.Sprintf("%s for %s: %s, making %d.", counter, name, amount, now))
			}
		}
	}
	switch name, throw := s.Name(player), v.words(row.Then); {
	case isVoid(s.Calls()):
		return p.Sprintf("This throw cannot end the match, so it does not count.")
	case row.Ends == gamefile.Win:
		sentences = append(sentences, p.Sprintf("That wins the match for %s.", name))
	case row.Ends == gamefile.Lose:
		sentences = append(sentences, p.Sprintf("That loses the match for %s.", name))
	case row.Then == game.Roll && !s.Over():
		next := s.Name(s.Turn().Side)
		sentences = append(sentences, p.Sprintf("%s has an extra roll.", next))
	case row.Then != "" && !s.Over() && sentences == nil:
		sentences = append(sentences, p.Sprintf("Next comes the throw for “%s”.", throw))
	}
	return style.Paragraph(sentences...)
}

func (v voice) roundResult(s style.Scene) string {
	round := s.Sheet().Closed()
	points := v.o.rules.CounterAfter(s.Sheet(), v.o.file.Round.WonOn, round-1)
	// The award may have gone on the very counter that decided the round.
	side := s.Calls()[slices.IndexFunc(s.Calls(), func(c game.Call) bool { return c.Name == gamefile.CallRound })].Side
	if len(v.o.file.Round.Winner) == 0 {
		side = game.Ahead(points[0], points[1])
	}
	if winner, score := s.Name(side), v.P.Score(points); side != game.Nobody {
		return v.P.Sprintf("Round %d goes to %s, %s.", round, winner, score)
	}
	score := v.P.Score(points)
	return v.P.Sprintf("Round %d is even, %s.", round, score)
}

func (v voice) Verdict(s style.Scene) string {
	p, r, counter := v.P, s.Turn().Result, v.o.counter(v.o.file.Score)
	r.Score = s.Score()
	points := r.Under(r.Winner).Score
	winner, score, ending := s.Name(r.Winner), p.ScoreInOrder(points[0], points[1]), v.words(r.Ending)
	switch {
	case r.Winner == game.Nobody:
		return p.Sprintf("The match is a draw, %s.", score)
	case r.Ending == gamefile.TimeUp:
		return p.Sprintf("%s wins %s on time.", winner, score)
	case r.Ending == gamefile.ExtraTime:
		return p.Sprintf("%s wins %s in extra time.", winner, score)
	case r.Ending != endingOf(counter):
		return p.Sprintf("%s wins (%s).", winner, ending)
	case counter.Ending == "":
		return p.Sprintf("%s wins %s.", winner, score)
	}
	return p.Sprintf("%s wins %s (%s).", winner, score, ending)
}

// Quiz asks for whatever the roll's chart goes by.
func (v voice) Quiz(s style.Scene) (quiz []style.Question) {
	roll, ok := s.LastRoll()
	if !ok || roll.Dice() < 2 {
		return nil
	}
	faces := make([]int, roll.Dice())
	for i := range faces {
		faces[i] = roll.Die(i)
	}
	// Finding the row may take any of the conditions, but only its own amounts are needed after that.
	rows := []gamefile.Row{v.o.rowOf(game.Roll, roll)}
	for _, row := range v.o.file.Chart {
		rows = append(rows, gamefile.Row{Totals: row.Totals, Gaps: row.Gaps, Products: row.Products})
	}
	for _, measure := range measuresOf(rows...) {
		switch answer := measure.Of(roll); measure {
		case gamefile.Total:
			quiz = append(quiz, v.Plain.Quiz(s)...)
		case gamefile.Gap:
			high, low := slices.Max(faces), slices.Min(faces)
			quiz = append(quiz, style.Question{Ask: v.P.Sprintf("Find the difference: %d − %d", high, low), Answer: answer,
				Working: fmt.Sprintf("%d − %d = %d", high, low, answer)})
		case gamefile.Product:
			product := strings.Join(numerals(faces), " "+v.P.TimesSign()+" ")
			quiz = append(quiz, style.Question{Ask: v.P.Sprintf("Multiply the dice: %s", product), Answer: answer,
				Working: fmt.Sprintf("%s = %d", product, answer)})
		}
	}
	return quiz
}
