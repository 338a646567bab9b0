//go:build !js

package text

import "golang.org/x/text/encoding/htmlindex"

func platformDecoder(name string) decoder {
	e, err := htmlindex.Get(name)
	if err != nil {
		return nil
	}
	return func(data []byte) string {
		decoded, _ := e.NewDecoder().Bytes(data) // bad bytes become U+FFFD, and are no error
		return string(decoded)
	}
}
