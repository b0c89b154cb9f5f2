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
	sides    sideTally
	staked   []blackjack.Side // the side bets that it makes
}

// newEngine has the strategy's first seat put one chip on each side bet that has a stake.
func newEngine(s *strategy.Strategy, others int, sides blackjack.SideStakes) *engine {
	e := &engine{strategy: s, others: others, game: blackjack.NewGame(*s.Rules(), nil)}
	for position := range blackjack.MaxSeats {
		e.bets = append(e.bets, blackjack.Bet{Position: position, Amount: chips.One})
	}
	for side := range blackjack.Sides {
		if sides[side] > 0 {
			e.bets[others].Sides[side], e.staked = chips.One, append(e.staked, side)
		}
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
		e.tally(t, level, net)
		if rounds++; rounds == most || e.game.Spent() {
			return rounds
		}
	}
}

// tally adds the round just played, and its side bets.
func (e *engine) tally(t *tally, level int, net chips.Chips) {
	t.add(level, net)
	for _, side := range e.staked {
		e.sides[side].add(level, e.sideNet(side))
	}
}

func (e *engine) sideResults() *sideTally { return &e.sides }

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
	for _, side := range e.staked {
		net -= e.sideNet(side)
	}
	return level, net
}

// sideNet returns what one side bet of the round just played won.
func (e *engine) sideNet(side blackjack.Side) chips.Chips {
	seat := &e.game.Seats()[e.others]
	return e.game.SidePayout(seat, side) - seat.Sides[side].Stake
}

func (e *engine) decide() blackjack.Action {
	e.question, e.seen = e.game.Question(math.MaxInt64), e.game.Seen()
	if seat, _ := e.game.Turn(); seat.Position < e.others {
		return e.basic.Answer(&e.question)
	}
	return e.strategy.Decide(&e.question, &e.seen)
}
