package store

import (
	"context"
	"errors"

	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// ErrTooManyMatches means that one of the MatchLimits has been reached.
var ErrTooManyMatches = errors.New("too many matches")

// Match is a match's row.
type Match struct {
	*stored.Match
	AppID   string // of its namespace
	Version int64  // raised by each PutMatch
	// DueMs is when it next needs a dealer's attention, or 0 if it never will, which makes it finished.
	DueMs int64

	Number int64 // in its league, if it has one
	// Members are written along with a league's match as it starts and as it ends. No read returns them.
	Members []Member
}

// FullName returns the match's name in its namespace.
func (m Match) FullName() Name { return Name{AppID: m.AppID, Name: m.Name} }

// MatchLimits bound how many matches a namespace keeps.
type MatchLimits struct {
	PerCreator, InAll int // unfinished
	Finished          int // past which the oldest are deleted
}

// Matches holds matches. No dealer owns one: any may change it, from the version that it has read.
type Matches interface {
	// AddMatch returns the new match, or else the unfinished one that has its name, or ErrTooManyMatches or ErrNameTaken.
	AddMatch(ctx context.Context, match Match, limits MatchLimits) (Match, error)
	// Match returns the match with a name, or ErrNotFound.
	Match(ctx context.Context, name Name) (Match, error)
	// PutMatch returns ErrFenced unless the row has the match's id and version, and each of its Members' rows has theirs.
	// It raises the ledger mark too, and adds a Result for each of those members.
	PutMatch(ctx context.Context, match Match, ledgerSequence int64) error
	// Matches returns a namespace's unfinished matches and then the rest, each newest first. Leagues' are left out.
	Matches(ctx context.Context, appID string, limit int) ([]Match, error)
	// AllMatches is Matches for all namespaces together, with the unfinished matches of their leagues.
	AllMatches(ctx context.Context, limit int) ([]Match, error)
	// DueMatches returns the names of those that are due by a time.
	DueMatches(ctx context.Context, nowMs int64) ([]Name, error)
}
