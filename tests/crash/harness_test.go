//go:build unix

// Package crash runs the real binary as separate processes, breaks them while bots play, and then checks that the
// ledger's books agree with what the players saw, to the cent. It also backs them up, moves them and prunes them.
//
// The network tests put a proxy on every link of two dealers and a ledger on PostgreSQL. The proxy cuts a link, swallows
// its traffic, holds one direction, slows it, or resets it between a request and the answer. A trigger in the database
// must see no write by a dealer that does not hold the table. Set FELTWIRE_TEST_LONG=1 to run the long tests.
package crash

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const (
	serviceToken = "crash-test-service-token-0123456789"
	patience     = 2 * time.Minute
	untilStopped = "--for=24h"
)

// service is a dealer or a ledger that comes back at the same address.
type service struct {
	*testbin.Service
	args []string
}

func startService(t testing.TB, args ...string) *service {
	t.Helper()
	return startServiceAt(t, quietAddress(t), args...)
}

func startServiceAt(t testing.TB, address string, args ...string) *service {
	t.Helper()
	s := &service{args: slices.Concat(args, []string{"--listen", address, "--service-token", serviceToken})}
	s.start(t)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("log of the last %s at %s:\n%s", args[0], s.Addr, tail(s.Log()))
		}
	})
	return s
}

func (s *service) start(t testing.TB) {
	t.Helper()
	s.Service = testbin.Start(t, s.args...)
}

// startApart runs a ledger and a dealer on SQLite, each with a folder of its own.
func startApart(t testing.TB) (ledger, dealer *service) {
	t.Helper()
	return startAt(t, []string{"--data", t.TempDir()}, []string{"--data", t.TempDir()})
}

// startAt runs a ledger and its dealer, each with the flags that say where its database is.
func startAt(t testing.TB, ledgerSite, dealerSite []string) (ledger, dealer *service) {
	t.Helper()
	ledger = startService(t, append([]string{"ledger"}, ledgerSite...)...)
	return ledger, startService(t, append([]string{"dealer", "--ledger", ledger.Addr}, dealerSite...)...)
}

// quietAddress returns a free port below those that the system hands out, so nothing takes it while its service is down.
func quietAddress(t testing.TB) string {
	t.Helper()
	for {
		address := fmt.Sprint("127.0.0.1:", 20000+rand.N(12000))
		if listener, err := net.Listen("tcp", address); err == nil {
			check(t, listener.Close())
			return address
		}
	}
}

// client is a `bot` or a `play` in the background.
type client struct {
	cmd            *exec.Cmd
	stdin          io.WriteCloser
	stdout, stderr transcript
	exited         chan struct{}
}

func startClient(t testing.TB, args ...string) *client {
	t.Helper()
	c := &client{cmd: exec.Command(testbin.Path(t), append(args, "--json")...), exited: make(chan struct{})}
	c.cmd.Stdout, c.cmd.Stderr = &c.stdout, &c.stderr
	var err error
	c.stdin, err = c.cmd.StdinPipe()
	check(t, err)
	check(t, c.cmd.Start())
	go func() {
		_ = c.cmd.Wait() // the exit code is checked with the summary
		close(c.exited)
	}()
	t.Cleanup(c.kill)
	return c
}

func startBots(t testing.TB, server string, args ...string) *client {
	t.Helper()
	return startClient(t, append([]string{"bot", "--data", t.TempDir(), "--server", server}, args...)...)
}

func (c *client) kill() {
	_ = c.cmd.Process.Kill() // it may have ended already
	<-c.exited
}

func (c *client) String() string {
	return fmt.Sprintf("feltwire %s\n%s%s", strings.Join(c.cmd.Args[1:], " "), tail(c.stdout.String()), tail(c.stderr.String()))
}

// await waits until a condition holds, while the client lives.
func (c *client) await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.After(patience)
	for !holds() {
		select {
		case <-time.After(20 * time.Millisecond):
		case <-c.exited:
			t.Fatalf("ended before %s: %s", what, c)
		case <-deadline:
			t.Fatalf("waited in vain for %s: %s", what, c)
		}
	}
}

var playing = regexp.MustCompile(` rounds  [1-9][\d,]*/s`)

// awaitPlay waits until each swarm reports rounds that were all finished after the call, with no seat away.
func awaitPlay(t testing.TB, swarms ...*client) {
	t.Helper()
	lines := make([]int, len(swarms))
	for i, swarm := range swarms {
		if text := swarm.stderr.String(); text != "" {
			lines[i] = strings.Count(text, "\n") + 1 // the next line covers some time before the call
		}
	}
	for i, swarm := range swarms {
		swarm.await(t, "the bots to play", func() bool {
			all := strings.Split(swarm.stderr.String(), "\n")
			return slices.ContainsFunc(all[min(lines[i], len(all)):], playing.MatchString)
		})
	}
}

// outcome is what players saw.
type outcome struct {
	Rounds     int64       `json:"rounds"`
	Net        chips.Chips `json:"net"`
	Errors     int64       `json:"errors"`
	Reconnects int64       `json:"reconnects"`
}

// finish waits for clients to end well, and adds up their summaries.
func finish(t testing.TB, clients ...*client) (total outcome) {
	t.Helper()
	for _, c := range clients {
		select {
		case <-c.exited:
		case <-time.After(patience):
			t.Fatalf("did not end: %s", c)
		}
		if !c.cmd.ProcessState.Success() {
			t.Fatalf("%s: %s", c.cmd.ProcessState, c)
		}
		var own outcome
		decodeLastLine(t, c.stdout.String(), &own)
		if own.Errors != 0 || own.Rounds == 0 {
			t.Errorf("want rounds and no error: %s", c)
		}
		total.Rounds, total.Net, total.Reconnects = total.Rounds+own.Rounds, total.Net+own.Net, total.Reconnects+own.Reconnects
	}
	return total
}

// interrupt is Ctrl-C, and then finish.
func interrupt(t testing.TB, swarms ...*client) outcome {
	t.Helper()
	for _, swarm := range swarms {
		_ = swarm.cmd.Process.Signal(os.Interrupt) // finish tells of one that has ended
	}
	return finish(t, swarms...)
}

func checkLedger(t testing.TB, seen outcome, ledger *service) {
	t.Helper()
	checkBooks(t, seen, "--data", t.TempDir(), "--ledger", ledger.Addr, "--service-token", serviceToken)
}

type books struct {
	OK      bool        `json:"ok"`
	Open    int64       `json:"open_wagers"`
	Settled int64       `json:"settled_wagers"`
	Net     chips.Chips `json:"players_net"`
}

func audit(t testing.TB, where ...string) (found books) {
	t.Helper()
	decodeLastLine(t, testbin.Run(t, "", append([]string{"audit", "--json"}, where...)...), &found)
	return found
}

func checkBooks(t testing.TB, seen outcome, where ...string) {
	t.Helper()
	if got, want := audit(t, where...), (books{OK: true, Settled: seen.Rounds, Net: seen.Net}); got != want {
		t.Fatalf("the audit says %+v, and the players saw %+v", got, want)
	}
	t.Logf("the audit agrees with the players: %d rounds, net %s, after %d reconnects", seen.Rounds, seen.Net, seen.Reconnects)
}

func decodeLastLine(t testing.TB, output string, into any) {
	t.Helper()
	output = strings.TrimSpace(output)
	check(t, json.Unmarshal([]byte(output[strings.LastIndex(output, "\n")+1:]), into))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tail(text string) string { return text[max(0, len(text)-3000):] }

// transcript is output that may be read while it is written.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
