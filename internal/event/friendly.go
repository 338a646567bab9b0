package event

import (
	"math/rand/v2"
	"slices"
)

// maxFriendlies bounds what one entrant's devices can add to the store.
const maxFriendlies = 100

// Challenge asks for a friendly between two who have nothing else to play. It starts when the opponent
// challenges back, or at once if they have no device; [Begin] then makes its toss. If the two have an
// unfinished friendly, they carry on with that. A friendly counts only in the class's data.
type Challenge struct{ Opponent EntrantID }

func (c Challenge) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	me, duty := who.Entrant, e.Duty(who.Entrant)
	if duty.Now != nil && duty.Now.Has(c.Opponent) {
		return nil, Errorf(ErrStale, "you already have a match together")
	}
	if c.Opponent == me || !e.idle(me) || !e.idle(c.Opponent) {
		return nil, refuse("a friendly needs two players who have no match to play")
	}
	friendly, err := e.friendlyFor(me, c.Opponent)
	if err != nil {
		return nil, err
	}
	if e.hasDevice(c.Opponent) && !slices.Contains(duty.Challengers, c.Opponent) {
		if _, seated := e.Seats[who.ID]; !seated {
			return nil, errNoSeat
		}
		return e.withSeats(func(seats map[PersonID]Seat) {
			e.dropChallenges(seats, func(from, _ EntrantID) bool { return from == me })
			seat := seats[who.ID]
			seat.Challenges, seat.ChallengedAt = c.Opponent, e.moment()
			seats[who.ID] = seat
		}), nil
	}
	d := e.withSeats(func(seats map[PersonID]Seat) {
		e.dropChallenges(seats, func(from, to EntrantID) bool { return friendly.Has(from) || friendly.Has(to) })
	}).edit()
	if d.Match(friendly.ID) != nil {
		d.put(friendly)
	} else {
		d.add(friendly)
	}
	return d.done(), nil
}

// friendlyFor is two entrants' unfinished friendly, or else a new one.
func (e *Event) friendlyFor(me, opponent EntrantID) (Match, error) {
	friendly := Match{ID: -1, Stage: FriendlyStage, Sides: pair{me, opponent}}
	played := 0
	for _, m := range e.Matches {
		friendly.ID = min(friendly.ID, m.ID-1)
		if m.Stage != FriendlyStage || !m.Has(me) {
			continue
		}
		if played++; m.pending() && m.Has(opponent) {
			friendly, played = *m, 0
			break
		}
	}
	if played >= maxFriendlies {
		return friendly, refuse("you have played %d friendlies, which is the limit", maxFriendlies)
	}
	friendly.During = e.moment().phase()
	return friendly, nil
}

func (e *Event) dropChallenges(seats map[PersonID]Seat, drop func(from, to EntrantID) bool) {
	for id, seat := range seats {
		if seat.Challenges != 0 && drop(e.Person(id).Entrant, seat.Challenges) {
			seat.Challenges, seat.ChallengedAt = 0, Moment{}
			seats[id] = seat
		}
	}
}

// Decline turns down an opponent's challenge, or takes back one's own.
type Decline struct{ Opponent EntrantID }

func (c Decline) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	if duty := e.Duty(who.Entrant); c.Opponent == 0 || duty.Challenged != c.Opponent && !slices.Contains(duty.Challengers, c.Opponent) {
		return nil, Errorf(ErrStale, "that challenge is no longer open")
	}
	return e.withSeats(func(seats map[PersonID]Seat) {
		e.dropChallenges(seats, func(from, to EntrantID) bool {
			return pair{from, to}.sorted() == pair{who.Entrant, c.Opponent}.sorted()
		})
	}), nil
}

// Abandon gives up an unfinished friendly.
type Abandon struct{ Match MatchID }

func (a Abandon) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	m, err := e.own(who, a.Match)
	if err != nil {
		return nil, err
	}
	if m.Stage != FriendlyStage || m.Result != nil {
		return nil, refuse("only an unfinished friendly can be given up")
	}
	d := e.edit()
	d.remove(func(other *Match) bool { return other == m })
	return d.done(), nil
}

// Idle lists the entrants who are free for a friendly.
func (e *Event) Idle() []EntrantID {
	return idsOf(filter(e.Entrants, func(entrant Entrant) bool { return e.idle(entrant.ID) }))
}

func (e *Event) idle(id EntrantID) bool {
	entrant := e.Entrant(id)
	return entrant.ID != 0 && !entrant.Withdrawn && e.Duty(id).Now == nil
}
