package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/batch"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// Errors that callers act on. After any other error from a write, it may or may not have happened.
var (
	ErrNotFound = errors.New("not found")
	// ErrFenced means that the table's epoch or version has moved on, or that it is gone. Nothing was written.
	ErrFenced = errors.New("the table has been taken by another dealer")
	// ErrTooManyTables means that NewTable.Limit has been reached.
	ErrTooManyTables = errors.New("too many tables")
	// ErrTablesTooLarge means that NewTable.LimitBytes would be passed.
	ErrTablesTooLarge = errors.New("the tables are too large")
)

// HeldError says that a live dealer other than this one holds the table.
type HeldError struct{ Address string }

func (e *HeldError) Error() string { return fmt.Sprintf("the dealer at %s holds the table", e.Address) }

// MaxPageBytes bounds a page of any list. It is well under the 4 MiB that a gRPC client takes by default.
const MaxPageBytes = 3 << 20

// LeaseTime is how long a dealer counts as alive after a Heartbeat.
const LeaseTime = 5 * time.Second

// Store is one dealer's handle on the database. Every write is on disk before it returns, and concurrent writes
// share a commit.
type Store interface {
	Players
	Identities
	Idlers
	Hosting
	Tables
	History
	Grades
	Records
	Matches
	Leagues
	Economies

	// ID names the database. It is chosen when the database is made.
	ID() string
	// Ledger returns the books that the database belongs to: the zero Mark until BindLedger.
	Ledger(ctx context.Context) (Mark, error)
	// BindLedger records the books if none are recorded yet, and returns those that are.
	BindLedger(ctx context.Context, mark Mark) (Mark, error)
	// Commits counts this handle's commits, and the writes that shared them.
	Commits() batch.Totals
	// SpaceCommits sets the least time between the starts of two.
	SpaceCommits(least time.Duration)
	// Close gives up the lease, so that the tables still held are Orphans at once.
	Close() error
}

// Mark is a ledger, and the highest sequence number that the dealer has relied on.
type Mark struct {
	LedgerID string
	Sequence int64
}

// Player is a player's row.
type Player struct {
	ID        string // sorts by time of creation
	Name      string
	TokenHash []byte // nil for an app's player until they get a sign-in link, and for one whose tokens are all Devices
	AppID     string // empty unless an app made the player
	UserID    string // the app's own id for them
	Funded    bool   // whether the starting chips are known to be granted
	Banned    bool
	Muted     bool
	Deleted   bool
	Refills   int64
	SeenMs    int64 // the last visit: from PlayerByToken, with that token
	KickedMs  int64
}

// App is an app's row.
type App struct {
	ID        string
	Name      string
	TokenHash []byte
}

// Players holds players and apps. A lookup or a change that finds nobody returns ErrNotFound.
type Players interface {
	// AddPlayer returns the new player, or else the one that already has its TokenHash, or its AppID and UserID.
	AddPlayer(ctx context.Context, player Player) (Player, error)
	Player(ctx context.Context, id string) (Player, error)
	PlayerByToken(ctx context.Context, hash []byte) (Player, error)
	// FindPlayers returns the player whose id is the query, or else those whose name it is, oldest first.
	FindPlayers(ctx context.Context, query string, limit int) ([]Player, error)
	// SetFunded also raises the ledger mark to ledgerSequence.
	SetFunded(ctx context.Context, id string, ledgerSequence int64) error
	SetBanned(ctx context.Context, id string, banned bool) error
	// SetToken also ends the player's other tokens, and their link code.
	SetToken(ctx context.Context, id string, hash []byte) error
	// PutApp adds an app. If one has that name, it keeps its ID and takes the new TokenHash.
	PutApp(ctx context.Context, app App) error
	AppByToken(ctx context.Context, hash []byte) (App, error)
	// Revoked returns the ids of the players and apps whose tokens, ban or seats were touched after a cursor, in commit
	// order, and the next cursor. A negative cursor returns no ids and the present cursor.
	Revoked(ctx context.Context, cursor int64) (ids []string, next int64, err error)
}

