package cost

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/known/emptypb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer"
	"github.com/feltwire/feltwire/services/gateway"
	"github.com/feltwire/feltwire/services/ledger"
)

const (
	anyPort      = "127.0.0.1:0"
	serviceToken = "service-token-for-these-tests"
	adminToken   = "admin-token-for-these-tests-1"
	invite       = "invite"
	// timeCap ends a call. It is far above what any takes, so that a busy machine does not fail the test.
	timeCap = 30 * time.Second
	mib     = 1 << 20
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A rig is a real ledger, dealer and gateway.
type rig struct {
	t              *testing.T
	dealer, ledger *grpc.ClientConn
	gatewayAddr    string
	dealerv1.DealerServiceClient
}

func start(t *testing.T) *rig {
	t.Helper()
	r, data := &rig{t: t}, t.TempDir()
	ledgerAddr := r.run(func(ctx context.Context, ready func(string)) error {
		return ledger.Run(ctx, ledger.Config{Data: data, Listen: anyPort, ServiceToken: serviceToken, Ready: ready})
	})
	dealerAddr := r.run(func(ctx context.Context, ready func(string)) error {
		return dealer.Run(ctx, dealer.Config{
			Data: data, Listen: anyPort, Ledger: []string{ledgerAddr}, ServiceToken: serviceToken, AdminToken: adminToken,
			Invite: invite, Ready: ready,
		})
	})
	r.dealer, r.ledger = r.dial(dealerAddr), r.dial(ledgerAddr)
	r.DealerServiceClient = dealerv1.NewDealerServiceClient(r.dealer)
	r.gatewayAddr = r.run(func(ctx context.Context, ready func(string)) error {
		return gateway.Run(ctx, gateway.Config{Listen: anyPort, Dealer: r.dealer, Site: fstest.MapFS{}, Ready: ready})
	})
	t.Cleanup(http.DefaultClient.CloseIdleConnections)
	return r
}

func (r *rig) run(service func(context.Context, func(string)) error) string {
	r.t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	listening, ended := make(chan string, 1), make(chan error, 1)
	go func() { ended <- service(ctx, func(addr string) { listening <- addr }) }()
	select {
	case addr := <-listening:
		r.t.Cleanup(func() {
			cancel()
			if err := <-ended; err != nil {
				r.t.Error(err)
			}
		})
		return addr
	case err := <-ended:
		cancel()
		r.t.Fatal(err)
		return ""
	}
}

func (r *rig) dial(addr string) *grpc.ClientConn {
	conn := must(grpc.NewClient(addr, grpc.WithTransportCredentials(insecure.NewCredentials()),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(32*mib))))
	r.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func (r *rig) as(token string) context.Context {
	ctx, cancel := context.WithTimeout(r.t.Context(), timeCap)
	r.t.Cleanup(cancel)
	return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+token)
}

func (r *rig) register() *dealerv1.RegisterResponse {
	return must(r.Register(r.as(""), &dealerv1.RegisterRequest{Name: "ann", Invite: invite}))
}

// methods returns every method of every service that the contracts define.
func methods() (all []protoreflect.MethodDescriptor) {
	protoregistry.GlobalFiles.RangeFiles(func(file protoreflect.FileDescriptor) bool {
		for s := range file.Services().Len() {
			for m := range file.Services().Get(s).Methods().Len() {
				if strings.HasPrefix(string(file.Package()), "feltwire.") {
					all = append(all, file.Services().Get(s).Methods().Get(m))
				}
			}
		}
		return true
	})
	return all
}

func pathOf(method protoreflect.MethodDescriptor) string {
	return "/" + string(method.Parent().FullName()) + "/" + string(method.Name())
}

func newMessage(descriptor protoreflect.MessageDescriptor) proto.Message {
	return must(protoregistry.GlobalTypes.FindMessageByName(descriptor.FullName())).New().Interface()
}

// send gives a method one encoded request over gRPC, and returns its first answer undecoded. Play gets to answer all.
func (r *rig) send(method protoreflect.MethodDescriptor, token string, encoded []byte) ([]byte, error) {
	conn := r.dealer
	if method.Parent().Name() == "LedgerService" {
		conn = r.ledger
	}
	ctx, cancel := context.WithCancel(r.as(token))
	defer cancel()
	stream, err := conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: method.IsStreamingServer()}, pathOf(method))
	if err != nil {
		return nil, err
	}
	var request, response emptypb.Empty
	request.ProtoReflect().SetUnknown(encoded)
	_ = stream.SendMsg(&request) // It also closes the sending side. Its error comes from RecvMsg.
	err = stream.RecvMsg(&response)
	answers := []byte(response.ProtoReflect().GetUnknown())
	for method.IsStreamingClient() && err == nil && stream.RecvMsg(&response) == nil {
		answers = append(answers, response.ProtoReflect().GetUnknown()...)
	}
	return answers, err
}

// post gives the gateway a compressed body, and returns the status and the start of the answer.
func (r *rig) post(path, token, contentType string, packed []byte) (int, string) {
	request := must(http.NewRequestWithContext(r.as(""), http.MethodPost, "http://"+r.gatewayAddr+path, bytes.NewReader(packed)))
	request.Header = http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {contentType}, "Content-Encoding": {"gzip"}}
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(io.LimitReader(response.Body, 1000))))
}

func pack(plain []byte) []byte {
	var packed bytes.Buffer
	packer := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(packer.Write(plain))
	must(0, packer.Close())
	return packed.Bytes()
}

// withinCap fails the test if work allocates more than so many bytes. That counts the client's share and all garbage
// too, so the server's peak is lower.
func (r *rig) withinCap(what string, capBytes int, work func()) {
	r.t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	spent := float64(after.TotalAlloc-before.TotalAlloc) / mib
	if r.t.Logf("%6.1f MiB  %s", spent, what); spent > float64(capBytes)/mib {
		r.t.Errorf("%s allocated %.1f MiB, and the cap is %.1f", what, spent, float64(capBytes)/mib)
	}
}

func atOnce(n int, work func()) {
	var group sync.WaitGroup
	for range n {
		group.Go(work)
	}
	group.Wait()
}

// heldBytes returns the size of the live heap.
func heldBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // The second collection empties the pools of buffers.
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}
