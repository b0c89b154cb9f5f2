package paired

import (
	"context"
	"fmt"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

const (
	pilotShoes = 2000
	// gradedRounds bounds the solver's work, which is far more for one mistake than the engine's for a round.
	gradedRounds = 20_000
)

// Blackjack is a contest at blackjack.
type Blackjack struct {
	Schedule
	Rules blackjack.Rules

	judge       *strategy.Judge
	gradedShoes uint64 // the first so many
}

// NewBlackjack takes as many shoes as basic strategy needs for the rounds. The number depends on no entrant's play.
func NewBlackjack(rules blackjack.Rules, seed uint64, rounds int64, graded bool) (*Blackjack, error) {
	c := &Blackjack{Schedule: Schedule{Seed: seed}, Rules: rules.WithoutSides()}
	c.Rules.Bankroll, c.Rules.Goal = 0, 0 // going broke would take an entrant off the common cards
	shoes := rounds
	if !c.ByRound() {
		basic, err := strategy.New("basic", &c.Rules, strategy.Options{})
		if err != nil {
			return nil, err
		}
		var pilot Block
		game := blackjack.NewGame(c.Rules, nil)
		for shoes = 0; shoes < pilotShoes && pilot.Rounds < rounds; shoes++ {
			if err := c.playShoe(game, uint64(shoes+1), BuiltIn{basic}, &pilot); err != nil {
				return nil, err
			}
		}
		shoes = (shoes*rounds + pilot.Rounds - 1) / pilot.Rounds
	}
	if c.Schedule = NewSchedule(seed, shoes); graded {
		c.judge, c.gradedShoes = strategy.NewJudge(&c.Rules), min(c.Shoes, c.Shoes*gradedRounds/uint64(rounds))
	}
	return c, nil
}

// ByRound reports whether every round is a shoe of its own.
func (c *Blackjack) ByRound() bool {
	return c.Rules.Penetration == 0 || c.Rules.Decks == blackjack.Infinite
}

// Player is asked for a bet between rounds and for an action while one is open.
type Player interface {
	Bet(*blackjack.Game) (chips.Chips, error)
	Act(*blackjack.Game) (blackjack.Action, error)
}

// BuiltIn is a strategy as a Player.
type BuiltIn struct{ Plays *strategy.Strategy }

// Bet returns the strategy's bet. For a round that it sits out, that is the bet of whoever takes its seat.
func (b BuiltIn) Bet(game *blackjack.Game) (chips.Chips, error) {
	seen := game.Seen()
	units, _ := b.Plays.Bet(&seen)
	return min(chips.Chips(units)*game.Rules().MinBet, game.Rules().MaxBet), nil
}

// watcher returns the strategy of a player who sits out some rounds, or nil. As in the simulator, such a round is still
// dealt and played, so that the count moves, but its result is not the player's.
func watcher(p Player) *strategy.Strategy {
	if b, builtIn := p.(BuiltIn); builtIn && b.Plays.SitsOut() {
		return b.Plays
	}
	return nil
}

// Act answers the open question.
func (b BuiltIn) Act(game *blackjack.Game) (blackjack.Action, error) {
	question, seen := game.Question(chips.NoLimit), game.Seen()
	return b.Plays.Decide(&question, &seen), nil
}

// Grade is the solver's view of the decisions in the graded shoes.
type Grade struct {
	strategy.Report
	Rounds int64
}

// PlayBlock deals one block to a player. A bet or an action that a table would refuse is an error.
func (c *Blackjack) PlayBlock(ctx context.Context, block int, p Player) (played Block, err error) {
	game := blackjack.NewGame(c.Rules, nil)
	for number := range c.ShoesOf(ctx, block) {
		if err := c.playShoe(game, number, p, &played); err != nil {
			return played, err
		}
	}
	return played, nil
}

func (c *Blackjack) playShoe(game *blackjack.Game, number uint64, p Player, into *Block) error {
	game.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(c.Seed, number)})
	mayWatch := watcher(p)
	for spent := false; !spent; spent = game.Spent() {
		watched := false
		if mayWatch != nil {
			_, watched = mayWatch.Bet(new(game.Seen()))
		}
		graded := number <= c.gradedShoes && !watched
		bet, err := p.Bet(game)
		if err != nil {
			return err
		} else if err := checkBet(bet, c.Rules.MinBet, c.Rules.MaxBet); err != nil {
			return err
		}
		for game.Deal([]blackjack.Bet{{Amount: bet}}); game.Open(); {
			action, err := p.Act(game)
			if err != nil {
				return err
			} else if err := checkAction(action, game.Legal(chips.NoLimit)); err != nil {
				return err
			}
			if graded {
				question, seen := game.Question(chips.NoLimit), game.Seen()
				into.Grade.Add(c.judge.Judge(&question, &seen, action))
			}
			_ = game.Apply(action) // it is legal
		}
		if watched {
			into.AddRound(0, 0)
			continue
		}
		seat := &game.Seats()[0]
		if into.AddRound(bet, game.Payout(seat)-seat.Staked()); graded {
			into.Grade.Rounds++
		}
	}
	return nil
}

func checkBet(bet, minBet, maxBet chips.Chips) error {
	if !bet.IsWhole() || bet < minBet || bet > maxBet {
		return fmt.Errorf("bet %v, where a bet is whole chips from %v to %v", bet, minBet, maxBet)
	}
	return nil
}

func checkAction(action blackjack.Action, legal blackjack.Actions) error {
	if !legal.Has(action) {
		return fmt.Errorf("answered %v, where the choices were %v", action, legal)
	}
	return nil
}
