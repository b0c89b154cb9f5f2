package gateway

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"connectrpc.com/connect"
	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const bet = `{"command": {"turnId": 1, "bet": {"amountCents": 1000}}}`

func TestEachProtocolCarriesAnAnswerAndAReason(t *testing.T) {
	t.Parallel()
	r := start(t)
	token := r.register()
	for name, protocol := range map[string]connect.ClientOption{
		"binary": connect.WithClientOptions(), "JSON": connect.WithProtoJSON(), "gRPC-Web": connect.WithGRPCWeb(),
	} {
		client := connect.NewClient[dealerv1.GetPlayerRequest, dealerv1.GetPlayerResponse](plainClient, "http://"+r.addr+api+"GetPlayer", protocol)
		request := connect.NewRequest(&dealerv1.GetPlayerRequest{})
		_, err := client.CallUnary(t.Context(), request)
		refused, _ := errors.AsType[*connect.Error](err)
		equal(t, name, refused.Code(), connect.CodeUnauthenticated)
		equal(t, name, must(refused.Details()[0].Value()).(*errdetails.ErrorInfo).Reason, "BAD_TOKEN")

		request.Header().Set("Authorization", "Bearer "+token)
		equal(t, name, must(client.CallUnary(t.Context(), request)).Msg.BalanceCents, 1000_00)
	}
}

func TestOnlyDealerServiceHasRoutes(t *testing.T) {
	t.Parallel()
	r := start(t)
	for _, method := range dealerv1.DealerService_ServiceDesc.Methods {
		if got := r.call(method.MethodName, "unknown", "{}"); got.status != http.StatusOK && !strings.Contains(got.body, "dealer.feltwire") {
			t.Errorf("the dealer did not answer %s: %v", method.MethodName, got)
		}
	}
	for _, service := range []*grpc.ServiceDesc{&dealerv1.AdminService_ServiceDesc, &ledgerv1.LedgerService_ServiceDesc} {
		for _, method := range service.Methods {
			r.do(http.MethodPost, "/"+service.ServiceName+"/"+method.MethodName, "{}", "Authorization: Bearer "+adminToken).
				refuses(t, http.StatusNotFound, "nothing is at")
		}
	}
	for _, method := range []string{"CloseTable", "CancelMatch"} {
		r.call(method, adminToken, `{"name": "any"}`).refuses(t, http.StatusForbidden, "not taken through a gateway")
	}
	r.call("GetPlayer", gatewayToken, "{}").refuses(t, http.StatusUnauthorized, "not known")
}

func TestABadCallIsRefusedAndCostsNoChips(t *testing.T) {
	t.Parallel()
	r := start(t)
	token := r.register()
	r.call("Act", token, bet[:len(bet)-1]).refuses(t, http.StatusBadRequest, "unexpected EOF")
	r.call("Act", token, strings.Replace(bet, "command", "comand", 1)).refuses(t, http.StatusBadRequest, `unknown field "comand"`)
	r.call("Act", token, `{"comand": {}}`, "Content-Type: application/json; charset=UTF-8").refuses(t, http.StatusBadRequest, "comand")
	r.call("Act", token, strings.Replace(bet, "1000", "10.5", 1)).refuses(t, http.StatusBadRequest, "amountCents")
	r.call("Act", token, bet+strings.Repeat(" ", maxRequestBytes)).refuses(t, http.StatusTooManyRequests, "larger than")
	r.call("Act", token, bet, "Content-Type: text/html").refuses(t, http.StatusBadRequest, "Content-Type")
	r.call("Act", token+"é", bet).refuses(t, http.StatusUnauthorized, "ASCII")
	r.call("Play", token, bet).refuses(t, http.StatusBadRequest, "WebSocket")
	r.do(http.MethodGet, api+"Act", "").refuses(t, http.StatusBadRequest, "POST")
	equal(t, "the balance", r.balance(token), 1000_00)
	equal(t, "the log has the token", strings.Contains(r.log(), token), false)
	equal(t, "the same bet, whole", strings.Contains(r.call("Act", token, bet).body, "roundStarted"), true)
}

func TestABodyThatNeverEndsIsRefused(t *testing.T) {
	t.Parallel()
	r := start(t, func(_ *Config, l *limits) { l.requestTime = 2 * time.Second })
	token := r.register()
	conn := must(new(net.Dialer).DialContext(t.Context(), "tcp", r.addr))
	t.Cleanup(func() { _ = conn.Close() })
	fmt.Fprintf(conn, "POST %sAct HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: 999\r\n\r\n%s", api, token, bet)
	response := must(http.ReadResponse(bufio.NewReader(conn), nil))
	defer response.Body.Close()
	answer{status: response.StatusCode, body: string(must(io.ReadAll(response.Body)))}.refuses(t, http.StatusGatewayTimeout, "did not arrive")
	equal(t, "the balance", r.balance(token), 1000_00)
}

