// Package dealer runs Feltwire's dealer: the service that seats players at tables, streams the game to them, and has
// a ledger move their chips. Its contract is feltwire.dealer.v1.
package dealer

import (
	"cmp"
	"context"
	"errors"
	"net"
	"path/filepath"
	"sync"
	"time"

	"google.golang.org/grpc"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/advice"
	"github.com/feltwire/feltwire/services/dealer/internal/api"
	"github.com/feltwire/feltwire/services/dealer/internal/bank"
	"github.com/feltwire/feltwire/services/dealer/internal/economy"
	"github.com/feltwire/feltwire/services/dealer/internal/erasure"
	"github.com/feltwire/feltwire/services/dealer/internal/league"
	"github.com/feltwire/feltwire/services/dealer/internal/lobby"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/meter"
	"github.com/feltwire/feltwire/services/dealer/internal/records"
	"github.com/feltwire/feltwire/services/dealer/internal/skill"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/postgres"
	"github.com/feltwire/feltwire/services/dealer/internal/store/sqlite"
	"github.com/feltwire/feltwire/services/dealer/internal/stream"
)

const (
	drainGrace = 1500 * time.Millisecond
	// Fixed windows spare each small message the ping with which gRPC sizes them.
	streamWindowBytes     = 256 << 10
	connectionWindowBytes = 16 << 20
	maxRequestBytes       = 1 << 20
)

// Run serves until ctx ends, then hands back its tables and returns nil within seconds.
// It fails if the ledger has other books than the dealer's, or older ones. If the ledger is only away, tables wait for it.
func Run(ctx context.Context, cfg Config) error {
	s, err := cfg.resolve()
	if err != nil {
		return err
	}
	listener, tlsConfig, err := service.Endpoint{Addr: s.Listen, TLSCert: s.TLSCert, TLSKey: s.TLSKey, Insecure: s.Insecure}.Listen()
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // the server has closed it, if it got so far
	db, closeStore, err := s.openStore(ctx, listener.Addr())
	if err != nil {
		return err
	}
	defer closeStore()
	ledgerConn, err := service.Dial(service.Target{Addrs: s.Ledger, TLSCA: s.TLSCA, Insecure: s.Insecure, Token: s.ServiceToken})
	if err != nil {
		return err
	}
	defer ledgerConn.Close()

	d := assemble(s, db, ledgerv1.NewLedgerServiceClient(ledgerConn))
	defer d.close()
	if err := d.start(ctx); err != nil {
		return err
	}
	server := service.NewServer(listener, tlsConfig, s.Logger,
		grpc.StaticStreamWindowSize(streamWindowBytes), grpc.StaticConnWindowSize(connectionWindowBytes), grpc.MaxRecvMsgSize(maxRequestBytes))
	gated := server.Behind(d.api.Admit)
	dealerv1.RegisterDealerServiceServer(gated, d.api)
	dealerv1.RegisterAdminServiceServer(gated, d.api)
	trainv1.RegisterTrainServiceServer(gated, d.api.Training())

	ctx, stop := context.WithCancelCause(ctx)
	var background sync.WaitGroup
	d.keepUp(ctx, stop, &background)
	background.Go(func() {
		<-ctx.Done()
		d.hub.Lobby.Drain(drainGrace)
		d.hub.Drain()
	})
	s.nameFavourableRules()
	if s.Ready != nil {
		s.Ready(listener.Addr().String())
	}
	err = server.Serve(ctx, d.health)
	stop(nil)
	background.Wait()
	if cause := context.Cause(ctx); errors.Is(cause, bank.ErrWrongLedger) {
		return cause
	}
	return err
}

