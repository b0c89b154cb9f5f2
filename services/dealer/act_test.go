package dealer_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func answering(prompt *dealerv1.Prompt, command *dealerv1.Command) *dealerv1.Command {
	command.TurnId = prompt.TurnId
	return command
}

func firstIn[Kind any](response *dealerv1.ActResponse, get func(*dealerv1.Event) *Kind) *Kind {
	if at := slices.IndexFunc(response.Events, func(e *dealerv1.Event) bool { return get(e) != nil }); at >= 0 {
		return get(response.Events[at])
	}
	return nil
}

func TestActPlaysARoundAndARepeatMovesNoChips(t *testing.T) {
	t.Parallel()
	r := start(t)
	p := r.register("ann")
	act := func(command *dealerv1.Command) *dealerv1.ActResponse {
		return must(r.Act(r.as(p.token), &dealerv1.ActRequest{Join: &dealerv1.Join{Settings: asking()}, Command: command}))
	}
	toBet := act(nil).Prompt
	illegal := act(answering(toBet, sdk.Blackjack(stand)))
	equal(t, "an illegal move", firstIn(illegal, (*dealerv1.Event).GetRefusal).Reason, dealerv1.Reason_REASON_ILLEGAL_MOVE)
	equal(t, "the turn after it", illegal.Prompt.TurnId, toBet.TurnId)

	bet := answering(toBet, sdk.Bet(10_00))
	toMove := act(bet).Prompt
	r.stopDealer()
	r.startDealer()
	repeated := act(bet)
	equal(t, "a repeated bet", firstIn(repeated, (*dealerv1.Event).GetRefusal).Reason, dealerv1.Reason_REASON_STALE_TURN)
	equal(t, "the turn after it", repeated.Prompt.TurnId, toMove.TurnId)
	equal(t, "the balance", r.balance(p), 990_00)

	move := answering(toMove, sdk.Blackjack(stand))
	ended := act(move)
	won := net(firstIn(ended, (*dealerv1.Event).GetSettled).Result)
	equal(t, "a bet is asked for", ended.Prompt.GetBet() != nil, true)
	equal(t, "a repeat still tells the result", net(act(move).Events[0].GetSnapshot().LastResult), won)
	equal(t, "the balance", r.balance(p), 1000_00+won)

	left := act(&dealerv1.Command{Kind: &dealerv1.Command_Leave{Leave: &dealerv1.Leave{}}})
	equal(t, "leaving", firstIn(left, (*dealerv1.Event).GetDetached).Reason, dealerv1.Reason_REASON_LEFT)
	equal(t, "a prompt after leaving", left.Prompt, nil)
	eventually(t, "every stream ended", func() bool { return r.metric("streams") == 0 })
}

func TestActWaitsForOtherSeatsNoLongerThanAsked(t *testing.T) {
	t.Parallel()
	r := start(t)
	ann, settings := r.register("ann"), asking()
	settings.BettingWindow, settings.TurnClock = durationpb.New(10*time.Minute), durationpb.New(10*time.Minute)
	join := &dealerv1.Join{Table: "den", Settings: settings}
	toBet := must(r.Act(r.as(ann.token), &dealerv1.ActRequest{Join: join})).Prompt
	bo := r.sit(r.register("bo").token, join)

	hasty := must(r.Act(r.as(ann.token), &dealerv1.ActRequest{Join: join, Command: answering(toBet, sdk.Bet(10_00)), Wait: durationpb.New(0)}))
	equal(t, "with no wait the bet is still taken", firstIn(hasty, (*dealerv1.Event).GetOccupant).BetCents, 10_00)
	equal(t, "the prompt", hasty.Prompt, nil)

	eventually(t, "only bo's stream is open", func() bool { return r.metric("streams") == 1 })
	answered := make(chan *dealerv1.ActResponse)
	go func() {
		answered <- must(r.Act(r.as(ann.token), &dealerv1.ActRequest{Join: join, Wait: durationpb.New(patience)}))
	}()
	eventually(t, "ann waits", func() bool { return r.metric("seats") == 2 })
	bo.answer(sdk.Bet(1_00))
	equal(t, "a move is asked for", (<-answered).Prompt.GetBlackjack() != nil, true)
}

// The last to leave closes a practice table, which races with the end of the stream.
func TestLeavingIsAnsweredBeforeAStreamEnds(t *testing.T) {
	t.Parallel()
	r := start(t)
	as := r.as(r.register("ann").token)
	for range 200 {
		left := must(r.Act(as, &dealerv1.ActRequest{
			Join: &dealerv1.Join{Table: "den", Settings: stacked("")}, Command: &dealerv1.Command{Kind: &dealerv1.Command_Leave{}},
		}))
		if firstIn(left, (*dealerv1.Event).GetDetached) == nil || left.Prompt != nil {
			t.Fatalf("leaving got %v", left)
		}
	}
}

func TestActIsRefused(t *testing.T) {
	t.Parallel()
	r := start(t)
	as := r.as(r.register("ann").token)
	for words, request := range map[string]*dealerv1.ActRequest{
		"60 s": {Wait: durationpb.New(time.Hour)}, "`join`": {Command: joining(0, &dealerv1.Join{})}, "a name": {Join: &dealerv1.Join{Settings: stacked("")}},
	} {
		err := errorOf(r.Act(as, request))
		wantReason(t, err, dealerv1.Reason_REASON_BAD_REQUEST)
		equal(t, err.Error(), strings.Contains(err.Error(), words), true)
	}
	lost := must(r.Act(as, &dealerv1.ActRequest{Join: &dealerv1.Join{Table: "none"}, Command: sdk.Bet(1_00)}))
	if len(lost.Events) != 1 || lost.Events[0].GetRefusal().GetReason() != dealerv1.Reason_REASON_TABLE_NOT_FOUND {
		t.Errorf("at a table that is not there: %v", lost)
	}
}
