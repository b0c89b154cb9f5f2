package store

import (
	"context"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
)

// indexStep bounds the old entries that one transaction indexes, and so how long batches wait for it.
const indexStep = 2000

const (
	// groupedEntries finds the groups of the entries after sequence $1 and up to $2. Books with no group read no entry.
	groupedEntries = `SELECT group_name, sequence FROM (
		SELECT (SELECT group_name FROM group_members WHERE account = (SELECT name FROM accounts WHERE id = e.account)) AS group_name, sequence
		FROM entries e WHERE sequence > (SELECT CAST($1 AS bigint) FROM group_members LIMIT 1) AND sequence <= $2
	) AS found WHERE group_name IS NOT NULL`
	indexEntries   = "INSERT INTO group_entries " + groupedEntries
	unindexEntries = "DELETE FROM group_entries WHERE (group_name, sequence) IN (" + groupedEntries + ")"

	addMember = `INSERT INTO group_members (account, group_name, unindexed) VALUES ($1, $2,
		coalesce((SELECT last_sequence FROM balances WHERE account = (SELECT id FROM accounts WHERE name = $1)), 0)) ON CONFLICT DO NOTHING`
	indexChain = accountChain + `INSERT INTO group_entries
		SELECT CAST($3 AS text), sequence FROM entries WHERE sequence IN (SELECT sequence FROM chain)`
)

// AddToGroup puts accounts in a group, unless they are in one, and returns once their earlier entries are indexed.
// After an error, the same call goes on from where this one stopped.
func (s *Store) AddToGroup(ctx context.Context, group string, accounts []string) (err error) {
	for len(accounts) > 0 && err == nil {
		if err = ctx.Err(); err != nil {
			break
		}
		var finished int
		err = s.backend.write(ctx, func(tx session) (err error) {
			finished, err = addMembers(tx, group, accounts)
			return err
		})
		accounts = accounts[finished:]
	}
	return err
}

// addMembers does one step of AddToGroup, and returns how many of the accounts it finished.
func addMembers(tx session, group string, accounts []string) (int, error) {
	budget := indexStep
	for i, account := range accounts {
		if _, err := tx.Exec(addMember, account, group); err != nil {
			return 0, err
		}
		indexed, err := indexEarlier(tx, account, budget)
		if budget -= indexed; err != nil || budget == 0 {
			return i, err
		}
	}
	return len(accounts), nil
}

// indexEarlier indexes up to limit of the entries that a member had when it was added, and returns how many.
func indexEarlier(tx session, account string, limit int) (int, error) {
	var group string
	var newest int64
	err := database.Each(tx, func(r database.Row) error { return r.Scan(&group, &newest) },
		"SELECT group_name, unindexed FROM group_members WHERE account = $1", account)
	if err != nil || newest == 0 {
		return 0, err
	}
	entries, err := database.List(tx, scanEntry, chainDownFrom, newest, limit)
	if err != nil {
		return 0, err
	}
	if _, err := tx.Exec(indexChain, newest, limit, group); err != nil {
		return 0, err
	}
	var next int64
	if len(entries) == limit {
		next = entries[limit-1].Previous
	}
	_, err = tx.Exec("UPDATE group_members SET unindexed = $1 WHERE account = $2", next, account)
	return len(entries), err
}

// GroupEntries returns a group's entries after a sequence number, oldest first, and the head of the same snapshot.
func (s *Store) GroupEntries(ctx context.Context, group string, after int64, limit int) (entries []Entry, head book.Head, err error) {
	const query = selectEntries + `WHERE e.sequence IN (
		SELECT sequence FROM group_entries WHERE group_name = $1 AND sequence > $2 ORDER BY sequence LIMIT $3) ORDER BY e.sequence`
	err = s.backend.read(ctx, func(tx session) error {
		if head, err = readHead(tx); err == nil {
			entries, err = database.List(tx, scanEntry, query, group, after, limit)
		}
		return err
	})
	return entries, head, err
}
