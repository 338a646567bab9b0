package event_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
)

var seeds = flag.Int("seeds", 1, "how many lessons of each schedule and size to try")

var someRules = []string{"judo", "boxing rounds=1", "fencing touches=3", "judo hold-down=true", "boxing rounds=1 team=true"}

func eachLesson(t *testing.T, test func(*lesson)) {
	for _, schedule := range event.Schedules() {
		for n := 2; n <= 70; n++ {
			for seed := range *seeds {
				t.Run(fmt.Sprintf("%s/%d/%d", schedule, n, seed), func(t *testing.T) {
					test(anyLesson(t, schedule, n, 100*seed+n))
				})
			}
		}
	}
}

func anyLesson(t *testing.T, schedule event.Schedule, n, seed int) *lesson {
	random := eventtest.Seeded(seed)
	rules := someRules[random.IntN(len(someRules))]
	spec := event.Spec{
		Schedule: schedule, Roster: eventtest.Roster(n * eventtest.Rules(t, rules).TeamSize()), Rounds: 1 + random.IntN(6),
		PoolSize: 3 + random.IntN(5), SharedBronze: random.IntN(3) == 0, ByGroup: n >= 8 && random.IntN(4) == 0,
	}
	for i := range spec.Roster {
		spec.Roster[i].Group = fmt.Sprint("G", i%2)
	}
	return draw(t, rules, spec, seed)
}

// mishap does something at random, and reports whether it was allowed.
func (l *lesson) mishap() bool {
	action := eventtest.AnyAction(l.Event, l.random)
	before := l.Event
	err := l.try(action, event.Consent{})
	if _, clears := errors.AsType[*event.ConsentError](err); clears {
		switch action.(type) {
		case event.Withdraw:
			err = l.try(action, event.Consent{Medals: true})
		case event.Record, event.Reopen, event.Rejoin:
			err = l.try(action, agreed)
		default:
			l.t.Fatalf("%#v: %v", action, err)
		}
	}
	if err != nil && !errors.Is(err, event.ErrRefused) && !errors.Is(err, event.ErrNotFound) && !errors.Is(err, event.ErrStale) {
		l.t.Fatalf("%#v: %v", action, err)
	}
	l.checkRounds()
	return l.Event != before
}

func (l *lesson) checkRounds() {
	// No state that actions can reach may pass for damage. Small events reach the same states more cheaply.
	if len(l.Entrants) <= 24 {
		same(l.t, "damage", l.Check(), nil)
	}
	for _, round := range l.Rounds() {
		busy, tables := map[event.EntrantID]bool{}, map[int]bool{}
		for _, m := range round.Matches {
			for _, id := range []event.EntrantID{m.Sides[0], m.Sides[1], m.Judge} {
				if id != 0 && (busy[id] || l.Entrant(id).Class != m.Class) {
					l.t.Fatalf("%s is wrongly in match %s of %v", l.Label(id), m.ID, round.Round)
				}
				busy[id] = true
			}
			if m.Table < 1 || tables[m.Table] {
				l.t.Fatalf("match %s is at table %d", m.ID, m.Table)
			}
			tables[m.Table] = true
			if m.State() == event.Ready && !m.Dropped && (l.Entrant(m.Sides[0]).Withdrawn || l.Entrant(m.Sides[1]).Withdrawn) {
				l.t.Fatalf("match %s waits for someone who has left", m.ID)
			}
		}
	}
}

func (l *lesson) checkEnded() {
	if matches, done := l.Count(); !l.Over() || done != matches {
		l.t.Fatalf("%d of %d matches are done", done, matches)
	}
	same(l.t, "standings", len(l.Standings()), len(l.Entrants))
	golds := map[event.NameID]int{}
	for _, s := range l.Standings() {
		if s.Medal == event.Gold {
			golds[l.Entrant(s.Entrant).Class]++
		}
	}
	for _, n := range golds {
		same(l.t, "one gold", n == 1 || l.Format.Schedule == event.Rotation || l.Progress.Finished, true)
	}
	for _, pool := range l.PoolTables() {
		n := len(pool.Standings)
		same(l.t, "all play all", n <= l.Format.PoolSize && (len(pool.Matches) == n*(n-1)/2 || l.Progress.Finished), true)
	}
}

func TestAnyEventFinishesAndUndoesExactly(t *testing.T) {
	eachLesson(t, func(l *lesson) {
		history := []*event.Event{l.Event}
		for range min(3*len(l.Matches)+10, 70) {
			if l.mishap() {
				history = append(history, l.Event)
			}
			// Large events would never reach their later stages a match at a time.
			if l.random.IntN(40) == 0 && l.try(event.Autoplay{Random: l.random}, event.Consent{}) == nil {
				history = append(history, l.Event)
			}
		}
		end := event.Action(event.Autoplay{Random: l.random})
		if l.random.IntN(4) == 0 {
			end = event.Finish{}
		}
		if !l.Over() {
			l.do(end)
			history = append(history, l.Event)
		}
		l.checkRounds()
		l.checkEnded()
		for _, earlier := range slices.Backward(history[:len(history)-1]) {
			if err := l.undo(event.Consent{}); err != nil {
				l.t.Fatal(err)
			}
			if !eventtest.Same(l.Event, earlier) {
				l.t.Fatalf("undo gave\n%s\nwant\n%s", l.state(), eventtest.State(l.t, earlier))
			}
		}
	})
}

