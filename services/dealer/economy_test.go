package dealer_test

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/wire"
)

func (r *rig) grant(app, playerID string, cents int64, key string) (*dealerv1.GrantResponse, error) {
	return r.Grant(r.as(app), &dealerv1.GrantRequest{PlayerId: playerID, AmountCents: cents, Key: key})
}

func (r *rig) charge(app, playerID string, cents int64, key string) (*dealerv1.ChargeResponse, error) {
	return r.Charge(r.as(app), &dealerv1.ChargeRequest{PlayerId: playerID, AmountCents: cents, Key: key})
}

// changesAfter reads an app's changes to their end, in pages of a size.
func (r *rig) changesAfter(app, cursor string, size int32) (changes []*dealerv1.Change, next string) {
	for {
		page := must(r.ListChanges(r.as(app), &dealerv1.ListChangesRequest{Cursor: cursor, PageSize: size}))
		if changes, cursor = append(changes, page.Changes...), page.Cursor; len(page.Changes) == 0 {
			return changes, cursor
		}
	}
}

func brief(changes []*dealerv1.Change) string {
	lines := make([]string, len(changes))
	for i, c := range changes {
		lines[i] = strings.TrimSpace(fmt.Sprint(c.UserId, " ", strings.TrimPrefix(wire.Word(c.Kind), "kind_"), " ", c.AmountCents, " ", c.BalanceCents, " ", cmp.Or(c.Key, c.Match)))
	}
	return strings.Join(lines, "; ")
}

func TestAKeyMovesAPlayersChipsOnce(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("club")
	ann, bo := r.ensure(app, "ann"), r.ensure(app, "bo")
	var firsts atomic.Int32
	var calls sync.WaitGroup
	for range 20 {
		calls.Go(func() {
			granted := must(r.grant(app, ann, 50_00, "daily"))
			if equal(t, "the balance", granted.BalanceCents, 1050_00); !granted.Repeated {
				firsts.Add(1)
			}
		})
	}
	calls.Wait()
	equal(t, "simultaneous calls that were no repeat", firsts.Load(), 1)
	equal(t, "the key for another player", must(r.grant(app, bo, 1, "daily")).Repeated, false)

	wantReason(t, errorOf(r.charge(app, ann, 1050_01, "hat")), dealerv1.Reason_REASON_INSUFFICIENT_CHIPS)
	must(r.grant(app, ann, 1, "penny"))
	charged := must(r.charge(app, ann, 1050_01, "hat"))
	equal(t, "a charge that was refused before", fmt.Sprint(charged.Repeated, charged.BalanceCents), "false 0")
	equal(t, "its repeat, with no chips left", must(r.charge(app, ann, 1050_01, "hat")).Repeated, true)

	r.stopDealer()
	r.startDealer()
	again := must(r.grant(r.app("club"), ann, 75_00, "daily"))
	equal(t, "another amount, under a new token", fmt.Sprint(again.Repeated, again.AmountCents, again.BalanceCents), "true 5000 0")
}

func TestAGrantThatWasCutOffIsFinishedByItsRepeat(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("club")
	ann := r.ensure(app, "ann")
	must(r.grant(app, ann, 1_00, "sent"))
	r.stopDealer()
	r.execute("UPDATE transfers SET done = false") // As if the dealer had died before it recorded the ledger's answer.
	r.execute(fmt.Sprintf("INSERT INTO transfers VALUES ('%s', 'unsent', x'%012x%020d', 20, false)", ann, time.Now().UnixMilli(), 1))
	r.startDealer()
	for _, repeated := range []bool{false, true} {
		equal(t, "sent", must(r.grant(app, ann, 1_00, "sent")).Repeated, repeated)
		unsent := must(r.grant(app, ann, 20, "unsent"))
		equal(t, "unsent", unsent.Repeated, repeated)
		equal(t, "the balance", unsent.BalanceCents, 1001_20)
	}
}

