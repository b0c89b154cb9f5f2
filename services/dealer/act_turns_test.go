package dealer_test

import (
	"sync"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// actAtOnce starts three equal calls, and returns a function that waits for their answers.
func (r *rig) actAtOnce(token string, request *dealerv1.ActRequest) func() []*dealerv1.ActResponse {
	responses := make([]*dealerv1.ActResponse, 3)
	var calls sync.WaitGroup
	for i := range responses {
		calls.Go(func() { responses[i] = must(r.Act(r.as(token), request)) })
	}
	return func() []*dealerv1.ActResponse {
		calls.Wait()
		for _, response := range responses {
			if response.Prompt == nil {
				r.t.Fatalf("a call got no prompt: %v", response)
			}
		}
		return responses
	}
}

func TestSimultaneousActsTakeTurns(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("chat")
	join := &dealerv1.Join{PlayerId: r.ensure(app, "ann"), Settings: asking()}
	for round := range uint64(10) {
		prompt := r.actAtOnce(app, &dealerv1.ActRequest{Join: join})()[0].Prompt
		equal(t, "the round", prompt.Round, round+1)
		for _, command := range []*dealerv1.Command{sdk.Bet(1_00), sdk.Blackjack(stand)} {
			taken := 0
			for _, response := range r.actAtOnce(app, &dealerv1.ActRequest{Join: join, Command: answering(prompt, command)})() {
				if prompt = response.Prompt; firstIn(response, (*dealerv1.Event).GetRefusal) == nil {
					taken++
				}
			}
			equal(t, "commands taken", taken, 1)
		}
	}
}

func TestAWaitingActGivesWayAndStillGetsItsPrompt(t *testing.T) {
	t.Parallel()
	r := start(t)
	ann, settings := r.register("ann"), asking()
	settings.BettingWindow, settings.TurnClock = durationpb.New(10*time.Minute), durationpb.New(10*time.Minute)
	join := &dealerv1.Join{Table: "den", Settings: settings}
	toBet := must(r.Act(r.as(ann.token), &dealerv1.ActRequest{Join: join})).Prompt
	bo := r.sit(r.register("bo").token, join)

	must(r.Act(r.as(ann.token), &dealerv1.ActRequest{Join: &dealerv1.Join{Table: "none"}})) // The metric exists from the first refusal.
	answers := r.actAtOnce(ann.token, &dealerv1.ActRequest{Join: join, Command: answering(toBet, sdk.Bet(10_00)), Wait: durationpb.New(patience)})
	eventually(t, "two of the bets were stale", func() bool { return r.metric("refusals_total") == 1+2 })
	hasty := must(r.Act(r.as(ann.token), &dealerv1.ActRequest{Join: join, Wait: durationpb.New(0)}))
	equal(t, "a call that does not wait sees the table", len(firstIn(hasty, (*dealerv1.Event).GetSnapshot).Occupants), 2)
	bo.answer(sdk.Bet(1_00))
	answers()
}

func TestAnActThatKeepsGivingWayReturnsBeforeItsAnswerGrowsLarge(t *testing.T) {
	t.Parallel()
	r := start(t)
	ann, join := r.register("ann"), lounge()
	bo := r.sit(r.register("bo").token, join)
	toBet := must(r.Act(r.as(ann.token), &dealerv1.ActRequest{Join: join})).Prompt
	answered := make(chan *dealerv1.ActResponse, 1)
	go func() {
		answered <- must(r.Act(r.as(ann.token), &dealerv1.ActRequest{Join: join, Command: answering(toBet, sdk.Bet(10_00)), Wait: durationpb.New(patience)}))
	}()
	for calls := 0; calls < 500 && len(answered) == 0; calls++ {
		must(r.Act(r.as(ann.token), &dealerv1.ActRequest{Join: join, Wait: durationpb.New(0)}))
	}
	bo.answer(sdk.SitOut())
	snapshots := 0
	for _, event := range (<-answered).Events {
		if event.GetSnapshot() != nil {
			snapshots++
		}
	}
	if snapshots > 64 {
		t.Errorf("one answer holds %d snapshots", snapshots)
	}
}
