package analysis

import (
	"runtime"
	"testing"
	"weak"
)

func TestAKeptPlaceDoesNotKeepADroppedAnswer(t *testing.T) {
	dropped := &job{answer: answer{length: make([]float64, 1000)}}
	figures := weak.Make(&dropped.answer.length[0])
	New().keepPlace(dropped)
	if runtime.GC(); figures.Value() != nil {
		t.Error("the answer is still in memory")
	}
}
