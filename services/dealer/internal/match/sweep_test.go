package match

import (
	"context"
	"errors"
	"strings"
	"testing"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/lobby"
	"github.com/feltwire/feltwire/services/dealer/internal/meter"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// twoHeats stores one match in play. Its first table is refused, and its second fails with an error of the test's.
type twoHeats struct {
	store.Store
	second error
}

func (twoHeats) DueMatches(context.Context, int64) ([]store.Name, error) {
	return []store.Name{{Name: "cup"}}, nil
}

func (twoHeats) Match(context.Context, store.Name) (store.Match, error) {
	return store.Match{Match: &stored.Match{
		Name: "cup", State: playing, Terms: &dealerv1.MatchTerms{}, Heats: []*stored.Heat{{}, {}}, Entrants: []*stored.Entrant{{Heat: 0}, {Heat: 1}},
	}}, nil
}

func (s twoHeats) FindTable(_ context.Context, key string) (store.Table, error) {
	if strings.HasSuffix(key, "/0") {
		return store.Table{}, refusal.Draining
	}
	return store.Table{}, s.second
}

func TestOneHeatsRefusalDoesNotHideAnothersFailure(t *testing.T) {
	broken := errors.New("the disk is broken")
	for second, want := range map[error]error{broken: broken, refusal.Draining: nil} {
		db := twoHeats{second: second}
		c := &Coordinator{Store: db, Lobby: lobby.New(lobby.Config{Store: db, Meter: meter.New(nil)})}
		if err := c.Sweep(t.Context()); !errors.Is(err, want) {
			t.Errorf("the sweep reports %v, not %v", err, want)
		}
	}
}
