package classroom

import (
	"errors"
	"html/template"
	"reflect"
	"strconv"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A pupil is the live part of a device's page: the names to pick from, a match, or the lobby.
type pupil struct {
	Title, Path string
	// Live is the address of its updates. It names the match on show, so that its end stays there,
	// and changes with the seat, so that the stream starts again with the new cookie.
	Live string
	Me   string

	Names    []seatChoice
	Surround surround
	table    *table
	Lobby    *lobby
}

func (v *visit) newPupil(e *event.Event) (p *pupil, err error) {
	who := v.seated(e)
	p = &pupil{Title: titleOf(e), Path: pupilPath(e.Code), Live: pupilPath(e.Code) + "/live", Me: e.Names[who.Name], table: v.tableOf(e, who)}
	switch {
	case who.ID == 0:
		p.Names = seatChoices(e)
	case p.table != nil:
		p.Live += "?match=" + p.table.Match.ID.String()
	default:
		p.Live += "?seat=" + strconv.Itoa(int(who.ID))
		p.Lobby, err = v.newLobby(e, who)
	}
	return p, err
}

// looksLike saves most drawings: every result in the room wakes every device, and few have news.
func (p *pupil) looksLike(other *pupil) bool {
	if other != nil && p.table != nil && other.table != nil {
		return p.table.tableState == other.table.tableState
	}
	return reflect.DeepEqual(p, other)
}

func (p *pupil) draw() (drawing, error) {
	if p.table != nil {
		return p.table.draw(p)
	}
	return whole(p.html())
}

func (p *pupil) html() (html template.HTML, err error) {
	atEasel(func() { html, err = pages.HTML("pupil", p) })
	return html, err
}

func (v *visit) pupil() error {
	e, err := v.venue.Event(v.code)
	if err != nil {
		return err
	}
	v.countDevice()
	return v.showPupil(e, nil)
}

func (v *visit) showPupil(e *event.Event, refused error) error {
	p, err := v.newPupil(e)
	if err != nil {
		return err
	}
	live, err := p.draw()
	if err != nil {
		return err
	}
	shell, err := v.rooms.of(e).pupilShell(v.site, e)
	// A stale press needs no remark: the page now shows what got in ahead of it.
	if err == nil && refused != nil && !errors.Is(refused, event.ErrStale) {
		shell.remarks, err = pupilRemarks(e, components.Sentence(refused))
	}
	if err != nil {
		return err
	}
	page := messages.Get().(*[]byte)
	defer messages.Put(page)
	*page = shell.Append((*page)[:0], append(live, shell.remarks)...)
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.Header().Set("Content-Length", strconv.Itoa(len(*page)))
	v.w.WriteHeader(statusOf(refused))
	_, _ = v.w.Write(*page) // a visitor who has left needs no answer
	return nil
}

// A pupilShell is the frame that all of an event's devices share, with room for a remark.
type pupilShell struct {
	components.Shell
	title   string
	remarks template.HTML
}

func (r *room) pupilShell(site components.Site, e *event.Event) (shell pupilShell, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if shell.title = titleOf(e); shell.title == r.shell.title {
		return r.shell, nil
	}
	if shell.remarks, err = pupilRemarks(e, ""); err != nil {
		return shell, err
	}
	if shell.Shell, err = site.Shell(components.Page{Title: shell.title, Rules: e.Rules(), URL: pupilPath(e.Code), Bare: true, Class: "pupil"}); err == nil {
		r.shell = shell
	}
	return shell, err
}

func pupilRemarks(e *event.Event, note string) (template.HTML, error) {
	return pages.HTML("pupil-remarks", struct{ Note, Path string }{note, pupilPath(e.Code)})
}

// answer shows the device what came of a request: the event as it now is or, if refused, still is.
func (v *visit) answer(e *event.Event, refused error) error {
	if refused != nil {
		var err error
		if e, err = v.venue.Event(v.code); err != nil {
			return err
		}
	}
	return v.showPupil(e, refused)
}

func (v *visit) pupilLive() error {
	e, err := v.venue.Event(v.code)
	if err != nil {
		return err
	}
	// Without a seat this is -1, which hears of no roll.
	entrant := v.seated(e).Entrant
	if entrant == 0 {
		entrant = -1
	}
	watcher, err := v.venue.Watch(v.code, entrant)
	if err != nil {
		return err
	}
	defer watcher.Stop()

	var shown *pupil
	nudged := func() <-chan struct{} { return v.rooms.of(e).nextAnswer() }
	return v.follow(feed{changed: watcher.Changed, nudged: nudged, draw: func() (drawing, error) {
		e = watcher.Event()
		p, err := v.newPupil(e)
		if err != nil || p.looksLike(shown) {
			return nil, err
		}
		shown = p
		return p.draw()
	}})
}
