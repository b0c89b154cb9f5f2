package table

import (
	"bytes"
	"context"
	"slices"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

var lapsed = refusal.New(dealerv1.Reason_REASON_STALE_TURN, "the ledger was away for so long that this turn has lapsed: answer the next prompt")

// reconstruct returns the answer to the change's operation at an index, which the ledger has called expired: it was held
// up for longer than the ledger keeps records. What the ledger never prunes, balances and open wagers, shows whether it
// happened. The answer is ACCEPTED if so, and otherwise stays EXPIRED, which takes the command back.
func (t *Table) reconstruct(at int) (*ledgerv1.Answer, error) {
	operation, seat := t.change.operations[at], t.change.payees[at]
	answer := &ledgerv1.Answer{Status: ledgerv1.Status_STATUS_EXPIRED, BalanceCents: seat.BalanceCents}
	if seat.Account != "" { // a recovered seat that was freed has none
		err := t.retry(func(ctx context.Context) (err error) {
			answer.BalanceCents, err = t.cfg.Bank.Balance(ctx, seat.Account, 0)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	var happened bool
	var err error
	switch transfer := operation.GetTransfer(); {
	case operation.GetSettle() != nil: // it expires only once its wager is closed
		happened = true
	case transfer == nil: // the ledger remembers a stake until its wager is settled, which only this change can have done
		happened, err = t.hasSettled()
	case transfer.OnlyBelowCents != nil: // a refill: a player who is still broke can ask again
	case answer.BalanceCents > 0: // a challenge's bankroll, and nothing else has touched its account
		happened = true
	default:
		return t.renew(at)
	}
	if happened {
		answer.Status = ledgerv1.Status_STATUS_ACCEPTED
	}
	return answer, err
}

// hasSettled reports whether the change has closed a wager that was open before it.
func (t *Table) hasSettled() (settled bool, err error) {
	for _, operation := range t.change.operations {
		id := operation.GetSettle().GetWagerId()
		if id == nil || settled || err != nil {
			continue
		}
		if slices.ContainsFunc(t.change.operations, func(stake *ledgerv1.Operation) bool { return bytes.Equal(stake.Id, id) }) {
			continue // a wager that the change opens too is absent both before and after
		}
		err = t.retry(func(ctx context.Context) error {
			staked, err := t.cfg.Bank.Staked(ctx, id)
			settled = staked == 0
			return err
		})
	}
	return settled, err
}

// renew journals an operation that has not happened under a fresh id, and sends it.
func (t *Table) renew(at int) (*ledgerv1.Answer, error) {
	renewed := proto.CloneOf(t.change.operations[at]) // the bank may still be reading the old one
	renewed.Id = timeid.New()
	t.change.operations = slices.Clone(t.change.operations)
	t.change.operations[at] = renewed
	if err := t.write(store.Hold); err != nil {
		return nil, err
	}
	answers, err := t.apply(t.change.operations[at : at+1])
	if err != nil {
		return nil, err
	}
	if answers[0].Status != ledgerv1.Status_STATUS_ACCEPTED {
		return nil, faultf("the ledger answered %s to %v", answers[0].Status, renewed)
	}
	return answers[0], nil
}
