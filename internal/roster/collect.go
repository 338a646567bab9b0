package roster

import (
	"cmp"
	"slices"
	"strings"
)

// A collector turns a table's rows into players.
type collector struct {
	opt  Options
	list List
	// entries has one for each person in people.
	people  *people
	entries []person
	// above is the last group that was written out, and band the last row that headed some pupils.
	above string
	band  band
	// bands has the lines of those that name groups.
	bands []int
}

// A person is a row with a name, and the reason to leave them out if there is one.
type person struct {
	Player
	line   int
	reason Reason
	band   string
}

// A band is a row with one cell that says something of the rows below: "7A", "Staff", "Leavers".
type band struct {
	group  string
	reason Reason
}

func newCollector(opt Options) *collector { return &collector{opt: opt, people: newPeople()} }

func (c *collector) skipTitles(titles []row) {
	for _, r := range titles {
		c.list.skip(r.line, reasonTitle)
	}
}

// startBlock takes the last title as the first band, if it is a group's name.
func (c *collector) startBlock(titles []row, p plan) {
	c.above, c.band = "", band{}
	if last := len(titles) - 1; last >= 0 && p.group == noColumn && titles[last].filled() == 1 && isGroupCode(titles[last].firstFilled()) {
		c.band.group, c.bands = titles[last].firstFilled(), append(c.bands, titles[last].line)
		titles = titles[:last]
	}
	c.skipTitles(titles)
}

// collect reads the rows between one header and the next.
func (c *collector) collect(p plan, rows []row, beforeHeader bool) {
	for i, r := range rows {
		r = p.rejoined(r)
		isLast := i == len(rows)-1
		if c.takeBand(p, r, isLast && !beforeHeader) {
			continue
		}
		group := c.groupOf(p, r)
		name, tagged := p.name.read(r)
		switch {
		case isLast && beforeHeader && r.filled() == 1 && p.full > 2 && !startsWithGivenName(name) && !c.opt.KeepAll:
			c.list.skip(r.line, reasonTitle)
			c.band.reason = ""
		case name == "" && r.shown(p.name.columns[0]) != r.cell(p.name.columns[0]):
			c.list.skip(r.line, reasonRepeat) // the name is merged over several rows
		case isBlank(name) || c.opt.NameColumn == "" && !couldBeName(name):
			c.list.skip(r.line, reasonNoName)
		case c.opt.KeepAll:
			c.entries = append(c.entries, person{Player{name, group}, r.line, "", c.band.group})
		default:
			if reason := p.notAPerson(r, name, isLast); reason != "" {
				c.list.skip(r.line, reason)
				continue
			}
			reason := cmp.Or(p.notAPlayer(r, name), tagged, c.band.reason)
			c.enter(person{Player{name, group}, r.line, reason, c.band.group}, p.identifier.identify(r, name, cmp.Or(group, c.band.group)))
		}
	}
}

func (c *collector) takeBand(p plan, r row, isLast bool) bool {
	if r.filled() != 1 || p.full < 2 || isLast {
		return false
	}
	label := r.firstFilled()
	switch reason := sectionReason(label); {
	case isGroupCode(label) && p.group == noColumn:
		c.band, c.bands = band{group: label}, append(c.bands, r.line)
	case isGroupCode(label) && r.cell(p.group) != "":
		c.above, c.band = label, band{}
		c.list.skip(r.line, reasonGroupHeading)
	case c.opt.KeepAll:
		return false
	case reason != "" && isSectionHeading(label), pupilWords.has(key(label)) && isSectionHeading(label), isGroupCode(label):
		c.band.reason = reason
		c.list.skip(r.line, reasonTitle)
	default:
		return false
	}
	return true
}

func (c *collector) groupOf(p plan, r row) string {
	group := r.shown(p.group)
	switch {
	case group == "" && p.groupRunsOn:
		return c.above
	case isBlank(group):
		return ""
	}
	group = plainNumber(group)
	c.above = group
	return group
}

// enter adds a person, unless an earlier row was about them.
func (c *collector) enter(found person, who identity) {
	place := -1
	if c.opt.Repeats != repeatsKeep {
		place = c.people.find(who, c.opt.Repeats)
	}
	if place < 0 {
		c.people.add(who)
		c.entries = append(c.entries, found)
		return
	}
	// Someone who dropped one course, or missed one day, is still a pupil. Staff stay staff.
	earlier := &c.entries[place]
	if found.reason == "" && earlier.reason != reasonStaff && earlier.reason != "" {
		earlier.reason, earlier.Group = "", cmp.Or(found.Group, earlier.Group)
		earlier.line, found.line = found.line, earlier.line
	}
	if strings.Count(found.Name, " ") > strings.Count(earlier.Name, " ") {
		earlier.Name = found.Name
	}
	earlier.Group = cmp.Or(earlier.Group, found.Group)
	if earlier.reason == reasonStaff {
		c.list.skip(found.line, reasonStaff)
	} else {
		c.list.skip(found.line, reasonRepeat)
	}
}

func (c *collector) finish() (List, error) {
	if q := c.people.question(); q != nil && c.opt.Repeats == "" {
		return List{}, q
	}
	// One band over everybody is only a title.
	bands := make([]string, len(c.entries))
	for i, e := range c.entries {
		bands[i] = e.band
	}
	useBands := countDistinct(slices.DeleteFunc(bands, func(b string) bool { return b == "" })) > 1 && !c.opt.noGroup()
	for _, line := range c.bands {
		if useBands {
			c.list.skip(line, reasonGroupHeading)
		} else {
			c.list.skip(line, reasonTitle)
		}
	}
	for _, e := range c.entries {
		if useBands {
			e.Group = cmp.Or(e.Group, e.band)
		}
		if err := c.list.add(e.line, e.Player, e.reason); err != nil {
			return List{}, err
		}
	}
	return c.list, nil
}

// notAPerson is the reason to skip a row of totals, a note or a test account.
func (p plan) notAPerson(r row, name string, isLast bool) Reason {
	first := r.firstFilled()
	// Sum and Media are names too, and a row of totals has no class or address.
	isRecord := r.filled() >= p.full && (isGroupCode(r.cell(p.group)) || slices.ContainsFunc(r.cells, isAddress)) && !strings.Contains(key(name), "total")
	switch {
	case isTestAccount(name):
		return reasonTestAccount
	case isTotal(name) && !isRecord, isTotal(first) && !isRecord && (!looksLikeName(name) || !strings.Contains(name, first)):
		return reasonTotals
	case r.filled() < p.full && isNote(r, first) && (isLast || first != name || !isTitle(name) || isClearTitle(name) || strings.Contains(name, ":")):
		return reasonTitle
	}
	return ""
}

// notAPlayer is the reason to leave out a person who is staff, has left or is absent.
func (p plan) notAPlayer(r row, name string) Reason {
	switch status := p.statusOf(r); {
	case p.hasStaffRole(r) && !p.rolesArePupils, isStaffName(name) && !p.titlesArePupils:
		return reasonStaff
	case status != reasonStaff:
		return status
	}
	return ""
}

// isNote is true of a short row that is a footer or a heading, and false of a
// pupil whose other cells are empty.
func isNote(r row, first string) bool {
	label, _, isLabelled := strings.Cut(first, ":")
	return isLabelled && len(label) > 1 || isTitle(first) || r.filled() == 1 && isGroupCode(first)
}
