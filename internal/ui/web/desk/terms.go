package desk

import (
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func schedules(p *lang.Printer) []style.Term {
	return []style.Term{
		{Key: string(event.Rotation), Label: p.Sprintf("Rotation"), Meaning: p.Sprintf("Everyone plays in every round, against someone new.")},
		{Key: string(event.Pools), Label: p.Sprintf("Pools"), Meaning: p.Sprintf("All play all, in small groups.")},
		{Key: string(event.Knockout), Label: p.Sense("schedule", "Knockout"), Meaning: p.Sprintf("Winners go on until one is left.")},
		{Key: string(event.PoolsKnockout), Label: p.Sprintf("Pools, then knockout"), Meaning: p.Sprintf("The pools seed a knockout for everyone.")},
	}
}

func scheduleLabel(p *lang.Printer, s event.Schedule) string {
	for _, term := range schedules(p) {
		if term.Key == string(s) {
			return term.Label
		}
	}
	return string(s)
}

// rooms leaves out Devices where none can connect.
func rooms(p *lang.Printer, devices bool) []style.Term {
	all := []style.Term{{Key: string(event.Projector), Label: p.Sprintf("Projector"), Meaning: p.Sprintf("Real dice. You tap in each table’s result.")}}
	if devices {
		all = append(all, style.Term{Key: string(event.Devices), Label: p.Sprintf("Devices"), Meaning: p.Sprintf("The app rolls, on a device for each pupil or pair.")})
	}
	return append(all, style.Term{Key: string(event.Paper), Label: p.Sense("room", "Paper"), Meaning: p.Sprintf("Real dice and printed sheets. You type in the results later.")})
}

func movedNote(p *lang.Printer, room event.Room) string {
	switch room {
	case event.Devices:
		return p.Sprintf("The lesson has moved to the devices room, with its names, draw and results.")
	case event.Paper:
		return p.Sprintf("The lesson has moved to the paper room, with its names, draw and results.")
	default:
		return p.Sprintf("The lesson has moved to the projector room, with its names, draw and results.")
	}
}

func nameStyles(p *lang.Printer) []style.Term {
	return []style.Term{
		{Key: string(event.FullNames), Label: p.Sprintf("In full")},
		{Key: string(event.FirstNames), Label: p.Sprintf("First names")},
		{Key: string(event.Numbers), Label: p.Sprintf("Numbers only")},
	}
}

func realDiceOption(p *lang.Printer) style.Term {
	return style.Term{Key: "real-dice", Label: p.Sprintf("Allow real dice"),
		Meaning: p.Sprintf("Pairs may agree to tap in their own throws, and confirm each other’s results")}
}

func youCallItOption(p *lang.Printer) style.Term {
	return style.Term{Key: "you-call-it", Label: p.Sprintf("You call it"), Meaning: p.Sprintf("Pupils do each sum before the app does")}
}

func playerCount(p *lang.Printer, players int) string {
	return p.Plural(players, "%d player", "%d players", players)
}
