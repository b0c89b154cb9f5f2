// Package lobby finds, makes and opens tables. It decides what kind each is, by the journal and the bank that it hands
// it, and brings back those that a crash or a failed write left unattended.
package lobby

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/meter"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	maxTablesPerPlayer = 100
	maxTablesPerApp    = 100_000
	maxSoloTables      = 10_000
	maxKeyBytes        = 64
	maxOpenAttempts    = 5
)

// Ledger is the bank of staked tables.
type Ledger interface {
	table.Books
	// Sequence returns how far the books have got, at least.
	Sequence() int64
}

// Config is what a Lobby works with.
type Config struct {
	Store   store.Tables
	Ledger  Ledger
	Fields  Fields
	Memory  *access.Memory
	Meter   *meter.Meter
	Logger  *slog.Logger
	Refill  chips.Chips
	Refills table.Refills // nil if there is no limit on their number
	Stakes  Stakes
	House   all.House
	Stats   func(ctx context.Context, playerID string) (*dealerv1.Stats, error)
	// These two may be nil. AddSkill takes the Key of the table's rules.
	AddSkill func(playerID, key string, grade *dealerv1.Grade)
	RankOpen func(ctx context.Context, taken store.Table, scoring *games.Scoring, playerID string, round *dealerv1.Round) error
}

// Lobby holds the tables that are in memory. Its calls return a *store.HeldError for a table that another dealer holds.
type Lobby struct {
	Config
	ctx    context.Context // of every table
	cancel context.CancelFunc
	loaded atomic.Int64
	rules  rulesShelf
	kinds  *lru.Cache[string, games.Kind] // by their rules, encoded
	// tableChips says, by id, whether a table plays for them. That cannot change while the dealer runs.
	tableChips *lru.Cache[int64, bool]
	warn       rate.Sometimes // a failed disk fails every table at once

	mu       sync.Mutex
	slots    map[int64]*slot
	byKey    map[string]*slot // those that have loaded
	failures map[int64]failure
	draining bool
}

// New returns an empty lobby. Drain it when done.
func New(cfg Config) *Lobby {
	ctx, cancel := context.WithCancel(context.Background())
	l := &Lobby{
		Config: cfg, ctx: ctx, cancel: cancel, warn: rate.Sometimes{Interval: 5 * time.Second},
		slots: map[int64]*slot{}, byKey: map[string]*slot{}, failures: map[int64]failure{},
		rules: rulesShelf{memory: cfg.Memory, house: cfg.House, inUse: map[string]*sharedRules{}},
	}
	l.tableChips, _ = lru.New[int64, bool](cachedChipKinds) // It fails only for a size below 1.
	l.kinds, _ = lru.New[string, games.Kind](cachedKinds)
	cfg.Meter.Gauge("tables", "Tables in memory.", func() float64 { return float64(l.loaded.Load()) })
	cfg.Meter.Gauge("stopped_tables", "Tables stopped by a fault.", func() float64 { return float64(len(l.failed(failure.isFault))) })
	return l
}

// Join seats a link at the table that a Join asks for, and returns that table.
func (l *Lobby) Join(ctx context.Context, caller access.Caller, join *dealerv1.Join, link *table.Link) (*table.Table, error) {
	if len(join.GetKey()) > maxKeyBytes {
		return nil, refusal.BadRequest("a seat's key is at most %d bytes, not %d", maxKeyBytes, len(join.Key))
	}
	find := func() (*slot, error) { return l.named(ctx, caller, join) }
	if join.GetTable() == "" {
		find = func() (*slot, error) { return l.solo(ctx, caller, join.GetSettings(), link) }
	}
	return use(find, func(s *slot) error {
		if s.row.Name != "" { // a solo table was checked as it was made
			if err := l.unlock(ctx, s.row.Settings, link.PlayerID); err != nil {
				return err
			}
			link.MayControl = caller.Owns(s.row.Creator)
		}
		return s.table.Join(link)
	})
}

// Watch adds a spectator to a named table, and returns that table.
func (l *Lobby) Watch(ctx context.Context, caller access.Caller, name string, link *table.Link) (*table.Table, error) {
	return use(func() (*slot, error) { return l.named(ctx, caller, &dealerv1.Join{Table: name}) },
		func(s *slot) error {
			link.MayControl = caller.Owns(s.row.Creator)
			return s.table.Watch(link)
		})
}

// use tries again if the table leaves memory between being found and being used.
func use(find func() (*slot, error), do func(*slot) error) (*table.Table, error) {
	for range maxOpenAttempts {
		s, err := find()
		if err == nil {
			if err = do(s); err == nil {
				return s.table, nil
			}
		}
		if !errors.Is(err, table.ErrEnded) && !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
	}
	return nil, refusal.StoreAway
}

// Create makes a named table, or returns the one that has the same settings.
func (l *Lobby) Create(ctx context.Context, caller access.Caller, name string, asked *dealerv1.Settings) (*dealerv1.Table, error) {
	row, settings, err := l.add(ctx, caller, name, asked)
	if err != nil {
		return nil, err
	}
	if !sameSettings(row.Settings, settings) {
		return nil, differs(row, "has other settings")
	}
	if settings.Practice != nil { // it must be held by somebody, who will remove it if nobody comes
		s, err := l.openFor(caller, row)
		if err == nil {
			row = s.row
		} else if !errors.As(err, new(*store.HeldError)) {
			return nil, err
		}
	}
	return l.describeFor(ctx, caller, row)
}

