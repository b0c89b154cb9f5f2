package api

import (
	"context"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// ListStoppedTables returns the tables that a fault has stopped.
func (d *Dealer) ListStoppedTables(ctx context.Context, _ *dealerv1.ListStoppedTablesRequest) (*dealerv1.ListStoppedTablesResponse, error) {
	tables, err := d.Hub.Lobby.Stopped(ctx)
	return &dealerv1.ListStoppedTablesResponse{Tables: fitting(tables)}, err
}
