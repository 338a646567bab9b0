package server

import (
	"bufio"
	"context"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/venuetest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// class is 31 made-up names, some of them long.
var class = strings.Split("Ada Okafor,Ben Lindqvist,Maximiliana Featherstonehaugh-Cholmondeley,Chloé Dubois,Dev Patel,"+
	"Efua Mensah-Bonsu,Farid Haddad,Grace O’Sullivan,Hiro Tanaka,Isabella Fernández de la Cruz,Jonah Weiss,Kasia Wiśniewska,"+
	"Luca Romano,Mei Chen,Noor Rahman,Oluwaseun Adebayo-Williams,Priya Venkataraghavan,Quinn Murphy,Rosa Silva,Sam Jones,"+
	"Sam Taylor,Tariq Aziz,Uma Nair,Viktor Horváth,Wren Abbott,Ximena Gutiérrez Valenzuela,Yusuf Demir,Zoë van der Berg,"+
	"Alexandros Papadopoulos,Bo Li,Nguyễn Thị Minh Khai", ",")

var (
	testSite            = classroom.WithEvents(components.Site{Catalogue: sport.NewCatalogue(analysis.New()), Languages: append(translations.All(), lang.Pseudo())})
	deskPath, pupilPath = classroom.DeskPath, classroom.PupilPath
)

// A school is a real server on loopback, with a real store.
type school struct {
	*App
	t        *testing.T
	dir, url string
	server   *Server
	stop     func()
}

func newSchool(t *testing.T) *school {
	t.Helper()
	return openSchool(t, t.TempDir(), Options{Addr: "127.0.0.1:0"})
}

func openSchool(t *testing.T, dir string, where Options, changes ...func(*App)) *school {
	t.Helper()
	return openSchoolAt(t, venuetest.Open(t, dir), dir, where, changes...)
}

func openSchoolAt(t *testing.T, v *venue.Venue, dir string, where Options, changes ...func(*App)) *school {
	t.Helper()
	app := must(NewApp(Config{Site: testSite, Casual: casual.New(testSite), Venue: v}))
	s := &school{App: app, t: t, dir: dir, server: must(app.Listen(where))}
	for _, change := range changes {
		change(app)
	}
	s.url = s.server.URL()
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if err := s.server.Serve(ctx, app.site, app); err != nil {
			t.Error(err)
		}
	}()
	s.stop = func() {
		cancel()
		<-stopped
		_ = v.Close()
	}
	t.Cleanup(s.stop)
	return s
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (s *school) event(code string) *event.Event { return must(s.venue.Event(code)) }

func (s *school) key() string { return must(s.venue.OrganiserKey()) }

// A visitor is a browser without scripts.
type visitor struct {
	*school
	client *http.Client
	header http.Header
}

func (s *school) stranger() *visitor {
	transport := &http.Transport{}
	s.t.Cleanup(transport.CloseIdleConnections)
	return &visitor{s, &http.Client{Jar: must(cookiejar.New(nil)), Transport: transport}, http.Header{}}
}

func (s *school) organiser() *visitor {
	v := s.stranger()
	v.post("/events/key", "key", s.key()).wantOK()
	return v
}

func (s *school) pupil(code string, person event.PersonID) *visitor {
	v := s.stranger()
	v.post(pupilPath(code)+"/seat", "person", fmt.Sprint(person)).wantOK()
	return v
}

// create makes an event of the first so many of the class, seeded by the list.
func (v *visitor) create(players int, fields ...string) string {
	v.t.Helper()
	r := v.post("/events/new", append(fields, "names", strings.Join(class[:players], "\n"), "listed", "on", "do", "draw")...).wantOK()
	return strings.TrimPrefix(r.path, "/events/")
}

type reply struct {
	visitor    *visitor
	request    *http.Request
	t          *testing.T
	status     int
	header     http.Header
	path, body string
}

func (v *visitor) request(method, path, kind string, body io.Reader) *http.Request {
	r := must(http.NewRequestWithContext(v.t.Context(), method, v.url+path, body))
	r.Header = v.header.Clone()
	r.Header.Set("Content-Type", kind)
	if host := v.header.Get("Host"); host != "" {
		r.Host = host
	}
	return r
}

// send reads a stream only as far as its first message.
func (v *visitor) send(r *http.Request) reply {
	response, err := v.client.Do(r)
	if err != nil {
		v.t.Error(err)
		return reply{t: v.t}
	}
	defer response.Body.Close()
	got := reply{t: v.t, visitor: v, request: response.Request, status: response.StatusCode, header: response.Header, path: response.Request.URL.Path}
	if response.Header.Get("Content-Type") == "text/event-stream" {
		got.body = nextMessage(bufio.NewReader(response.Body))
	} else {
		got.body = string(must(io.ReadAll(response.Body)))
	}
	return got
}

func nextMessage(stream *bufio.Reader) string {
	for {
		line, err := stream.ReadString('\n')
		if err != nil || strings.HasPrefix(line, "data: ") || line == "event: refresh\n" {
			return line
		}
	}
}

func (v *visitor) get(path string) reply { return v.send(v.request(http.MethodGet, path, "", nil)) }

func (v *visitor) post(path string, fields ...string) reply {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return v.send(v.request(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode())))
}

// listen opens a stream, and gives a way to wait until a message has some text.
func (v *visitor) listen(path string) (until func(text string)) {
	ctx, cancel := context.WithTimeout(v.t.Context(), 20*time.Second)
	response := must(v.client.Do(v.request(http.MethodGet, path, "", nil).WithContext(ctx))) //nolint:bodyclose // at the test's end
	v.t.Cleanup(func() {
		cancel()
		response.Body.Close()
	})
	stream := bufio.NewReader(response.Body)
	return func(text string) {
		v.t.Helper()
		for message := "first"; !strings.Contains(message, text); {
			if message = nextMessage(stream); message == "" {
				v.t.Fatalf("the stream ended without %q", text)
			}
		}
	}
}

func (r reply) has(text string) bool { return strings.Contains(html.UnescapeString(r.body), text) }

func (r reply) want(status int, texts ...string) reply {
	r.t.Helper()
	if r.status != status {
		r.t.Fatalf("%s: status %d, want %d:\n%s", r.path, r.status, status, golden.Text(r.body))
	}
	for _, text := range texts {
		if !r.has(text) {
			r.t.Fatalf("%s lacks %q:\n%s", r.path, text, golden.Text(r.body))
		}
	}
	return r
}

func (r reply) wantOK(texts ...string) reply {
	r.t.Helper()
	return r.want(http.StatusOK, texts...)
}

func (r reply) lacks(texts ...string) reply {
	r.t.Helper()
	for _, text := range texts {
		if r.has(text) {
			r.t.Errorf("%s shows %q", r.path, text)
		}
	}
	return r
}
