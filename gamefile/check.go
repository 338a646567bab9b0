package gamefile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dicebout/dicebout/game"
)

// A checker finds what is wrong with a file, as far as that can be told without throwing its dice.
type checker struct {
	File
	problems Problems
}

func check(f File) Problems {
	c := &checker{File: f}
	c.checkWords()
	c.checkCounters()
	c.checkDeclared("score", f.Score)
	c.checkRange("rerolls", f.Rerolls, 0, MaxRerolls)
	if f.Rerolls > 0 && f.Together {
		c.problems.report("rerolls", "only a game that is thrown in turn can have rerolls")
	}
	c.checkThrow("", f.roll())
	if len(f.Throws) > MaxThrows {
		c.problems.report("throws", "a game can have at most %d further throws", MaxThrows)
		return c.problems
	}
	for i, t := range f.Throws {
		at := path("throws").key(t.Name)
		if c.checkName(at, t.Name); t.Name == game.Roll {
			c.problems.report(at, "%q is the name of the main throw: pick another", t.Name)
		} else if f.throwIndex(t.Name) != i+1 {
			c.problems.report(at, "two throws are called %q: pick another name", t.Name)
		}
		c.checkThrow(at, t)
	}
	c.checkRound()
	c.checkTime()
	return c.problems
}

// roll is the main throw.
func (f File) roll() Throw {
	if f.Dice == nil {
		return Throw{game.Roll, FairDice(2, 6), f.Chart}
	}
	return Throw{game.Roll, f.Dice, f.Chart}
}

// throwIndex counts the roll as 0, and is -1 for a name that is not declared.
func (f File) throwIndex(name string) int {
	if i := slices.IndexFunc(f.Throws, func(t Throw) bool { return t.Name == name }); i >= 0 && name != game.Roll {
		return i + 1
	} else if name == game.Roll {
		return 0
	}
	return -1
}

func (f File) counterIndex(name string) int {
	return slices.IndexFunc(f.Counters, func(c Counter) bool { return c.Name == name })
}

// isText reports whether text is one line of at most so many characters, with nothing in it that
// could move a terminal's cursor or turn the words around it back to front.
func isText(text string, longest int) bool {
	return utf8.ValidString(text) && utf8.RuneCountInString(text) <= longest && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	})
}

func (c *checker) checkText(at path, text string, longest int) {
	if !isText(text, longest) {
		c.problems.report(at, "give one line of at most %d ordinary characters", longest)
	}
}

func (c *checker) checkName(at path, name string) {
	switch c.checkText(at, name, MaxName); {
	case strings.TrimSpace(name) == "":
		c.problems.report(at, "this needs a name")
	case strings.Contains(name, "."):
		c.problems.report(at, "a name cannot have a dot in it")
	}
}

func (c *checker) checkWords() {
	if strings.TrimSpace(c.Title) == "" {
		c.problems.report("title", "the game needs a title")
	}
	c.checkText("title", c.Title, MaxName)
	c.checkText("tagline", c.Tagline, MaxText)
	c.checkText("background", c.Background, MaxText)
	c.checkText("look", c.Look, MaxName)
	for _, side := range c.Sides {
		if c.checkText("sides", side, MaxName); strings.TrimSpace(side) == "" && c.Sides != [2]string{} {
			c.problems.report("sides", "name both sides, or neither")
		}
	}
}

func (c *checker) checkRange(at path, n, least, most int) {
	if n < least || n > most {
		c.problems.report(at, "give a whole number from %d to %d", least, most)
	}
}

// checkDeclared refuses a counter that the file does not have.
func (c *checker) checkDeclared(at path, counter string) {
	var names []string
	for _, known := range c.Counters[:min(len(c.Counters), MaxCounters)] {
		names = append(names, string(path("").key(known.Name)))
	}
	switch {
	case len(names) == 0: // reported already
	case counter == "":
		c.problems.report(at, "name one of the counters: %s", strings.Join(names, ", "))
	case c.counterIndex(counter) < 0:
		c.problems.report(at, "there is no counter %.60q: the counters are %s", counter, strings.Join(names, ", "))
	}
}

func (c *checker) checkEnding(at path, name string) {
	if name == game.Draw || name == TimeUp || name == ExtraTime {
		c.problems.report(at, "%q is an ending that every game has: pick another name", name)
	}
}

