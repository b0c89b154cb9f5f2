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
// nothing else would bound how many wait. A stream of requests is counted from its start, and may wait as long as it likes.
func (s *Server) limitRequestTime(ctx context.Context, call *tap.Info) (context.Context, error) {
	if s.streamsRequests()[call.FullMethodName] {
		return ctx, nil
	}
	ctx, cancel := context.WithCancel(ctx)
	return context.WithValue(ctx, requestTimer{}, time.AfterFunc(requestLimit, cancel)), nil
}

func (s *Server) findStreamsOfRequests() map[string]bool {
	methods := map[string]bool{}
	for service, info := range s.grpc.GetServiceInfo() {
		for _, method := range info.Methods {
			methods["/"+service+"/"+method.Name] = method.IsClientStream
		}
	}
	return methods
}

func requestArrived(ctx context.Context) {
	if timer, limited := ctx.Value(requestTimer{}).(*time.Timer); limited {
		timer.Stop()
	}
}

// awaitingRequest is a stream that has one request.
type awaitingRequest struct{ grpc.ServerStream }

func (s awaitingRequest) RecvMsg(request any) error {
	defer requestArrived(s.Context())
	return s.ServerStream.RecvMsg(request)
}
