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
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// Books is a Bank that can find a table's wagers without the table.
type Books interface {
	Bank
	// OpenWagers returns those whose first stake has a reference with this prefix.
	OpenWagers(ctx context.Context, prefix string) ([]*ledgerv1.Wager, error)
}

// Void closes the wagers of a table that cannot run, and returns the history to publish as it is removed. A round that
// its last entry had finished is paid as it ended, if the books can hold that. Any other stake goes back, as all do if
// the entry cannot be read.
// A wager closes once, so after an error it may be called again.
func Void(ctx context.Context, books Books, tableID string, last []byte) (*stored.History, error) {
	wagers, err := books.OpenWagers(ctx, tableID+"/")
	if err != nil {
		return nil, notVoided(err)
	}
	entry, _ := decodeEntry(last)
	payouts, finished := owed(entry, wagers)
	history := &stored.History{}
	if finished {
		history.Rounds = entry.GetHistory().GetRounds()
	}
	for _, wager := range wagers {
		paid := false
		if finished {
			if paid, err = closeWager(ctx, books, wager, payouts[string(wager.WagerId)], wager.GetReference()); err != nil && !refusal.IsMalformed(err) {
				return nil, notVoided(err)
			}
		}
		if paid {
			continue
		}
		if _, err := closeWager(ctx, books, wager, wager.StakedCents, tableID+"/void"); err != nil {
			return nil, notVoided(err)
		}
		// A round is encoded, and no other holds the 16 bytes of its wager's id.
		history.Rounds = slices.DeleteFunc(history.Rounds, func(r *stored.PlayerRound) bool { return bytes.Contains(r.Rest, wager.WagerId) })
	}
	// The secrets let the earlier rounds of these shoes be verified.
	history.Shoes = entry.GetHistory().GetShoes()
	if state := (&stored.State{}); proto.Unmarshal(entry.GetState(), state) == nil && state.GetShoe().GetShuffled() {
		history.Shoes = append(history.Shoes, reveal(state.Shoe))
	}
	return history, nil
}

// closeWager reports false if the books cannot take the payout. The ledger's other refusals mean that the
// wager is closed by now, or is another token's.
func closeWager(ctx context.Context, books Books, wager *ledgerv1.Wager, payoutCents int64, reference string) (bool, error) {
	answers, err := books.Apply(ctx, []*ledgerv1.Operation{{Id: timeid.New(), Reference: reference, Kind: &ledgerv1.Operation_Settle{
		Settle: &ledgerv1.Settle{WagerId: wager.WagerId, StakedCents: wager.StakedCents, PayoutCents: payoutCents},
	}}})
	return err == nil && answers[0].Status != ledgerv1.Status_STATUS_TOO_LARGE, err
}

func notVoided(err error) error {
	return refusal.New(dealerv1.Reason_REASON_UNAVAILABLE, "the table stays stopped, since its wagers cannot be closed: %v", err)
}

// owed returns an entry's payouts by wager, and whether they are for just the stakes that are open.
func owed(entry *stored.Entry, open []*ledgerv1.Wager) (payouts map[string]int64, finished bool) {
	payouts, staked := map[string]int64{}, map[string]int64{}
	for _, operation := range entry.GetOperations() {
		if settle := operation.GetSettle(); settle != nil {
			payouts[string(settle.WagerId)], staked[string(settle.WagerId)] = settle.PayoutCents, settle.StakedCents
		}
	}
	for _, wager := range open {
		if staked[string(wager.WagerId)] != wager.StakedCents {
			return nil, false
		}
	}
	return payouts, len(open) > 0
}