func (c *checker) checkCounters() {
	switch {
	case len(c.Counters) == 0:
		c.problems.report("counters", "the game needs a counter, such as points, to be its score")
	case len(c.Counters) > MaxCounters:
		c.problems.report("counters", "a game can have at most %d counters", MaxCounters)
		return
	}
	for i, counter := range c.Counters {
		at := path("counters").key(counter.Name)
		if c.checkName(at, counter.Name); c.counterIndex(counter.Name) != i {
			c.problems.report(at, "two counters are called %q: pick another name", counter.Name)
		}
		if counter.Ending != "" {
			c.checkName(at.key("ending"), counter.Ending)
			c.checkEnding(at.key("ending"), counter.Ending)
		} else if counter.HasLimit() {
			c.checkEnding(at, counter.Name)
		}
		c.checkLimits(at, counter)
	}
}

func (c *checker) checkLimits(at path, counter Counter) {
	for _, start := range counter.Start {
		c.checkRange(at.key("start"), start, 0, MaxAmount)
	}
	c.checkRange(at.key("wins-at"), cmp.Or(counter.WinsAt, 1), 1, MaxAmount)
	c.checkRange(at.key("wins-by"), cmp.Or(counter.WinsBy, 1), 1, MaxAmount)
	c.checkRange(at.key("loses-at"), cmp.Or(counter.LosesAt, 1), 1, MaxAmount)
	start := [2]int64{int64(counter.Start[0]), int64(counter.Start[1])}
	switch {
	case counter.canWin() && counter.canLose() || counter.LosesAt != 0 && counter.LosesAtZero:
		c.problems.report(at, "a counter can have limits that win or one that loses, but not both: use a second counter")
	case counter.Exactly && (counter.WinsAt == 0 || counter.WinsBy != 0):
		c.problems.report(at.key("exactly"), "landing exactly needs a number to win at, and no lead to win by")
	case counter.winners(start) != [2]bool{}:
		c.problems.report(at.key("start"), "the match would be over before it began: start short of this counter's limit")
	}
}

func checkDiceSize(ps *Problems, at path, dice, faces int) bool {
	switch {
	case dice < 1 || dice > MaxDice:
		ps.report(at, "a throw has from 1 to %d dice", MaxDice)
	case faces < 1 || faces > MaxFaces:
		ps.report(at, "a die has from 1 to %d faces", MaxFaces)
	default:
		return true
	}
	return false
}

func (c *checker) checkDice(at path, dice Dice) {
	ways := 1
	if !checkDiceSize(&c.problems, at, len(dice), 1) {
		return
	}
	for _, faces := range dice {
		if !checkDiceSize(&c.problems, at, len(dice), len(faces)) {
			return
		}
		if ways *= len(faces); slices.Min(faces) < 1 || slices.Max(faces) > MaxFace {
			c.problems.report(at, "faces are numbered from 1 to %d", MaxFace)
		}
	}
	if ways > MaxWays {
		c.problems.report(at, "these dice can fall in %d ways, and the most is %d: use fewer dice, or smaller ones", ways, MaxWays)
	}
}

func (c *checker) checkThrow(at path, t Throw) {
	c.checkDice(at.key("dice"), t.Dice)
	switch at = at.key("chart"); {
	case len(t.Chart) == 0:
		c.problems.report(at, "a chart needs at least one row")
	case len(t.Chart) > MaxRows:
		c.problems.report(at, "a chart can have at most %d rows", MaxRows)
		return
	}
	for i, row := range t.Chart {
		c.checkName(at.row(i).key("call"), row.Call)
		c.checkText(at.row(i).key("says"), row.Says, MaxText)
		c.checkConditions(at.row(i), row, len(t.Dice))
		c.checkEffects(at.row(i), row)
		if c.Together && t.Name == game.Roll && len(t.Dice) != 2 && row.needsPlayer() {
			c.problems.report(at.row(i), "when the sides throw together, the player is whoever has the higher of two dice: use two dice, or give amounts to first and second only")
		}
	}
}

func (r Row) needsPlayer() bool {
	return len(r.Player)+len(r.Opponent) > 0 || r.Ends != "" || r.Then != ""
}

func (c *checker) checkConditions(at path, row Row, dice int) {
	c.checkSpans(at.key("totals"), row.Totals)
	c.checkSpans(at.key("gaps"), row.Gaps)
	c.checkSpans(at.key("products"), row.Products)
	if row.Faces != nil && len(row.Faces) == 0 {
		c.problems.report(at.key("faces"), "this list is empty: put something in it, or leave it out")
	}
	for _, faces := range row.Faces {
		if len(faces) != dice {
			c.problems.report(at.key("faces"), "give one face for each die: that is %d", dice)
		}
	}
}

