package cost

import (
	"bytes"
	"flag"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/bounded"
)

var everyField = flag.Bool("every-field", false, "stuff every list and text of each request, and not only the one that grows most")

const (
	// Much of what a request allocates is garbage before it ends, as its lists grow.
	requestCap = 32 * mib
	// A caller who is turned away costs only what the transport has read by then.
	strangerCap = 4 * mib
	wireBytes   = mib - 1000
)

// A target is the path from a request to one of its lists or texts.
type target []protoreflect.FieldDescriptor

func targetsOf(message protoreflect.MessageDescriptor, path target) (found []target) {
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		here := append(slices.Clone(path), field)
		if field.IsList() || field.IsMap() || field.Kind() == protoreflect.StringKind || field.Kind() == protoreflect.BytesKind {
			found = append(found, here)
		}
		if field.Message() != nil && !field.IsMap() && !slices.Contains(path, field) {
			found = append(found, targetsOf(field.Message(), here)...)
		}
	}
	return found
}

func (t target) String() string {
	var names []string
	for _, field := range t {
		names = append(names, string(field.Name()))
	}
	return strings.Join(names, ".")
}

func delimited(number protowire.Number, value []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), value)
}

// stuffed returns a request of about so many bytes, all spent on the smallest items that the target can hold.
func (t target) stuffed(size int) []byte {
	if len(t) == 0 { // A request with no list or text can only carry unknown fields.
		return delimited(9999, make([]byte, size))
	}
	last := t[len(t)-1]
	encoded := delimited(last.Number(), bytes.Repeat([]byte{1}, size))
	if last.IsMap() || last.IsList() && !last.IsPacked() {
		item := delimited(last.Number(), nil)
		encoded = bytes.Repeat(item, size/len(item))
	}
	for _, field := range slices.Backward(t[:len(t)-1]) {
		encoded = delimited(field.Number(), encoded)
	}
	return encoded
}

// stuffedJSON is stuffed for a list of messages, in JSON.
func (t target) stuffedJSON(size int) []byte {
	text := strings.Repeat("{},", size/3) + "{}"
	for i, field := range slices.Backward(t) {
		if field.IsList() || i == len(t)-1 {
			text = "[" + text + "]"
		}
		text = `{"` + field.JSONName() + `":` + text + "}"
	}
	return []byte(text)
}

// growth returns how many bytes each byte of the stuffed request decodes to.
func (t target) growth(request protoreflect.MessageDescriptor) float64 {
	const sample = 4000
	return float64(bounded.Weight(request, t.stuffed(2*sample))-bounded.Weight(request, t.stuffed(sample))) / sample
}

// worstTargets returns the target that grows most, or all of them if the flag says so.
func worstTargets(request protoreflect.MessageDescriptor) []target {
	targets := targetsOf(request, nil)
	if len(targets) == 0 {
		return []target{nil}
	}
	if *everyField {
		return targets
	}
	worst, most := targets[0], 0.0
	for _, t := range targets {
		if growth := t.growth(request); growth > most {
			worst, most = t, growth
		}
	}
	return []target{worst}
}

func tokenFor(method protoreflect.MethodDescriptor, player string) string {
	switch method.Parent().Name() {
	case "AdminService":
		return adminToken
	case "LedgerService":
		return serviceToken
	default:
		return player
	}
}

// playerWithChart returns a token, once the classic chart is cached. Solving that is no part of a request's own cost.
func (r *rig) playerWithChart() string {
	token := r.register().Token
	must(r.GetChart(r.as(token), &dealerv1.GetChartRequest{}))
	return token
}

func isOpen(method protoreflect.MethodDescriptor) bool {
	return method.Parent().Name() == "DealerService" && slices.Contains([]protoreflect.Name{"GetInfo", "Register", "RedeemLinkCode"}, method.Name())
}

func TestAmplifyingRequestsOverGRPC(t *testing.T) {
	r := start(t)
	player := r.playerWithChart()
	for _, method := range methods() {
		for _, target := range worstTargets(method.Input()) {
			name, token := string(method.FullName())+" with "+target.String(), tokenFor(method, player)
			try := func(what string, capBytes int, token string, request []byte) (code codes.Code) {
				r.withinCap(name+what, capBytes, func() {
					_, err := r.send(method, token, request)
					if code = status.Code(err); code == codes.DeadlineExceeded || code == codes.Internal || len(status.Convert(err).Message()) > 2000 {
						t.Errorf("%s%s: %.300v", name, what, err)
					}
				})
				return code
			}
			largest := target.stuffed(wireBytes)
			if code := try(", from a stranger", strangerCap, "unknown", largest); code != codes.Unauthenticated && !isOpen(method) {
				t.Errorf("%s: a stranger gets %v", name, code)
			}
			try(", at the largest size", requestCap, token, largest)
			if size := int(0.99 * bounded.MaxWeight / target.growth(method.Input())); size < wireBytes {
				try(", as heavy as is decoded", requestCap, token, target.stuffed(size))
			}
		}
	}
}

