package match

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"slices"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// maxUnanswered keeps entries that are made and taken back while the ledger is away from outgrowing one call to it.
const maxUnanswered = 2 * maxPlayers

// Enter takes a player's buy-in, unless they are in the match already. The expected buy-in may be nil.
func (c *Coordinator) Enter(ctx context.Context, name store.Name, player store.Player, expectedCents *int64) (*dealerv1.Match, error) {
	m, err := c.transact(ctx, name, func(m match) error {
		switch {
		case m.State == done || m.State == cancelled:
			return m.closed()
		case m.entrant(player.ID) != nil:
			return nil
		case expectedCents != nil && *expectedCents != m.Terms.BuyInCents:
			return refusal.New(dealerv1.Reason_REASON_MATCH_DIFFERS, "the buy-in of match %q is %s, not %s, so nothing was paid",
				m.Name, chips.Chips(m.Terms.BuyInCents), chips.Chips(*expectedCents))
		case len(m.Entrants) == int(m.Terms.Players):
			return refusal.New(dealerv1.Reason_REASON_MATCH_CLOSED, "match %q is full", m.Name)
		case len(m.Operations) >= maxUnanswered:
			return refusal.LedgerAway
		}
		e := &stored.Entrant{PlayerId: player.ID, Name: player.Name, StackCents: m.Terms.StackCents, Paid: m.Terms.BuyInCents == 0}
		if m.Entrants = append(m.Entrants, e); !e.Paid {
			e.WagerId = timeid.New()
			m.Operations = append(m.Operations, &ledgerv1.Operation{Id: e.WagerId, Reference: m.reference("buy-in"), Kind: &ledgerv1.Operation_Stake{
				Stake: &ledgerv1.Stake{WagerId: e.WagerId, Account: table.Account(player.ID), AmountCents: m.Terms.BuyInCents},
			}})
		}
		m.startIfFull()
		return nil
	})
	if err == nil && m.State == cancelled {
		err = m.closed()
	} else if err == nil && m.entrant(player.ID) == nil {
		err = refusal.New(dealerv1.Reason_REASON_INSUFFICIENT_CHIPS, "the balance does not cover the buy-in of %s", chips.Chips(m.Terms.BuyInCents))
	}
	return described(m, err)
}

// Cancel calls a match off, for its creator until it starts, and for the operator until it is done.
func (c *Coordinator) Cancel(ctx context.Context, caller access.Caller, name string) (*dealerv1.Match, error) {
	operator := caller.Role == access.Admin
	return described(c.transact(ctx, caller.Named(name), func(m match) error {
		switch {
		case !caller.Owns(m.Creator):
			return access.NotAllowed("only a match's creator or the operator may cancel it")
		case m.State == done:
			return m.closed()
		case m.State == playing && !operator: // Otherwise a losing creator could void the match.
			return access.NotAllowed("only the operator may cancel a match that has started")
		case m.State != cancelled:
			m.cancel()
		}
		return nil
	}))
}

// Entrants returns the ids of the players in the matches that are not yet over and paid.
func (c *Coordinator) Entrants(ctx context.Context) (ids []string, err error) {
	rows, err := c.Store.AllMatches(ctx, math.MaxInt32)
	for _, row := range rows {
		for _, e := range row.Entrants {
			if row.DueMs > 0 {
				ids = append(ids, e.PlayerId)
			}
		}
	}
	return ids, err
}

func (m match) entrant(playerID string) *stored.Entrant {
	if at := slices.IndexFunc(m.Entrants, func(e *stored.Entrant) bool { return e.PlayerId == playerID }); at >= 0 {
		return m.Entrants[at]
	}
	return nil
}

func (m match) closed() error {
	how := map[dealerv1.MatchState]string{playing: "has started", done: "is over", cancelled: "was cancelled"}
	return refusal.New(dealerv1.Reason_REASON_MATCH_CLOSED, "match %q %s", m.Name, how[m.State])
}

func (m match) withdraw(playerID string) {
	if e := m.entrant(playerID); e != nil {
		m.refund(e)
		m.Entrants = slices.DeleteFunc(m.Entrants, func(other *stored.Entrant) bool { return other == e })
	}
}

func (m match) cancel() {
	m.State = cancelled
	for _, e := range m.Entrants {
		m.refund(e)
	}
}

// refund leaves a stake that is still on its way to answered.
func (m match) refund(e *stored.Entrant) {
	if e.Paid && !e.Left {
		m.settle(e.WagerId, m.Terms.BuyInCents, "refund")
	}
}

func (m match) settle(wagerID []byte, payoutCents int64, why string) {
	if m.Terms.BuyInCents > 0 {
		m.Operations = append(m.Operations, &ledgerv1.Operation{Id: timeid.New(), Reference: m.reference(why), Kind: &ledgerv1.Operation_Settle{
			Settle: &ledgerv1.Settle{WagerId: wagerID, StakedCents: m.Terms.BuyInCents, PayoutCents: payoutCents},
		}})
	}
}

// reference cuts the name to what the ledger takes, at four bytes a letter.
func (m match) reference(why string) string { return fmt.Sprintf("match %.28s: %s", m.Name, why) }

// answered takes an operation off the match, unless another call has done so.
func (m match) answered(operation *ledgerv1.Operation, status ledgerv1.Status) error {
	at := slices.IndexFunc(m.Operations, func(kept *ledgerv1.Operation) bool { return bytes.Equal(kept.Id, operation.Id) })
	if at < 0 {
		return nil
	}
	m.Operations = slices.Delete(m.Operations, at, at+1)
	// The ledger forgets a stake only if its wager is not open, and a settlement only once it has happened.
	accepted, expired := status == ledgerv1.Status_STATUS_ACCEPTED, status == ledgerv1.Status_STATUS_EXPIRED
	if !accepted && !expired && status != ledgerv1.Status_STATUS_INSUFFICIENT_CHIPS {
		return fmt.Errorf("the ledger answered %s to %v", status, operation)
	}
	staker := func(e *stored.Entrant) bool { return bytes.Equal(e.WagerId, operation.Id) }
	switch at := slices.IndexFunc(m.Entrants, staker); {
	case operation.GetStake() == nil:
	case !accepted:
		m.Entrants = slices.DeleteFunc(m.Entrants, staker)
	case at < 0 || m.State == cancelled:
		m.settle(operation.Id, m.Terms.BuyInCents, "refund")
	default:
		m.Entrants[at].Paid = true
		m.startIfFull()
	}
	return nil
}
