package casual

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/roster"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// What the name picker's buttons ask for.
const (
	drawOne   = "one"
	drawOrder = "order"
	drawPairs = "pairs"
	drawTeams = "teams"
	// drawRefill puts everybody back in the hat.
	drawRefill = "refill"
	// drawEnter is the Enter key, in the number of teams or on an answer.
	drawEnter = "enter"
	// drawNothing shows the last draws again, after a reload.
	drawNothing = "nothing"
)

// pickerView is the name picker after one press.
type pickerView struct {
	pickerState
	// typed is the text in the names field, and names are the players in it.
	typed, namesProblem string
	names               []string
	teams               numberField
	questions           []pickerQuestion
	// notes and leftOut say what was left out of the list.
	notes, leftOut []string
	// drew is the draw that this press made, and refilled is set if a new list refilled the hat.
	drew     string
	refilled bool
	// seed is for the next press. So a form that is sent twice draws the same.
	seed game.Seed
}

// A pickerQuestion asks how to read the list. It stays on show once answered, to be changed.
type pickerQuestion struct {
	*roster.Question
	// field is the name of its radio buttons, and answer the value of the chosen one.
	field, answer string
}

func answerOf(c roster.Choice) string { return c.Option + "=" + c.Value }

// picker draws names. They are posted, which keeps them out of the browser's history.
func (a app) picker(w http.ResponseWriter, r *http.Request) {
	response := a.Respond(w, r)
	p := response.P
	view := pickerView{teams: numberField{name: "teams", text: "2"}, seed: newSeed()}
	if r.Method == http.MethodPost {
		r.Body = http.MaxBytesReader(w, r.Body, text.MaxFile)
		if r.ParseForm() != nil {
			response.Fail(http.StatusRequestEntityTooLarge, p.Sprintf("The list could not be read"),
				lang.Errorf("it is garbled or larger than 5 MB; paste only the names"))
			return
		}
		view.press(p, r.PostForm)
	}
	page := components.Page{Title: p.Sprintf("Name picker"), Section: components.SectionTools, URL: "/tools/names", Class: "pages"}
	page.Redraw = components.Redraw{ID: "hat", PostTo: "/tools/names", Button: components.Button{Name: "draw", Value: drawNothing}}
	response.Render(page, pickerPage(p, view))
}

func (v *pickerView) press(p *lang.Printer, form url.Values) {
	v.pickerState, v.typed = readPickerState(form.Get("state")), form.Get("names")
	v.teams.text = cmp.Or(form.Get("teams"), v.teams.text)
	draw, before := cmp.Or(form.Get("draw"), drawOne), v.pickerState
	switch {
	case draw == drawNothing:
		if v.Text != "" {
			v.readNames(p, nil)
		}
		return
	case strings.TrimSpace(v.typed) == "":
		v.namesProblem = p.Sprintf("Type or paste some names first.")
		return
	case form.Has("state") && !isSameList(v.Text, v.typed):
		v.pickerState, v.refilled = pickerState{List: v.List + 1}, len(v.Taken) > 0
		form = with(form, answerField(0), "", answerField(1), "")
	}
	v.Text = v.typed
	if !v.readNames(p, form) {
		if v.namesProblem != "" {
			v.pickerState, v.refilled = before, false // a slip must not empty the hat
		} else if draw != drawEnter {
			v.Waiting = draw
		}
		return
	}
	if len(before.Answers) > 0 && !slices.Equal(before.Answers, v.Answers) {
		v.Picked, v.Groups, v.Kind = "", nil, "" // they were drawn from another reading
	}
	if draw == drawEnter && slices.Equal(before.Answers, v.Answers) {
		draw = drawTeams
	} else if draw == drawEnter {
		draw = cmp.Or(v.Waiting, drawNothing)
	}
	v.Waiting = ""
	v.draw(p, draw, form)
}

func answerField(question int) string {
	if question == 0 {
		return "reading"
	}
	return "reading-" + strconv.Itoa(question+1)
}

