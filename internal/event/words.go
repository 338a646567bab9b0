package event

// Round is a heading such as "Round 2", "Pools, round 1" or "Semi-finals".
func (w Words) Round(r Round) string {
	switch r.Stage {
	case PoolStage:
		return w.Printer.Sprintf("Pools, round %d", r.Number)
	case PlayOffStage:
		return w.Printer.Sprintf("Play-off, round %d", r.Number)
	case KnockoutStage:
		if w.closingRound(r) == "" {
			return w.Printer.Sprintf("Knockout, round %d", r.Number)
		}
	}
	return w.ShortRound(r)
}

// ShortRound is [Words.Round] without the stage, for where that is plain already.
func (w Words) ShortRound(r Round) string {
	if r.Stage == FriendlyStage {
		return w.Printer.Sprintf("Friendlies")
	}
	if name := w.closingRound(r); name != "" {
		return name
	}
	return w.Printer.Sprintf("Round %d", r.Number)
}

// RoundOf is [Words.Round] and, in a rotation, how many rounds there are.
func (w Words) RoundOf(r Round) string {
	if r.Stage == RotationStage {
		return w.Printer.Sprintf("Round %d of %d", r.Number, w.Event.Progress.Rounds)
	}
	return w.Round(r)
}

// closingRound names one of a knockout's last rounds. Weight classes reach theirs at different
// times, so there it is the matches that are named, by [Words.Parts].
func (w Words) closingRound(r Round) string {
	if r.Stage != KnockoutStage || w.Event.Format.ByGroup {
		return ""
	}
	return w.RoundBeforeFinal(w.Event.derive().finals()[bracketKey{}] - r.Number)
}

// RoundBeforeFinal names the round that comes so many before a final, or is empty if that has no name.
func (w Words) RoundBeforeFinal(rounds int) string {
	switch rounds {
	case 0:
		return w.Printer.Sprintf("Final")
	case 1:
		return w.Printer.Sprintf("Semi-finals")
	case 2:
		return w.Printer.Sprintf("Quarter-finals")
	}
	return ""
}

// Pool is "Pool A".
func (w Words) Pool(pool int) string {
	letter := PoolName(pool)
	return w.Printer.Sprintf("Pool %s", letter)
}

// Schedule names the event's schedule.
func (w Words) Schedule() string {
	switch w.Event.Format.Schedule {
	case Pools:
		return w.Printer.Sprintf("Pools")
	case Knockout:
		return w.Printer.Sense("schedule", "Knockout")
	case PoolsKnockout:
		return w.Printer.Sprintf("Pools-knockout")
	}
	return w.Printer.Sprintf("Rotation")
}

// Headcount is "31 players", or "30 players in 6 teams".
func (w Words) Headcount() string {
	players, teams := len(w.Event.People), len(w.Event.Entrants)
	if w.Event.Teams() {
		return w.Printer.Sprintf("%d players in %d teams", players, teams) // never fewer than two
	}
	return w.Printer.Sprintf("%d players", players)
}

// TooLong warns that the matches which are left will not fit the time. It is empty if they will.
func (w Words) TooLong() string {
	estimate, available := w.Event.Estimate(), w.Event.Format.Minutes
	if !estimate.TooLong {
		return ""
	}
	return w.Printer.Plural(estimate.Rounds,
		"This will not fit: %d round will take about %d minutes, and you have %d. Choose shorter matches or fewer rounds, or finish early.",
		"This will not fit: %d rounds will take about %d minutes, and you have %d. Choose shorter matches or fewer rounds, or finish early.",
		estimate.Rounds, estimate.Minutes, available)
}

// Reason says what settled a place.
func (w Words) Reason(r Reason) string {
	switch p := w.Printer; r {
	case ScoreDifference:
		return p.Sprintf("score difference")
	case ScoreMade:
		return p.Sprintf("score made")
	case HeadToHead:
		return p.Sprintf("head-to-head")
	case Lots:
		return p.Sprintf("lots")
	case WonPlayOff:
		return p.Sprintf("play-off")
	case PoolRanking:
		return p.Sprintf("pool ranking")
	case Level:
		return p.Sense("tied", "level")
	case Withdrew:
		return p.Sprintf("withdrew")
	case FewMatches:
		return p.Sprintf("played under half the rounds")
	}
	return ""
}

// Medal is "gold", "silver", "bronze" or empty.
func (w Words) Medal(m Medal) string {
	switch m {
	case Gold:
		return w.Printer.Sprintf("gold")
	case Silver:
		return w.Printer.Sprintf("silver")
	case Bronze:
		return w.Printer.Sprintf("bronze")
	}
	return ""
}
