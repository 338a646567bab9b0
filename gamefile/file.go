// Package gamefile makes a two-player dice game from plain data: counters, a chart, and how it ends.
// The data is a [File], which is written in TOML. The [Rules] made from it give a [game.Game], which
// can be played, solved and simulated like any other.
//
// The format is described in docs/reference/game-files.md.
package gamefile

// Version is the newest version of the format. [Parse] refuses later ones.
const Version = 1

// The limits of a file.
const (
	MaxBytes    = 64 << 10
	MaxCounters = 4
	// MaxThrows does not count the roll.
	MaxThrows = 6
	MaxRows   = 24
	MaxDice   = 4
	// MaxFaces is how many faces a die may have, and MaxFace the highest number on one.
	MaxFaces, MaxFace = 20, 100
	MaxWays           = 1 << 16
	// MaxAmount bounds limits, starts and amounts.
	MaxAmount = 1000
	// MaxTurns bounds regular time, and a round.
	MaxTurns   = 200
	MaxRerolls = 3
	// MaxName and MaxText are in characters. Names are those of counters, calls, throws, endings and
	// sides, and the title.
	MaxName, MaxText = 60, 600
)

// A File is a whole game. Its zero values are the format's defaults.
type File struct {
	Title string
	// Tagline is a sentence to choose the game by, and Background a paragraph for its rules page.
	// Look names the pictures to show it with. None of them changes the play.
	Tagline, Background, Look string

	// Score names the counter that is shown as the score, and compared when time is up.
	Score string
	// Dice are the roll's. Nil is two ordinary dice.
	Dice Dice
	// Together makes every roll for both sides. Otherwise they roll in turn.
	Together bool
	// Sides names first and second, if it is set.
	Sides [2]string
	// NoToss makes the player who is named first the first side.
	NoToss bool
	// Rerolls is how often in a match each side may roll again.
	Rerolls int

	// Counters are in order: of several that make one side win, the first names the ending.
	Counters []Counter
	Chart    []Row
	Throws   []Throw
	Round    *Round
	Time     *Time
}

// A Counter is a number that each side has. It never goes below 0.
type Counter struct {
	Name  string
	Start [2]int
	// A side wins on reaching WinsAt with a lead of WinsBy, and loses on reaching LosesAt. Zero
	// leaves a limit out.
	WinsAt, WinsBy, LosesAt int
	LosesAtZero             bool
	// Exactly voids a throw that would pass WinsAt.
	Exactly bool
	// Ending is what a match that a limit ends is called. Empty is the counter's name.
	Ending string
}

// HasLimit reports whether the counter can end a match.
func (c Counter) HasLimit() bool { return c.canWin() || c.canLose() }

func (c *Counter) canWin() bool { return c.WinsAt != 0 || c.WinsBy != 0 }
func (c Counter) canLose() bool { return c.LosesAt != 0 || c.LosesAtZero }

// A Throw is one that a row can lead to. It is not a roll.
type Throw struct {
	Name  string
	Dice  Dice
	Chart []Row
}

// A Row is one line of a chart. A throw takes the first row whose conditions all hold.
type Row struct {
	Call string
	// Says is what the referee says after the call, with {player} and {opponent} for the names.
	Says string

	// The conditions. One that is nil always holds.
	Totals, Gaps, Products []Span
	// Faces lists ways for the dice to fall, each in any order.
	Faces [][]int

	// What is added to each side's counters. The player is whoever makes the throw.
	Player, Opponent, First, Second []Change
	// Ends is [Win] or [Lose] if the row ends the match, for the player.
	Ends Ends
	// Then names a further throw, or is [game.Roll] for another roll. The player makes it, unless
	// ByOpponent is set.
	Then       string
	ByOpponent bool
	// CannotEnd voids the throw if it would end the match.
	CannotEnd bool
}

// Ends is how a row ends a match.
type Ends string

// The ways.
const (
	Win  Ends = "win"
	Lose Ends = "lose"
)

// A Change adds an amount to a counter.
type Change struct {
	Counter string
	Amount  Amount
}

// A Round is a number of turns, which one side may win.
type Round struct {
	// Turns counts both sides' together.
	Turns int
	// WonOn names the counter that decides the round, and is then put to 0.
	WonOn string
	// Winner is added for the round's winner, and Level for each side after a level round.
	Winner, Level []Change
}

// Time is how long regular time lasts: so many Rounds in a game that has them, and otherwise Turns.
type Time struct {
	Turns, Rounds int
	// PlayOn has the match go on if the scores are level. Otherwise it is a draw.
	PlayOn bool
}
