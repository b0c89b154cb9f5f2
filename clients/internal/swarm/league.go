package swarm

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// callsAtOnce is enough to fill the dealer's batches.
const callsAtOnce = 256

// Rating is how one of the bots stands in its league. The matches and the wins are those of this run.
type Rating struct {
	Name      string  `json:"name"`
	Rating    float64 `json:"rating"`
	Deviation float64 `json:"deviation"`
	Matches   int     `json:"matches"`
	Wins      int     `json:"wins"`
}

func (s *Swarm) prepareForLeague(ctx context.Context) error {
	found, err := s.bots[0].client.Dealer().GetLeague(ctx, &dealerv1.GetLeagueRequest{Name: s.plan.League, PageSize: 1})
	if err != nil {
		return matchError(err)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(callsAtOnce)
	for _, b := range s.bots {
		group.Go(func() error { return b.prepareForMatch(ctx, found.GetLeague().GetTerms()) })
	}
	return group.Wait()
}

// playLeague plays one match after another, until the run ends.
func (b *bot) playLeague(ctx context.Context) error {
	plan := &b.swarm.plan
	b.mu.Lock()
	b.session = b.client.Play(ctx)
	b.mu.Unlock()
	defer b.close()
	for !b.swarm.stopping.Load() {
		if _, err := b.client.Dealer().EnterMatch(ctx, &dealerv1.EnterMatchRequest{Name: plan.League, Standby: plan.Standby}); err != nil {
			return fmt.Errorf("%s: %w", b.name, err)
		}
		for remaining := b.queue(); remaining; {
			event, err := b.session.Recv()
			if err != nil {
				b.lose(b.seats...)
				return fmt.Errorf("%s: %w", b.name, err)
			}
			remaining = b.handle(event)
		}
		b.noteRating()
	}
	return nil
}

// queue asks for a seat in the bot's next match, and reports false if the run has ended meanwhile.
func (b *bot) queue() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.standing = nil; b.swarm.stopping.Load() {
		return false
	}
	b.take(b.newSeat(0))
	return true
}

// inLeagueMatch reports whether the seat must play on although the run has ended, since leaving would lose the match.
func (b *bot) inLeagueMatch(seat *seat) bool {
	return b.swarm.plan.League != "" && seat.player != nil && seat.quota != 0
}

func (b *bot) noteRating() {
	rating := b.standing.GetRatingAfter()
	if rating == nil {
		return
	}
	b.rating.Name, b.rating.Rating, b.rating.Deviation = b.name, rating.GetValue(), rating.GetDeviation()
	if b.rating.Matches++; b.standing.GetPlace() == 1 {
		b.rating.Wins++
	}
}

// ratings returns those of the bots that have finished a match, best first.
func (s *Swarm) ratings() (all []Rating) {
	for _, b := range s.bots {
		if b.rating.Matches > 0 {
			all = append(all, b.rating)
		}
	}
	slices.SortStableFunc(all, func(a, b Rating) int { return cmp.Compare(b.Rating, a.Rating) })
	return all
}

// PlayLeagueAs runs a league's plan for one bot, as a player who has registered already. It ends at once when ctx does.
func PlayLeagueAs(ctx context.Context, player *sdk.Client, plan Plan) error {
	plan.Bots, plan.Seats = 1, 1
	teams, err := plan.teams()
	if err != nil {
		return err
	}
	s := assemble(plan, teams, 1)
	s.bots[0].client = player
	if err := s.prepareForLeague(ctx); err != nil {
		return err
	}
	_, err = s.Play(ctx, ctx, func(Progress) {})
	return err
}
