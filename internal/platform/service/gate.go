package service

import (
	"context"
	"slices"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/encoding"
	grpcproto "google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/internal/platform/bounded"
)

// A Gate stands before every call to a service. It runs before the request is read, so it can turn a caller away
// without any work that grows with the request. To let the call through, it calls Serve.
type Gate func(ctx context.Context, call Call) error

// Call is a unary call or a stream that has just been opened.
type Call struct {
	// Method is the full name, as /package.Service/Method.
	Method string
	// Stream is false for a unary call.
	Stream bool
	// Serve runs the method. Unless admit is nil, it may refuse each request by its weight, before that is decoded.
	// A request that weighs too much for anybody fails with bounded.ErrTooHeavy.
	Serve func(ctx context.Context, admit func(weight int) error) error
}

// Behind returns where to register the services that a gate stands before. There is no other way to register one.
func (s *Server) Behind(gate Gate) grpc.ServiceRegistrar { return gated{s, gate} }

type gated struct {
	server *Server
	gate   Gate
}

func (g gated) RegisterService(desc *grpc.ServiceDesc, impl any) {
	wrapped := *desc
	wrapped.Methods, wrapped.Streams = slices.Clone(desc.Methods), slices.Clone(desc.Streams)
	for i, method := range desc.Methods {
		wrapped.Methods[i].Handler = g.unary("/"+desc.ServiceName+"/"+method.MethodName, method.Handler)
	}
	for i, stream := range desc.Streams {
		wrapped.Streams[i].Handler = g.stream("/"+desc.ServiceName+"/"+stream.StreamName, stream.Handler)
	}
	g.server.grpc.RegisterService(&wrapped, impl)
}

// unary replaces the method's handler, because gRPC decodes a request before it runs any interceptor.
func (g gated) unary(method string, handler grpc.MethodHandler) grpc.MethodHandler {
	return func(impl any, ctx context.Context, receive func(any) error, interceptor grpc.UnaryServerInterceptor) (response any, err error) {
		defer g.server.recoverInto(&err, method)
		defer requestArrived(ctx)
		err = g.gate(ctx, Call{Method: method, Serve: func(ctx context.Context, admit func(int) error) (err error) {
			response, err = handler(impl, ctx, func(request any) error { return (&boundedRequest{admit: admit}).receive(receive, request) }, interceptor)
			return err
		}})
		return response, err
	}
}

func (g gated) stream(method string, handler grpc.StreamHandler) grpc.StreamHandler {
	return func(impl any, stream grpc.ServerStream) error {
		defer requestArrived(stream.Context())
		return g.gate(stream.Context(), Call{Method: method, Stream: true, Serve: func(ctx context.Context, admit func(int) error) error {
			return handler(impl, &admittedStream{stream, ctx, boundedRequest{admit: admit}})
		}})
	}
}

type admittedStream struct {
	grpc.ServerStream
	ctx  context.Context
	next boundedRequest
}

func (s *admittedStream) Context() context.Context { return s.ctx }

// RecvMsg allocates nothing before it waits. A reader that did would take on a share of any garbage collection under way.
func (s *admittedStream) RecvMsg(request any) error {
	return s.next.receive(s.ServerStream.RecvMsg, request)
}

// A boundedRequest carries its own error past gRPC, which would end the call with INTERNAL if the codec returned it.
type boundedRequest struct {
	message proto.Message
	admit   func(int) error
	err     error
}

func (r *boundedRequest) receive(receive func(any) error, message any) error {
	r.message, r.err = message.(proto.Message), nil
	if err := receive(r); err != nil {
		return err
	}
	if r.err != nil && bounded.IsMalformed(r.err) {
		return status.Error(codes.InvalidArgument, r.err.Error())
	}
	return r.err
}

// boundedCodec is gRPC's protobuf codec, which also takes a boundedRequest.
type boundedCodec struct{ encoding.CodecV2 }

func newBoundedCodec() boundedCodec { return boundedCodec{encoding.GetCodecV2(grpcproto.Name)} }

func (c boundedCodec) Unmarshal(data mem.BufferSlice, into any) error {
	request, ok := into.(*boundedRequest)
	if !ok { // Health and reflection have no gate. Their requests hold no lists, so they cannot grow.
		return c.CodecV2.Unmarshal(data, into)
	}
	buffer := data.MaterializeToBuffer(mem.DefaultBufferPool())
	defer buffer.Free()
	request.err = bounded.Unmarshal(buffer.ReadOnlyData(), request.message, request.admit)
	return nil
}
