// Package coach advises on blackjack decisions, passes on the dealer's grade of them, and sums up a sitting.
package coach

import (
	"context"
	"fmt"
	"math"
	"sync"
	"sync/atomic"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Options say how much the coach does.
type Options struct {
	// Grades puts the grades in the summary, and Speaks points out each mistake at once.
	Grades, Speaks bool
	// ByCount values hints on the live shoe, and adds a count's index plays to the chart.
	ByCount bool
	// Counting is the player's own system, indexes and bets. It must have passed SystemFor.
	Counting strategy.Options
}

// Coach teaches one set of rules. It is safe for several goroutines.
type Coach struct {
	Options
	Rules blackjack.Rules

	words   *text.Printer
	dealer  dealerv1.DealerServiceClient
	counter *count.Counter

	// Study works out the chart, which takes a moment the first time.
	Study   func() *strategy.Strategy
	studied atomic.Bool

	mu     sync.Mutex
	grades strategy.Report // its losses are in cents
	bets   betting
}

// New returns a coach. Only the hints need the dealer.
func New(words *text.Printer, dealer dealerv1.DealerServiceClient, rules blackjack.Rules, options Options) *Coach {
	system, _ := options.Counting.SystemFor("")
	c := &Coach{Options: options, Rules: rules, words: words, dealer: dealer, counter: system.At(&rules)}
	c.bets.byTenths = map[int]chips.Chips{}
	c.Study = sync.OnceValue(func() *strategy.Strategy {
		defer c.studied.Store(true)
		taught := options.Counting
		if options.ByCount {
			taught.System = &system
		}
		plays, err := strategy.New("", &c.Rules, taught)
		if err != nil { // The player's indexes do not suit this table's rules, so the system's own take their place.
			taught.Indexes = nil
			plays, _ = strategy.New("", &c.Rules, taught) // It now fails only where SystemFor does.
		}
		return plays
	})
	return c
}

// Decision is a question, and what the player had seen.
type Decision struct {
	// Table is empty for a solo table.
	Table    string
	Question *blackjackv1.Question
	Seen     blackjack.Tally
}

func (c *Coach) tally(d *Decision) *blackjack.Tally {
	if !c.ByCount {
		return nil
	}
	return &d.Seen
}

// Hint asks the dealer what each action is worth.
func (c *Coach) Hint(ctx context.Context, d Decision) (narration.Note, error) {
	request := &dealerv1.AdviseRequest{Question: d.Question, Source: &dealerv1.AdviseRequest_Table{Table: d.Table}}
	if d.Table == "" {
		request.Source = &dealerv1.AdviseRequest_Rules{Rules: blackjackwire.Rules(c.Rules)}
	}
	if c.ByCount {
		request.Seen = blackjackwire.Tally(d.Seen)
	}
	answer, err := c.dealer.Advise(ctx, request)
	if err != nil {
		return narration.Note{}, err
	}
	question, err := blackjackwire.ParseQuestion(&c.Rules, d.Question)
	ranked := answer.GetAdvice().GetValues()
	if err != nil || len(ranked) == 0 {
		return narration.Note{}, view.Refusal(dealerv1.Reason_REASON_BAD_REQUEST)
	}

	values, told := narration.Fields{}, make([]string, len(ranked))
	for i, value := range ranked {
		values[text.Word(value.GetAction())] = value.GetEv()
		told[i] = fmt.Sprintf("%s %+.3f", c.action(blackjack.Action(value.GetAction())), value.GetEv())
	}
	best := blackjack.Action(ranked[0].GetAction())
	said := c.words.T("coach.best", "best", c.action(best))
	if charted := c.Study().Decide(&question, c.tally(&d)); charted != best {
		said = c.words.T("coach.best_or_chart", "best", c.action(best), "chart", c.action(charted))
	}
	return narration.Note{
		Event: "hint", Fields: narration.Fields{"best": best.String(), "ev": values}, Tone: narration.Info,
		Text: said + " " + c.words.T("coach.values", "values", c.words.List(told)),
	}, nil
}

// HintMatchBet asks the dealer what the tournament strategy would bet at a match's prompt.
func (c *Coach) HintMatchBet(ctx context.Context, prompt *dealerv1.Prompt) (narration.Note, error) {
	answer, err := c.dealer.Hint(ctx, &dealerv1.HintRequest{Prompt: prompt})
	if err != nil {
		return narration.Note{}, err
	}
	bet := chips.Chips(answer.GetCommand().GetBet().GetAmountCents())
	return narration.Note{Event: "hint", Fields: narration.Fields{"best": "bet", "bet": bet}, Tone: narration.Info, Text: c.words.T("coach.match_bet", "bet", bet)}, nil
}

func (c *Coach) action(action blackjack.Action) string { return c.words.T("action." + action.String()) }

// Tell words a mistake: the situation, the right play and the wrong one.
func (c *Coach) Tell(slip strategy.Slip) string {
	return c.words.T("coach.slip", "situation", Situation(c.words, slip.Hand, slip.Upcard), "best", c.action(slip.Best), "played", c.action(slip.Played))
}

// Percent writes a share with one decimal, or two where one would show nothing.
func Percent(share float64) string {
	if share > 0 && share < 0.001 {
		return fmt.Sprintf("%.2f%%", max(100*share, 0.01))
	}
	return fmt.Sprintf("%.1f%%", 100*share)
}

func rounded(cents float64) chips.Chips { return chips.Chips(math.Round(cents)) }
