package pupil

import (
	"maps"
	"sync"
	"time"
	"weak"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
)

// forgetAfter is how long an event's memory outlasts its last use.
const forgetAfter = 20 * time.Minute

// A memory is what is known of an event's tables besides what the store has. A restart may lose any of
// it: at worst a sum is asked again.
type memory struct {
	created, used time.Time

	mu        sync.Mutex
	quizzes   map[event.MatchID]storedQuiz
	moved     map[event.MatchID]time.Time
	scenes    map[sceneSlot]weak.Pointer[scene]
	surrounds map[event.PersonID]*surround
	steps     map[*sport.Words][]string
	// answered is closed, and replaced, whenever a sum is answered.
	answered chan struct{}
}

// A storedQuiz is a table's progress through the sums that its last move set. It holds only while the
// match's moves are still these.
type storedQuiz struct {
	moves string
	play.Quiz
}

type memories struct {
	mu     sync.Mutex
	byCode map[string]*memory
}

func (ms *memories) of(e *event.Event) *memory {
	ms.mu.Lock()
	defer ms.mu.Unlock()
	m := ms.byCode[e.Code]
	// A draw with a seed can be given the code of an event that another program has deleted.
	if m == nil || !m.created.Equal(e.Created) {
		if ms.byCode == nil {
			ms.byCode = map[string]*memory{}
		}
		maps.DeleteFunc(ms.byCode, func(_ string, old *memory) bool { return time.Since(old.used) > forgetAfter })
		m = &memory{
			created: e.Created, quizzes: map[event.MatchID]storedQuiz{}, moved: map[event.MatchID]time.Time{},
			scenes: map[sceneSlot]weak.Pointer[scene]{}, steps: map[*sport.Words][]string{},
			surrounds: map[event.PersonID]*surround{}, answered: make(chan struct{}),
		}
		ms.byCode[e.Code] = m
	}
	m.used = time.Now()
	return m
}

// Forget drops all that is remembered of an event, names included.
func (ps *Pupils) Forget(code string) {
	ps.memories.mu.Lock()
	defer ps.memories.mu.Unlock()
	delete(ps.memories.byCode, code)
}

// quiz is the state of a match's sums. Both devices share it, so that neither gives the answer away.
func (m *memory) quiz(match *event.Match) play.Quiz {
	if match.Play.Len() == 0 || match.Result != nil && (match.Result.By != event.ByPlayers || match.Result.Confirmed) {
		return play.Quiz{}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if stored := m.quizzes[match.ID]; stored.moves == match.Play.Moves {
		return stored.Quiz
	}
	return play.Quiz{Asking: 1}
}

func (m *memory) setQuiz(match *event.Match, quiz play.Quiz) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.quizzes[match.ID] = storedQuiz{match.Play.Moves, quiz}
	close(m.answered)
	m.answered = make(chan struct{})
}

// nextAnswer is closed when someone next answers a sum.
func (m *memory) nextAnswer() <-chan struct{} {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.answered
}

// howToPlay is kept because every result in the room redraws every lobby.
func (m *memory) howToPlay(words *sport.Words) []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.steps[words] == nil {
		m.steps[words] = words.HowToPlay().Steps
	}
	return m.steps[words]
}

func (m *memory) noteMove(id event.MatchID) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.moved[id] = time.Now()
}

// IdleFor is how long a match under way has had no move, as far as this server has seen.
func (ps *Pupils) IdleFor(e *event.Event, id event.MatchID) time.Duration {
	m := ps.memories.of(e)
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.moved[id].IsZero() {
		m.moved[id] = time.Now()
	}
	return time.Since(m.moved[id])
}
