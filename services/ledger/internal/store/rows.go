package store

import (
	"database/sql"
	"errors"
	"fmt"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
)

// Each query here has its scan function below it. Joins are outer, so that an audit sees a row whose partner is gone.

const selectHead = `SELECT ledger_id, horizon, sequence, settled_wagers, house_grants, house_players, house_challenges,
	pruned_sequence, pruned_settled_wagers, pruned_house_grants, pruned_house_players, pruned_house_challenges FROM meta`

func scanHead(r database.Row) (h book.Head, err error) {
	p := &h.Pruned
	err = r.Scan(&h.LedgerID, &h.HorizonMillis, &h.Sequence, &h.SettledWagers, &h.Grants, &h.Players, &h.Challenges,
		&p.Sequence, &p.SettledWagers, &p.Grants, &p.Players, &p.Challenges)
	return h, err
}

func readHead(tx session) (book.Head, error) {
	head, err := one(tx, scanHead, selectHead)
	if errors.Is(err, ErrNotFound) {
		err = errors.New("the books are damaged: the table meta is empty")
	}
	return head, err
}

const updateTotals = `UPDATE meta SET sequence = $1, settled_wagers = $2,
	house_grants = $3, house_players = $4, house_challenges = $5`

func totalsArgs(t book.Totals) []any {
	return []any{t.Sequence, t.SettledWagers, t.Grants, t.Players, t.Challenges}
}

const selectOperations = `SELECT id, caller, kind, account, wager, amount, staked, below, reference, status, balance
	FROM operations `

func scanOperation(r database.Row) (a book.Answered, err error) {
	var wager optionalID
	err = r.Scan((*storedID)(&a.ID), &a.Caller, (*int32)(&a.Kind), &a.Account, &wager,
		&a.Amount, &a.Staked, &a.Below, &a.Reference, (*int32)(&a.Status), &a.Balance)
	restoreWager(&a.Operation, wager)
	return a, err
}

const (
	accountColumns = `coalesce(a.id, 0), coalesce(a.name, ''), coalesce(b.cents, 0), coalesce(b.last_sequence, 0)`
	fromAccounts   = ` FROM accounts a LEFT JOIN balances b ON b.account = a.id `
	selectAccounts = `SELECT ` + accountColumns + fromAccounts
)

func scanAccount(r database.Row) (a book.Account, err error) {
	err = r.Scan(&a.ID, &a.Name, &a.Balance, &a.Last)
	return a, err
}

// An index by account would be written at every bet, where this scan of the open wagers comes only with a refill.
const (
	selectRiding = `SELECT (SELECT name FROM accounts WHERE id = w.account), CAST(sum(w.staked) AS bigint) FROM open_wagers w
		WHERE w.account IN (SELECT id FROM accounts WHERE name `
	ridingByAccount = `) GROUP BY w.account`
)

func loadRiding(b *book.Book) func(database.Row) error {
	return func(r database.Row) error {
		var account string
		var cents int64
		err := r.Scan(&account, &cents)
		b.LoadRiding(account, cents)
		return err
	}
}

const callerName = `coalesce(c.name, '` + ServiceName + `')`

// Wager is a wager as readers see it.
type Wager struct {
	book.Wager
	CallerName string
	Payout     int64
	Reference  *string // set only in a list of open wagers
}

const (
	wagerColumns = `w.id, w.caller, ` + callerName + `, w.staked, ` + accountColumns
	wagerJoins   = ` LEFT JOIN accounts a ON a.id = w.account LEFT JOIN balances b ON b.account = w.account
		LEFT JOIN callers c ON c.id = w.caller `
	selectWagers = `SELECT w.payout, CAST(NULL AS text), ` + wagerColumns + ` FROM wagers w` + wagerJoins
	// selectByTwin finds the closed wagers that the view lacks, by the ids of their settlements.
	selectByTwin     = `SELECT w.amount, CAST(NULL AS text), ` + wagerColumns + ` FROM entries w` + wagerJoins + `WHERE w.kind = 2 AND w.wager IS NULL `
	selectOpenWagers = `SELECT CAST(NULL AS bigint), coalesce((SELECT reference FROM entries WHERE id = w.id AND caller = w.caller),
		(SELECT reference FROM answers WHERE id = w.id AND caller = w.caller), ''), ` + wagerColumns + ` FROM open_wagers w` + wagerJoins
)

func scanWager(r database.Row) (w Wager, err error) {
	var payout sql.NullInt64
	a := &book.Account{}
	err = r.Scan(&payout, &w.Reference, (*storedID)(&w.ID), &w.Caller, &w.CallerName, &w.Staked, &a.ID, &a.Name, &a.Balance, &a.Last)
	w.Account, w.Closed, w.Payout = a, payout.Valid, payout.Int64
	return w, err
}

func scanByTwin(r database.Row) (Wager, error) {
	w, err := scanWager(r)
	w.ID = w.ID.Twin()
	return w, err
}

// Entry is an entry as readers see it.
type Entry struct {
	book.Entry
	CallerName string
}

const selectEntries = `SELECT e.sequence, e.time, e.id, e.caller, ` + callerName + `, e.kind, e.account, coalesce(a.name, ''),
	e.wager, e.amount, e.staked, e.below, e.reference, e.balance, e.previous
	FROM entries e LEFT JOIN accounts a ON a.id = e.account LEFT JOIN callers c ON c.id = e.caller `

func scanEntry(r database.Row) (e Entry, err error) {
	var wager optionalID
	err = r.Scan(&e.Sequence, &e.Millis, (*storedID)(&e.ID), &e.Caller, &e.CallerName, (*int32)(&e.Kind), &e.AccountID, &e.Account,
		&wager, &e.Amount, &e.Staked, &e.Below, &e.Reference, &e.Balance, &e.Previous)
	restoreWager(&e.Operation, wager)
	restoreTime(&e.Entry)
	return e, err
}

// storedID scans an id.
type storedID book.ID

func (id *storedID) Scan(value any) error {
	bytes, _ := value.([]byte)
	if len(bytes) != len(id) {
		return fmt.Errorf("the books are damaged: an id has %d bytes", len(bytes))
	}
	copy(id[:], bytes)
	return nil
}
