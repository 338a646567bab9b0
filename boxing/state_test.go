package boxing

import "testing"

func TestPackingKeepsTheLargestStates(t *testing.T) {
	for _, s := range []fightState{
		{card: card{lead: 660, roundsLeft: 60}, round: roundState{phase: counting, thrown: 20, lead: 101, downs: [2]uint8{2, 1}}, unused: [2]bool{true, false}},
		{card: card{lead: -660, roundsLeft: 1}, round: roundState{thrown: 19, lead: -101, downs: [2]uint8{0, 2}}, unused: [2]bool{false, true}, offer: 1 + uint8(uppercut)},
		{card: card{lead: -1, ending: byThreeKnockdowns}},
	} {
		var got fightState
		if got.unpack(s.pack()); got != s {
			t.Errorf("got %+v, want %+v", got, s)
		}
	}
}
