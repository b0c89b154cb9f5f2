package advice

import (
	"testing"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

func TestACallerWithManyStudiesWaitingGetsOnlyWhatIsCached(t *testing.T) {
	a, busy, other := New(), access.Caller{ID: "busy"}, access.Caller{ID: "other"}
	rules, _ := blackjack.Preset("endless")
	for range a.studies.PerCaller {
		if err := a.studies.Take(busy); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := a.HouseEdges(t.Context(), busy, rules); !refusal.Is(err, dealerv1.Reason_REASON_LIMIT_REACHED) {
		t.Errorf("one more study got %v", err)
	}
	want, err := a.HouseEdges(t.Context(), other, rules)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := a.HouseEdges(t.Context(), busy, rules); err != nil || got.Main != want.Main {
		t.Errorf("from the cache it got %v and %v, not %v", got, err, want)
	}
}
