package match

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// stallTime is how long a match may keep its entrants waiting before they may leave it.
const stallTime = 10 * time.Minute

// stalled reports whether a running match has made its entrants wait too long, or has a clock that lets one seat do so.
func (m match) stalled() bool {
	return m.State == playing &&
		(m.Terms.Clock.AsDuration() > stallTime || m.ProgressMs != 0 && time.Since(time.UnixMilli(m.ProgressMs)) > stallTime)
}

// Leave gives a player their buy-in back if the match has not started, and their share of it if the match is stalled.
// They may leave a league's match at any time, and so lose it.
func (c *Coordinator) Leave(ctx context.Context, name store.Name, playerID string) (*dealerv1.Match, error) {
	resigned := false
	m, err := c.transact(ctx, name, func(m match) error {
		switch e := m.entrant(playerID); {
		case e == nil || e.Left:
		case m.State == open:
			m.withdraw(playerID)
		case m.stalled() || m.rated() && m.State == playing:
			m.resign(e, m.refundFor(e))
			resigned = true
		case m.State == playing:
			return refusal.New(dealerv1.Reason_REASON_MATCH_CLOSED,
				"match %q has started; you may leave it only if no round finishes for %.0f minutes", m.Name, stallTime.Minutes())
		default:
			return m.closed()
		}
		return nil
	})
	if err == nil && resigned && m.rated() && m.runs(final) {
		c.stopWaitingFor(ctx, m, playerID)
	}
	return described(m, err)
}

// refundFor returns a leaver's buy-in in proportion to what is left of their stack, in whole chips. It is never more than
// the buy-in, so nobody can win chips by stalling a match.
func (m match) refundFor(e *stored.Entrant) int64 {
	if m.isOut(e) {
		return 0
	}
	cents := m.Terms.BuyInCents * min(e.StackCents, m.Terms.StackCents) / m.Terms.StackCents
	return cents - cents%int64(chips.One)
}

// resign takes an entrant out of a running match. The last one who stays wins it without further play.
func (m match) resign(e *stored.Entrant, refundCents int64) {
	e.Left, e.RefundCents, e.StackCents, e.Lasted = true, refundCents, 0, 0
	if m.settle(e.WagerId, refundCents, "left"); m.stayers() == 1 {
		m.award()
	}
}

func (m match) stayers() (count int) {
	for _, e := range m.Entrants {
		if !e.Left {
			count++
		}
	}
	return count
}

// leavers returns the players who have left the match, and may still be sitting at one of its tables.
func (m match) leavers(heat int32) (playerIDs []string) {
	for _, e := range m.at(heat) {
		if e.Left && e.PlayerId != "" {
			playerIDs = append(playerIDs, e.PlayerId)
		}
	}
	return playerIDs
}

// Forget takes deleted players and their names out of the matches, and closes their buy-ins. In a running match the
// buy-in stays in the pool.
func (c *Coordinator) Forget(ctx context.Context, playerIDs []string) error {
	rows, failures := c.Store.AllMatches(ctx, math.MaxInt32)
	deleted := func(e *stored.Entrant) bool { return slices.Contains(playerIDs, e.PlayerId) }
	for _, row := range rows {
		if !slices.ContainsFunc(row.Entrants, deleted) && len(row.Operations) == 0 { // An operation may be their refund.
			continue
		}
		_, err := c.transact(ctx, row.FullName(), func(m match) error {
			for _, id := range playerIDs {
				m.forget(id)
			}
			return nil
		})
		failures = errors.Join(failures, unlessGone(err))
	}
	return failures
}

func (m match) forget(playerID string) {
	e := m.entrant(playerID)
	switch {
	case e == nil:
		return
	case m.State == open:
		m.withdraw(playerID)
	case m.State == playing && !e.Left:
		m.resign(e, 0)
	}
	e.PlayerId, e.Name = "", ""
}
