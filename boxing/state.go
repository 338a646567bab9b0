package boxing

// A fightState is all that the rest of a fight depends on. Only a round that is fought with advice
// in hand is in it, and that round's margin is kept on the card.
type fightState struct {
	card   card
	round  roundState
	unused [2]bool // corner advice
	offer  uint8   // 1 + the punch that its boxer may still roll again
}

// A packedState is a fightState in one word, since the solver copies, hashes and compares millions.
// The card is its lower half.
type packedState uint64

// redAdvice and blueAdvice are set while that boxer's advice is unused.
const redAdvice, blueAdvice packedState = 1 << 62, 1 << 63

func (c card) pack() packedState {
	return packedState(uint16(c.lead)) | packedState(c.roundsLeft)<<16 | packedState(c.ending)<<24
}

func (p packedState) card() card { return card{int16(p), uint8(p >> 16), ending(p >> 24)} }

// onlyCard reports whether no round is under way and no advice is left.
func (p packedState) onlyCard() bool { return p>>32 == 0 }

func (s *fightState) pack() packedState {
	r := &s.round
	p := s.card.pack() | packedState(uint8(r.lead))<<32 | packedState(r.thrown)<<40 | packedState(r.phase)<<48 |
		packedState(r.downs[0])<<52 | packedState(r.downs[1])<<54 | packedState(s.offer)<<56
	if s.unused[0] {
		p |= redAdvice
	}
	if s.unused[1] {
		p |= blueAdvice
	}
	return p
}

func (s *fightState) unpack(p packedState) {
	r := &s.round
	s.card, r.lead, r.thrown, r.phase = p.card(), int8(p>>32), uint8(p>>40), phase(p>>48&15)
	r.downs[0], r.downs[1], s.offer = uint8(p>>52&3), uint8(p>>54&3), uint8(p>>56&15)
	s.unused[0], s.unused[1] = p&redAdvice != 0, p&blueAdvice != 0
}
