// Package exam sets a seeded paper of blackjack decisions, and marks the answers by the solver.
package exam

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/playout"
)

const (
	// MaxQuestions is more than nearly any rules have situations.
	MaxQuestions = 2000
	// surveyRounds are dealt to learn how often each situation arises.
	surveyRounds = 100_000
	// A question's weight takes the cost of its second-best answer within these bounds, in bets. Without the upper one,
	// standing on 20 would fill the paper. Without the lower one, a close call would never be asked.
	leastStake, mostStake = 0.01, 0.1
)

// Paper is an exam. Each question is about the first round of a full shoe.
type Paper struct {
	Rules     blackjack.Rules
	Seed      uint64
	Questions []Question
}

// Question is one decision, with a bet of the table's minimum.
type Question struct {
	blackjack.Question
	advice solver.Advice
	// perRound is how often its situation arises, and chance how likely that was to be on the paper.
	perRound, chance float64
}

// twists are in groups, and a paper has one of each. The first two groups change the best play most.
var twists = [][]string{
	{"dealer_22=push", "dealer_max_draws=1", "dealer_max_draws=2", "both_bust=push"},
	{"charlie=5", "double_then=play-on", "double_cards=any", "aces_low=true"},
	{"surrender=early", "surrender=late", "hole_card=none", "dealer_hits_soft_17=true"},
	{"decks=1", "decks=2", "decks=4", "decks=8"},
}

// Twists returns unusual changes to the classic rules, as key=value, so that a memorised chart will not do.
func Twists(seed uint64) (changes []string) {
	random := rand.New(rand.NewPCG(seed, 1))
	for _, group := range twists {
		changes = append(changes, group[random.IntN(len(group))])
	}
	return changes
}

// Set returns a paper of so many questions, or of one for each situation if there are fewer. A situation is a chart's
// cell and the actions on offer. Its chance of being asked grows with how often it arises and what a wrong answer costs.
func Set(rules blackjack.Rules, seed uint64, questions int) (*Paper, error) {
	p := &Paper{Rules: rules.WithoutSides(), Seed: seed}
	p.Rules.Bankroll, p.Rules.Goal = 0, 0
	random := rand.New(rand.NewPCG(seed, 2))
	pool, err := p.survey(playout.NewSampler(seed, 3))
	if err != nil {
		return nil, err
	}
	weights, unspent := make([]float64, len(pool)), 0.0
	for i := range pool {
		q := &pool[i]
		q.advice = solver.Advise(&p.Rules, &q.Question, nil)
		weights[i] = q.perRound * min(max(q.advice.Loss(q.advice.Ranked()[1]), leastStake), mostStake)
		unspent += weights[i]
	}
	// Heaviest first, so that what a certain question cannot use goes to the rest.
	order := make([]int, len(pool))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(weights[b], weights[a]) })
	places := float64(min(questions, len(pool)))
	for _, i := range order {
		pool[i].chance = min(1, places*weights[i]/unspent)
		places, unspent = places-pool[i].chance, unspent-weights[i]
	}
	// Systematic sampling in the order of the kinds gives each kind its share, and no situation twice.
	slices.SortStableFunc(pool, func(a, b Question) int { return cmp.Compare(p.kind(&a), p.kind(&b)) })
	reach := 0.001 + 0.998*random.Float64() // clear of the ends, where rounding could add or drop a question
	for _, q := range pool {
		if reach += q.chance; reach >= 1 {
			reach--
			p.Questions = append(p.Questions, q)
		}
	}
	random.Shuffle(len(p.Questions), func(i, j int) { p.Questions[i], p.Questions[j] = p.Questions[j], p.Questions[i] })
	return p, nil
}

// survey plays basic strategy off the top of the shoe, and keeps the first hand that meets each situation.
func (p *Paper) survey(source playout.Sampler) (pool []Question, err error) {
	basic, err := strategy.New("basic", &p.Rules, strategy.Options{})
	if err != nil {
		return nil, err
	}
	type situation struct {
		total, upcard int
		soft          bool
		special       chart.Case
		actions       blackjack.Actions
	}
	places, game := map[situation]int{}, blackjack.NewGame(p.Rules, nil)
	for range surveyRounds {
		game.ShuffleWith(source)
		for game.Deal([]blackjack.Bet{{Amount: p.Rules.MinBet}}); game.Open(); {
			q := game.Question(chips.NoLimit)
			at := situation{upcard: chart.ColumnOf(&p.Rules, &q), actions: q.Actions}
			if q.Actions != blackjack.InsuranceActions {
				at.total, at.soft = p.Rules.Total(q.Hand)
				at.special = chart.CaseOf(&p.Rules, q.Hand)
			}
			if p.Rules.Charlie != 0 { // Its long hands have never been asked apart, and a seed must keep its paper.
				at.special.Cards = 0
			}
			place, known := places[at]
			if !known {
				place, places[at], q.Cards = len(pool), len(pool), slices.Clone(q.Cards)
				pool = append(pool, Question{Question: q})
			}
			pool[place].perRound += 1.0 / surveyRounds
			if err := game.Apply(basic.Decide(&q, nil)); err != nil {
				return nil, fmt.Errorf("basic strategy: %w", err)
			}
		}
	}
	return pool, nil
}

// Seen returns the cards that a question has out of the shoe, as a prompt's tally does.
func (p *Paper) Seen(q *Question) blackjack.Tally {
	if seen, _ := solver.PossibleTally(&p.Rules, &q.Question, nil); seen != nil { // it was dealt, so it is possible
		return *seen
	}
	return blackjack.Tally{}
}
