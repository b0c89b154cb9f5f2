package drill

import (
	"math/rand/v2"
	"slices"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	felt "github.com/feltwire/feltwire/clients/cli/internal/games/blackjack"
	"github.com/feltwire/feltwire/clients/cli/internal/text"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// Weights of a cell. With some 300 cells, a hand that was just missed is about one question in ten.
const (
	obviousWeight = 1
	usualWeight   = 5
	debtWeight    = 60
)

// cell is one cell of the chart, and the pairs of card values that lead to it.
type cell struct {
	name    string
	upcard  int
	actions blackjack.Actions
	weight  int
	deals   [][2]int
}

// playing drills basic strategy.
type playing struct {
	words  *text.Printer
	coach  *coach.Coach
	random *rand.Rand
	cells  []*cell

	asked    *cell
	question blackjack.Question
}

func newPlaying(words *text.Printer, rules blackjack.Rules, random *rand.Rand) *playing {
	p := &playing{words: words, coach: coach.New(words, nil, rules, coach.Options{}), random: random}
	for _, upcard := range chart.Upcards {
		for first := blackjack.Ace; first <= blackjack.Ten; first++ {
			for second := first; second <= blackjack.Ten; second++ {
				p.add(upcard, [2]int{first, second}, rules.Legal(blackjack.Hand{}.Add(first).Add(second), upcard, 1))
			}
		}
		if rules.OffersInsurance(upcard) {
			p.add(upcard, [2]int{blackjack.Ten, 9}, blackjack.InsuranceActions)
		}
	}
	p.coach.Study()
	return p
}

func (p *playing) add(upcard int, deal [2]int, actions blackjack.Actions) {
	if actions == 0 {
		return
	}
	q := blackjack.Question{Actions: actions, Hand: blackjack.Hand{}.Add(deal[0]).Add(deal[1])}
	name := quiz.CellName(strategy.Label(&p.coach.Rules, &q), upcard)
	i := slices.IndexFunc(p.cells, func(c *cell) bool { return c.name == name })
	if i < 0 {
		c := &cell{name: name, upcard: upcard, actions: actions, weight: usualWeight}
		if total, soft := p.coach.Rules.Total(q.Hand); !soft && (total < 9 || total > 17) && !actions.Has(blackjack.Split) {
			c.weight = obviousWeight
		}
		i, p.cells = len(p.cells), append(p.cells, c)
	}
	p.cells[i].deals = append(p.cells[i].deals, deal)
}

func (p *playing) lesson() string { return p.words.T("drill.strategy_lesson") }

func (p *playing) next(saved *quiz.Progress) Question {
	previous, sum := p.asked, 0
	for _, c := range p.cells {
		if c == previous {
			continue
		}
		weight := c.weight + debtWeight*min(max(saved.Debts[c.name], 0), quiz.MaxDebt)
		if sum += weight; p.random.IntN(sum) < weight {
			p.asked = c
		}
	}
	deal := p.asked.deals[p.random.IntN(len(p.asked.deals))]
	first := p.random.IntN(2)
	hand := []cards.Card{quiz.CardOf(deal[first], p.random), quiz.CardOf(deal[1-first], p.random)}
	p.question = blackjack.Question{
		Actions: p.asked.actions, Cards: hand, Hand: blackjack.HandOf(hand...), Upcard: quiz.CardOf(p.asked.upcard, p.random), Hands: 1,
	}
	situation := coach.Situation(p.words, strategy.Label(&p.coach.Rules, &p.question), p.asked.upcard)
	return Question{
		Upcard: p.question.Upcard, Cards: hand, Actions: blackjackwire.Question(&p.coach.Rules, p.question).GetActions(),
		Text: p.words.T("drill.strategy_question", "situation", situation),
	}
}

func (p *playing) mark(answer string) *mark {
	offered := blackjackwire.Question(&p.coach.Rules, p.question).GetActions()
	action, known := felt.ParseAction(answer, offered)
	if !known || !slices.Contains(offered, action) {
		return nil
	}
	verdict, name := p.coach.Study().Grade(&p.question, nil, blackjack.Action(action)), p.asked.name
	if verdict.Lost > 0 {
		return &mark{
			told:  p.words.T("drill.strategy_wrong", "slip", p.coach.Tell(verdict.Slip), "percent", coach.Percent(verdict.Lost)),
			learn: func(saved *quiz.Progress) { saved.Owe(name, quiz.DebtPerMiss) },
		}
	}
	told := p.words.T("drill.strategy_right", "situation", coach.Situation(p.words, strategy.Label(&p.coach.Rules, &p.question), verdict.Upcard), "played", p.words.T("action."+text.Word(action)))
	return &mark{right: true, told: told, learn: func(saved *quiz.Progress) { saved.Owe(name, -1) }}
}
