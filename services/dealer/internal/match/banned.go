package match

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// Unfinished returns the open and running matches that any of these players is still in.
func (c *Coordinator) Unfinished(ctx context.Context, playerIDs []string) (names []store.Name, err error) {
	rows, err := c.Store.AllMatches(ctx, math.MaxInt32)
	stays := func(e *stored.Entrant) bool { return !e.Left && slices.Contains(playerIDs, e.PlayerId) }
	for _, row := range rows {
		if (row.State == open || row.State == playing) && slices.ContainsFunc(row.Entrants, stays) {
			names = append(names, row.FullName())
		}
	}
	return names, err
}

// Expel takes banned players out of their matches. They get back what they would by leaving a stalled match.
func (c *Coordinator) Expel(ctx context.Context, playerIDs []string) error {
	names, failures := c.Unfinished(ctx, playerIDs)
	for _, name := range names {
		_, err := c.transact(ctx, name, func(m match) error {
			for _, id := range playerIDs {
				switch e := m.entrant(id); {
				case e == nil || e.Left:
				case m.State == open:
					m.withdraw(id)
				case m.State == playing:
					m.resign(e, m.refundFor(e))
				}
			}
			return nil
		})
		failures = errors.Join(failures, unlessGone(err))
	}
	return failures
}
