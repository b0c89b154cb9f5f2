package exam

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/cards"
)

const mistakesShown = 3

var kinds = [...]string{"hard", "soft", "pair", "early surrender", "insurance", "rescue"}

// kind returns a question's place in kinds.
func (p *Paper) kind(q *Question) int {
	_, soft := p.Rules.Total(q.Hand)
	switch {
	case q.Actions.Has(blackjack.Rescue):
		return 5
	case q.Actions == blackjack.InsuranceActions:
		return 4
	case q.Actions == blackjack.EarlySurrenderActions:
		return 3
	case q.Actions.Has(blackjack.Split):
		return 2
	case soft:
		return 1
	default:
		return 0
	}
}

// Score sums up some answers.
type Score struct {
	Questions int `json:"questions"`
	Right     int `json:"right"`
	// Cost is exactly what the answers give up against the best, in opening bets.
	Cost float64 `json:"cost_bets"`
	// Per100 estimates what playing like this gives up: each cost, by how often the questions that it stands for arise.
	Per100 float64 `json:"lost_bets_per_100_rounds"`
}

// Marks are the result of a paper.
type Marks struct {
	Score
	Kinds    []Kind    `json:"kinds"`
	Mistakes []Mistake `json:"mistakes"` // costliest first
}

// Kind is the score on one kind of hand.
type Kind struct {
	Kind string `json:"kind"`
	Score
}

// Mistake is one wrong answer.
type Mistake struct {
	Hand   string  `json:"hand"`
	Cards  string  `json:"cards"`
	Upcard string  `json:"upcard"`
	Played string  `json:"played"`
	Best   string  `json:"best"`
	Cost   float64 `json:"cost_bets"`
}

// Mark takes a legal answer to each question.
func (p *Paper) Mark(answers []blackjack.Action) *Marks {
	m := &Marks{Mistakes: []Mistake{}}
	var byKind [len(kinds)]Score
	for i, played := range answers {
		q := &p.Questions[i]
		cost := q.advice.Loss(played)
		for _, score := range []*Score{&m.Score, &byKind[p.kind(q)]} {
			if score.Questions++; cost == 0 {
				score.Right++
			}
			score.Cost += cost
			score.Per100 += 100 * cost * q.perRound / q.chance
		}
		if cost > 0 {
			m.Mistakes = append(m.Mistakes, Mistake{
				Hand: strategy.Label(&p.Rules, &q.Question), Cards: cards.Format(q.Cards), Upcard: chart.Column(chart.ColumnOf(&p.Rules, &q.Question)),
				Played: played.String(), Best: q.advice.Best().String(), Cost: cost,
			})
		}
	}
	for kind, score := range byKind {
		if score.Questions > 0 {
			m.Kinds = append(m.Kinds, Kind{kinds[kind], score})
		}
	}
	slices.SortStableFunc(m.Mistakes, func(a, b Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
	return m
}

// Write prints the marks for a person.
func (m *Marks) Write(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "KIND\tRIGHT\tCOST\tPER 100 ROUNDS")
	for _, k := range append(slices.Clone(m.Kinds), Kind{"all", m.Score}) {
		fmt.Fprintf(table, "%s\t%d/%d\t%.4f\t%.3f\n", k.Kind, k.Right, k.Questions, k.Cost, k.Per100)
	}
	for _, wrong := range m.Mistakes[:min(len(m.Mistakes), mistakesShown)] {
		fmt.Fprintf(table, "  %.4f  %s (%s) against %s: answered %s, best is %s\n", wrong.Cost, wrong.Hand, wrong.Cards, wrong.Upcard, wrong.Played, wrong.Best)
	}
	return table.Flush()
}
