package table_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

func TestARoundThatIsKeptOpenReachesTheBoardsThoughItsSeatKeepsMoving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ranked := make(chan *dealerv1.Round, 9)
		at := openClassic(t, "Ts 9d Th 9c 2s 9h 2d 9s 2h", func(c *table.Config) {
			c.RankOpen = func(_ context.Context, _ string, round *dealerv1.Round) error {
				ranked <- round
				return nil
			}
		})
		ann := sit(t, at, "ann")
		ann.bet()
		wait(9 * time.Second)
		ann.stand()

		ann.bet()
		wait(9 * time.Second)
		ann.send(&dealerv1.Command{Kind: &dealerv1.Command_Blackjack{Blackjack: &blackjackv1.Move{Action: blackjackv1.Action_ACTION_HIT}}})
		if len(ranked) > 0 {
			t.Fatalf("a round that was open for 9 s was written to the boards: %v", <-ranked)
		}
		wait(15 * time.Second)
		if len(ranked) != 1 {
			t.Fatalf("a round that changed once was ranked %d times", len(ranked))
		}
		// The hit was right. Standing on 6, as the clock would, is not.
		if result := (<-ranked).Result; result.Round != 2 || result.Grade.Decisions != 2 || len(result.Grade.Mistakes) != 1 {
			t.Errorf("the open round stands at %v", result)
		}
	})
}
