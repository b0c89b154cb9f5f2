package book

import (
	"time"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
)

// maxSkew is how far ahead of the ledger's clock an id may be. Such an id holds up pruning until its time has passed.
const maxSkew = 24 * time.Hour

// Request is an operation, and the mark that the books must have reached for it to be considered.
type Request struct {
	Operation
	Require Mark
	// CountOpenWagers adds the stakes of the account's open wagers to the balance that Below is held against.
	CountOpenWagers bool
}

// Answer is what became of an operation.
type Answer struct {
	Status  ledgerv1.Status
	Balance int64
}

// Answered is an operation with its first answer.
type Answered struct {
	Operation
	Answer
}

// Result is the outcome of a Request. Its Answer is zero if Mark had not reached the one required.
type Result struct {
	Answer
	Repeat bool
	Mark   Mark // after the batch; or before it, if the Answer is zero
}

// Account is a player's or a challenge's account.
type Account struct {
	ID      int64 // the Sequence of its first entry, or 0 until it has one
	Name    string
	Balance int64
	Last    int64 // the Sequence of its last entry
}

// Wager is a wager, open or closed.
type Wager struct {
	Key
	Account *Account
	Staked  int64
	Closed  bool

	stored  bool // whether the store has it as open
	changed bool // whether this batch has touched it
}

// Changes is what a batch has done, netted, for a store to save in one transaction.
type Changes struct {
	Entries     []Entry
	Refusals    []Answered
	NewAccounts []*Account
	Balances    []*Account // each once, the new ones included
	Staked      []*Wager   // open wagers to add or replace
	Settled     []*Wager   // open wagers to delete
}

// Needs is what a store must look up before a batch. What it does not find does not exist.
type Needs struct {
	Operations []Key
	Wagers     []Key
	Accounts   []string
	Riding     []string // the accounts whose open stakes count
}

// Twins returns the ids under which the wagers' settlements may be stored.
func (n Needs) Twins() []Key {
	twins := make([]Key, len(n.Wagers))
	for i, wager := range n.Wagers {
		twins[i] = Key{ID: wager.ID.Twin(), Caller: wager.Caller}
	}
	return twins
}

// Book is the part of the books that is in memory. After Apply it holds only accounts and open wagers, and may be used
// for the next batch if the Changes were saved and nothing else has been written since.
type Book struct {
	Head
	accounts map[string]*Account
	wagers   map[Key]*Wager
	answered map[Key]*Answered
	closed   []*Wager

	// These last for one batch, and keep their memory for the next.
	changes Changes
	touched []*Wager
	riding  map[string]int64 // the open stakes of the accounts in Needs.Riding
}

// New returns a Book that knows nothing yet.
func New() *Book {
	return &Book{
		accounts: map[string]*Account{}, wagers: map[Key]*Wager{}, answered: map[Key]*Answered{},
		riding: map[string]int64{},
	}
}

// Size returns how many accounts and wagers are in memory.
func (b *Book) Size() int { return len(b.accounts) + len(b.wagers) }

// Needs returns what the requests depend on and the Book does not hold.
func (b *Book) Needs(requests []Request) Needs {
	needs := Needs{Operations: make([]Key, len(requests))}
	for i := range requests {
		op := &requests[i].Operation
		needs.Operations[i] = op.Key
		if op.HasWager() && b.wagers[op.WagerKey()] == nil {
			needs.Wagers = append(needs.Wagers, op.WagerKey())
		}
		if op.Kind != Settle && b.accounts[op.Account] == nil {
			needs.Accounts = append(needs.Accounts, op.Account)
		}
		if requests[i].CountOpenWagers {
			needs.Riding, b.riding[op.Account] = append(needs.Riding, op.Account), 0
		}
	}
	return needs
}

// LoadAnswered adds a stored operation.
func (b *Book) LoadAnswered(answered Answered) { b.answered[answered.Key] = &answered }

// LoadAccount adds a stored account.
func (b *Book) LoadAccount(account Account) { *b.account(account.Name) = account }

// LoadRiding adds the sum of the stakes on an account's open wagers.
func (b *Book) LoadRiding(account string, cents int64) { b.riding[account] = cents }

// LoadWager adds a stored wager, and its account.
func (b *Book) LoadWager(wager Wager) {
	b.LoadAccount(*wager.Account)
	wager.Account, wager.stored = b.accounts[wager.Account.Name], !wager.Closed
	b.wagers[wager.Key] = &wager
	if wager.Closed {
		b.closed = append(b.closed, &wager)
	}
}

func (b *Book) account(name string) *Account {
	account := b.accounts[name]
	if account == nil {
		account = &Account{Name: name}
		b.accounts[name] = account
	}
	return account
}

// Apply answers checked requests in order, once their Needs are loaded. The Changes are valid until the next call.
func (b *Book) Apply(requests []Request, now time.Time) ([]Result, *Changes) {
	c := &b.changes
	*c = Changes{Entries: c.Entries[:0], Balances: c.Balances[:0], Staked: c.Staked[:0], Settled: c.Settled[:0]}
	before := b.Mark()
	results := make([]Result, len(requests))
	firsts := make([]Answered, len(requests))
	for i := range requests {
		op, result := &requests[i].Operation, &results[i]
		if !before.Reached(requests[i].Require) {
			result.Mark = before
			continue
		}
		switch first := b.answered[op.Key]; {
		case first == nil && b.expired(op):
			result.Status = ledgerv1.Status_STATUS_EXPIRED
		case first == nil:
			result.Answer = b.answer(&requests[i], now.UnixMilli())
			firsts[i] = Answered{Operation: *op, Answer: result.Answer}
			b.answered[op.Key] = &firsts[i]
			if result.Status != ledgerv1.Status_STATUS_ACCEPTED {
				c.Refusals = append(c.Refusals, firsts[i])
			}
		case first.Operation == *op:
			result.Answer, result.Repeat = first.Answer, true
		default:
			result.Status = ledgerv1.Status_STATUS_CONFLICT
		}
	}
	for i := range results {
		if results[i].Status != ledgerv1.Status_STATUS_UNSPECIFIED {
			results[i].Mark = b.Mark()
		}
	}
	b.endBatch()
	return results, c
}

