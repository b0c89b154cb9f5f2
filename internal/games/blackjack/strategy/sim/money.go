package sim

import "math"

// UsualBankroll is that of a player who gives none, in minimum bets.
const UsualBankroll = 1000

// MaxAmount bounds each of the Means.
const MaxAmount = 1e15

// Means is what a player brings to the table. Amounts are in units.
type Means struct {
	Bankroll      float64 `json:"bankroll"`
	RoundsPerHour float64 `json:"rounds_per_hour"`
	TripBankroll  float64 `json:"trip_bankroll"`
	TripHours     float64 `json:"trip_hours"`
}

// Figures are what a game is worth to a player, or else the standard errors of those. Amounts are in units, and rounds
// are those dealt, whether played or sat out.
type Figures struct {
	SD           float64 `json:"sd"` // of one round
	UnitsPer100  float64 `json:"units_per_100_rounds"`
	SDPer100     float64 `json:"sd_per_100_rounds"`
	UnitsPerHour float64 `json:"units_per_hour"`
	SDPerHour    float64 `json:"sd_per_hour"`
	// N0 is the rounds after which the expected win is one standard deviation, and Score is a million over that.
	// Both are nil for a game that does not win.
	N0          *float64 `json:"n0"`
	Score       *float64 `json:"score"`
	RuinPct     float64  `json:"risk_of_ruin_pct"` // of ever losing the bankroll, if play never stops
	TripRuinPct float64  `json:"trip_risk_pct"`    // of losing the trip's bankroll before its hours are up
}

// walk is a round's result, in units. A bankroll is taken to move as a random walk with its drift.
type walk struct{ mean, sd float64 }

func (w walk) ruin(bankroll float64) float64 {
	if w.mean <= 0 {
		return 1
	}
	return math.Exp(-2 * w.mean * bankroll / (w.sd * w.sd))
}

func (w walk) ruinWithin(bankroll, rounds float64) float64 {
	under := func(drift float64) float64 { return math.Erfc((bankroll+drift)/(w.sd*math.Sqrt(2*rounds))) / 2 }
	// To those who end below zero, add those who touch it and come back: each mirrors one who drifts the other way.
	return min(under(w.mean*rounds)+math.Exp(math.Log(under(-w.mean*rounds))-2*w.mean*bankroll/(w.sd*w.sd)), 1)
}

// FiguresFor returns the figures, and their standard errors, for rounds that were played elsewhere. The amounts may be in
// any unit that the Means share.
func (m Means) FiguresFor(mean, meanStderr, sd float64) (f, errors Figures) {
	return m.figures(walk{mean, sd}, walk{mean: meanStderr})
}

// figures takes the errors of the walk's mean and deviation to be independent.
func (m Means) figures(w, stderr walk) (f, errors Figures) {
	scaled := func(w walk) Figures {
		return Figures{SD: w.sd, UnitsPer100: 100 * w.mean, SDPer100: 10 * w.sd, UnitsPerHour: m.RoundsPerHour * w.mean, SDPerHour: math.Sqrt(m.RoundsPerHour) * w.sd}
	}
	if f, errors = scaled(w), scaled(stderr); w.sd == 0 {
		return f, errors
	}
	if w.mean > 0 {
		n0, share := w.sd*w.sd/(w.mean*w.mean), 2*math.Hypot(stderr.mean/w.mean, stderr.sd/w.sd)
		f.N0, f.Score, errors.N0, errors.Score = &n0, new(1e6/n0), new(share*n0), new(share*1e6/n0)
	}
	percent := func(risk func(walk) float64) (value, err float64) {
		byMean := (risk(walk{w.mean - stderr.mean, w.sd}) - risk(walk{w.mean + stderr.mean, w.sd})) / 2
		return 100 * risk(w), 100 * math.Hypot(byMean, risk(walk{w.mean, w.sd + stderr.sd})-risk(w))
	}
	f.RuinPct, errors.RuinPct = percent(func(w walk) float64 { return w.ruin(m.Bankroll) })
	if rounds := m.TripHours * m.RoundsPerHour; rounds > 0 {
		f.TripRuinPct, errors.TripRuinPct = percent(func(w walk) float64 { return w.ruinWithin(m.TripBankroll, rounds) })
	}
	return f, errors
}

// BankrollFor returns the bankroll, in units, at which the risk of ruin is so many percent, and its standard error.
// It reports false for a game that does not win, where no bankroll is enough.
func (r *Report) BankrollFor(riskPct float64) (units, stderr float64, wins bool) {
	if r.Score == nil {
		return 0, 0, false
	}
	units = -math.Log(riskPct/100) * r.SD * r.SD / (2 * r.UnitsPer100 / 100)
	return units, units * math.Hypot(r.Stderr.UnitsPer100/r.UnitsPer100, 2*r.Stderr.SD/r.SD), true
}
