package table

import (
	"context"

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
// its last entry had finished is paid as it ended. Any other stake goes back, as all do if the entry cannot be read.
// A wager closes once, so after an error it may be called again.
func Void(ctx context.Context, books Books, tableID string, encoded []byte) (*stored.History, error) {
	wagers, err := books.OpenWagers(ctx, tableID+"/")
	if err != nil {
		return nil, notVoided(err)
	}
	entry, _ := decodeEntry(encoded)
	payouts, finished := owed(entry, wagers)
	for _, wager := range wagers {
		operation := &ledgerv1.Operation{Id: timeid.New(), Reference: wager.GetReference()}
		settle := &ledgerv1.Settle{WagerId: wager.WagerId, StakedCents: wager.StakedCents, PayoutCents: payouts[string(wager.WagerId)]}
		if operation.Kind = (&ledgerv1.Operation_Settle{Settle: settle}); !finished {
			operation.Reference, settle.PayoutCents = tableID+"/void", wager.StakedCents
		}
		// Any answer will do: the ledger refuses this only if the wager is closed by now, or is another token's.
		if _, err := books.Apply(ctx, []*ledgerv1.Operation{operation}); err != nil {
			return nil, notVoided(err)
		}
	}
	history := &stored.History{}
	if finished {
		history.Rounds = entry.GetHistory().GetRounds()
	}
	// The secrets let the earlier rounds of these shoes be verified.
	history.Shoes = entry.GetHistory().GetShoes()
	if state := (&stored.State{}); proto.Unmarshal(entry.GetState(), state) == nil && state.GetShoe().GetShuffled() {
		history.Shoes = append(history.Shoes, reveal(state.Shoe))
	}
	return history, nil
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
