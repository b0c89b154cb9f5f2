package league

import (
	"context"
	"errors"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/rating"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// Enter enters a match, or asks a league for one unless the player is in one of its matches now.
func (o *Organizer) Enter(ctx context.Context, name store.Name, player store.Player, request *dealerv1.EnterMatchRequest) (*dealerv1.Match, error) {
	for {
		l, isLeague, err := o.lookUp(ctx, name)
		if err != nil {
			return nil, err
		} else if !isLeague {
			return o.Matches.Enter(ctx, name, player, request.ExpectedBuyInCents)
		}
		member, err := o.member(ctx, l, player.ID)
		if err != nil {
			return nil, err
		}
		if isSeated(member) {
			if last, err := o.Matches.Holding(ctx, l.MatchName(member.LastMatch), player.ID); last != nil || err != nil {
				return last, err
			}
		}
		member.Name, member.EnteredMs, member.Standby, member.RematchOf = player.Name, time.Now().UnixMilli(), request.Standby, ""
		if request.Rematch && member.LastMatch > 0 {
			member.RematchOf = l.MatchName(member.LastMatch).Name
		}
		if err := o.Store.PutMember(ctx, member); !errors.Is(err, store.ErrFenced) {
			o.recall(member)
			return unstarted(l, member), err
		}
	}
}

// Leave leaves a match or a league's queue, or gives up the player's match in a league.
func (o *Organizer) Leave(ctx context.Context, name store.Name, playerID string) (*dealerv1.Match, error) {
	for {
		l, isLeague, err := o.lookUp(ctx, name)
		if err != nil {
			return nil, err
		} else if !isLeague {
			return o.Matches.Leave(ctx, name, playerID)
		}
		member, err := o.member(ctx, l, playerID)
		switch {
		case err != nil:
			return nil, err
		case isSeated(member):
			return o.Matches.Leave(ctx, l.MatchName(member.LastMatch), playerID)
		case member.EnteredMs == 0:
			return unstarted(l, member), nil
		}
		member.EnteredMs = 0
		if err := o.Store.PutMember(ctx, member); !errors.Is(err, store.ErrFenced) {
			o.recall(member)
			return unstarted(l, member), err
		}
	}
}

// Match returns a match, or what a league's name stands for to a player.
func (o *Organizer) Match(ctx context.Context, name store.Name, playerID string) (*dealerv1.Match, error) {
	l, isLeague, err := o.lookUp(ctx, name)
	if err != nil {
		return nil, err
	} else if !isLeague {
		return o.Matches.Get(ctx, name)
	}
	member, err := o.member(ctx, l, playerID)
	if err != nil {
		return nil, err
	} else if isSeated(member) {
		return o.Matches.Get(ctx, l.MatchName(member.LastMatch))
	}
	return unstarted(l, member), nil
}

// AddHouseBot marks a player as one of the operator's own bots in a league of their namespace.
func (o *Organizer) AddHouseBot(ctx context.Context, league string, player store.Player) error {
	for {
		l, err := o.find(ctx, store.Name{AppID: player.AppID, Name: league})
		if err != nil {
			return err
		}
		member, err := o.member(ctx, l, player.ID)
		if err != nil || member.House {
			return err
		}
		member.Name, member.Bot, member.House = player.Name, true, true
		if err := o.Store.PutMember(ctx, member); !errors.Is(err, store.ErrFenced) {
			return err
		}
	}
}

// member returns a new member for a player who has never entered.
func (o *Organizer) member(ctx context.Context, l store.League, playerID string) (store.Member, error) {
	id := memberID(l, playerID)
	member, err := o.Store.Member(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return store.Member{Member: rating.NewMember(), ID: id, LeagueID: l.ID, PlayerID: playerID}, nil
	}
	return member, err
}

// isSeated reports whether the league's name stands for the member's last match, which may be over by now.
func isSeated(m store.Member) bool { return m.EnteredMs == 0 && m.LastMatch > 0 }

// unstarted returns the match that a league's name stands for until the member is seated.
func unstarted(l store.League, m store.Member) *dealerv1.Match {
	match := &dealerv1.Match{Name: l.Name.Name, League: l.Name.Name, Terms: l.Terms, State: dealerv1.MatchState_MATCH_STATE_OPEN, CreatorTag: l.CreatorTag}
	if m.EnteredMs != 0 {
		match.Standings = []*dealerv1.MatchStanding{{
			Name: m.Name, Tag: table.Tag(m.PlayerID), Place: 1, StackCents: l.Terms.StackCents,
			MemberId: m.ID, Bot: m.Bot, RatingBefore: rating.Of(m.Member),
		}}
	}
	return match
}

func notEntered(l store.League) error {
	return refusal.New(dealerv1.Reason_REASON_NOT_ALLOWED, "this player has not entered league %q", l.Name.Name)
}