func TestAmplifyingRequestsThroughTheGateway(t *testing.T) {
	r := start(t)
	player := r.playerWithChart()
	for _, method := range methods() {
		if method.Parent().Name() != "DealerService" {
			continue
		}
		for _, target := range worstTargets(method.Input()) {
			for form, body := range map[string][]byte{"proto": target.stuffed(wireBytes), "json": target.stuffedJSON(wireBytes)} {
				name := string(method.Name()) + " with " + target.String() + " in " + form
				if method.IsStreamingServer() {
					r.trySocket(name, method, player, form, body)
				} else {
					r.tryHTTP(name, method, player, form, pack(body))
				}
			}
		}
	}
}

func (r *rig) tryHTTP(name string, method protoreflect.MethodDescriptor, token, form string, packed []byte) {
	r.withinCap(name+", from a stranger", mib/2, func() {
		if code, answer := r.post(pathOf(method), "unknown", "application/"+form, packed); code != http.StatusUnauthorized && !isOpen(method) {
			r.t.Errorf("%s: a stranger gets %d %s", name, code, answer)
		}
	})
	r.withinCap(name, requestCap, func() {
		if code, answer := r.post(pathOf(method), token, "application/"+form, packed); code >= http.StatusInternalServerError {
			r.t.Errorf("%s: %d %s", name, code, answer)
		}
	})
}

func (r *rig) trySocket(name string, method protoreflect.MethodDescriptor, token, form string, frame []byte) {
	ending := func(token string) websocket.StatusCode {
		ctx := r.as("")
		socket, _, err := websocket.Dial(ctx, "ws://"+r.gatewayAddr+pathOf(method), nil) //nolint:bodyclose // Dial closes it
		must(0, err)
		defer socket.CloseNow() //nolint:errcheck // the gateway has closed it
		must(0, socket.Write(ctx, websocket.MessageText, []byte(`{"token":"`+token+`"}`)))
		// If the gateway has hung up already, Read says why.
		_ = socket.Write(ctx, map[string]websocket.MessageType{"proto": websocket.MessageBinary, "json": websocket.MessageText}[form], frame)
		if _, _, err = socket.Read(ctx); err == nil { // The request was light enough to get an answer.
			return websocket.StatusNormalClosure
		}
		return websocket.CloseStatus(err)
	}
	r.withinCap(name+", from a stranger", strangerCap, func() {
		if code := ending("unknown"); code != 4000+websocket.StatusCode(codes.Unauthenticated) {
			r.t.Errorf("%s: a stranger's socket closes with %d", name, code)
		}
	})
	r.withinCap(name, requestCap, func() {
		if code := ending(token); !slices.Contains([]websocket.StatusCode{1000, 4003, 4008}, code) {
			r.t.Errorf("%s: the socket closes with %d", name, code)
		}
	})
}

const describeRules = "/feltwire.dealer.v1.DealerService/DescribeRules"

func TestHalfAMillionEmptyJokersAreRefusedWithAReason(t *testing.T) {
	r := start(t)
	token := r.register().Token
	packed := pack(delimited(1, delimited(3, bytes.Repeat(delimited(14, nil), 520_000))))
	r.withinCap("four at once", 50*mib, func() {
		atOnce(4, func() {
			if code, answer := r.post(describeRules, token, "application/proto", packed); code != http.StatusTooManyRequests || !strings.Contains(answer, "too many parts") {
				t.Errorf("got %d %s", code, answer)
			}
		})
	})
}

func TestACompressedBodyIsUnpackedNoFurtherThanTheLimit(t *testing.T) {
	r := start(t)
	// Unpacking it all would find the bad checksum at its end.
	packed := pack(make([]byte, 8*mib))
	packed[len(packed)-5]++
	if code, answer := r.post(describeRules, r.register().Token, "application/proto", packed); code != http.StatusTooManyRequests || !strings.Contains(answer, "unpacks to more than") {
		t.Errorf("got %d %s", code, answer)
	}
}