// expired reports whether an operation that is not on record may have been pruned. The settlement of an open wager
// cannot have been, and must stay possible, or the stakes would be lost.
func (b *Book) expired(op *Operation) bool {
	if op.ID.Millis() >= b.HorizonMillis {
		return false
	}
	wager := b.wagers[op.WagerKey()]
	return op.Kind != Settle || wager == nil || wager.Closed
}

func (b *Book) answer(request *Request, nowMillis int64) Answer {
	op := &request.Operation
	var wager *Wager
	if op.HasWager() {
		wager = b.wagers[op.WagerKey()]
	}
	var account *Account
	switch {
	case op.Kind != Settle:
		account = b.account(op.Account)
	case wager != nil:
		account = wager.Account
	default:
		account = &Account{}
	}
	status := b.judge(request, account, wager, nowMillis)
	switch status {
	case ledgerv1.Status_STATUS_ACCEPTED:
		b.enter(op, account, wager, nowMillis)
	case ledgerv1.Status_STATUS_EXPIRED:
		return Answer{Status: status}
	}
	return Answer{Status: status, Balance: account.Balance}
}

// judge holds the rules. The wager is nil if there is none.
func (b *Book) judge(op *Request, account *Account, wager *Wager, nowMillis int64) ledgerv1.Status {
	toAccount, toWager, toHouse := op.Sides()
	house := *b.houseFacing(op.Kind, account.Name) + toHouse
	switch {
	case max(op.ID.Millis(), op.Wager.Millis()) > nowMillis+maxSkew.Milliseconds():
		return ledgerv1.Status_STATUS_FUTURE_ID
	case op.HasWager() && wager == nil && op.Wager.Millis() < b.HorizonMillis:
		return ledgerv1.Status_STATUS_EXPIRED // it may have closed, and been pruned
	case op.Kind == Settle && wager == nil:
		return ledgerv1.Status_STATUS_WAGER_UNKNOWN
	case wager != nil && wager.Closed:
		return ledgerv1.Status_STATUS_WAGER_CLOSED
	case wager != nil && wager.Account != account:
		return ledgerv1.Status_STATUS_ACCOUNT_DIFFERS
	case op.Kind == Settle && op.Staked != wager.Staked:
		return ledgerv1.Status_STATUS_STAKED_DIFFERS
	case op.Below != 0 && account.Balance >= op.Below,
		op.Below != 0 && op.CountOpenWagers && b.riding[account.Name] >= op.Below-account.Balance:
		return ledgerv1.Status_STATUS_NOT_BELOW
	case account.Balance+toAccount < 0:
		return ledgerv1.Status_STATUS_INSUFFICIENT_CHIPS
	case max(account.Balance+toAccount, house, -house) > maxBalance, wager != nil && wager.Staked+toWager > maxAmount:
		return ledgerv1.Status_STATUS_TOO_LARGE
	}
	return ledgerv1.Status_STATUS_ACCEPTED
}

func (b *Book) enter(op *Operation, account *Account, wager *Wager, nowMillis int64) {
	c := &b.changes
	entry := Entry{Operation: *op, Sequence: b.Sequence + 1, Millis: nowMillis, Previous: account.Last}
	if account.ID == 0 {
		account.ID = entry.Sequence
		c.NewAccounts = append(c.NewAccounts, account)
	}
	if batchBegan := b.Sequence - int64(len(c.Entries)); account.Last <= batchBegan {
		c.Balances = append(c.Balances, account)
	}
	toAccount, toWager, _ := op.Sides()
	if _, counted := b.riding[account.Name]; counted {
		b.riding[account.Name] += toWager
	}
	account.Balance += toAccount
	account.Last = entry.Sequence
	entry.Account, entry.AccountID, entry.Balance = account.Name, account.ID, account.Balance

	switch op.Kind {
	case Stake:
		if wager == nil {
			wager = &Wager{Key: op.WagerKey(), Account: account}
			b.wagers[wager.Key] = wager
		}
		wager.Staked += op.Amount
		entry.Staked = wager.Staked
	case Settle:
		wager.Closed = true
		b.closed = append(b.closed, wager)
	}
	if wager != nil && !wager.changed {
		wager.changed = true
		b.touched = append(b.touched, wager)
	}
	b.Add(&entry)
	c.Entries = append(c.Entries, entry)
}

// endBatch nets the wagers' changes, and forgets what pruning could make untrue.
func (b *Book) endBatch() {
	for _, wager := range b.touched {
		if !wager.Closed {
			b.changes.Staked = append(b.changes.Staked, wager)
		} else if wager.stored {
			b.changes.Settled = append(b.changes.Settled, wager)
		}
		wager.stored, wager.changed = !wager.Closed, false
	}
	for _, wager := range b.closed {
		delete(b.wagers, wager.Key)
	}
	b.touched, b.closed = b.touched[:0], b.closed[:0]
	clear(b.answered)
	clear(b.riding)
}