func TestOtherSitesAreKeptOut(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *Config, _ *limits) {
		c.PublicURL, c.Origins = "https://Cards.example:443/play/", []string{"http://club.example:8080/"}
	})
	for _, c := range []struct{ host, origin, refusal string }{
		{"localhost:2120", "http://localhost:2120", ""},
		{"192.168.1.20:2120", "http://192.168.1.20:2120", ""},
		{"[fd00::1]:2120", "", ""},
		{strings.Split(must(os.Hostname()), ".")[0] + ".local:2120", "", ""},
		{"CARDS.example", "https://cards.example", ""},
		{"127.0.0.1:2120", "https://cards.example", ""}, // a proxy that rewrites Host
		{"localhost:2120", "http://club.example:8080", ""},
		{"other.example:2120", "http://other.example:2120", "--public-url"},
		{"club.example:8080", "", "--public-url"},
		{"localhost:2120", "http://other.example", "--allow-origin"},
		{"localhost:2120", "http://localhost:3000", "--allow-origin"},
		{"localhost:2120", "https://club.example:8080", "--allow-origin"},
		{"localhost:2120", "null", "--allow-origin"},
	} {
		headers := []string{"Host: " + c.host, "Origin: " + c.origin}
		got := r.call("GetInfo", "", "", headers...)
		if c.refusal == "" {
			equal(t, fmt.Sprint(c), got.status, http.StatusOK)
			continue
		}
		got.refuses(t, http.StatusForbidden, c.refusal)
		equal(t, "who may read a refusal", got.header.Get("Access-Control-Allow-Origin"), "")
		r.do(http.MethodGet, api+"Play", "", append(headers, "Connection: Upgrade", "Upgrade: websocket")...).refuses(t, http.StatusForbidden, c.refusal)
	}
	preflight := r.do(http.MethodOptions, api+"Act", "", "Origin: http://club.example:8080")
	equal(t, "a preflight", preflight.status, http.StatusNoContent)
	equal(t, "its origin", preflight.header.Get("Access-Control-Allow-Origin"), "http://club.example:8080")
	equal(t, "it allows a token", strings.Contains(preflight.header.Get("Access-Control-Allow-Headers"), "Authorization"), true)
}

func TestABadSettingNamesItsFlag(t *testing.T) {
	t.Parallel()
	for flag, config := range map[string]Config{
		"--public-url": {PublicURL: "cards.example"}, "--allow-origin": {Origins: []string{"*"}}, "--trusted-proxy": {Proxies: []string{"proxy"}},
	} {
		config.Listen, config.Dealer, config.Site = anyPort, new(grpc.ClientConn), fstest.MapFS{}
		if err := Run(t.Context(), config); !usage.Is(err) || !strings.Contains(err.Error(), flag) {
			t.Errorf("a bad %s got %v", flag, err)
		}
	}
}

func TestTheSiteIsCompressedCachedAndConfined(t *testing.T) {
	t.Parallel()
	r := start(t)
	page := r.do(http.MethodGet, "/", "")
	equal(t, "the page", page.body, "<!doctype html>")
	if policy := page.header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "unsafe") {
		t.Errorf("the content policy is %q", policy)
	}
	plain, packed := r.do(http.MethodGet, "/assets/app.js", ""), r.do(http.MethodGet, "/assets/app.js", "", "Accept-Encoding: gzip, br")
	equal(t, "the script", plain.body, script)
	equal(t, "the script, unpacked", string(must(io.ReadAll(must(gzip.NewReader(strings.NewReader(packed.body)))))), script)
	equal(t, "its type is a script's", strings.Contains(packed.header.Get("Content-Type"), "javascript"), true)
	equal(t, "the page's caching", page.header.Get("Cache-Control"), "no-cache")
	equal(t, "a script's caching", plain.header.Get("Cache-Control"), "public, max-age=31536000, immutable")
	equal(t, "unchanged", r.do(http.MethodGet, "/assets/app.js", "", "If-None-Match: "+plain.header.Get("ETag")).status, http.StatusNotModified)
	equal(t, "changed", r.do(http.MethodGet, "/assets/app.js", "", "If-None-Match: "+page.header.Get("ETag")).status, http.StatusOK)
	r.do(http.MethodGet, "/assets/", "").refuses(t, http.StatusNotFound, "nothing is at")
}

func TestHealthFollowsTheDealer(t *testing.T) {
	t.Parallel()
	registry := prometheus.NewRegistry()
	r := start(t, func(config *Config, _ *limits) { config.Metrics = registry })
	equal(t, "health", r.do(http.MethodGet, "/healthz", "", "Host: any-name").body, "ok\n")
	r.stopDealer()
	equal(t, "health with no dealer", r.do(http.MethodGet, "/healthz", "").status, http.StatusServiceUnavailable)
	away := r.call("GetInfo", "", "")
	away.refuses(t, http.StatusServiceUnavailable, "does not answer")
	equal(t, "it names the dealer's address", strings.Contains(away.body, "127.0.0.1"), false)
	equal(t, "the page", r.do(http.MethodGet, "/", "").status, http.StatusOK)
	equal(t, "the failures counted", measured(registry, "feltwire_gateway_dealer_failures_total"), 1)
}

// measured returns the value of a counter or a gauge that has no labels.
func measured(registry *prometheus.Registry, name string) float64 {
	for _, family := range must(registry.Gather()) {
		if family.GetName() == name {
			return family.Metric[0].GetCounter().GetValue() + family.Metric[0].GetGauge().GetValue()
		}
	}
	return -1
}
