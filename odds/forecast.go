package odds

// A forecast refuses a game that is still being listed, as soon as what it is sure to cost is past
// the budget. Every figure is a lower bound on one that is charged later.
type forecast struct {
	*planner
	// due is the count of the job's moves at which to look next.
	due int64

	// movesBefore is the job's count when this game was begun.
	movesBefore int64
	// counted is the states that a census found, or 0 before there is one.
	counted int

	// choiceEdges counts the edges on loops that have a choice. Once there are any, later paths may be
	// cut by picks, and so say nothing of the denominator.
	choiceEdges int
	endless     bool
	digits      digitBound
}

// forecastEvery is how many moves pass between forecasts. The first waits for firstForecast times as
// many, so that a game which is solved in a blink has none.
const forecastEvery, firstForecast = 1 << 14, 64

func newForecast(p *planner) forecast {
	return forecast{planner: p, movesBefore: p.job.moves, due: p.job.moves + firstForecast*p.job.forecastEvery}
}

func (f *forecast) check() error {
	if f.job.moves < f.due || f.endless {
		return nil
	}
	f.due = f.job.moves + f.job.forecastEvery
	if err := f.readOrder(); err != nil || f.endless {
		return err
	}
	if err := f.job.checkWork(leastWork(f.choiceEdges)); err != nil {
		return err
	}
	if f.counted == 0 {
		return f.takeCensus()
	}
	return f.checkSize()
}

func (f *forecast) takeCensus() error {
	for states, moves := range f.game.Census() {
		f.counted = states
		if err := f.checkSize(); err != nil {
			return err
		}
		if err := f.job.checkMoves(f.movesBefore + moves - checkEveryMoves); err != nil { // spendMoves may overlook so many
			return err
		}
	}
	return nil
}

// checkSize refuses if the states that are known of are too many, or their fractions too long.
func (f *forecast) checkSize() error {
	states := max(f.states(), f.counted)
	if err := f.job.checkStates(states - f.states()); err != nil {
		return err
	}
	return f.job.checkWords(states*f.numbersPerState(), f.digits.bits())
}

// readOrder takes in the states that have been put in order since the last call. They lead only to
// others that are in order, so what they need of the denominator is final.
func (f *forecast) readOrder() error {
	f.digits.addKinds(f.kinds)
	for len(f.digits.ofLoop) < len(f.loops) {
		denominator, err := f.readLoop(&f.loops[len(f.digits.ofLoop)])
		if err != nil {
			return err
		}
		f.digits.addLoop(denominator)
	}
	if f.choiceEdges == 0 {
		f.digits.followPaths(f.Solution)
	}
	return nil
}

// readLoop gives a loop's denominator, or nil if that cannot be known yet.
func (f *forecast) readLoop(l *loop) (number, error) {
	switch {
	case l.closed:
		f.endless = true // which is the better reason to give
	case f.hasChoiceOn(l):
		for _, n := range l.states {
			f.choiceEdges += len(f.edges(n))
		}
	case len(l.states) <= solvesPerUse: // a larger loop's denominator depends on how often it is used
		if err := f.findSystem(l, new(int)); err != nil {
			return nil, err
		}
		if err := l.system.prepareValues(&f.job.budget); err != nil {
			return nil, err
		}
		return l.system.denominator.Bits(), nil
	}
	return nil, nil
}
