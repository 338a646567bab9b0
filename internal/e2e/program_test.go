package e2e

import (
	"bufio"
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/host/singlefile"
	"github.com/dicebout/dicebout/internal/ui/cli"
)

// beProgram is set in the environment when the test binary is run as the dicebout command.
const beProgram = "DICEBOUT_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(beProgram) != "" {
		go func() { // its input closes when the test ends, or crashes
			_, _ = io.Copy(io.Discard, os.Stdin)
			os.Exit(0)
		}()
		os.Exit(cli.Main())
	}
	browsertest.Main(m)
}

// A server is "dicebout serve", reached over a network that the test can break.
type server struct {
	// address is the site's, and organiserLink is the one that the command printed.
	address, organiserLink string
	// While cut is set, every request fails. While stalled is locked, every request waits.
	cut     atomic.Bool
	stalled sync.RWMutex
}

func serve(t *testing.T) *server {
	t.Helper()
	link := startProgram(t)
	s := &server{}
	forward := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: link.Scheme, Host: link.Host})
	forward.ErrorLog = log.New(io.Discard, "", 0)
	network := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.stalled.RLock()
		cut := s.cut.Load()
		s.stalled.RUnlock()
		if cut {
			panic(http.ErrAbortHandler)
		}
		r.Header["X-Forwarded-For"] = nil
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		network.CloseClientConnections()
		network.Close()
	})
	s.address, s.organiserLink = browsertest.OnHost(network.URL), link.String()
	return s
}

// startProgram runs "dicebout serve" until the test ends, and returns the link that it prints.
func startProgram(t *testing.T) *url.URL {
	t.Helper()
	cmd := exec.Command(os.Args[0], "serve", "--no-open", "--addr", "127.0.0.1:0", "--data", t.TempDir())
	cmd.Env = append(os.Environ(), beProgram+"=1")
	var complaints strings.Builder
	cmd.Stderr = &complaints
	input, inputErr := cmd.StdinPipe()
	output, outputErr := cmd.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(input.Close(), cmd.Wait()); err != nil {
			t.Errorf("dicebout serve: %v\n%s", err, &complaints)
		}
	})
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("dicebout serve printed no address: %v", err)
	}
	words := strings.Fields(line)
	link, err := url.Parse(words[len(words)-1])
	if err != nil {
		t.Fatal(err)
	}
	return link
}

var buildSingleFile = sync.OnceValues(func() ([]byte, error) { return singlefile.Build(context.Background()) })

// saveSingleFile puts the single file on the disk, and returns its address.
func saveSingleFile(t testing.TB) string {
	t.Helper()
	page, err := buildSingleFile()
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "dice games.html")
	if err := os.WriteFile(path, page, 0o644); err != nil {
		t.Fatal(err)
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
