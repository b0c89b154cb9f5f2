package match

import (
	"cmp"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// compare puts finalists first, then the other heats, then idle players and then leavers. Within those groups, entrants
// rank as they do at one table. It is 0 for a tie.
func compare(a, b *stored.Entrant) int {
	group := func(e *stored.Entrant) int32 {
		switch {
		case e.Left:
			return 3
		case e.Idle:
			return 2
		default:
			return min(e.Heat, 1)
		}
	}
	return cmp.Or(cmp.Compare(group(a), group(b)), matchplay.Compare(standing(a), standing(b)))
}

func standing(e *stored.Entrant) matchplay.Standing {
	return matchplay.Standing{Stack: chips.Chips(e.StackCents), Lasted: int(e.Lasted), Idle: e.Idle && !e.Left}
}

// ranked keeps those who tie in order of entry.
func ranked(entrants []*stored.Entrant) []*stored.Entrant {
	return slices.SortedStableFunc(slices.Values(entrants), compare)
}

// place counts from 1, and is the same for those who tie.
func (m match) place(e *stored.Entrant) int {
	place := 1
	for _, other := range m.Entrants {
		if other.Paid && compare(other, e) < 0 {
			place++
		}
	}
	return place
}

// prizes returns what each place wins. The pool is whole chips, so each percentage of it is whole cents.
func (m match) prizes() []int64 {
	shares := []int64{100}
	if m.Terms.Players > seatsAtATable {
		shares = []int64{50, 30, 20}
	} else if m.Terms.Players > 4 {
		shares = []int64{70, 30}
	}
	poolCents, places := int64(m.Terms.Players)*m.Terms.BuyInCents, int(m.Terms.Players)
	for _, e := range m.Entrants {
		if e.Left {
			poolCents, places = poolCents-e.RefundCents, places-1
		}
	}
	for ; len(shares) > places; shares = shares[:len(shares)-1] { // A place that only a leaver could take goes to the winner.
		shares[0] += shares[len(shares)-1]
	}
	for i := range shares {
		shares[i] *= poolCents / 100
	}
	return shares
}

// award ends the match. Those who tie share their places' prizes, and the earlier entrants get any odd cents.
func (m match) award() {
	m.State, m.ProgressMs = done, time.Now().UnixMilli()
	prizes := append(m.prizes(), make([]int64, len(m.Entrants))...)
	for rest := ranked(m.Entrants)[:m.stayers()]; len(rest) > 0; {
		var tied, sum int64
		for ; int(tied) < len(rest) && compare(rest[0], rest[tied]) == 0; tied++ {
			sum += prizes[tied]
		}
		for i, e := range rest[:tied] {
			if e.PrizeCents = sum / tied; int64(i) < sum%tied {
				e.PrizeCents++
			}
			m.settle(e.WagerId, e.PrizeCents, "prize")
		}
		rest, prizes = rest[tied:], prizes[tied:]
	}
}

// describe shows no entry and no prize before the ledger has it.
func (m match) describe() *dealerv1.Match {
	shown := &dealerv1.Match{
		Name: m.Name, League: m.leagueName(), Terms: m.Terms, State: m.State, PrizesCents: m.prizes(), CreatorTag: m.CreatorTag, Stalled: m.stalled(),
	}
	if m.State == done && len(m.Operations) > 0 {
		shown.State = playing
	} else if m.State == done && m.ProgressMs != 0 {
		shown.FinishedAt = timestamppb.New(time.UnixMilli(m.ProgressMs))
	}
	entrants := slices.DeleteFunc(ranked(m.Entrants), func(e *stored.Entrant) bool { return !e.Paid })
	for _, e := range entrants {
		s := &dealerv1.MatchStanding{
			Name: e.Name, Place: int32(m.place(e)), StackCents: e.StackCents, Heat: e.Heat, Out: m.isOut(e), Left: e.Left, RefundCents: e.RefundCents,
			Idle: e.Idle && !e.Left, Pace: e.Pace, Position: int32(slices.Index(m.at(e.Heat), e)),
			MemberId: e.MemberId, Bot: e.Bot, RatingBefore: e.RatingBefore, RatingAfter: e.RatingAfter,
		}
		if e.PlayerId != "" {
			s.Tag = table.Tag(e.PlayerId)
		}
		if len(m.Heats) > 0 {
			s.Rounds = m.Heats[e.Heat].Rounds
		}
		if shown.State == done {
			s.PrizeCents = e.PrizeCents
		}
		shown.Standings = append(shown.Standings, s)
	}
	return shown
}

func (m match) isOut(e *stored.Entrant) bool {
	if e.Left || e.Heat == final || !m.Heats[e.Heat].Over {
		return e.StackCents < m.MinBetCents
	}
	return len(m.at(final)) > 0 || !slices.Contains(m.through(e.Heat), e)
}
