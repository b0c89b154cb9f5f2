package dealer_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/wire"
)

// unhurried gives a table clocks that no test outlasts.
func unhurried(settings *dealerv1.Settings) *dealerv1.Settings {
	settings.BettingWindow, settings.TurnClock = durationpb.New(10*time.Minute), durationpb.New(10*time.Minute)
	return settings
}

// watching makes a Watch stream look like a Play stream, for a client.
type watching struct {
	dealerv1.DealerService_PlayClient
	watch dealerv1.DealerService_WatchClient
}

func (w watching) Recv() (*dealerv1.PlayResponse, error) {
	response, err := w.watch.Recv()
	return &dealerv1.PlayResponse{Events: response.GetEvents()}, err
}

func (r *rig) watch(token, table string) *client {
	return &client{t: r.t, stream: watching{watch: must(r.Watch(r.as(token), &dealerv1.WatchRequest{Table: table}))}}
}

func (c *client) transcript() string {
	return prototext.Format(&dealerv1.PlayResponse{Events: c.heard})
}

func TestNobodyIsSentAFaceDownCardOrAStackedOne(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	join := &dealerv1.Join{Table: "t", Settings: unhurried(stacked("Ts 9d 8h Qc 4d")), WithTally: true}
	c := r.sit(p.token, join)
	spectator := r.watch(p.token, "t")
	spectator.next()
	c.answer(sdk.Bet(1_00))
	c.asked()
	await(spectator, (*dealerv1.Event).GetSteps)
	latecomer := r.sit(r.register("bo").token, &dealerv1.Join{Table: "t"})
	listing := must(r.ListTables(r.as(p.token), &dealerv1.ListTablesRequest{}))

	name := func(card string) string { return wire.Cards(must(cards.ParseList(card)))[0].String() }
	for who, text := range map[string]string{
		"the player": c.transcript(), "a spectator": spectator.transcript(), "a latecomer": latecomer.transcript(),
	} {
		equal(t, who+" sees the upcard", strings.Contains(text, name("9d")), true)
		equal(t, who+" sees the hole card", strings.Contains(text, name("Qc")), false)
		equal(t, who+" sees the next card", strings.Contains(text, name("4d")), false)
	}
	equal(t, "the list of tables shows cards", strings.Contains(prototext.Format(listing), name("Qc")), false)
	c.finish()
	equal(t, "the hole card is shown at the end", strings.Contains(c.transcript(), name("Qc")), true)
}

func TestASharedRoundKeepsSecretsUntilItIsPaid(t *testing.T) {
	r := start(t)
	ann, bo := r.register("ann"), r.register("bo")
	must(r.admin.GrantChips(r.as(adminToken), &dealerv1.GrantChipsRequest{PlayerId: bo.id, AmountCents: 7_654_321_00}))
	a := r.sit(ann.token, &dealerv1.Join{Table: "Lounge", Settings: unhurried(asking())})
	b := r.sit(bo.token, &dealerv1.Join{Table: "lounge"})
	spectator := r.watch(ann.token, "lounge")
	spectator.next()
	live := a.snapshot.Shoe
	for i, c := range []*client{a, b} {
		bet := sdk.Bet(int64(i+1) * 1_00)
		bet.GetBet().Seed = []byte{byte(i)}
		c.answer(bet)
		await(spectator, (*dealerv1.Event).GetOccupant) // so that the seeds have a known order
	}
	a.answer(sdk.Blackjack(stand))
	b.asked()
	equal(t, "live shoes given out", len(must(r.GetShoes(r.as(ann.token), &dealerv1.GetShoesRequest{Ids: [][]byte{live.Id}})).Shoes), 0)
	b.answer(sdk.Blackjack(stand))

	for _, c := range []*client{a, spectator} {
		retired := await(c, (*dealerv1.Event).GetShoeRetired)
		equal(t, "the secret's hash", sha256.Sum256(retired.Secret), [32]byte(live.Commitment))
		equal(t, "seeds", fmt.Sprint(retired.Seeds), "[[0] [1]]")
		before := c.heard[:len(c.heard)-1]
		equal(t, "the round ended first", slices.ContainsFunc(before, func(e *dealerv1.Event) bool { return len(e.GetRoundEnded().GetResults()) == 2 }), true)
		earlier := must(proto.Marshal(&dealerv1.PlayResponse{Events: before}))
		for what, private := range map[string][]byte{"secret": retired.Secret, "token": []byte(bo.token), "id": []byte(bo.id)} {
			equal(t, "a leaked "+what, bytes.Contains(earlier, private), false)
		}
		equal(t, "a leaked balance", strings.Contains(c.transcript(), "76553"), false)
	}
	await(b, (*dealerv1.Event).GetSettled)
	equal(t, "bo sees that balance", strings.Contains(b.transcript(), "76553"), true)
}

