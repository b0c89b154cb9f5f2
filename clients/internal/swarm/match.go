package swarm

import (
	"context"
	"fmt"
	"slices"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Standing is how one of the bots stands in its match. The stack is in the match's own chips.
type Standing struct {
	Name  string      `json:"name"`
	Place int32       `json:"place"`
	Stack chips.Chips `json:"stack"`
	Prize chips.Chips `json:"prize"`
}

// enter pays the buy-ins of the bots that are not yet in the plan's match: all of them, or none.
func (s *Swarm) enter(ctx context.Context) error {
	found, err := s.bots[0].client.Dealer().GetMatch(ctx, &dealerv1.GetMatchRequest{Name: s.plan.Match})
	if err != nil {
		return matchError(err)
	}
	match := found.GetMatch()
	var newcomers []*bot
	for _, b := range s.bots {
		if err := b.prepareForMatch(ctx, match.GetTerms()); err != nil {
			return err
		}
		if b.standingIn(match) == nil {
			newcomers = append(newcomers, b)
		}
	}
	switch free := int(match.GetTerms().GetPlayers()) - len(match.GetStandings()); {
	case match.GetState() == dealerv1.MatchState_MATCH_STATE_DONE:
		return fmt.Errorf("match %q is over", match.GetName())
	case match.GetState() == dealerv1.MatchState_MATCH_STATE_CANCELLED:
		return fmt.Errorf("match %q was cancelled", match.GetName())
	case len(newcomers) > free:
		return fmt.Errorf("match %q has room for %d more, and these bots need %d places", match.GetName(), free, len(newcomers))
	}
	for _, b := range s.bots { // entering twice is harmless, and two players may have one tag
		if _, err := b.client.Dealer().EnterMatch(ctx, &dealerv1.EnterMatchRequest{Name: s.plan.Match}); err != nil {
			for _, newcomer := range newcomers {
				// It fails if others have filled the match meanwhile, and the first error says that it is full.
				_, _ = newcomer.client.Dealer().LeaveMatch(ctx, &dealerv1.LeaveMatchRequest{Name: s.plan.Match})
			}
			return fmt.Errorf("%s: %w", b.name, err)
		}
	}
	return nil
}

// prepareForMatch learns the bot's tag. It also refuses a strategy or a bet that does not suit the rules, which would
// otherwise be found out with a buy-in or a rating at stake.
func (b *bot) prepareForMatch(ctx context.Context, terms *dealerv1.MatchTerms) error {
	if _, err := b.players.forSeat(terms.GetRules(), 0); err != nil {
		return err
	}
	player, err := b.client.Dealer().GetPlayer(ctx, &dealerv1.GetPlayerRequest{})
	if err != nil {
		return fmt.Errorf("%s: %w", b.name, err)
	}
	b.tag = player.GetPlayer().GetTag()
	return nil
}

func matchError(err error) error {
	switch sdk.Reason(err) {
	case dealerv1.Reason_REASON_MATCH_NOT_FOUND, dealerv1.Reason_REASON_LEAGUE_NOT_FOUND, dealerv1.Reason_REASON_BAD_REQUEST:
		return usage.Mark(err)
	}
	return err
}

func (b *bot) standingIn(match *dealerv1.Match) *dealerv1.MatchStanding {
	i := slices.IndexFunc(match.GetStandings(), func(s *dealerv1.MatchStanding) bool { return s.GetTag() == b.tag })
	if i < 0 {
		return nil
	}
	return match.GetStandings()[i]
}

// follow notes how the match stands, which also shows that the dealer is there.
func (b *bot) follow(match *dealerv1.Match) {
	b.swarm.matchNews.Add(1)
	b.standing = b.standingIn(match)
	if match.GetState() == dealerv1.MatchState_MATCH_STATE_CANCELLED {
		b.swarm.fail(fmt.Errorf("match %q was cancelled", match.GetName()))
	}
}

// awaitTable is the seat's wait for the match to fill, for the final, or for the end.
func (b *bot) awaitTable(seat *seat, why string) {
	seat.inRound, seat.prompt, seat.sentAt = false, nil, 0
	b.setWaiting(seat, true, why)
	b.leaveIfDone(seat)
}

// standings returns the bots' own, best first.
func (s *Swarm) standings() (all []Standing) {
	for _, b := range s.bots {
		if own := b.standing; own != nil && s.plan.League == "" {
			all = append(all, Standing{b.name, own.GetPlace(), chips.Chips(own.GetStackCents()), chips.Chips(own.GetPrizeCents())})
		}
	}
	slices.SortStableFunc(all, func(a, b Standing) int { return int(a.Place - b.Place) })
	return all
}
