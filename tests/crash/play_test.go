//go:build unix

package crash

import (
	"fmt"
	"io"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// oneRound plays any round to its end: a line that does not fit the prompt is refused, and the next one is tried.
const oneRound = "bet 10\ndecline\nstand\n"

func TestPersonAndBotsAgreeWithTheAudit(t *testing.T) {
	testbin.Long(t)
	ledger, dealer := startApart(t)
	company := startBots(t, dealer.Addr, "--bots=6", "--table=friday", "--clock=5m")
	awaitPlay(t, company)
	crowd := startBots(t, dealer.Addr, "--bots=100", "--rounds=20000")

	person := startClient(t, "play", "--data", t.TempDir(), "--server", dealer.Addr, "--table=friday")
	_, err := io.WriteString(person.stdin, strings.Repeat(oneRound, 20))
	check(t, err)
	check(t, person.stdin.Close())
	if rounds := finish(t, person).Rounds; rounds != 20 {
		t.Errorf("the person played %d rounds, want 20", rounds)
	}
	if rounds := finish(t, crowd).Rounds; rounds != 20000 {
		t.Errorf("the 100 bots played %d rounds, want 20000", rounds)
	}
	interrupt(t, company)
	checkLedger(t, finish(t, person, crowd, company), ledger)
}

func TestSIGTERMLosesNothing(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	ledger, dealer := startApart(t)
	swarms := []*client{
		startBots(t, dealer.Addr, untilStopped, "--bots=20", "--think=10ms"),
		startBots(t, dealer.Addr, untilStopped, "--bots=7", "--think=10ms", "--table=shared", "--clock=5m"),
	}
	awaitPlay(t, swarms...)
	openDeafStream(t, dealer.Addr)
	for _, s := range []*service{dealer, ledger} {
		terminate(t, s)
		s.start(t)
		awaitPlay(t, swarms...)
	}
	checkLedger(t, interrupt(t, swarms...), ledger)
}

// terminate sends SIGTERM, and waits for a clean exit.
func terminate(t *testing.T, s *service) {
	t.Helper()
	began, process := time.Now(), s.Process
	check(t, process.Signal(syscall.SIGTERM))
	defer time.AfterFunc(20*time.Second, func() { _ = process.Kill() }).Stop()
	if err := s.Wait(); err != nil {
		t.Fatalf("the %s did not drain and exit: %v", s.args[0], err)
	}
	t.Logf("the %s drained in %.2f s", s.args[0], time.Since(began).Seconds())
}

// openDeafStream takes many practice seats, and never reads their events.
func openDeafStream(t *testing.T, address string) {
	t.Helper()
	stream, err := register(t, address).Dealer().Play(t.Context())
	check(t, err)
	request := &dealerv1.PlayRequest{}
	for seat := range uint32(1000) {
		request.Commands = append(request.Commands, &dealerv1.Command{Seat: seat, Kind: &dealerv1.Command_Join{
			Join: &dealerv1.Join{Key: fmt.Sprint(seat), Settings: &dealerv1.Settings{Practice: &dealerv1.Practice{}}},
		}})
	}
	check(t, stream.Send(request))
}

func register(t *testing.T, address string) *sdk.Client {
	t.Helper()
	connection, err := sdk.Dial(address)
	check(t, err)
	t.Cleanup(func() { check(t, connection.Close()) })
	player, err := connection.Register(t.Context(), "onlooker")
	check(t, err)
	return player
}

func TestEitherClientOnADataFolderMayQuitFirst(t *testing.T) {
	t.Parallel()
	for name, quit := range map[string]func(*testing.T, *client){
		"host quits":     func(t *testing.T, host *client) { check(t, host.stdin.Close()); <-host.exited },
		"host is killed": func(_ *testing.T, host *client) { host.kill() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			host := startClient(t, "play", "--data", data)
			host.await(t, "the first prompt", func() bool { return host.stdout.String() != "" })

			var guest outcome
			decodeLastLine(t, testbin.Run(t, "", "bot", "--data", data, "--rounds=50", "--json"), &guest)
			if guest.Reconnects != 0 {
				t.Errorf("a guest of a running dealer reconnected %d times", guest.Reconnects)
			}

			// Both of these find the folder free at once, and only one may become its host.
			heirs := []*client{
				startClient(t, "bot", "--data", data, untilStopped, "--bots=5", "--think=10ms"),
				startClient(t, "bot", "--data", data, untilStopped, "--bots=5", "--think=10ms"),
			}
			awaitPlay(t, heirs...)
			quit(t, host)
			awaitPlay(t, heirs...)
			interrupt(t, heirs[0])
			interrupt(t, heirs[1])
			seen := finish(t, heirs...)
			seen.Rounds, seen.Net = seen.Rounds+guest.Rounds, seen.Net+guest.Net
			checkBooks(t, seen, "--data", data)
		})
	}
}

func TestTheNextRunFinishesAKilledRunsRounds(t *testing.T) {
	t.Parallel()
	ledger, dealer := startApart(t)
	bots := []string{"bot", "--data", t.TempDir(), "--server", dealer.Addr, "--bots=30"}
	openWagers := func() int64 {
		return audit(t, "--data", t.TempDir(), "--ledger", ledger.Addr, "--service-token", serviceToken).Open
	}
	killed := startClient(t, append(bots, untilStopped, "--think=50ms")...)
	awaitPlay(t, killed)
	killed.kill()
	if openWagers() == 0 {
		t.Fatal("30 bots were killed with no round open")
	}
	finish(t, startClient(t, append(bots, "--rounds=60")...))
	if open := openWagers(); open != 0 {
		t.Errorf("%d wagers are still open", open)
	}
}
