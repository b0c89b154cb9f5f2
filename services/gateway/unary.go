package gateway

import (
	"context"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/netip"
	"os"
	"strings"

	"connectrpc.com/connect"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/feltwire/feltwire/internal/platform/service"
)

func procedure(method protoreflect.MethodDescriptor) string {
	return "/" + string(method.Parent().FullName()) + "/" + string(method.Name())
}

// An answer smaller than this fits the first packets that TCP sends, so compressing it would save no round trip.
const compressedFromBytes = 12 << 10

// needsNoToken holds the methods that anybody may call. Their requests must be small.
var needsNoToken = map[protoreflect.Name]bool{"GetInfo": true, "Register": true, "RedeemLinkCode": true}

// unary forwards a method that is called by Connect or gRPC-Web.
func (g *gateway) unary(method protoreflect.MethodDescriptor) http.Handler {
	name, requestType, responseType := procedure(method), typeOf(method.Input()), typeOf(method.Output())
	forward := func(ctx context.Context, raw *connect.Request[rawRequest]) (*connect.Response[rawResponse], error) {
		charge := g.visitors.charge(ctx)
		defer charge.end()
		request, err := raw.Msg.decode(requestType, charge.cover)
		response := &rawResponse{as: responseType}
		if err == nil {
			err = g.Dealer.Invoke(ctx, name, request, &response.unparsed)
		}
		if err != nil {
			return nil, connectError(g.public(err))
		}
		return connect.NewResponse(response), nil
	}
	limit := maxRequestBytes
	if needsNoToken[method.Name()] {
		limit = smallRequestBytes
	}
	handler := connect.NewUnaryHandler(name, forward,
		connect.WithCodec(rawCodec{}), connect.WithCodec(rawCodec{isJSON: true}),
		connect.WithReadMaxBytes(limit), withBoundedGzip(limit), connect.WithCompressMinBytes(compressedFromBytes),
	)
	return g.metrics.timed(string(method.Name()), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			refuse(w, r, connect.CodeInvalidArgument, "call %s with POST", method.Name())
			return
		}
		switch given, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); given {
		case "application/proto", "application/grpc-web", "application/grpc-web+proto", "application/grpc-web+json":
		case "application/json", "application/x-www-form-urlencoded", "text/plain", "": // as `curl -d` and `fetch` label it
			r.Header.Set("Content-Type", "application/json")
		default:
			refuse(w, r, connect.CodeInvalidArgument, "the Content-Type is application/json, application/proto, application/grpc-web or application/grpc-web-text, not %.60q", given)
			return
		}
		ctx, err := g.onBehalf(r.Context(), r.Header.Get("Authorization"))
		if err == nil && !needsNoToken[method.Name()] && mayBeLarge(r) {
			err = g.identify(ctx)
		}
		if err != nil {
			_ = errorWriter.Write(w, r, connectError(g.public(err))) // It fails only if the caller has gone.
			return
		}
		r.Body = timedBody{r.Body}
		handler.ServeHTTP(w, r.WithContext(ctx))
	}))
}

// mayBeLarge is true of any body that is compressed, or whose length is not given.
func mayBeLarge(r *http.Request) bool {
	return r.ContentLength < 0 || r.ContentLength > smallRequestBytes || r.Header.Get("Content-Encoding")+r.Header.Get("Grpc-Encoding") != ""
}

// timedBody words the end of the time for a request, which would reach the caller as an error of the socket.
type timedBody struct{ io.ReadCloser }

func (b timedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = connect.NewError(connect.CodeDeadlineExceeded, errors.New("the whole request did not arrive in time"))
	}
	return n, err
}

// onBehalf returns the context for a visitor's call to the dealer. Of all that they sent, only the token goes with it.
func (g *gateway) onBehalf(ctx context.Context, authorization string) (context.Context, error) {
	if len(authorization) > maxTokenBytes || strings.ContainsFunc(authorization, func(r rune) bool { return r < ' ' || r > '~' }) {
		return nil, status.Error(codes.Unauthenticated, "a token is 26 to 128 visible ASCII characters")
	}
	if authorization != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "authorization", authorization)
	}
	return service.Vouch(ctx, g.Token, ctx.Value(visitorKey{}).(netip.Addr)), nil
}

// public returns what a visitor may know of an error. The dealer's refusals have details; a failed connection has
// none, and its text names addresses inside the operator's network.
func (g *gateway) public(err error) *status.Status {
	failure := status.Convert(err)
	if failure.Code() != codes.Unavailable || len(failure.Proto().GetDetails()) > 0 || errors.Is(err, errStopping) {
		return failure
	}
	g.metrics.dealerFailures.Inc()
	g.warn.Do(func() { g.Logger.Warn("the dealer does not answer", "err", failure.Message()) })
	return status.New(codes.Unavailable, "the dealer does not answer; nothing is lost, so try again shortly")
}

func connectError(failure *status.Status) error {
	converted := connect.NewError(connect.Code(failure.Code()), errors.New(failure.Message()))
	for _, packed := range failure.Proto().GetDetails() {
		detail, _ := connect.NewErrorDetail(packed) // fails only where it must pack
		converted.AddDetail(detail)
	}
	return converted
}
