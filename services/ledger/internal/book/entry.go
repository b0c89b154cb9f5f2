package book

import "strings"

// Entry is an accepted operation. Its Account is always set, and a stake's Staked is the wager's total so far.
type Entry struct {
	Operation
	Sequence  int64
	Millis    int64 // when it was made
	AccountID int64
	Balance   int64 // the account's, afterwards
	Previous  int64 // the Sequence of the account's entry before this one, or 0
}

// Sides returns what the account, the wager and the house gained. They sum to zero.
func (op *Operation) Sides() (account, wager, house int64) {
	switch op.Kind {
	case Stake:
		return -op.Amount, op.Amount, 0
	case Settle:
		return op.Amount, -op.Staked, op.Staked - op.Amount
	case Charge:
		return -op.Amount, 0, op.Amount
	default:
		return op.Amount, 0, -op.Amount
	}
}

// OlderThan reports whether the entry and both its ids date from before a time. Only then can it be pruned, since a
// repeat of it is then refused as expired.
func (e *Entry) OlderThan(millis int64) bool {
	return max(e.Millis, e.ID.Millis(), e.Wager.Millis()) < millis
}

// Totals are the sums of the entries up to one of them.
type Totals struct {
	Sequence                    int64
	SettledWagers               int64
	Grants, Players, Challenges int64 // the balances of the house's accounts
}

// Add counts the next entry.
func (t *Totals) Add(e *Entry) {
	_, _, house := e.Sides()
	*t.houseFacing(e.Kind, e.Account) += house
	t.Sequence = e.Sequence
	if e.Kind == Settle {
		t.SettledWagers++
	}
}

func (t *Totals) houseFacing(kind Kind, account string) *int64 {
	switch {
	case kind == Transfer, kind == Charge:
		return &t.Grants
	case strings.HasPrefix(account, playerPrefix):
		return &t.Players
	default:
		return &t.Challenges
	}
}

// House returns the balances of the house's accounts, by name.
func (t Totals) House() map[string]int64 {
	return map[string]int64{
		housePrefix + "grants": t.Grants, housePrefix + "players": t.Players, housePrefix + "challenges": t.Challenges,
	}
}

// Mark names a set of books and a point in them.
type Mark struct {
	LedgerID string
	Sequence int64
}

// Reached reports whether m is at or past a required mark. Every mark has reached the zero Mark.
func (m Mark) Reached(required Mark) bool {
	return (required.LedgerID == "" || required.LedgerID == m.LedgerID) && required.Sequence <= m.Sequence
}

// Head is the state of the books as a whole.
type Head struct {
	LedgerID string
	Totals
	Pruned        Totals // of the entries that are gone
	HorizonMillis int64  // records of ids older than this may be gone
}

// Mark returns where the books stand.
func (h *Head) Mark() Mark { return Mark{LedgerID: h.LedgerID, Sequence: h.Sequence} }
