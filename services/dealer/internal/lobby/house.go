package lobby

import (
	"context"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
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

// shareDay deals every shoe of a daily table from its day's secret alone, and keeps that secret until the day is over.
func (l *Lobby) shareDay(setup *table.Setup, kind games.Kind) error {
	fresh, rules := randomSecret(0), kind.Rules
	secret, err := l.Store.DaySecret(l.ctx, kind.Day, fresh[:])
	setup.Secret, setup.TakesSeeds = func(uint64) shoe.Secret { return shoe.Secret(secret) }, false
	setup.SecretUntil = games.SecretUntil(kind.Day)
	setup.Conceal = func(result *dealerv1.Result) *dealerv1.Result { return all.Conceal(rules, result, time.Now()) }
	return err
}

// rankOpenRounds has a table put its unfinished rounds on the boards.
func (l *Lobby) rankOpenRounds(cfg *table.Config, row store.Table, scoring *games.Scoring) {
	if l.RankOpen == nil || scoring.Board.Key == "" || scoring.Board.Day != "" { // A day's board has one try, so none can be hidden.
		return
	}
	id, epoch := row.ID, row.Epoch
	cfg.RankOpen = func(ctx context.Context, playerID string, round *dealerv1.Round) error {
		return l.RankOpen(ctx, store.Table{ID: id, Epoch: epoch}, scoring, playerID, round)
	}
}

// renew closes a solo table whose day or content the house has moved on from, unless its run is open. A Join that finds
// it closed makes another.
func renew(s *slot, kind games.Kind) error {
	if !kind.Renews || proto.Equal(s.row.Settings.GetRules(), kind.Rules) {
		return nil
	}
	return s.table.CloseIfIdle()
}
