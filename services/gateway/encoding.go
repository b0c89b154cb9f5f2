package gateway

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"

	"connectrpc.com/connect"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/known/emptypb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/bounded"
)

// smallRequestBytes is the most that the gateway decodes before it knows who is calling. A smaller request goes
// straight to the dealer, which checks the token itself, so an ordinary call costs only one trip.
const smallRequestBytes = 4 << 10

// identify asks the dealer whether the context's token is good, by the cheapest call that needs one.
func (g *gateway) identify(ctx context.Context) error {
	_, err := dealerv1.NewDealerServiceClient(g.Dealer).ListTables(ctx, &dealerv1.ListTablesRequest{PageSize: 1})
	return err
}

// A rawRequest has been read, and not yet decoded.
type rawRequest struct {
	data   []byte
	isJSON bool
}

// decode returns the request, or a status. Unless admit is nil, it may refuse the request by its weight.
// An unknown field in JSON is refused, so that nobody plays on without one that they misspelt.
func (r rawRequest) decode(as protoreflect.MessageType, admit func(weight int) error) (proto.Message, error) {
	request, unmarshal := as.New().Interface(), bounded.Unmarshal
	if r.isJSON {
		unmarshal = bounded.UnmarshalJSON
	}
	switch err := unmarshal(r.data, request, admit); {
	case errors.Is(err, bounded.ErrTooHeavy):
		return nil, status.Error(codes.ResourceExhausted, err.Error())
	case bounded.IsMalformed(err):
		return nil, status.Error(codes.InvalidArgument, err.Error())
	default:
		return request, err
	}
}

// A rawResponse has come from the dealer, and is decoded only if the visitor wants JSON.
type rawResponse struct {
	as       protoreflect.MessageType
	unparsed emptypb.Empty // It keeps every field as the bytes that came.
}

func (r *rawResponse) encode(asJSON bool) ([]byte, error) {
	binary := r.unparsed.ProtoReflect().GetUnknown()
	if !asJSON {
		return binary, nil
	}
	response := r.as.New().Interface()
	if err := proto.Unmarshal(binary, response); err != nil {
		return nil, err
	}
	return protojson.MarshalOptions{AllowPartial: true}.Marshal(response) // No field is required, so the check is wasted.
}

func typeOf(message protoreflect.MessageDescriptor) protoreflect.MessageType {
	found, _ := protoregistry.GlobalTypes.FindMessageByName(message.FullName()) // It is registered with its descriptor.
	return found
}

// rawCodec leaves a request undecoded, because Connect gives a codec no context by which to charge its visitor.
type rawCodec struct{ isJSON bool }

func (c rawCodec) Name() string {
	if c.isJSON {
		return "json"
	}
	return "proto"
}

func (c rawCodec) Marshal(message any) ([]byte, error) {
	response, ok := message.(*rawResponse)
	if !ok { // Connect encodes a gRPC-Web error's status with this codec too.
		return proto.Marshal(message.(proto.Message))
	}
	encoded, err := response.encode(c.isJSON)
	if c.isJSON {
		encoded = append(encoded, '\n')
	}
	return encoded, err
}

func (c rawCodec) Unmarshal(data []byte, request any) error {
	if len(data) > 0 { // An empty body is an empty message in either form.
		*request.(*rawRequest) = rawRequest{data: append([]byte(nil), data...), isJSON: c.isJSON} // Connect reuses its buffer.
	}
	return nil
}

// withBoundedGzip stops unpacking at a limit. Connect alone would unpack all the rest, up to a gigabyte, to count it.
func withBoundedGzip(limit int) connect.HandlerOption {
	return connect.WithCompression("gzip",
		func() connect.Decompressor { return &boundedGzip{limit: limit} },
		func() connect.Compressor { return gzip.NewWriter(io.Discard) })
}

type boundedGzip struct {
	gzip.Reader
	limit, unpacked int
}

func (b *boundedGzip) Reset(packed io.Reader) error {
	b.unpacked = 0
	return b.Reader.Reset(packed)
}

func (b *boundedGzip) Read(p []byte) (int, error) {
	if b.unpacked > b.limit {
		return 0, fmt.Errorf("it unpacks to more than %d bytes", b.limit)
	}
	n, err := b.Reader.Read(p)
	b.unpacked += n
	return n, err
}
