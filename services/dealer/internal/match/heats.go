package match

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const final = 0

var (
	// Waiting tells a client to join again.
	Waiting = refusal.New(dealerv1.Reason_REASON_MATCH_WAITING, "the match has no table for this player just now")
	over    = refusal.New(dealerv1.Reason_REASON_MATCH_OVER, "the match is over")
)

// startIfFull deals the entrants round the heats, in order of entry.
func (m match) startIfFull() {
	if len(m.Entrants) < int(m.Terms.Players) || slices.ContainsFunc(m.Entrants, func(e *stored.Entrant) bool { return !e.Paid }) {
		return
	}
	m.State, m.Heats, m.ProgressMs = playing, []*stored.Heat{final: {}}, time.Now().UnixMilli()
	m.StartedMs = m.ProgressMs
	heats := (len(m.Entrants) + seatsAtATable - 1) / seatsAtATable
	if heats == 1 {
		return
	}
	for range heats {
		m.Heats = append(m.Heats, &stored.Heat{})
	}
	for i, e := range m.Entrants {
		e.Heat = int32(1 + i%heats)
	}
}

// at returns a table's entrants, in the order of its seats.
func (m match) at(heat int32) []*stored.Entrant {
	return slices.DeleteFunc(slices.Clone(m.Entrants), func(e *stored.Entrant) bool { return e.Heat != heat })
}

// qualifiers returns how many go on from each heat: as many as the final has room for, but at most half of any heat.
func (m match) qualifiers() int {
	heats := len(m.Heats) - 1
	return min(seatsAtATable/heats, len(m.Entrants)/heats/2)
}

// places returns how many go through from a table. From the final, that is the winner.
func (m match) places(heat int32) int {
	if heat == final {
		return 1
	}
	return m.qualifiers()
}

func (m match) runs(heat int32) bool {
	return m.State == playing && !m.Heats[heat].Over && len(m.at(heat)) > 0
}

func (m match) running() (heats []int32) {
	for heat := range int32(len(m.Heats)) {
		if m.runs(heat) {
			heats = append(heats, heat)
		}
	}
	return heats
}

// record takes the stacks after a round.
func (m match) record(heat, finished int32, seats []*stored.Seat) {
	m.ProgressMs = time.Now().UnixMilli()
	entrants := m.at(heat)
	for _, seat := range seats {
		e := entrants[seat.Position]
		if seat.Pace != nil {
			e.Pace = proto.CloneOf(seat.Pace)
		}
		if e.Left {
			continue
		}
		// A table that was made again has no results, so the row says who had bet before that.
		neverBet := seat.LastResult == nil && (e.Idle || m.Heats[heat].Rounds == 0)
		e.Idle = neverBet || table.TimedOut(seat) || m.rated() && seat.Leaving && seat.BalanceCents >= m.MinBetCents
		s := standing(e)
		s.Record(int(finished), chips.Chips(seat.BalanceCents), chips.Chips(m.MinBetCents))
		e.StackCents, e.Lasted = int64(s.Stack), int32(s.Lasted)
	}
	m.Heats[heat] = &stored.Heat{Rounds: finished, Over: matchplay.Over(int(m.Terms.Rounds-finished), m.solvent(heat), m.places(heat))}
	switch {
	case m.Heats[final].Over:
		m.award()
	case heat != final && !slices.ContainsFunc(m.Heats[1:], func(h *stored.Heat) bool { return !h.Over }):
		m.seatFinal()
	}
}

// solvent returns how many of a table's entrants can afford the minimum bet.
func (m match) solvent(heat int32) (count int) {
	for _, e := range m.Entrants {
		if e.Heat == heat && e.StackCents >= m.MinBetCents {
			count++
		}
	}
	return count
}

func (m match) through(heat int32) []*stored.Entrant { return ranked(m.at(heat))[:m.qualifiers()] }

func (m match) seatFinal() {
	for heat := int32(1); int(heat) < len(m.Heats); heat++ {
		for _, e := range m.through(heat) {
			if e.Heat = final; !e.Left {
				e.StackCents, e.Lasted, e.Idle, e.Pace = m.Terms.StackCents, 0, false, nil
			}
		}
	}
}

