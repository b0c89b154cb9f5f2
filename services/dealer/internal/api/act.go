package api

import (
	"cmp"
	"context"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

const usualWait, maxWait = 20 * time.Second, time.Minute

// Act plays one seat's turn.
func (d *Dealer) Act(ctx context.Context, request *dealerv1.ActRequest) (*dealerv1.ActResponse, error) {
	join, wait := cmp.Or(request.Join, &dealerv1.Join{}), usualWait
	if request.Wait != nil {
		wait = request.Wait.AsDuration()
	}
	switch {
	case wait < 0 || wait > maxWait:
		return nil, refusal.BadRequest("wait is from 0 to %.0f s, not %v", maxWait.Seconds(), wait)
	case request.Command.GetJoin() != nil:
		return nil, refusal.BadRequest("a Join goes in the field `join`, not in `command`")
	case join.Table == "" && join.Settings.GetPractice() != nil:
		return nil, refusal.BadRequest("a solo practice table would end with this call: give `join.table` a name")
	}
	return d.Hub.Act(ctx, callerOf(ctx), join, request.Command, wait)
}
