package event

import (
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
)

// A Sample is what the class has seen under one set of rules.
type Sample struct {
	// Rules are those of one match or, in a team match of bouts, of one bout.
	Rules *sport.Rules
	// Endings counts by category.
	Endings map[string]int64
	// Winners counts the wins of the opener and of the other side, and the draws, by [game.Side]. It has
	// only the matches whose opener is known.
	Winners [3]int64
	// Unattended is how many of Endings the app finished by itself.
	Unattended int
	// FromPaper means that Endings are the organiser's totals, and winnersFromPaper that Winners are.
	FromPaper, winnersFromPaper bool
	// Unsorted counts the results that do not say enough to go in Endings: a winner without the ending
	// or the score, or a team's win without its bouts.
	Unsorted int
}

// Total is the number of matches, or of bouts, in Endings.
func (s Sample) Total() (total int64) {
	for _, n := range s.Endings {
		total += n
	}
	return total
}

// Samples has one sample for each set of rules that has been played, and always at least one.
// Those with nothing to compare come last. Walkovers are in none.
func (e *Event) Samples() ([]Sample, error) {
	var samples []*Sample
	byRules := map[*sport.Rules]*Sample{}
	under := func(rules *sport.Rules) *Sample {
		if byRules[rules] == nil {
			i := slices.IndexFunc(samples, func(s *Sample) bool { return s.Rules.String() == rules.String() })
			if i < 0 {
				i, samples = len(samples), append(samples, &Sample{Rules: rules, Endings: map[string]int64{}})
			}
			byRules[rules] = samples[i]
		}
		return byRules[rules]
	}
	under(e.opening.Bout(0)).addTally(e.Progress.Tally, e.Progress.Winners)
	under(e.RulesIn(KnockoutStage).Bout(0)).addTally(e.Progress.DecidingTally, e.Progress.DecidingWinners)

	for m := range e.allPlays {
		switch r, rules := m.Result, e.RulesOf(m); {
		case r == nil || r.Outcome == Walkover || r.Outcome == Void:
		case !rules.HasBouts():
			under(rules).addEnding(r.Ending, r.Score, r.By)
			if opener := m.SideOf(m.Opener()); opener != game.Nobody {
				under(rules).addWinner(r.Winner.Under(opener))
			}
		case m.Play == nil:
			under(rules.Bout(0)).addEnding("", nil, r.By)
		default:
			played, err := e.Replay(m)
			if err != nil {
				return nil, err
			}
			for i, bout := range played.Bouts() {
				end := sport.Result(bout.Match)
				under(rules.Bout(i)).addEnding(end.Ending, &end.Score, r.By)
				under(rules.Bout(i)).addWinner(end.Winner)
			}
		}
	}
	var seen, onlyUnsorted []Sample
	for _, s := range samples {
		if len(s.Endings) > 0 || s.Winners != [3]int64{} {
			seen = append(seen, *s)
		} else if s.Unsorted > 0 {
			onlyUnsorted = append(onlyUnsorted, *s)
		}
	}
	if seen = append(seen, onlyUnsorted...); seen == nil {
		seen = []Sample{*samples[0]}
	}
	return seen, nil
}

func (s *Sample) addTally(counts map[string]int, winners [3]int) {
	for key, n := range counts {
		s.Endings[key] += int64(n)
		s.FromPaper = true
	}
	for side, n := range winners {
		s.Winners[side] += int64(n)
		s.winnersFromPaper = s.winnersFromPaper || n > 0
	}
}

func (s *Sample) addEnding(ending string, score *[2]int, by Author) {
	competition := s.Rules.Competition()
	switch byScore := competition.ByScore(); {
	case s.FromPaper:
	case byScore && score == nil, !byScore && ending == "":
		s.Unsorted++
	default:
		result := game.Result{Ending: ending}
		if score != nil {
			result.Score = *score
		}
		s.Endings[competition.Category(result)]++
		if by == ByApp {
			s.Unattended++
		}
	}
}

func (s *Sample) addWinner(side game.Side) {
	if !s.winnersFromPaper && side >= 0 && int(side) < len(s.Winners) {
		s.Winners[side]++
	}
}

func (e *Event) allPlays(yield func(*Match) bool) {
	for _, match := range e.Matches {
		for _, m := range match.Plays() {
			if !yield(m) {
				return
			}
		}
	}
}

// Totals counts every recorded roll by its total.
func (e *Event) Totals() map[int]int64 {
	// Only in a game file can a further throw have the same dice as the roll.
	if e.opening.Sport.File() != nil {
		return e.replayedTotals()
	}
	seen, totalOf := map[int]int64{}, map[string]int{}
	for _, move := range e.opening.Roll().Moves() {
		totalOf[move.String()] = move.Total()
	}
	for _, m := range e.Matches {
		if m.Play == nil {
			continue
		}
		for move := range strings.SplitSeq(m.Play.Moves, " ") {
			if total, isRoll := totalOf[move]; isRoll {
				seen[total]++
			}
		}
	}
	return seen
}

// replayedTotals is several times slower than reading the moves as text.
func (e *Event) replayedTotals() map[int]int64 {
	seen := map[int]int64{}
	for m := range e.allPlays {
		played, _ := e.Replay(m) // a damaged match has no rolls, and the export of rolls names it
		for _, play := range played.Log() {
			if throw := play.Turn.Throw; throw != nil && throw.Name() == game.Roll {
				seen[play.Move.Total()]++
			}
		}
	}
	return seen
}
