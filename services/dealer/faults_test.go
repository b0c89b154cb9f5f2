package dealer_test

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/grpc/health/grpc_health_v1"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer"
)

func (r *rig) awaitHealth(healthy bool) {
	r.t.Helper()
	eventually(r.t, "health followed", func() bool {
		got := must(grpc_health_v1.NewHealthClient(r.conn).Check(r.as(""), &grpc_health_v1.HealthCheckRequest{}))
		return (got.Status == grpc_health_v1.HealthCheckResponse_SERVING) == healthy
	})
}

func TestTablesWaitForTheLedgerAndSayWhy(t *testing.T) {
	t.Parallel()
	r := start(t)
	p := r.register("ann")
	c := r.sit(p.token, &dealerv1.Join{})
	r.stopLedger()
	c.answer(sdk.Bet(10_00))
	if pause := c.next().GetPause(); !pause.GetPaused() || !strings.Contains(pause.Message, "ledger") {
		t.Fatalf("the first event after a bet with no ledger is %v", c.heard[len(c.heard)-1])
	}
	r.awaitHealth(false)
	equal(t, "a call is unanswered", r.metric("ledger_unanswered_seconds") > 0, true)
	wantReason(t, errorOf(r.GetPlayer(r.as(p.token), &dealerv1.GetPlayerRequest{})), dealerv1.Reason_REASON_UNAVAILABLE)
	r.sit(p.token, practice).round(1_00)

	r.startLedger()
	if pause := c.next().GetPause(); pause == nil || pause.Paused {
		t.Fatalf("the first event after the ledger's return is %v", c.heard[len(c.heard)-1])
	}
	won := net(c.finish().Result)
	equal(t, "balance", r.balance(p), 1000_00+won)
	r.awaitHealth(true)
	equal(t, "unanswered seconds", r.metric("ledger_unanswered_seconds"), 0)
}

func TestASeatComesBackMidHandWhileTheLedgerIsAway(t *testing.T) {
	r := start(t)
	p, join := r.register("ann"), &dealerv1.Join{Table: "t", Settings: unhurried(asking())}
	c := r.sit(p.token, join)
	c.answer(sdk.Bet(10_00))
	turn := c.asked().TurnId
	c.hangUp()
	r.stopLedger()
	equal(t, "the open prompt", r.sit(p.token, join).prompt.GetTurnId(), turn)
}

func TestACallThatNobodyRepeatsStopsCountingAsUnanswered(t *testing.T) {
	t.Parallel()
	r := start(t)
	r.stopLedger()
	wantReason(t, errorOf(r.Register(r.as(""), &dealerv1.RegisterRequest{Name: "ann"})), dealerv1.Reason_REASON_UNAVAILABLE)
	r.startLedger()
	eventually(t, "the call was given up", func() bool { return r.metric("ledger_unanswered_seconds") == 0 })
}

