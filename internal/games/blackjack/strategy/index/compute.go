package index

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
)

// UsualSeed deals the shoes behind the indexes of a counter who brings none.
const UsualSeed = 1

// Computation describes indexes to work out.
type Computation struct {
	Rules   blackjack.Rules
	System  count.System
	Seed    uint64        // deals the shoes that say how often each level comes
	Threads int           // 0 is one for each core. It has no effect on the result.
	Done    *atomic.Int64 // if set, it counts the upcards that are finished
}

var computed, _ = lru.New[Computation, func() *Set](64) // fails only for a size below 1

// For returns the indexes of a system under some rules. Callers share one Set, which they must not change.
func For(rules *blackjack.Rules, system count.System) *Set {
	key := Computation{Rules: *rules, System: system, Seed: UsualSeed}
	once := sync.OnceValue(key.Run)
	if earlier, found, _ := computed.PeekOrAdd(key, once); found {
		once = earlier
	}
	return once()
}

// Run works out every departure from the basic chart that pays. An infinite deck has none.
func (c Computation) Run() *Set {
	set := &Set{System: &c.System}
	if c.Rules.Decks == blackjack.Infinite {
		return set
	}
	var workers errgroup.Group
	if workers.SetLimit(c.Threads); c.Threads == 0 {
		workers.SetLimit(runtime.GOMAXPROCS(0))
	}
	columns := chart.Columns(&c.Rules)
	levels, byUpcard := sync.OnceValue(c.survey), make([][]Play, len(columns))
	for i, upcard := range columns {
		workers.Go(func() error {
			col := column{chart.Basic(&c.Rules), upcard, models(&c.Rules, &c.System, upcard), levels(), c.System.At(&c.Rules).Limit}
			byUpcard[i] = col.insurance()
			for row := range chart.Rows(&c.Rules) {
				byUpcard[i] = append(byUpcard[i], col.plays(row)...)
			}
			if c.Done != nil {
				c.Done.Add(1)
			}
			return nil
		})
	}
	_ = workers.Wait() // none fails
	set.Plays = slices.Concat(byUpcard...)
	set.markOverruled(chart.Basic(&c.Rules), c.System.At(&c.Rules).Limit)
	return set
}

// level is the decisions that a player takes at one level: their share of all, and their average count, both as the
// player has it and as it truly is. Any estimate and rounding comes down to these.
type level struct {
	number                    int
	share, counted, trueCount float64
	// dealt is the true count of the cards seen, as if they were a shoe. The hand on the table is among them, so a pair of
	// tens is rarer at a high count, not more common.
	dealt float64
}

// survey deals shoes, and returns the levels that come up, in order.
func (c Computation) survey() []level {
	const cardsDealt, firstDecision, lastRound = 2_000_000, 3, 5
	counter, pack := c.System.At(&c.Rules), slices.Repeat(c.Rules.Pack.Cards(), c.Rules.Decks)
	exact := count.System{Tags: c.System.Tags}.At(&c.Rules)
	depth := min(c.Rules.Cut()+lastRound, len(pack)-lastRound)
	tags, scales := make([]count.Sum, len(pack)), make([][2]count.Scale, len(pack))
	for i, card := range pack {
		tags[i], scales[i] = counter.Tag(blackjack.Value(card)), [2]count.Scale{counter.Scale(i + 1), exact.Scale(i + 1)}
	}
	sums, random := make([]level, count.Levels), rand.New(rand.NewPCG(c.Seed, 0))
	for range cardsDealt / depth {
		var sum count.Sum
		for i := range depth {
			j := i + random.IntN(len(tags)-i)
			tags[i], tags[j] = tags[j], tags[i]
			if sum += tags[i]; i+1 >= firstDecision {
				counted, truly := scales[i][0].Count(sum), scales[i][1].Count(sum)
				l := &sums[new(counter.Gauge(i+1)).Level(sum)+count.MaxLevel]
				l.share, l.counted, l.trueCount = l.share+1, l.counted+counted, l.trueCount+truly
				l.dealt -= truly * float64(len(pack)-i-1) / float64(i+1)
			}
		}
	}
	var levels []level
	for i, l := range sums {
		if all := float64(cardsDealt / depth * (depth - firstDecision + 1)); l.share > 0 {
			levels = append(levels, level{i - count.MaxLevel, l.share / all, l.counted / l.share, l.trueCount / l.share, l.dealt / l.share})
		}
	}
	return levels
}

