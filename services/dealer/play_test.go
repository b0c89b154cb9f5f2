package dealer_test

import (
	"errors"
	"io"
	"math"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/dealer"
)

func startingChips(whole int64) func(*dealer.Config) {
	return func(c *dealer.Config) { c.StartingChips = &whole }
}

func TestStakedRoundsReachTheLedgerAndHistory(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	c := r.sit(p.token, &dealerv1.Join{})
	var nets []int64
	var sum int64
	for range 25 {
		nets = append(nets, c.round(2_00))
		sum += nets[len(nets)-1]
	}
	equal(t, "balance", r.balance(p), 1000_00+sum)
	for i, event := range c.heard {
		equal(t, "sequence", event.Sequence, uint64(i+1))
	}

	var listed []int64
	for token := ""; ; {
		page := must(r.ListRounds(r.as(p.token), &dealerv1.ListRoundsRequest{PageSize: 10, PageToken: token}))
		for _, round := range page.Rounds {
			listed = append(listed, net(round.Result))
		}
		if token = page.NextPageToken; token == "" {
			break
		}
	}
	if slices.Reverse(listed); !slices.Equal(listed, nets) {
		t.Errorf("history has %v, and the player saw %v", listed, nets)
	}
	equal(t, "rounds counted", r.metric("rounds_total"), 25)
}

func TestBadCommandsAreRefusedAndMoveNoChip(t *testing.T) {
	r := start(t, startingChips(100))
	p := r.register("ann")
	c := r.sit(p.token, &dealerv1.Join{Settings: asking()})
	entries := func() int64 {
		return must(r.books.GetInfo(r.as(serviceToken), &ledgerv1.GetInfoRequest{})).Mark.Sequence
	}
	refuses := func(reason dealerv1.Reason, commands ...*dealerv1.Command) {
		t.Helper()
		for _, command := range commands {
			turn := c.asked().TurnId
			before := entries()
			c.answer(command)
			c.refused(reason)
			equal(t, "the prompt after a refusal", c.asked().TurnId, turn)
			equal(t, "entries after a refusal", entries(), before)
		}
	}
	refuses(dealerv1.Reason_REASON_BAD_BET, sdk.Bet(0), sdk.Bet(-1_00), sdk.Bet(1_50), sdk.Bet(501_00), sdk.Bet(math.MaxInt64), sdk.Bet(math.MinInt64))
	refuses(dealerv1.Reason_REASON_INSUFFICIENT_CHIPS, sdk.Bet(101_00))
	refuses(dealerv1.Reason_REASON_NO_REFILL, sdk.Refill())
	refuses(dealerv1.Reason_REASON_ILLEGAL_MOVE, sdk.Blackjack(hit), sdk.Again())
	longSeed := sdk.Bet(1_00)
	longSeed.GetBet().Seed = make([]byte, 33)
	refuses(dealerv1.Reason_REASON_BAD_REQUEST, &dealerv1.Command{}, longSeed)
	refuses(dealerv1.Reason_REASON_NOT_ALLOWED, &dealerv1.Command{Kind: &dealerv1.Command_Restart{Restart: &dealerv1.Restart{}}})

	bet := sdk.Bet(10_00)
	c.answer(bet)
	refuses(dealerv1.Reason_REASON_ILLEGAL_MOVE, sdk.Blackjack(blackjackv1.Action_ACTION_DOUBLE), sdk.Blackjack(99), sdk.Bet(1_00), sdk.SitOut(), sdk.Ladder(nil))
	c.send(bet) // repeated
	c.refused(dealerv1.Reason_REASON_STALE_TURN)
	c.send(&dealerv1.Command{Seat: 7, Kind: bet.Kind})
	c.refused(dealerv1.Reason_REASON_NOT_JOINED)
	c.join(&dealerv1.Join{})
	c.refused(dealerv1.Reason_REASON_ALREADY_JOINED)
	equal(t, "balance with one bet down", r.balance(p), 90_00)
}

