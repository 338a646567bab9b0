package components

import (
	"html/template"
	"maps"
	"net/url"
	"slices"
	"strconv"
)

// write draws the dock as forms.
func (d *dock) write(m *markup) {
	m.add(`<form id="dock" class="dock" method="{}" action="{}" data-stay`, d.form.Method, d.form.Action)
	m.addIf(!d.form.Repeats, " data-single")
	m.addIf(d.auto, " data-auto")
	m.add(`><div class="ask"><p id="prompt" tabindex="-1" data-say><small>{}</small> <b>{}</b></p> `, d.note, d.prompt)
	if d.undo {
		m.add(`<button id="undo" form="undo-form" name="do" value="undo"`)
		m.addIf(d.moves == 0, " disabled")
		m.add(">Undo</button>")
	}
	m.add(`</div> <div id="controls" class="controls {}">`, d.colour)
	d.writeFaces(m)
	d.writeAnswers(m)
	for _, button := range d.buttons {
		writeButton(m, button)
	}
	for _, link := range d.links {
		m.add(`<a class="button`)
		m.addIf(link.Main, " primary")
		m.add(`" href="{}">{}</a>`, link.URL, link.Label)
	}
	m.add("</div>")
	d.endForm(m)
	if d.undo {
		m.add(`<form id="undo-form" method="{}" action="{}" data-stay data-single>`, d.form.Method, d.form.Action)
		d.endForm(m)
	}
}

func (d *dock) endForm(m *markup) {
	writeHidden(m, d.form.Hidden)
	m.add(`<input type="hidden" name="at" value="{}"></form>`, strconv.Itoa(d.moves))
}

func (d *dock) writeFaces(m *markup) {
	if d.faces == nil {
		return
	}
	m.add(`<div class="faces" data-key="{}">`, d.key)
	for i, row := range d.faces {
		m.add(`<div role="radiogroup" aria-label="{}" class="{}"><span dir="auto">{}</span>`, row.label, row.colour.String(), row.label)
		for face := 1; face <= row.faces; face++ {
			m.add(`<label><input type="radio" name="die{}" value="{}" required>`, strconv.Itoa(i+1), strconv.Itoa(face))
			writeDie(m, face)
			m.add("</label>")
		}
		m.add("</div>")
	}
	m.add(`<input type="hidden" name="dice" value="{}"></div> `, strconv.Itoa(len(d.faces)))
	m.add(`<button id="enter" class="primary" name="do" value="move">OK</button>`)
}

func (d *dock) writeAnswers(m *markup) {
	switch {
	case d.pad:
		m.add(`<div class="pad">`)
		for n := range largestOnPad + 1 {
			m.add(`<button name="answer" value="{}">{}</button>`, strconv.Itoa(n), strconv.Itoa(n))
		}
		m.add(`<button name="do" value="reveal">Show</button></div>`)
	case d.typed:
		m.add(`<input id="answer" name="answer" type="number" aria-labelledby="prompt" autocomplete="off" required data-key="{}{}"> `, d.prompt, d.note)
		m.add(`<button class="primary">Check</button><button name="do" value="reveal" formnovalidate>Show</button>`)
	}
}

func writeButton(m *markup, b Button) {
	m.add("<button")
	m.addIf(b.Main, ` id="go" class="primary" aria-keyshortcuts="Space"`)
	m.add(` name="{}" value="{}"`, b.Name, b.Value)
	m.addIf(b.Disabled, ` type="button" aria-disabled="true"`)
	m.addIf(b.Main && !b.Disabled, " autofocus")
	m.add(">{}", b.Label)
	m.addIf(b.Hint != "", " <small>{}</small>", b.Hint)
	m.add("</button> ")
}

func writeHidden(m *markup, fields url.Values) {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		for _, value := range fields[name] {
			m.add(`<input type="hidden" name="{}" value="{}">`, name, value)
		}
	}
}

// hidden is a form's hidden fields, for templates.
func hidden(fields url.Values) template.HTML {
	return draw(func(m *markup) { writeHidden(m, fields) })
}
