package access

import (
	"context"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// DailyRefills gives each player so many refills a day, at all tables and dealers together. It is a table.Refills.
type DailyRefills struct {
	Players store.Identities
	Limit   int64
}

// Take counts a refill, or refuses it.
func (r DailyRefills) Take(ctx context.Context, playerID string) error {
	counted, err := r.Players.CountRefill(ctx, playerID, today(), r.Limit)
	if err == nil && !counted {
		return refusal.New(dealerv1.Reason_REASON_NO_REFILL, "you have had today's refills: the limit is %d, and the day ends at midnight UTC", r.Limit)
	}
	return err
}

// Return takes back the count of a refill that was not granted.
func (r DailyRefills) Return(ctx context.Context, playerID string) {
	_ = r.Players.UncountRefill(ctx, playerID, today()) // If this fails, the player has one refill fewer today.
}

func today() int64 { return time.Now().Unix() / int64(24*time.Hour/time.Second) }
