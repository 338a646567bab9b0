package roster

import (
	"slices"
	"strings"
)

// table is a list in rows and columns, with or without a header.
type table struct {
	rows []row
	// typedCommas is set if a space follows the commas, as a person types them.
	typedCommas bool
}

// plan says where the rows of a table keep each thing.
type plan struct {
	header row
	name   []int
	group  int

	role, status, active int
	// full is how many cells a pupil's row usually fills.
	full int
}

// read returns isTable false if the rows are better read as lines of names.
func (t table) read(opt Options) (list List, isTable bool, err error) {
	titles, header, rows, isTable := t.divide(opt)
	if !isTable {
		return List{}, false, nil
	}
	for _, r := range titles {
		list.skip(r.line, whyTitle)
	}
	if len(header.cells) > 0 {
		list.skip(header.line, whyHeader)
	}
	list.Columns = describeColumns(header, rows)
	if !opt.choosesColumns() && hasGroupsAcross(header, rows) {
		err = collectGroupsAcross(&list, header, rows, opt)
		return list, true, err
	}
	p, err := t.plan(header, rows, list.Columns, opt)
	if err != nil || len(p.name) == 0 {
		return List{}, err != nil, err
	}
	list.NameColumn, list.GroupColumn = letters(p.name), letter(p.group)
	err = p.collect(&list, rows, opt)
	return list, true, err
}

// divide parts the titles and the header, if there is one, from the rest.
func (t table) divide(opt Options) (titles []row, header row, rows []row, isTable bool) {
	at, _ := findHeader(t.rows, opt)
	start := at + 1
	if at != noRow && (t.rows[at].filled() > 1 || opt.choosesColumns()) {
		return t.rows[:at], t.rows[at], t.rows[start:], true
	}
	// One heading over a wider table is only its title.
	wide := body(t.rows[start:])
	if !opt.choosesColumns() && (len(wide) == 0 || t.isWritten(wide)) {
		if at != noRow && len(t.rows[at].cells) > 1 {
			return t.rows[:at], t.rows[at], t.rows[start:], true
		}
		return nil, row{}, nil, false
	}
	full := usualFill(wide)
	for start < len(t.rows)-1 && isTitleRow(t.rows[start], full) {
		start++
	}
	if start < len(t.rows) && isUnknownHeader(t.rows[start], t.rows[start+1:]) {
		return t.rows[:start], t.rows[start], t.rows[start+1:], true
	}
	return t.rows[:start], row{}, t.rows[start:], true
}

// isWritten is true if the separators are a person's punctuation.
func (t table) isWritten(rows []row) bool {
	written := count(rows, func(r row) bool {
		s := strings.Join(r.cells, ", ")
		isMailboxes := hasMailbox(s) && (strings.HasSuffix(s, ">") || strings.Count(s, "@") > 1)
		return isMailboxes || t.typedCommas && (isRunningText(s) || isSentence(r.cells[0]) || isClosing(s))
	})
	return 2*written >= len(rows)
}

func (t table) plan(header row, rows []row, columns []Column, opt Options) (plan, error) {
	h := newHeaded(header, rows)
	p := plan{
		header: header, group: h.first(groupField), full: usualFill(rows),
		role: h.first(roleField), status: h.first(statusField), active: h.first(activeField),
	}
	choices := h.nameChoices()
	var guessed guess
	if len(choices) == 0 {
		guessed = guessColumns(rows, len(header.cells) > 0)
		p.role = max(p.role, guessed.role)
		if p.group == noColumn && len(header.cells) == 0 {
			p.group = guessed.group
		}
	}
	var err error
	if opt.noGroup() {
		p.group = noColumn
	} else if opt.GroupColumn != "" {
		if p.group, err = findColumn(opt.GroupColumn, header, columns); err != nil {
			return p, err
		}
	}
	switch {
	case opt.NameColumn != "":
		p.name, err = findColumns(opt.NameColumn, header, columns)
		if opt.GroupColumn == "" && slices.Contains(p.name, p.group) {
			p.group = noColumn
		}
	case len(choices) == 1:
		p.name = choices[0]
	case len(choices) > 1:
		err = askNameColumn(choices, columns)
	case guessed.nameless, len(header.cells) > 0 && len(guessed.names) == 0:
		err = errNoNames
	default:
		guessed.names = slices.DeleteFunc(guessed.names, func(c int) bool { return c == p.group })
		p.name, err = guessed.nameColumns(t.typedCommas, columns)
	}
	return p, err
}

