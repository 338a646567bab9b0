package casual

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const (
	recordsPath = "/records"
	// These match 9-memory.js.
	memoryVersion = 1
	mostRecords   = 40
)

// deviceMemory is the part of what a device remembers that the records page is sent.
type deviceMemory struct {
	Version int `json:"version"`
	// Records has the latest first.
	Records []struct {
		Pair    [2]string     `json:"pair"`
		Game    string        `json:"game"`
		Rules   string        `json:"rules"`
		Matches []matchResult `json:"matches"`
	} `json:"records"`
}

type recordsView struct {
	p *lang.Printer
	// sent is set once the script has sent the device's memory.
	sent    bool
	problem string
	pairs   []*pairRecord
}

// A pairRecord is all the matches between two names.
type pairRecord struct {
	names [2]string
	wins  [3]int
	games []gameRecord
}

// A gameRecord is those of them that were played by one set of rules.
type gameRecord struct {
	// place is its place in the memory, and rules is nil if they can no longer be read.
	place int
	rules *sport.Rules
	wins  [3]int
	// chosen is set for the one that is set beside the odds, in endings. If it cannot be, problem says why.
	chosen  bool
	endings *sample.Comparison
	problem string
}

// records shows each pair's record. The device posts what it remembers, and the server keeps none of it.
func (a app) records(w http.ResponseWriter, r *http.Request) {
	response := a.Respond(w, r)
	view := &recordsView{p: response.P, sent: r.Method == http.MethodPost}
	if view.sent {
		r.Body = http.MaxBytesReader(w, r.Body, text.MaxFile)
		ctx, cancel := context.WithTimeout(r.Context(), components.WorkPatience)
		defer cancel()
		memory, err := readMemory(r)
		chosen, _ := strconv.Atoi(r.PostFormValue("record")) // otherwise the latest
		view.problem = components.Refusal(view.p, err)
		view.read(ctx, a.Catalogue, memory, chosen)
	}
	response.Render(components.Page{Title: view.p.Sprintf("Records"), Section: components.SectionPlay, URL: recordsPath, Class: "pages"}, view.draw())
}

func readMemory(r *http.Request) (memory deviceMemory, err error) {
	if err = r.ParseForm(); err == nil && r.PostForm.Get("memory") == "" {
		return memory, nil
	} else if err == nil {
		err = json.Unmarshal([]byte(r.PostForm.Get("memory")), &memory)
	}
	switch {
	case memory.Version > memoryVersion:
		return deviceMemory{}, lang.Errorf("a newer dicebout wrote the records on this device; use that one, or forget them")
	case err != nil || memory.Version < 1 || len(memory.Records) > mostRecords:
		return deviceMemory{}, lang.Errorf("the records on this device are damaged; forget them to start again")
	}
	return memory, nil
}

func (v *recordsView) read(ctx context.Context, games *sport.Catalogue, memory deviceMemory, chosen int) {
	for place, record := range memory.Records {
		names := [2]string{sayRecordName(v.p, record.Pair[0]), sayRecordName(v.p, record.Pair[1])}
		at := slices.IndexFunc(v.pairs, func(pair *pairRecord) bool {
			return strings.EqualFold(pair.names[0], names[0]) && strings.EqualFold(pair.names[1], names[1])
		})
		if at < 0 {
			at, v.pairs = len(v.pairs), append(v.pairs, &pairRecord{names: names})
		}
		pair, g := v.pairs[at], gameRecord{place: place, chosen: place == chosen}
		endings := map[string]int64{}
		for _, match := range record.Matches {
			if match.Winner >= 0 && match.Winner < len(g.wins) {
				g.wins[match.Winner]++
				pair.wins[match.Winner]++
			}
			for _, ending := range match.Endings {
				endings[ending]++
			}
		}
		var err error
		if g.rules, err = rememberedRules(games, record.Game, record.Rules); err == nil && g.chosen {
			g.endings, err = compareEndings(ctx, v.p, g.rules, endings)
		}
		g.problem = components.Refusal(v.p, err)
		pair.games = append(pair.games, g)
	}
}

func rememberedRules(games *sport.Catalogue, name, rules string) (*sport.Rules, error) {
	query, _ := url.ParseQuery(rules) // what cannot be read is left out, and the rest is checked
	s, err := games.Open(name, query)
	if err != nil {
		return nil, err
	}
	return s.Rules(s.Settings(query)...)
}

func compareEndings(ctx context.Context, p *lang.Printer, r *sport.Rules, endings map[string]int64) (*sample.Comparison, error) {
	// No game has this many endings, and each would get a row.
	const mostEndings = 200
	if len(endings) > mostEndings {
		return nil, lang.Errorf("the records on this device are damaged; forget them to start again")
	}
	compared, err := sample.CompareAPair(ctx, p, r, endings)
	if err != nil {
		return nil, err
	}
	return &compared, nil
}

// score words a count of wins between the pair.
func (r *pairRecord) score(p *lang.Printer, wins [3]int) string {
	one, two := p.BeforeNumber(r.names[0]), p.BeforeNumber(r.names[1])
	oneWins, twoWins, draws := wins[0], wins[1], wins[game.Nobody]
	if draws == 0 {
		return p.Sprintf("%s %d, %s %d", one, oneWins, two, twoWins)
	}
	return p.Plural(draws, "%s %d, %s %d, %d draw", "%s %d, %s %d, %d draws", one, oneWins, two, twoWins, draws)
}

func (g gameRecord) title(p *lang.Printer) string {
	if g.rules == nil {
		return p.Sprintf("Another game")
	}
	title, rules := g.rules.Words(p).About().Title, g.rules.Words(p).Summary()
	return p.Sprintf("%s, %s", title, rules)
}