func (s settings) openStore(ctx context.Context, listening net.Addr) (store.Store, func(), error) {
	closer := func(db store.Store) {
		if err := db.Close(); err != nil {
			s.Logger.Error("closing the database", "err", err)
		}
	}
	if s.Database != "" {
		address := cmp.Or(s.Advertise, listening.String())
		if host, _, err := net.SplitHostPort(address); err != nil || host == "" || net.ParseIP(host).IsUnspecified() {
			return nil, nil, usage.Errorf("other dealers cannot reach this one at %q: advertise a HOST:PORT", address)
		}
		db, err := postgres.Open(ctx, s.Database, address)
		if errors.Is(err, database.ErrBadURL) {
			err = usage.Mark(err)
		}
		return db, func() { closer(db) }, err
	}
	unlock, err := service.Lock(s.Data, "dealer")
	if err != nil {
		return nil, nil, err
	}
	db, err := sqlite.Open(ctx, filepath.Join(s.Data, "dealer.db"))
	if err != nil {
		unlock()
		return nil, nil, err
	}
	return db, func() {
		closer(db)
		unlock()
	}, nil
}

// A dealer is the service's parts, joined.
type dealer struct {
	settings
	store  store.Store
	ledger *bank.Ledger
	hub    *stream.Hub
	api    *api.Dealer
	upkeep
}

func assemble(s settings, db store.Store, ledgerClient ledgerv1.LedgerServiceClient) *dealer {
	m := meter.New(s.Metrics)
	ledger := bank.NewLedger(ledgerClient, db, m.LedgerBatch)
	ledger.Adopt = s.AdoptLedger
	m.Gauge("ledger_unanswered_seconds", "Age of the oldest call that the ledger has not answered.",
		func() float64 { return ledger.Unanswered().Seconds() })
	m.Counter("journal_commits_total", "Commits of the journal.", func() int64 { return db.Commits().Flushes })
	m.Counter("journal_writes_total", "Writes that shared those commits.", func() int64 { return db.Commits().Items })
	skills, recorder := skill.New(db), records.New(db, s.house, s.Logger)
	matches := &match.Coordinator{Store: db, Ledger: ledger}
	memory := access.NewMemory()
	m.Gauge("charged_bytes", "Memory charged to callers for large requests and custom rules.", memory.InUse)
	hub := stream.NewHub(stream.Config{
		Gate: &access.Gate{Players: db, Ledger: ledger, AdminToken: s.AdminToken, Invite: s.Invite, StartingChips: s.starting},
		Lobby: lobby.New(lobby.Config{
			Store: db, Ledger: ledger, Meter: m, Logger: s.Logger, Refill: s.refill, Refills: s.refills(db), Stakes: s.stakes,
			House: s.house, Stats: recorder.Stats, RankOpen: recorder.RankOpen, AddSkill: skills.Add, Fields: matches, Memory: memory,
		}),
		Peers:   &stream.Peers{Target: service.Target{TLSCA: s.TLSCA, Insecure: s.Insecure}},
		Matches: matches, Leagues: &league.Organizer{Store: db, Matches: matches}, Memory: memory, Meter: m, Logger: s.Logger,
	})
	matches.Lobby = hub.Lobby
	services := api.New(api.Config{
		Store: db, Hub: hub, Adviser: advice.New(), Logger: s.Logger, GatewayToken: s.GatewayToken, StakedRules: s.StakedRules,
		Recorder: recorder, Skill: skills, Eraser: &erasure.Eraser{Store: db, Ledger: ledger, Lobby: hub.Lobby, Matches: matches},
		Economy:    economy.New(db, hub.Gate, recorder),
		PageURL:    func() string { return service.ReadPageURL(s.Data) },
		SaveInvite: func(invite string) error { return service.WriteSecret(s.Data, service.InviteFile, invite) },
	})
	return &dealer{settings: s, upkeep: newUpkeep(s.Logger), store: db, ledger: ledger, hub: hub, api: services}
}

func (d *dealer) close() {
	d.hub.Peers.Keep(nil)
	d.ledger.Close()
	d.hub.Wait()
	d.logged("storing grades", d.api.Skill.Store)(context.Background())
}
