package economy

import (
	"context"
	"errors"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	maxKeyBytes = 100
	// keyPrefix comes before the app's key in the ledger's reference. It is stored, so it must not change.
	keyPrefix = "app's key: "
)

// Direction is the sign of what a transfer does to a balance.
type Direction int64

// The directions.
const (
	Grant  Direction = 1
	Charge Direction = -1
)

// Request is a GrantRequest or a ChargeRequest.
type Request interface {
	GetPlayerId() string
	GetAmountCents() int64
	GetKey() string
}

// Receipt is the outcome of a transfer.
type Receipt struct {
	BalanceCents int64
	AmountCents  int64 // what the key moved, which is above 0
	Repeated     bool  // false for at most one call with a key
}

// Transfer moves a player's chips, unless the key has done so.
func (e *Economy) Transfer(ctx context.Context, app access.Caller, direction Direction, request Request) (Receipt, error) {
	amount, key := request.GetAmountCents(), request.GetKey()
	if amount <= 0 || amount > int64(access.MaxGrant) {
		return Receipt{}, refusal.BadField("amount_cents", "is from 1 to %d, not %d", int64(access.MaxGrant), amount)
	}
	if key == "" || len(key) > maxKeyBytes || !access.Printable(key) {
		return Receipt{}, refusal.BadField("key", "is 1 to %d bytes of printable text, such as daily:2027-01-02", maxKeyBytes)
	}
	player, err := e.Gate.Actor(ctx, app, request.GetPlayerId())
	if err != nil {
		return Receipt{}, err
	}
	transfer, err := e.Store.AddTransfer(ctx, store.Transfer{
		PlayerID: player.ID, Key: key, OperationID: timeid.New(), AmountCents: amount * int64(direction),
	})
	if errors.Is(err, store.ErrNotFound) {
		return Receipt{}, access.NoSuchPlayer(player.ID)
	} else if err != nil {
		return Receipt{}, err
	}
	receipt := Receipt{AmountCents: transfer.AmountCents * int64(direction), Repeated: true}
	if receipt.AmountCents < 0 { // Calling it a repeat would let a refund, or a payment, vanish unnoticed.
		return Receipt{}, refusal.BadField("key", "%q is in use for this player, and a grant and a charge cannot share one", key)
	}
	if !transfer.Done {
		if err := e.send(ctx, transfer); err != nil {
			return Receipt{}, err
		}
	}
	// The balance is read first so that nothing can fail once this call has become the one that is not a repeat.
	if receipt.BalanceCents, err = e.Gate.Ledger.Balance(ctx, table.Account(player.ID), 0); err != nil {
		return Receipt{}, refusal.LedgerAway
	}
	if transfer.Done {
		return receipt, nil
	}
	first, err := e.Store.FinishTransfer(ctx, transfer, e.Gate.Ledger.Sequence())
	receipt.Repeated = !first
	return receipt, err
}

// send returns nil once the ledger has accepted a transfer. If the ledger refuses it, its key is freed.
func (e *Economy) send(ctx context.Context, transfer store.Transfer) error {
	move, amount := e.Gate.Grant, chips.Chips(transfer.AmountCents)
	if amount < 0 {
		move, amount = e.Gate.Charge, -amount
	}
	answer, err := move(ctx, transfer.OperationID, transfer.PlayerID, amount, keyPrefix+transfer.Key)
	if err != nil || answer.Status == ledgerv1.Status_STATUS_ACCEPTED {
		return err
	}
	if answer.Status == ledgerv1.Status_STATUS_EXPIRED {
		return refusal.BadField("key", "%q was cut off so long ago that the ledger no longer knows whether it moved chips", transfer.Key)
	}
	if err := e.Store.DropTransfer(ctx, transfer); err != nil {
		return err
	}
	if answer.Status == ledgerv1.Status_STATUS_INSUFFICIENT_CHIPS {
		return refusal.New(dealerv1.Reason_REASON_INSUFFICIENT_CHIPS,
			"the player has %s chips, which does not cover %s, so none were taken", chips.Chips(answer.BalanceCents), amount)
	}
	return refusal.BadField("amount_cents", "was refused by the ledger: %s", answer.Status)
}
