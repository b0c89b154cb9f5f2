package lobby

import (
	"context"
	"errors"
	"math"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/bank"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// Fields says which tables belong to a match.
type Fields interface {
	// Field returns the field of the table with a key and its match's name, or nil if it is no match's.
	Field(ctx context.Context, key string) (field *table.Field, match string, err error)
}

// Host makes sure that a match's table exists and runs, and calls visit with it unless that is nil.
func (l *Lobby) Host(ctx context.Context, key string, settings *dealerv1.Settings, visit func(*table.Table) error) (*table.Table, error) {
	return use(func() (*slot, error) {
		row, err := l.Store.FindTable(ctx, key)
		if errors.Is(err, store.ErrNotFound) { // matches have limits of their own
			row, err = l.Store.AddTable(ctx, store.NewTable{Key: key, Settings: settings, Limit: math.MaxInt})
		}
		if err != nil {
			return nil, err
		}
		return l.open(row.ID)
	}, func(s *slot) error {
		if visit == nil {
			return nil
		}
		return visit(s.table)
	})
}

// fixField has a match's table play from its stacks. They are in its journal alone, so the ledger hears of no round.
func (l *Lobby) fixField(cfg *table.Config, key string) (err error) {
	if cfg.Field, cfg.Table.Match, err = l.Fields.Field(l.ctx, key); cfg.Field != nil {
		cfg.Bank, cfg.Meter, cfg.Refill = bank.Notional{}, l.Meter.Practice, 0
	}
	return err
}
