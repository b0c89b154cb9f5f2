package operate

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	tracev1 "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	reflection "google.golang.org/grpc/reflection/grpc_reflection_v1"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func get(t *testing.T, url string) (status int, body string) {
	t.Helper()
	response := must(http.DefaultClient.Do(must(http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))))
	defer response.Body.Close()
	return response.StatusCode, string(must(io.ReadAll(response.Body)))
}

func httpAddress(t *testing.T, service *testbin.Service) string {
	t.Helper()
	var line struct{ Msg, Address string }
	if err := json.NewDecoder(strings.NewReader(service.Log())).Decode(&line); err != nil || line.Msg != "serving HTTP" {
		t.Fatalf("the log does not begin with the HTTP address in JSON (%v):\n%s", err, service.Log())
	}
	return "http://" + line.Address
}

// visit asks a server's gateway for a missing file, and makes a call in the wrong way.
func visit(t *testing.T, server *testbin.Service) {
	t.Helper()
	site := "http://" + regexp.MustCompile(`web listening on (\S+)`).FindStringSubmatch(server.Log())[1]
	get(t, site+"/assets/missing.js")
	get(t, site+"/feltwire.dealer.v1.DealerService/GetInfo")
}

func TestTheServerGuideAndTheMetricsAgree(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := start(t, "serve", data, "--web", "127.0.0.1:0", "--no-house-bots", "--metrics", "127.0.0.1:0", "--log-format", "json")
	url := httpAddress(t, server)
	visit(t, server)
	run(t, data, "bot", "--rounds", "7")
	fails(t, 2, "no table", data, "admin", "close", "nowhere")
	_, metrics := get(t, url+"/metrics")
	for _, want := range []string{
		`feltwire_dealer_rounds_total{chips="staked"} 7`, `feltwire_dealer_refusals_total{reason="table_not_found"} 1`,
		`feltwire_gateway_requests_total{code="404",route="page"} 1`, `feltwire_gateway_requests_total{code="400",route="GetInfo"} 1`,
		`feltwire_gateway_call_seconds_count{route="GetInfo"} 1`,
	} {
		if !strings.Contains(metrics, want+"\n") {
			t.Errorf("the metrics lack %s", want)
		}
	}
	names := func(pattern, text string) (found []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			found = append(found, match[1])
		}
		slices.Sort(found)
		return found
	}
	served := names(`(?m)^# TYPE (feltwire_\w+)`, metrics)
	documented := names("(?m)^\\| `(feltwire_\\w+)[^`]*` \\|", string(must(os.ReadFile(filepath.Join(testbin.Root(), "docs", "server.md")))))
	if !slices.Equal(served, documented) {
		t.Errorf("served:     %s\ndocumented: %s", served, documented)
	}

	if status, _ := get(t, url+"/debug/pprof/heap"); status != http.StatusNotFound {
		t.Errorf("without --pprof a profile has status %d", status)
	}
	url = httpAddress(t, start(t, "ledger", t.TempDir(), "--pprof", "127.0.0.1:0", "--log-format", "json"))
	if status, _ := get(t, url+"/debug/pprof/heap"); status != http.StatusOK {
		t.Errorf("with --pprof a profile has status %d", status)
	}
}

func TestBothServicesOfferHealthAndReflection(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	ledger := start(t, "ledger", data)
	dealer := start(t, "dealer", data, "--ledger", ledger.Addr)
	for name, service := range map[string]*testbin.Service{"feltwire.ledger.v1.LedgerService": ledger, "feltwire.dealer.v1.DealerService": dealer} {
		conn := must(grpc.NewClient(service.Addr, grpc.WithTransportCredentials(insecure.NewCredentials())))
		defer conn.Close()
		stream := must(reflection.NewServerReflectionClient(conn).ServerReflectionInfo(t.Context()))
		_ = stream.Send(&reflection.ServerReflectionRequest{MessageRequest: &reflection.ServerReflectionRequest_ListServices{}}) // Recv has the error
		if listed := must(stream.Recv()).String(); !strings.Contains(listed, name) || !strings.Contains(listed, "grpc.health.v1.Health") {
			t.Errorf("reflection lists %s", listed)
		}
	}
}

type spans struct {
	collector.UnimplementedTraceServiceServer
	mu        sync.Mutex
	byID      map[string]*tracev1.Span
	serviceOf map[string]string
}

func (s *spans) Export(_ context.Context, request *collector.ExportTraceServiceRequest) (*collector.ExportTraceServiceResponse, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, resource := range request.ResourceSpans {
		service := regexp.MustCompile(`feltwire-\w+`).FindString(resource.Resource.String())
		for _, scope := range resource.ScopeSpans {
			for _, span := range scope.Spans {
				s.byID[string(span.SpanId)], s.serviceOf[string(span.SpanId)] = span, service
			}
		}
	}
	return &collector.ExportTraceServiceResponse{}, nil
}

// chains returns each span with its ancestors, root first.
func (s *spans) chains() (all []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id := range s.byID {
		chain := ""
		for ; s.byID[id] != nil; id = string(s.byID[id].ParentSpanId) {
			chain = " > " + s.serviceOf[id] + " " + filepath.Base(s.byID[id].Name) + chain
		}
		all = append(all, strings.TrimPrefix(chain, " > "))
	}
	return all
}

func TestARoundIsTracedFromDealerToLedger(t *testing.T) {
	received := &spans{byID: map[string]*tracev1.Span{}, serviceOf: map[string]string{}}
	listener, server := must(net.Listen("tcp", "127.0.0.1:0")), grpc.NewServer()
	collector.RegisterTraceServiceServer(server, received)
	go server.Serve(listener) //nolint:errcheck // it returns when it is stopped
	defer server.Stop()
	t.Setenv("OTEL_EXPORTER_OTLP_ENDPOINT", "http://"+listener.Addr().String())

	data := t.TempDir()
	ledger := start(t, "ledger", data)
	dealer := start(t, "dealer", data, "--ledger", ledger.Addr)
	run(t, data, "bot", "--rounds", "1")
	for _, service := range []*testbin.Service{dealer, ledger} {
		if err := service.Process.Signal(syscall.SIGTERM); err != nil {
			t.Fatal(err)
		}
		if err := service.Wait(); err != nil {
			t.Errorf("after SIGTERM: %v\n%s", err, service.Log())
		}
	}
	const want = "feltwire-dealer round > feltwire-dealer ledger batch > feltwire-dealer Apply > feltwire-ledger Apply"
	chains := received.chains()
	if !slices.Contains(chains, want) || slices.ContainsFunc(chains, func(chain string) bool { return strings.Contains(chain, "GetInfo") }) {
		t.Errorf("want %s, and no polling, among\n%s", want, strings.Join(chains, "\n"))
	}
}
