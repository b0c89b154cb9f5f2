package api

import (
	"context"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// GetStats returns a player's record.
func (d *Dealer) GetStats(ctx context.Context, request *dealerv1.GetStatsRequest) (*dealerv1.GetStatsResponse, error) {
	player, err := d.syncedActor(ctx, request.PlayerId)
	if err != nil {
		return nil, err
	}
	stats, err := d.Recorder.Stats(ctx, player.ID)
	return &dealerv1.GetStatsResponse{Stats: stats}, err
}

// GetBoard returns the top of a board.
func (d *Dealer) GetBoard(ctx context.Context, request *dealerv1.GetBoardRequest) (*dealerv1.GetBoardResponse, error) {
	limit, err := pageSize(request.Limit)
	if err != nil {
		return nil, refusal.BadField("limit", "is from 1 to %d, not %d", maxPageSize, request.Limit)
	}
	caller := callerOf(ctx)
	query := store.BoardQuery{AppID: caller.AppID, Limit: limit}
	if caller.Role == access.Player || request.PlayerId != "" {
		player, err := d.syncedActor(ctx, request.PlayerId)
		if err != nil {
			return nil, err
		}
		query.PlayerID = player.ID
	}
	board, err := d.Recorder.Board(ctx, request, query, time.Now())
	if caller.Role != access.App { // An app's users do not learn each other's ids.
		for _, standing := range board.GetStandings() {
			standing.UserId = ""
		}
	}
	return board, err
}
