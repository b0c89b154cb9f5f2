package blackjack

import (
	"slices"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// game takes Shuffle, Retire, Drawn, SkipTo and Restore from the engine as they are.
type game struct {
	*engine.Game
	judge *strategy.Judge
}

func (g game) Terms() games.Terms {
	rules := g.Rules()
	terms := games.Terms{MinBet: rules.MinBet, MaxBet: rules.MaxBet, Bankroll: rules.Bankroll, Goal: rules.Goal, MaxReturn: maxReturn(rules)}
	if rules.OffersSides() {
		terms.SideOffer = blackjackwire.SideOffer(rules)
		terms.ParseSides = func(asked []*dealerv1.SideBet) ([]*dealerv1.SideBet, chips.Chips, error) {
			stakes, err := blackjackwire.ParseSides(rules, asked)
			return blackjackwire.Sides(stakes), stakes.Sum(), err
		}
	}
	return terms
}

func (g game) Deal(bets []*dealerv1.Bet) games.Progress {
	placed := make([]engine.Bet, 0, engine.MaxSeats)
	for _, bet := range bets {
		parsed, err := blackjackwire.ParseBet(g.Rules(), bet)
		if err != nil {
			panic(err) // Check has accepted its side bets
		}
		placed = append(placed, parsed)
	}
	g.Game.Deal(placed)
	return g.progress()
}

func (g game) Turn() int {
	seat, _ := g.Game.Turn()
	return seat.Position
}

func (g game) Ask(prompt *dealerv1.Prompt, funds chips.Chips) {
	prompt.Question = &dealerv1.Prompt_Blackjack{Blackjack: blackjackwire.Question(g.Rules(), g.Question(funds))}
}

func (g game) Forced(funds chips.Chips) bool { return g.Legal(funds).Len() == 1 }

func (g game) Default() *dealerv1.Command { return command(g.Legal(0).Default()) }

func command(action engine.Action) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Blackjack{Blackjack: &blackjackv1.Move{Action: blackjackwire.Action(action)}}}
}

func (g game) Cost(move *dealerv1.Command, funds chips.Chips) (chips.Chips, error) {
	legal := g.Legal(funds)
	action, err := blackjackwire.ParseAction(move.GetBlackjack().GetAction())
	if err != nil {
		return 0, games.IllegalMove("that is no blackjack move; legal now: %v", legal)
	}
	if !g.Legal(chips.NoLimit).Has(action) {
		return 0, games.IllegalMove("you cannot %v; legal now: %v", action, legal)
	}
	question := g.Question(funds)
	cost := question.Cost(action)
	if !legal.Has(action) {
		return 0, games.Refuse(dealerv1.Reason_REASON_INSUFFICIENT_CHIPS,
			"it costs %v to %v, and you have %v; legal now: %v", cost, action, funds, legal)
	}
	return cost, nil
}

func (g game) Apply(move *dealerv1.Command) games.Progress {
	if err := g.Game.Apply(engine.Action(move.GetBlackjack().GetAction())); err != nil {
		panic(err) // Cost has accepted it
	}
	return g.progress()
}

func (g game) progress() games.Progress {
	if g.Open() {
		return games.Progress{}
	}
	seats := g.Seats()
	results := make([]*dealerv1.Result, len(seats))
	for i := range seats {
		results[i] = &dealerv1.Result{Position: int32(seats[i].Position), PayoutCents: int64(g.Payout(&seats[i]))}
		results[i].SideBets = blackjackwire.SideResults(g.Game, &seats[i])
	}
	return games.Progress{Results: results, ShoeSpent: g.Spent()}
}

func (g game) Steps() *dealerv1.Steps {
	slab := new(struct {
		outer dealerv1.Steps
		game  dealerv1.Steps_Blackjack
		inner blackjackv1.Steps
	})
	slab.inner.Steps = blackjackwire.Steps(g.Game.Steps())
	slab.game.Blackjack, slab.outer.Game = &slab.inner, &slab.game
	return &slab.outer
}

func (g game) Show(snapshot *dealerv1.Snapshot) {
	snapshot.View = &dealerv1.Snapshot_Blackjack{Blackjack: blackjackwire.View(g.Game)}
}

func (g game) Seen() *cardsv1.Tally { return blackjackwire.Tally(g.Game.Seen()) }

func (g game) Checkpoint() []byte {
	return slices.Clone(g.AppendCheckpoint(make([]byte, 0, 256))) // built on the stack, kept at its own size
}
