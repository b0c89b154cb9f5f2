package engine_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// table gives the engine what a dealer's table does: a balance for each seat, bet limits and forced moves.
type table struct {
	*blackjack.Game
	t        *testing.T
	balances [blackjack.MaxSeats]chips.Chips // at the start of the round
	rounds   int
	shown    int // cards, over all rounds
}

func newTable(t *testing.T, rules *blackjack.Rules, stacked []cards.Card, balance chips.Chips) *table {
	tb := &table{Game: blackjack.NewGame(*rules, stacked), t: t}
	for i := range tb.balances {
		tb.balances[i] = balance
	}
	tb.Shuffle(shoe.Key{})
	return tb
}

func (tb *table) funds() chips.Chips {
	seat, _ := tb.Turn()
	return tb.balances[seat.Position] - seat.Staked()
}

// say takes a line of line mode, where `bet` has an amount for each seat, each followed by any side bets as name=amount.
// It reports whether the line was accepted.
func (tb *table) say(line string) bool {
	words := strings.Fields(strings.ToLower(line))
	if !tb.Open() {
		return words[0] == "bet" && tb.bet(words[1:])
	}
	spellings := map[blackjack.Action][]string{
		blackjack.Hit: {"h", "y"}, blackjack.Stand: {"s", "n"}, blackjack.Double: {"d"}, blackjack.Split: {"p"},
		blackjack.Surrender: {"r"}, blackjack.Continue: {"c"}, blackjack.Insure: {"y"}, blackjack.Decline: {"n"},
	}
	for action := range tb.Legal(tb.funds()).All() {
		if words[0] == action.String() || slices.Contains(spellings[action], words[0]) {
			tb.apply(action)
			return true
		}
	}
	return false
}

func (tb *table) bet(amounts []string) bool {
	var bets []blackjack.Bet
	for _, text := range amounts {
		if name, stake, isSide := strings.Cut(text, "="); isSide {
			amount, _ := chips.Parse(stake)
			if tb.Rules().Place(&bets[len(bets)-1].Sides, name, amount) != nil {
				return false
			}
			continue
		}
		position := len(bets)
		whole, _ := strconv.ParseInt(text, 10, 64)
		amount := chips.Whole(whole)
		if amount < tb.Rules().MinBet || amount > min(tb.Rules().MaxBet, tb.balances[position]) {
			return false
		}
		bets = append(bets, blackjack.Bet{Position: position, Amount: amount})
	}
	tb.Deal(bets)
	tb.carryOn()
	return true
}

func (tb *table) apply(action blackjack.Action) {
	if err := tb.Apply(action); err != nil {
		tb.t.Fatal(err)
	}
	tb.carryOn()
}

func (tb *table) carryOn() {
	for _, step := range tb.Steps() {
		if step.Card != 0 {
			tb.shown++
		}
	}
	if tb.Open() {
		if legal := tb.Legal(tb.funds()); legal.Len() == 1 {
			tb.apply(legal.Default())
		}
		return
	}
	tb.rounds++
	for _, seat := range tb.Seats() {
		tb.balances[seat.Position] += tb.Payout(&seat) - seat.Staked()
	}
	if tb.Drawn() > 0 {
		tb.t.Fatal("the round took more cards than were stacked")
	}
}
