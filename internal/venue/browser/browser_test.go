//go:build !js

package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/host/toolchain"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// testPage runs this package's tests as WebAssembly, and shows what they print.
const testPage = `<!doctype html><title>Store</title><link rel="icon" href="data:,"><pre></pre>
<script src="storage.js"></script><script src="wasm_exec.js"></script>
<script>
globalThis.fs.writeSync = (_, bytes) => {
  document.querySelector("pre").append(new TextDecoder().decode(bytes));
  return bytes.length;
};
const go = new Go();
go.argv = ["test", "-test.v"];
go.exit = (status) => { document.querySelector("pre").id = "ended"; };
window.runTests = async () => go.run((await WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject)).instance);
</script>`

func TestInABrowser(t *testing.T) {
	browsertest.Need(t)
	dir := t.TempDir()
	must(toolchain.Browser.Go(t.Context(), "test", "-c", "-vet=off", "-o", filepath.Join(dir, "test.wasm"), "."))
	runtime := must(os.ReadFile(filepath.Join(must(toolchain.Root(t.Context())), "lib", "wasm", "wasm_exec.js")))
	for name, text := range map[string]string{"index.html": testPage, "storage.js": Script, "wasm_exec.js": string(runtime)} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()

	browsertest.InEachEngine(t, func(t *testing.T, engine browsertest.Engine) {
		p := browsertest.New(t, browsertest.Options{Engine: engine})
		p.Expect("Go program has already exited") // a timer of its runtime may outlast it
		p.Open(server.URL)
		p.Exec(`void window.runTests()`)
		// Each wait has its own time limit, which the whole suite might not meet on a busy machine.
		for lines := 1; !p.Has("#ended"); lines++ {
			p.WaitUntil(fmt.Sprintf(`document.querySelector("#ended") || document.querySelector("pre").childNodes.length > %d`, lines))
		}
		if printed := p.Text("#ended"); !strings.HasSuffix(strings.TrimSpace(printed), "PASS") || !strings.Contains(printed, "PASS: TestIndexedDBIsAStore") {
			t.Error(printed)
		} else {
			t.Log(printed)
		}

		const lock = `window.diceboutStorage({op: "lock"})`
		other := p.Tab()
		other.Open(server.URL)
		if !browsertest.Eval[bool](other, lock) || browsertest.Eval[bool](p, lock) {
			t.Error("two windows have the writer's lock, or neither")
		}
	})
}