// Whatever the organiser does and undoes, a pupil's roll goes only if its match was listed, and
// devices alone can always finish the event.
func TestUndoAmongPupilsLosesNoRollUnannounced(t *testing.T) {
	eachLesson(t, func(l *lesson) {
		for range 30 {
			if m := l.Duty(event.EntrantID(1 + l.random.IntN(len(l.Entrants)))).Now; m != nil {
				l.roll(m.ID, 1+l.random.IntN(20))
			}
			// A stage that pupils end settles the next, which no action of the organiser's then covers.
			if len(l.Entrants) <= 24 && l.random.IntN(12) == 0 {
				l.rollOut(l.Current().Stage)
			}
			if len(l.reversals) == 0 || l.random.IntN(3) > 0 {
				l.mishap()
			} else {
				l.undoAndCheckRolls()
			}
		}
		for progress := len(l.Entrants) <= 24; progress; {
			progress = false
			for _, entrant := range l.Entrants {
				if m := l.Duty(entrant.ID).Now; m != nil {
					l.roll(m.ID, 1000)
					progress = true
				}
			}
			if !progress {
				l.checkEnded()
			}
		}
	})
}

func (l *lesson) undoAndCheckRolls() {
	before := l.Event
	var listed []event.MatchID
	err := l.undo(event.Consent{})
	if clears, ok := errors.AsType[*event.ConsentError](err); ok {
		for _, loss := range clears.Losses {
			listed = append(listed, loss.Match)
		}
		err = l.undo(event.Consent{Matches: listed})
	}
	same(l.t, "undo", err, nil)
	l.checkRounds()
	for _, was := range before.Matches {
		byPupils := was.Play.Len() > 0 && (was.Result == nil || was.Result.By != event.ByApp)
		now := l.Match(was.ID)
		kept := now != nil && now.Play.Len() == was.Play.Len() && now.Sides == was.Sides
		if byPupils && !kept && !slices.Contains(listed, was.ID) {
			l.t.Fatalf("match %s lost its rolls", was.ID)
		}
	}
}

type meeting [2]event.EntrantID

// checkRotation checks that everyone present is in every round from the first, and that the judges
// take turns. It returns how many meetings were not the first.
func (l *lesson) checkRotation(first int) (repeats int) {
	met, judged := map[meeting]bool{}, map[event.EntrantID]int{}
	present := slices.DeleteFunc(slices.Clone(l.Entrants), func(e event.Entrant) bool { return e.Withdrawn })
	for _, round := range l.Rounds() {
		busy := 0
		for _, m := range round.Matches {
			pair := meeting{min(m.Sides[0], m.Sides[1]), max(m.Sides[0], m.Sides[1])}
			if met[pair] {
				repeats++
			}
			met[pair], busy = true, busy+2
			if m.Judge == 0 {
				continue
			}
			if round.Number >= first && slices.ContainsFunc(present, func(e event.Entrant) bool { return judged[e.ID] < judged[m.Judge] }) {
				l.t.Fatalf("%s judges out of turn in round %d", l.Label(m.Judge), round.Number)
			}
			judged[m.Judge]++
			busy++
		}
		if round.Number >= first {
			same(l.t, "everyone has something to do", busy, len(present))
		}
	}
	return repeats
}

func TestRotationMeetsEveryoneBeforeAnyoneTwice(t *testing.T) {
	for n := 2; n <= 70; n++ {
		rounds := min(n-1+n%2, event.MaxRounds)
		l := draw(t, "judo", event.Spec{Roster: eventtest.Roster(n), Rounds: (rounds + 1) / 2}, n)
		l.do(event.Autoplay{Random: l.random})
		for l.Progress.Rounds < rounds {
			l.do(event.AddRound{})
		}
		same(t, fmt.Sprint("repeats among ", n), l.checkRotation(1), 0)
		l.do(event.AddRound{})
		l.checkRotation(1)
	}
}

func TestRepairedRotationKeepsOpponentsNew(t *testing.T) {
	for n := 5; n <= 70; n++ {
		l := draw(t, "judo", event.Spec{Roster: eventtest.Roster(n), Rounds: min(n-3, event.MaxRounds)}, n)
		l.do(event.Autoplay{Match: 1, Random: l.random})
		l.do(event.Withdraw{Entrant: 2})
		same(t, fmt.Sprint("repeats after one of ", n, " left"), l.checkRotation(2), 0)
		l.do(event.Arrive{Name: "Late"})
		same(t, fmt.Sprint("repeats after one joined ", n), l.checkRotation(2), 0)
	}
}

func TestPoolsAreEven(t *testing.T) {
	for n := 2; n <= 70; n++ {
		for size := event.MinPoolSize; size <= event.MaxPoolSize; size++ {
			l := begin(t, "judo", n, event.Spec{Schedule: event.Pools, PoolSize: size})
			var sizes []int
			for _, pool := range l.PoolTables() {
				sizes = append(sizes, len(pool.Standings))
				same(t, "matches", len(pool.Matches), len(pool.Standings)*(len(pool.Standings)-1)/2)
			}
			if slices.Max(sizes) > size || slices.Max(sizes)-slices.Min(sizes) > 1 || len(sizes) != (n+size-1)/size {
				t.Errorf("%d in pools of %d: %v", n, size, sizes)
			}
		}
	}
}
