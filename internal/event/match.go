package event

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// A MatchID names a match. Friendlies count down from -1, so that they never take the number of a
// match that undo may bring back.
type MatchID int

// String is "12", or "F3" for a friendly.
func (id MatchID) String() string {
	if id < 0 {
		return "F" + strconv.Itoa(int(-id))
	}
	return strconv.Itoa(int(id))
}

// ParseMatchID reads what [MatchID.String] writes. Anything else gives 0, which names no match.
func ParseMatchID(s string) MatchID {
	digits, friendly := strings.CutPrefix(strings.ToUpper(strings.TrimSpace(s)), "F")
	n, err := strconv.Atoi(digits)
	switch {
	case err != nil || n < 0:
		return 0
	case friendly:
		return MatchID(-n)
	}
	return MatchID(n)
}

// A Stage is a part of an event.
type Stage string

// The stages.
const (
	RotationStage Stage = "rotation"
	PoolStage     Stage = "pool"
	KnockoutStage Stage = "knockout"
	BronzeStage   Stage = "bronze"
	PlayOffStage  Stage = "play-off"
	FriendlyStage Stage = "friendly"
)

// A Round is the matches that the room plays at one time. Bronze is played beside the final.
type Round struct {
	Stage  Stage `json:"stage"`
	Number int   `json:"number"`
}

// Compare orders rounds in time. The zero Round comes first.
func (r Round) Compare(other Round) int {
	return cmp.Or(r.Stage.phase()-other.Stage.phase(), r.Number-other.Number)
}

func (s Stage) phase() int {
	switch s {
	case KnockoutStage, BronzeStage:
		return 1
	case PlayOffStage:
		return 2
	case FriendlyStage:
		return 3
	}
	return 0
}

// decides reports whether the stage's matches need a winner.
func (s Stage) decides() bool { return s == KnockoutStage || s == BronzeStage || s == PlayOffStage }

// A Match is a meeting of two entrants.
type Match struct {
	ID    MatchID `json:"id"`
	Stage Stage   `json:"stage"`
	// Round counts from 1 within the stage.
	Round int    `json:"round"`
	Class NameID `json:"class,omitzero"`
	Pool  int    `json:"pool,omitzero"`
	// PlayOff tells one play-off's matches from another's.
	PlayOff int `json:"play-off,omitzero"`
	// Table is unique within the round.
	Table int `json:"table,omitzero"`
	// A side is 0 until it is known, and stays so if nobody came through.
	Sides [2]EntrantID `json:"sides"`
	// From says where a bracket's sides come from.
	From [2]Source `json:"from,omitzero"`
	// Judge is the odd one out of a rotation's round, who sits at this table.
	Judge EntrantID `json:"judge,omitzero"`
	// Dropped marks a bracket's match that was unplayed when the organiser finished the event.
	Dropped bool `json:"dropped,omitzero"`
	// During is the part of the lesson in which a friendly was agreed. In any other it is put aside.
	During Moment  `json:"during,omitzero"`
	Play   *Play   `json:"play,omitzero"`
	Result *Result `json:"result,omitzero"`
	// Drawn is a pointer so that matches can be compared. Read it through [Match.Draws].
	Drawn *[]DrawnPlay `json:"drawn,omitzero"`
}

// A Source fills one side of a bracket's match. One field is set.
type Source struct {
	Entrant EntrantID `json:"entrant,omitzero"`
	Seed    int       `json:"seed,omitzero"`
	Winner  MatchID   `json:"winner,omitzero"`
	Loser   MatchID   `json:"loser,omitzero"`
}

func (s Source) feeder() MatchID { return cmp.Or(s.Winner, s.Loser) }

// An Outcome is the kind of a result.
type Outcome string

// The outcomes. A match is void when both sides are absent.
const (
	Win      Outcome = "win"
	Draw     Outcome = "draw"
	Walkover Outcome = "walkover"
	Void     Outcome = "void"
)

// An Author is where a result came from.
type Author string

// The authors.
const (
	ByOrganiser Author = "organiser"
	ByPlayers   Author = "players"
	// ByApp marks a match that the app finished unattended.
	ByApp Author = "app"
	// ByAbsence marks a result that follows from a withdrawal, and goes if that is taken back.
	ByAbsence Author = "absence"
)

// A Result is how a match ended.
type Result struct {
	Outcome Outcome `json:"outcome"`
	// Winner is a place in Sides, or game.Nobody.
	Winner game.Side `json:"winner"`
	// Ending is empty when it is not known.
	Ending string `json:"ending,omitzero"`
	// Score follows Sides, and is nil when it is not known.
	Score *[2]int `json:"score,omitzero"`
	// Bouts are those of a team match whose moves are known.
	Bouts []Bout `json:"bouts,omitzero"`
	// Opener won the toss, where that is known although the moves are not. See [Match.Opener].
	Opener EntrantID `json:"opener,omitzero"`
	By     Author    `json:"by"`
	// TypedBy is whose device typed in the last throw, and Confirmed that the other side's agreed.
	TypedBy   EntrantID `json:"typed-by,omitzero"`
	Confirmed bool      `json:"confirmed,omitzero"`
}

// A Bout is how one bout of a team match ended.
type Bout struct {
	Ending string `json:"ending"`
	Score  [2]int `json:"score"`
}

// A State is how far a match has got.
type State string

// The states.
const (
	Waiting State = "waiting"
	Ready   State = "ready"
	Done    State = "done"
)

// State is Waiting while a side is unknown. A match that is under way is still Ready.
func (m *Match) State() State {
	switch {
	case m.Result != nil:
		return Done
	case m.Sides[0] == 0 || m.Sides[1] == 0:
		return Waiting
	}
	return Ready
}

// When is the round in which the match is played.
func (m *Match) When() Round {
	if m.Stage == BronzeStage {
		return Round{KnockoutStage, m.Round}
	}
	return Round{m.Stage, m.Round}
}

// Has reports whether an entrant is one of the sides.
func (m *Match) Has(id EntrantID) bool { return m.SideOf(id) != game.Nobody }

// SideOf is an entrant's place in Sides, or game.Nobody.
func (m *Match) SideOf(id EntrantID) game.Side {
	switch id {
	case 0:
		return game.Nobody
	case m.Sides[0]:
		return game.First
	case m.Sides[1]:
		return game.Second
	}
	return game.Nobody
}

// Winner is the entrant who won, or 0.
func (m *Match) Winner() EntrantID {
	if m.Result == nil {
		return 0
	}
	return m.entrant(m.Result.Winner)
}

// Loser is the entrant who lost, or 0.
func (m *Match) Loser() EntrantID {
	if m.Result == nil {
		return 0
	}
	return m.entrant(m.Result.Winner.Other())
}

func (m *Match) entrant(side game.Side) EntrantID {
	if side != game.First && side != game.Second {
		return 0
	}
	return m.Sides[side]
}

func (m *Match) opponentOf(id EntrantID) EntrantID { return m.entrant(m.SideOf(id).Other()) }

// pending reports whether the match is still to be played.
func (m *Match) pending() bool { return m.Result == nil && !m.Dropped }

// recorded reports whether the match has a result that somebody gave it.
func (m *Match) recorded() bool { return m.Result != nil && m.Result.By != ByAbsence }

func (m *Match) begun() bool { return m.Play != nil || m.Drawn != nil || m.recorded() }

func playingOrder(a, b *Match) int {
	return cmp.Or(a.When().Compare(b.When()), a.Table-b.Table, abs(int(a.ID))-abs(int(b.ID)))
}

func abs(n int) int { return max(n, -n) }
