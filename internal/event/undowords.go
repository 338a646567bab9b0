package event

// Undo labels the button that takes back the organiser's last action. It is empty if there is none.
func (w Words) Undo() string {
	label, _ := w.undoing(w.Event.Progress.Last)
	return label
}

// undoing has the label for undoing an action, and the note that it has been undone.
func (w Words) undoing(a ActionRecord) (label, note string) {
	p, number, name := w.Printer, a.Match.String(), w.someone(a.Entrant, a.Person)
	switch a.Kind {
	case didRecord:
		return p.Sprintf("Undo the result of match %s", number), p.Sprintf("Took back the result of match %s.", number)
	case didReopen:
		return p.Sprintf("Undo the clearing of match %s", number), p.Sprintf("Took back the clearing of match %s.", number)
	case didAutoplay:
		if a.Match == 0 {
			return p.Sprintf("Undo the autoplay"), p.Sprintf("Took back the autoplay.")
		}
		return p.Sprintf("Undo the app's finishing of match %s", number), p.Sprintf("Took back the app's finishing of match %s.", number)
	case didFinish:
		return p.Sprintf("Undo the early finish"), p.Sprintf("Took back the early finish.")
	case didArrive:
		return p.Sprintf("Undo %s's arrival", name), p.Sprintf("Took back %s's arrival.", name)
	case didWithdraw:
		return p.Sprintf("Undo %s's withdrawal", name), p.Sprintf("Took back %s's withdrawal.", name)
	case didRejoin:
		return p.Sprintf("Undo %s's return", name), p.Sprintf("Took back %s's return.", name)
	case didRename:
		return p.Sprintf("Undo the change of name to %s", name), p.Sprintf("Took back the change of name to %s.", name)
	case didAddRound:
		return p.Sprintf("Undo the extra round"), p.Sprintf("Took back the extra round.")
	case didPlayOff:
		return p.Sprintf("Undo the play-off"), p.Sprintf("Took back the play-off.")
	case didTally:
		return p.Sprintf("Undo the totals from paper"), p.Sprintf("Took back the totals from paper.")
	case didHold:
		return p.Sprintf("Undo the change to holding rounds"), p.Sprintf("Took back the change to holding rounds.")
	case didStart:
		return p.Sprintf("Undo the start of the round"), p.Sprintf("Took back the start of the round.")
	}
	return "", ""
}
