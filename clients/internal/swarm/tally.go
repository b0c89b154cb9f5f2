package swarm

import (
	"sync"
	"time"

	hdr "github.com/HdrHistogram/hdrhistogram-go"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/runs"
)

const slowestReply = time.Hour

// Figures are how some bots have fared.
type Figures struct {
	Rounds     int64       `json:"rounds"`
	Commands   int64       `json:"commands"`
	Seconds    float64     `json:"seconds"`
	Net        chips.Chips `json:"net"`
	Bet        chips.Chips `json:"bet"` // the sum of the opening bets
	EVPct      float64     `json:"ev_pct"`
	StderrPct  float64     `json:"stderr_pct"`
	Errors     int64       `json:"errors"` // refusals, and seats lost
	Reconnects int64       `json:"reconnects"`
	Refills    int64       `json:"refills"`
	P50Ms      float64     `json:"p50_ms"` // from a command to the seat's next event
	P99Ms      float64     `json:"p99_ms"`
	RunsWon    int64       `json:"challenges_won,omitempty"`
	RunsLost   int64       `json:"challenges_lost,omitempty"`

	SideBets map[string]SideFigures `json:"side_bets,omitempty"` // by name, and left out of the figures above

	*runs.Rungs // in a game of rungs
}

// Progress is how a swarm stands while it plays.
type Progress struct {
	Figures
	Staked    bool   // a seat is at a table that keeps its rounds
	Trouble   string // why some seats cannot play just now
	Finishing bool   // no new rounds are begun
}

// Summary is how a swarm fared.
type Summary struct {
	Figures
	Strategies []Strategy `json:"strategies"`
	Standings  []Standing `json:"standings,omitempty"`
	Ratings    []Rating   `json:"ratings,omitempty"`
	// TableChips is true if the amounts are table chips, so that no bot's balance has changed.
	TableChips bool `json:"table_chips,omitempty"`
}

// Strategy is how the bots that played one strategy fared.
type Strategy struct {
	Name string `json:"name"`
	Bots int    `json:"bots"`
	Figures
	Skill *Skill `json:"skill,omitempty"`
}

type tally struct {
	commands, errors, reconnects, refills, won, lost int64

	returns
	sides map[string]returns

	latencyMicros *hdr.Histogram
	rungs         runs.Tally
	climbs        bool
	grades        grades
}

func newTally() *tally {
	return &tally{sides: map[string]returns{}, grades: grades{mistakes: map[situation]Mistake{}}, latencyMicros: hdr.New(1, slowestReply.Microseconds(), 2)}
}

// shard is a tally that some of a team's bots share: one for each would outweigh the bots, and one for all would queue them.
type shard struct {
	mu    sync.Mutex
	tally *tally
}

func (s *shard) count(change func(*tally)) {
	s.mu.Lock()
	change(s.tally)
	s.mu.Unlock()
}

func (s *shard) addLatency(latency time.Duration) {
	s.count(func(t *tally) {
		_ = t.latencyMicros.RecordValue(min(latency, slowestReply).Microseconds()) // it is within range
	})
}

func (s *shard) addRound(settled *dealerv1.Settled, graded bool) {
	result := settled.GetResult()
	net, bet := result.GetPayoutCents()-result.GetStakedCents(), result.GetBetCents()
	s.count(func(t *tally) {
		for _, side := range result.GetSideBets() {
			won := side.GetPayoutCents() - side.GetStakedCents()
			t.sides[side.GetName()], net = t.sides[side.GetName()].plus(oneRound(won, side.GetStakedCents())), net-won
		}
		t.returns = t.plus(oneRound(net, bet))
		switch settled.GetPurse().GetChallenge() {
		case dealerv1.Challenge_CHALLENGE_WON:
			t.won++
		case dealerv1.Challenge_CHALLENGE_LOST:
			t.lost++
		}
		if graded && result.GetGrade() != nil {
			t.grades.add(result.GetGrade())
		}
		if cleared, isRun := games.RungsCleared(result); isRun {
			t.climbs = true
			t.rungs.Add(cleared)
		}
	})
}

func (t *tally) merge(other *tally) {
	t.commands += other.commands
	t.errors += other.errors
	t.reconnects += other.reconnects
	t.refills += other.refills
	t.won += other.won
	t.lost += other.lost
	t.returns = t.plus(other.returns)
	for name, side := range other.sides {
		t.sides[name] = t.sides[name].plus(side)
	}
	t.latencyMicros.Merge(other.latencyMicros)
	t.rungs.Merge(other.rungs)
	t.grades.merge(&other.grades)
	t.climbs = t.climbs || other.climbs
}

func (t *tally) figures(elapsed time.Duration) Figures {
	f := Figures{
		Rounds: t.rounds, Commands: t.commands, Seconds: elapsed.Seconds(), Net: t.net, Bet: t.bet,
		Errors: t.errors, Reconnects: t.reconnects, Refills: t.refills, RunsWon: t.won, RunsLost: t.lost,
		P50Ms: float64(t.latencyMicros.ValueAtPercentile(50)) / 1000,
		P99Ms: float64(t.latencyMicros.ValueAtPercentile(99)) / 1000,
	}
	f.EVPct, f.StderrPct = t.percent()
	f.SideBets = t.sideFigures()
	if t.climbs {
		f.Rungs = new(t.rungs.Rungs())
	}
	return f
}

func sum(teams ...*team) *tally {
	total := newTally()
	for _, team := range teams {
		for _, shard := range team.shards {
			shard.count(total.merge)
		}
	}
	return total
}

func (s *Swarm) summary() Summary {
	elapsed := time.Since(s.began)
	summary := Summary{Figures: sum(s.teams...).figures(elapsed), Standings: s.standings(), Ratings: s.ratings(), TableChips: s.tableChips.Load()}
	for _, team := range s.teams {
		total := sum(team)
		strategy := Strategy{Name: team.players.label, Bots: len(team.bots), Figures: total.figures(elapsed)}
		if s.plan.Graded {
			strategy.Skill = total.grades.skill()
		}
		summary.Strategies = append(summary.Strategies, strategy)
	}
	return summary
}
