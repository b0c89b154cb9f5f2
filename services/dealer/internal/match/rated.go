package match

import (
	"context"
	"errors"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/rating"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// ResolveRated checks the terms of a league's matches, and returns a copy with the defaults filled in.
func ResolveRated(asked *dealerv1.MatchTerms) (*dealerv1.MatchTerms, error) {
	switch {
	case asked.GetPlayers() < 2 || asked.GetPlayers() > seatsAtATable:
		return nil, refusal.BadRequest("a league's matches have 2 to %d players, not %d", seatsAtATable, asked.GetPlayers())
	case asked.GetBuyInCents() != 0:
		return nil, refusal.BadRequest("a league has no buy-in")
	case asked.GetClock().AsDuration() > stallTime:
		return nil, refusal.BadRequest("a league's clock is at most %.0f minutes", stallTime.Minutes())
	}
	terms, _, err := resolve(asked)
	return terms, err
}

// StartRated seats some of a league's members in a new match, in their order, and starts its table. It returns
// store.ErrFenced if any of their rows has changed.
func (c *Coordinator) StartRated(ctx context.Context, league store.League, members []store.Member) (number int64, err error) {
	_, minBet, err := resolve(league.Terms)
	if err != nil {
		return 0, err
	}
	m := match{AppID: league.Name.AppID, Members: members, Match: &stored.Match{
		Id: access.NewID(), LeagueId: league.ID, Terms: league.Terms, MinBetCents: int64(minBet),
	}}
	for _, member := range members {
		m.Entrants = append(m.Entrants, &stored.Entrant{
			PlayerId: member.PlayerID, Name: member.Name, StackCents: league.Terms.StackCents, Paid: true,
			MemberId: member.ID, Bot: member.Bot, RatingBefore: rating.Of(member.Member),
		})
	}
	m.startIfFull()
	m.DueMs = m.due()
	row, err := c.Store.StartMatch(ctx, league, store.Match(m))
	if err == nil {
		_, _ = c.host(ctx, match(row), final, nil) // It only spares each player the work, and their joins try again.
	}
	return row.Number, err
}

// ListRated returns a league's matches as store.Leagues's LeagueMatches does, and their numbers.
func (c *Coordinator) ListRated(ctx context.Context, leagueID, memberID string, below int64, limit int) (matches []*dealerv1.Match, numbers []int64, err error) {
	rows, err := c.Store.LeagueMatches(ctx, leagueID, memberID, below, limit)
	for _, row := range rows {
		matches, numbers = append(matches, match(row).describe()), append(numbers, row.Number)
	}
	return matches, numbers, err
}

func (m match) rated() bool { return m.LeagueId != "" }

func (m match) leagueName() string {
	if name, _, numbered := strings.Cut(m.Name, store.NumberMark); numbered {
		return name
	}
	return ""
}

// rate reads the members of a match that has just ended, and returns them as they must be written with it.
func (c *Coordinator) rate(ctx context.Context, m match) (members []store.Member, err error) {
	finishers := make([]rating.Finisher, len(m.Entrants))
	for i, e := range m.Entrants {
		member, err := c.Store.Member(ctx, e.MemberId)
		switch {
		case errors.Is(err, store.ErrNotFound): // They have been erased.
			member.Member = rating.Recall(e.RatingBefore)
		case err != nil:
			return nil, err
		default:
			members = append(members, member)
		}
		finishers[i] = rating.Finisher{Member: member.Member, ID: e.MemberId, Place: m.place(e), Forfeited: e.Left || e.Idle}
		e.RatingBefore = rating.Of(member.Member) // A leaver may have finished another match since this one began.
	}
	rating.Update(finishers)
	for i, f := range finishers {
		m.Entrants[i].RatingAfter = rating.Of(f.Member)
		f.Matches, f.Pace = f.Matches+1, addPace(f.Pace, m.Entrants[i].Pace)
		if f.Place == 1 && !f.Forfeited {
			f.Wins++
		}
	}
	for i := range members {
		members[i].Rating = rating.Of(members[i].Member).Value
	}
	return members, nil
}

func addPace(a, b *dealerv1.Pace) *dealerv1.Pace {
	return &dealerv1.Pace{
		Answers: a.GetAnswers() + b.GetAnswers(), Timeouts: a.GetTimeouts() + b.GetTimeouts(),
		TotalMicros: a.GetTotalMicros() + b.GetTotalMicros(), SlowestMicros: max(a.GetSlowestMicros(), b.GetSlowestMicros()),
	}
}

// stopWaitingFor spares the others the clock of a player who has just left a league's match. If another dealer holds the
// table, its sweep does that.
func (c *Coordinator) stopWaitingFor(ctx context.Context, m match, playerID string) {
	_, _ = c.host(ctx, m, final, func(t *table.Table) error { return t.Dismiss([]string{playerID}) })
}
