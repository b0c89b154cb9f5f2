package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"connectrpc.com/connect"
	"github.com/coder/websocket"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

const (
	maxTokenBytes  = 1 << 10
	maxReasonBytes = 123 // all that a close frame holds
	closeCodeBase  = 4000
	// lastAnswers is how long the dealer has to answer the commands of a socket that is ending.
	lastAnswers = 2 * time.Second
)

var errStopping = status.Error(codes.Unavailable, "the gateway is shutting down")

// A socket carries one of the dealer's streams. It queues nothing: a visitor who reads slowly holds the stream back,
// and so meets the dealer's own limits.
type socket struct {
	*gateway
	method            protoreflect.MethodDescriptor
	request, response protoreflect.MessageType
	conn              *websocket.Conn
	end               context.CancelCauseFunc // with a status, or io.EOF for a clean end
	firstForm         atomic.Int32            // the websocket.MessageType of the first request, which answers follow
	asVisitor         context.Context         // carries the token to the dealer
	identified        bool                    // whether the dealer has confirmed the token
}

// stream forwards a method that is called over a WebSocket.
func (g *gateway) stream(method protoreflect.MethodDescriptor) http.Handler {
	request, response := typeOf(method.Input()), typeOf(method.Output())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
			refuse(w, r, connect.CodeInvalidArgument, "%s needs a WebSocket, which a proxy must pass on; without one, play with Act", method.Name())
			return
		}
		g.sockets.Add(1)
		defer g.sockets.Done()
		conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // the guard has checked Origin
		if err != nil {
			return // Accept has answered
		}
		g.metrics.sockets.Inc()
		defer g.metrics.sockets.Dec()
		conn.SetReadLimit(-1) // read has its own, which says why
		(&socket{gateway: g, method: method, request: request, response: response, conn: conn}).serve(r.Context())
	})
}

// serve pings until something ends the socket, and then says why. Reads and writes take no context, since one that
// ends drops the connection with no reason given.
func (s *socket) serve(ctx context.Context) {
	ctx, s.end = context.WithCancelCause(context.WithoutCancel(ctx))
	defer context.AfterFunc(s.stopping, func() { s.end(errStopping) })()
	go func() { s.end(s.relay(ctx)) }()

	pings := time.NewTicker(s.pingEvery)
	defer pings.Stop()
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-pings.C:
			s.ping(ctx)
		}
	}
	code, reason := websocket.StatusNormalClosure, ""
	if cause := context.Cause(ctx); !errors.Is(cause, io.EOF) {
		failure := s.public(cause)
		code, reason = closeCodeBase+websocket.StatusCode(failure.Code()), failure.Message()
	}
	_ = s.conn.Close(code, strings.ToValidUTF8(reason[:min(len(reason), maxReasonBytes)], "")) // the visitor may have gone
}

// ping finds a visitor who has gone, or stopped reading: the ping waits behind all that they have not read.
func (s *socket) ping(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, s.pong)
	defer cancel()
	if err := s.conn.Ping(ctx); errors.Is(err, context.DeadlineExceeded) {
		s.Logger.Debug("closing a socket that does not read", "visitor", ctx.Value(visitorKey{}))
		s.end(status.Error(codes.ResourceExhausted, "the client does not read its events, or answer pings"))
	}
}

// relay opens the dealer's stream, and carries it until it ends.
func (s *socket) relay(ctx context.Context) error {
	upstream, err := s.open(ctx)
	if err != nil {
		return err
	}
	// What a visitor sent before a bad frame, or before hanging up, is still taken and answered.
	stopped := make(chan error, 1)
	go func() {
		cause := s.carryRequests(upstream)
		if cause == nil {
			return
		}
		stopped <- cause
		if !s.method.IsStreamingClient() {
			s.end(cause)
			return
		}
		_ = upstream.CloseSend() // its error comes from RecvMsg
		time.AfterFunc(lastAnswers, func() { s.end(cause) })
	}()
	err = s.carryResponses(upstream)
	select {
	case cause := <-stopped:
		return cause
	default:
		return err
	}
}

