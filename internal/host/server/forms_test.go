package server

import (
	"bytes"
	"cmp"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/dicebout/dicebout/internal/golden"
)

func (v *visitor) upload(fields ...string) reply { return v.uploadTo("/events/new", fields...) }

func (v *visitor) uploadTo(path string, fields ...string) reply {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		must(must(form.CreateFormFile(fields[i], "class.csv")).Write([]byte(fields[i+1])))
	}
	form.Close()
	return v.send(v.request(http.MethodPost, path, form.FormDataContentType(), &body))
}

func (r reply) elements(tags ...string) []*html.Node {
	var found []*html.Node
	for n := range must(html.Parse(strings.NewReader(r.body))).Descendants() {
		if n.Type == html.ElementNode && slices.Contains(tags, n.Data) {
			found = append(found, n)
		}
	}
	return found
}

func attribute(n *html.Node, name string) (value string, present bool) {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

func valueOf(n *html.Node, name string) string {
	value, _ := attribute(n, name)
	return value
}

func has(n *html.Node, name string) bool {
	_, present := attribute(n, name)
	return present
}

func textOf(n *html.Node) string {
	var text strings.Builder
	for child := range n.Descendants() {
		if child.Type == html.TextNode {
			text.WriteString(child.Data)
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// byID is an element, or nil.
func (r reply) byID(id string) *html.Node {
	for n := range must(html.Parse(strings.NewReader(r.body))).Descendants() {
		if valueOf(n, "id") == id {
			return n
		}
	}
	return nil
}

// hidden is the value of the first field or button with a name.
func (r reply) hidden(name string) string {
	r.t.Helper()
	for _, n := range r.elements("input", "button") {
		if valueOf(n, "name") == name {
			return valueOf(n, "value")
		}
	}
	r.t.Fatalf("%s has no field %s", r.path, name)
	return ""
}

// problemBeside is the message that a field is described by, or empty.
func (r reply) problemBeside(name string) string {
	for _, field := range r.elements("input") {
		for _, message := range r.elements("p") {
			if id := valueOf(field, "aria-describedby"); valueOf(field, "name") == name && id != "" && valueOf(message, "id") == id {
				return textOf(message)
			}
		}
	}
	return ""
}

// fieldsOf is what a browser would send of a form, as names and values in turn.
func fieldsOf(form *html.Node) (fields []string) {
	for n := range form.Descendants() {
		name, kind := valueOf(n, "name"), valueOf(n, "type")
		switch {
		case name == "" || kind == "file" || n.Data == "button":
		case kind == "checkbox" || kind == "radio":
			if has(n, "checked") {
				fields = append(fields, name, cmp.Or(valueOf(n, "value"), "on"))
			}
		case n.Data == "textarea" && n.FirstChild != nil:
			fields = append(fields, name, n.FirstChild.Data)
		case n.Data == "select":
			options := slices.DeleteFunc(slices.Collect(n.ChildNodes()), func(o *html.Node) bool { return o.Data != "option" })
			chosen := max(0, slices.IndexFunc(options, func(o *html.Node) bool { return has(o, "selected") }))
			fields = append(fields, name, valueOf(options[chosen], "value"))
		default:
			fields = append(fields, name, valueOf(n, "value"))
		}
	}
	return fields
}

// An edit changes what a form sends.
type edit func(fields []string) []string

// fill gives the first field with a name a value, and adds the field if the form would not send it.
func fill(name, value string) edit {
	return func(fields []string) []string {
		for i := 0; i < len(fields); i += 2 {
			if fields[i] == name {
				fields[i+1] = value
				return fields
			}
		}
		return append(fields, name, value)
	}
}

// retype changes the field that has a name and a value. With no new value, it unticks it.
func retype(name, was string, now ...string) edit {
	return func(fields []string) []string {
		for i := 0; i < len(fields); i += 2 {
			if fields[i] == name && fields[i+1] == was && len(now) > 0 {
				return slices.Replace(fields, i+1, i+2, now[0])
			} else if fields[i] == name && fields[i+1] == was {
				return slices.Delete(fields, i, i+2)
			}
		}
		panic("the form has no " + name + "=" + was)
	}
}

// control is the first link or enabled button whose label starts with some text, or nil.
func (r reply) control(label string) *html.Node {
	for _, n := range r.elements("button", "a") {
		if strings.HasPrefix(textOf(n), label) && !has(n, "disabled") {
			return n
		}
	}
	return nil
}

// press follows a link or sends a button's form, as the visitor who was shown this page, however long ago.
func (r reply) press(label string, edits ...edit) reply {
	r.t.Helper()
	control := r.control(label)
	if control == nil {
		r.t.Fatalf("%s has nothing to press called %q:\n%s", r.path, label, golden.Text(r.body))
	}
	if control.Data == "a" {
		return r.visitor.get(valueOf(control, "href"))
	}
	form := control
	for form.Data != "form" {
		form = form.Parent
	}
	for _, other := range r.elements("form") {
		if has(control, "form") && valueOf(other, "id") == valueOf(control, "form") {
			form = other
		}
	}
	fields := fieldsOf(form)
	for _, change := range edits {
		fields = change(fields)
	}
	if has(control, "name") {
		fields = append(fields, valueOf(control, "name"), valueOf(control, "value"))
	}
	return r.visitor.post(valueOf(form, "action"), fields...)
}