func TestAnAppsBadInputNamesItsFieldAndMovesNoChips(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("club")
	as, ann := r.as(app), r.ensure(app, "ann")
	must(r.grant(app, ann, 1, "granted"))
	must(r.charge(app, ann, 1, "charged"))
	_, cursor := r.changesAfter(app, "", 0)
	blames := func(field string, err error) {
		t.Helper()
		for _, detail := range status.Convert(err).Details() {
			if info, ok := detail.(*errdetails.ErrorInfo); ok && info.Metadata["field"] == field {
				return
			}
		}
		t.Errorf("%s is not blamed by %v", field, err)
	}
	for _, move := range []func(string, int64, string) error{
		func(id string, cents int64, key string) error { return errorOf(r.grant(app, id, cents, key)) },
		func(id string, cents int64, key string) error { return errorOf(r.charge(app, id, cents, key)) },
	} {
		for _, cents := range []int64{0, -1, 1e14 + 1, -1 << 63} {
			blames("amount_cents", move(ann, cents, "k"))
		}
		for _, key := range []string{"", "a\nb", "nul\x00", strings.Repeat("k", 101)} {
			blames("key", move(ann, 1, key))
		}
		for _, id := range []string{"", "ann", "\x00"} {
			blames("player_id", move(id, 1, "k"))
		}
	}
	blames("key", errorOf(r.grant(app, ann, 1, "charged")))
	blames("key", errorOf(r.charge(app, ann, 1, "granted")))
	blames("user_id", errorOf(r.EnsurePlayer(as, &dealerv1.EnsurePlayerRequest{})))
	blames("player_id", errorOf(r.CreateSignInLink(as, &dealerv1.CreateSignInLinkRequest{})))
	blames("order", errorOf(r.ListPlayers(as, &dealerv1.ListPlayersRequest{Order: 9})))
	blames("page_size", errorOf(r.ListPlayers(as, &dealerv1.ListPlayersRequest{PageSize: 1001})))
	blames("page_token", errorOf(r.ListPlayers(as, &dealerv1.ListPlayersRequest{PageToken: "x"})))
	blames("page_token", errorOf(r.GetStatement(as, &dealerv1.GetStatementRequest{PlayerId: ann, PageToken: "x"})))
	blames("page_size", errorOf(r.ListChanges(as, &dealerv1.ListChangesRequest{PageSize: -1})))
	blames("wait", errorOf(r.ListChanges(as, &dealerv1.ListChangesRequest{Wait: durationpb.New(time.Hour)})))
	for _, bad := range []string{"x", "-1", "999999"} {
		blames("cursor", errorOf(r.ListChanges(as, &dealerv1.ListChangesRequest{Cursor: bad})))
	}
	moved, _ := r.changesAfter(app, cursor, 0)
	equal(t, "what moved", brief(moved), "")
}

func TestChangesTellEveryKindInOrder(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("club")
	as, ann, gone := r.as(app), r.ensure(app, "ann"), r.ensure(app, "gone")
	r.ensure(r.app("rival"), "ann")
	must(r.grant(app, gone, 1, "k"))
	must(r.grant(app, ann, 5_00, "match cup: prize"))
	must(r.CreateMatch(as, &dealerv1.CreateMatchRequest{Name: "cup", Terms: &dealerv1.MatchTerms{Players: 2, Rounds: 1, BuyInCents: 7_00}}))
	must(r.EnterMatch(as, &dealerv1.EnterMatchRequest{Name: "cup", PlayerId: ann}))
	must(r.CancelMatch(as, &dealerv1.CancelMatchRequest{Name: "cup"}))
	r.changesAfter(app, "", 0)
	must(r.DeletePlayer(as, &dealerv1.DeletePlayerRequest{PlayerId: gone}))
	must(r.charge(app, ann, 1005_00, "all"))
	c := r.sit(app, &dealerv1.Join{PlayerId: ann})
	c.answer(&dealerv1.Command{Kind: &dealerv1.Command_Refill{Refill: &dealerv1.Refill{}}})
	refill := c.asked().BalanceCents
	won := c.round(10_00)

	want := fmt.Sprintf("ann starting_chips 100000 100000; ann grant 500 100500 match cup: prize; ann buy_in -700 99800 cup; "+
		"ann refund 700 100500 cup; ann charge -100500 0 all; ann refill %d %[1]d; ann stake -1000 %d; ann payout %d %d", refill, refill-10_00, won+10_00, refill+won)
	for _, size := range []int32{0, 1, 3} {
		changes, _ := r.changesAfter(app, "", size)
		equal(t, fmt.Sprint("in pages of ", size), brief(changes), want)
	}
	newest := must(r.GetStatement(as, &dealerv1.GetStatementRequest{PlayerId: ann, PageSize: 7}))
	equal(t, "the statement's first line", fmt.Sprint(newest.Changes[0].TableId, " ", newest.Changes[0].Round), c.snapshot.Table.Id+" 1")
	oldest := must(r.GetStatement(as, &dealerv1.GetStatementRequest{PlayerId: ann, PageToken: newest.NextPageToken}))
	equal(t, "its last page", brief(oldest.Changes), "ann starting_chips 100000 100000")
}