func TestNamedTablesAreMadeListedFilledAndClosed(t *testing.T) {
	r := start(t)
	ann, bo := r.register("ann"), r.register("bo")
	create := func(name string, settings *dealerv1.Settings) error {
		return errorOf(r.CreateTable(r.as(ann.token), &dealerv1.CreateTableRequest{Name: name, Settings: settings}))
	}
	single := asking()
	single.Seats = 1
	for _, name := range []string{"c", "a", "B", "a"} {
		equal(t, "creating "+name, create(name, single), nil)
	}
	equal(t, "creating an unlisted table", create("aa", &dealerv1.Settings{Unlisted: true}), nil)
	wantReason(t, create("a", nil), dealerv1.Reason_REASON_TABLE_DIFFERS)
	wantReason(t, create("d", &dealerv1.Settings{TurnClock: durationpb.New(time.Millisecond)}), dealerv1.Reason_REASON_BAD_REQUEST)

	seated := r.sit(bo.token, &dealerv1.Join{Table: "a"})
	var listed []string
	for token, more := "", true; more; more = token != "" {
		page := must(r.ListTables(r.as(bo.token), &dealerv1.ListTablesRequest{PageSize: 2, PageToken: token}))
		for _, table := range page.Tables {
			listed = append(listed, fmt.Sprint(table.Name, table.SeatsTaken))
		}
		token = page.NextPageToken
	}
	equal(t, "tables and their seats taken", fmt.Sprint(listed), "[a1 b0 c0]")

	late := r.open(ann.token)
	late.join(&dealerv1.Join{Table: "a"})
	late.refused(dealerv1.Reason_REASON_TABLE_FULL)
	late.join(&dealerv1.Join{Table: "b", Settings: blackjack(&blackjackv1.Rules{Preset: "vegas"})})
	late.refused(dealerv1.Reason_REASON_TABLE_DIFFERS)
	late.join(&dealerv1.Join{Table: "b", Settings: &dealerv1.Settings{Practice: &dealerv1.Practice{}}})
	late.refused(dealerv1.Reason_REASON_TABLE_DIFFERS)

	seated.answer(sdk.Bet(10_00))
	seated.asked()
	closing := &dealerv1.CloseTableRequest{Name: "a"}
	wantReason(t, errorOf(r.CloseTable(r.as(bo.token), closing)), dealerv1.Reason_REASON_NOT_ALLOWED)
	must(r.CloseTable(r.as(adminToken), closing))
	won := net(await(seated, (*dealerv1.Event).GetSettled).Result)
	seated.detached(dealerv1.Reason_REASON_TABLE_CLOSED)
	equal(t, "balance after the close", r.balance(bo), 1000_00+won)
	wantReason(t, r.watch(bo.token, "a").ending(), dealerv1.Reason_REASON_TABLE_NOT_FOUND)
}

func TestADealerFinishesAnAbandonedRoundByItselfAfterARestart(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	settings := unhurried(asking())
	settings.TurnClock = durationpb.New(2 * time.Second)
	c := r.sit(p.token, &dealerv1.Join{Table: "t", Settings: settings})
	c.answer(sdk.Bet(10_00))
	c.asked()
	r.stopDealer()
	r.startDealer()
	var rounds []*dealerv1.Round
	eventually(t, "the clock finished the round", func() bool {
		rounds = must(r.ListRounds(r.as(p.token), &dealerv1.ListRoundsRequest{})).Rounds
		return len(rounds) > 0
	})
	equal(t, "balance", r.balance(p), 1000_00+net(rounds[0].Result))
}
