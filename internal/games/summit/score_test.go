package summit

import (
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games"
)

func TestADailyRunCountsForExactlyAsLongAsItsSeedIsSecret(t *testing.T) {
	const day = "2027-01-03"
	rules := message(&summitv1.Rules{Daily: true, Day: day})
	kind, err := Module{}.Resolve(rules)
	if err != nil {
		t.Fatal(err)
	}
	result := &dealerv1.Result{Outcome: &dealerv1.Result_Summit{Summit: &summitv1.Outcome{Seed: 7}}}
	for after, secret := range map[time.Duration]bool{0: true, 25*time.Hour - time.Second: true, 25*time.Hour + time.Second: false} {
		now := time.Date(2027, time.January, 3, 0, 0, 0, 0, time.UTC).Add(after)
		seed := Module{}.Conceal(rules, result, now).GetSummit().GetSeed()
		ranked := kind.Scoring.Score(&dealerv1.Round{Result: result, FinishedAt: timestamppb.New(now)}).Ranked
		if (seed == 0) != secret || ranked != secret || (games.FirstSecretDay(now) <= day) != secret || result.GetSummit().GetSeed() != 7 {
			t.Errorf("at %v the seed is %d, ranked is %v, and days are secret from %s", now, seed, ranked, games.FirstSecretDay(now))
		}
	}
}
