// Package bot_test runs `feltwire bot` and `feltwire leaders` as processes, against the real services.
package bot_test

import (
	"bytes"
	"context"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// results are the figures that do not depend on time.
type results struct {
	Rounds, Commands, Errors, Refills int
	Net, Bet                          float64
	EVPct                             float64 `json:"ev_pct"`
	StderrPct                         float64 `json:"stderr_pct"`
}

type summary struct {
	results
	Seconds    float64
	Reconnects int
	P50Ms      float64 `json:"p50_ms"`
	P99Ms      float64 `json:"p99_ms"`
	Won        int     `json:"challenges_won"`
	Lost       int     `json:"challenges_lost"`
	Strategies []struct {
		results
		Name  string
		Bots  int
		Skill struct {
			Rounds, Mistakes int
			LostPer100       float64 `json:"lost_bets_per_100_rounds"`
			Costliest        []struct{ Hand, Played string }
		}
	}
}

// folder is a data folder. A command on it uses the services that run there, or else starts its own.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T) folder {
	t.Parallel()
	return folder{t, t.TempDir()}
}

func (f folder) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) serve(more ...string) *testbin.Service {
	f.Helper()
	return testbin.Start(f, append([]string{"serve", "--listen", "127.0.0.1:0", "--data", f.dir}, more...)...)
}

// process is a command under way.
type process struct {
	folder
	cmd            *exec.Cmd
	stdout, stderr bytes.Buffer
}

// start runs a command line, whose words are parted by spaces.
func (f folder) start(line string) *process {
	f.Helper()
	binary := testbin.Path(f)
	ctx, cancel := context.WithTimeout(f.Context(), 3*time.Minute)
	f.Cleanup(cancel)
	p := &process{folder: f, cmd: exec.CommandContext(ctx, binary, append(strings.Fields(line), "--data", f.dir)...)}
	p.cmd.Stdout, p.cmd.Stderr = &p.stdout, &p.stderr
	f.check(p.cmd.Start())
	return p
}

// exits waits for the process, and returns its standard output.
func (p *process) exits(code int) string {
	p.Helper()
	if _ = p.cmd.Wait(); p.cmd.ProcessState.ExitCode() != code {
		p.Fatalf("%s: %v, want exit %d\n%s%s", p.cmd.Args[1:], p.cmd.ProcessState, code, &p.stdout, &p.stderr)
	}
	return p.stdout.String()
}

func (p *process) decode(into any) {
	p.Helper()
	p.check(json.Unmarshal([]byte(p.exits(0)), into))
}

func (p *process) summary() (s summary) {
	p.Helper()
	if p.decode(&s); s.Errors != 0 {
		p.Errorf("%s: %d errors\n%s", p.cmd.Args[1:], s.Errors, &p.stderr)
	}
	return s
}

func (f folder) bot(flags string) summary {
	f.Helper()
	return f.start("bot --json " + flags).summary()
}

func (f folder) fails(code int, line, want string) {
	f.Helper()
	p := f.start(line)
	if p.exits(code); !strings.Contains(p.stderr.String(), want) {
		f.Errorf("%s said %q, want %q", line, &p.stderr, want)
	}
}

type books struct {
	OK      bool
	Open    int     `json:"open_wagers"`
	Settled int     `json:"settled_wagers"`
	Net     float64 `json:"players_net"`
}

func (f folder) audit() (b books) {
	f.Helper()
	f.start("audit --json").decode(&b)
	return b
}

// agrees checks that the ledger holds these runs and nothing else.
func (f folder) agrees(runs ...summary) {
	f.Helper()
	want := books{OK: true}
	for _, run := range runs {
		want.Settled += run.Rounds
		want.Net += run.Net // halves of a chip add exactly
	}
	if got := f.audit(); got != want {
		f.Errorf("the ledger has %+v, and the bots counted %+v", got, want)
	}
}

func (f folder) await(what string, done func() bool) {
	f.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("waited in vain for %s", what)
		}
	}
}

// awaitRounds waits until the ledger has settled so many more.
func (f folder) awaitRounds(more int) {
	f.Helper()
	want := f.audit().Settled + more
	f.await("more rounds", func() bool { return f.audit().Settled >= want })
}

func (f folder) newPlayer(address string) *sdk.Client {
	f.Helper()
	client, err := sdk.Dial(address)
	f.check(err)
	f.Cleanup(func() { _ = client.Close() })
	player, err := client.Register(f.Context(), "onlooker")
	f.check(err)
	return player
}
