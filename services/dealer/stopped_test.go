package dealer_test

import (
	"context"
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer"
)

func (r *rig) stoppedTables() []*dealerv1.StoppedTable {
	return must(r.admin.ListStoppedTables(r.as(adminToken), &dealerv1.ListStoppedTablesRequest{})).Tables
}

func TestStoppedTablesAreShownAndClosedWithTheirStakesReturned(t *testing.T) {
	t.Parallel()
	r := start(t)
	p := r.register("ann")
	joins := []*dealerv1.Join{{Table: "t", Settings: unhurried(asking())}, {Settings: asking()}, {Key: "sound", Settings: asking()}}
	for _, join := range joins {
		c := r.sit(p.token, join)
		c.answer(sdk.Bet(10_00))
		c.asked()
	}
	r.stopDealer()
	db := must(sql.Open("sqlite", filepath.Join(r.config.Data, "dealer.db")))
	must(db.Exec("UPDATE tables SET entry = x'ff', version = version + 100 WHERE id < 3"))
	equal(t, "closing", db.Close(), nil)
	r.startDealer()
	for _, join := range joins[:2] {
		c := r.open(p.token)
		c.join(join)
		c.refused(dealerv1.Reason_REASON_TABLE_STOPPED)
	}

	equal(t, "listed as stopped", must(r.ListTables(r.as(p.token), &dealerv1.ListTablesRequest{})).Tables[0].Stopped, true)
	wantReason(t, errorOf(r.CloseTable(r.as(p.token), &dealerv1.CloseTableRequest{Name: "t"})), dealerv1.Reason_REASON_TABLE_STOPPED)
	stopped := r.stoppedTables()
	equal(t, "stopped tables", len(stopped), 2)
	for _, table := range stopped {
		equal(t, table.Cause, strings.HasPrefix(table.Cause, "reading the journal"), true)
		must(r.CloseTable(r.as(adminToken), &dealerv1.CloseTableRequest{Name: table.Key}))
	}
	equal(t, "stopped tables afterwards", len(r.stoppedTables())+int(r.metric("stopped_tables")), 0)
	equal(t, "the balance, with one hand open", r.balance(p), 990_00)
	r.sit(p.token, joins[2]).finish()
	r.sit(p.token, joins[1]).round(1_00)
	if books := r.audit(); !books.Ok || books.OpenWagers != 0 {
		t.Errorf("the audit says %v", books)
	}
}

func TestClosingAStoppedTablePaysTheRoundThatItHadFinished(t *testing.T) {
	t.Parallel()
	r := start(t)
	p := r.register("ann")
	c := r.sit(p.token, &dealerv1.Join{Settings: asking()})
	c.answer(sdk.Bet(10_00))
	c.asked()
	l := r.interpose()
	c = r.sit(p.token, &dealerv1.Join{Settings: asking()})
	l.locked(func() { l.refuses = true })
	c.answer(sdk.Blackjack(stand))
	c.detached(dealerv1.Reason_REASON_TABLE_STOPPED)
	l.locked(func() { l.refuses = false })

	must(r.CloseTable(r.as(adminToken), &dealerv1.CloseTableRequest{Name: r.stoppedTables()[0].Key}))
	round := must(r.ListRounds(r.as(p.token), &dealerv1.ListRoundsRequest{})).Rounds[0]
	equal(t, "balance", r.balance(p), 1000_00+net(round.Result))
	equal(t, "revealed shoes", len(must(r.GetShoes(r.as(p.token), &dealerv1.GetShoesRequest{Ids: [][]byte{round.ShoeId}})).Shoes), 1)
}

func TestANewDatabaseBesideUsedBooksIsRefused(t *testing.T) {
	t.Parallel()
	r := start(t)
	r.register("ann")
	r.stopDealer()
	r.config.Data = t.TempDir()
	for range 2 { // the first try leaves a database, which is still new
		ctx, stop := context.WithCancel(t.Context())
		config := r.config
		config.Ready = func(string) { stop() }
		if err := dealer.Run(ctx, config); err == nil || !strings.Contains(err.Error(), "restore both from one backup") {
			t.Errorf("got %v", err)
		}
		stop()
	}
	r.config.AdoptLedger = true
	r.startDealer()
	r.plays()
}
