package sim

import (
	"math"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// engine plays any strategy on the game that the dealer's tables run.
type engine struct {
	strategy *strategy.Strategy
	others   int          // players who sit before the strategy's seats,
	basic    *chart.Chart // and what they play
	bets     []blackjack.Bet
	game     *blackjack.Game
	random   source
	question blackjack.Question // here, so that asking allocates nothing
	seen     blackjack.Tally
	sides    *[blackjack.Sides]sums // nil without side bets
}

func newEngine(s *strategy.Strategy, others int) *engine {
	e := &engine{strategy: s, others: others, game: blackjack.NewGame(*s.Rules(), nil)}
	for position := range blackjack.MaxSeats {
		e.bets = append(e.bets, blackjack.Bet{Position: position, Amount: chips.One})
	}
	if others > 0 {
		e.basic = chart.Basic(s.Rules())
	}
	return e
}

func (e *engine) playShoe(seed uint64, most int64, t *tally) (rounds int64) {
	e.shuffle(seed)
	for {
		level, net := e.playRound()
		if rounds > 0 && level < e.strategy.LeaveBelow() {
			return rounds
		}
		if t.add(level, net); e.sides != nil && betAt(e.strategy, level) > 0 {
			e.tallySides()
		}
		if rounds++; rounds == most || e.game.Spent() {
			return rounds
		}
	}
}

// replay returns one round of a shoe, counted from 0.
func (e *engine) replay(seed uint64, round int64) (level int, net chips.Chips) {
	e.shuffle(seed)
	for range round {
		e.playRound()
	}
	return e.playRound()
}

func (e *engine) shuffle(seed uint64) {
	e.random, e.strategy = source(seed), e.strategy.Seeded(seed)
	e.game.ShuffleWith(&e.random)
}

// playRound bets one chip on each hand. It returns the level before the deal, and what the strategy's hands won,
// side bets apart.
func (e *engine) playRound() (level int, net chips.Chips) {
	game := e.game
	e.seen = game.Seen()
	level = e.strategy.Counter().BetLevel(&e.seen)
	game.Deal(e.bets[:e.others+e.strategy.HandsAt(level)])
	for game.Open() {
		if err := game.Apply(e.decide()); err != nil {
			panic(err) // a strategy picks from the question's actions
		}
	}
	for i := e.others; i < len(game.Seats()); i++ {
		seat := &game.Seats()[i]
		net += game.Payout(seat) - seat.Staked()
	}
	for side := blackjack.Side(0); e.sides != nil && side < blackjack.Sides; side++ {
		net -= e.sideNet(side)
	}
	return level, net
}

func (e *engine) decide() blackjack.Action {
	e.question, e.seen = e.game.Question(math.MaxInt64), e.game.Seen()
	if seat, _ := e.game.Turn(); seat.Position < e.others {
		return e.basic.Decide(e.question.Hand, blackjack.Value(e.question.Upcard), e.question.Actions)
	}
	return e.strategy.Decide(&e.question, &e.seen)
}
