package server

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
)

// ErrNoDisplay means that there is no screen to open a browser on.
var ErrNoDisplay = errors.New("there is no display")

// OpenBrowser shows an address in the user's browser, and does not wait for it.
func OpenBrowser(url string) error {
	words := opener(runtime.GOOS, os.Getenv)
	if words == nil {
		return ErrNoDisplay
	}
	cmd := exec.Command(words[0], append(words[1:], url)...)
	if err := cmd.Start(); err != nil {
		return err
	}
	go func() { _ = cmd.Wait() }() // the address is printed too, so a failure loses nothing
	return nil
}

// opener is the command that opens an address, or nil without a display.
func opener(system string, getenv func(string) string) []string {
	switch remote := getenv("SSH_CONNECTION") != ""; {
	case system == "windows" && !remote:
		return []string{"rundll32", "url.dll,FileProtocolHandler"}
	case system == "darwin" && !remote:
		return []string{"open"}
	case getenv("DISPLAY") != "" || getenv("WAYLAND_DISPLAY") != "":
		return []string{"xdg-open"}
	}
	return nil
}
