// Package league runs leagues: queues that seat players of similar rating in matches, above the matches themselves.
//
// A league's name stands for each player's latest match in it. So the calls that take a match's name come here first, and
// go on to the match package with the name of that match.
//
// A member's row says whether they have entered. The queue, in one dealer's memory, says only whose Join is waiting just
// now, so a client that has gone is never seated, and a crash loses nothing that its next Join does not bring back.
//
// Invariants:
//   - A match starts in the same write that takes its players out of the queue, so one entry gives one match.
//   - Ratings change in the same write that ends their match, so they change once.
package league

import (
	"context"
	"crypto/sha256"
	"errors"
	"math"
	"sync"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/lobby"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	maxPerPlayer = 5
	maxLeagues   = 1000
)

// Organizer is one dealer's part in the leagues.
type Organizer struct {
	Store   store.Leagues
	Matches *match.Coordinator

	mu     sync.Mutex
	queues map[string]*queue // by league id, while anybody waits
}

// Create makes a league, or returns the one that has the same name and terms.
func (o *Organizer) Create(ctx context.Context, caller access.Caller, request *dealerv1.CreateLeagueRequest) (*dealerv1.League, error) {
	name, err := lobby.CheckName("league", request.Name)
	if err != nil {
		return nil, err
	}
	operator := caller.Role == access.Admin
	if request.QuickMatch && !operator {
		return nil, access.NotAllowed("only the operator may offer a league for quick matches")
	}
	terms, err := match.ResolveRated(request.Terms)
	if err != nil {
		return nil, err
	}
	asked := store.League{Name: caller.Named(name), ID: access.NewID(), Creator: caller.ID, QuickMatch: request.QuickMatch, Terms: terms}
	limits := store.LeagueLimits{PerCreator: maxLeagues, InAll: maxLeagues}
	if caller.Role == access.Player {
		asked.CreatorTag, limits.PerCreator = table.Tag(caller.ID), maxPerPlayer
	} else if operator { // Players cannot use up the operator's room.
		limits.InAll = math.MaxInt
	}
	l, err := o.Store.AddLeague(ctx, asked, limits)
	switch {
	case errors.Is(err, store.ErrTooManyMatches):
		return nil, refusal.Limit("a player may make %d leagues, and all players together %d", maxPerPlayer, maxLeagues)
	case errors.Is(err, store.ErrNameTaken):
		return nil, refusal.New(dealerv1.Reason_REASON_MATCH_DIFFERS, "a match named %q is not over, so choose another name for the league", name)
	case err != nil:
		return nil, err
	case !proto.Equal(l.Terms, terms):
		return nil, refusal.New(dealerv1.Reason_REASON_MATCH_DIFFERS, "league %q has other terms", name)
	case operator && l.QuickMatch != request.QuickMatch:
		l.QuickMatch = request.QuickMatch
		if err := o.Store.SetQuickMatch(ctx, l.ID, l.QuickMatch); err != nil {
			return nil, err
		}
	}
	return o.describe(ctx, l)
}

// List returns the leagues of the caller's namespace.
func (o *Organizer) List(ctx context.Context, caller access.Caller, limit int) ([]*dealerv1.League, error) {
	rows, err := o.Store.Leagues(ctx, caller.AppID, limit)
	leagues := make([]*dealerv1.League, len(rows))
	for i := 0; err == nil && i < len(rows); i++ {
		leagues[i], err = o.describe(ctx, rows[i])
	}
	return leagues, err
}

// Delete removes a league. A player who made it may only until its first match, since the ratings belong to all who played.
func (o *Organizer) Delete(ctx context.Context, caller access.Caller, name string) error {
	l, err := o.find(ctx, caller.Named(name))
	if err != nil {
		return err
	}
	if !caller.Owns(l.Creator) {
		return access.NotAllowed("only a league's creator or the operator may delete it")
	}
	maxMatches := int64(math.MaxInt64)
	if caller.Role == access.Player {
		maxMatches = 0
	}
	if err = o.Store.DeleteLeague(ctx, l.ID, maxMatches); errors.Is(err, store.ErrFenced) {
		return access.NotAllowed("only the operator may delete a league that has had a match")
	}
	return err
}

func (o *Organizer) find(ctx context.Context, name store.Name) (_ store.League, err error) {
	if name.Name, err = lobby.CheckName("league", name.Name); err != nil {
		return store.League{}, err
	}
	l, err := o.Store.League(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		err = refusal.New(dealerv1.Reason_REASON_LEAGUE_NOT_FOUND, "there is no league named %q", name.Name)
	}
	return l, err
}

// lookUp is find for a name that may be a match's.
func (o *Organizer) lookUp(ctx context.Context, name store.Name) (_ store.League, isLeague bool, err error) {
	l, err := o.find(ctx, name)
	if _, refused := refusal.As(err); refused {
		return l, false, nil
	}
	return l, err == nil, err
}

func (o *Organizer) describe(ctx context.Context, l store.League) (*dealerv1.League, error) {
	members, err := o.Store.CountRanked(ctx, l.ID)
	return &dealerv1.League{
		Name: l.Name.Name, Terms: l.Terms, CreatorTag: l.CreatorTag, QuickMatch: l.QuickMatch, Members: members, Matches: l.Matches,
		Waiting: int32(o.countSeekers(l)),
	}, err
}

// memberID is public, so it does not give away the player's id.
func memberID(l store.League, playerID string) string {
	const bytes = 10
	sum := sha256.Sum256([]byte(l.ID + playerID))
	return table.Legible.EncodeToString(sum[:bytes])
}
