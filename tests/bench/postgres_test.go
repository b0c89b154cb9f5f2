package bench

import (
	"context"
	"fmt"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// BenchmarkPostgres runs the server on the same cores as the services and the bots. Its CPU and memory are not counted.
func BenchmarkPostgres(b *testing.B) {
	onSQLite := serve(b)
	baseline := bots(b, onSQLite, onAStreamEach)(*span)
	onSQLite.Kill()
	dealer := serve(b, "--database", pgtest.Start(b).URL)
	f := bots(b, dealer, onAStreamEach)(*span)
	report(b, f, dealer)
	b.ReportMetric(baseline.roundRate(), "sqlite-rounds/s")
	b.ReportMetric(f.roundRate()/baseline.roundRate(), "of-sqlite")
}

// BenchmarkRelay plays the same load at the dealer that holds the tables, and through another.
func BenchmarkRelay(b *testing.B) {
	cluster := pgtest.Start(b)
	for _, tables := range []int{1000, 1} {
		for _, route := range []string{"direct", "relayed"} {
			b.Run(fmt.Sprintf("%s-%d", route, tables), func(b *testing.B) {
				data := b.TempDir()
				shared := []string{"--listen", "127.0.0.1:0", "--data", data, "--database", cluster.NewDatabase(b)}
				ledger := testbin.Start(b, append([]string{"ledger"}, shared...)...)
				dealer := append([]string{"dealer", "--ledger", ledger.Addr}, shared...)
				holder, other := testbin.Start(b, dealer...), testbin.Start(b, dealer...)
				hold(b, holder, data, tables)
				entry := map[string]*testbin.Service{"direct": holder, "relayed": other}[route]
				f := bots(b, entry, fmt.Sprintf("--bots %d --table t --tables %d", tables, tables))(*span / 2)
				report(b, f, ledger, holder, other)
			})
		}
	}
}

// hold makes the tables that `bot --table t --tables N` joins, and keeps each at a dealer by watching it until a bot sits.
func hold(b *testing.B, dealer *testbin.Service, data string, tables int) {
	client, err := sdk.Dial(dealer.Addr)
	check(b, err)
	b.Cleanup(func() { check(b, client.Close()) })
	adminToken, err := service.ReadSecret(data, service.AdminTokenFile)
	check(b, err)
	issued, err := client.WithToken(adminToken).Admin().IssueAppToken(b.Context(), &dealerv1.IssueAppTokenRequest{Name: "bench"})
	check(b, err)
	app := client.WithToken(issued.Token).Dealer()
	for i := range tables {
		name := fmt.Sprint("t-", i+1)
		if tables == 1 {
			name = "t"
		}
		_, err := app.CreateTable(b.Context(), &dealerv1.CreateTableRequest{Name: name, Settings: &dealerv1.Settings{Seats: 1}})
		check(b, err)
		ctx, stop := context.WithCancel(b.Context())
		watch, err := app.Watch(ctx, &dealerv1.WatchRequest{Table: name})
		check(b, err)
		_, err = watch.Recv() // the snapshot
		check(b, err)
		go func() {
			defer stop()
			_, _ = watch.Recv() // a bot has sat down, or the run is over
		}()
	}
}
