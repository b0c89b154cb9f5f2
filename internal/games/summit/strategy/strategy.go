// Package strategy holds the strategies that play Summit, and a simulator that measures them and the game's content.
//
// The planner has rules of thumb that each aim at one kind of hand, and in a rung it races them on sampled orders
// of the draw pile. In the shop it rehearses several rungs, scores them with each offer, and buys what gains most
// above its price. Every strategy sees only what a player sees, and ends a run once it is won.
package strategy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/games/playout"
	"github.com/feltwire/feltwire/internal/games/shoe"
	game "github.com/feltwire/feltwire/internal/games/summit/engine"
)

// Default names the strategy that plays unless another is asked for.
const Default = "planner"

// Strategy chooses a legal move in an open run. It sees only what a player may, keeps nothing between calls, and is
// safe for concurrent use.
type Strategy func(*game.State) game.Move

// New returns a strategy by name. The same seed and state always give the same move. Each ends a run once it is won.
func New(name string, seed uint64) (Strategy, error) {
	play, known := map[string]Strategy{
		"random":  func(s *game.State) game.Move { return Random(s, playout.NewSampler(seed, fingerprint(s))) },
		"greedy":  greedy,
		"planner": func(s *game.State) game.Move { return plan(s, seed) },
	}[strings.ToLower(name)]
	if !known {
		return nil, fmt.Errorf("unknown strategy %.40q: Summit's are random, greedy and planner", name)
	}
	return func(s *game.State) game.Move {
		if s.Won() {
			return game.Move{Action: game.End}
		}
		return play(s)
	}, nil
}

// Random draws one of the legal options, and then its cards. It never gives up.
func Random(s *game.State, source shoe.Source) game.Move {
	options := slices.DeleteFunc(s.Options(make([]game.Option, 0, 24)), func(o game.Option) bool { return o.Action == game.End })
	option := options[source.Below(len(options))]
	move := game.Move{Action: option.Action, Slot: option.Slot}
	if option.MaxCards > 0 {
		n := option.MinCards + source.Below(option.MaxCards-option.MinCards+1)
		move.Cards = shuffle(source, slices.Clone(s.Choosable()), n)
	}
	if option.Action == game.Arrange {
		move.Order = shuffle(source, slots(len(s.Jokers)), len(s.Jokers))
	}
	return move
}

// greedy makes the best play in hand, and buys the dearest joker or level that it can. It never discards or sells.
func greedy(s *game.State) game.Move {
	move, dearest := s.Default(), 0
	for _, option := range s.Options(nil) {
		if option.Action != game.Buy {
			continue
		}
		if offer := s.Offers[option.Slot]; offer.Charm == nil && s.Price(offer) > dearest {
			move, dearest = game.Move{Action: game.Buy, Slot: option.Slot}, s.Price(offer)
		}
	}
	return move
}

// shuffle returns n of a list, drawn to its front.
func shuffle[T any](source shoe.Source, list []T, n int) []T {
	for i := range n {
		j := i + source.Below(len(list)-i)
		list[i], list[j] = list[j], list[i]
	}
	return list[:n]
}

func slots(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	return order
}

// fingerprint gives each decision samples of its own.
func fingerprint(s *game.State) uint64 {
	sum := uint64(s.Points)
	for _, n := range [...]int{s.Rung, s.Coins, s.Plays, s.Discards, s.Rerolls, s.Arranged, len(s.Jokers), len(s.Charms)} {
		sum = sum*59 + uint64(n)
	}
	for _, card := range s.Hand {
		sum = sum*59 + uint64(card.Face)
	}
	return sum
}
