package style

import "github.com/dicebout/dicebout/game"

// A Sheet is a score sheet, as a table that a terminal, a page or paper can draw.
type Sheet struct {
	// Names are those of the sheet's own first and second.
	Names [2]string
	// Corner heads the column of row labels.
	Corner  string
	Columns []Column
	Rows    []SheetRow
	// Spare labels the rows that paper adds, for a match that runs over.
	Spare []string
	// Total is the bottom line. It has no cells on a sheet without one.
	Total SheetRow
	// Clock has boxes to cross off, if Of is more than 0.
	Clock Clock
}

// A Column belongs to a side. Title tells it from that side's others, if there are any.
type Column struct {
	Side  game.Side
	Title string
}

// A SheetRow has a cell for each column.
type SheetRow struct {
	Label   string
	Cells   []Cell
	Current bool
}

// A Cell is a count and how it is written.
type Cell struct {
	Kind CellKind
	N    int
	// Of is the number of boxes for ticks and crosses, and the room to leave for a tally.
	Of int
	// Blank means that nothing has been written here yet.
	Blank bool
	// Note is a short remark: "down 1".
	Note string
}

// A CellKind is a way to write a count.
type CellKind string

// The kinds of cell.
const (
	Number  CellKind = "number"
	Ticks   CellKind = "ticks"
	Crosses CellKind = "crosses"
	Tally   CellKind = "tally"
)

// A Clock counts rolls.
type Clock struct {
	Label    string
	Used, Of int
}

// SideBySide is the columns of a sheet with one for each side.
func SideBySide() []Column { return []Column{{Side: game.First}, {Side: game.Second}} }

// Pair is a row with a cell for each side.
func Pair(label string, kind CellKind, counts [2]int, of int) SheetRow {
	return SheetRow{Label: label, Cells: []Cell{{Kind: kind, N: counts[0], Of: of}, {Kind: kind, N: counts[1], Of: of}}}
}