func TestBadJoinsAreRefusedAndLeaveTheNumberFree(t *testing.T) {
	r := start(t)
	c := r.open(r.register("ann").token)
	for reason, joins := range map[dealerv1.Reason][]*dealerv1.Join{
		dealerv1.Reason_REASON_TABLE_NOT_FOUND: {{Table: "nowhere"}},
		dealerv1.Reason_REASON_BAD_RULES: {
			{Settings: blackjack(&blackjackv1.Rules{Preset: "monaco"})}, {Settings: blackjack(&blackjackv1.Rules{Decks: new(int32(9))})},
			{Settings: blackjack(&blackjackv1.Rules{Penetration: new(math.NaN())})},
		},
		dealerv1.Reason_REASON_BAD_REQUEST: {
			{Table: "two words"}, {Table: "\x1b[2J"}, {Key: string(make([]byte, 65))}, {Table: "t", Settings: &dealerv1.Settings{Seats: 8}},
			{Settings: &dealerv1.Settings{Practice: &dealerv1.Practice{Cards: []cardsv1.Card{999}}}},
			{Settings: &dealerv1.Settings{Practice: &dealerv1.Practice{BalanceCents: -1}}},
		},
	} {
		for _, join := range joins {
			c.join(join)
			c.refused(reason)
		}
	}
	c.join(&dealerv1.Join{})
	equal(t, "the first event of a good join", c.next().Sequence, 1)
}

func TestTwoStreamsNeverOverdrawOneBalance(t *testing.T) {
	r := start(t, startingChips(100))
	for range 20 {
		p := r.register("ann")
		both := []*client{
			r.sit(p.token, &dealerv1.Join{Key: "a", Settings: asking()}), r.sit(p.token, &dealerv1.Join{Key: "b", Settings: asking()}),
		}
		for _, c := range both { // each table believes that the 100 are there
			c.answer(sdk.Bet(100_00))
		}
		dealt := slices.DeleteFunc(both, func(c *client) bool { return c.asked().GetBlackjack() == nil })
		if len(dealt) != 1 {
			t.Fatalf("%d of two all-in bets were dealt", len(dealt))
		}
		equal(t, "balance while all in", r.balance(p), 0)
		payout := dealt[0].finish().Result.PayoutCents
		equal(t, "balance afterwards", r.balance(p), payout)
	}
	equal(t, "refusals", r.metric("refusals_total"), 20)
}

func TestAJoinThatWasHeldUpLeavesTheSeatToTheLaterOne(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	seated := r.sit(p.token, &dealerv1.Join{ClientId: 7, Attempt: 2})
	late := r.open(p.token)
	late.join(&dealerv1.Join{ClientId: 7, Attempt: 1})
	late.refused(dealerv1.Reason_REASON_TAKEN_OVER)
	seated.round(1_00)
	for _, join := range []*dealerv1.Join{{ClientId: 7, Attempt: 3}, {ClientId: 8, Attempt: 1}, {Attempt: 2}, {Attempt: 1}} {
		next := r.sit(p.token, join)
		seated.detached(dealerv1.Reason_REASON_TAKEN_OVER)
		seated = next
	}
}

func TestAnOpenHandWaitsThroughLeavingTakeoverAndRestart(t *testing.T) {
	r := start(t)
	p, join := r.register("ann"), &dealerv1.Join{Settings: asking()}
	first := r.sit(p.token, join)
	first.answer(sdk.Bet(10_00))
	question := first.asked()
	returnTo := func() *client {
		t.Helper()
		c := r.sit(p.token, join)
		if !proto.Equal(c.prompt, question) {
			t.Fatalf("came back to %v, having left %v", c.prompt, question)
		}
		return c
	}
	second := returnTo()
	equal(t, "rejoin after a takeover", first.detached(dealerv1.Reason_REASON_TAKEN_OVER).Rejoin, false)
	second.leave()
	eventually(t, "the idle table left memory", func() bool { return r.metric("tables") == 0 })
	third := returnTo()
	r.stopDealer()
	equal(t, "rejoin after a drain", third.detached(dealerv1.Reason_REASON_DRAINING).Rejoin, true)
	r.startDealer()
	won := net(returnTo().finish().Result)
	equal(t, "balance", r.balance(p), 1000_00+won)
}