// NewTable is what never changes about a table.
type NewTable struct {
	Key      string // unique among open tables: a Name's Key, or for a solo table its player's id, a slash and more
	Name     string // empty for a solo table
	Creator  string // a player's or an app's id
	Settings *dealerv1.Settings

	Limit      int // the most named tables that Creator may have, or solo tables that its player may; not stored
	LimitBytes int // unless 0, the most that the settings of those tables may take, with this one's; not stored
}

// Table is a table's row.
type Table struct {
	NewTable
	ID         int64 // never used twice
	SeatsTaken int
	Stopped    string // why, if a fault has stopped it

	// Only Take returns these.
	Epoch   int64  // raised by each Take
	Version int64  // raised by each Write
	Entry   []byte // the last Write's, or nil
}

// Then says what becomes of a table after a Write.
type Then int

// The fates of a table.
const (
	Hold    Then = iota // this dealer goes on holding it
	Release             // nobody holds it, and it needs no recovery
	Remove              // its row is deleted, and its key is free
)

// Write replaces a table's entry and publishes history, all or nothing.
type Write struct {
	Table          int64
	Epoch, Version int64 // as the row must have them. Afterwards its version is Version+1.
	Entry          []byte
	SeatsTaken     int
	Then           Then

	History *stored.History // may be nil
	Rules   []byte          // the encoded dealerv1.Rules of History's rounds, which are stored once for all

	LedgerSequence int64 // the ledger mark is raised to this
}

// Tables holds the journal, and says which dealer holds which table.
type Tables interface {
	// DaySecret returns the secret of a day's daily run, which is the first that any dealer offered for that day.
	DaySecret(ctx context.Context, day string, fresh []byte) ([]byte, error)
	// DaySecrets returns the secrets of the days from one on.
	DaySecrets(ctx context.Context, from string) ([][]byte, error)
	// AddTable makes a table that nobody holds, or else returns the one that has its key.
	AddTable(ctx context.Context, table NewTable) (Table, error)
	// FindTable returns the table with a key, or ErrNotFound.
	FindTable(ctx context.Context, key string) (Table, error)
	// ListTables returns a namespace's named tables that are not unlisted, by name, after a name.
	// Each part of a game's rules that takes over 1 KiB is left out.
	ListTables(ctx context.Context, after Name, limit int) ([]Table, error)
	// ListAllTables is ListTables for every namespace in turn.
	ListAllTables(ctx context.Context, after Name, limit int) ([]Table, error)
	// SetStopped records why a table is stopped, or with "" that it is not.
	SetStopped(ctx context.Context, id int64, cause string) error
	// StoppedTables returns those that are, oldest first.
	StoppedTables(ctx context.Context, limit int) ([]Table, error)

	// Take makes this dealer a table's holder and raises its epoch, and only then reads it.
	// It returns a *HeldError if another dealer holds it and is alive, or ErrNotFound.
	Take(ctx context.Context, id int64) (Table, error)
	// Write returns ErrFenced unless the row has the epoch and the version.
	Write(ctx context.Context, write Write) error

	// Heartbeat renews this dealer's lease. It returns the addresses of the other live dealers, and whether the lease
	// had lapsed, in which case other dealers may have taken its tables. It reports that along with an error too.
	Heartbeat(ctx context.Context) (others []string, lapsed bool, err error)
	// Orphans returns the tables held by a dealer that is not alive. Its cost depends on held tables, not on history.
	Orphans(ctx context.Context, limit int) ([]int64, error)
}

// History holds finished rounds and retired shoes.
type History interface {
	// Rounds returns a player's rounds, newest first and with their rules, from a cursor that is 0 at the start.
	// The next cursor is 0 at the end. A cursor comes from a client: whatever it is, only this player's rounds return.
	Rounds(ctx context.Context, playerID string, cursor int64, limit int) (rounds []*dealerv1.Round, next int64, err error)
	// Shoes returns those of the shoes that are retired. Their ids begin with a time, so they arrive nearly in order.
	Shoes(ctx context.Context, ids [][]byte) ([]*dealerv1.Shoe, error)
	// Prune deletes the rounds that finished and the shoes that were retired before a time, a little at a time so that
	// play goes on. It keeps the rounds that the Records have not counted.
	Prune(ctx context.Context, before time.Time) error
}
