package simulation

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/test/bufconn"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/bank"
	"github.com/feltwire/feltwire/services/dealer/internal/league"
	"github.com/feltwire/feltwire/services/dealer/internal/lobby"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/meter"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/sqlite"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
	"github.com/feltwire/feltwire/services/ledger"
)

const serviceToken = "simulation-service-token-0123456789"

// ledgerHost is a connection to whichever run of the ledger is up.
type ledgerHost struct {
	*service.Conn
	t      *testing.T
	dir    string
	retain time.Duration
	stop   func()
}

func startLedger(t *testing.T, dir string) *ledgerHost {
	h := &ledgerHost{t: t, dir: dir, stop: func() {}}
	h.restart()
	return h
}

func (h *ledgerHost) restart() {
	h.stop()
	listener, ended := bufconn.Listen(1<<16), make(chan error)
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		ended <- ledger.Run(ctx, ledger.Config{Data: h.dir, Listener: listener, ServiceToken: serviceToken, Retain: h.retain})
	}()
	conn, err := service.Dial(service.Target{Addrs: []string{"127.0.0.1:1"}, Token: serviceToken},
		grpc.WithContextDialer(func(ctx context.Context, _ string) (net.Conn, error) { return listener.DialContext(ctx) }))
	check(h.t, err)
	h.Conn, h.stop = conn, func() {
		conn.Close()
		cancel()
		check(h.t, <-ended)
	}
	_, err = h.client().GetInfo(ctx, &ledgerv1.GetInfoRequest{})
	check(h.t, err)
}

func (h *ledgerHost) client() ledgerv1.LedgerServiceClient { return ledgerv1.NewLedgerServiceClient(h) }

// dealer is one run of a dealer. It is its own lobby's store and ledger, and passes each call through the gate.
type dealer struct {
	store.Store
	world   *world
	number  int
	bank    *bank.Ledger
	lobby   *lobby.Lobby
	matches *match.Coordinator
	leagues *league.Organizer
	ctx     context.Context
	cancel  context.CancelFunc
	dead    atomic.Bool
	// tableChips says whether this run of the dealer stakes no rules at all.
	tableChips bool
}

// startDealer leaves the earlier dealers running, which makes zombies of them.
func (w *world) startDealer() {
	d := &dealer{world: w, number: len(w.dealers) + 1, tableChips: w.chance(w.tableChips)}
	d.ctx, d.cancel = context.WithCancel(context.Background())
	var err error
	d.Store, err = sqlite.Open(d.ctx, filepath.Join(w.dir, "dealer.db"))
	check(w.t, err)
	m := meter.New(nil)
	d.bank = bank.NewLedger(w.books.client(), d.Store, m.LedgerBatch)
	d.matches = &match.Coordinator{Store: d, Ledger: d}
	d.lobby = lobby.New(lobby.Config{
		Memory: access.NewMemory(),
		Store:  d, Ledger: d, Fields: d.matches, Meter: m, Logger: slog.New(alarm{slog.DiscardHandler, w.witness}),
		Refill: smallPurse, Stakes: d,
	})
	d.matches.Lobby, d.leagues = d.lobby, &league.Organizer{Store: d, Matches: d.matches}
	w.dealers = append(w.dealers, d)
	check(w.t, d.bank.Check(d.ctx))
}

// kill lets nothing more out of the dealer, but for the calls that it has already sent.
func (d *dealer) kill() {
	d.dead.Store(true)
	d.cancel()
	d.lobby.Drain(0)
}

func (d *dealer) close() {
	d.bank.Close()
	check(d.world.t, d.Close())
}

func (d *dealer) recover() {
	d.world.log("dealer %d recovers", d.number)
	go d.lobby.Recover(d.ctx) //nolint:errcheck // it meets the injected faults
	if d.world.hasMatch {
		go d.matches.Sweep(d.as("the sweep")) //nolint:errcheck // it meets faults too
	}
}

func (d *dealer) closeTable(name string) {
	go d.lobby.Close(d.as("the operator"), access.Caller{Role: access.Admin}, name) //nolint:errcheck // it meets faults too
}

type callerKey struct{}

func (d *dealer) as(caller string) context.Context {
	return context.WithValue(d.ctx, callerKey{}, caller)
}

func (d *dealer) FindTable(ctx context.Context, key string) (store.Table, error) {
	return gate(ctx, d, find, fmt.Sprint("for ", ctx.Value(callerKey{})), func(ctx context.Context) (store.Table, error) {
		return d.Store.FindTable(ctx, key)
	})
}

func (d *dealer) Take(ctx context.Context, id int64) (store.Table, error) {
	return gate(ctx, d, take, fmt.Sprint("table ", id), func(ctx context.Context) (store.Table, error) {
		row, err := d.Store.Take(ctx, id)
		if err == nil {
			d.world.witness.taken(row)
		}
		return row, err
	})
}

func (d *dealer) Write(ctx context.Context, w store.Write) error {
	about := fmt.Sprintf("table %d, epoch %d, version %d", w.Table, w.Epoch, w.Version)
	_, err := gate(ctx, d, write, about, func(ctx context.Context) (any, error) {
		err := d.Store.Write(ctx, w)
		if err == nil {
			d.world.witness.written(w)
		} else if errors.Is(err, store.ErrFenced) {
			d.world.count("write fenced")
		}
		return nil, err
	})
	return err
}

func (d *dealer) Apply(ctx context.Context, operations []*ledgerv1.Operation) ([]*ledgerv1.Answer, error) {
	return gate(ctx, d, apply, operations[0].Reference, func(ctx context.Context) ([]*ledgerv1.Answer, error) {
		answers, err := d.bank.Apply(ctx, operations)
		d.world.witness.sequence = max(d.world.witness.sequence, d.bank.Sequence())
		d.world.witness.answered(operations, answers)
		if err == nil && answers[0].Status == ledgerv1.Status_STATUS_INSUFFICIENT_CHIPS {
			d.world.count("stake refused")
			if d.world.witness.settlesAtOnce[string(operations[0].Id)] {
				d.world.count("stake refused with its settlement waiting")
			}
		}
		return answers, err
	})
}

func (d *dealer) Balance(ctx context.Context, account string, known int64) (int64, error) {
	return gate(ctx, d, balance, "", func(ctx context.Context) (int64, error) { return d.bank.Balance(ctx, account, known) })
}

func (d *dealer) Staked(ctx context.Context, wagerID []byte) (int64, error) {
	return gate(ctx, d, balance, "", func(ctx context.Context) (int64, error) { return d.bank.Staked(ctx, wagerID) })
}

func (d *dealer) OpenWagers(ctx context.Context, prefix string) ([]*ledgerv1.Wager, error) {
	return d.bank.OpenWagers(ctx, prefix)
}

func (d *dealer) Sequence() int64 { return d.bank.Sequence() }

func (d *dealer) MaxPayout() chips.Chips { return d.bank.MaxPayout() }

func (d *dealer) Allows(context.Context, string, games.Kind) (bool, error) { return !d.tableChips, nil }

// alarm hears of the tables that a fault has stopped.
type alarm struct {
	slog.Handler
	witness *witness
}

func (alarm) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelError }

func (a alarm) Handle(_ context.Context, record slog.Record) error {
	for attr := range record.Attrs {
		if err, ok := attr.Value.Any().(error); ok && errors.As(err, new(table.Fault)) {
			a.witness.alarm(err)
		}
	}
	return nil
}