// Join seats a link at its player's table. Before that it tells the link how the match stands.
func (c *Coordinator) Join(ctx context.Context, name store.Name, link *table.Link) (*table.Table, error) {
	m, err := c.transact(ctx, name, func(match) error { return nil }) // whoever is told that it is over has been paid
	if err != nil {
		return nil, err
	}
	e := m.entrant(link.PlayerID)
	if e == nil {
		return nil, refusal.New(dealerv1.Reason_REASON_NOT_ALLOWED, "this player has not entered match %q", m.Name)
	}
	link.Listener.Hear([]*dealerv1.Event{m.news()})
	if m.State == done || m.State == cancelled || e.Left {
		return nil, over
	} else if !m.runs(e.Heat) {
		return nil, Waiting
	}
	link.Key = "" // a player has one seat, from any device
	t, err := c.host(ctx, m, e.Heat, func(t *table.Table) error { return t.Join(link) })
	if refusal.Is(err, dealerv1.Reason_REASON_TABLE_CLOSED) {
		err = Waiting
	}
	return t, err
}

// Watch adds a spectator to one of a match's tables. Before that it tells the link how the match stands.
func (c *Coordinator) Watch(ctx context.Context, name store.Name, heat int32, link *table.Link) (*table.Table, error) {
	m, err := c.load(ctx, name)
	if err != nil {
		return nil, err
	}
	if heat < 0 || m.State == playing && int(heat) >= len(m.Heats) {
		return nil, refusal.BadRequest("match %q has no heat %d", m.Name, heat)
	}
	link.Listener.Hear([]*dealerv1.Event{m.news()})
	if m.State == done || m.State == cancelled {
		return nil, over
	} else if !m.runs(heat) {
		return nil, Waiting
	}
	return c.host(ctx, m, heat, func(t *table.Table) error { return t.Watch(link) })
}

func (m match) news() *dealerv1.Event {
	return &dealerv1.Event{Kind: &dealerv1.Event_Match{Match: m.describe()}}
}

// A table's key is match/KEY/ID/HEAT, with the Key of the match's name.
// No name has a slash, and no player has the id "match".
const keyStart = "match"

func (c *Coordinator) host(ctx context.Context, m match, heat int32, visit func(*table.Table) error) (*table.Table, error) {
	return c.Lobby.Host(ctx, fmt.Sprintf("%s/%s/%s/%d", keyStart, store.Match(m).FullName().Key(), m.Id, heat), &dealerv1.Settings{
		Rules: m.Terms.Rules, Seats: int32(len(m.at(heat))), BettingWindow: m.Terms.Clock, TurnClock: m.Terms.Clock,
	}, visit)
}

// closeTables ends the tables of a match that has ended in the middle of a round, so that nobody waits out the clock of a
// player who has gone. A table that another dealer holds closes at its next report.
func (c *Coordinator) closeTables(ctx context.Context, m match, heats []int32) {
	for _, heat := range heats {
		_, _ = c.host(ctx, m, heat, (*table.Table).Close)
	}
}

// Field implements lobby.Fields. A table that has outlived its heat or its match is told so at its first report.
func (c *Coordinator) Field(ctx context.Context, key string) (*table.Field, string, error) {
	parts := strings.Split(key, "/")
	if len(parts) != 4 || parts[0] != keyStart {
		return nil, "", nil
	}
	number, err := strconv.ParseInt(parts[3], 10, 32)
	if err != nil {
		return nil, "", err
	}
	name, id, heat := store.ParseName(parts[1]), parts[2], int32(number)
	reports := &reporter{Coordinator: c, name: name, id: id, heat: heat}
	field := &table.Field{Round: 1, Closed: Waiting}
	field.Report = reports.report
	m, err := c.load(ctx, name)
	if err == nil && reports.runs(m) {
		field.Round += uint64(m.Heats[heat].Rounds)
		field.Rounds, field.Places = int(m.Terms.Rounds), m.places(heat)
		for position, e := range m.at(heat) {
			field.Seats = append(field.Seats, &stored.Seat{
				Position: int32(position), PlayerId: e.PlayerId, Name: e.Name, BalanceCents: e.StackCents, Leaving: e.Left,
				Pace: e.Pace,
			})
		}
	}
	return field, name.Name, unlessGone(err)
}

func unlessGone(err error) error {
	if refusal.Is(err, dealerv1.Reason_REASON_MATCH_NOT_FOUND) {
		return nil
	}
	return err
}
