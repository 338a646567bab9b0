package components

import (
	"testing"
	"testing/fstest"
)

func TestJoinDropsOnlyWhatHasNoEffect(t *testing.T) {
	sources := fstest.MapFS{
		"1.js": {Data: []byte("// a note\r\n/**\r\n * @param x\r\n */\r\n  const a = \"//\"; // why\r\n")},
		"2.js": {Data: []byte("/** @type {B} */ (b).c();\n\n/* one */ d(); /* two */\n  /* gone */\n* { e: f }")},
	}
	want := "const a = \"//\"; // why\n/** @type {B} */ (b).c();\n/* one */ d(); /* two */\n* { e: f }\n"
	if got := Join(sources, "*.js"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
