package operate

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func logs(t *testing.T, service *testbin.Service, want string) {
	t.Helper()
	eventually(t, "the log said "+want, func() bool { return strings.Contains(service.Log(), want) })
}

// offLoopback spells a loopback service's address so that it still leads there, but Go would use a proxy for it.
func offLoopback(service *testbin.Service) string {
	_, port, _ := net.SplitHostPort(service.Addr)
	return net.JoinHostPort("0.0.0.0", port)
}

func TestOnlyAClientWithTLSUsesAProxy(t *testing.T) {
	testbin.Path(t) // building may need the real proxy
	var asked atomic.Int64
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		asked.Add(1)
		w.WriteHeader(http.StatusForbidden)
	}))
	defer proxy.Close()
	for name, value := range map[string]string{"HTTPS_PROXY": proxy.URL, "https_proxy": proxy.URL, "NO_PROXY": "", "no_proxy": ""} {
		t.Setenv(name, value)
	}
	data, pem := t.TempDir(), certificate(t)
	dealer := start(t, "dealer", data, "--insecure", "--ledger", offLoopback(start(t, "ledger", data)))
	run(t, t.TempDir(), "bot", "--rounds", "2", "--insecure", "--server", offLoopback(dealer))
	secured := start(t, "ledger", t.TempDir(), "--tls-cert", pem, "--tls-key", pem)
	fails(t, 1, "certificate is valid for", data, "audit", "--ledger", offLoopback(secured), "--tls-ca", pem)
	shared := start(t, "serve", t.TempDir(), "--share")
	start(t, "web", t.TempDir(), "--server", strings.Replace(joinString.FindString(shared.Log()), shared.Addr, offLoopback(shared), 1))
	if asked.Load() > 0 {
		t.Fatal("a service, or a client without TLS, went to the proxy")
	}
	if fails(t, 1, "Forbidden", t.TempDir(), "tables", "--tls", "--server", offLoopback(dealer)); asked.Load() == 0 {
		t.Error("a client with TLS did not go to the proxy")
	}
}

func TestADealerSaysHowItsLedgersTLSDiffers(t *testing.T) {
	t.Parallel()
	pem := certificate(t)
	secured, plain := start(t, "ledger", t.TempDir(), "--tls-cert", pem, "--tls-key", pem), start(t, "ledger", t.TempDir())
	logs(t, start(t, "dealer", t.TempDir(), "--ledger", secured.Addr), "if it has TLS, give its certificate, or its authority's, to --tls-ca")
	logs(t, start(t, "dealer", t.TempDir(), "--ledger", plain.Addr, "--tls-ca", pem), "it has no TLS")
	fails(t, 1, "--tls-ca", t.TempDir(), "audit", "--ledger", secured.Addr, "--service-token", "any")
	fails(t, 1, "--tls-ca", t.TempDir(), "web", "--listen", "127.0.0.1:0", "--server", start(t, "serve", t.TempDir(), "--share").Addr)
}

func TestAGuessableTokenIsRefused(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"admin", "service"} {
		data := t.TempDir()
		file := filepath.Join(data, name+".token")
		if err := os.WriteFile(file, []byte("x"), 0o600); err != nil {
			t.Fatal(err)
		}
		fails(t, 2, file+": a token needs at least 16", data, "serve", "--listen", "127.0.0.1:0")
		flag := "--" + name + "-token"
		fails(t, 2, flag+": a token needs at least 16", t.TempDir(), "serve", "--listen", "0.0.0.0:0", flag, "x")
		logs(t, start(t, "serve", t.TempDir(), flag, "x"), "could guess")
	}
}

func TestANameMayHoldJoiners(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := start(t, "serve", data)
	client := must(sdk.Dial(server.Addr))
	defer client.Close() //nolint:errcheck // it fails only if closed already
	app := client.WithToken(run(t, data, "admin", "app", "club").Token)
	for _, name := range []string{"علی\u200cرضا", "👩\u200d💻"} {
		run(t, data, "play", "--name", name)
		got, err := app.Dealer().EnsurePlayer(t.Context(), &dealerv1.EnsurePlayerRequest{UserId: name, Name: name})
		if err != nil || got.GetPlayer().GetName() != name {
			t.Errorf("%+q gave %v, %v", name, got, err)
		}
	}
}
