package paired

import (
	"context"
	"math/rand/v2"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
)

// Matches is a contest in which the entrants play each other at one table. A deal is one run of shoes. It is played once
// for each entrant, with everybody moved on a seat each time, so that neither the cards nor a seat favours anybody.
// Each deal has a seating of its own, since it helps to bet just after a strong rival. The Schedule's shoes are the deals.
type Matches struct {
	Schedule
	Rules            blackjack.Rules
	Stack            chips.Chips
	Entrants, Rounds int
	Count            int64

	blocks [][]finishes // by block, and then by entrant
}

// finishes add up how an entrant ended its matches. Those who tie share the win, and the mean of their places.
type finishes struct{ matches, wins, places, chips float64 }

// NewMatches schedules so many matches. Their number need not be a multiple of the entrants': the last deal is cut short.
func NewMatches(rules blackjack.Rules, seed uint64, count int64, entrants, rounds int, stack chips.Chips) *Matches {
	schedule := NewSchedule(seed, (count+int64(entrants)-1)/int64(entrants))
	return &Matches{
		Schedule: schedule, Rules: rules.WithoutSides(), Stack: stack, Entrants: entrants, Rounds: rounds, Count: count,
		blocks: make([][]finishes, schedule.Blocks),
	}
}

// PlayBlock plays one block's matches, and returns how many those were. Different blocks may be played at once.
func (m *Matches) PlayBlock(ctx context.Context, block int, players []MatchPlayer) (played int64, err error) {
	table, sums := matchTable{Matches: m, game: blackjack.NewGame(m.Rules, nil)}, make([]finishes, m.Entrants)
	m.blocks[block] = sums
	for deal := range m.ShoesOf(ctx, block) {
		seating := rand.New(rand.NewPCG(m.Seed, deal)).Perm(m.Entrants)
		for range min(int64(m.Entrants), m.Count-int64(deal-1)*int64(m.Entrants)) {
			if err := table.play(ctx, deal, seating, players); err != nil {
				return played, err
			}
			seating = append(seating[1:], seating[0])
			for i := range table.seats {
				sums[table.seats[i].entrant].add(&table.seats[i], table.seats)
			}
			played++
		}
	}
	return played, nil
}

func (f *finishes) add(own *matchSeat, all []matchSeat) {
	ahead, tied := 0.0, 0.0
	for i := range all {
		if order := matchplay.Compare(all[i].Standing, own.Standing); order < 0 {
			ahead++
		} else if order == 0 {
			tied++
		}
	}
	if ahead == 0 {
		f.wins += 1 / tied
	}
	f.matches++
	f.places += ahead + (tied+1)/2
	f.chips += inChips(own.Stack)
}

// MatchResult is how an entrant did in a match, on average.
type MatchResult struct{ WinPct, Place, Stack Estimate }

// Result returns an entrant's result, once every block has been played. The matches of a deal depend on each other, so
// the errors come from the spread between blocks.
func (m *Matches) Result(entrant int) MatchResult {
	mean := func(of func(finishes) float64) Estimate {
		value, pulls := 0.0, make([]float64, m.Blocks)
		for _, block := range m.blocks {
			value += of(block[entrant])
		}
		value /= float64(m.Count)
		for i, block := range m.blocks {
			pulls[i] = (of(block[entrant]) - value*block[entrant].matches) / float64(m.Count)
		}
		return newEstimate(value, pulls)
	}
	return MatchResult{
		WinPct: mean(func(f finishes) float64 { return 100 * f.wins }),
		Place:  mean(func(f finishes) float64 { return f.places }),
		Stack:  mean(func(f finishes) float64 { return f.chips }),
	}
}
