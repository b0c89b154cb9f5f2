package swarm

import (
	"math"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// SideFigures are how one side bet has fared.
type SideFigures struct {
	Rounds    int64       `json:"rounds"`
	Net       chips.Chips `json:"net"`
	Bet       chips.Chips `json:"bet"`
	EVPct     float64     `json:"ev_pct"`
	StderrPct float64     `json:"stderr_pct"`
}

// returns sums bets and what they won.
type returns struct {
	rounds   int64
	net, bet chips.Chips
	// For the error of net over bet. Their terms are whole numbers, so the order of adding does not show.
	netNet, netBet, betBet float64
}

func oneRound(netCents, betCents int64) returns {
	net, bet := float64(netCents), float64(betCents)
	return returns{1, chips.Chips(netCents), chips.Chips(betCents), net * net, net * bet, bet * bet}
}

func (r returns) plus(o returns) returns {
	return returns{r.rounds + o.rounds, r.net + o.net, r.bet + o.bet, r.netNet + o.netNet, r.netBet + o.netBet, r.betBet + o.betBet}
}

func (r returns) percent() (ev, stderr float64) {
	if r.bet == 0 {
		return 0, 0
	}
	// Bets may vary, so the return is a ratio, whose error comes from the residuals: net - ratio * bet.
	ratio, n := float64(r.net)/float64(r.bet), float64(r.rounds)
	squares := max(0, r.netNet-2*ratio*r.netBet+ratio*ratio*r.betBet)
	return 100 * ratio, 100 * math.Sqrt(squares*n/max(1, n-1)) / float64(r.bet)
}

func (t *tally) sideFigures() map[string]SideFigures {
	figures := map[string]SideFigures{}
	for name, side := range t.sides {
		ev, stderr := side.percent()
		figures[name] = SideFigures{side.rounds, side.net, side.bet, ev, stderr}
	}
	return figures
}
