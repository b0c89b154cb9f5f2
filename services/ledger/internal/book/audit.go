package book

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const maxProblems = 100

// Report is what an audit found. Its Totals are recomputed.
type Report struct {
	Problems []string
	LedgerID string
	Totals
	Accounts, OpenWagers, OpenStakesCents int64
}

// Audit recomputes the books from their entries and compares the result with what is stored. Give it every account,
// then every entry in order, then every open wager, all from one snapshot.
type Audit struct {
	head     Head
	report   Report
	accounts map[string]*auditedAccount
	open     map[Key]auditedWager
	carried  int64 // all that was held when the last pruned entry was made, which must come to zero
	held     int64 // all that is held now, as stored
}

type auditedAccount struct {
	stored        Account
	balance, last int64
}

type auditedWager struct {
	account string
	staked  int64
}

// NewAudit starts an audit from the totals of the pruned entries.
func NewAudit(head Head) *Audit {
	return &Audit{
		head:     head,
		report:   Report{LedgerID: head.LedgerID, Totals: head.Pruned},
		accounts: map[string]*auditedAccount{},
		open:     map[Key]auditedWager{},
		carried:  head.Pruned.Grants + head.Pruned.Players + head.Pruned.Challenges,
		held:     head.Grants + head.Players + head.Challenges,
	}
}

// Account takes a stored account, and the sum of its pruned entries.
func (a *Audit) Account(stored Account, pruned int64) {
	a.accounts[stored.Name] = &auditedAccount{stored: stored, balance: pruned}
	a.report.Accounts++
	a.carried += pruned
	a.held += stored.Balance
}

// Entry takes the next entry.
func (a *Audit) Entry(e *Entry) {
	if e.Sequence != a.report.Sequence+1 {
		a.problem("entry %d follows entry %d", e.Sequence, a.report.Sequence)
	}
	if err := e.Check(); err != nil {
		a.problem("entry %d is malformed: %s", e.Sequence, strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	a.report.Add(e)
	a.followAccount(e)
	if e.HasWager() {
		a.followWager(e)
	}
}

func (a *Audit) followAccount(e *Entry) {
	account := a.accounts[e.Account]
	if account == nil {
		a.problem("entry %d is for an account that does not exist", e.Sequence)
		return
	}
	if !a.sameEntry(e.Previous, account.last) {
		a.problem("entry %d links to entry %d, but the one before it for %q is %d", e.Sequence, e.Previous, e.Account, account.last)
	}
	toAccount, _, _ := e.Sides()
	if want := account.balance + toAccount; e.Balance != want {
		a.problem("entry %d leaves %q with %d cents, but should leave %d", e.Sequence, e.Account, e.Balance, want)
	}
	if e.Balance < 0 {
		a.problem("entry %d overdraws %q", e.Sequence, e.Account)
	}
	// Going on from the stated balance keeps one wrong entry from being reported at every later one.
	account.balance, account.last = e.Balance, e.Sequence
}

// sameEntry compares a stored link with the last entry seen, which is 0 if there was none or it has been pruned.
func (a *Audit) sameEntry(link, seen int64) bool {
	return link == seen || seen == 0 && link <= a.head.Pruned.Sequence
}

func (a *Audit) followWager(e *Entry) {
	before := e.Staked
	if e.Kind == Stake {
		before -= e.Amount
	}
	if !a.matchWager(e.WagerKey(), e.Account, before) {
		a.problem("entry %d has wager %x at %d cents from %q, which its earlier entries do not show", e.Sequence, e.Wager, before, e.Account)
	}
	if e.Kind == Stake {
		a.open[e.WagerKey()] = auditedWager{account: e.Account, staked: e.Staked}
	}
}

// matchWager takes a wager out of the open ones, and reports whether its entries so far agree with a claim.
// Stakes that were pruned cannot be seen, so they are added to what must sum to zero.
func (a *Audit) matchWager(key Key, account string, staked int64) bool {
	if seen, ok := a.open[key]; ok {
		delete(a.open, key)
		return seen == auditedWager{account: account, staked: staked}
	}
	if staked > 0 && key.ID.Millis() < a.head.HorizonMillis && a.head.Pruned.Sequence > 0 {
		a.carried += staked
		return true
	}
	return staked == 0
}

// OpenWager takes a wager that is stored as open.
func (a *Audit) OpenWager(w Wager) {
	if !a.matchWager(w.Key, w.Account.Name, w.Staked) || w.Staked == 0 {
		a.problem("wager %x is open with %d cents from %q, which its entries do not show", w.ID, w.Staked, w.Account.Name)
	}
	a.report.OpenWagers++
	a.report.OpenStakesCents += w.Staked
	a.held += w.Staked
}

// Finish returns the report.
func (a *Audit) Finish() Report {
	for key := range a.open {
		a.problem("wager %x was staked, and is neither open nor settled", key.ID)
	}
	for _, name := range slices.Sorted(maps.Keys(a.accounts)) {
		account := a.accounts[name]
		if account.stored.Balance != account.balance {
			a.problem("%q holds %d cents, but its entries come to %d", name, account.stored.Balance, account.balance)
		}
		if account.stored.Balance < 0 {
			a.problem("%q is overdrawn", name)
		}
		if !a.sameEntry(account.stored.Last, account.last) {
			a.problem("%q links to entry %d, but its last is %d", name, account.stored.Last, account.last)
		}
	}
	if a.report.Totals != a.head.Totals {
		a.problem("the stored totals are %+v, but the entries come to %+v", a.head.Totals, a.report.Totals)
	}
	if a.carried != 0 {
		a.problem("what was carried forward from pruned entries sums to %d cents, not zero", a.carried)
	}
	if a.held != 0 {
		a.problem("all balances and open wagers sum to %d cents, not zero", a.held)
	}
	return a.report
}

func (a *Audit) problem(format string, args ...any) {
	if len(a.report.Problems) < maxProblems {
		a.report.Problems = append(a.report.Problems, fmt.Sprintf(format, args...))
	}
}
