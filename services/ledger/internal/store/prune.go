package store

import (
	"context"
	"time"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
)

// pruneStep bounds the rows that one transaction prunes, and so how long batches wait for it.
const pruneStep = 2000

// These prune the entries after sequence $1 and up to $2.
var pruneEntries = []string{
	unindexEntries,
	`UPDATE accounts SET pruned_cents = pruned_cents + gone.cents FROM (
		SELECT account, sum(CASE kind WHEN 1 THEN -amount ELSE amount END) AS cents
		FROM entries WHERE sequence > $1 AND sequence <= $2 GROUP BY account
	) gone WHERE gone.account = accounts.id`,
	// A caller that crashed may still ask what became of the stakes of an open wager.
	`INSERT INTO answers (id, caller, kind, account, wager, amount, staked, below, reference, status, balance)
	SELECT e.id, e.caller, e.kind, a.name, coalesce(e.wager, e.id), e.amount, 0, 0, e.reference, 1, e.balance
	FROM entries e JOIN accounts a ON a.id = e.account WHERE e.sequence > $1 AND e.sequence <= $2
	AND e.kind = 1 AND EXISTS (SELECT 1 FROM open_wagers w WHERE w.id = coalesce(e.wager, e.id) AND w.caller = e.caller)`,
	// An empty account goes with its last entry. It reads just as one that never was.
	`DELETE FROM balances WHERE account IN (SELECT account FROM entries WHERE sequence > $1 AND sequence <= $2)
	AND cents = 0 AND last_sequence <= $2 AND account NOT IN (SELECT account FROM open_wagers)`,
	`DELETE FROM accounts WHERE id IN (SELECT account FROM entries WHERE sequence > $1 AND sequence <= $2)
	AND NOT EXISTS (SELECT 1 FROM balances WHERE account = accounts.id)`,
	`DELETE FROM entries WHERE sequence > $1 AND sequence <= $2`,
}

const (
	pruneAnswers = `DELETE FROM answers WHERE (id, caller) IN (
		SELECT id, caller FROM answers a WHERE id < $1 AND (wager IS NULL OR wager < $1)
		AND NOT EXISTS (SELECT 1 FROM open_wagers w WHERE w.id = a.wager AND w.caller = a.caller) LIMIT $2)`
	updatePruned = `UPDATE meta SET pruned_sequence = $1, pruned_settled_wagers = $2,
		pruned_house_grants = $3, pruned_house_players = $4, pruned_house_challenges = $5, horizon = $6`
)

// Prune expires the ids from before a time, and deletes the records that are that old, a step at a time.
// Balances, open wagers and the audit's sums stay as they were.
func (s *Store) Prune(ctx context.Context, before time.Time) (err error) {
	for more := true; more && err == nil; {
		if err = ctx.Err(); err == nil {
			err = s.backend.write(ctx, func(tx session) (err error) {
				more, err = prune(tx, before.UnixMilli())
				return err
			})
		}
	}
	return err
}

func prune(tx session, beforeMillis int64) (more bool, err error) {
	head, err := readHead(tx)
	if err != nil {
		return false, err
	}
	horizon := max(head.HorizonMillis, beforeMillis) // it never moves back, whatever a clock does
	pruned, err := totalsBefore(tx, head.Pruned, horizon)
	if err != nil {
		return false, err
	}
	for _, statement := range pruneEntries {
		if _, err := tx.Exec(statement, head.Pruned.Sequence, pruned.Sequence); err != nil {
			return false, err
		}
	}
	answers, err := tx.Exec(pruneAnswers, timeid.Floor(time.UnixMilli(horizon)), pruneStep)
	if err != nil {
		return false, err
	}
	_, err = tx.Exec(updatePruned, append(totalsArgs(pruned), horizon)...)
	return max(answers, pruned.Sequence-head.Pruned.Sequence) >= pruneStep, err
}

// totalsBefore adds to totals the next step of entries, as far as the first that must be kept.
func totalsBefore(tx session, totals book.Totals, horizonMillis int64) (book.Totals, error) {
	entries, err := database.List(tx, scanEntry, entriesAfter, totals.Sequence, pruneStep)
	for i := 0; i < len(entries) && entries[i].OlderThan(horizonMillis); i++ {
		totals.Add(&entries[i].Entry)
	}
	return totals, err
}
