// Package book holds the rules of money, and the audit that checks they were kept. It has no I/O and no clock: a store
// loads what a batch needs into a Book, applies the batch, and saves the Changes.
package book

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
)

// Bounds on amounts, in cents. A balance and an amount within them add up without overflow.
const (
	maxAmount  = 1_000_000_000_000_000
	maxBalance = 1000 * maxAmount
)

const (
	maxNameBytes      = 64
	maxReferenceBytes = 128

	playerPrefix    = "player/"
	challengePrefix = "challenge/"
	housePrefix     = "house/"
)

// Kind is a kind of operation. The contract's numbers are the ones that are stored.
type Kind = ledgerv1.EntryKind

// The kinds of operation.
const (
	Stake    = ledgerv1.EntryKind_ENTRY_KIND_STAKE
	Settle   = ledgerv1.EntryKind_ENTRY_KIND_SETTLE
	Transfer = ledgerv1.EntryKind_ENTRY_KIND_TRANSFER
	Charge   = ledgerv1.EntryKind_ENTRY_KIND_CHARGE
)

// ID is an operation's or a wager's id, which begins with a time.
type ID [timeid.Size]byte

// Millis returns the id's Unix time in milliseconds.
func (id ID) Millis() int64 { return timeid.Time(id[:]).UnixMilli() }

// Twin returns the id that a wager's settlement usually has, or the other way round.
func (id ID) Twin() ID { return ID(timeid.Twin(id[:])) }

// Key is an id within the namespace of one token name.
type Key struct {
	ID     ID
	Caller int64
}

// Operation is what a caller asked for. Fields that its kind does not use are zero, so == tells a repeat from a conflict.
type Operation struct {
	Key
	Kind      Kind
	Account   string // not for Settle
	Wager     ID     // for Stake and Settle
	Amount    int64  // the stake, the payout, the grant or the charge
	Staked    int64  // for Settle
	Below     int64  // for Transfer; 0 sets no condition
	Reference string
}

// HasWager reports whether the operation is a stake or a settlement.
func (op *Operation) HasWager() bool { return op.Kind == Stake || op.Kind == Settle }

// WagerKey returns the key of the operation's wager.
func (op *Operation) WagerKey() Key { return Key{ID: op.Wager, Caller: op.Caller} }

// Check says what is malformed about an operation. Only one that passes may be applied.
func (op *Operation) Check() error {
	if len(op.Reference) > maxReferenceBytes || strings.ContainsFunc(op.Reference, unicode.IsControl) {
		return fmt.Errorf("a reference is up to %d bytes, with no control characters", maxReferenceBytes)
	}
	if op.Kind == Settle {
		return errors.Join(CheckAmount("staked_cents", op.Staked, 1), CheckAmount("payout_cents", op.Amount, 0))
	}
	return errors.Join(CheckAccount(op.Account), CheckAmount("amount_cents", op.Amount, 1))
}

// CheckAmount refuses an amount that is out of bounds.
func CheckAmount(field string, cents, least int64) error {
	if cents < least || cents > maxAmount {
		return fmt.Errorf("%s is from %d to 10^15, not %d", field, least, cents)
	}
	return nil
}

// CheckAccount refuses all but the name of a player's or a challenge's account.
func CheckAccount(account string) error {
	id, ok := strings.CutPrefix(account, playerPrefix)
	if !ok {
		id, ok = strings.CutPrefix(account, challengePrefix)
	}
	if !ok || !IsName(id) {
		return fmt.Errorf("the account %.80q is not player/ID or challenge/ID, where an id is %s", account, NameRule)
	}
	return nil
}

// IsHouse reports whether an account is well named and of the house's kind.
func IsHouse(account string) bool {
	id, ok := strings.CutPrefix(account, housePrefix)
	return ok && IsName(id)
}

// NameRule tells a caller what IsName takes.
const NameRule = "1 to 64 ASCII letters, digits and marks of ._:@-"

// IsName reports whether text can be an account's id or a token's name.
func IsName(text string) bool {
	for _, c := range []byte(text) {
		switch {
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9':
		case c == '.', c == '_', c == ':', c == '@', c == '-':
		default:
			return false
		}
	}
	return text != "" && len(text) <= maxNameBytes
}
