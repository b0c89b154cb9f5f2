package games

import (
	"math"
	"slices"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

func newBlackjack(message *blackjackv1.Rules) (Kind, error) {
	rules, err := blackjackwire.ParseRules(message)
	if err != nil {
		return Kind{}, err
	}
	return Kind{
		Rules:         &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: blackjackwire.Rules(rules)}},
		Key:           "blackjack " + rules.Canonical(),
		Preset:        rules.PresetName() != "",
		FavoursPlayer: func() bool { return blackjackFavoursPlayer(&rules) },
		MaxSeats:      blackjack.MaxSeats,
		New:           func(stacked []cards.Card) table.Game { return blackjackGame{blackjack.NewGame(rules, stacked)} },
	}, nil
}

// blackjackGame takes Shuffle, Retire, Drawn and Restore from the engine as they are.
type blackjackGame struct{ *blackjack.Game }

func (g blackjackGame) Terms() table.Terms {
	rules := g.Rules()
	terms := table.Terms{MinBet: rules.MinBet, MaxBet: rules.MaxBet, Bankroll: rules.Bankroll, Goal: rules.Goal}
	if rules.OffersSides() {
		terms.Sides = blackjackSides{rules, blackjackwire.SideOffer(rules)}
	}
	return terms
}

type blackjackSides struct {
	rules *blackjack.Rules
	offer *dealerv1.SideBetOffer
}

func (s blackjackSides) Offer() *dealerv1.SideBetOffer { return s.offer }

func (s blackjackSides) Check(asked []*dealerv1.SideBet) ([]*dealerv1.SideBet, chips.Chips, error) {
	stakes, err := blackjackwire.ParseSides(s.rules, asked)
	return blackjackwire.Sides(stakes), stakes.Sum(), err
}

func (g blackjackGame) Deal(bets []*dealerv1.Bet) table.Progress {
	placed := make([]blackjack.Bet, 0, blackjack.MaxSeats)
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

func (g blackjackGame) Turn() int {
	seat, _ := g.Game.Turn()
	return seat.Position
}

func (g blackjackGame) Ask(prompt *dealerv1.Prompt, funds chips.Chips) {
	prompt.Question = &dealerv1.Prompt_Blackjack{Blackjack: blackjackwire.Question(g.Rules(), g.Question(funds))}
}

func (g blackjackGame) Forced(funds chips.Chips) bool { return g.Legal(funds).Len() == 1 }

func (g blackjackGame) Default() *dealerv1.Command {
	move := &blackjackv1.Move{Action: blackjackwire.Action(g.Legal(0).Default())}
	return &dealerv1.Command{Kind: &dealerv1.Command_Blackjack{Blackjack: move}}
}

func (g blackjackGame) Cost(move *dealerv1.Command, funds chips.Chips) (chips.Chips, error) {
	legal := g.Legal(funds)
	action, err := blackjackwire.ParseAction(move.GetBlackjack().GetAction())
	if err != nil {
		return 0, refusal.New(dealerv1.Reason_REASON_ILLEGAL_MOVE, "that is no blackjack move; legal now: %v", legal)
	}
	if !g.Legal(math.MaxInt64).Has(action) {
		return 0, refusal.New(dealerv1.Reason_REASON_ILLEGAL_MOVE, "you cannot %v; legal now: %v", action, legal)
	}
	seat, _ := g.Game.Turn()
	cost := action.Cost(seat.Bet)
	if !legal.Has(action) {
		return 0, refusal.New(dealerv1.Reason_REASON_INSUFFICIENT_CHIPS,
			"it costs %v to %v, and you have %v; legal now: %v", cost, action, funds, legal)
	}
	return cost, nil
}

func (g blackjackGame) Apply(move *dealerv1.Command) table.Progress {
	if err := g.Game.Apply(blackjack.Action(move.GetBlackjack().GetAction())); err != nil {
		panic(err) // Cost has accepted it
	}
	return g.progress()
}

func (g blackjackGame) progress() table.Progress {
	if g.Open() {
		return table.Progress{}
	}
	seats := g.Seats()
	results := make([]*dealerv1.Result, len(seats))
	for i := range seats {
		results[i] = &dealerv1.Result{Position: int32(seats[i].Position), PayoutCents: int64(g.Payout(&seats[i]))}
		results[i].SideBets = blackjackwire.SideResults(g.Game, &seats[i])
	}
	return table.Progress{Results: results, ShoeSpent: g.Spent()}
}

func (g blackjackGame) Steps() *dealerv1.Steps {
	slab := new(struct {
		outer dealerv1.Steps
		game  dealerv1.Steps_Blackjack
		inner blackjackv1.Steps
	})
	slab.inner.Steps = blackjackwire.Steps(g.Game.Steps())
	slab.game.Blackjack, slab.outer.Game = &slab.inner, &slab.game
	return &slab.outer
}

func (g blackjackGame) Show(snapshot *dealerv1.Snapshot) {
	snapshot.View = &dealerv1.Snapshot_Blackjack{Blackjack: blackjackwire.View(g.Game)}
}

func (g blackjackGame) Seen() *cardsv1.Tally { return blackjackwire.Tally(g.Game.Seen()) }

func (g blackjackGame) Checkpoint() []byte {
	return slices.Clone(g.AppendCheckpoint(make([]byte, 0, 256))) // built on the stack, kept at its own size
}
