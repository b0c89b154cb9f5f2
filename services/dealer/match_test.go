package dealer_test

import (
	"fmt"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

const cup = "cup"

func matchOf(players, rounds int32) *dealerv1.MatchTerms {
	return &dealerv1.MatchTerms{Players: players, Rounds: rounds, BuyInCents: 50_00, Rules: asking().Rules, Clock: durationpb.New(10 * time.Minute)}
}

func (r *rig) createMatch(p player, terms *dealerv1.MatchTerms) error {
	return errorOf(r.CreateMatch(r.as(p.token), &dealerv1.CreateMatchRequest{Name: "Cup", Terms: terms}))
}

func (r *rig) enter(p player) error {
	return errorOf(r.EnterMatch(r.as(p.token), &dealerv1.EnterMatchRequest{Name: cup}))
}

func (r *rig) cancelMatch(token string) error {
	return errorOf(r.CancelMatch(r.as(token), &dealerv1.CancelMatchRequest{Name: cup}))
}

func (r *rig) startMatch(rounds int32) (ann, bob player) {
	ann, bob = r.register("ann"), r.register("bob")
	equal(r.t, "creating", r.createMatch(ann, matchOf(2, rounds)), nil)
	equal(r.t, "entering", [2]error{r.enter(ann), r.enter(bob)}, [2]error{})
	return ann, bob
}

func (r *rig) sitInMatch(p player) *client {
	c := r.open(p.token)
	c.join(&dealerv1.Join{Match: cup})
	await(c, (*dealerv1.Event).GetSnapshot)
	return c
}

func (r *rig) outcome(p player) *dealerv1.Match {
	c := r.open(p.token)
	c.join(&dealerv1.Join{Match: cup})
	match := await(c, (*dealerv1.Event).GetMatch)
	equal(r.t, "the last word", await(c, (*dealerv1.Event).GetRefusal).Reason, dealerv1.Reason_REASON_MATCH_OVER)
	return match
}

func TestTheFirstBetRotatesAndALeaverPaysForEachRoundMissed(t *testing.T) {
	r := start(t)
	ann, bob := r.startMatch(3)
	first, second := r.sitInMatch(ann), r.sitInMatch(bob)
	equal(t, "bob is asked before ann has bet", second.prompt != nil, false)
	first.answer(sdk.SitOut())
	won := second.round(10_00)

	equal(t, "the round in which bob bets first", second.asked().Round, 2)
	r.stopDealer()
	r.startDealer()
	first, second = r.sitInMatch(ann), r.sitInMatch(bob)
	equal(t, "ann's prompt and the bettor", fmt.Sprint(first.prompt != nil, first.snapshot.Phase.GetBettor()), "false 1")
	equal(t, "ann's stack", first.snapshot.Purse.BalanceCents, 999_00)
	first.leave()
	won += second.round(20_00) + second.round(40_00)
	equal(t, "whether to join again", second.detached(dealerv1.Reason_REASON_MATCH_WAITING).Rejoin, true)

	match := r.outcome(ann)
	players, stacks := map[string]player{"ann": ann, "bob": bob}, map[string]int64{"ann": 997_00, "bob": 1000_00 + won}
	equal(t, "state", match.State, dealerv1.MatchState_MATCH_STATE_DONE)
	for i, s := range match.Standings {
		equal(t, "stack", s.StackCents, stacks[s.Name])
		equal(t, "prize", s.PrizeCents, []int64{100_00, 0}[i])
		equal(t, "balance", r.balance(players[s.Name]), 950_00+s.PrizeCents)
	}
	stats := must(r.GetStats(r.as(bob.token), &dealerv1.GetStatsRequest{})).Stats
	equal(t, "bob's rounds and net", [2]int64{stats.Rounds, stats.NetCents}, [2]int64{3, 0})
}

func TestEntriesAreTakenOnceAndGivenBack(t *testing.T) {
	r := start(t)
	ann, bob, cat := r.register("ann"), r.register("bob"), r.register("cat")
	wantReason(t, r.enter(ann), dealerv1.Reason_REASON_MATCH_NOT_FOUND)
	equal(t, "creating twice", [2]error{r.createMatch(ann, matchOf(3, 5)), r.createMatch(ann, matchOf(3, 5))}, [2]error{})
	wantReason(t, r.createMatch(bob, matchOf(2, 5)), dealerv1.Reason_REASON_MATCH_DIFFERS)
	equal(t, "entering twice", [2]error{r.enter(bob), r.enter(bob)}, [2]error{})
	equal(t, "bob's balance", r.balance(bob), 950_00)
	waiter := r.open(bob.token)
	waiter.join(&dealerv1.Join{Match: cup})
	waiter.detached(dealerv1.Reason_REASON_MATCH_WAITING)
	stranger := r.open(cat.token)
	stranger.join(&dealerv1.Join{Match: cup})
	stranger.refused(dealerv1.Reason_REASON_NOT_ALLOWED)

	must(r.LeaveMatch(r.as(bob.token), &dealerv1.LeaveMatchRequest{Name: cup}))
	equal(t, "after he leaves", r.balance(bob), 1000_00)
	equal(t, "entering", [2]error{r.enter(bob), r.enter(cat)}, [2]error{})
	must(r.DeletePlayer(r.as(cat.token), &dealerv1.DeletePlayerRequest{PlayerId: cat.id}))
	eventually(t, "the deleted player is out", func() bool {
		return len(must(r.GetMatch(r.as(ann.token), &dealerv1.GetMatchRequest{Name: cup})).Match.Standings) == 1
	})
	wantReason(t, r.cancelMatch(bob.token), dealerv1.Reason_REASON_NOT_ALLOWED)
	equal(t, "cancelling", r.cancelMatch(ann.token), nil)
	equal(t, "after it is cancelled", r.balance(bob), 1000_00)
	wantReason(t, r.enter(ann), dealerv1.Reason_REASON_MATCH_CLOSED)

	dear := matchOf(2, 5)
	dear.BuyInCents = 1001_00
	equal(t, "using the name again", r.createMatch(bob, dear), nil)
	wantReason(t, r.enter(bob), dealerv1.Reason_REASON_INSUFFICIENT_CHIPS)
}

func TestEntriesDoNotPileUpWhileTheLedgerIsAway(t *testing.T) {
	t.Parallel()
	r := start(t)
	ann, l, cheap := r.register("ann"), r.interpose(), matchOf(2, 5)
	cheap.BuyInCents = 1_00
	equal(t, "creating", r.createMatch(ann, cheap), nil)
	l.locked(func() { l.broken = true })
	for range 110 {
		wantReason(t, r.enter(ann), dealerv1.Reason_REASON_UNAVAILABLE)
		_, _ = r.LeaveMatch(r.as(ann.token), &dealerv1.LeaveMatchRequest{Name: cup})
	}
	l.locked(func() { l.broken = false })
	equal(t, "cancelling", r.cancelMatch(ann.token), nil)
	equal(t, "the balance, and the buy-ins that were sent", [2]int64{r.balance(ann), r.audit().SettledWagers}, [2]int64{1000_00, 98})
}

func TestOnlyTheOperatorStopsAMatchInPlay(t *testing.T) {
	r := start(t)
	ann, bob := r.startMatch(5)
	wantReason(t, r.enter(r.register("late")), dealerv1.Reason_REASON_MATCH_CLOSED)
	wantReason(t, errorOf(r.LeaveMatch(r.as(bob.token), &dealerv1.LeaveMatchRequest{Name: cup})), dealerv1.Reason_REASON_MATCH_CLOSED)
	wantReason(t, r.cancelMatch(ann.token), dealerv1.Reason_REASON_NOT_ALLOWED)
	first := r.sitInMatch(ann)
	r.sitInMatch(bob).leave()
	equal(t, "cancelling", r.cancelMatch(adminToken), nil)
	first.detached(dealerv1.Reason_REASON_MATCH_WAITING)
	equal(t, "state", r.outcome(ann).State, dealerv1.MatchState_MATCH_STATE_CANCELLED)
	equal(t, "balances", [2]int64{r.balance(ann), r.balance(bob)}, [2]int64{1000_00, 1000_00})
}

func TestNoOtherBuyInThanTheExpectedOneIsPaid(t *testing.T) {
	r := start(t)
	ann := r.register("ann")
	equal(t, "creating", r.createMatch(ann, matchOf(2, 5)), nil)
	enter := func(cents int64) error {
		return errorOf(r.EnterMatch(r.as(ann.token), &dealerv1.EnterMatchRequest{Name: cup, ExpectedBuyInCents: &cents}))
	}
	wantReason(t, enter(0), dealerv1.Reason_REASON_MATCH_DIFFERS)
	equal(t, "the balance", r.balance(ann), 1000_00)
	equal(t, "entering, and returning", [2]error{enter(50_00), enter(0)}, [2]error{})
	equal(t, "the balance", r.balance(ann), 950_00)
}

func TestEntrantsMayLeaveAStalledMatch(t *testing.T) {
	t.Parallel()
	r := start(t)
	ann, bob, cat, slow := r.register("ann"), r.register("bob"), r.register("cat"), matchOf(3, 5)
	slow.Clock, slow.StackCents = durationpb.New(7*24*time.Hour), 2_00
	equal(t, "entering", [4]error{r.createMatch(ann, slow), r.enter(ann), r.enter(bob), r.enter(cat)}, [4]error{})
	leave := func(p player) *dealerv1.Match {
		return must(r.LeaveMatch(r.as(p.token), &dealerv1.LeaveMatchRequest{Name: cup})).Match
	}
	seats := []*client{r.sitInMatch(ann), r.sitInMatch(bob), r.sitInMatch(cat)}
	leave(ann)
	equal(t, "the balance of one who left with a whole stack", r.balance(ann), 1000_00)
	seats[0].detached(dealerv1.Reason_REASON_MATCH_WAITING)
	equal(t, "she may come back", r.outcome(ann).Standings[2].Left, true)
	seats[1].answer(sdk.SitOut()) // The table no longer waits for her.
	seats[2].answer(sdk.SitOut())
	seats[1].asked()

	leave(bob)
	match := leave(bob)
	equal(t, "state", match.State, dealerv1.MatchState_MATCH_STATE_DONE)
	equal(t, "balances, after one left with half a stack", [3]int64{r.balance(ann), r.balance(bob), r.balance(cat)}, [3]int64{1000_00, 975_00, 1025_00})
	equal(t, "open wagers", r.audit().OpenWagers, 0)
}

func TestAMatchThatEndsEarlyKeepsNobodyAtItsTables(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		how     string
		players int32
	}{{"leave", 2}, {"leave", 8}, {"ban", 8}, {"delete", 2}, {"cancel", 2}} {
		t.Run(fmt.Sprint(c.how, c.players), func(t *testing.T) {
			t.Parallel()
			r := start(t)
			ann, slow := r.register("ann"), matchOf(c.players, 5)
			slow.Clock = durationpb.New(7 * 24 * time.Hour)
			equal(t, "ann enters", [2]error{r.createMatch(ann, slow), r.enter(ann)}, [2]error{})
			others := make([]player, c.players-1)
			for i := range others {
				others[i] = r.register("bob")
				equal(t, "another enters", r.enter(others[i]), nil)
			}
			seat := r.sitInMatch(ann)
			for _, p := range others {
				switch c.how {
				case "leave":
					must(r.LeaveMatch(r.as(p.token), &dealerv1.LeaveMatchRequest{Name: cup}))
				case "ban":
					must(r.admin.SetBanned(r.as(adminToken), &dealerv1.SetBannedRequest{PlayerId: p.id, Banned: true}))
				case "delete":
					must(r.DeletePlayer(r.as(p.token), &dealerv1.DeletePlayerRequest{PlayerId: p.id}))
				default:
					equal(t, "cancelling", r.cancelMatch(adminToken), nil)
				}
			}
			seat.detached(dealerv1.Reason_REASON_MATCH_WAITING)
			r.outcome(ann)
			equal(t, "open wagers", r.audit().OpenWagers, 0)
		})
	}
}

func TestBadTermsAreRefused(t *testing.T) {
	r := start(t)
	ann := r.register("ann")
	for _, terms := range []*dealerv1.MatchTerms{
		nil, matchOf(1, 5), matchOf(50, 5), matchOf(2, 0), matchOf(2, 201),
		{Players: 2, Rounds: 1, BuyInCents: -100}, {Players: 2, Rounds: 1, BuyInCents: 150}, {Players: 2, Rounds: 1, StackCents: -100},
		{Players: 2, Rounds: 1, Clock: durationpb.New(0)},
	} {
		wantReason(t, r.createMatch(ann, terms), dealerv1.Reason_REASON_BAD_REQUEST)
	}
	for _, rules := range []*dealerv1.Rules{blackjack(&blackjackv1.Rules{Preset: "high-roller"}).Rules, {Game: &dealerv1.Rules_Ladder{}}} {
		wantReason(t, r.createMatch(ann, &dealerv1.MatchTerms{Players: 2, Rounds: 1, Rules: rules}), dealerv1.Reason_REASON_BAD_RULES)
	}
}
