package casual

import (
	"errors"
	"fmt"
	"hash/crc32"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/roster"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

type pickerPage struct {
	Tabs           []components.Link
	Names, Problem string
	Teams          int
	Skipped        []roster.Skipped
	// Question asks how to read the list, and Reading is the answer: "layout=names".
	Question *roster.Question
	Reading  string

	// Seed orders the hat, from which Drawn names have been taken. List tells when the names change.
	Seed  game.Seed
	Drawn int
	List  string

	Title, Picked, Left string
	Groups              [][]string
}

// picker draws names. They are posted, which keeps them out of the browser's history.
func (a app) picker(w http.ResponseWriter, r *http.Request) {
	data := pickerPage{Tabs: toolTabs("Name picker"), Teams: 2}
	if r.Method == http.MethodPost {
		r.Body = http.MaxBytesReader(w, r.Body, text.MaxFile)
		if r.ParseForm() != nil {
			a.Fail(w, http.StatusRequestEntityTooLarge, "The list could not be read", errors.New("it is garbled or larger than 5 MB; paste only the names"))
			return
		}
		if err := data.draw(r.PostForm); !errors.As(err, &data.Question) {
			data.Problem = components.Sentence(err)
		}
	}
	a.Render(w, components.Page{Title: "Name picker", Section: "Tools", Class: "pages"}, pages, "picker", data)
}

func (p *pickerPage) draw(form url.Values) error {
	p.Names, p.Reading = form.Get("names"), form.Get("reading")
	var options roster.Options
	option, value, _ := strings.Cut(p.Reading, "=")
	options.Set(option, value)
	list, err := roster.Read([]byte(p.Names), options)
	if err != nil {
		return err
	}
	names := roster.Labels(list.Players)
	p.Skipped = list.Skipped[:min(len(list.Skipped), 10)]
	p.List = fmt.Sprint(crc32.ChecksumIEEE([]byte(strings.Join(names, "\n"))))
	if p.Seed, err = readSeed(form); err != nil || form.Get("list") != p.List {
		p.Seed = newSeed()
	} else {
		p.Drawn, _ = readNumber(form, "drawn", 0, 0, len(names)) // a bad count starts the hat again
	}

	var badTeams error
	p.Teams, badTeams = readNumber(form, "teams", 2, 2, roster.MaxPlayers)
	switch rng := newSeed().Rand(0); form.Get("draw") {
	case "order":
		p.Title = "In order"
		for _, name := range roster.Order(rng, names) {
			p.Groups = append(p.Groups, []string{name})
		}
	case "pairs":
		p.Title = "Pairs"
		p.Groups, err = roster.Pairs(rng, names)
	case "teams":
		if badTeams != nil {
			return badTeams
		}
		p.Title = "Teams"
		p.Groups, err = roster.Teams(rng, names, p.Teams)
	default:
		p.pickOne(names)
	}
	return err
}

func (p *pickerPage) pickOne(names []string) {
	if p.Drawn == len(names) {
		p.Seed, p.Drawn = newSeed(), 0
	}
	p.Picked = roster.Order(p.Seed.Rand(0), names)[p.Drawn]
	p.Drawn++
	p.Left = strconv.Itoa(len(names)-p.Drawn) + " of " + strconv.Itoa(len(names)) + " left in the hat."
	if p.Drawn == len(names) {
		p.Left = "That is everyone. The next pick puts all the names back."
	}
}