func (c *checker) checkSpans(at path, spans []Span) {
	if spans != nil && len(spans) == 0 {
		c.problems.report(at, "this list is empty: put something in it, or leave it out")
	}
	for _, s := range spans {
		switch {
		case s.Parity != "" && s.Parity != Odd && s.Parity != Even || s.From < 0:
			c.problems.report(at, `give a list of numbers, ranges, "odd" or "even", as in [2, "5-9"]`)
		case s.From > s.To:
			c.problems.report(at, "the range %s runs backwards: put the lower number first", s.String())
		}
	}
}

func (c *checker) checkEffects(at path, row Row) {
	c.checkChanges(at.key("player"), row.Player)
	c.checkChanges(at.key("opponent"), row.Opponent)
	c.checkChanges(at.key("first"), row.First)
	c.checkChanges(at.key("second"), row.Second)
	if row.Ends != "" {
		c.checkEnding(at.key("call"), row.Call)
	}
	switch {
	case row.Ends != "" && row.Ends != Win && row.Ends != Lose:
		c.problems.report(at.key("ends"), "this must be %q or %q", string(Win), string(Lose))
	case row.Ends != "" && row.Then != "":
		c.problems.report(at.key("then"), "a row that ends the match cannot lead to another throw")
	case row.Ends != "" && row.CannotEnd:
		c.problems.report(at.key("cannot-end"), "a row cannot both end the match and be unable to end it")
	case row.ByOpponent && row.Then == "":
		c.problems.report(at.key("by"), "this says who makes a further throw: name that throw with then, or leave this out")
	case row.Then == game.Roll && c.Together:
		c.problems.report(at.key("then"), "only a game that is thrown in turn can give another roll")
	case row.Then != "" && c.throwIndex(row.Then) < 0:
		c.problems.report(at.key("then"), "there is no throw %.60q: add it as a further throw, with its own dice and chart", row.Then)
	}
}

func (c *checker) checkChanges(at path, changes []Change) {
	for i, change := range changes[:min(len(changes), MaxCounters+1)] {
		at, amount := at.key(change.Counter), change.Amount
		c.checkDeclared(at, change.Counter)
		c.checkRange(at, amount.N, -MaxAmount, MaxAmount)
		if read, _ := ParseAmount(amount.String()); read != amount || amount.Of != "" && !slices.Contains([]Measure{Total, Gap, Product}, amount.Of) {
			c.problems.report(at, `give a whole number, or "total", "gap" or "product", with a minus sign to take it away`)
		}
		if slices.ContainsFunc(changes[:i], func(earlier Change) bool { return earlier.Counter == change.Counter }) {
			c.problems.report(at, "this counter is changed twice: keep one")
		}
	}
}

func (c *checker) checkRound() {
	if c.Round == nil {
		return
	}
	c.checkRange("round.turns", c.Round.Turns, 1, MaxTurns)
	c.checkDeclared("round.won-on", c.Round.WonOn)
	c.checkAward("round.winner", c.Round.Winner)
	c.checkAward("round.level", c.Round.Level)
	if c.Time != nil && c.Round.WonOn == c.Score && c.Score != "" {
		c.problems.report("round.won-on", "this counter goes back to 0 after each round, so it cannot be the score when time is up: use a second counter")
	}
}

func (c *checker) checkAward(at path, changes []Change) {
	c.checkChanges(at, changes)
	for _, change := range changes {
		if change.Amount.Of != "" {
			c.problems.report(at.key(change.Counter), "a round has no dice of its own: give a whole number")
		}
	}
}

func (c *checker) checkTime() {
	switch t := c.Time; {
	case t == nil:
	case c.Round == nil && t.Rounds != 0:
		c.problems.report("time.rounds", "this game has no rounds: give its time in turns")
	case c.Round == nil:
		c.checkRange("time.turns", t.Turns, 1, MaxTurns)
	case t.Turns != 0:
		c.problems.report("time.turns", "this game has rounds: give its time in rounds")
	default:
		c.checkRange("time.rounds", t.Rounds, 1, max(MaxTurns/max(c.Round.Turns, 1), 1))
	}
}
