package roster

import (
	"slices"
	"strings"
)

// plan says where the rows under one header keep each thing.
type plan struct {
	header row
	// nameHeadings are the header's cells for names, by which a later header is known.
	nameHeadings []string
	name         nameSource
	group, role  int
	status       []statusColumn
	identifier   identifier
	// groupRunsOn is set if an empty group cell means the same as the one above.
	groupRunsOn bool
	// full is how many cells a pupil's row usually fills.
	full int
	// titlesArePupils is set in a list of adults, where "Mrs" does not mark staff, and rolesArePupils
	// in a list of nobody but staff.
	titlesArePupils, rolesArePupils bool
}

// plan has no name columns if every cell is a player of its own. It looks at the rows down to the
// next different header.
func (t tabular) plan(header row, rows []row, columns []Column, opt Options) (plan, error) {
	rows = untilOtherHeader(header, rows)
	h := newHeaded(header, rows)
	p := plan{header: header, nameHeadings: nameHeadingsIn(header), role: h.first(roleField), full: usualFill(rows)}
	if err := t.chooseColumns(&p, h, columns, opt); err != nil || len(p.name.columns) == 0 {
		return p, err
	}
	p.status = findStatusColumns(header, rows, append([]int{p.group, p.role}, p.name.columns...))
	p.identifier = newIdentifier(header, rows, p.name, p.group)
	p.groupRunsOn = p.group != noColumn && isWrittenOnce(rows, p.group, p.name.columns[0])
	p.titlesArePupils = most(sample(rows), func(r row) bool {
		name, _ := p.name.read(r)
		return isStaffName(name)
	})
	p.rolesArePupils = every(rows, p.hasStaffRole)
	return p, nil
}

func (t tabular) chooseColumns(p *plan, h headed, columns []Column, opt Options) (err error) {
	choices, hasHeader := h.nameChoices(), len(h.header.cells) > 0
	guessed := guess{group: noColumn}
	if len(choices) == 0 {
		guessed = guessColumns(h.rows, hasHeader)
		p.role = max(p.role, guessed.role)
		// A column headed "Sex" or "Role" is not the names, whatever it looks like.
		guessed.names = slices.DeleteFunc(guessed.names, func(c int) bool { return c < len(h.headings) && h.headings[c].field >= roleField })
	}
	switch {
	case opt.noGroup():
		p.group = noColumn
	case opt.GroupColumn != "":
		if p.group, err = findColumn(opt.GroupColumn, h.header, columns); err != nil {
			return err
		}
	case hasHeader:
		p.group = h.groupColumn(slices.Concat(choices...))
	default:
		p.group = guessed.group
	}
	var name []int
	switch {
	case opt.NameColumn != "":
		name, err = findColumns(opt.NameColumn, h.header, columns)
		if opt.GroupColumn == "" && slices.Contains(name, p.group) {
			p.group = noColumn
		}
	case len(choices) == 1 && len(choices[0]) == 1 && p.group != choices[0][0]+1 && h.unheadedHalf(choices[0][0]):
		halves := guess{rows: sample(h.rows), others: 1}
		name, err = halves.pair(choices[0][0], choices[0][0]+1, t.typedCommas, columns)
	case len(choices) == 1:
		p.name = h.source(choices[0])
		return nil
	case len(choices) > 1:
		err = askNameColumn(choices, columns)
	case guessed.nameless, hasHeader && len(guessed.names) == 0, slices.ContainsFunc(h.headings, func(h heading) bool { return h.field.isName() }):
		err = errNoNames
	default:
		guessed.names = slices.DeleteFunc(guessed.names, func(c int) bool { return c == p.group })
		name, err = guessed.nameColumns(t.typedCommas, columns)
	}
	p.name = plainSource(name)
	return err
}

// repeatsHeader is true of a row with the same heading for names as a header, in any column.
func repeatsHeader(r, header row, nameHeadings []string) bool {
	if slices.Equal(r.cells, header.cells) {
		return true
	}
	// "Student" in another column is more likely a role.
	for column, cell := range r.leading() {
		if slices.ContainsFunc(nameHeadings, func(h string) bool { return strings.EqualFold(h, cell) }) && (cell == header.cell(column) || !isRole(cell)) {
			return r.filled() > 1 && !isTestAccount(r.String()) && !slices.ContainsFunc(r.leading(), isAddress)
		}
	}
	return false
}

func nameHeadingsIn(header row) []string {
	return slices.DeleteFunc(slices.Clone(header.leading()), func(cell string) bool { return !readHeading(cell).field.isName() })
}

// untilOtherHeader returns the rows that belong to a header, without its repeats.
func untilOtherHeader(header row, rows []row) []row {
	nameHeadings := nameHeadingsIn(header)
	var own []row
	for _, r := range rows {
		if !repeatsHeader(r, header, nameHeadings) {
			own = append(own, r)
		} else if !isPartOf(r, header) && len(own) > 0 {
			break
		}
	}
	return own
}

// isPartOf is true of a row that only repeats some of a header, as its lower tier does.
func isPartOf(r, header row) bool {
	for column, cell := range r.cells {
		if cell != "" && cell != header.cell(column) {
			return false
		}
	}
	return true
}

// nextHeader is the place of the next header among some rows, or their number.
func (p plan) nextHeader(rows []row) int {
	if at := slices.IndexFunc(rows, func(r row) bool { return repeatsHeader(r, p.header, p.nameHeadings) }); at >= 0 {
		return at
	}
	return len(rows)
}

// rejoined mends a name typed as Okafor, Ada without quotation marks, which
// pushed the group one column to the right.
func (p plan) rejoined(r row) row {
	at := p.name.columns[0]
	if len(p.name.columns) > 1 || p.group <= at || len(p.header.cells) == 0 || len(r.cells) != len(p.header.cells)+1 {
		return r
	}
	next := r.cell(at + 1)
	if !looksLikeName(next) || !isGroupCode(r.cell(p.group+1)) && !startsWithGivenName(next) {
		return r
	}
	r.cells = slices.Concat(r.cells[:at], []string{r.cells[at] + ", " + next}, r.cells[at+2:])
	return r
}

func (p plan) hasStaffRole(r row) bool {
	return staffWords.hasAny(keys(r.shown(p.role))) || key(r.shown(p.group)) == "staff" || p.statusOf(r) == reasonStaff
}

// statusOf puts having left before being absent.
func (p plan) statusOf(r row) (reason Reason) {
	for _, s := range p.status {
		if found := s.read(r.shown(s.column)); found != "" && reason != reasonLeft {
			reason = found
		}
	}
	return reason
}
