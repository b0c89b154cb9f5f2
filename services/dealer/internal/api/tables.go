package api

import (
	"context"
	"errors"

	"google.golang.org/grpc"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// Play carries a client's seats.
func (d *Dealer) Play(stream dealerv1.DealerService_PlayServer) error {
	return d.Hub.Play(stream)
}

// Watch follows a table.
func (d *Dealer) Watch(request *dealerv1.WatchRequest, stream dealerv1.DealerService_WatchServer) error {
	return d.Hub.Watch(request, stream)
}

// CreateTable makes a named table.
func (d *Dealer) CreateTable(ctx context.Context, request *dealerv1.CreateTableRequest) (*dealerv1.CreateTableResponse, error) {
	table, err := d.Hub.Lobby.Create(ctx, callerOf(ctx), request.Name, request.Settings)
	return &dealerv1.CreateTableResponse{Table: table}, err
}

// CloseTable closes a named table, here or at the dealer that holds it.
func (d *Dealer) CloseTable(ctx context.Context, request *dealerv1.CloseTableRequest) (*dealerv1.CloseTableResponse, error) {
	err := d.Hub.Lobby.Close(ctx, callerOf(ctx), request.Name)
	if err == nil && callerOf(ctx).Role == access.Admin {
		d.note(ctx, "close", "", request.Name)
	}
	return &dealerv1.CloseTableResponse{}, relayIfHeld(ctx, d, err, dealerv1.DealerServiceClient.CloseTable, request)
}

// ControlTable does what a table's owner asks, here or at the dealer that holds it.
func (d *Dealer) ControlTable(ctx context.Context, request *dealerv1.ControlTableRequest) (*dealerv1.ControlTableResponse, error) {
	err := d.Hub.Lobby.Control(ctx, callerOf(ctx), request)
	if err == nil && callerOf(ctx).Role == access.Admin {
		d.note(ctx, "control", "", request.Name)
	}
	return &dealerv1.ControlTableResponse{}, relayIfHeld(ctx, d, err, dealerv1.DealerServiceClient.ControlTable, request)
}

// relayIfHeld repeats a call at another dealer if it failed because that dealer holds the table.
func relayIfHeld[Request, Response any](ctx context.Context, d *Dealer, failure error,
	call func(dealerv1.DealerServiceClient, context.Context, Request, ...grpc.CallOption) (Response, error), request Request,
) error {
	held, elsewhere := errors.AsType[*store.HeldError](failure)
	if !elsewhere {
		return failure
	}
	ctx, holder, err := d.Hub.Peers.Relay(ctx, callerOf(ctx), held.Address)
	if err == nil {
		_, err = call(holder, ctx, request)
	}
	return err
}

// ListTables returns a page of the listed tables. The token is the last name.
func (d *Dealer) ListTables(ctx context.Context, request *dealerv1.ListTablesRequest) (*dealerv1.ListTablesResponse, error) {
	size, err := pageSize(request.PageSize)
	if err != nil {
		return nil, err
	}
	if !access.Printable(request.PageToken) {
		return nil, refusal.BadPageToken
	}
	tables, err := d.Hub.Lobby.List(ctx, callerOf(ctx), request.PageToken, size+1)
	if len(tables) > size {
		return &dealerv1.ListTablesResponse{Tables: tables[:size], NextPageToken: tables[size-1].Name}, err
	}
	return &dealerv1.ListTablesResponse{Tables: tables}, err
}
