package engine

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/feltwire/feltwire/internal/games/checkpoint"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/keys"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// A checkpoint is its version, then numbers in the order written below. It names content by its place in the table's own
// lists, from 1. Stored tables depend on every byte: a change needs a new version, read beside this one.
const checkpointVersion = 1

var errDamaged = errors.New("the Summit checkpoint is damaged")

func (g *Game) counters(s *State) []*int {
	list := []*int{
		&g.drawn, &s.Rung, &s.Cleared, &s.Coins, &s.Plays, &s.Discards, &s.PlaysMade, &s.DiscardsMade,
		&s.Removed, &s.Added, &s.Rerolls, &s.Arranged,
	}
	for hand := poker.HighCard; hand <= poker.StraightFlush; hand++ {
		list = append(list, &s.Raised[hand], &s.Played[hand])
	}
	return list
}

// Checkpoint returns the game's state, with the run's seed. It leaves out the rules and the stacked cards.
func (g *Game) Checkpoint() []byte {
	s := &g.state
	out := checkpoint.Append(make([]byte, 0, 512), checkpointVersion, g.stackedUsed, int(s.Phase))
	if s.Phase == 0 {
		return out
	}
	out = checkpoint.Append(out, g.seed, uint64(g.bet), uint64(s.Points), uint64(s.BestScore), uint64(s.BestHand), uint64(s.RungHands))
	for _, n := range g.counters(s) {
		out = checkpoint.Append(out, *n)
	}
	for _, list := range [][]Card{s.Hand, g.order, s.Spent, s.Deck} {
		out = checkpoint.Append(out, len(list))
		for _, card := range list {
			out = checkpoint.Append(out, uint8(card.Face), uint8(card.Mark))
		}
	}
	out = checkpoint.Append(out, placeOf(g.content.Bosses, s.Boss), len(s.Jokers), len(s.Charms), len(s.Offers))
	for _, slot := range s.Jokers {
		out = checkpoint.Append(out, placeOf(g.content.Jokers, slot.Joker), slot.Growth, slot.Age)
	}
	for _, charm := range s.Charms {
		out = checkpoint.Append(out, placeOf(g.content.Charms, charm))
	}
	for _, offer := range s.Offers {
		sold := 0
		if offer.Sold {
			sold = 1
		}
		out = checkpoint.Append(out, placeOf(g.content.Jokers, offer.Joker), placeOf(g.content.Charms, offer.Charm), int(offer.Level), sold)
	}
	return out
}

// Restore returns to a Checkpoint. After an error the game is as it was.
func (g *Game) Restore(saved []byte) error {
	in := checkpoint.NewReader(saved)
	if version := in.Int(); version != checkpointVersion {
		return fmt.Errorf("the Summit checkpoint has version %d, and this release reads %d", version, checkpointVersion)
	}
	restored := Game{rules: g.rules, content: g.content, opening: g.opening, stacked: g.stacked, stackedUsed: in.UpTo(len(g.stacked))}
	restored.state = State{Rules: &g.rules, Start: g.opening.Start, Phase: Phase(in.UpTo(int(Over)))}
	if restored.state.Phase != 0 {
		restored.read(in)
	}
	if !in.Done() || restored.state.Validate() != nil {
		return errDamaged
	}
	*g = restored
	return nil
}

func (g *Game) read(in *checkpoint.Reader) {
	s := &g.state
	g.seed, g.bet = in.Number(math.MaxUint64), chips.Chips(in.Number(uint64(keys.MaxBet)))
	s.Points, s.BestScore = int64(in.Number(Ceiling)), int64(in.Number(Ceiling))
	s.BestHand, s.RungHands = Hand(in.UpTo(int(poker.StraightFlush))), poker.Categories(in.UpTo(math.MaxUint16))
	for _, n := range g.counters(s) {
		*n = in.Int()
	}
	for _, list := range []*[]Card{&s.Hand, &g.order, &s.Spent, &s.Deck} {
		for range in.UpTo(2 * MaxDeck) {
			*list = append(*list, Card{in.Card(), Mark(in.UpTo(int(Iron)))})
		}
	}
	s.Pile, s.Boss = slices.SortedFunc(slices.Values(g.order), DisplayOrder), readItem(in, g.content.Bosses)
	jokers, charms, offers := in.UpTo(JokerSlots), in.UpTo(CharmSlots), in.UpTo(shopSize)
	for range jokers {
		s.Jokers = append(s.Jokers, Slot{readItem(in, g.content.Jokers), in.Int(), in.Int()})
		in.Require(s.Jokers[len(s.Jokers)-1].Joker != nil)
	}
	for range charms {
		s.Charms = append(s.Charms, readItem(in, g.content.Charms))
	}
	in.Require(!slices.Contains(s.Charms, nil))
	for range offers {
		s.Offers = append(s.Offers, Offer{
			readItem(in, g.content.Jokers), readItem(in, g.content.Charms), Hand(in.UpTo(int(poker.StraightFlush))), in.UpTo(1) == 1,
		})
	}
	s.Recount()
}

// placeOf returns 0 for nil.
func placeOf[T any](list []*T, item *T) int { return slices.Index(list, item) + 1 }

func readItem[T any](in *checkpoint.Reader, list []*T) *T {
	if place := in.UpTo(len(list)); place > 0 {
		return list[place-1]
	}
	return nil
}
