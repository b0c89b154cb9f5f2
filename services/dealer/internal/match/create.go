package match

import (
	"cmp"
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/lobby"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	seatsAtATable = matchplay.MaxSeats
	maxPlayers    = seatsAtATable * seatsAtATable // each heat sends somebody to the final
	maxBuyIn      = 1_000_000 * chips.One
	usualClock    = 20 * time.Second
	openFor       = 7 * 24 * time.Hour

	maxPerPlayer  = 20
	maxUnfinished = 1000
	keptFinished  = 1000
)

// Create makes a match, or returns the unfinished one that has the same name and terms.
func (c *Coordinator) Create(ctx context.Context, caller access.Caller, name string, asked *dealerv1.MatchTerms) (*dealerv1.Match, error) {
	name, err := lobby.CheckName("match", name)
	if err != nil {
		return nil, err
	}
	terms, minBet, err := resolve(asked)
	if err != nil {
		return nil, err
	}
	m := match{AppID: caller.AppID, Match: &stored.Match{
		Id: access.NewID(), Name: name, Creator: caller.ID, Terms: terms, MinBetCents: int64(minBet),
		State: open, ExpiresMs: time.Now().Add(openFor).UnixMilli(),
	}}
	m.DueMs = m.due()
	limits := store.MatchLimits{PerCreator: maxUnfinished, InAll: maxUnfinished, Finished: keptFinished}
	if caller.Role == access.Player {
		m.CreatorTag, limits.PerCreator = table.Tag(caller.ID), maxPerPlayer
	}
	switch row, err := c.Store.AddMatch(ctx, store.Match(m), limits); {
	case errors.Is(err, store.ErrTooManyMatches):
		return nil, refusal.Limit("a player has at most %d matches that are not over, and all players together %d: cancel one", maxPerPlayer, maxUnfinished)
	case errors.Is(err, store.ErrNameTaken):
		return nil, refusal.New(dealerv1.Reason_REASON_MATCH_DIFFERS, "a league is named %q, so choose another name for the match", name)
	case err != nil:
		return nil, err
	case !proto.Equal(row.Terms, terms):
		return nil, refusal.New(dealerv1.Reason_REASON_MATCH_DIFFERS, "match %q is not over, and has other terms", name)
	default:
		return match(row).describe(), nil
	}
}

// resolve checks terms, and returns a copy with the defaults filled in.
func resolve(asked *dealerv1.MatchTerms) (terms *dealerv1.MatchTerms, minBet chips.Chips, err error) {
	kind, err := all.Resolve(asked.GetRules())
	if err != nil {
		return nil, 0, err
	}
	clock := cmp.Or(asked.GetClock(), durationpb.New(usualClock)).AsDuration()
	buyIn, stack := chips.Chips(asked.GetBuyInCents()), cmp.Or(chips.Chips(asked.GetStackCents()), matchplay.UsualStack)
	bets := kind.New(nil).Terms()
	badStack := matchplay.CheckStack(stack, bets.MinBet)
	switch {
	case kind.MaxSeats < seatsAtATable || bets.Bankroll > 0:
		err = refusal.New(dealerv1.Reason_REASON_BAD_RULES, "a match is blackjack, by rules that set no challenge")
	case asked.GetPlayers() < 2 || asked.GetPlayers() > maxPlayers:
		err = refusal.BadRequest("a match has 2 to %d players, not %d", maxPlayers, asked.GetPlayers())
	case asked.GetRounds() < 1 || asked.GetRounds() > matchplay.MaxRounds:
		err = refusal.BadRequest("a match has 1 to %d rounds, not %d", matchplay.MaxRounds, asked.GetRounds())
	case buyIn < 0 || buyIn > maxBuyIn || !buyIn.IsWhole():
		err = refusal.BadRequest("a buy-in is whole chips from 0 to %s, not %s", maxBuyIn, buyIn)
	case badStack != nil:
		err = refusal.BadRequest("%v", badStack)
	default:
		err = lobby.CheckClock("clock", clock)
	}
	return &dealerv1.MatchTerms{
		Players: asked.GetPlayers(), Rounds: asked.GetRounds(), BuyInCents: int64(buyIn), StackCents: int64(stack),
		Rules: kind.Rules, Clock: durationpb.New(clock),
	}, bets.MinBet, err
}

// Get returns a match.
func (c *Coordinator) Get(ctx context.Context, name store.Name) (*dealerv1.Match, error) {
	return described(c.load(ctx, name))
}

// List returns the matches that are not over and then the rest, each newest first. The operator sees those of every
// namespace, by their keys.
func (c *Coordinator) List(ctx context.Context, caller access.Caller, limit int) (_ []*dealerv1.Match, err error) {
	var rows []store.Match
	if caller.Role == access.Admin {
		rows, err = c.Store.AllMatches(ctx, limit)
	} else {
		rows, err = c.Store.Matches(ctx, caller.AppID, limit)
	}
	matches := make([]*dealerv1.Match, len(rows))
	for i, row := range rows {
		if matches[i] = match(row).describe(); caller.Role == access.Admin {
			matches[i].Name = row.FullName().Key()
		}
	}
	return matches, err
}

func described(m match, err error) (*dealerv1.Match, error) {
	if err != nil {
		return nil, err
	}
	return m.describe(), nil
}
