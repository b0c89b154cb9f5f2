package ledger_test

import (
	"testing"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/ledger"
)

func testOpenWagersCount(t *testing.T, config ledger.Config) {
	c := start(t, config)
	steps := func(account string) []step {
		counting := func(below int64) *operation {
			op := refill(account, 1000, below)
			op.GetTransfer().CountOpenWagers = true
			return op
		}
		first, second := timeid.New(), timeid.New()
		return []step{
			{counting(1), accepted, 1000},
			{stake(first, account, 600), accepted, 400},
			{stake(second, account, 390), accepted, 10},
			{counting(1000), ledgerv1.Status_STATUS_NOT_BELOW, 10},
			{settle(first, 600, 0), accepted, 10},
			{counting(400), ledgerv1.Status_STATUS_NOT_BELOW, 10},
			{refill(account, 1, 400), accepted, 11},
			{counting(402), accepted, 1011},
		}
	}
	for _, alone := range steps(player(1)) {
		c.expect(alone)
	}
	c.expect(steps(player(2))...)
}
