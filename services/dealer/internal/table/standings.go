package table

import (
	"cmp"
	"slices"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const (
	eveningGap = 6 * time.Hour // An evening ends after this long without a round.
	maxTotals  = 16
)

func (t *Table) eveningIsOver() bool {
	return time.Since(time.UnixMilli(t.state.TotalledMs)) > eveningGap
}

// addToTotals counts a seat's result in the evening's standings, if the table has any.
func (t *Table) addToTotals(seat *stored.Seat, result *dealerv1.Result) {
	if t.cfg.Table.Name == "" || t.cfg.Table.Settings.Seats == 1 || seat.PlayerId == "" {
		return
	}
	if t.eveningIsOver() {
		t.state.Totals = nil
	}
	total := t.takeTotal(seat.PlayerId)
	total.NetCents += result.PayoutCents - result.StakedCents
	total.Rounds++
	totals := t.state.Totals
	t.state.Totals = append(slices.Delete(totals, 0, max(0, len(totals)+1-maxTotals)), total)
	t.state.TotalledMs = time.Now().UnixMilli()
}

// takeTotal removes a player's total from the state, and returns it. It is zero if they have none.
func (t *Table) takeTotal(playerID string) *stored.Total {
	tag := Tag(playerID)
	at := slices.IndexFunc(t.state.Totals, func(total *stored.Total) bool { return total.Tag == tag })
	if at < 0 {
		return &stored.Total{Tag: tag}
	}
	total := t.state.Totals[at]
	t.state.Totals = slices.Delete(t.state.Totals, at, at+1)
	return total
}

// standings returns the evening's totals, best first.
func (t *Table) standings() (standings []*dealerv1.TableStanding) {
	if t.eveningIsOver() {
		return nil
	}
	names := map[string]string{}
	for _, seat := range t.state.Seats {
		names[Tag(seat.PlayerId)] = seat.Name
	}
	for _, total := range t.state.Totals {
		standings = append(standings, &dealerv1.TableStanding{Tag: total.Tag, Name: names[total.Tag], NetCents: total.NetCents, Rounds: total.Rounds})
	}
	slices.SortFunc(standings, func(a, b *dealerv1.TableStanding) int {
		return cmp.Or(cmp.Compare(b.NetCents, a.NetCents), cmp.Compare(a.Tag, b.Tag))
	})
	return standings
}
