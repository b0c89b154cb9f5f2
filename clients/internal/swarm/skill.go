package swarm

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
)

const mistakesShown = 5

// Skill is the dealer's grade of the decisions made in one run.
type Skill struct {
	Rounds      int64     `json:"rounds"`
	Decisions   int64     `json:"decisions"`
	Mistakes    int64     `json:"mistakes"`
	AccuracyPct float64   `json:"accuracy_pct"`
	LostPer100  float64   `json:"lost_bets_per_100_rounds"`
	Costliest   []Mistake `json:"costliest"`
}

// Mistake is one wrong answer to one situation, and all that it cost.
type Mistake struct {
	situation
	Count    int64   `json:"count"`
	LostBets float64 `json:"lost_bets"`
}

type situation struct {
	Hand   string `json:"hand"`
	Upcard string `json:"upcard"`
	Played string `json:"played"`
	Best   string `json:"best"`
}

// lossScale makes losses whole numbers, so that the order of adding them does not show in a seeded run's figures.
const lossScale = 1e9

// grades adds up the grades of rounds. Its losses are in opening bets times lossScale.
type grades struct {
	rounds, decisions int64
	lost              float64
	mistakes          map[situation]Mistake
}

func (g *grades) add(grade *dealerv1.Grade) {
	g.rounds++
	g.decisions += int64(grade.GetDecisions())
	g.lost += math.Round(grade.GetLostBets() * lossScale)
	for _, m := range grade.GetMistakes() {
		slip := blackjackwire.ParseMistake(m).Slip
		at := situation{slip.Hand, columnName(slip.Upcard), slip.Played.String(), slip.Best.String()}
		g.addMistake(Mistake{at, 1, math.Round(m.GetLostBets() * lossScale)})
	}
}

func (g *grades) addMistake(m Mistake) {
	before := g.mistakes[m.situation]
	g.mistakes[m.situation] = Mistake{m.situation, before.Count + m.Count, before.LostBets + m.LostBets}
}

func (g *grades) merge(other *grades) {
	g.rounds, g.decisions, g.lost = g.rounds+other.rounds, g.decisions+other.decisions, g.lost+other.lost
	for _, m := range other.mistakes {
		g.addMistake(m)
	}
}

// columnName is a chart's label for a column, but for a ten, which is "T" here.
func columnName(upcard int) string {
	if upcard == int(cards.Ten) {
		return cards.Ten.String()
	}
	return chart.Column(upcard)
}

// AccuracyPct is the share of decisions that were the best.
func AccuracyPct(decisions, mistakes int64) float64 {
	return 100 - 100*float64(mistakes)/float64(max(1, decisions))
}

func (g *grades) skill() *Skill {
	skill := &Skill{Rounds: g.rounds, Decisions: g.decisions, LostPer100: 100 * g.lost / lossScale / float64(max(1, g.rounds)), Costliest: []Mistake{}}
	for _, m := range g.mistakes {
		skill.Mistakes += m.Count
		skill.Costliest = append(skill.Costliest, Mistake{m.situation, m.Count, m.LostBets / lossScale})
	}
	skill.AccuracyPct = AccuracyPct(skill.Decisions, skill.Mistakes)
	slices.SortFunc(skill.Costliest, func(a, b Mistake) int {
		return cmp.Or(cmp.Compare(b.LostBets, a.LostBets), cmp.Compare(fmt.Sprint(a.situation), fmt.Sprint(b.situation)))
	})
	skill.Costliest = skill.Costliest[:min(len(skill.Costliest), mistakesShown)]
	return skill
}
