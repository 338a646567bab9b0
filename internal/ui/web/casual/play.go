package casual

import (
	"context"
	"errors"
	"net/http"

	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/odds"
)

type playPage struct {
	Screen *components.Screen
	Rules  *sport.Rules
	Story  story
	// Fold folds the graph away, or unfolds it.
	Fold          string
	Unfolded      bool
	Setup, Replay string
}

// play shows a casual match after doing what its form asks. The answer depends only on the address,
// so sending a form twice rolls once.
func (a app) play(w http.ResponseWriter, r request) {
	c, err := readCasual(r)
	switch {
	case err != nil && (r.query.Has("seed") || r.query.Has("moves")):
		a.badLink(w, err, components.Link{Label: "Start a new " + r.rules.About().Match, URL: components.RulesAddress("/play", r.rules), Main: true})
		return
	case err != nil:
		a.showSetup(w, r, err)
		return
	case r.query.Get("seed") == "":
		w.Header().Set("Location", c.address("/play", c.query()))
		w.Header().Set("Cache-Control", "no-store")
		w.WriteHeader(http.StatusSeeOther)
		return
	}

	p := components.Play{Rules: c.rules, RealDice: c.mode == withRealDice, Undo: c.mode == withRealDice, YouCallIt: c.youCallIt, Advisable: true}
	action, err := components.ReadAction(r.query)
	if err == nil {
		err = c.act(r.ctx, action, &p)
	}
	p.Note = components.Sentence(err)
	p.Match, p.Players, p.Quiz, p.Auto = c.match, c.players(), c.quiz, c.computersTurn()
	p.Form = components.Form{Method: "get", Action: c.address("/play", nil), Hidden: c.query()}
	replay := c.address("/replay", c.replayQuery())
	p.Links = []components.Link{{Label: "Replay", URL: replay}, {Label: "Rematch", URL: c.address("/play", c.terms()), Main: true}}
	c.showToss(&p)

	data := playPage{
		Screen: p.Screen(), Rules: c.rules, Unfolded: c.chances, Replay: replay,
		Fold: c.address("/play", with(c.query(), "chances", on(!c.chances))), Setup: c.address("/setup", c.terms()),
	}
	here := c.address("/play", c.query())
	if c.chances || data.Screen.Over {
		told := *c
		if c.quiz.Pending(c.view().Quiz) { // the graph would give the answer away
			told.match = c.match.Rewind(c.match.Len() - 1)
		}
		data.Story = a.story(r, &told, here)
	}
	a.Render(w, components.Page{Title: c.rules.About().Title, Section: "Play", Rules: c.rules, URL: here}, pages, "match", data)
}

// act does what a button asked for. A refusal leaves the match as it was.
func (c *casual) act(ctx context.Context, action components.Action, p *components.Play) error {
	before, turn := c.match.Len(), c.match.Turn()
	switch do := action.Do; {
	case do == "":
	case c.opens == 0:
		c.toss()
	case do == components.DoUndo:
		c.match, c.quiz = c.match.Rewind(max(before-1, 0)), components.Quiz{}
	case do == components.DoAnswer || do == components.DoReveal:
		c.quiz = c.quiz.After(action, c.view().Quiz)
	case do == components.DoMove:
		after, err := c.match.Play(action.Move)
		if err != nil {
			return err
		}
		c.match = after
	case do == components.DoAdvise && turn.Choice != nil:
		advice, err := c.rules.Advise(ctx, c.match)
		if errors.Is(err, odds.ErrTooLarge) {
			return errors.New("there is no advice for rules as long as these")
		} else if err != nil {
			return err
		}
		p.Advice = &advice
	case do == components.DoThrow && turn.Choice != nil && c.computersTurn():
		c.choose(ctx)
	case do == components.DoThrow:
		c.match = c.match.Throw(c.seed)
	}
	if c.youCallIt && c.match.Len() > before {
		c.quiz = components.Quiz{Asking: min(len(c.view().Quiz), 1)}
	}
	return nil
}

// choose makes the computer's choice: the best one or, if that cannot be worked out, the default.
func (c *casual) choose(ctx context.Context) {
	move := c.match.Turn().Choice[0]
	if solution, err := c.rules.Solve(ctx); err == nil {
		move = solution.Best(c.match.Position())
	}
	c.match, _ = c.match.Play(move) // the turn offered it
}
