package event

import (
	"github.com/dicebout/dicebout/internal/text"
)

// Withdraw takes out an entrant or, given Person, one member of a team. Played matches stand.
type Withdraw struct {
	Entrant EntrantID
	Person  PersonID
}

func (w Withdraw) apply(d *draft) (ActionRecord, error) {
	entrant, person, err := d.whom(w.Entrant, w.Person)
	if err != nil {
		return ActionRecord{}, err
	}
	record := ActionRecord{Kind: didWithdraw, Entrant: entrant.ID, Person: w.Person}
	switch {
	case entrant.Withdrawn:
		return record, d.refuse("%s has already withdrawn", entrant.ID)
	case person != nil && person.Left:
		return record, d.refuse("%s has already withdrawn", person.ID)
	case person != nil && len(d.before.Members(entrant.ID)) > 1:
		person.Left = true
		d.note(leftTeam{person.ID})
		return record, nil
	}
	entrant.Withdrawn, entrant.Qualified = true, d.Format.Schedule == PoolsKnockout && entrant.Seed != 0
	d.note(withdrew{entrant.ID})
	d.pairAgainFor(entrant)
	return record, nil
}

// whom finds an entrant, and the person too if one is named and is a member of a team.
func (d *draft) whom(entrant EntrantID, person PersonID) (*Entrant, *Person, error) {
	if person != 0 {
		entrant = d.Person(person).Entrant
	}
	switch {
	case d.Entrant(entrant).ID == 0:
		return nil, nil, Errorf(ErrNotFound, "that player is not in this event")
	case person == 0 || !d.Teams():
		return d.entrant(entrant), nil, nil
	}
	return d.entrant(entrant), &d.People[person-1], nil
}

func (d *draft) pairAgainFor(changed *Entrant) {
	if d.Format.Schedule == Rotation {
		d.pairAgain(changed.Class, d.rotationOf(d.class(changed.Class)), d.random())
	}
}

// Rejoin brings back someone who withdrew. The walkovers that they gave become matches again.
type Rejoin Withdraw

func (r Rejoin) apply(d *draft) (ActionRecord, error) {
	entrant, person, err := d.whom(r.Entrant, r.Person)
	if err != nil {
		return ActionRecord{}, err
	}
	record := ActionRecord{Kind: didRejoin, Entrant: entrant.ID, Person: r.Person}
	switch {
	case d.Progress.Finished && d.before.Over():
		return record, refuse("the event has been finished; undo that first")
	case person != nil && person.Left:
		if len(d.before.Members(entrant.ID)) >= d.teamSize() {
			return record, d.refuse("there is no place for %s: %s is full again", person.ID, entrant.ID)
		}
		person.Left = false
		d.note(backInTeam{person.ID})
		return record, nil
	case !entrant.Withdrawn:
		return record, d.refuse("%s has not withdrawn", entrant.ID)
	}
	entrant.Withdrawn, entrant.Qualified = false, false
	d.note(cameBack{entrant.ID})
	d.pairAgainFor(entrant)
	return record, nil
}

// Rename changes the name of an entrant or, given Person, of one member of a team.
type Rename struct {
	Entrant EntrantID
	Person  PersonID
	Name    string
}

func (r Rename) apply(d *draft) (ActionRecord, error) {
	entrant, person, err := d.whom(r.Entrant, r.Person)
	if err != nil {
		return ActionRecord{}, err
	}
	name, err := text.Name(r.Name)
	if err != nil {
		return ActionRecord{}, refuse("%v", err)
	}
	if person != nil {
		person.Name = d.addName(d.uniqueName(name, entrant.ID, person.ID))
	} else {
		entrant.Name = d.addName(d.uniqueName(name, entrant.ID, 0))
	}
	if !d.Teams() {
		d.People[entrant.ID-1].Name = entrant.Name
	}
	d.note(renamed{entrant.ID, r.Person})
	return ActionRecord{Kind: didRename, Entrant: entrant.ID, Person: r.Person}, nil
}
