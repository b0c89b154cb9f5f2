package store

import (
	"context"
	"errors"
	"strconv"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// ErrNameTaken means that a league and an unfinished match would have the same name.
var ErrNameTaken = errors.New("the name is taken")

const (
	// KeptResults is how many of a member's latest results are kept.
	KeptResults = 1000
	// KeptLeagueMatches is how many of a league's latest matches are kept.
	KeptLeagueMatches = 100_000
	// NumberMark separates a league's name from the number in the name of each of its matches. No other name has it.
	NumberMark = ":"
)

// League is a league's row.
type League struct {
	Name                Name
	ID                  string // tells it from other leagues that have had its name
	Creator, CreatorTag string
	QuickMatch          bool
	Terms               *dealerv1.MatchTerms
	Matches             int64 // how many it has started
}

// MatchName returns the name of one of the league's matches.
func (l League) MatchName(number int64) Name {
	return Name{AppID: l.Name.AppID, Name: l.Name.Name + NumberMark + strconv.FormatInt(number, 10)}
}

// Member is the row of a player in a league.
type Member struct {
	*stored.Member
	ID, LeagueID, PlayerID string
	Version                int64   // raised by each write, and 0 before the first
	EnteredMs              int64   // when they asked for a match, or 0 if they are not waiting for one
	LastMatch              int64   // the number of the last match that they were seated in, or 0
	Rating                 float64 // what the standings are ordered by
}

// Result is what one of a league's matches left a member with.
type Result struct {
	Number, FinishedMs int64
	Rating, Deviation  float64
}

// LeagueLimits bound how many leagues a namespace has.
type LeagueLimits struct{ PerCreator, InAll int }

// Leagues holds leagues and their members. Their matches are read and changed through Matches. A lookup that finds
// nothing returns ErrNotFound.
//
// A league's finished match is stored without its players' ids and names, which are read from their members' rows.
// So erasing a player rewrites no match, however many they have played.
type Leagues interface {
	// AddLeague returns the new league, or else the one that has its name, or ErrNameTaken or ErrTooManyMatches.
	AddLeague(ctx context.Context, league League, limits LeagueLimits) (League, error)
	League(ctx context.Context, name Name) (League, error)
	// Leagues returns a namespace's leagues: those for quick matches, and then those with the most matches.
	Leagues(ctx context.Context, appID string, limit int) ([]League, error)
	SetQuickMatch(ctx context.Context, leagueID string, quick bool) error
	// DeleteLeague removes a league, its members and its matches. It returns ErrFenced if the league has had more matches
	// than the limit.
	DeleteLeague(ctx context.Context, leagueID string, maxMatches int64) error
	// TakeQueue makes this dealer the keeper of a league's queue. It returns a *HeldError if a live dealer is that already.
	// Two dealers may both believe it for a moment, which only splits the queue.
	TakeQueue(ctx context.Context, leagueID string) error

	Member(ctx context.Context, id string) (Member, error)
	// PutMember returns ErrFenced unless the row has the member's version.
	PutMember(ctx context.Context, member Member) error
	// Ranked returns the members who have finished a match and are not banned, best first, without the first few.
	Ranked(ctx context.Context, leagueID string, skip, limit int) ([]Member, error)
	// CountRanked returns how many those are.
	CountRanked(ctx context.Context, leagueID string) (int64, error)
	// Rank returns a member's place among them, from 1.
	Rank(ctx context.Context, member Member) (int64, error)
	// Results returns a member's results, oldest first.
	Results(ctx context.Context, memberID string) ([]Result, error)

	// StartMatch numbers and names a match, and adds it. In the same write it takes the match's Members out of the queue.
	// It returns ErrFenced unless each of their rows has the member's version.
	StartMatch(ctx context.Context, league League, match Match) (Match, error)
	// LeagueMatches returns a league's matches with a number below the given one, newest first. If a member's id is given,
	// they are those of that member's Results.
	LeagueMatches(ctx context.Context, leagueID, memberID string, below int64, limit int) ([]Match, error)
}
