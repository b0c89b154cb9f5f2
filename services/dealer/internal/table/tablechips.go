package table

import (
	"context"
	"slices"

	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// tableStack returns the table chips that a seat starts with, and gets again when it is broke.
func (t *Table) tableStack() chips.Chips { return max(1000*chips.One, 20*t.terms.MinBet) }

// mustChangeChips reports whether a seat is between rounds with the wrong kind of chips, because the operator has changed
// which rules are staked. A challenge run never moves onto the ledger; the seat's next run starts there.
func (t *Table) mustChangeChips(seat *stored.Seat) bool {
	return seat.TableChips != t.cfg.Table.TableChips && !dealtIn(seat) && (t.terms.Bankroll == 0 || !seat.TableChips)
}

func (t *Table) owesChangeOfChips() bool {
	return slices.ContainsFunc(t.state.Seats, t.mustChangeChips)
}

// changeChips gives the table's kind of chips to the seats that must change. It needs a change of its own, because the
// ledger's answer to a seat's last settlement would overwrite the new balance.
func (t *Table) changeChips() error {
	for _, seat := range t.state.Seats {
		if !t.mustChangeChips(seat) {
			continue
		}
		if seat.TableChips = t.cfg.Table.TableChips; seat.TableChips {
			if seat.Account = ""; t.terms.Bankroll == 0 { // A challenge run goes on from its balance.
				seat.BalanceCents = int64(t.tableStack())
			}
		} else {
			seat.Account = Account(seat.PlayerId)
			err := t.retry(func(ctx context.Context) (err error) {
				seat.BalanceCents, err = t.cfg.Bank.Balance(ctx, seat.Account, 0)
				return err
			})
			if err != nil {
				return err
			}
		}
		if link := t.links[seat.Position]; link != nil {
			link.balance = -1 // The client is sent its purse even if the two balances are equal.
		}
	}
	return nil
}
