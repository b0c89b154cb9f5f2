package lobby

import (
	"context"
	"errors"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/bank"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	maxTablesInMemory = 250_000
	linger            = 2 * time.Second // spans a reconnect
	practiceLinger    = time.Minute     // a named practice table is gone for good once it leaves memory
)

// A slot is a table in memory, or on its way there.
type slot struct {
	ready chan struct{} // closed once the rest is set
	row   store.Table
	table *table.Table
	err   error

	stopPaying func() // releases the rules of the caller who pays for them, if any; under the lobby's lock
}

// open returns a stored table, which it takes and recovers if it is not in memory.
func (l *Lobby) open(id int64) (*slot, error) {
	l.mu.Lock()
	s, known := l.slots[id]
	if !known {
		if failed := l.failures[id]; !failed.isDue() {
			l.mu.Unlock()
			return nil, table.Explain(failed.err)
		}
		if l.draining {
			l.mu.Unlock()
			return nil, refusal.Draining
		}
		s = &slot{ready: make(chan struct{})}
		l.slots[id] = s
	}
	l.mu.Unlock()
	if !known {
		if s.err = l.load(id, s); s.err != nil {
			l.unload(id, s.err)
		}
		close(s.ready)
	}
	<-s.ready
	return s, s.err
}

func (l *Lobby) load(id int64, s *slot) (err error) {
	if err := l.checkRoom(); err != nil {
		return err
	}
	row, err := l.Store.Take(l.ctx, id)
	if err != nil {
		return err
	}
	if row.Stopped != "" { // it gets another try
		if err := l.Store.SetStopped(l.ctx, id, ""); err != nil {
			return err
		}
		row.Stopped = ""
	}
	rules, release, err := l.rules.hold(theDealer, row.Settings.GetRules())
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			release()
		}
	}()
	kind := rules.kind
	row.Settings.Rules = rules.message
	cfg, err := l.configure(row, kind)
	if err == nil && kind.Day != "" {
		err = l.shareDay(&cfg.Setup, kind)
	}
	if err != nil {
		return err
	}
	if row.Name != "" {
		cfg.Owner = row.Creator
	}
	j := l.journal(row, rules.encoded)
	if row.Settings.Practice != nil {
		cfg.Journal, cfg.Linger = &listing{journal: j, seatsTaken: row.SeatsTaken}, practiceLinger
	} else {
		cfg.Journal, cfg.Bank, cfg.Meter, cfg.Reset = j, l.Ledger, l.Meter.Staked, refuseReset
		cfg.CloseWhenEmpty = row.Name == ""
		if err := l.fixField(&cfg, row.Key); err != nil {
			return err
		}
		if cfg.Field == nil {
			staked, err := l.Stakes.Allows(l.ctx, row.Creator, kind)
			if err != nil {
				return err
			}
			cfg.Table.TableChips, cfg.Refills = !staked, l.Refills
			l.rankOpenRounds(&cfg, row, &rules.kind.Scoring)
		}
	}
	cfg.Ended = func(err error) {
		release()
		l.loaded.Add(-1)
		l.unload(id, err)
	}
	entry := row.Entry
	row.Entry = nil
	l.loaded.Add(1)
	l.mu.Lock()
	s.row, l.byKey[row.Key] = row, s
	l.mu.Unlock()
	s.table = table.Open(l.ctx, cfg, entry)
	return nil
}

// heldOrStored finds a table to join. One that is in memory needs no read, and comes as it was when it was taken.
func (l *Lobby) heldOrStored(ctx context.Context, key string) (store.Table, error) {
	l.mu.Lock()
	s := l.byKey[key]
	l.mu.Unlock()
	if s != nil {
		return s.row, nil
	}
	return l.Store.FindTable(ctx, key)
}

// openPrivate returns a solo practice table, which only the stream that asked for it can ever reach.
func (l *Lobby) openPrivate(caller access.Caller, row store.Table) (*slot, error) {
	if err := l.checkRoom(); err != nil {
		return nil, err
	}
	rules, release, err := l.rules.hold(caller, row.Settings.GetRules())
	if err != nil {
		return nil, err
	}
	row.Settings.Rules = rules.message
	cfg, err := l.configure(row, rules.kind)
	if err != nil {
		release()
		return nil, err
	}
	cfg.Table.Id, cfg.Inline = "p"+access.NewID(), true
	cfg.Ended = func(err error) {
		release()
		l.loaded.Add(-1)
		if err != nil {
			l.Logger.Error("a practice table stopped", "err", err)
		}
	}
	l.loaded.Add(1)
	return &slot{table: table.Open(l.ctx, cfg, nil)}, nil
}

// Held returns how many stored tables are in memory.
func (l *Lobby) Held() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.slots)
}

func (l *Lobby) checkRoom() error {
	if l.loaded.Load() >= maxTablesInMemory {
		return refusal.Limit("this dealer has %d tables in play, which is its limit", maxTablesInMemory)
	}
	return nil
}

// configure returns a table that keeps nothing, and plays for notional chips.
func (l *Lobby) configure(row store.Table, kind games.Kind) (table.Config, error) {
	start, err := setup(kind, row.Settings.Practice)
	creator := row.Creator
	var addSkill func(string, *dealerv1.Grade)
	if key := kind.Key; l.AddSkill != nil {
		addSkill = func(playerID string, grade *dealerv1.Grade) { l.AddSkill(playerID, key, grade) }
	}
	return table.Config{
		Setup: start, Table: describe(row), Journal: forgetful{}, Bank: bank.Notional{}, Meter: l.Meter.Practice,
		Refill: l.Refill, CloseWhenEmpty: true, Linger: linger, AddSkill: addSkill,
		Reset: func(caller string, practice *dealerv1.Practice) (table.Setup, error) {
			if caller != creator {
				return table.Setup{}, access.NotAllowed("only a table's creator may reset it")
			}
			if practice == nil {
				practice = &dealerv1.Practice{}
			}
			return setup(kind, practice)
		},
	}, err
}

func refuseReset(string, *dealerv1.Practice) (table.Setup, error) {
	return table.Setup{}, access.NotAllowed("a staked table cannot be reset")
}

// unload forgets a table. If it failed, this dealer may still hold it, so no other will recover it.
func (l *Lobby) unload(id int64, err error) {
	settled := err == nil || errors.Is(err, store.ErrNotFound) || errors.As(err, new(*store.HeldError))
	failed := failure{err: err, at: time.Now()}
	if failed.isFault() {
		l.noteStop(id, err)
	}
	l.mu.Lock()
	if s := l.slots[id]; s != nil {
		if s.stopPaying != nil {
			s.stopPaying()
		}
		if l.byKey[s.row.Key] == s {
			delete(l.byKey, s.row.Key)
		}
	}
	delete(l.slots, id)
	delete(l.failures, id)
	if !settled {
		l.failures[id] = failed
	}
	l.mu.Unlock()
	switch {
	case settled || errors.Is(err, context.Canceled) || errors.Is(err, store.ErrFenced):
	case failed.isFault():
		l.Logger.Error("table stopped", "table", id, "err", err)
	default:
		l.warn.Do(func() { l.Logger.Error("table dropped, to be recovered", "table", id, "err", err) })
	}
}
