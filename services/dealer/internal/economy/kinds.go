package economy

import (
	"strconv"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// dealersCaller is the name that the ledger gives to the token that dealers use.
const dealersCaller = "service"

var (
	kindsOfEntry = map[ledgerv1.EntryKind]dealerv1.ChangeKind{
		ledgerv1.EntryKind_ENTRY_KIND_STAKE:    dealerv1.ChangeKind_CHANGE_KIND_STAKE,
		ledgerv1.EntryKind_ENTRY_KIND_SETTLE:   dealerv1.ChangeKind_CHANGE_KIND_PAYOUT,
		ledgerv1.EntryKind_ENTRY_KIND_TRANSFER: dealerv1.ChangeKind_CHANGE_KIND_GRANT,
		ledgerv1.EntryKind_ENTRY_KIND_CHARGE:   dealerv1.ChangeKind_CHANGE_KIND_CHARGE,
	}
	kindsInMatch = map[string]dealerv1.ChangeKind{
		"buy-in": dealerv1.ChangeKind_CHANGE_KIND_BUY_IN,
		"prize":  dealerv1.ChangeKind_CHANGE_KIND_PRIZE,
		"refund": dealerv1.ChangeKind_CHANGE_KIND_REFUND,
		"left":   dealerv1.ChangeKind_CHANGE_KIND_REFUND,
	}
)

// changeOf tells why an entry was made, from the reference that the dealer gave it.
func changeOf(entry *ledgerv1.Entry) *dealerv1.Change {
	change := &dealerv1.Change{
		PlayerId: strings.TrimPrefix(entry.Account, table.Account("")), Kind: kindsOfEntry[entry.Kind],
		AmountCents: entry.AccountCents, BalanceCents: entry.BalanceCents, ChangedAt: entry.Time,
	}
	if entry.Caller != dealersCaller { // Another service's references could say anything.
		return change
	}
	if key, ok := strings.CutPrefix(entry.Reference, keyPrefix); ok {
		change.Key = key
	} else if rest, ok := strings.CutPrefix(entry.Reference, "match "); ok {
		name, why, _ := strings.Cut(rest, ": ")
		if kind, known := kindsInMatch[why]; known {
			change.Match, change.Kind = name, kind
		}
	} else if tableID, round, ok := strings.Cut(entry.Reference, "/"); ok && len(entry.WagerId) > 0 {
		change.TableId = tableID
		change.Round, _ = strconv.ParseUint(round, 10, 64) // The refund of a stopped table's stake names no round.
	} else if entry.Reference == "starting chips" {
		change.Kind = dealerv1.ChangeKind_CHANGE_KIND_STARTING_CHIPS
	} else if entry.Reference == "refill" {
		change.Kind = dealerv1.ChangeKind_CHANGE_KIND_REFILL
	}
	return change
}
