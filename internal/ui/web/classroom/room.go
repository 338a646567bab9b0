package classroom

import (
	"maps"
	"sync"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// forgetRoomAfter is how long a room outlasts its last use.
const forgetRoomAfter = 20 * time.Minute

// A room is what the pages remember of an event beside the store. A restart may lose any of it: at
// worst a sum is asked again.
type room struct {
	created, used time.Time
	howToPlay     func() []string

	mu        sync.Mutex
	sums      map[event.MatchID]sums
	moved     map[event.MatchID]time.Time
	scenes    map[event.EntrantID]*scene
	surrounds map[event.PersonID]drawnSurround
	shell     pupilShell
	answered  chan struct{}

	oddsMu sync.Mutex
	odds   *classOdds
}

// sums is how far a table is through the sums of one move, which ends these moves.
type sums struct {
	moves string
	quiz  components.Quiz
}

type rooms struct {
	mu     sync.Mutex
	byCode map[string]*room
}

func (rs *rooms) of(e *event.Event) *room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	r := rs.byCode[e.Code]
	// A seed gives a deleted event's code to another.
	if r == nil || !r.created.Equal(e.Created) {
		if rs.byCode == nil {
			rs.byCode = map[string]*room{}
		}
		maps.DeleteFunc(rs.byCode, func(_ string, old *room) bool { return time.Since(old.used) > forgetRoomAfter })
		rules := e.Rules()
		r = &room{
			created: e.Created, howToPlay: sync.OnceValue(func() []string { return rules.HowToPlay().Steps }),
			sums: map[event.MatchID]sums{}, moved: map[event.MatchID]time.Time{}, scenes: map[event.EntrantID]*scene{},
			surrounds: map[event.PersonID]drawnSurround{}, answered: make(chan struct{}),
		}
		rs.byCode[e.Code] = r
	}
	r.used = time.Now()
	return r
}

func (rs *rooms) forget(code string) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	delete(rs.byCode, code)
}

// quiz is the state of a match's sums. Both devices share it, so neither gives the answer away.
func (r *room) quiz(e *event.Event, m *event.Match) components.Quiz {
	if !e.Settings.YouCallIt || m.Play.Len() == 0 || m.Result != nil && m.Result.By != event.ByPlayers {
		return components.Quiz{}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if s := r.sums[m.ID]; s.moves == m.Play.Moves {
		return s.quiz
	}
	return components.Quiz{Asking: 1}
}

func (r *room) setQuiz(m *event.Match, quiz components.Quiz) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sums[m.ID] = sums{m.Play.Moves, quiz}
	close(r.answered)
	r.answered = make(chan struct{})
}

// nextAnswer is closed when someone next answers a sum.
func (r *room) nextAnswer() <-chan struct{} {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.answered
}

func (r *room) noteMove(id event.MatchID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.moved[id] = time.Now()
}

// quiet is how long a match under way has had no move, as far as this server has seen.
func (r *room) quiet(id event.MatchID) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.moved[id].IsZero() {
		r.moved[id] = time.Now()
	}
	return time.Since(r.moved[id])
}
