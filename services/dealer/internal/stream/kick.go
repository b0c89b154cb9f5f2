package stream

import (
	"context"
	"slices"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

var kicked = refusal.New(dealerv1.Reason_REASON_KICKED, "the operator has removed you from the table")

// obeyKicks gets up the seats of those among these players who have been kicked or deleted since they sat down.
func (s *session) obeyKicks(ctx context.Context, ids []string) error {
	for _, st := range s.seated() {
		if !slices.Contains(ids, st.link.PlayerID) {
			continue
		}
		player, err := s.hub.Gate.Find(ctx, st.link.PlayerID)
		if err != nil && !refusal.Is(err, dealerv1.Reason_REASON_PLAYER_NOT_FOUND) {
			return err
		}
		if err != nil || player.KickedMs >= st.since.UnixMilli() {
			st.kicked.Store(err == nil)
			st.table.Evict(&st.link)
		}
	}
	return nil
}
