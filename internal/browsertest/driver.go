package browsertest

import (
	"encoding/json"
	"errors"
	"time"
)

// timeout is how long a step may take. It is generous because it only matters when a test fails.
const timeout = 60 * time.Second

// A driver controls one tab of one engine. What the engine cannot do returns [errors.ErrUnsupported].
type driver interface {
	navigate(address string) error
	reload() error
	// evaluate returns the value of an expression, or of the promise that it gives.
	evaluate(expression string) (json.RawMessage, error)
	execute(statements string) error
	click(x, y float64) error
	press(keys string) error
	// resize returns the size that the tab now has, which is wider if it cannot be so narrow.
	resize(Size) (Size, error)
	setAppearance(dark, motion bool) error
	screenshot(wholePage bool) ([]byte, error)
	pdf() ([]byte, error)
	// watchRequests reports the address of each request from now on.
	watchRequests(report func(address string))
	// newTab opens a tab with the same cookies and storage.
	newTab(console *console) (driver, error)
	// openedTab is the latest tab that this one has opened.
	openedTab(console *console) (driver, error)
	// kill ends the browser with no warning.
	kill() error
	close()
}

var (
	errTimeout = errors.New("timed out")
	errNoTab   = errors.New("no tab has been opened")
)

// retry calls attempt until it succeeds, and returns its last error if the time runs out.
func retry(attempt func() error) error {
	for deadline := time.Now().Add(timeout); ; time.Sleep(10 * time.Millisecond) {
		err := attempt()
		if err == nil {
			return nil
		}
		if time.Now().After(deadline) {
			return errors.Join(errTimeout, err)
		}
	}
}
