package summit

import (
	"errors"
	"math"
	"slices"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/episode"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

const (
	cardKinds = cards.PackSize * (int(engine.Iron) + 1) // each face, with each mark or none
	shopSlots = 6
	handKinds = int(poker.StraightFlush)

	actUse       = episode.ActPick + cardKinds
	actBuy       = actUse + engine.CharmSlots
	actSell      = actBuy + shopSlots
	actSellCharm = actSell + engine.JokerSlots
	actReroll    = actSellCharm + engine.CharmSlots
	actSwap      = actReroll + 1 // a joker with the one on its right
	actEnd       = actSwap + engine.JokerSlots - 1
	actions      = actEnd + 1
)

// actionOf has the action for each move's first slot.
var actionOf = [...]int{
	engine.Play: episode.ActPlay, engine.Discard: episode.ActDiscard, engine.Next: episode.ActNext, engine.Use: actUse, engine.Buy: actBuy,
	engine.Sell: actSell, engine.SellCharm: actSellCharm, engine.Reroll: actReroll, engine.Arrange: actSwap, engine.End: actEnd,
}

// Train returns the environments that a stream asks for.
func (Module) Train(asked *trainv1.Open) (episode.Spec, error) {
	rules, err := summitwire.ParseRules(asked.GetRules().GetSummit())
	if err == nil && rules.Daily {
		err = errors.New("the daily run is not played at practice: its summary gives a seed for that")
	}
	if err != nil {
		return episode.Spec{}, games.BadRules(err)
	}
	rules.Content, rules.Jokers = rules.Content.With(rules.Jokers), nil // once, for all the games
	names := nameContent(rules.Content)
	return episode.RunSpec(asked, actions, rules.MinBet, func(seed uint64, stacked []cards.Card) episode.Climb {
		return &env{names: names, rules: &rules, game: engine.New(rules, stacked), stacked: stacked, seed: seed}
	})
}

// contentNames numbers what a run can meet, from 1.
type contentNames struct {
	jokers, charms, bosses, hands []string
	numbers                       map[any]int // by pointer; nil is 0
}

func nameContent(content *engine.Content) *contentNames {
	n := &contentNames{hands: []string{""}, numbers: map[any]int{}}
	n.jokers = number(n, content.Jokers, func(j *engine.Joker) string { return j.Name })
	n.charms = number(n, content.Charms, func(c *engine.Charm) string { return c.Name })
	n.bosses = number(n, content.Bosses, func(b *engine.Boss) string { return b.Name })
	for hand := poker.HighCard; hand <= poker.StraightFlush; hand++ {
		n.hands = append(n.hands, engine.HandName(hand))
	}
	return n
}

func number[T any](n *contentNames, list []*T, name func(*T) string) []string {
	names := []string{""}
	for _, item := range list {
		n.numbers[item], names = len(names), append(names, name(item))
	}
	return names
}

type env struct {
	names      *contentNames
	rules      *engine.Rules
	game       *engine.Game
	stacked    []cards.Card
	seed, runs uint64
	picked     []engine.Card
	options    []engine.Option // as last marked
}

func (g *env) CopyClimb() (episode.Climb, error) {
	copied := *g
	copied.game, copied.picked, copied.options = engine.New(*g.rules, g.stacked), slices.Clone(g.picked), slices.Clone(g.options)
	return &copied, copied.game.Restore(g.game.Checkpoint())
}

func (g *env) Deal() {
	g.runs, g.picked = g.runs+1, g.picked[:0]
	g.game.Start(engine.PracticeSeed(g.seed, g.runs), g.game.State().Rules.MinBet)
}

func (g *env) Standing() (bool, int, chips.Chips) {
	return g.game.State().Open(), g.game.State().Cleared, g.game.Payout()
}

func cardIndex(card engine.Card) int {
	return cards.PackSize*int(card.Mark) + episode.FaceIndex(card.Face)
}

func (g *env) Mark(mask []byte) {
	s, picked, most := g.game.State(), len(g.picked), 0
	g.options = s.Options(g.options[:0])
	for _, option := range g.options {
		if most = max(most, option.MaxCards); picked >= option.MinCards && picked <= option.MaxCards {
			for i := range g.span(option) {
				mask[actionOf[option.Action]+option.Slot+i] = 1
			}
		}
	}
	if picked < most {
		var taken [cardKinds]int
		for _, card := range g.picked {
			taken[cardIndex(card)]++
		}
		for _, card := range s.Choosable() {
			if taken[cardIndex(card)]--; taken[cardIndex(card)] < 0 {
				mask[episode.ActPick+cardIndex(card)] = 1
			}
		}
	}
}

// span returns how many actions an option has.
func (g *env) span(option engine.Option) int {
	if option.Action == engine.Arrange {
		return len(g.game.State().Jokers) - 1
	}
	return 1
}

func (g *env) Play(action int) {
	if at := action - episode.ActPick; at >= 0 && at < cardKinds {
		g.picked = append(g.picked, engine.Card{Face: episode.FaceAt(at % cards.PackSize), Mark: engine.Mark(at / cards.PackSize)})
		return
	}
	for _, option := range g.options {
		at := action - actionOf[option.Action] - option.Slot
		if at < 0 || at >= g.span(option) {
			continue
		}
		move := engine.Move{Action: option.Action, Slot: option.Slot, Cards: g.picked}
		if move.Action == engine.Arrange {
			for slot := range g.game.State().Jokers {
				move.Order = append(move.Order, slot)
			}
			move.Order[at], move.Order[at+1] = at+1, at
		}
		g.game.Apply(move)
		g.picked = g.picked[:0]
		return
	}
}

func (g *env) Observe(r *episode.Row) {
	s := g.game.State()
	writeCards(r, "held", s.Choosable())
	writeCards(r, "picked", g.picked)
	writeCards(r, "undrawn", s.Pile)
	writeCards(r, "spent", s.Spent)
	var target, preview int64
	if s.Rung > 0 {
		target = s.Target(s.Rung)
	}
	if s.Phase == engine.Playing && len(g.picked) > 0 && len(g.picked) <= poker.MaxPlay {
		scored, _ := s.Preview(g.picked)
		preview = scored.Score
	}
	r.Amount("between_rungs", 1, int64(episode.Bit(s.Phase == engine.Shopping)))
	r.Amount("rung", engine.MaxRungs, int64(s.Rung))
	r.Amount("plays", episode.Many, int64(s.Plays))
	r.Amount("discards", episode.Many, int64(s.Discards))
	r.Amount("target", engine.Ceiling, target)
	r.Amount("score", engine.Ceiling, s.Points)
	r.Amount("preview", engine.Ceiling, preview)
	r.Amounts("turns_made", episode.Many, s.PlaysMade, s.DiscardsMade)
	r.Amounts("deck_edits", episode.Many, s.Removed, s.Added)
	r.Amount("coins", engine.MaxCoins, int64(s.Coins))
	r.Choices("boss", g.names.bosses, g.names.numbers[s.Boss])
	r.Amount("at_boss", 1, int64(episode.Bit(s.Twist != nil)))
	g.observeHoldings(r, s)
	g.observeShop(r, s)
}

func (g *env) observeHoldings(r *episode.Row, s *engine.State) {
	var jokers, growth, ages [engine.JokerSlots]int
	for i, slot := range s.Jokers {
		jokers[i], growth[i], ages[i] = g.names.numbers[slot.Joker], slot.Growth, slot.Age
	}
	r.Choices("jokers", g.names.jokers, jokers[:]...)
	r.Amounts("joker_growth", episode.Many, growth[:]...)
	r.Amounts("joker_ages", engine.MaxRungs, ages[:]...)
	var charms [engine.CharmSlots]int
	for i, charm := range s.Charms {
		charms[i] = g.names.numbers[charm]
	}
	r.Choices("charms", g.names.charms, charms[:]...)
	var levels, inRung [handKinds]int
	for i := range handKinds {
		levels[i], inRung[i] = s.Raised[i+1]+1, int(episode.Bit(s.RungHands.Has(engine.Hand(i+1))))
	}
	r.Amounts("levels", engine.MaxLevel, levels[:]...)
	r.Amounts("played", episode.Many, s.Played[1:]...)
	r.Amounts("played_in_rung", 1, inRung[:]...)
}

func (g *env) observeShop(r *episode.Row, s *engine.State) {
	var jokers, charms, levels, prices [shopSlots]int
	for i, offer := range s.Offers {
		if !offer.Sold {
			jokers[i], charms[i], levels[i], prices[i] = g.names.numbers[offer.Joker], g.names.numbers[offer.Charm], int(offer.Level), s.Price(offer)
		}
	}
	r.Choices("shop_jokers", g.names.jokers, jokers[:]...)
	r.Choices("shop_charms", g.names.charms, charms[:]...)
	r.Choices("shop_levels", g.names.hands, levels[:]...)
	r.Amounts("prices", engine.MaxCoins, prices[:]...)
	r.Amount("reroll_price", engine.MaxCoins, int64(s.RerollPrice()))
}

func writeCards(r *episode.Row, name string, list []engine.Card) {
	counts := r.Counts(name, cardKinds)
	for _, card := range list {
		// Stacked cards can be any number of one face, so the count stops short of overflow.
		counts[cardIndex(card)] = min(counts[cardIndex(card)], math.MaxUint8-1) + 1
	}
}
