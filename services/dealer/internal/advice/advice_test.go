package advice

import (
	"context"
	"errors"
	"runtime"
	"testing"
	"testing/synctest"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/testkit/reference"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

func TestABusySolverQueuesAndThenRefusesOnlyItsCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		adviser, rules := New(), reference.Rules(t, "classic")
		ask := func(ctx context.Context, hand string) error {
			_, err := adviser.Advise(ctx, *rules, blackjackwire.Question(rules, *reference.Question(t, rules, hand, "T")), nil)
			return err
		}
		if err := ask(t.Context(), "T 6"); err != nil {
			t.Fatal(err)
		}
		var running []func()
		for range max(runtime.GOMAXPROCS(0)/2, 1) {
			done, _ := adviser.cores.Turn(t.Context(), "")
			running = append(running, done)
		}

		impatient, giveUp := context.WithCancel(t.Context())
		answers := make(chan error)
		go func() { answers <- ask(impatient, "T 5") }()
		for range maxJobs - 1 {
			go func() { answers <- ask(t.Context(), "T 5") }()
		}
		synctest.Wait()
		if err := ask(t.Context(), "T 4"); !refusal.Is(err, dealerv1.Reason_REASON_LIMIT_REACHED) {
			t.Errorf("one too many gets %v", err)
		}
		if err := ask(t.Context(), "K 6"); err != nil {
			t.Errorf("a question that is cached gets %v", err)
		}
		if err := ask(access.WithCaller(t.Context(), access.Caller{ID: "bo"}), "T 3"); err != nil {
			t.Errorf("another caller gets %v", err)
		}
		giveUp()
		if err := <-answers; !errors.Is(err, context.Canceled) {
			t.Errorf("one that gave up gets %v", err)
		}
		for _, done := range running {
			done()
		}
		for range maxJobs - 1 {
			if err := <-answers; err != nil {
				t.Error(err)
			}
		}
	})
}
