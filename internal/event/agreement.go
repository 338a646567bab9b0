package event

import "math/rand/v2"

// Begin makes the toss and says how the match is played. Doing it again keeps the app's toss; the kind
// of dice can change until the first move, and sharing at any time.
//
// Where the other side has a device, real dice and sharing are only an [Offer] until they agree.
// Going back to the app's dice, or to a device each, needs no agreement.
type Begin struct {
	Match    MatchID
	RealDice bool
	Shared   bool
	// Opener won a real toss. With 0, or with the app's dice, the app tosses.
	Opener EntrantID
}

func (b Begin) take(e *Event, who Person, random *rand.Rand) (*Event, error) {
	m, err := e.ownNow(who, b.Match)
	if err != nil {
		return nil, err
	}
	var play Play
	if m.Play != nil {
		play = *m.Play
	} else {
		play.Opener = e.toss(m, random)
	}
	thrown, typing := play.Moves != "", e.typesDice(&play)
	switch {
	case b.RealDice && !e.Settings.RealDice:
		return nil, errNoRealDice
	case play.Claimed:
		return nil, errMovedOn
	case thrown && typing != b.RealDice:
		return nil, Errorf(ErrStale, "the match has begun with the other kind of dice")
	}
	wish := Offer{By: who.Entrant, RealDice: b.RealDice && !typing, Shared: b.Shared && !play.Shared}
	if b.RealDice && !thrown && m.Has(b.Opener) && e.HasToss(m) && (!typing || b.Opener != m.Opener()) {
		wish.RealDice, wish.Opener = true, b.Opener
	}
	play.RealDice, play.Shared = play.RealDice && (thrown || b.RealDice), play.Shared && b.Shared

	theirs := wish
	theirs.By = m.opponentOf(who.Entrant)
	switch {
	case !wish.RealDice && !wish.Shared:
		// Both may press at once, so the other side's offer stays to be answered.
		if play.Offer.By == who.Entrant {
			play.Offer = Offer{}
		}
	case play.Offer == theirs || !e.hasDevice(theirs.By):
		e.adopt(m, &play, wish)
	default:
		play.Offer = wish
	}
	return e.withPlay(*m, play), nil
}

var errNoRealDice = refuse("real dice are not allowed in this event; use the app's dice, or ask the organiser")

func (e *Event) adopt(m *Match, play *Play, offer Offer) {
	play.Offer, play.Shared = Offer{}, play.Shared || offer.Shared
	if offer.RealDice {
		play.RealDice, play.Watched = true, play.Watched || e.hasDevice(m.Sides[0]) && e.hasDevice(m.Sides[1])
	}
	if m.Has(offer.Opener) {
		play.Opener = m.SideOf(offer.Opener)
	}
}

// Answer says yes or no to the other side's [Offer], or to the result that they typed in. No to a
// result takes nothing away: it stays, marked as disputed, for them to mend or the organiser to settle.
type Answer struct {
	Match MatchID
	// Seen is the [Match.Revision] that the screen showed, so that nobody agrees to what they did not see.
	Seen string
	Yes  bool
}

func (a Answer) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	m, err := e.ownNow(who, a.Match)
	if err != nil {
		return nil, err
	}
	if m.Play == nil || a.Seen != m.Revision() {
		return nil, errMovedOn
	}
	play := *m.Play
	asker := play.Offer.By
	if play.Claimed {
		asker = play.TypedBy
	}
	switch {
	case asker == 0:
		return nil, errMovedOn
	case asker == who.Entrant:
		return nil, refuse("that is for your opponent to answer")
	case play.Claimed && a.Yes:
		confirmed, err := e.withClaim(*m, ByPlayers)
		if err != nil {
			return nil, err
		}
		confirmed.Result.Confirmed = true
		return e.with(confirmed), nil
	case play.Claimed:
		play.Disputed = true
	case !a.Yes:
		play.Offer = Offer{}
	case play.Offer.RealDice && !e.Settings.RealDice:
		return nil, errNoRealDice
	default:
		e.adopt(m, &play, play.Offer)
	}
	return e.withPlay(*m, play), nil
}

// Accept is the organiser's confirmation of a typed-in result, in place of the other side's.
type Accept struct {
	Match MatchID
	// Seen, if given, is the [Match.Revision] that the organiser saw.
	Seen string
}

func (a Accept) apply(d *draft) (ActionRecord, error) {
	old, err := d.playable(a.Match)
	if err != nil {
		return ActionRecord{}, err
	}
	if !old.Claimed() || a.Seen != "" && a.Seen != old.Revision() {
		return ActionRecord{}, d.errorf(ErrStale, "match %s has no such result waiting; it now stands as %s", old.ID, old)
	}
	m, err := d.withClaim(*old, ByOrganiser)
	if err != nil {
		return ActionRecord{}, err
	}
	d.rewrite(old, m)
	d.note(matchEnded{m.ID})
	return ActionRecord{Kind: didRecord, Match: m.ID}, nil
}
