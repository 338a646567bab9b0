package roster

import (
	"errors"
	"strings"
)

// tabular is a list in rows and columns, with or without a header.
type tabular struct {
	rows []row
	// typedCommas is set if a space follows the commas, as a person types them.
	typedCommas bool
}

// parts are a table's rows by what they are for.
type parts struct {
	titles []row
	// header has no cells if there is none. It is made from headerRows, which may be two.
	header     row
	headerRows []row
	body       []row
}

// read returns isTable false if the rows are better read as lines of names.
func (t tabular) read(opt Options) (list List, isTable bool, err error) {
	whole, isTable := t.divide(opt)
	if !isTable {
		return List{}, false, nil
	}
	c := newCollector(opt)
	for _, r := range whole.headerRows {
		c.list.skip(r.line, reasonHeader)
	}
	c.list.Columns = describeColumns(whole.header, whole.body)
	if !opt.choosesColumns() && hasGroupsAcross(whole.header, whole.body) {
		c.skipTitles(whole.titles)
		err = collectGroupsAcross(&c.list, whole.header, whole.body, opt)
		return c.list, true, err
	}
	blocks, isSure := splitBlocks(whole)
	couldBeBlocks := len(blocks) > 1 && !opt.choosesColumns()
	if !couldBeBlocks || !isSure && opt.Layout != layoutSideBySide {
		blocks = []parts{whole}
	}
	for i, block := range blocks {
		p, err := t.plan(block.header, block.body, c.list.Columns, opt)
		if q, ok := errors.AsType[*Question](err); ok && couldBeBlocks && len(blocks) == 1 {
			q.Choices = append(q.Choices, sideBySideChoice())
		}
		if errors.Is(err, errNoNames) && i > 0 {
			continue // a block that nobody has been entered in
		}
		if err != nil || len(p.name.columns) == 0 {
			return List{}, err != nil, err
		}
		if i == 0 {
			c.list.NameColumn, c.list.GroupColumn = letters(p.name.columns), letter(p.group)
		}
		t.readSections(c, block, p)
	}
	list, err = c.finish()
	return list, true, err
}

// divide separates the titles and the header, if there is one, from the rest.
func (t tabular) divide(opt Options) (p parts, isTable bool) {
	at, _ := findHeader(t.rows, opt)
	if at != noRow {
		header, first, last := wholeHeader(t.rows, at, opt)
		p = parts{t.rows[:first], header, t.rows[first : last+1], t.rows[last+1:]}
		if header.filled() > 1 || opt.choosesColumns() {
			return p, true
		}
	}
	// One heading over a wider table is only its title.
	start := at + 1
	wide := wideRows(t.rows[start:])
	if !opt.choosesColumns() && (len(wide) == 0 || t.isProse(wide)) {
		return p, len(p.header.cells) > 1
	}
	full := usualFill(wide)
	for start < len(t.rows)-1 && isTitleRow(t.rows[start], full) {
		start++
	}
	if start < len(t.rows) && isUnknownHeader(t.rows[start], t.rows[start+1:]) {
		return parts{t.rows[:start], t.rows[start], t.rows[start : start+1], t.rows[start+1:]}, true
	}
	if at != noRow && start == at+1 {
		return parts{titles: p.titles, headerRows: p.headerRows, body: p.body}, true
	}
	return parts{titles: t.rows[:start], body: t.rows[start:]}, true
}

// isProse is true if the separators are a person's punctuation.
func (t tabular) isProse(rows []row) bool {
	written := count(rows, func(r row) bool {
		s := strings.Join(r.cells, ", ")
		isMailboxes := hasMailbox(s) && (strings.HasSuffix(s, ">") || strings.Count(s, "@") > 1)
		return isMailboxes || t.typedCommas && (isRunningText(s) || isSentence(r.cells[0]) || isClosing(s))
	})
	return 2*written >= len(rows)
}

// readSections reads a table whose header may come again, on a new page or over the next class. A
// different header starts another table, which gets a plan of its own.
func (t tabular) readSections(c *collector, block parts, p plan) {
	c.startBlock(block.titles, p)
	rows := block.body
	for len(rows) > 0 {
		end := p.nextHeader(rows)
		if c.collect(p, rows[:end], end < len(rows)); end == len(rows) {
			return
		}
		header := rows[end]
		c.list.skip(header.line, reasonHeader)
		if rows = rows[end+1:]; isPartOf(header, p.header) {
			continue
		}
		own := rows[:p.nextHeader(rows)]
		if len(own) == 0 {
			continue
		}
		if next, err := t.plan(header, own, describeColumns(header, own), c.opt); err == nil && len(next.name.columns) > 0 {
			p = next
			// Another table of the same people, such as a meeting's reactions after its participants.
			p.identifier.isLog = p.identifier.isLog || p.group == noColumn && c.people.knowsMost(own, p.name)
		}
	}
}
