package event

import (
	"maps"
	"math/rand/v2"
)

// Predict is a pupil's guess at the commonest way for a match to end. It can change until the reveal.
type Predict struct{ Category string }

func (p Predict) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	if e.Settings.Odds == Revealed {
		return nil, refuse("the odds have been shown, so it is too late to predict")
	}
	if err := checkCounts(e.opening, map[string]int{p.Category: 1}); err != nil {
		return nil, err
	}
	next := *e
	next.Predicted = make(map[PersonID]string, len(e.Predicted)+1)
	maps.Copy(next.Predicted, e.Predicted)
	next.Predicted[who.ID] = p.Category
	next.derived = newDerived(&next)
	return &next, nil
}

// Prediction is the category that a person predicted, if any. It stays when their seat is freed.
func (e *Event) Prediction(id PersonID) string { return e.Predicted[id] }

// Predictions adds up the pupils' own guesses and those that the organiser counted, by category.
func (e *Event) Predictions() map[string]int {
	guesses := map[string]int{}
	maps.Copy(guesses, e.Settings.Predictions)
	for _, category := range e.Predicted {
		guesses[category]++
	}
	return guesses
}
