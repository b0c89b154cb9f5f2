package narration

import (
	"testing"

	"github.com/feltwire/feltwire/internal/narration/text"
)

func TestAnEdgeIsToldAsWhoeverHasIt(t *testing.T) {
	words, err := text.New("en")
	if err != nil {
		t.Fatal(err)
	}
	for edge, want := range map[float64]string{0.004: "House edge 0.40%", -0.1122: "Player edge 11.22%"} {
		if got := TellEdge(words, edge); got != want {
			t.Errorf("%v: got %q, want %q", edge, got, want)
		}
	}
}
