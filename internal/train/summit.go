package train

import (
	"errors"

	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/poker"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

const (
	summitCards = cards.PackSize * (int(summit.Iron) + 1) // each face, with each mark or none
	shopSlots   = 6
	handKinds   = int(poker.StraightFlush)

	summitUse       = actPick + summitCards
	summitBuy       = summitUse + summit.CharmSlots
	summitSell      = summitBuy + shopSlots
	summitSellCharm = summitSell + summit.JokerSlots
	summitReroll    = summitSellCharm + summit.CharmSlots
	summitSwap      = summitReroll + 1 // a joker with the one on its right
	summitEnd       = summitSwap + summit.JokerSlots - 1
	summitActions   = summitEnd + 1
)

// summitActionOf has the action for each move's first slot.
var summitActionOf = [...]int{
	summit.Play: actPlay, summit.Discard: actDiscard, summit.Next: actNext, summit.Use: summitUse, summit.Buy: summitBuy,
	summit.Sell: summitSell, summit.SellCharm: summitSellCharm, summit.Reroll: summitReroll, summit.Arrange: summitSwap, summit.End: summitEnd,
}

func summitKind(message *summitv1.Rules, rewardRungs bool) (kind, error) {
	rules, err := summitwire.ParseRules(message)
	if err == nil && rules.Daily {
		err = errors.New("the daily run is not played at practice: its summary gives a seed for that")
	}
	if err != nil {
		return kind{}, badRules(err)
	}
	rules.Content, rules.Jokers = rules.Content.With(rules.Jokers), nil // once, for all the games
	names := nameContent(rules.Content)
	return runKind(summitActions, rules.MinBet, rewardRungs, func(seed uint64, stacked []cards.Card) climb {
		return &summitRun{names: names, engine: summit.New(rules, stacked), seed: seed}
	}), nil
}

// summitNames numbers what a run can meet, from 1.
type summitNames struct {
	jokers, charms, bosses, hands []string
	numbers                       map[any]int // by pointer; nil is 0
}

func nameContent(content *summit.Content) *summitNames {
	n := &summitNames{hands: []string{""}, numbers: map[any]int{}}
	n.jokers = number(n, content.Jokers, func(j *summit.Joker) string { return j.Name })
	n.charms = number(n, content.Charms, func(c *summit.Charm) string { return c.Name })
	n.bosses = number(n, content.Bosses, func(b *summit.Boss) string { return b.Name })
	for hand := poker.HighCard; hand <= poker.StraightFlush; hand++ {
		n.hands = append(n.hands, summit.HandName(hand))
	}
	return n
}

func number[T any](n *summitNames, list []*T, name func(*T) string) []string {
	names := []string{""}
	for _, item := range list {
		n.numbers[item], names = len(names), append(names, name(item))
	}
	return names
}

type summitRun struct {
	names      *summitNames
	engine     *summit.Game
	seed, runs uint64
	picked     []summit.Card
	options    []summit.Option // as last marked
}

func (g *summitRun) deal() {
	g.runs, g.picked = g.runs+1, g.picked[:0]
	g.engine.Start(summit.PracticeSeed(g.seed, g.runs), g.engine.State().Rules.MinBet)
}

func (g *summitRun) standing() (bool, int, chips.Chips) {
	return g.engine.State().Open(), g.engine.State().Cleared, g.engine.Payout()
}

func cardIndex(card summit.Card) int { return cards.PackSize*int(card.Mark) + faceIndex(card.Face) }

func (g *summitRun) mark(mask []byte) {
	s, picked, most := g.engine.State(), len(g.picked), 0
	g.options = s.Options(g.options[:0])
	for _, option := range g.options {
		if most = max(most, option.MaxCards); picked >= option.MinCards && picked <= option.MaxCards {
			for i := range g.span(option) {
				mask[summitActionOf[option.Action]+option.Slot+i] = 1
			}
		}
	}
	if picked < most {
		var taken [summitCards]int
		for _, card := range g.picked {
			taken[cardIndex(card)]++
		}
		for _, card := range s.Choosable() {
			if taken[cardIndex(card)]--; taken[cardIndex(card)] < 0 {
				mask[actPick+cardIndex(card)] = 1
			}
		}
	}
}

// span returns how many actions an option has.
func (g *summitRun) span(option summit.Option) int {
	if option.Action == summit.Arrange {
		return len(g.engine.State().Jokers) - 1
	}
	return 1
}

func (g *summitRun) play(action int) {
	if at := action - actPick; at >= 0 && at < summitCards {
		g.picked = append(g.picked, summit.Card{Face: faceAt(at % cards.PackSize), Mark: summit.Mark(at / cards.PackSize)})
		return
	}
	for _, option := range g.options {
		at := action - summitActionOf[option.Action] - option.Slot
		if at < 0 || at >= g.span(option) {
			continue
		}
		move := summit.Move{Action: option.Action, Slot: option.Slot, Cards: g.picked}
		if move.Action == summit.Arrange {
			for slot := range g.engine.State().Jokers {
				move.Order = append(move.Order, slot)
			}
			move.Order[at], move.Order[at+1] = at+1, at
		}
		g.engine.Apply(move)
		g.picked = g.picked[:0]
		return
	}
}

func (g *summitRun) observe(r *row) {
	s := g.engine.State()
	writeCards(r, "held", s.Choosable())
	writeCards(r, "picked", g.picked)
	writeCards(r, "undrawn", s.Pile)
	writeCards(r, "spent", s.Spent)
	var target, preview int64
	if s.Rung > 0 {
		target = s.Target(s.Rung)
	}
	if s.Phase == summit.Playing && len(g.picked) > 0 && len(g.picked) <= poker.MaxPlay {
		scored, _ := s.Preview(g.picked)
		preview = scored.Score
	}
	r.amount("between_rungs", 1, int64(bit(s.Phase == summit.Shopping)))
	r.amount("rung", summit.MaxRungs, int64(s.Rung))
	r.amount("plays", many, int64(s.Plays))
	r.amount("discards", many, int64(s.Discards))
	r.amount("target", summit.Ceiling, target)
	r.amount("score", summit.Ceiling, s.Points)
	r.amount("preview", summit.Ceiling, preview)
	r.amounts("turns_made", many, s.PlaysMade, s.DiscardsMade)
	r.amounts("deck_edits", many, s.Removed, s.Added)
	r.amount("coins", summit.MaxCoins, int64(s.Coins))
	r.choices("boss", g.names.bosses, g.names.numbers[s.Boss])
	r.amount("at_boss", 1, int64(bit(s.Twist != nil)))
	g.observeHoldings(r, s)
	g.observeShop(r, s)
}

func (g *summitRun) observeHoldings(r *row, s *summit.State) {
	var jokers, growth, ages [summit.JokerSlots]int
	for i, slot := range s.Jokers {
		jokers[i], growth[i], ages[i] = g.names.numbers[slot.Joker], slot.Growth, slot.Age
	}
	r.choices("jokers", g.names.jokers, jokers[:]...)
	r.amounts("joker_growth", many, growth[:]...)
	r.amounts("joker_ages", summit.MaxRungs, ages[:]...)
	var charms [summit.CharmSlots]int
	for i, charm := range s.Charms {
		charms[i] = g.names.numbers[charm]
	}
	r.choices("charms", g.names.charms, charms[:]...)
	var levels, inRung [handKinds]int
	for i := range handKinds {
		levels[i], inRung[i] = s.Raised[i+1]+1, int(bit(s.RungHands.Has(summit.Hand(i+1))))
	}
	r.amounts("levels", summit.MaxLevel, levels[:]...)
	r.amounts("played", many, s.Played[1:]...)
	r.amounts("played_in_rung", 1, inRung[:]...)
}

func (g *summitRun) observeShop(r *row, s *summit.State) {
	var jokers, charms, levels, prices [shopSlots]int
	for i, offer := range s.Offers {
		if !offer.Sold {
			jokers[i], charms[i], levels[i], prices[i] = g.names.numbers[offer.Joker], g.names.numbers[offer.Charm], int(offer.Level), s.Price(offer)
		}
	}
	r.choices("shop_jokers", g.names.jokers, jokers[:]...)
	r.choices("shop_charms", g.names.charms, charms[:]...)
	r.choices("shop_levels", g.names.hands, levels[:]...)
	r.amounts("prices", summit.MaxCoins, prices[:]...)
	r.amount("reroll_price", summit.MaxCoins, int64(s.RerollPrice()))
}

func writeCards(r *row, name string, list []summit.Card) {
	counts := r.counts(name, summitCards)
	for _, card := range list {
		count(counts, cardIndex(card))
	}
}