func (p plan) collect(list *List, rows []row, opt Options) error {
	adults := most(rows, func(r row) bool { return isStaffName(p.nameIn(r)) })
	allStaff := count(rows, p.isStaff) == len(rows)
	seen := map[[2]string]bool{}
	for i, r := range rows {
		if next, ok := p.afterHeader(r, opt); ok {
			p = next
			list.skip(r.line, whyHeader)
			continue
		}
		r = p.mended(r)
		name := p.nameIn(r)
		why, who := "", [2]string{name, r.cell(slices.IndexFunc(r.cells, isAddress))}
		switch {
		case isBlank(name) || opt.NameColumn == "" && !couldBeName(name):
			why = whyNoName
		case opt.KeepAll:
		case seen[who]:
			why = whyRepeat
		case p.isStaff(r) && !allStaff:
			why = whyStaff
		case p.full > 2 && r.filled() == 1 && i+1 < len(rows) && p.startsHeader(rows[i+1]):
			why = whyTitle
		default:
			why = p.whySkip(r, name, adults)
		}
		// Reports have a row for each visit or piece of work. An address tells those from namesakes.
		seen[who] = who[1] != "" && why != whyNotActive
		if why != "" {
			list.skip(r.line, why)
		} else if err := list.add(r.line, name, p.groupIn(r)); err != nil {
			return err
		}
	}
	return nil
}

// afterHeader notices a header that comes again, on a new page or over the
// next class, and follows its columns if they have moved.
func (p plan) afterHeader(r row, opt Options) (plan, bool) {
	if slices.Equal(r.cells, p.header.cells) {
		return p, true
	}
	if opt.choosesColumns() || r.filled() < 2 || !p.startsHeader(r) {
		return p, false
	}
	moved := p
	moved.header, moved.name = r, slices.Clone(p.name)
	for i, column := range p.name {
		if moved.name[i] = p.movedTo(column, r); moved.name[i] == noColumn {
			return p, false
		}
	}
	moved.group, moved.role = p.movedTo(p.group, r), p.movedTo(p.role, r)
	moved.status, moved.active = p.movedTo(p.status, r), p.movedTo(p.active, r)
	return moved, true
}

func (p plan) startsHeader(r row) bool {
	wanted := p.header.cell(p.name[0])
	return wanted != "" && slices.Contains(r.cells, wanted) && !isTestAccount(p.nameIn(r)) &&
		readHeading(r.cell(p.name[0])).field != unknownField
}

func (p plan) movedTo(column int, header row) int {
	if column == noColumn {
		return noColumn
	}
	return slices.Index(header.cells, p.header.cell(column))
}

// mended rejoins a name typed as Okafor, Ada without quotation marks, which
// pushed the group one column to the right.
func (p plan) mended(r row) row {
	at := p.name[0]
	if len(p.name) > 1 || p.group <= at || len(p.header.cells) == 0 || len(r.cells) != len(p.header.cells)+1 {
		return r
	}
	next := r.cell(at + 1)
	if !looksLikeName(next) || !isGroupCode(r.cell(p.group+1)) && !startsWithGivenName(next) {
		return r
	}
	r.cells = slices.Concat(r.cells[:at], []string{r.cells[at] + ", " + next}, r.cells[at+2:])
	return r
}

func (p plan) nameIn(r row) string {
	var parts []string
	for _, column := range p.name {
		if cell := r.cell(column); !isBlank(cell) {
			parts = append(parts, bareName(cell))
		}
	}
	if len(p.name) == 1 && len(parts) == 1 && strings.Contains(parts[0], ",") {
		return givenFirst(parts[0])
	}
	return joinWords(parts...)
}

func (p plan) groupIn(r row) string {
	if group := r.cell(p.group); !isBlank(group) {
		return group
	}
	return ""
}

func (p plan) isStaff(r row) bool {
	roles := keys(r.cell(p.role))
	return staffWords.hasAny(roles) || key(r.cell(p.group)) == "staff" || staffWords.has(key(r.cell(p.status)))
}

func (p plan) whySkip(r row, name string, adults bool) string {
	if leaverWords.has(key(r.cell(p.status))) || noWords.has(key(r.cell(p.active))) {
		return whyNotActive
	}
	if why := whyNotPupil(name, adults); why != "" {
		return why
	}
	first := r.cells[slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })]
	if isTotal(first) && (!looksLikeName(name) || !strings.Contains(name, first)) {
		return whyTotal
	}
	if r.filled() < p.full && isNote(r, first) {
		return whyTitle
	}
	return ""
}

// isNote is true of a short row that is a footer or a heading, and false of a
// pupil whose other cells are empty.
func isNote(r row, first string) bool {
	label, _, isLabelled := strings.Cut(first, ":")
	return isLabelled && len(label) > 1 || isTitle(first) || r.filled() == 1 && isGroupCode(first)
}

// usualFill is the number of cells that a well-filled row has.
func usualFill(rows []row) int {
	var fills []int
	for _, r := range rows[:min(len(rows), sampleRows)] {
		fills = append(fills, r.filled())
	}
	if len(fills) == 0 {
		return 0
	}
	slices.Sort(fills)
	return fills[2*len(fills)/3]
}
