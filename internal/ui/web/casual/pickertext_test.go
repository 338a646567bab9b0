package casual_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

func postNames(handler http.Handler, form url.Values) string {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/tools/names", strings.NewReader(form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	handler.ServeHTTP(w, r)
	return w.Body.String()
}

// pickerForms are in the released page's fields. The list is the checksum of Ann, Bo, Cy and Di.
var pickerForms = []string{
	"names=Ann,Bo,Cy,Di&draw=one&seed=1&list=2615476173&drawn=0",
	"names=Ann,Bo,Cy,Di&draw=one&seed=1&list=2615476173&drawn=3",
	"names=Ann%0AMrs+Lane%0ATest+Student&draw=order",
	"names=Ann&draw=pairs",
	"names=Ann,Bo,Cy,Di&draw=teams&teams=2.5",
	"names=Ann,Bo,Cy,Di&draw=teams&teams=5",
	"names=Nkem,Okafor%0ATegan,Moss&draw=one",
	"names=Okafor,+Ada&draw=one&reading=layout%3Dlast-first",
	"names=&draw=one",
}

func TestTheNamePickerKeepsItsText(t *testing.T) {
	_, page := get("/tools/names")
	text := "==== GET\n" + mainText(page)
	for _, fields := range pickerForms {
		form, err := url.ParseQuery(fields)
		if err != nil {
			t.Fatal(err)
		}
		text += fmt.Sprintf("\n==== POST %s\n%s", fields, mainText(postNames(casual.New(newConfig()), form)))
	}
	golden.Check(t, "testdata/pages/picker.txt", text)
}