func TestCommandsSentBeforeACleanCloseAreAnswered(t *testing.T) {
	r := start(t)
	c := r.open(r.register("ann").token)
	bet, move := sdk.Bet(10_00), sdk.Blackjack(stand)
	bet.TurnId, move.TurnId = 1, 2
	c.send(joining(0, &dealerv1.Join{Settings: stacked("Ts 9d Th 9c")}), bet, move)
	equal(t, "closing", c.stream.CloseSend(), nil)
	equal(t, "net", net(await(c, (*dealerv1.Event).GetSettled).Result), 10_00)
	if err := c.ending(); !errors.Is(err, io.EOF) {
		t.Errorf("the stream ended with %v", err)
	}
}

func TestABrokePlayerIsRefilledOnceAndItIsCounted(t *testing.T) {
	r := start(t, startingChips(0))
	p := r.register("ann")
	a, b := r.sit(p.token, &dealerv1.Join{Key: "a"}), r.sit(p.token, &dealerv1.Join{Key: "b"})
	equal(t, "can_refill at both seats", a.prompt.GetBet().CanRefill && b.prompt.GetBet().CanRefill, true)
	a.answer(sdk.Refill())
	equal(t, "the next prompt's balance", a.asked().BalanceCents, 1000_00)
	b.answer(sdk.Refill())
	b.refused(dealerv1.Reason_REASON_NO_REFILL)
	got := must(r.GetPlayer(r.as(p.token), &dealerv1.GetPlayerRequest{}))
	equal(t, "balance", got.BalanceCents, 1000_00)
	equal(t, "refills", got.Player.Refills, 1)
}

func TestAStakedChallengeHasAnAccountOfItsOwn(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	c := r.sit(p.token, &dealerv1.Join{Settings: blackjack(&blackjackv1.Rules{
		Preset: "plain", BankrollCents: new(int64(5_00)), GoalCents: new(int64(10_00)),
	})})
	for range 6 {
		equal(t, "a run's bankroll", c.asked().BalanceCents, 5_00)
		won := int64(0)
		for won == 0 {
			won = c.round(5_00)
		}
		want := map[bool]dealerv1.Challenge{true: dealerv1.Challenge_CHALLENGE_WON, false: dealerv1.Challenge_CHALLENGE_LOST}[won > 0]
		equal(t, "the run", c.asked().GetChallengeOver().GetChallenge(), want)
		c.answer(sdk.Bet(1_00))
		c.refused(dealerv1.Reason_REASON_ILLEGAL_MOVE)
		c.answer(sdk.Again())
	}
	equal(t, "the player's own balance", r.balance(p), 1000_00)
}

func TestASeededPracticeTableRepeatsAndIgnoresPlayersSeeds(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	settings := asking()
	settings.Practice = &dealerv1.Practice{Seed: new(uint64(0))}
	c := r.sit(p.token, &dealerv1.Join{Settings: settings})
	hands := func(seed byte) (dealt []cardsv1.Card) {
		for range 5 {
			bet := sdk.Bet(1_00)
			bet.GetBet().Seed = []byte{seed}
			c.answer(bet)
			dealt = append(dealt, c.asked().GetBlackjack().Cards...)
			c.finish()
		}
		return dealt
	}
	reset := func(seed uint64) {
		c.send(&dealerv1.Command{Kind: &dealerv1.Command_Restart{Restart: &dealerv1.Restart{Practice: &dealerv1.Practice{Seed: &seed}}}})
		await(c, (*dealerv1.Event).GetSnapshot)
	}
	first := hands(1)
	reset(0)
	equal(t, "the same seed deals the same", slices.Equal(hands(2), first), true)
	reset(1)
	equal(t, "another seed deals the same", slices.Equal(hands(1), first), false)
	equal(t, "balance after practice", r.balance(p), 1000_00)
}
