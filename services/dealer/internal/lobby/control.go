package lobby

import (
	"context"
	"errors"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// Control does what a named table's owner or the operator asks.
func (l *Lobby) Control(ctx context.Context, caller access.Caller, request *dealerv1.ControlTableRequest) error {
	_, err := use(func() (*slot, error) {
		row, err := l.find(ctx, caller.Named(request.Name))
		if err != nil {
			return nil, err
		}
		if !caller.Owns(row.Creator) {
			return nil, access.NotAllowed("only a table's creator or the operator may control it")
		}
		return l.openFor(caller, row)
	}, func(s *slot) error { return s.table.Control(request) })
	return err
}

// Close closes a named table, for its creator or the operator. The operator may also give a solo table's key, and
// close a table that is stopped.
func (l *Lobby) Close(ctx context.Context, caller access.Caller, name string) error {
	operator := caller.Role == access.Admin
	var row store.Table
	_, err := use(func() (_ *slot, err error) {
		if operator && strings.Contains(name, "/") {
			row, err = l.Store.FindTable(ctx, name)
			err = notFound(err, store.ParseName(name).Name)
		} else {
			row, err = l.find(ctx, caller.Named(name))
		}
		if err != nil {
			return nil, err
		}
		if !caller.Owns(row.Creator) {
			return nil, access.NotAllowed("only a table's creator or the operator may close it")
		}
		return l.open(row.ID)
	}, func(s *slot) error { return s.table.Close() })
	if operator && refusal.Is(err, dealerv1.Reason_REASON_TABLE_STOPPED) {
		return l.void(ctx, row.ID)
	}
	return err
}

// Expel frees these players' seats at a stored table, if it has a name. A table that is gone or stopped is no error, and
// neither is one that another dealer holds, since that dealer does the same.
func (l *Lobby) Expel(id int64, playerIDs []string, why *refusal.Error) error {
	_, err := use(func() (*slot, error) { return l.openIfStored(id) }, func(s *slot) error {
		if s.row.Name == "" {
			return nil
		}
		return s.table.Expel(playerIDs, why)
	})
	if errors.Is(err, errGone) || errors.As(err, new(*store.HeldError)) || refusal.Is(err, dealerv1.Reason_REASON_TABLE_STOPPED) {
		return nil
	}
	return err
}

// PracticeTables returns this dealer's named practice tables, whose seats are in no store.
func (l *Lobby) PracticeTables() (tables []*table.Table) {
	for _, s := range l.allSlots() {
		select {
		case <-s.ready:
			if s.err == nil && s.row.Settings.GetPractice() != nil {
				tables = append(tables, s.table)
			}
		default: // A practice table that is still opening has no seats.
		}
	}
	return tables
}
