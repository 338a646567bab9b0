package roster

// hasGroupsAcross is true of a table with a group at the head of each column,
// and its members below.
func hasGroupsAcross(header row, rows []row) bool {
	if header.filled() < 2 || len(rows) == 0 || count(header.cells, isGroupCode) < header.filled() {
		return false
	}
	return count(rows[0].cells, looksLikeName) == rows[0].filled()
}

func collectGroupsAcross(list *List, header row, rows []row, opt Options) error {
	var entries []entry
	for _, r := range rows {
		for column, cell := range r.cells {
			if cell != "" {
				entries = append(entries, entry{line: r.line, text: cell, group: header.cell(column)})
			}
		}
		if len(entries) > maxRows {
			return errTooMany
		}
	}
	return collectEntries(list, entries, opt)
}
