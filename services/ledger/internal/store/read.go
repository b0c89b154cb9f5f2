package store

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
)

// Head returns the state of the books as a whole.
func (s *Store) Head(ctx context.Context) (head book.Head, err error) {
	err = s.backend.read(ctx, func(tx session) error {
		head, err = readHead(tx)
		return err
	})
	return head, err
}

// Balances returns the balances of the house, and of those of the accounts that exist.
func (s *Store) Balances(ctx context.Context, accounts []string) (balances map[string]int64, err error) {
	names, err := json.Marshal(append([]string{}, accounts...))
	if err != nil {
		return nil, err
	}
	err = s.backend.read(ctx, func(tx session) error {
		head, err := readHead(tx)
		if err != nil {
			return err
		}
		balances = head.House()
		keep := func(account book.Account) { balances[account.Name] = account.Balance }
		return database.Each(tx, database.Into(scanAccount, keep), selectAccounts+"WHERE a.name IN ("+s.backend.list()+")", string(names))
	})
	return balances, err
}

// Holders returns the accounts with a prefix that hold chips, by name and from a name.
func (s *Store) Holders(ctx context.Context, prefix, from string, limit int) (accounts []book.Account, err error) {
	const query = selectAccounts + "WHERE a.name >= $1 AND a.name < $2 AND b.cents > 0 ORDER BY a.name LIMIT $3"
	const afterAnyLetter = "\x7f"
	err = s.backend.read(ctx, func(tx session) error {
		accounts, err = database.List(tx, scanAccount, query, max(prefix, from), prefix+afterAnyLetter, limit)
		return err
	})
	return accounts, err
}

const entriesAfter = selectEntries + "WHERE e.sequence > $1 ORDER BY e.sequence LIMIT $2"

// EntriesAfter returns the entries that follow a sequence number, oldest first, and the head of the same snapshot.
func (s *Store) EntriesAfter(ctx context.Context, after int64, limit int) (entries []Entry, head book.Head, err error) {
	err = s.backend.read(ctx, func(tx session) error {
		if head, err = readHead(tx); err == nil && head.Sequence > after {
			entries, err = database.List(tx, scanEntry, entriesAfter, after, limit)
		}
		return err
	})
	return entries, head, err
}

const (
	entriesDownFrom = selectEntries + "WHERE e.sequence <= $1 ORDER BY e.sequence DESC LIMIT $2"
	// accountChain follows an account's entries back from sequence $1, for up to $2 of them.
	accountChain = `WITH RECURSIVE chain (sequence, length) AS (
		SELECT CAST($1 AS bigint), 1
		UNION ALL
		SELECT e.previous, length + 1 FROM chain JOIN entries e ON e.sequence = chain.sequence WHERE length < $2
	) `
	chainDownFrom = accountChain + selectEntries + "WHERE e.sequence IN (SELECT sequence FROM chain) ORDER BY e.sequence DESC"
)

// Entries returns an account's entries, or with "" everyone's, newest first. The cursor is 0 at the start, and the next
// one is 0 at the end.
func (s *Store) Entries(ctx context.Context, account string, cursor int64, limit int) (entries []Entry, next int64, err error) {
	err = s.backend.read(ctx, func(tx session) error {
		head, err := readHead(tx)
		if err != nil {
			return err
		}
		query, newest := entriesDownFrom, head.Sequence
		if account != "" {
			query, newest = chainDownFrom, 0
			keep := func(found book.Account) { newest = found.Last }
			if err := database.Each(tx, database.Into(scanAccount, keep), selectAccounts+"WHERE a.name = $1", account); err != nil {
				return err
			}
		}
		if cursor == 0 {
			cursor = newest
		}
		if entries, err = database.List(tx, scanEntry, query, cursor, limit); err != nil || len(entries) == 0 {
			return err
		}
		switch oldest := entries[len(entries)-1]; account {
		case "":
			next = oldest.Sequence - 1
		case oldest.Account:
			next = oldest.Previous
		default:
			return ErrBadCursor
		}
		if next <= head.Pruned.Sequence {
			next = 0
		}
		return nil
	})
	return entries, next, err
}

// Wager returns the wager that a token name made with an id, or ErrNotFound.
func (s *Store) Wager(ctx context.Context, caller string, id book.ID) (wager Wager, err error) {
	err = s.backend.read(ctx, func(tx session) error {
		wager, err = one(tx, scanWager, selectWagers+"WHERE w.id = $1 AND "+callerName+" = $2", id[:], caller)
		if twin := id.Twin(); errors.Is(err, ErrNotFound) {
			wager, err = one(tx, scanByTwin, selectByTwin+"AND w.id = $1 AND "+callerName+" = $2", twin[:], caller)
		}
		return err
	})
	return wager, err
}

// OpenWagers returns the open wagers in the order of their keys, from one on.
func (s *Store) OpenWagers(ctx context.Context, from book.Key, limit int) (wagers []Wager, err error) {
	const query = selectOpenWagers + "WHERE (w.id, w.caller) >= ($1, $2) ORDER BY w.id, w.caller LIMIT $3"
	err = s.backend.read(ctx, func(tx session) error {
		wagers, err = database.List(tx, scanWager, query, from.ID[:], from.Caller, limit)
		return err
	})
	return wagers, err
}

// Audit checks one snapshot of the books. Its memory grows with accounts and open wagers, and not with entries.
func (s *Store) Audit(ctx context.Context) (report book.Report, err error) {
	err = s.backend.read(ctx, func(tx session) error {
		head, err := readHead(tx)
		if err != nil {
			return err
		}
		audit := book.NewAudit(head)
		err = database.Each(tx, func(r database.Row) error {
			var a book.Account
			var pruned int64
			err := r.Scan(&a.ID, &a.Name, &a.Balance, &a.Last, &pruned)
			audit.Account(a, pruned)
			return err
		}, "SELECT "+accountColumns+", a.pruned_cents"+fromAccounts)
		if err == nil {
			err = database.Each(tx, database.Into(scanEntry, func(e Entry) { audit.Entry(&e.Entry) }), selectEntries+"ORDER BY e.sequence")
		}
		if err == nil {
			err = database.Each(tx, database.Into(scanWager, func(w Wager) { audit.OpenWager(w.Wager) }), selectOpenWagers)
		}
		report = audit.Finish()
		return err
	})
	return report, err
}
