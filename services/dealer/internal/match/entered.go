package match

import (
	"cmp"
	"context"
	"slices"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// Started is a match that is being played.
type Started struct {
	Name store.Name
	ID   string
}

// Playing returns the matches that a player is still in, as of the last Sweep. A league's are left out, since its players
// are seated as they start.
func (c *Coordinator) Playing(playerID string) []Started {
	if playing := c.playing.Load(); playing != nil {
		return (*playing)[playerID]
	}
	return nil
}

// AnyPlaying reports whether Playing returns a match for anybody.
func (c *Coordinator) AnyPlaying() bool {
	playing := c.playing.Load()
	return playing != nil && len(*playing) > 0
}

func (m match) notePlayers(playing map[string][]Started) {
	for _, e := range m.Entrants {
		if !m.rated() && len(m.Heats) > 0 && m.runs(e.Heat) && !m.isOut(e) {
			playing[e.PlayerId] = append(playing[e.PlayerId], Started{store.Match(m).FullName(), m.Id})
		}
	}
}

// Span returns a match's name as its rounds have it, and a time before all of them.
func (c *Coordinator) Span(ctx context.Context, name store.Name) (string, time.Time, error) {
	m, err := c.load(ctx, name)
	if err != nil {
		return "", time.Time{}, err
	}
	return m.Name, time.UnixMilli(cmp.Or(m.StartedMs, m.ExpiresMs-openFor.Milliseconds())), nil
}

// Holding returns a match if it is being played and the player has not left it, and otherwise nil.
func (c *Coordinator) Holding(ctx context.Context, name store.Name, playerID string) (*dealerv1.Match, error) {
	m, err := c.load(ctx, name)
	if err != nil || m.State != playing {
		return nil, unlessGone(err)
	}
	if e := m.entrant(playerID); e == nil || e.Left {
		return nil, nil
	}
	return m.describe(), nil
}

// ListEntered returns the matches that a player has entered, and that are not over.
func (c *Coordinator) ListEntered(ctx context.Context, caller access.Caller, limit int) (matches []*dealerv1.Match, err error) {
	rows, err := c.Store.Matches(ctx, caller.AppID, maxUnfinished)
	for _, row := range slices.DeleteFunc(rows, func(row store.Match) bool { return row.DueMs == 0 || match(row).entrant(caller.ID) == nil }) {
		matches = append(matches, match(row).describe())
	}
	return matches[:min(limit, len(matches))], err
}