func TestAFollowerMissesNoChangeOfPlayersWhoArriveMeanwhile(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("club")
	const writers, each = 4, 15
	var calls sync.WaitGroup
	defer calls.Wait()
	for w := range writers {
		calls.Go(func() {
			for i := range each {
				must(r.grant(app, r.ensure(app, fmt.Sprint(w, "-", i)), 1, "k"))
			}
		})
	}
	balances, cursor := map[string]int64{}, ""
	for seen := 0; seen < 2*writers*each; {
		page := must(r.ListChanges(r.as(app), &dealerv1.ListChangesRequest{Cursor: cursor, Wait: durationpb.New(patience)}))
		if len(page.Changes) == 0 {
			t.Fatalf("only %d changes came", seen)
		}
		for _, change := range page.Changes {
			balances[change.UserId] += change.AmountCents
			equal(t, "the sum of the changes of "+change.UserId, balances[change.UserId], change.BalanceCents)
		}
		seen, cursor = seen+len(page.Changes), page.Cursor
	}
}

func TestPlayersAreListedByBalanceOrWinnings(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("club")
	ann, bo := r.ensure(app, "ann"), r.ensure(app, "bo")
	r.ensure(app, "cy")
	r.ensure(app, "di")
	must(r.grant(app, bo, 1, "k"))
	must(r.charge(app, ann, 500_00, "k"))
	var won int64
	for c := r.sit(app, &dealerv1.Join{PlayerId: ann}); won == 0; {
		won = c.round(1_00)
	}
	listed := func(order dealerv1.PlayerOrder) (users string) {
		for request := (&dealerv1.ListPlayersRequest{Order: order, PageSize: 1}); ; {
			page := must(r.ListPlayers(r.as(app), request))
			p := page.Players[0]
			if users += p.UserId + " "; p.PlayerId == ann {
				equal(t, "ann", fmt.Sprint(p.Name, p.BalanceCents, p.WinningsCents), fmt.Sprint("ann", 500_00+won, won))
			}
			if request.PageToken = page.NextPageToken; page.NextPageToken == "" {
				return users
			}
		}
	}
	equal(t, "by balance", listed(0), "bo cy di ann ")
	equal(t, "by winnings", listed(dealerv1.PlayerOrder_PLAYER_ORDER_WINNINGS), map[bool]string{true: "ann bo cy di ", false: "bo cy di ann "}[won > 0])
}

func TestASignInLinkPutsABrowserInTheAppsNamespace(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("club")
	ann := r.ensure(app, "ann")
	link := func() *dealerv1.CreateSignInLinkResponse {
		return must(r.CreateSignInLink(r.as(app), &dealerv1.CreateSignInLinkRequest{PlayerId: ann}))
	}
	first := link()
	equal(t, "with no known page", first.Url, "/#link?token="+first.Token)
	must(0, service.WritePageURL(r.config.Data, "https://cards.example/"))
	second := link()
	equal(t, "with one", second.Url, "https://cards.example/#link?token="+second.Token)
	wantReason(t, errorOf(r.GetPlayer(r.as(first.Token), &dealerv1.GetPlayerRequest{})), dealerv1.Reason_REASON_BAD_TOKEN)

	general := must(r.CreateTable(r.as(app), &dealerv1.CreateTableRequest{Name: "general"})).Table
	equal(t, "the table that the browser joins", r.sit(second.Token, &dealerv1.Join{Table: "general"}).snapshot.Table.Id, general.Id)
	browser := r.as(second.Token)
	wantReason(t, errorOf(r.CloseTable(browser, &dealerv1.CloseTableRequest{Name: "general"})), dealerv1.Reason_REASON_NOT_ALLOWED)
	wantReason(t, errorOf(r.grant(second.Token, ann, 1, "k")), dealerv1.Reason_REASON_NOT_ALLOWED)
	wantReason(t, errorOf(r.DeletePlayer(browser, &dealerv1.DeletePlayerRequest{PlayerId: ann})), dealerv1.Reason_REASON_NOT_ALLOWED)
	must(r.CreateTable(browser, &dealerv1.CreateTableRequest{Name: "mine"}))
	must(r.CloseTable(r.as(app), &dealerv1.CloseTableRequest{Name: "mine"}))
}
