package e2e

import (
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

func TestAShortLessonWithAPupilsDevice(t *testing.T) {
	inEachEngine(t, browsertest.Projector, func(t *testing.T, s *server, teacher user) {
		teacher.Open(s.organiserLink)
		teacher.Wait("html[data-key=accepted]")
		teacher.tap("Events")
		teacher.startsAnEvent("Ada Okafor", "Ben Ito")
		if teacher.Has("input[accept]") {
			t.Error("a file field has a list of types, and iOS greys out any type that it does not know")
		}
		teacher.tap("Devices")
		teacher.tap("Knockout")
		teacher.tap("Make the draw")
		teacher.Wait("#grid")
		teacher.Shot("lesson-desk")
		code := teacher.URL()[strings.LastIndex(teacher.URL(), "/")+1:]

		projector := teacher.opensTheProjector()
		projector.Wait(".showing-join")
		projector.fitsTheScreen("lesson-join")

		pupil := newUser(t, browsertest.Options{Engine: teacher.Engine(), Size: browsertest.Phone})
		if pupil.Engine() == browsertest.Chromium {
			pupil.Prepare(safari15)
		}
		pupil.open(s.address + "/join")
		pupil.Fill("#code", strings.ToLower(code))
		pupil.tapOn("#join")
		pupil.tap("Ada")
		teacher.sees("1 of 2 has joined")
		pupil.Shot("lesson-pupil")
		pupil.tap("We are sharing this device")
		pupil.FitsWidth()
		pupil.playOut()

		projector.Wait(".podium .gold")
		projector.fitsTheScreen("lesson-medals")
		teacher.tap("The class against the odds")
		teacher.tapOn("#reveal")
		projector.sees("1 in all")
		projector.fitsTheScreen("lesson-reveal")
	})
}

// startsAnEvent goes from the list of events to the form for a new one, and pastes a class.
func (u user) startsAnEvent(names ...string) {
	u.t.Helper()
	u.tap("New event")
	u.fill("Paste the names", strings.Join(names, "\n"))
	u.WaitText("#plan", " players")
}

func (u user) opensTheProjector() user {
	u.t.Helper()
	u.tap("Open the projector")
	projector := user{u.OpenedTab(), u.t}
	projector.ready()
	return projector
}

// fitsTheScreen checks that a page does not scroll, even by a pixel.
func (u user) fitsTheScreen(shot string) {
	u.t.Helper()
	u.Shot(shot)
	const overflow = `[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight,
		innerWidth - document.documentElement.clientWidth]`
	if over := browsertest.Eval[[3]int](u.Page, overflow); over[0] > 0 || over[1] > 0 || over[2] > 0 {
		u.t.Errorf("%s is %d px too wide and %d px too tall, with a scrollbar of %d px", shot, over[0], over[1], over[2])
	}
}
