// Package operate runs the real binary as an operator would: TLS, sharing, admin, signals, a full disk and monitoring.
package operate

import (
	"encoding/json"
	"errors"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func start(t *testing.T, service, data string, flags ...string) *testbin.Service {
	t.Helper()
	return testbin.Start(t, append([]string{service, "--listen", "127.0.0.1:0", "--data", data}, flags...)...)
}

// result has the fields of the commands' JSON that these tests read.
type result struct {
	Rounds, Errors int
	Net, Balance   float64
	Token          string

	OK         bool
	Open       int     `json:"open_wagers"`
	Settled    int     `json:"settled_wagers"`
	PlayersNet float64 `json:"players_net"`
}

func run(t *testing.T, data string, args ...string) (r result) {
	t.Helper()
	lines := strings.Split(strings.TrimSpace(testbin.Run(t, "", append(args, "--json", "--data", data)...)), "\n")
	if err := json.Unmarshal([]byte(lines[len(lines)-1]), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

// fails runs a command that must end with an exit code, and say why.
func fails(t *testing.T, code int, want, data string, args ...string) {
	t.Helper()
	_, err := exec.CommandContext(t.Context(), testbin.Path(t), append(args, "--data", data)...).Output()
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok {
		t.Errorf("%s: got %v, want exit %d", args, err, code)
	} else if exit.ExitCode() != code || !strings.Contains(string(exit.Stderr), want) {
		t.Errorf("%s: got exit %d and %q, want %d and %q", args, exit.ExitCode(), exit.Stderr, code, want)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never happened that %s", what)
		}
	}
}
