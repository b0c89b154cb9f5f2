package economy_test

import (
	"context"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/services/dealer/internal/economy"
	"github.com/feltwire/feltwire/services/dealer/internal/records"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// slowStore notes whose players are being read, and never finishes reading them.
type slowStore struct {
	store.Store
	reading chan string
}

func (slowStore) Uncounted(context.Context) (after, through int64, err error) { return 0, 0, nil }

func (s slowStore) AppPlayers(ctx context.Context, appID string) ([]store.AppPlayer, error) {
	s.reading <- appID
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestAnAppListsItsPlayersOnceAtATimeAndHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		apps := []string{"busy", "busy", "busy", "quiet"}
		slow := slowStore{reading: make(chan string, len(apps))}
		e := economy.New(slow, nil, records.New(slow, all.House{}, slog.Default()))
		for _, app := range apps {
			go func() { _, _ = e.Players(t.Context(), app, 0, "", 10) }()
			synctest.Wait()
		}
		var reading []string
		for len(slow.reading) > 0 {
			reading = append(reading, <-slow.reading)
		}
		if want := []string{"busy", "quiet"}; !slices.Equal(reading, want) {
			t.Errorf("the players of %v are being read, want %v", reading, want)
		}
	})
}
