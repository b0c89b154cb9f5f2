package database

import (
	"context"
	"errors"
	"net/url"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/feltwire/feltwire/internal/testkit/faultproxy"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
)

func TestTheWatchdogEndsALostQueryAndSparesALongOne(t *testing.T) {
	t.Parallel()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	address, err := url.Parse(pgtest.Start(t).URL)
	check(err)
	link := faultproxy.Start(t, address.Host)
	address.Host = link.Addr
	config, err := parsePostgres(address.String())
	check(err)
	config.AfterConnect = func(context.Context, *pgx.Conn) error { return nil }
	watch(config)
	pool, err := pgxpool.NewWithConfig(ctx, config)
	check(err)
	defer pool.Close()

	lost, err := pool.Acquire(ctx)
	check(err)
	defer lost.Release()
	link.Set(faultproxy.BlackHole)
	link.Set(faultproxy.None)
	ended := make(chan error)
	go func() { ended <- lost.Ping(ctx) }()
	if _, err := pool.Exec(ctx, "SELECT pg_sleep($1)", 2*silenceLimit.Seconds()); err != nil {
		t.Errorf("the long query: %v", err)
	}
	if err := <-ended; !errors.Is(err, errSilent) {
		t.Errorf("the lost query: %v", err)
	}
}
