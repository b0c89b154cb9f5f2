package service

import (
	"context"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/tap"
)

const requestLimit = 10 * time.Second

type requestTimer struct{}

// limitRequestTime cancels a call whose request does not arrive. A call that needs no token counts against no quota, so
// nothing else would bound how many wait.
func limitRequestTime(ctx context.Context, _ *tap.Info) (context.Context, error) {
	ctx, cancel := context.WithCancel(ctx)
	return context.WithValue(ctx, requestTimer{}, time.AfterFunc(requestLimit, cancel)), nil
}

func requestArrived(ctx context.Context) { ctx.Value(requestTimer{}).(*time.Timer).Stop() }

// awaitingRequest is a stream that has one request.
type awaitingRequest struct{ grpc.ServerStream }

func (s awaitingRequest) RecvMsg(request any) error {
	defer requestArrived(s.Context())
	return s.ServerStream.RecvMsg(request)
}