func TestADealerWillNotStartAgainstAnotherLedgerOrAnOlderOne(t *testing.T) {
	t.Parallel()
	r := start(t)
	c := r.sit(r.register("ann").token, &dealerv1.Join{})
	r.stopLedger()
	older, current := t.TempDir(), r.ledgerData
	equal(t, "copying the ledger", os.CopyFS(older, os.DirFS(current)), nil)
	r.startLedger()
	c.round(1_00)
	r.stopDealer()

	refuses := func(config dealer.Config, want string) {
		t.Helper()
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		config.Ready = func(string) { stop() }
		if err := dealer.Run(ctx, config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for data, want := range map[string]string{older: "restore both from one backup", t.TempDir(): "the ledger has the books"} {
		r.stopLedger()
		r.ledgerData = data
		r.startLedger()
		refuses(r.config, want)
	}
	r.stopLedger()
	r.ledgerData = current
	r.startLedger()
	wrongToken := r.config
	wrongToken.ServiceToken = sdk.NewToken()
	refuses(wrongToken, "token")
	r.startDealer()
	r.plays()
}

func TestARefusedSettlementStopsThatTableAlone(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	c := r.sit(p.token, &dealerv1.Join{Settings: asking()})
	c.answer(sdk.Bet(10_00))
	c.asked()
	entries := must(r.books.ListEntries(r.as(serviceToken), &ledgerv1.ListEntriesRequest{Account: "player/" + p.id})).Entries
	answers := must(r.books.Apply(r.as(serviceToken), &ledgerv1.ApplyRequest{Operations: []*ledgerv1.Operation{{
		Id: timeid.New(), Kind: &ledgerv1.Operation_Settle{Settle: &ledgerv1.Settle{WagerId: entries[0].WagerId, StakedCents: 10_00}},
	}}})).Answers
	equal(t, "closing the wager behind the dealer's back", answers[0].Status, ledgerv1.Status_STATUS_ACCEPTED)

	c.answer(sdk.Blackjack(stand))
	if event := c.next(); event.GetDetached().GetReason() != dealerv1.Reason_REASON_TABLE_STOPPED {
		t.Fatalf("got %v", event)
	}
	equal(t, "stopped tables", r.metric("stopped_tables"), 1)
	equal(t, "the log has the alarm", strings.Contains(r.log.String(), "table stopped"), true)
	c.join(&dealerv1.Join{Settings: asking()})
	c.refused(dealerv1.Reason_REASON_TABLE_STOPPED)
	r.plays()
}

func TestADamagedTableIsKeptAsItIsAndTheOthersPlay(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	r.sit(p.token, &dealerv1.Join{}).round(1_00)
	r.stopDealer()
	db := must(sql.Open("sqlite", filepath.Join(r.config.Data, "dealer.db")))
	must(db.Exec("UPDATE tables SET entry = x'ff'"))
	r.startDealer()
	c := r.open(p.token)
	c.join(&dealerv1.Join{})
	c.refused(dealerv1.Reason_REASON_TABLE_STOPPED)
	r.plays()
	var damaged int
	equal(t, "reading", db.QueryRow("SELECT count(*) FROM tables WHERE entry = x'ff'").Scan(&damaged), nil)
	equal(t, "entries left as they were", damaged, 1)
	equal(t, "closing", db.Close(), nil)
}

func TestUnreadableHistoryHidesOnlyItself(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("chat")
	ann := r.ensure(app, "ann")
	seat := r.sit(app, &dealerv1.Join{PlayerId: ann, Settings: asking()})
	for range 6 {
		seat.round(1_00)
	}
	seat.leave()
	shoe := must(r.ListRounds(r.as(app), &dealerv1.ListRoundsRequest{PlayerId: ann})).Rounds[0].ShoeId
	equal(t, "retired shoes", len(must(r.GetShoes(r.as(app), &dealerv1.GetShoesRequest{PlayerId: ann, Ids: [][]byte{shoe}})).Shoes), 1)
	must(r.GetStats(r.as(app), &dealerv1.GetStatsRequest{PlayerId: ann}))
	r.stopDealer()
	r.execute(`UPDATE rounds SET round = x'ff' WHERE id IN (1, 4, 6); UPDATE rounds SET round = x'' WHERE id = 3;
		UPDATE shoes SET shoe = x'ff'; UPDATE records SET stats = x'ff'`)
	r.startDealer()

	for _, size := range []int32{1, 2, 100} {
		var numbers []uint64
		for request := (&dealerv1.ListRoundsRequest{PlayerId: ann, PageSize: size}); ; {
			page, err := r.ListRounds(r.as(app), request)
			equal(t, "listing rounds", err, nil)
			for _, round := range page.GetRounds() {
				numbers = append(numbers, round.Result.Round)
			}
			if request.PageToken = page.GetNextPageToken(); request.PageToken == "" {
				break
			}
			equal(t, "a page before the last is empty", len(page.Rounds) == 0, false)
		}
		equal(t, "the rounds", fmt.Sprint(numbers), "[5 2]")
	}
	shoes, err := r.GetShoes(r.as(app), &dealerv1.GetShoesRequest{PlayerId: ann, Ids: [][]byte{shoe}})
	equal(t, "the shoes", fmt.Sprint(len(shoes.GetShoes()), err), "0 <nil>")
	players, err := r.ListPlayers(r.as(app), &dealerv1.ListPlayersRequest{})
	equal(t, "the app's players", fmt.Sprint(len(players.GetPlayers()), err), "1 <nil>")
}
