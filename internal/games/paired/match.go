package paired

import (
	"context"
	"fmt"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/tournament"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// MatchPlayer is an entrant in matches. It must not keep the position.
type MatchPlayer interface {
	// Bet returns an opening bet of up to maxBet, or 0 to sit out.
	Bet(game *blackjack.Game, at *matchplay.Position, maxBet chips.Chips) (chips.Chips, error)
	Act(game *blackjack.Game, at *matchplay.Position, funds chips.Chips) (blackjack.Action, error)
	// Settle tells it how a round that it played has ended.
	Settle(game *blackjack.Game, seat *blackjack.Seat, stack chips.Chips)
}

// MatchBot is a strategy as a MatchPlayer.
type MatchBot struct{ Plays *strategy.Strategy }

// Bet returns the strategy's bet, or all that it may bet if that is less.
func (b MatchBot) Bet(game *blackjack.Game, at *matchplay.Position, maxBet chips.Chips) (chips.Chips, error) {
	if b.Plays.ReadsStacks() {
		return tournament.Bet(at, game.Rules().MinBet, maxBet), nil
	}
	units, sitOut := b.Plays.Bet(new(game.Seen()))
	if sitOut {
		return 0, nil
	}
	return min(chips.Chips(units)*game.Rules().MinBet, maxBet), nil
}

// Act answers the open question.
func (b MatchBot) Act(game *blackjack.Game, at *matchplay.Position, funds chips.Chips) (blackjack.Action, error) {
	question, seen := game.Question(funds), game.Seen()
	return b.Plays.DecideInMatch(&question, &seen, at), nil
}

// Settle does nothing, because a strategy keeps no state.
func (MatchBot) Settle(*blackjack.Game, *blackjack.Seat, chips.Chips) {}

// EntrantError is the failure of one entrant, which ends the matches of all.
type EntrantError struct {
	Entrant int // from 0
	Err     error
}

func (e *EntrantError) Error() string { return fmt.Sprintf("entrant %d %v", e.Entrant+1, e.Err) }

// matchTable plays one match after another, and reuses its memory.
type matchTable struct {
	*Matches
	game  *blackjack.Game
	seats []matchSeat
	at    matchplay.Position
	bets  []blackjack.Bet
}

type matchSeat struct {
	matchplay.Standing
	MatchPlayer
	entrant      int
	turn         int // to bet, in this round
	bet, lastBet chips.Chips
}

// play plays a match on the shoes of a deal, with the entrants in this order of seats.
func (t *matchTable) play(ctx context.Context, deal uint64, seating []int, players []MatchPlayer) error {
	t.seats = t.seats[:0]
	for _, entrant := range seating {
		t.seats = append(t.seats, matchSeat{Standing: matchplay.Standing{Stack: t.Stack, Idle: true}, MatchPlayer: players[entrant], entrant: entrant})
	}
	shoes := deal * matchplay.MaxRounds // A match needs at most a shoe for each round.
	for round, canBet := 1, len(players); !matchplay.Over(t.Rounds-round+1, canBet, 1); round++ {
		if round == 1 || t.game.Spent() {
			shoes++
			t.game.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(t.Seed, shoes)})
		}
		if err := t.takeBets(round); err != nil {
			return err
		}
		if err := t.playHands(); err != nil {
			return err
		}
		canBet = t.settle(round)
	}
	return context.Cause(ctx)
}

func (t *matchTable) takeBets(round int) error {
	at := &t.at
	*at = matchplay.Position{RoundsLeft: t.Rounds - round + 1, Places: 1, Stacks: at.Stacks[:0], Bets: at.Bets[:0], LastBets: at.LastBets[:0]}
	for turn := range t.seats {
		seat := &t.seats[matchplay.Bettor(round, turn, len(t.seats))]
		seat.turn, seat.bet = turn, 0
		at.Stacks, at.LastBets = append(at.Stacks, seat.Stack), append(at.LastBets, seat.lastBet)
	}
	for at.Own = range t.seats {
		seat := &t.seats[matchplay.Bettor(round, at.Own, len(t.seats))]
		if maxBet := min(t.Rules.MaxBet, seat.Stack-seat.Stack%chips.One); maxBet >= t.Rules.MinBet {
			bet, err := seat.Bet(t.game, at, maxBet)
			if err == nil && bet != 0 {
				err = checkBet(bet, t.Rules.MinBet, maxBet)
			}
			if seat.bet = bet; err != nil {
				return &EntrantError{seat.entrant, err}
			}
		}
		at.Bets = append(at.Bets, seat.bet)
	}
	return nil
}

func (t *matchTable) playHands() error {
	t.bets = t.bets[:0]
	for position := range t.seats {
		if seat := &t.seats[position]; seat.bet > 0 {
			t.bets = append(t.bets, blackjack.Bet{Position: position, Amount: seat.bet})
		} else {
			t.at.Stacks[seat.turn] -= matchplay.SitOutCost(seat.Stack, t.Rules.MinBet)
		}
	}
	if len(t.bets) == 0 {
		return nil
	}
	for t.game.Deal(t.bets); t.game.Open(); {
		hands, _ := t.game.Turn()
		seat := &t.seats[hands.Position]
		funds := seat.Stack - hands.Staked()
		legal := t.game.Legal(funds)
		action := legal.Default()
		if legal.Len() > 1 {
			var err error
			t.at.Own = seat.turn
			if action, err = seat.Act(t.game, &t.at, funds); err == nil {
				err = checkAction(action, legal)
			}
			if err != nil {
				return &EntrantError{seat.entrant, err}
			}
		}
		_ = t.game.Apply(action) // It is legal.
	}
	return nil
}

// settle returns how many seats can afford another bet.
func (t *matchTable) settle(round int) (canBet int) {
	dealt, minBet := t.game.Seats(), t.Rules.MinBet
	for i := range t.seats {
		seat := &t.seats[i]
		stack := t.at.Stacks[seat.turn]
		if seat.bet > 0 {
			stack += t.game.Payout(&dealt[0]) - dealt[0].Staked()
			seat.Settle(t.game, &dealt[0], stack)
			seat.Idle, seat.lastBet, dealt = false, seat.bet, dealt[1:]
		}
		if seat.Record(round, stack, minBet); stack >= minBet {
			canBet++
		}
	}
	return canBet
}
