package api

import (
	"context"
	"errors"
	"strings"

	"google.golang.org/grpc/status"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/bounded"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// Admit is the service.Gate of all the dealer's services. It identifies the caller, counts the call against their
// limits, and keeps internal errors from them.
func (d *Dealer) Admit(ctx context.Context, call service.Call) error {
	return d.public(ctx, d.admit(ctx, call))
}

func (d *Dealer) admit(ctx context.Context, call service.Call) error {
	switch call.Method {
	case dealerv1.DealerService_GetInfo_FullMethodName, dealerv1.DealerService_Register_FullMethodName,
		dealerv1.DealerService_RedeemLinkCode_FullMethodName:
		return call.Serve(ctx, onlyLight)
	}
	ctx, err := d.authorize(ctx, call.Method)
	switch {
	case err != nil:
		return err
	case call.Method == dealerv1.DealerService_Play_FullMethodName:
		return call.Serve(ctx, nil) // The stream charges each heavy Join, so that a refusal leaves its other seats alone.
	}
	return d.serveCharged(ctx, call)
}

// authorize returns a context with the caller, if they may use the method. It is apart from admit because a Caller is
// large, and admit's frame stays on the stack of every open stream.
func (d *Dealer) authorize(ctx context.Context, method string) (context.Context, error) {
	caller, err := d.identify(ctx)
	switch {
	case err != nil:
		return nil, err
	case caller.Role != access.Admin && strings.HasPrefix(method, "/"+dealerv1.AdminService_ServiceDesc.ServiceName+"/"):
		return nil, access.NotAllowed("this call needs the admin token")
	case caller.Role != access.App && appsOnly[method]:
		return nil, access.NotAllowed("this call needs an app's token, from `feltwire admin app`")
	}
	return access.WithCaller(ctx, caller), nil
}

// serveCharged counts a call, and the weight of its requests, against its caller.
func (d *Dealer) serveCharged(ctx context.Context, call service.Call) error {
	caller := callerOf(ctx)
	if !call.Stream { // The hub counts streams.
		if err := d.calls.Take(caller); err != nil {
			return err
		}
		defer d.calls.Return(caller)
	}
	charge := d.Hub.Memory.Open(caller)
	defer charge.Close()
	return call.Serve(ctx, charge.Cover)
}

// onlyLight bounds a request that has no caller to charge.
func onlyLight(weight int) error {
	if weight > bounded.Light {
		return refusal.Limit("a request without a token is at most %d KiB", bounded.Light>>10)
	}
	return nil
}

func callerOf(ctx context.Context) access.Caller { return access.CallerOf(ctx) }

func (d *Dealer) identify(ctx context.Context) (access.Caller, error) {
	caller, err := d.Hub.Gate.Identify(ctx, service.Bearer(ctx))
	if caller.Role == access.Admin && service.Vouched(ctx) { // Otherwise it could close tables and cancel matches.
		return access.Caller{}, access.NotAllowed("the admin token is not taken through a gateway: use `feltwire admin` at the dealer")
	}
	return caller, err
}

// public returns what the client may know of an error.
func (d *Dealer) public(ctx context.Context, err error) error {
	if errors.Is(err, bounded.ErrTooHeavy) {
		err = refusal.Limit("%v", err)
	}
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
