package table

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const (
	firstRetry = 50 * time.Millisecond
	lastRetry  = 500 * time.Millisecond
)

func (t *Table) stake(seat *stored.Seat, amount chips.Chips) {
	id := timeid.New()
	if seat.WagerId == nil {
		seat.WagerId = id // The ledger needs less disk if a wager has the id of its first stake, and its settlement the twin.
	}
	seat.BalanceCents -= int64(amount)
	seat.StakedCents += int64(amount)
	t.order(seat, &ledgerv1.Operation{Id: id, Reference: t.roundReference(), Kind: &ledgerv1.Operation_Stake{
		Stake: &ledgerv1.Stake{WagerId: seat.WagerId, Account: seat.Account, AmountCents: int64(amount)},
	}})
}

func (t *Table) settle(seat *stored.Seat, payoutCents int64) {
	seat.BalanceCents += payoutCents
	t.order(seat, &ledgerv1.Operation{Id: timeid.Twin(seat.WagerId), Reference: t.roundReference(), Kind: &ledgerv1.Operation_Settle{
		Settle: &ledgerv1.Settle{WagerId: seat.WagerId, StakedCents: seat.StakedCents, PayoutCents: payoutCents},
	}})
}

func (t *Table) grant(seat *stored.Seat, amount chips.Chips, reference string, onlyBelowCents *int64) {
	seat.BalanceCents += int64(amount)
	t.order(seat, &ledgerv1.Operation{Id: timeid.New(), Reference: reference, Kind: &ledgerv1.Operation_Transfer{
		Transfer: &ledgerv1.Transfer{
			Account: seat.Account, AmountCents: int64(amount), OnlyBelowCents: onlyBelowCents, CountOpenWagers: onlyBelowCents != nil,
		},
	}})
}

func (t *Table) roundReference() string {
	return t.cfg.Table.Id + "/" + strconv.FormatUint(t.state.Round, 10)
}

func (t *Table) order(seat *stored.Seat, operation *ledgerv1.Operation) {
	if seat.TableChips {
		return
	}
	t.change.operations = append(t.change.operations, operation)
	t.change.payees = append(t.change.payees, seat)
}

// refusable returns how many of the change's operations the ledger may refuse. They come before its settlements.
func (t *Table) refusable() int {
	if at := slices.IndexFunc(t.change.operations, func(op *ledgerv1.Operation) bool { return op.GetSettle() != nil }); at >= 0 {
		return at
	}
	return len(t.change.operations)
}

// A declined payment is a stake or a refill that the ledger refused in the ordinary way, or that came too late.
type declined struct {
	position int32
	answer   *ledgerv1.Answer
}

// sendPayments has the ledger answer the change's operations: first those it may refuse, then the settlements.
func (t *Table) sendPayments() (*declined, error) {
	split := t.refusable()
	if refused, err := t.send(0, split); refused != nil || err != nil {
		return refused, err
	}
	return t.send(split, len(t.change.operations))
}

func (t *Table) send(from, to int) (*declined, error) {
	if from == to {
		return nil, nil
	}
	operations := t.change.operations[from:to]
	answers, err := t.apply(operations)
	for i, answer := range answers {
		seat := t.change.payees[from+i]
		if answer.Status == ledgerv1.Status_STATUS_EXPIRED {
			if answer, err = t.reconstruct(from + i); err != nil {
				return nil, err
			}
		}
		ordinary := answer.Status == ledgerv1.Status_STATUS_INSUFFICIENT_CHIPS || answer.Status == ledgerv1.Status_STATUS_NOT_BELOW ||
			answer.Status == ledgerv1.Status_STATUS_EXPIRED
		switch {
		case answer.Status == ledgerv1.Status_STATUS_ACCEPTED:
			t.setBalance(seat, answer.BalanceCents)
		case ordinary && len(operations) == 1 && operations[0].GetSettle() == nil:
			return &declined{seat.Position, answer}, nil
		default:
			return nil, faultf("the ledger answered %s to %v", answer.Status, operations[i])
		}
	}
	return nil, err
}

// setBalance reaches the player's other seats here too, and a seat that this change has freed.
func (t *Table) setBalance(payee *stored.Seat, cents int64) {
	payee.BalanceCents = cents
	for _, seat := range t.state.Seats {
		if seat.Account == payee.Account && seat.Account != "" {
			seat.BalanceCents = cents
		}
	}
}

func (t *Table) apply(operations []*ledgerv1.Operation) (answers []*ledgerv1.Answer, err error) {
	err = t.retry(func(ctx context.Context) (err error) {
		answers, err = t.cfg.Bank.Apply(ctx, operations)
		return err
	})
	return answers, err
}

// retry repeats a call to the bank until it is answered. Meanwhile the clock stops, and everybody is told why.
// A call that the ledger finds malformed would fail for ever, so it stops the table instead.
func (t *Table) retry(call func(context.Context) error) error {
	ctx := cmp.Or(t.roundCtx, t.ctx)
	began := time.Now()
	err := call(ctx)
	if err == nil {
		return nil
	}
	for wait := firstRetry; err != nil; wait = min(2*wait, lastRetry) {
		if refusal.IsMalformed(err) {
			return faultf("the ledger refuses this table's request: %w", err)
		}
		if wait == firstRetry {
			t.tellPause(true)
		}
		t.turnAway(refusal.LedgerAway)
		select {
		case <-time.After(wait):
		case <-t.ctx.Done():
			return t.ctx.Err()
		}
		err = call(ctx)
	}
	if !t.deadline.IsZero() {
		t.deadline = t.deadline.Add(time.Since(began))
	}
	t.tellPause(false)
	return nil
}

// tellPause goes out at once, ahead of the events that wait for the ledger.
func (t *Table) tellPause(paused bool) {
	pause := &dealerv1.Pause{Paused: paused}
	if paused {
		pause.Message = refusal.LedgerAway.Message
	}
	for link := range t.everyone {
		link.Listener.Hear([]*dealerv1.Event{{Kind: &dealerv1.Event_Pause{Pause: pause}}})
	}
}
