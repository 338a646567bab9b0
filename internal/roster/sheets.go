package roster

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

type sheet struct {
	name   string
	hidden bool
	rows   []row
}

func (s sheet) read(opt Options) (List, error) {
	if len(s.rows) > maxRows {
		return List{}, errTooMany
	}
	if !opt.forbidsTable() {
		if list, isTable, err := (tabular{rows: s.rows}).read(opt); isTable {
			return list, err
		}
	}
	lines := make([]line, len(s.rows))
	for i, r := range s.rows {
		lines[i] = line{number: r.line, text: strings.Join(r.cells, "\t")}
	}
	return readLines(lines, opt)
}

func readSheets(sheets []sheet, opt Options) (List, error) {
	chosen, err := chooseSheets(sheets, opt)
	if err != nil {
		return List{}, err
	}
	var list List
	if len(chosen) == 1 {
		list, err = chosen[0].read(opt)
		list.Sheet = chosen[0].name
	} else {
		list, err = readTogether(chosen, opt)
	}
	list.Sheets = sheetNames(sheets)
	return list, err
}

func chooseSheets(sheets []sheet, opt Options) ([]sheet, error) {
	wanted := text.Clean(opt.Sheet)
	for _, s := range sheets {
		if wanted != "" && strings.EqualFold(s.name, wanted) {
			return []sheet{s}, nil
		}
	}
	if n, err := strconv.Atoi(wanted); err == nil && n >= 1 && n <= len(sheets) {
		return sheets[n-1 : n], nil
	}
	if wanted != "" && !strings.EqualFold(wanted, AllSheets) {
		sheet, choices := shorten(wanted), joinFirst(sheetNames(sheets), ", ")
		return nil, lang.Errorf("there is no sheet “%s”; the sheets are %s", sheet, choices)
	}
	if len(sheets) == 1 {
		return sheets, nil
	}
	lists := sheetsWithLists(sheets, opt)
	if wanted == "" && len(lists) > 1 {
		return nil, askSheet(lists)
	}
	return lists, nil
}

// sheetsWithLists leaves out covers, notes and hidden sheets. Beside a sheet
// with headers, one without needs more than a few lines to count.
func sheetsWithLists(sheets []sheet, opt Options) []sheet {
	const fewLines = 4
	var sure, doubtful []sheet
	for _, s := range sheets {
		if s.hidden {
			continue
		}
		list, err := s.read(Options{KeepAll: opt.KeepAll})
		hasHeader := slices.ContainsFunc(list.Skipped, func(s Skipped) bool { return s.Reason == reasonHeader })
		_, isQuestion := errors.AsType[*Question](err)
		switch {
		case isQuestion, errors.Is(err, errTooMany), len(list.Players) > fewLines, hasHeader && len(list.Players) > 0:
			sure = append(sure, s)
		case err != nil, len(list.Players) > 0:
			doubtful = append(doubtful, s)
		}
	}
	if len(sure) > 0 {
		return sure
	}
	return doubtful
}

// readTogether gives a player without a group the name of their sheet.
func readTogether(sheets []sheet, opt Options) (List, error) {
	all := List{Sheet: AllSheets}
	for _, s := range sheets {
		list, err := s.read(opt)
		if q, isQuestion := errors.AsType[*Question](err); isQuestion {
			return List{}, q
		} else if sheet := s.name; err != nil {
			return List{}, lang.Errorf("sheet %s: %v", sheet, err)
		}
		grouped := func(players []Player) []Player {
			for i := range players {
				if !opt.noGroup() {
					players[i].Group = cmp.Or(players[i].Group, shorten(s.name))
				}
			}
			return players
		}
		all.Players, all.Absent = append(all.Players, grouped(list.Players)...), append(all.Absent, grouped(list.Absent)...)
		for _, skipped := range list.Skipped {
			skipped.Sheet = s.name
			all.Skipped = append(all.Skipped, skipped)
		}
		if len(all.Players) > MaxPlayers {
			return List{}, errTooMany
		}
	}
	return all, nil
}

func sheetNames(sheets []sheet) []string {
	names := make([]string, len(sheets))
	for i, s := range sheets {
		names[i] = s.name
	}
	return names
}
