package sim

import (
	"math"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Report is the result of a Simulation. A unit is the table's minimum bet.
type Report struct {
	Rounds int64 `json:"rounds"` // dealt, those sat out included
	SatOut int64 `json:"sat_out"`
	Return
	MeanBet float64 `json:"mean_bet"` // on all the hands of a round that is played
	Means
	Figures
	Stderr  Figures `json:"stderr"`
	ByCount []Count `json:"by_true_count"`

	SideBets map[string]SideReturn `json:"side_bets,omitempty"` // by name
}

// Return is the net result in percent of the opening bets, and its standard error.
type Return struct {
	EVPct     float64 `json:"ev_pct"`
	StderrPct float64 `json:"stderr_pct"`
}

// Count is the rounds that began at one true count. Where they were sat out, the return is what a bet would have made.
type Count struct {
	TrueCount int   `json:"true_count"`
	Rounds    int64 `json:"rounds"`
	Bet       int   `json:"bet"`   // in units, and 0 for sitting out
	Hands     int   `json:"hands"` // each with that bet
	Return
}

// moments sums over rounds: their bets and results in units, and the products of those.
type moments struct{ rounds, bet, net, betBet, betNet, netNet float64 }

func (m *moments) add(s sums, units, hands int) {
	perCent := float64(units) / float64(chips.One)
	rounds, bet, net := float64(s.rounds), float64(units*hands), perCent*float64(s.net)
	m.rounds += rounds
	m.bet += rounds * bet
	m.net += net
	m.betBet += rounds * bet * bet
	m.betNet += bet * net
	m.netNet += perCent * perCent * s.squared()
}

func (m *moments) walk() walk {
	mean := m.net / max(m.rounds, 1)
	return walk{mean, math.Sqrt(max(m.netNet-mean*m.net, 0) / max(m.rounds-1, 1))}
}

// stderr returns the standard errors of the walk of all the batches.
func (b *batches) stderr(s *strategy.Strategy, all *moments) walk {
	sd, scatter := all.walk().sd, 0.0
	if sd == 0 {
		return walk{}
	}
	for i := range b {
		m := b[i].moments(s)
		excess := m.netNet - all.netNet*m.rounds/all.rounds
		scatter += excess * excess
	}
	return walk{sd / math.Sqrt(all.rounds), math.Sqrt(scatter) / all.rounds / (2 * sd)}
}

// ratio takes its error from what each round won beyond its bet's share of the whole, since bets vary too.
func (m *moments) ratio() Return {
	if m.bet == 0 {
		return Return{}
	}
	ev := m.net / m.bet
	residual := max(m.netNet-2*ev*m.betNet+ev*ev*m.betBet, 0) * m.rounds / max(m.rounds-1, 1)
	return Return{100 * ev, 100 * math.Sqrt(residual) / m.bet}
}

// betAt returns the units that a strategy puts on each hand, within the table's limit. It is 0 for sitting out.
func betAt(s *strategy.Strategy, level int) int {
	if units, sitOut := s.BetAt(level); !sitOut {
		return min(units, int(s.Rules().MaxBet/s.Rules().MinBet))
	}
	return 0
}

func (t *tally) moments(s *strategy.Strategy) *moments {
	var all moments
	for i, sums := range t {
		all.add(sums, betAt(s, i-count.MaxLevel), s.HandsAt(i-count.MaxLevel))
	}
	return &all
}

func (b *batches) report(s *strategy.Strategy, means Means) Report {
	t, r := b.total(), Report{Means: means, ByCount: []Count{}}
	for i, sums := range t {
		if sums.rounds == 0 {
			continue
		}
		level, flat := i-count.MaxLevel, moments{}
		flat.add(sums, 1, s.HandsAt(level))
		c := Count{level, sums.rounds, betAt(s, level), s.HandsAt(level), flat.ratio()}
		if r.Rounds, r.ByCount = r.Rounds+c.Rounds, append(r.ByCount, c); c.Bet == 0 {
			r.SatOut += c.Rounds
		}
	}
	all := t.moments(s)
	r.Return, r.MeanBet = all.ratio(), all.bet/float64(max(r.Rounds-r.SatOut, 1))
	r.Figures, r.Stderr = means.figures(all.walk(), b.stderr(s, all))
	return r
}
