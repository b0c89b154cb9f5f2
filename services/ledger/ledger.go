// Package ledger runs Feltwire's ledger: a gRPC service that keeps double-entry books of play-money chips.
package ledger

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"google.golang.org/grpc"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/services/ledger/internal/api"
	"github.com/feltwire/feltwire/services/ledger/internal/store"
)

const (
	defaultListen = "127.0.0.1:2122"
	name          = "ledger" // of the database and of the lock
	pruneGrace    = 10 * time.Minute
)

// Config sets up a ledger. Only Data is needed.
type Config struct {
	// Data is the folder for ledger.db and service.token.
	Data string
	// Database is a postgres:// URL, which several ledgers may share. Without it, the books are in Data.
	Database string
	// Listen is HOST:PORT, by default 127.0.0.1:2122. An address other than loopback needs TLS or Insecure.
	Listen string
	// TLSCert and TLSKey are PEM files.
	TLSCert, TLSKey string
	// Insecure allows any address without TLS.
	Insecure bool
	// Listener, if set, is served as it is, in place of the four fields above. Run closes it.
	Listener net.Listener
	// ServiceToken has every scope, and manages named tokens. By default it is Data's service.token, made once.
	ServiceToken string
	// Retain is how long closed records are kept. 0 keeps them all.
	Retain time.Duration

	// Passive serves books that exist already, beside any ledger that runs on them, and refuses to move chips.
	// It leaves an older schema as it is.
	Passive bool

	// Logger and Metrics may be nil.
	Logger  *slog.Logger
	Metrics prometheus.Registerer
	// Ready, if set, is called with the address once the ledger listens.
	Ready func(addr string)
}

// Run serves until ctx ends, and then drains within seconds and returns nil. It stops with an error if a batch finds
// the books damaged.
func Run(ctx context.Context, config Config) (err error) {
	listener, tlsConfig, err := config.listen()
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // once served, it is closed already
	token, err := service.FolderToken(config.ServiceToken, config.Data)
	if err != nil {
		return err
	}
	if config.Database == "" && !config.Passive {
		unlock, err := service.Lock(config.Data, name)
		if err != nil {
			return err
		}
		defer unlock()
	}
	books, err := config.open(ctx)
	if errors.Is(err, database.ErrBadURL) {
		return usage.Mark(err)
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, books.Close()) }()

	logger := cmp.Or(config.Logger, slog.New(slog.DiscardHandler)).With("service", "ledger")
	// Fixed windows spare each call the ping with which gRPC would size them.
	server := service.NewServer(listener, tlsConfig, logger,
		grpc.StaticStreamWindowSize(1<<20), grpc.StaticConnWindowSize(service.MaxMessageBytes), grpc.NumStreamWorkers(4))
	handlers, err := api.New(server.Draining(), books, api.Options{ServiceToken: token, Passive: config.Passive, Metrics: config.Metrics})
	if err != nil {
		return err
	}
	defer handlers.Close()
	ledgerv1.RegisterLedgerServiceServer(server.Behind(handlers.Admit), handlers)

	var pruning sync.WaitGroup
	defer pruning.Wait()
	if config.Retain > 0 {
		pruning.Go(func() { prune(server.Draining(), books, config.Retain, logger) })
	}
	if config.Ready != nil {
		config.Ready(listener.Addr().String())
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	err = server.Serve(ctx, func(ctx context.Context) error {
		err := books.Check(ctx)
		if database.IsDamage(err) {
			stop(fmt.Errorf("%s: %w", config.place().Describe(name), err))
		}
		return err
	})
	if cause := context.Cause(ctx); database.IsDamage(cause) {
		return cause
	}
	return err
}

func (c Config) listen() (net.Listener, *tls.Config, error) {
	if c.Listener != nil {
		return c.Listener, nil, nil
	}
	return service.Endpoint{Addr: cmp.Or(c.Listen, defaultListen), TLSCert: c.TLSCert, TLSKey: c.TLSKey, Insecure: c.Insecure}.Listen()
}

func (c Config) open(ctx context.Context) (*store.Store, error) {
	upTo := database.Latest
	if c.Passive {
		upTo = database.AsItIs
		if exists, err := c.place().Has(ctx, name); err != nil {
			return nil, err
		} else if !exists {
			return nil, fmt.Errorf("there is no ledger here: %s is missing or empty", c.place().Describe(name))
		}
	}
	if c.Database == "" {
		return store.OpenSQLite(ctx, c.place().File(name), upTo)
	}
	return store.OpenPostgres(ctx, c.Database, upTo)
}

// prune deletes old records ten times in each span of retain, though at least once a minute.
func prune(ctx context.Context, books *store.Store, retain time.Duration, logger *slog.Logger) {
	// After a long outage or a restore, dealers must first repeat their unanswered operations, whose ids would expire.
	select {
	case <-time.After(min(retain, pruneGrace)):
	case <-ctx.Done():
	}
	trouble := &service.Trouble{Logger: logger, Failing: "cannot prune"}
	service.Every(ctx, min(max(retain/10, 100*time.Millisecond), time.Minute), func() {
		trouble.Note(ctx, books.Prune(ctx, time.Now().Add(-retain)))
	})
}