// column finds the plays against one upcard.
type column struct {
	base   *chart.Chart
	upcard int
	models map[choice]*model
	levels []level
	limit  int
}

// stance is how a departure fares at one level, against the best action that is settled after it.
type stance struct {
	*model
	other        blackjack.Action
	lead, chance float64
}

func (c *column) stance(of choice, l level) stance {
	m := c.models[of]
	if m == nil {
		return stance{}
	}
	return stance{m, of.other, m.lead(l.trueCount), m.oftener * max(m.chance.at(l.dealt), 0)}
}

func (c *column) insurance() []Play {
	var stances []stance
	for _, l := range c.levels {
		s := c.stance(choice{}, l)
		s.other = blackjack.Decline
		stances = append(stances, s)
	}
	return c.play(chart.Row{}, blackjack.Insure, false, stances)
}

func (c *column) plays(row chart.Row) (plays []Play) {
	stances := make([][]stance, len(departures))
	for _, l := range c.levels {
		best := blackjack.Hit
		for i, departure := range departures {
			s := c.stance(choice{row, departure, best}, l)
			if s.lead > 0 {
				best = departure
				for _, later := range stances[:i] { // these hands never come to the later questions
					later[len(later)-1].chance = max(later[len(later)-1].chance-s.chance, 0)
				}
			}
			stances[i] = append(stances[i], s)
		}
	}
	for i, departure := range departures {
		for _, p := range c.play(row, departure, takes(c.base.At(row, c.upcard), departure), stances[i]) {
			if row.Kind != chart.Pair || p.AtOrAbove == blackjack.Split || p.Below == blackjack.Split { // the rest go by the total
				plays = append(plays, p)
			}
		}
	}
	return plays
}

// play returns the index that gains most on the basic chart, if any gains.
func (c *column) play(row chart.Row, departure blackjack.Action, basic bool, stances []stance) (best []Play) {
	most := 0.0
	for i := 1; i < len(stances); i++ {
		below, above := stances[i-1], stances[i]
		if below.model == nil || above.model == nil || below.lead > 0 == (above.lead > 0) {
			continue
		}
		p := Play{Row: row, Upcard: c.upcard, Index: c.levels[i].number, AtOrAbove: departure, Below: below.other, gains: new([count.Levels]float64)}
		if below.lead > 0 {
			p.AtOrAbove, p.Below = above.other, departure
		}
		gain := 0.0
		for j, l := range c.levels {
			if taken := p.At(l.number) == departure; taken != basic {
				here := l.share * stances[j].chance * stances[j].lead
				if basic {
					here = -here
				}
				p.gains[l.number+count.MaxLevel], gain = here, gain+here
			}
		}
		from, to := c.levels[i-1], c.levels[i]
		perLead := (to.counted - from.counted) / (above.lead - below.lead)
		p.Crossover = from.counted - below.lead*perLead
		// What the outer shoes changed is more than what further shoes would, so it stands for the method's error.
		p.Uncertainty = math.Ceil(10*math.Abs((above.correction.at(to.trueCount)-above.atTop)*perLead)+0.5) / 10
		// The last level holds all the counts beyond it, which a player would tell apart.
		if gain > most && math.Abs(p.Crossover) < float64(c.limit)+0.5 {
			best, most = []Play{p}, gain
		}
	}
	return best
}
