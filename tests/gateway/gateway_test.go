// Package gateway runs the real binary as a host and a script would: `web`, `serve --web`, a shared link and curl.
package gateway

import (
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const anyPort, gatewayToken = "127.0.0.1:0", "a-token-for-these-tests"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func find(t *testing.T, pattern, text string) []string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		t.Fatalf("there is no %s in\n%s", pattern, text)
	}
	return match[1:]
}

// The certificate that --share makes is one that a visitor clicks through.
var client = &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}}

// call returns the answer, or else the error, as text.
func call(t *testing.T, site, method, token, body string) string {
	t.Helper()
	request := must(http.NewRequestWithContext(t.Context(), http.MethodPost, site+"/feltwire.dealer.v1.DealerService/"+method, strings.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := client.Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	return string(must(io.ReadAll(response.Body)))
}

func register(t *testing.T, site, invite string) string {
	t.Helper()
	var registered struct{ Token string }
	answer := call(t, site, "Register", "", `{"name": "ann", "invite": "`+invite+`"}`)
	if json.Unmarshal([]byte(answer), &registered) != nil || registered.Token == "" {
		t.Fatalf("Register got %s", answer)
	}
	return registered.Token
}

func has(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("there is no %q in\n%s", want, text)
	}
}

func TestTheManualsHandIsPlayedWithCurl(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"bash", "curl", "jq"} {
		testbin.Need(t, program)
	}
	page := string(must(os.ReadFile(filepath.Join(testbin.Root(), "docs", "protocol.md"))))
	shown := find(t, "(?s)```sh\n(.*?)```\\s+```text\n(.*?)```", page)
	web := testbin.Start(t, "web", "--listen", anyPort, "--data", t.TempDir())
	script := strings.ReplaceAll(shown[0], "127.0.0.1:2120", web.Addr)
	// Twice, since a reader may well paste it again.
	cmd := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c", script+script)
	cmd.Env = append(os.Environ(), "no_proxy=127.0.0.1")
	if out, err := cmd.CombinedOutput(); err != nil || string(out) != shown[1]+shown[1] {
		t.Errorf("it ended with error %v, and printed\n%s\nThe page shows\n%s", err, out, shown[1])
	}
}

func TestWebTakesOverTheServicesWithTheHandStillOpen(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := testbin.Start(t, "serve", "--listen", anyPort, "--data", data)
	site := "http://" + testbin.Start(t, "web", "--listen", anyPort, "--data", data).Addr
	token := register(t, site, "")
	const bet = `{"join": {"settings": {"rules": {"blackjack": {"preset": "low-ace"}}}}, "command": {"turnId": 1, "bet": {"amountCents": 1000}}}`
	has(t, call(t, site, "Act", token, bet), "roundStarted")
	if strings.Contains(server.Log(), "gateway-token") {
		t.Errorf("the dealer does not trust the gateway on its own folder:\n%s", server.Log())
	}

	server.Kill()
	repeated := ""
	for deadline := time.Now().Add(time.Minute); !strings.Contains(repeated, `"prompt"`) && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		repeated = call(t, site, "Act", token, bet)
	}
	has(t, repeated, "REASON_STALE_TURN")
	has(t, call(t, site, "GetPlayer", token, ""), `"99000"`)
}

func TestAFriendGetsInByTheSharedLink(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ args, scheme, says string }{
		"a home network": {"web --share --insecure --listen :0", "http", "plain HTTP"},
		"self-signed":    {"serve --share --listen 127.0.0.1:0 --web :0", "https", "Browsers will warn"},
		"a proxy":        {"serve --share --listen 127.0.0.1:0 --web 127.0.0.1:0 --public-url https://cards.example", "http", "https://cards.example/#invite="},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			host := testbin.Start(t, append(strings.Fields(c.args), "--log-level", "debug", "--data", t.TempDir())...)
			log := host.Log()
			has(t, log, c.says)
			has(t, log, "█")
			link := find(t, `(?m)^(https?)://[\w.]+(:\d+)?/#invite=(\w+)$`, log)
			port := find(t, `(?s).*listening on \S+(:\d+)\n`, log)[0]
			if link[1] != "" && (link[0] != c.scheme || link[1] != port) {
				t.Errorf("the link is %v, and the page is on port %s", link, port)
			}
			site := c.scheme + "://127.0.0.1" + port
			has(t, call(t, site, "Register", "", `{"name": "eve"}`), "INVITE_NEEDED")
			token := register(t, site, link[2])
			has(t, call(t, site, "Act", token, ""), `"prompt"`)
			has(t, call(t, site, "Act", token, `{"join": {"settings": {"rules": {"blackjack": {"naturalPaysPct": 300}}}}}`), `"tableChips":true`)
			if strings.Contains(host.Log(), token) || strings.Contains(host.Log(), "gateway-token") {
				t.Errorf("the log has a token, or a warning about one:\n%s", host.Log())
			}
		})
	}
}

func TestAGatewayApartFromItsDealer(t *testing.T) {
	t.Parallel()
	dealer := testbin.Start(t, "serve", "--share", "--listen", anyPort, "--gateway-token", gatewayToken, "--data", t.TempDir())
	join := find(t, `(feltwire://(\w+)@\S+)`, dealer.Log())
	web := testbin.Start(t, "web", "--listen", anyPort, "--server", join[0], "--gateway-token", gatewayToken, "--data", t.TempDir())
	has(t, call(t, "http://"+web.Addr, "Register", "", `{"name": "eve"}`), "INVITE_NEEDED") // the join string's is not lent out
	register(t, "http://"+web.Addr, join[1])
	if strings.Contains(dealer.Log(), "gateway-token") {
		t.Errorf("the dealer does not trust the gateway:\n%s", dealer.Log())
	}
}

func TestOffLoopbackItNeedsTLSOrInsecure(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"web --listen :0", "serve --listen 127.0.0.1:0 --web :0"} {
		_, err := exec.CommandContext(t.Context(), testbin.Path(t), append(strings.Fields(args), "--data", t.TempDir())...).Output()
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 2 || !strings.Contains(string(exit.Stderr), "--insecure") {
			t.Errorf("%s: got %v", args, err)
		}
	}
}
