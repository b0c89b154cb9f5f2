package api

import (
	"cmp"
	"context"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	narrator "github.com/feltwire/feltwire/internal/narration/all"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

const usualWait = 20 * time.Second

// Act plays one seat's turn.
func (d *Dealer) Act(ctx context.Context, request *dealerv1.ActRequest) (*dealerv1.ActResponse, error) {
	join := cmp.Or(request.Join, &dealerv1.Join{})
	wait, err := waitOf(request.Wait, usualWait)
	switch {
	case err != nil:
		return nil, err
	case request.Command.GetJoin() != nil:
		return nil, refusal.BadField("command", "cannot be a Join, which goes in the field `join`")
	case join.Table == "" && join.Settings.GetPractice() != nil:
		return nil, refusal.BadField("join.table", "needs a name, since a solo practice table would end with this call")
	}
	if request.Language == "" {
		return d.Hub.Act(ctx, join, request.Command, wait)
	}
	words, err := text.Shared(request.Language)
	if err != nil {
		return nil, refusal.BadField("language", "is not known: %v", err)
	}
	response, err := d.Hub.Act(ctx, join, request.Command, wait)
	if err == nil {
		narrator.Tell(words, response, request.Command != nil)
	}
	return response, err
}
