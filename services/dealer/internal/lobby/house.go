package lobby

import (
	"context"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// unlock refuses a player a table that keeps its rounds, under rules that they have yet to earn.
func (l *Lobby) unlock(ctx context.Context, settings *dealerv1.Settings, playerID string) error {
	module, locks := all.Of(settings.GetRules()).(games.Unlocker)
	if !locks || settings.GetPractice() != nil {
		return nil
	}
	return module.Unlock(settings.GetRules(), func() (*dealerv1.Stats, error) { return l.Stats(ctx, playerID) })
}

// shareDay deals every shoe of a daily table from its day's secret alone.
func (l *Lobby) shareDay(setup *table.Setup, day string) error {
	fresh := randomSecret(0)
	secret, err := l.Store.DaySecret(l.ctx, day, fresh[:])
	setup.Secret, setup.TakesSeeds = func(uint64) shoe.Secret { return shoe.Secret(secret) }, false
	return err
}

// renew closes a solo table whose day or content the house has moved on from, unless its run is open. A Join that finds
// it closed makes another.
func renew(s *slot, kind games.Kind) error {
	if !kind.Renews || proto.Equal(s.row.Settings.GetRules(), kind.Rules) {
		return nil
	}
	return s.table.CloseIfIdle()
}
