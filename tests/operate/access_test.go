package operate

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var joinString = regexp.MustCompile(`feltwire://\S+`)

func TestAFriendJoinsWithTheOneString(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	host, friend := t.TempDir(), t.TempDir()
	server := start(t, "serve", host, "--share", "--log-level", "debug")
	join := joinString.FindString(server.Log())
	played := run(t, friend, "bot", "--name", "bo", "--rounds", "5", "--server", join)
	run(t, host, "bot", "--rounds", "1") // the host needs no string

	parsed := must(sdk.ParseServer(join))
	noInvite, otherPin := parsed, parsed
	noInvite.Invite, otherPin.Pin = "", strings.Repeat("A", len(parsed.Pin))
	fails(t, 1, "invite", t.TempDir(), "bot", "--server", noInvite.String())
	fails(t, 1, "not the one in the join string", t.TempDir(), "bot", "--server", otherPin.String())
	fails(t, 1, "TLS", t.TempDir(), "bot", "--server", server.Addr)

	server.Kill()
	again := testbin.Start(t, "serve", "--share", "--data", host, "--listen", server.Addr)
	if got := joinString.FindString(again.Log()); got != join {
		t.Errorf("after a restart the string is %s, not %s", got, join)
	}
	if got := run(t, friend, "play", "--name", "bo", "--server", join).Balance; got != 1000+played.Net {
		t.Errorf("the friend has %v after winning %v", got, played.Net)
	}
	for _, file := range []string{"admin.token", "service.token"} {
		if token := must(os.ReadFile(filepath.Join(host, file))); strings.Contains(server.Log(), strings.TrimSpace(string(token))) {
			t.Errorf("the log has %s", file)
		}
	}
	ownerOnly(t, host)
	ownerOnly(t, friend)
}

func ownerOnly(t *testing.T, dir string) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != dir && runtime.GOOS != "windows" && must(entry.Info()).Mode()&0o077 != 0 {
			t.Errorf("%s has mode %s", path, must(entry.Info()).Mode())
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

// certificate returns a PEM file with a new self-signed certificate and its key.
func certificate(t *testing.T) string {
	t.Helper()
	data := t.TempDir()
	start(t, "serve", data, "--share").Kill()
	return filepath.Join(data, "share.pem")
}

func TestTLSRunsFromClientToDealerToLedger(t *testing.T) {
	t.Parallel()
	data, client := t.TempDir(), t.TempDir()
	pem, stranger := certificate(t), certificate(t)
	ledger := start(t, "ledger", data, "--tls-cert", pem, "--tls-key", pem)
	dealer := start(t, "dealer", data, "--tls-cert", pem, "--tls-key", pem, "--ledger", ledger.Addr, "--tls-ca", pem)
	played := run(t, client, "bot", "--rounds", "20", "--server", dealer.Addr, "--tls-ca", pem)
	if books := run(t, data, "audit", "--ledger", ledger.Addr, "--tls-ca", pem); books.Settled != 20 || books.PlayersNet != played.Net {
		t.Errorf("the books are %+v, and the bot saw %+v", books, played)
	}
	fails(t, 1, "certificate", client, "bot", "--server", dealer.Addr, "--tls-ca", stranger)
	fails(t, 1, "certificate", data, "audit", "--ledger", ledger.Addr, "--tls-ca", stranger)
}

func TestAdminJobs(t *testing.T) {
	t.Parallel()
	data, player := t.TempDir(), t.TempDir()
	server := start(t, "serve", data, "--starting-chips", "50")
	ann := []string{"play", "--name", "ann", "--server", server.Addr}
	run(t, player, ann...)
	if got := run(t, data, "admin", "grant", "ann", "12.50").Balance; got != 62.5 {
		t.Errorf("after the grant the balance is %v", got)
	}
	fails(t, 2, "no player", data, "admin", "grant", "nobody", "1")
	fails(t, 2, "above 0", data, "admin", "grant", "ann", "0")
	fails(t, 2, "no table", data, "admin", "close", "nowhere")
	fails(t, 2, "--admin-token", player, "admin", "ban", "ann", "--server", server.Addr)

	run(t, data, "admin", "ban", "ann")
	fails(t, 1, "banned", player, ann...)
	run(t, data, "admin", "unban", "ann")
	token := run(t, data, "admin", "reset-token", "ann").Token
	if got := run(t, player, append(ann, "--token", token)...).Balance; got != 62.5 {
		t.Errorf("with the new token the balance is %v", got)
	}
	if got := run(t, player, ann...).Balance; got != 62.5 {
		t.Errorf("with the new token saved, the balance is %v", got)
	}

	run(t, player, append(ann, "--table", "lounge")...)
	run(t, data, "admin", "close", "lounge")
	if listed := testbin.Run(t, "", "tables", "--data", data); strings.Contains(listed, "lounge") {
		t.Errorf("the closed table is listed:\n%s", listed)
	}
	run(t, t.TempDir(), ann...)
	fails(t, 2, "2 players are named", data, "admin", "ban", "ann")
}

func TestAServiceSaysWhyItCannotStart(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	running := start(t, "serve", data)
	for _, service := range []string{"serve", "dealer", "ledger"} {
		fails(t, 1, "address already in use", t.TempDir(), service, "--listen", running.Addr)
		fails(t, 2, "HOST:PORT", t.TempDir(), service, "--listen", "2121")
		fails(t, 2, "--tls-cert", t.TempDir(), service, "--listen", "0.0.0.0:0")
		fails(t, 1, "already running", data, service, "--listen", "127.0.0.1:0")
		fails(t, 2, "postgres://", t.TempDir(), service, "--listen", "127.0.0.1:0", "--database", "mysql://db")
	}
	fails(t, 2, "starting chips", t.TempDir(), "serve", "--listen", "127.0.0.1:0", "--starting-chips", "-1")
	fails(t, 2, "monaco", t.TempDir(), "serve", "--listen", "127.0.0.1:0", "--staked-rules", "monaco")
	run(t, data, "bot", "--rounds", "1") // the failed starts left the running one to be found
}

func TestNumberedBotsOutliveTheirPlayers(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	start(t, "serve", data)
	swarm := []string{"bot", "--name=ant", "--bots=2", "--rounds=4"}
	run(t, data, swarm...)
	testbin.Run(t, "", "admin", "reset-token", "ant-1", "--data", data) // to its client, the same as being pruned
	fails(t, 1, "not known", data, "bot", "--name=ant-1", "--rounds=1")
	if again := run(t, data, swarm...); again.Rounds != 4 || again.Errors != 0 {
		t.Errorf("the second run gave %+v", again)
	}
	if listed := testbin.Run(t, "", "admin", "players", "--data", data); strings.Count(listed, "ant-1") != 2 || strings.Count(listed, "ant-2") != 1 {
		t.Errorf("want one new player among\n%s", listed)
	}
}
