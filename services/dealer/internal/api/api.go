// Package api is the dealer's gRPC face. It identifies the caller, checks the request's shape, and hands the work on.
package api

import (
	"cmp"
	"context"
	"log/slog"
	"net/netip"
	"time"

	"golang.org/x/time/rate"
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/version"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/advice"
	"github.com/feltwire/feltwire/services/dealer/internal/economy"
	"github.com/feltwire/feltwire/services/dealer/internal/erasure"
	"github.com/feltwire/feltwire/services/dealer/internal/records"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/skill"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stream"
)

const (
	defaultPageSize = 100
	maxPageSize     = 1000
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
	Skill    *skill.Keeper
	Economy  *economy.Economy
	Eraser   *erasure.Eraser
	Logger   *slog.Logger

	GatewayToken string
	StakedRules  []*dealerv1.Rules  // as the operator listed them
	PageURL      func() string      // of the web page, or "" if it is not known
	SaveInvite   func(string) error // keeps a rotated invite for the next start
}

// New returns the services. Register them behind Admit.
func New(cfg Config) *Dealer {
	return &Dealer{
		Config: cfg, warn: rate.Sometimes{Interval: 5 * time.Second},
		newcomers: access.NewLimiter[netip.Prefix](registerBurst, time.Second/registerRate),
		guessers:  access.NewLimiter[netip.Prefix](guessBurst, guessInterval),
		calls:     access.Quota{Of: "calls under way", PerCaller: 64, InAll: 50_000},
	}
}

func pageSize(asked int32) (int, error) {
	if asked < 0 || asked > maxPageSize {
		return 0, refusal.BadField("page_size", "is from 1 to %d, not %d", maxPageSize, asked)
	}
	return int(cmp.Or(asked, defaultPageSize)), nil
}

// fitting returns as many of the first items as a page has the bytes for, and at least one.
func fitting[Item proto.Message](items []Item) []Item {
	bytes := 0
	for i, item := range items {
		if bytes += proto.Size(item); bytes > store.MaxPageBytes && i > 0 {
			return items[:i]
		}
	}
	return items
}

// GetInfo describes the dealer.
func (d *Dealer) GetInfo(context.Context, *dealerv1.GetInfoRequest) (*dealerv1.GetInfoResponse, error) {
	return &dealerv1.GetInfoResponse{Id: d.Store.ID(), Version: version.String(), InviteNeeded: d.Hub.Gate.Invite != ""}, nil
}
