package paper

import (
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Fixture is a match to print a score sheet for. Names that are left empty get room to write in.
type Fixture struct {
	// Heading says which match it is.
	Heading string
	Players sport.Players
}

// A slip is one score sheet, to cut out of a page.
type slip struct {
	Title, Heading, Corner string
	Sides                  [2]slipSide
	Rows                   []slipRow
	Total                  slipRow
	Clock                  style.Clock
	// Endings are tick boxes. A slip that is Continued has no result on it.
	Endings   []string
	Continued bool
	Wide      bool
	// LineUp marks the slip that leads a team match, whose total is its result.
	LineUp bool
	// RowsClass sets the height of its rows, once its place on a page is known.
	RowsClass string
}

type slipSide struct {
	Name    Name
	Role    string
	Columns []string
}

type slipRow struct {
	Label string
	Cells []slipCell
}

type slipCell struct {
	style.Cell
	// Place and Name are those of a team's member.
	Place string
	Name  Name
}

// The kinds of cell that only paper has.
const (
	memberCell style.CellKind = "member"
	unusedCell style.CellKind = "unused"
)

// slips is the whole form for one fixture.
func slips(p *lang.Printer, r *sport.Rules, f Fixture) []slip {
	if r.HasBouts() {
		return teamSlips(p, r, f)
	}
	s := boutSlip(p, r, f.Heading, [2]string{f.Players[0].Name, f.Players[1].Name})
	if pairs := r.Competition().Team().Pairs; len(pairs) > 0 && len(pairs) == len(s.Rows) {
		s.addLegs(p, r, f.Players)
	}
	return s.laidOut()
}

func boutSlip(p *lang.Printer, r *sport.Rules, heading string, names [2]string) slip {
	words := r.Words(p)
	sheet, about := words.View(game.NewMatch(r.Game), sport.Players{}).Sheet, words.About()
	s := slip{Title: about.Title, Heading: heading, Corner: sheet.Corner, Clock: sheet.Clock}
	for side, name := range names {
		s.Sides[side] = slipSide{Name: Name{Text: name}, Role: about.SideTitles[side]}
		if names != [2]string{} && !about.NoToss { // the toss is still to come
			s.Sides[side].Role = p.Sprintf("ring one: %s / %s", about.Sides[game.First], about.Sides[game.Second])
		}
	}
	for _, column := range sheet.Columns {
		s.Sides[column.Side].Columns = append(s.Sides[column.Side].Columns, column.Title)
	}
	for _, row := range sheet.Rows {
		s.Rows = append(s.Rows, slipRow{row.Label, blankCells(row.Cells)})
	}
	// A spare row is like the first that is played, which need not be the top one.
	firstPlayed := s.Rows[max(0, slices.IndexFunc(sheet.Rows, func(row style.SheetRow) bool { return row.Current }))]
	for _, label := range sheet.Spare {
		s.Rows = append(s.Rows, slipRow{label, firstPlayed.Cells})
	}
	s.Total = slipRow{sheet.Total.Label, blankCells(sheet.Total.Cells)}
	for i := range s.Total.Cells {
		if s.titled() && !s.isSum(i) {
			s.Total.Cells[i].Kind = unusedCell
		}
	}
	if endings := words.Categories(); len(endings) > 1 {
		for _, t := range endings {
			s.Endings = append(s.Endings, t.Label)
		}
	}
	return s
}

func blankCells(cells []style.Cell) []slipCell {
	var blank []slipCell
	for _, c := range cells {
		blank = append(blank, slipCell{Cell: c})
	}
	return blank
}

// titled reports whether the columns need headings of their own.
func (s slip) titled() bool {
	return slices.ContainsFunc(s.Sides[0].Columns, func(title string) bool { return title != "" })
}

// isSum reports whether a column is the narrow one that ends each side's, where a side has several.
func (s slip) isSum(column int) bool {
	each := len(s.Sides[0].Columns)
	return each > 1 && column%each == each-1
}

func member(team sport.Player, place int, label string) slipCell {
	cell := slipCell{Cell: style.Cell{Kind: memberCell}, Place: label}
	if len(team.Members) > 0 {
		cell.Name.Text = team.Members[place%len(team.Members)]
	}
	return cell
}

// addLegs turns a sheet with a row for each leg into a relay's: who fences, and the running total.
func (s *slip) addLegs(p *lang.Printer, r *sport.Rules, teams sport.Players) {
	team := r.Competition().Team()
	s.Wide, s.Total = true, slipRow{}
	for side := range s.Sides {
		s.Sides[side].Columns = []string{p.Sprintf("Who"), lang.Capital(r.Words(p).About().ScoreName), p.Sprintf("So far")}
	}
	for leg, pair := range team.Pairs {
		var cells []slipCell
		for side, place := range pair {
			cells = append(cells, member(teams[side], place, strconv.Itoa(side*team.Size+place+1)),
				s.Rows[leg].Cells[side], slipCell{Cell: style.Cell{Kind: style.Number}})
		}
		s.Rows[leg].Cells = cells
	}
}

// teamSlips is a team match's line-up, and then a sheet for each bout.
func teamSlips(p *lang.Printer, r *sport.Rules, f Fixture) []slip {
	team, noun := r.Competition().Team(), lang.Capital(r.Words(p).About().Match)
	unused, number := slipCell{Cell: style.Cell{Kind: unusedCell}}, slipCell{Cell: style.Cell{Kind: style.Number}}
	lineUp := slip{Title: p.Sprintf("Team match"), LineUp: true, Heading: f.Heading, Corner: noun,
		Total: slipRow{p.Sprintf("Wins"), []slipCell{unused, number, unused, number}}}
	for side, player := range f.Players {
		lineUp.Sides[side] = slipSide{Name: Name{Text: player.Name}, Role: p.Sprintf("Team"), Columns: []string{p.Sprintf("Who"), p.Sprintf("Won")}}
	}
	pairs := team.Pairs
	if team.Decider != nil && r.Bout(team.Size).String() != r.Bout(0).String() {
		pairs = append(slices.Clone(pairs), pairs[0])
	}
	var bouts []slip
	for i, pair := range pairs {
		first, second := member(f.Players[0], pair[0], ""), member(f.Players[1], pair[1], "")
		label, heading := strconv.Itoa(i+1), p.Sprintf("%s %d of %d", noun, i+1, team.Size)
		if i >= team.Size {
			label, heading = p.Sprintf("If level"), p.Sprintf("Only if the teams are level")
		}
		lineUp.Rows = append(lineUp.Rows, slipRow{label, []slipCell{first, number, second, number}})
		bouts = append(bouts, boutSlip(p, r.Bout(i), Dotted(f.Heading, heading), [2]string{first.Name.Text, second.Name.Text}).laidOut()...)
	}
	return append(lineUp.laidOut(), bouts...)
}
