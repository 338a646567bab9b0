package filegame

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (v voice) About() style.About {
	p, f, about := v.P, v.o.file, v.Plain.About()
	title, sides := v.text(f.Title), [2]string{v.text(f.Sides[game.First]), v.text(f.Sides[game.Second])}
	about.Name, about.Title, about.Tagline, about.Look = title, title, cmp.Or(v.text(f.Tagline), about.Tagline), f.Look
	about.ScoreName, about.NoToss, about.OwnDice = v.words(f.Score), f.NoToss, v.o.ownDice()
	about.Minutes, about.Reads, about.Dice = int(math.Round(v.o.pace().usual)), string(v.o.mainMeasure()), v.dice(game.Roll)
	switch {
	case about.OwnDice:
		about.Roles, about.WhoIsFirst = [2]string{p.Sprintf("left die"), p.Sprintf("right die")}, p.Sprintf("Who has the left die?")
		about.Subjects = [2]string{p.Sprintf("The left die"), p.Sprintf("The right die")}
		about.SideTitles = [2]string{p.Sprintf("Left die"), p.Sprintf("Right die")}
	case sides[game.First] != "":
		first := sides[game.First]
		about.Roles, about.WhoIsFirst = sides, p.Sprintf("Who is %s?", first)
	}
	if sides[game.First] == "" {
		return about
	}
	about.Sides = sides
	for side, name := range sides {
		about.Subjects[side], about.SideTitles[side] = name, name
		if role := about.Roles[side]; role != name {
			about.Subjects[side], about.SideTitles[side] = p.Sprintf("%s (%s)", name, role), p.Sprintf("%s: %s", name, role)
		}
	}
	return about
}

func (v voice) ScoreUnit(int) string { return v.words(v.o.file.Score) }

// sideName names a side in the rules, where there are no players yet.
func (v voice) sideName(side game.Side) string {
	if name := v.o.file.Sides[side]; name != "" {
		return v.text(name)
	}
	if side == game.First {
		return v.P.Sprintf("the first player")
	}
	return v.P.Sprintf("the second player")
}

// dice describes a throw's dice: "two ordinary dice".
func (v voice) dice(name string) string {
	p, throw := v.P, v.o.rules.Throw(name)
	switch count, faces := throw.Dice(), throw.Faces(); {
	case throw.Regular() && faces == 6 && count == 2:
		return p.Sprintf("two ordinary dice")
	case throw.Regular() && faces == 6 && count == 1:
		return p.Sprintf("one ordinary die")
	case throw.Regular() && faces == 6:
		return p.Sprintf("%d ordinary dice", count)
	case throw.Regular():
		return p.Plural(count, "one %[2]d-sided die", "%[1]d dice with %[2]d sides each", count, faces)
	}
	dice := make([]string, throw.Dice())
	for i := range dice {
		faces := p.Numbers(numerals(throw.Die(i)))
		dice[i] = p.Sprintf("a die marked %s", faces)
	}
	return p.And(dice)
}

func numerals(numbers []int) []string {
	written := make([]string, len(numbers))
	for i, n := range numbers {
		written[i] = strconv.Itoa(n)
	}
	return written
}

func (v voice) Ending(key string) style.Term {
	p, t, score := v.P, v.Plain.Ending(key), v.words(v.o.file.Score)
	switch key {
	case gamefile.TimeUp:
		t.Label, t.Meaning = p.Sprintf("on time"), p.Sprintf("One side is ahead on %s when time is up.", score)
	case gamefile.ExtraTime:
		t.Label, t.Meaning = p.Sprintf("extra time"), p.Sprintf("The score is level when time is up, and then one side goes ahead.")
	case game.Draw:
		t.Label, t.Meaning = p.Sense("tie", "draw"), p.Sprintf("Both sides reach a limit at once.")
		if clock := v.o.file.Time; clock != nil && !clock.PlayOn {
			t.Meaning = p.Sprintf("The score is level when time is up.")
		}
	default:
		t.Label, t.Meaning = v.words(key), style.Paragraph(v.ownEnding(key)...)
	}
	return t
}

// ownEnding has a sentence for each way to one of the file's own endings.
func (v voice) ownEnding(key string) (sentences []string) {
	for _, row := range v.o.rows() {
		switch call := v.words(row.Call); {
		case row.Call != key:
		case row.Ends == gamefile.Win:
			sentences = append(sentences, v.P.Sprintf("A player throws “%s” and wins at once.", call))
		case row.Ends == gamefile.Lose:
			sentences = append(sentences, v.P.Sprintf("A player throws “%s” and loses at once.", call))
		}
	}
	for _, c := range v.o.file.Counters {
		if c.HasLimit() && endingOf(c) == key {
			sentences = append(sentences, v.limit(c))
		}
	}
	return slices.Compact(sentences)
}

// limit states how a counter ends the match, or is empty if it does not.
func (v voice) limit(c gamefile.Counter) string {
	p, counter := v.P, v.title(c.Name)
	switch target, lead := c.WinsAt, c.WinsBy; {
	case c.LosesAtZero:
		return p.Sprintf("%s: a side that gets down to 0 loses.", counter)
	case c.LosesAt != 0:
		return p.Sprintf("%s: a side that reaches %d loses.", counter, c.LosesAt)
	case c.Exactly:
		return p.Sprintf("%s: the first to land exactly on %d wins.", counter, target)
	case target != 0 && lead == 1:
		return p.Sprintf("%s: a side that has %d or more, and is ahead, wins.", counter, target)
	case target != 0 && lead != 0:
		return p.Sprintf("%s: a side that has %d or more, and leads by at least %d, wins.", counter, target, lead)
	case target != 0:
		return p.Sprintf("%s: the first to reach %d wins.", counter, target)
	case lead != 0:
		return p.Sprintf("%s: a side that leads by %d or more wins.", counter, lead)
	}
	return ""
}