// Describe returns a named table.
func (l *Lobby) Describe(ctx context.Context, name store.Name) (*dealerv1.Table, error) {
	row, err := l.find(ctx, name)
	if err != nil {
		return nil, err
	}
	return describe(row), nil
}

// List returns the listed tables after a name, without the large parts of their rules. The operator sees those of
// every namespace, by their keys.
func (l *Lobby) List(ctx context.Context, caller access.Caller, after string, limit int) ([]*dealerv1.Table, error) {
	list := l.Store.ListTables
	if caller.Role == access.Admin {
		list = l.Store.ListAllTables
	}
	rows, err := list(ctx, caller.Named(after), limit)
	tables := make([]*dealerv1.Table, len(rows))
	for i, row := range rows {
		if tables[i], err = l.describeFor(ctx, caller, row); err != nil {
			return nil, err
		}
		if caller.Role == access.Admin {
			tables[i].Name = row.Key
		}
	}
	return tables, err
}

func (l *Lobby) find(ctx context.Context, name store.Name) (store.Table, error) {
	return l.findWith(ctx, l.Store.FindTable, name)
}

func (l *Lobby) findWith(ctx context.Context, lookUp func(context.Context, string) (store.Table, error), name store.Name) (_ store.Table, err error) {
	if name.Name, err = CheckName("table", name.Name); err != nil { // Otherwise it could spell another namespace's key.
		return store.Table{}, err
	}
	row, err := lookUp(ctx, name.Key())
	return row, notFound(err, name.Name)
}

func notFound(err error, name string) error {
	if errors.Is(err, store.ErrNotFound) {
		return refusal.New(dealerv1.Reason_REASON_TABLE_NOT_FOUND, "there is no table named %.80q", name)
	}
	return err
}

// add returns the table that has the name, made if need be, and the settings that a new one gets.
func (l *Lobby) add(ctx context.Context, caller access.Caller, name string, asked *dealerv1.Settings) (store.Table, *dealerv1.Settings, error) {
	name, err := CheckName("table", name)
	if err != nil {
		return store.Table{}, nil, err
	}
	settings, _, err := l.resolve(asked, false)
	if err != nil {
		return store.Table{}, nil, err
	}
	limit := maxTablesPerPlayer
	if caller.Role != access.Player {
		limit = maxTablesPerApp
	}
	row, err := l.addTable(ctx, caller, store.NewTable{
		Key: caller.Named(name).Key(), Name: name, Creator: caller.ID, Settings: settings, Limit: limit,
	})
	if errors.Is(err, store.ErrTooManyTables) {
		err = refusal.Limit("you have made %d named tables, which is the limit: close one", limit)
	}
	return row, settings, err
}

func (l *Lobby) named(ctx context.Context, caller access.Caller, join *dealerv1.Join) (*slot, error) {
	row, err := l.findWith(ctx, l.heldOrStored, caller.Named(join.Table))
	if refusal.Is(err, dealerv1.Reason_REASON_TABLE_NOT_FOUND) && join.Settings != nil {
		row, _, err = l.add(ctx, caller, join.Table, join.Settings)
	}
	if err != nil {
		return nil, err
	}
	if err := l.suits(row, join.Settings); err != nil {
		return nil, err
	}
	return l.openFor(caller, row)
}

func (l *Lobby) solo(ctx context.Context, caller access.Caller, asked *dealerv1.Settings, link *table.Link) (*slot, error) {
	settings, kind, err := l.resolve(asked, true)
	if err != nil {
		return nil, err
	}
	if settings.Practice != nil {
		return l.openPrivate(caller, store.Table{NewTable: store.NewTable{Creator: caller.ID, Settings: settings}})
	}
	if kind.Day != "" { // with a second seat, a player could see the cards before the try that counts
		link.Key = ""
	}
	// A table's name has no slash. The hash keeps any key and any rules short and printable.
	sum := sha256.Sum256([]byte(hex.EncodeToString([]byte(link.Key)) + " " + kind.Key))
	key := link.PlayerID + "/" + hex.EncodeToString(sum[:12])
	row, err := l.heldOrStored(ctx, key)
	if errors.Is(err, store.ErrNotFound) {
		if err := l.unlock(ctx, settings, link.PlayerID); err != nil {
			return nil, err
		}
		row, err = l.addTable(ctx, caller, store.NewTable{Key: key, Creator: caller.ID, Settings: settings, Limit: maxSoloTables})
	}
	if errors.Is(err, store.ErrTooManyTables) {
		err = refusal.Limit("this player has seats kept at %d solo tables, which is the limit: return to one, and leave it", maxSoloTables)
	}
	if err != nil {
		return nil, err
	}
	s, err := l.openFor(caller, row)
	if err != nil {
		return nil, err
	}
	return s, renew(s, kind)
}
