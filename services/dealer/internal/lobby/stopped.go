package lobby

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const maxStoppedListed = 1000

// Stopped returns the tables that a fault has stopped at any dealer, solo and unlisted ones too.
func (l *Lobby) Stopped(ctx context.Context) ([]*dealerv1.StoppedTable, error) {
	rows, err := l.Store.StoppedTables(ctx, maxStoppedListed)
	tables := make([]*dealerv1.StoppedTable, len(rows))
	for i, row := range rows {
		tables[i] = &dealerv1.StoppedTable{Table: describe(row), Key: row.Key, Cause: row.Stopped}
	}
	return tables, err
}

// noteStop keeps the first line of a fault. The log has the rest.
func (l *Lobby) noteStop(id int64, fault error) {
	cause, _, _ := strings.Cut(fault.Error(), "\n")
	if err := l.Store.SetStopped(l.ctx, id, fmt.Sprintf("%.500s", cause)); err != nil {
		l.Logger.Error("cannot mark a table as stopped", "table", id, "err", err) // its next try does
	}
}

// void removes a stopped table without running it. It takes the table's slot meanwhile, so that nobody opens it.
func (l *Lobby) void(ctx context.Context, id int64) error {
	s := &slot{ready: make(chan struct{}), err: table.ErrEnded}
	l.mu.Lock()
	if _, trying := l.slots[id]; trying {
		l.mu.Unlock()
		return refusal.New(dealerv1.Reason_REASON_UNAVAILABLE, "the dealer is trying the stopped table just now; ask again")
	}
	l.slots[id] = s
	l.mu.Unlock()
	defer close(s.ready)

	err := l.settleAndRemove(ctx, id)
	l.mu.Lock()
	defer l.mu.Unlock()
	if delete(l.slots, id); err == nil {
		delete(l.failures, id)
		l.Logger.Warn("a stopped table was closed", "table", id)
	}
	return err
}

func (l *Lobby) settleAndRemove(ctx context.Context, id int64) error {
	row, err := l.Store.Take(ctx, id)
	if err != nil {
		return err
	}
	write := store.Write{Then: store.Remove}
	if row.Settings.GetPractice() == nil {
		if write.History, err = table.Void(ctx, l.Ledger, strconv.FormatInt(id, 10), row.Entry); err != nil {
			return err
		}
	}
	rules, err := encodeRules(row.Settings.GetRules()) // which may be ones that cannot be played
	if err != nil {
		return err
	}
	return l.journal(row, rules).Write(ctx, write)
}
