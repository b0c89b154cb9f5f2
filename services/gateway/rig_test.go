package gateway

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"go.uber.org/goleak"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer"
	"github.com/feltwire/feltwire/services/ledger"
)

const (
	anyPort      = "127.0.0.1:0"
	api          = "/feltwire.dealer.v1.DealerService/"
	adminToken   = "admin-token-for-these-tests-1"
	gatewayToken = "gateway-token-for-these-tests"
	patience     = time.Minute // only a failing test waits this long
)

var script = strings.Repeat("deal();\n", 500)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A rig is a real gateway in front of a real dealer and ledger.
type rig struct {
	t                       *testing.T
	addr, logFile           string
	direct                  *sdk.Client
	stopDealer, stopGateway func()
}

func start(t *testing.T, changes ...func(*Config, *limits)) *rig {
	t.Helper()
	data := t.TempDir()
	r := &rig{t: t, logFile: filepath.Join(data, "log")}
	log := must(os.Create(r.logFile))
	t.Cleanup(func() { _ = log.Close() })
	logger := slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	ledgerAddr, _ := r.run(func(ctx context.Context, ready func(string)) error {
		return ledger.Run(ctx, ledger.Config{Data: data, Listen: anyPort, Ready: ready})
	})
	dealerAddr, stopDealer := r.run(func(ctx context.Context, ready func(string)) error {
		return dealer.Run(ctx, dealer.Config{
			Data: data, Listen: anyPort, Ledger: []string{ledgerAddr}, AdminToken: adminToken, GatewayToken: gatewayToken, Logger: logger, Ready: ready,
		})
	})
	r.direct, r.stopDealer = must(sdk.Dial(dealerAddr)), stopDealer
	t.Cleanup(func() { _ = r.direct.Close() })
	config := Config{Listen: anyPort, Dealer: r.direct.Conn(), Token: gatewayToken, Logger: logger, Site: fstest.MapFS{
		"index.html": {Data: []byte("<!doctype html>")}, "assets/app.js": {Data: []byte(script)},
	}}
	limits := limits{requestTime: patience, pingEvery: patience, pong: patience, perVisitor: usualLimits.perVisitor}
	for _, change := range changes {
		change(&config, &limits)
	}
	r.addr, r.stopGateway = r.run(func(ctx context.Context, ready func(string)) error {
		config.Ready = ready
		return run(ctx, config, limits)
	})
	return r
}

func (r *rig) run(service func(context.Context, func(string)) error) (addr string, stop func()) {
	r.t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	listening, ended := make(chan string, 1), make(chan error, 1)
	go func() { ended <- service(ctx, func(addr string) { listening <- addr }) }()
	stop = sync.OnceFunc(func() {
		cancel()
		equal(r.t, "how the service ended", <-ended, nil)
	})
	select {
	case addr = <-listening:
		r.t.Cleanup(stop)
	case err := <-ended:
		r.t.Fatal(err)
	}
	return addr, stop
}

func (r *rig) register() string { return must(r.direct.Register(r.t.Context(), "ann")).Token() }

func (r *rig) balance(token string) int64 {
	return must(r.direct.WithToken(token).Dealer().GetPlayer(r.t.Context(), &dealerv1.GetPlayerRequest{})).BalanceCents
}

func (r *rig) log() string { return string(must(os.ReadFile(r.logFile))) }

var plainClient = &http.Client{Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true}}

type answer struct {
	status int
	header http.Header
	body   string
}

// do takes headers as "Name: value".
func (r *rig) do(method, path, body string, headers ...string) answer {
	r.t.Helper()
	request := must(http.NewRequestWithContext(r.t.Context(), method, "http://"+r.addr+path, strings.NewReader(body)))
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Add(name, value); name == "Host" {
			request.Host = value
		}
	}
	response, err := plainClient.Do(request)
	if err != nil {
		r.t.Fatal(err)
	}
	defer response.Body.Close()
	return answer{response.StatusCode, response.Header, string(must(io.ReadAll(response.Body)))}
}

func (r *rig) call(method, token, body string, headers ...string) answer {
	r.t.Helper()
	return r.do(http.MethodPost, api+method, body, append(headers, "Authorization: Bearer "+token)...)
}

func (a answer) refuses(t *testing.T, status int, words string) {
	t.Helper()
	var refusal struct{ Code, Message string }
	if err := json.Unmarshal([]byte(a.body), &refusal); err != nil || a.status != status || refusal.Code == "" || !strings.Contains(refusal.Message, words) {
		t.Errorf("got %d %.300s, want %d and %q", a.status, a.body, status, words)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never happened that %s", what)
		}
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