// readNames reads the list with the form's answers, or else the earlier ones. An answer counts only if
// the list raises its question. It reports whether there are names to draw.
func (v *pickerView) readNames(p *lang.Printer, form url.Values) bool {
	var options roster.Options
	if option, value, ok := strings.Cut(form.Get("reading"), "="); ok && !form.Has("state") {
		options.Set(option, value) // from a program, which need not be asked first
	}
	earlier := v.Answers
	v.Answers = nil
	list, err := roster.Read([]byte(v.Text), options)
	for asked := (*roster.Question)(nil); errors.As(err, &asked); list, err = roster.Read([]byte(v.Text), options) {
		n := len(v.questions)
		q := pickerQuestion{Question: asked, field: answerField(n)}
		answer := form.Get(q.field)
		if answer == "" && n < len(earlier) {
			answer = earlier[n]
		}
		chosen := slices.IndexFunc(asked.Choices, func(c roster.Choice) bool { return answerOf(c) == answer })
		if chosen < 0 || slices.Contains(v.Answers, answer) {
			v.questions = append(v.questions, q)
			return false
		}
		q.answer = answer
		v.questions, v.Answers = append(v.questions, q), append(v.Answers, answer)
		options.Set(asked.Choices[chosen].Option, asked.Choices[chosen].Value)
	}
	if err != nil {
		v.namesProblem = components.Refusal(p, err)
		return false
	}
	const mostListed = 10
	v.names, v.notes = roster.Labels(list.Players), list.Notes(p)
	for _, s := range list.LeftOutLines()[:min(list.LeftOut(), mostListed)] {
		v.leftOut = append(v.leftOut, s.Say(p))
	}
	return true
}

func (v *pickerView) draw(p *lang.Printer, draw string, form url.Values) {
	seed, err := readSeed(form)
	if err != nil {
		seed = newSeed()
	}
	var groups [][]string
	switch rng := seed.Rand(0); draw {
	case drawNothing:
		return
	case drawRefill:
		v.Taken, v.Picked = nil, ""
	case drawOrder:
		for _, name := range roster.Order(rng, v.names) {
			groups = append(groups, []string{name})
		}
	case drawPairs:
		groups, err = roster.Pairs(rng, v.names)
		v.namesProblem = components.Refusal(p, err)
	case drawTeams:
		if len(v.names) < 2 {
			v.namesProblem = p.Sprintf("Teams need at least 2 names. Add another.")
		} else if v.teams = readNumberField(p, form, "teams", 2, 2, len(v.names)); v.teams.problem == "" {
			v.teams.text = strconv.Itoa(v.teams.value)
			groups, _ = roster.Teams(rng, v.names, v.teams.value) // the number is in range
		}
	default:
		draw = drawOne
		order := roster.Order(rng, v.names)
		if !form.Has("state") {
			v.Taken = takenByCount(form, v.names, order)
		}
		v.pick(order)
	}
	if groups != nil {
		v.Kind, v.Groups = draw, groups
	}
	if v.namesProblem == "" && v.teams.problem == "" {
		v.drew = draw
	}
}

func (v pickerView) hatStatus(p *lang.Printer) string {
	total, left := len(v.names), len(v.inHat(v.names))
	switch {
	case total == 0 || v.Picked == "" && v.drew != drawRefill:
		return p.Sprintf("Nobody is picked twice until everyone has had a turn.")
	case left == 0:
		return p.Sprintf("That is everyone. The next pick puts all the names back.")
	case v.refilled:
		return p.Sprintf("A new list, so a new hat: %d of %d left in it.", left, total)
	}
	return p.Sprintf("%d of %d left in the hat.", left, total)
}

func (v pickerView) groupsTitle(p *lang.Printer) string {
	switch v.Kind {
	case drawPairs:
		return p.Sprintf("Pairs")
	case drawTeams:
		return p.Sprintf("Teams")
	}
	return p.Sprintf("In order")
}
