package event

import (
	"github.com/dicebout/dicebout/game"
)

// Record enters a result, or corrects one. Set one of Moves, Winner, Draw and BothAbsent.
type Record struct {
	Match MatchID
	// Seen, if given, is the [Match.Revision] that the organiser saw. Replacing a result that has come in
	// since then needs consent.
	Seen string
	// Moves is a whole match.
	Moves string
	// First opened the match. With Moves, 0 is the first of the sides; otherwise it is unknown.
	First EntrantID

	Winner     EntrantID
	Walkover   bool
	Draw       bool
	BothAbsent bool
	// Ending and Score, winner first, go with Winner or Draw where they are known. When the winner
	// is the same as before, one that is left out keeps its value if it still fits.
	Ending string
	Score  *[2]int
}

func (r Record) apply(d *draft) (ActionRecord, error) {
	old, err := d.playable(r.Match)
	if err != nil {
		return ActionRecord{}, err
	}
	for _, id := range []EntrantID{r.First, r.Winner} {
		if id != 0 && !old.Has(id) {
			return ActionRecord{}, d.refuse("%s is not in match %s, which is %s v %s", id, old.ID, old.Sides[0], old.Sides[1])
		}
	}
	m := *old
	if r.Moves != "" {
		err = r.byMoves(d, &m)
	} else {
		err = r.byOutcome(d, &m)
	}
	if err == nil {
		err = d.checkSeen(r.Seen, old, &m)
	}
	if err != nil {
		return ActionRecord{}, err
	}
	d.rewrite(old, m)
	d.note(matchEnded{m.ID})
	return ActionRecord{Kind: didRecord, Match: m.ID}, nil
}

func (e *Event) find(id MatchID) (*Match, error) {
	if m := e.Match(id); m != nil {
		return m, nil
	}
	return nil, Errorf(ErrNotFound, "this event has no match %s; use a number from its list of matches", id)
}

// playable finds a match that can take a result.
func (e *Event) playable(id MatchID) (*Match, error) {
	m, err := e.find(id)
	switch {
	case err != nil:
		return nil, err
	case m.Dropped:
		return nil, refuse("match %s was dropped when the event was finished; undo that first", id)
	case m.State() == Waiting:
		return nil, e.refuse("match %s is still waiting for its sides (%s); enter the earlier results first", id, m)
	case m.Sides[0] == 0 || m.Sides[1] == 0:
		return nil, e.refuse("match %s cannot be played (%s); correct the earlier result instead", id, m)
	}
	return m, nil
}

// rewrite puts in a match with a new result.
func (d *draft) rewrite(old *Match, m Match) {
	d.put(m)
	d.rewritten[m.ID] = true
	d.reseedAfter(old, &m)
}

func (r Record) byMoves(d *draft, m *Match) error {
	if r.Winner != 0 || r.Walkover || r.Draw || r.BothAbsent || r.Ending != "" || r.Score != nil {
		return refuse("the moves already say who won and how; give the moves or the outcome, not both")
	}
	played, err := game.Replay(d.RulesOf(m).Game, r.Moves)
	if err != nil {
		return refuse("%v", err)
	}
	if !played.Over() {
		return refuse("the match is not over after move %d; add the rest, or give the winner instead", played.Len())
	}
	play := Play{RealDice: true}
	if r.First != 0 {
		play.Opener = m.SideOf(r.First)
	}
	m.conclude(play, played, ByOrganiser)
	return nil
}

func (r Record) byOutcome(d *draft, m *Match) error {
	result := Result{Winner: m.SideOf(r.Winner), By: ByOrganiser}
	switch given := len(filter([]bool{r.Winner != 0, r.Draw, r.BothAbsent}, func(set bool) bool { return set })); {
	case given != 1 || r.Walkover && r.Winner == 0:
		return refuse("a result needs one of these: the moves, the winner, a draw, or both sides absent")
	case (r.Walkover || r.BothAbsent) && (r.Ending != "" || r.Score != nil):
		return refuse("a match that was not played has no ending or score; leave them out")
	case r.BothAbsent:
		result.Outcome = Void
	case r.Walkover:
		result.Outcome = Walkover
	default:
		return r.byPlay(d, m, result)
	}
	m.Play, m.Result = nil, &result
	return nil
}

func (r Record) byPlay(d *draft, m *Match, result Result) error {
	if result.Outcome = Win; r.Draw {
		result.Outcome = Draw
	}
	ending, err := d.checkResult(m, r.Draw, r.Ending, r.Score)
	if err != nil {
		return err
	}
	var score *[2]int
	if r.Score != nil {
		score = new(*r.Score)
	}
	if result.Opener = r.First; r.First == 0 && (m.Result != nil || m.Play.Len() > 0) {
		result.Opener = m.Opener()
	}
	if old := m.Result; old != nil && old.Outcome == result.Outcome && old.Winner == result.Winner {
		ending, score = r.mend(d, m, ending, score)
		if ending == old.Ending && sameScore(score, old.winnerFirst()) && result.Opener == m.Opener() {
			return nil
		}
	}
	result.Ending, result.Score = ending, score
	result.Score = result.winnerFirst()
	m.Play, m.Result = nil, &result
	return nil
}

// mend fills in what a correction leaves out from the result that it corrects, if the two agree.
func (r Record) mend(d *draft, m *Match, ending string, score *[2]int) (string, *[2]int) {
	if r.Ending == "" {
		r.Ending = m.Result.Ending
	}
	if r.Score == nil {
		r.Score = m.Result.winnerFirst()
	}
	if kept, err := d.checkResult(m, r.Draw, r.Ending, r.Score); err == nil {
		return kept, r.Score
	}
	return ending, score
}

func sameScore(a, b *[2]int) bool { return a == b || a != nil && b != nil && *a == *b }

// winnerFirst swaps the score if the second side won, which also turns it back again.
func (r *Result) winnerFirst() *[2]int {
	if r.Score == nil || r.Winner != game.Second {
		return r.Score
	}
	return &[2]int{r.Score[1], r.Score[0]}
}

// Reopen clears a match's result and dice, so that it can be played again.
type Reopen struct {
	Match MatchID
	// Seen is as in [Record].
	Seen string
}

func (r Reopen) apply(d *draft) (ActionRecord, error) {
	old, err := d.playable(r.Match)
	if err != nil {
		return ActionRecord{}, err
	}
	if !old.begun() {
		return ActionRecord{}, refuse("match %s has not been played, so there is nothing to clear", old.ID)
	}
	m := *old
	m.clear()
	if err := d.checkSeen(r.Seen, old, &m); err != nil {
		return ActionRecord{}, err
	}
	d.rewrite(old, m)
	d.note(matchReopened{m.ID})
	return ActionRecord{Kind: didReopen, Match: m.ID}, nil
}
