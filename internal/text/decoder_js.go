package text

import "syscall/js"

// platformDecoder uses the browser's tables, which keeps a megabyte of them out of the page.
func platformDecoder(name string) (decode decoder) {
	// The constructor throws if it does not know the name.
	defer func() {
		if recover() != nil {
			decode = nil
		}
	}()
	textDecoder := js.Global().Get("TextDecoder").New(name)
	return func(data []byte) string {
		array := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(array, data)
		return textDecoder.Call("decode", array).String()
	}
}
