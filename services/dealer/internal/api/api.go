// Package api is the dealer's gRPC face. It identifies the caller, checks the request's shape, and hands the work on.
package api

import (
	"cmp"
	"context"
	"log/slog"
	"net/netip"
	"strings"
	"time"

	"golang.org/x/time/rate"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/version"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/advice"
	"github.com/feltwire/feltwire/services/dealer/internal/erasure"
	"github.com/feltwire/feltwire/services/dealer/internal/records"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stream"
)

const (
	defaultPageSize = 100
	maxPageSize     = 1000
	maxPageBytes    = 3 << 20 // well under the 4 MiB that a gRPC client takes by default
)

// Dealer implements DealerService and AdminService.
type Dealer struct {
	dealerv1.UnimplementedDealerServiceServer
	dealerv1.UnimplementedAdminServiceServer
	Config

	calls     access.Quota
	newcomers *access.Limiter[netip.Prefix]
	guessers  *access.Limiter[netip.Prefix] // of link codes
	warn      rate.Sometimes
}

// Config is what a Dealer works with. The hub brings the gate, the lobby, the peers and the meter.
type Config struct {
	Store    store.Store
	Hub      *stream.Hub
	Adviser  *advice.Adviser
	Recorder *records.Recorder
	Eraser   *erasure.Eraser
	Logger   *slog.Logger

	GatewayToken string
	StakedRules  []*dealerv1.Rules  // as the operator listed them
	SaveInvite   func(string) error // keeps a rotated invite for the next start
}

// New returns the services. Their server needs ServerOptions.
func New(cfg Config) *Dealer {
	return &Dealer{
		Config: cfg, warn: rate.Sometimes{Interval: 5 * time.Second},
		newcomers: access.NewLimiter[netip.Prefix](registerBurst, time.Second/registerRate),
		guessers:  access.NewLimiter[netip.Prefix](guessBurst, guessInterval),
		calls:     access.Quota{Of: "calls under way", PerCaller: 64, InAll: 50_000},
	}
}

// ServerOptions returns what identifies callers, and keeps internal errors from them.
func (d *Dealer) ServerOptions() []grpc.ServerOption {
	return []grpc.ServerOption{grpc.ChainUnaryInterceptor(d.intercept)}
}

type callerKey struct{}

func callerOf(ctx context.Context) access.Caller { return ctx.Value(callerKey{}).(access.Caller) }

func (d *Dealer) intercept(ctx context.Context, request any, info *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (_ any, err error) {
	if info.Server != d { // health and reflection
		return handler(ctx, request)
	}
	defer func() { err = d.public(ctx, err) }()
	switch info.FullMethod {
	case dealerv1.DealerService_GetInfo_FullMethodName, dealerv1.DealerService_Register_FullMethodName,
		dealerv1.DealerService_RedeemLinkCode_FullMethodName:
		return handler(ctx, request)
	}
	caller, err := d.identify(ctx)
	if err != nil {
		return nil, err
	}
	if caller.Role != access.Admin && strings.HasPrefix(info.FullMethod, "/"+dealerv1.AdminService_ServiceDesc.ServiceName+"/") {
		return nil, access.NotAllowed("this call needs the admin token")
	}
	if err := d.calls.Take(caller); err != nil {
		return nil, err
	}
	defer d.calls.Return(caller)
	return handler(context.WithValue(ctx, callerKey{}, caller), request)
}

func (d *Dealer) identify(ctx context.Context) (access.Caller, error) {
	caller, err := d.Hub.Gate.Identify(ctx, service.Bearer(ctx))
	if caller.Role == access.Admin && service.Vouched(ctx) { // it could still close tables and cancel matches
		return access.Caller{}, access.NotAllowed("the admin token is not taken through a gateway: use `feltwire admin` at the dealer")
	}
	return caller, err
}

// public returns what the client may know of an error.
func (d *Dealer) public(ctx context.Context, err error) error {
	if refused, ok := refusal.As(err); ok {
		d.Hub.Meter.Refused(refused.Reason)
		return refused
	}
	if _, isStatus := status.FromError(err); isStatus || ctx.Err() != nil {
		return err
	}
	d.warn.Do(func() { d.Logger.Error("a call failed", "err", err) })
	return refusal.From(err)
}

func pageSize(asked int32) (int, error) {
	if asked < 0 || asked > maxPageSize {
		return 0, refusal.BadRequest("page_size is from 1 to %d, not %d", maxPageSize, asked)
	}
	return int(cmp.Or(asked, defaultPageSize)), nil
}

// fitting returns as many of the first items as a page has the bytes for, and at least one.
func fitting[Item proto.Message](items []Item) []Item {
	bytes := 0
	for i, item := range items {
		if bytes += proto.Size(item); bytes > maxPageBytes && i > 0 {
			return items[:i]
		}
	}
	return items
}

var badPageToken = refusal.BadRequest("the page_token is not one that this call gave")

// GetInfo describes the dealer.
func (d *Dealer) GetInfo(context.Context, *dealerv1.GetInfoRequest) (*dealerv1.GetInfoResponse, error) {
	return &dealerv1.GetInfoResponse{Id: d.Store.ID(), Version: version.String(), InviteNeeded: d.Hub.Gate.Invite != ""}, nil
}
