//go:build unix

package operate

import (
	"bufio"
	"crypto/tls"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func send(t *testing.T, service *testbin.Service, signal os.Signal) {
	t.Helper()
	if err := service.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
}

func TestHangupReloadsTheCertificate(t *testing.T) {
	t.Parallel()
	data, renewed := t.TempDir(), certificate(t)
	pem, pin := filepath.Join(data, "share.pem"), sdk.Pin(must(tls.LoadX509KeyPair(renewed, renewed)).Leaf)
	server := start(t, "serve", data, "--share")
	reload := func(text []byte, want string) {
		if err := os.WriteFile(pem, text, 0o600); err != nil {
			t.Fatal(err)
		}
		send(t, server, syscall.SIGHUP)
		logs(t, server, want)
	}

	reload([]byte("half written"), "stays as it was")
	run(t, t.TempDir(), "bot", "--rounds", "1", "--server", joinString.FindString(server.Log()))

	reload(must(os.ReadFile(renewed)), "reloaded the TLS certificate")
	logs(t, server, pin)
	run(t, t.TempDir(), "bot", "--rounds", "1", "--server", joinString.FindAllString(server.Log(), -1)[1])
	eventually(t, "the data folder had the pin", func() bool {
		return strings.Contains(string(must(os.ReadFile(filepath.Join(data, "dealer.addr")))), pin)
	})
	run(t, data, "bot", "--rounds", "1")

	plain := start(t, "ledger", t.TempDir())
	send(t, plain, syscall.SIGHUP)
	logs(t, plain, "no TLS certificate to reload")
}

func TestANewPlayerHearsOfAStalledLedgerAndThenPlays(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	data := t.TempDir()
	ledger := start(t, "ledger", data)
	dealer := start(t, "dealer", data, "--ledger", ledger.Addr)
	send(t, ledger, syscall.SIGSTOP)

	var stdout strings.Builder
	play := exec.CommandContext(t.Context(), testbin.Path(t), "play", "--json", "--server", dealer.Addr, "--data", t.TempDir())
	play.Stdout = &stdout
	stderr := bufio.NewScanner(must(play.StderrPipe()))
	if err := play.Start(); err != nil {
		t.Fatal(err)
	}
	for stderr.Scan() {
		if strings.Contains(stderr.Text(), "ledger") {
			break
		}
	}
	send(t, ledger, syscall.SIGCONT)
	if err := play.Wait(); err != nil || !strings.Contains(stderr.Text(), "still trying") || !strings.Contains(stdout.String(), `"balance":1000`) {
		t.Errorf("play said %q, and ended with %v after\n%s", stderr.Text(), err, &stdout)
	}
}

func TestCtrlCWhileWaitingIsCalledAnInterruption(t *testing.T) {
	t.Parallel()
	server := start(t, "serve", t.TempDir())
	send(t, server, syscall.SIGSTOP)
	for _, command := range []string{"play", "bot", "stats"} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			cmd := exec.CommandContext(t.Context(), testbin.Path(t), command, "--server", server.Addr, "--data", t.TempDir())
			stderr := bufio.NewReader(must(cmd.StderrPipe()))
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			must(stderr.ReadString('\n')) // it says that it waits
			if err := cmd.Process.Signal(os.Interrupt); err != nil {
				t.Fatal(err)
			}
			said := string(must(io.ReadAll(stderr)))
			if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 1 || !strings.HasSuffix(said, "feltwire: interrupted\n") {
				t.Errorf("it ended with %v, and said %q", cmd.ProcessState, said)
			}
		})
	}
}
