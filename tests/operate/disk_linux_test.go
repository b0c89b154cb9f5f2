package operate

import (
	"context"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// limitFiles makes the kernel fail a service's writes past an offset, as it does on a full disk.
func limitFiles(t *testing.T, service *testbin.Service, bytes uint64) {
	t.Helper()
	if err := unix.Prlimit(service.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
		t.Fatal(err)
	}
}

func TestAFullDiskStopsPlayUntilItIsMended(t *testing.T) {
	for full, message := range map[string]string{"dealer": "disk is full", "ledger": "waiting for the ledger"} {
		t.Run(full, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			ledger := start(t, "ledger", data)
			dealer := start(t, "dealer", data, "--ledger", ledger.Addr)
			victim := map[string]*testbin.Service{"dealer": dealer, "ledger": ledger}[full]
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
			defer cancel()
			client := must(sdk.Dial(dealer.Addr))
			defer client.Close() //nolint:errcheck // the test is over
			session := must(client.Register(ctx, "ann")).Play(ctx)
			seat := session.Join(&dealerv1.Join{PromptsOnly: true})

			const fillAt, rounds = 5, 10
			var played, told int
			var netCents int64
			for event := must(session.Recv()); event.GetDetached().GetReason() != dealerv1.Reason_REASON_LEFT; event = must(session.Recv()) {
				if prompt := event.GetPrompt(); prompt.GetBet() != nil {
					if played == fillAt && told == 0 {
						limitFiles(t, victim, 1)
					}
					session.Answer(event, sdk.Bet(1_00))
				} else if prompt != nil {
					session.Answer(event, sdk.Blackjack(prompt.GetBlackjack().Actions[0]))
				}
				if result := event.GetSettled().GetResult(); result != nil {
					netCents += result.PayoutCents - result.StakedCents
					if played++; played > fillAt && told == 0 {
						t.Fatal("a round was paid while the disk was full")
					} else if played == rounds {
						session.Leave(seat)
					}
				}
				if strings.Contains(event.GetDetached().GetMessage()+event.GetPause().GetMessage(), message) {
					told++
					eventually(t, "the service called itself unhealthy", func() bool { return strings.Contains(victim.Log(), "not healthy") })
					limitFiles(t, victim, unix.RLIM_INFINITY)
				}
			}
			books := run(t, data, "audit", "--ledger", ledger.Addr)
			if !books.OK || books.Open != 0 || books.Settled != rounds || books.PlayersNet != float64(netCents)/100 {
				t.Errorf("the books are %+v, and the player won %d hundredths", books, netCents)
			}
			eventually(t, "the service was healthy again", func() bool { return strings.Contains(victim.Log(), "healthy again") })
		})
	}
}
