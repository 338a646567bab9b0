package browser

import (
	"encoding/json"
	"syscall/js"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/venue"
)

// Open opens the browser's store, through the global diceboutStorage that [Script] defines. Its methods
// wait for the browser, so they must not be called from a JavaScript callback.
func Open() (venue.Store, error) {
	storage := js.Global().Get("diceboutStorage")
	if storage.Type() != js.TypeFunction {
		return nil, lang.Errorf("this page has no way to store events")
	}
	return open(indexedDB{storage})
}

type indexedDB struct{ storage js.Value }

type request struct {
	Op       string   `json:"op"`
	Keys     []string `json:"keys,omitempty"`
	Prefix   string   `json:"prefix,omitempty"`
	Revision int      `json:"revision"`
	changes
}

// ask sends a request and waits for its reply. Both cross as JSON, which is one call however large.
func ask[T any](db indexedDB, r request) (reply T, err error) {
	text, err := json.Marshal(r)
	if err != nil {
		return reply, err
	}
	codec, done := js.Global().Get("JSON"), make(chan error, 1)
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- json.Unmarshal([]byte(codec.Call("stringify", args[0]).String()), &reply)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- explain(args[0].Get("name").String(), args[0].Get("message").String())
		return nil
	})
	defer reject.Release()
	db.storage.Invoke(codec.Call("parse", string(text))).Call("then", resolve, reject)
	err = <-done
	return reply, err
}

func explain(name, message string) error {
	if name == "QuotaExceededError" {
		return lang.Errorf("this browser’s storage is full, so nothing was changed; save a backup, then delete old events or free some space")
	}
	return lang.Errorf("this browser’s storage failed, so nothing was changed (%s: %s)", name, message)
}

func (db indexedDB) revision() (int, error) { return ask[int](db, request{Op: "revision"}) }

func (db indexedDB) get(keys ...string) ([]string, error) {
	return ask[[]string](db, request{Op: "get", Keys: keys})
}

func (db indexedDB) list(prefix string) (map[string]string, error) {
	return ask[map[string]string](db, request{Op: "list", Prefix: prefix})
}

func (db indexedDB) lock() (bool, error) { return ask[bool](db, request{Op: "lock"}) }

func (db indexedDB) unlock() error {
	_, err := ask[bool](db, request{Op: "unlock"})
	return err
}

func (db indexedDB) commit(revision int, c changes) (bool, error) {
	return ask[bool](db, request{Op: "commit", Revision: revision, changes: c})
}