// open reads the token, and the request too if the method takes just one.
func (s *socket) open(ctx context.Context) (grpc.ClientStream, error) {
	late := time.AfterFunc(s.requestTime, func() {
		s.end(status.Errorf(codes.DeadlineExceeded, "the token, or the request to watch, did not arrive in %v", s.requestTime))
	})
	defer late.Stop()
	token, err := s.readToken()
	if err == nil {
		s.asVisitor, err = s.onBehalf(ctx, "Bearer "+token)
	}
	var only proto.Message
	if err == nil && !s.method.IsStreamingClient() {
		only, err = s.readRequest()
	}
	if err != nil {
		return nil, err
	}
	late.Stop()
	upstream, err := s.Dealer.NewStream(s.asVisitor, &grpc.StreamDesc{ServerStreams: true, ClientStreams: only == nil}, procedure(s.method))
	if err == nil && only != nil {
		_ = upstream.SendMsg(only) // it closes the sending side too; its error comes from RecvMsg
	}
	return upstream, err
}

func (s *socket) readToken() (string, error) {
	_, frame, err := s.read(maxTokenBytes)
	if errors.Is(err, io.EOF) {
		return "", err
	}
	var first struct{ Token string }
	if err != nil || json.Unmarshal(frame, &first) != nil || first.Token == "" {
		return "", status.Error(codes.Unauthenticated, `the first frame must be the text {"token":"..."}`)
	}
	return first.Token, nil
}

// read returns a frame, or io.EOF once the visitor has gone.
func (s *socket) read(limit int) (websocket.MessageType, []byte, error) {
	form, reader, err := s.conn.Reader(context.Background())
	if err != nil {
		return 0, nil, io.EOF
	}
	frame, err := io.ReadAll(io.LimitReader(reader, int64(limit)+1))
	if err != nil {
		return 0, nil, io.EOF
	}
	if len(frame) > limit {
		return 0, nil, status.Errorf(codes.ResourceExhausted, "a frame is at most %d bytes", limit)
	}
	return form, frame, nil
}

func (s *socket) readRequest() (proto.Message, error) {
	form, frame, err := s.read(maxRequestBytes)
	if err != nil {
		return nil, err
	}
	if len(frame) > smallRequestBytes && !s.identified {
		if err := s.identify(s.asVisitor); err != nil {
			return nil, err
		}
		s.identified = true
	}
	charge := s.visitors.charge(s.asVisitor)
	defer charge.end()
	request, err := rawRequest{data: frame, isJSON: form == websocket.MessageText}.decode(s.request, charge.cover)
	if err != nil {
		return nil, err
	}
	s.firstForm.CompareAndSwap(0, int32(form))
	return request, nil
}

// carryRequests returns why the visitor's side ended, or nil if the dealer's ended first.
func (s *socket) carryRequests(upstream grpc.ClientStream) error {
	for {
		request, err := s.readRequest()
		if err != nil {
			return err
		}
		if !s.method.IsStreamingClient() {
			return status.Errorf(codes.InvalidArgument, "%s takes one request", s.method.Name())
		}
		if upstream.SendMsg(request) != nil {
			return nil //nolint:nilerr // the stream's own error comes from RecvMsg
		}
	}
}

// carryResponses returns how the dealer ended the stream.
func (s *socket) carryResponses(upstream grpc.ClientStream) error {
	for {
		response := rawResponse{as: s.response}
		if err := upstream.RecvMsg(&response.unparsed); err != nil {
			return err
		}
		form := websocket.MessageType(s.firstForm.Load())
		frame, err := response.encode(form == websocket.MessageText)
		if err != nil {
			return err
		}
		_ = s.conn.Write(context.Background(), form, frame) // if the visitor has gone, the reader finds out
	}
}
