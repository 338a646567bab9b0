package server

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"
	"time"
)

// A stalled reader takes the opening of a stream, and then nothing more.
type stalled struct {
	*httptest.ResponseRecorder
	stuck chan struct{}
	ctx   context.Context
}

func (s stalled) Write(message []byte) (int, error) {
	if s.Body.Len() == 0 {
		return s.Body.Write(message)
	}
	close(s.stuck)
	<-s.ctx.Done()
	return 0, s.ctx.Err()
}

func TestAStalledReaderSlowsNobody(t *testing.T) {
	s := newSchool(t)
	code := s.organiser().create(2, "game", "fencing", "room", "devices")
	ada, ben, play := s.pupil(code, 1), s.pupil(code, 2), pupilPath(code)+"/play"
	ada.post(play, "do", "begin", "match", "1").wantOK()
	for _, path := range []string{"/live", "/projector/live"} {
		r := ben.request(http.MethodGet, pupilPath(code)+path, "", nil)
		for _, c := range ben.client.Jar.Cookies(r.URL) {
			r.AddCookie(c)
		}
		reader := stalled{httptest.NewRecorder(), make(chan struct{}), t.Context()}
		go s.ServeHTTP(reader, r)
		<-reader.stuck
	}
	until := ben.listen(pupilPath(code) + "/live")
	for roll := range 10 {
		ada.post(play, "do", "throw", "match", "1", "at", fmt.Sprint(roll)).wantOK()
		until(fmt.Sprintf(`data-moves="%d"`, roll+1))
	}
}

func TestAStreamOutlastsTheTimeOutsThroughAProxyWithTLS(t *testing.T) {
	const timeOut = 300 * time.Millisecond
	s := newSchool(t)
	code := s.organiser().create(2, "room", "devices")
	hasty := httptest.NewUnstartedServer(s.App)
	hasty.Config.ReadTimeout, hasty.Config.WriteTimeout = timeOut, timeOut
	hasty.Start()
	t.Cleanup(hasty.Close)
	proxy := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(must(url.Parse(hasty.URL)))
		r.SetXForwarded()
	}})
	t.Cleanup(proxy.Close)

	pupil := s.stranger()
	pupil.school, pupil.client.Transport = &school{App: s.App, t: t, url: proxy.URL}, proxy.Client().Transport
	pupil.get(pupilPath(code)).wantOK("Tap your name")
	until := pupil.listen(pupilPath(code) + "/live")
	until(class[0])
	time.Sleep(2 * timeOut)
	s.organiser().post(deskPath(code)+"/rename", "person", "1", "name", "Ada Renamed").wantOK()
	until("Ada Renamed")
}

func TestWhatIsAroundTheBoardKeepsUp(t *testing.T) {
	s := newSchool(t)
	code := s.organiser().create(2, "game", "fencing", "room", "devices")
	ada, ben, play := s.pupil(code, 1), s.pupil(code, 2), pupilPath(code)+"/play"
	ada.post(play, "do", "begin", "match", "1").wantOK("Share one device")
	s.organiser().post(deskPath(code)+"/rename", "person", "1", "name", "Ada Renamed").wantOK()
	ada.get(pupilPath(code)).wantOK(`<small dir="auto">Ada Renamed</small></h1>`)
	for _, pupil := range []*visitor{ada, ben} {
		pupil.post(play, "do", "begin", "match", "1", "shared", "on").wantOK()
	}
	ada.get(pupilPath(code)).wantOK("Use two devices")
}
