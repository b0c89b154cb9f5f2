package engine

import (
	"slices"

	"github.com/feltwire/feltwire/internal/games/poker"
)

// Phase is what a run is waiting for.
type Phase uint8

// The phases. The zero Phase is before the first run.
const (
	Playing Phase = iota + 1
	Shopping
	Over
)

// State is all that the player may know of a run. Every list of cards is in display order.
//
// In a rung, Hand, Pile and Spent together are the Deck, plus the stacked cards dealt in it. In the shop they are empty.
type State struct {
	Rules *Rules
	Start Change // of the deck and the difficulty

	Phase   Phase
	Rung    int // in play, or in the shop the next; from 1
	Cleared int
	Boss    *Boss // of the Rung's stage
	Points  int64 // of the rung in play, or else the last
	Scorer

	Hand, Pile, Spent, Deck []Card
	Charms                  []*Charm
	Offers                  []Offer
	Rerolls                 int // in this shop
	Arranged                int // times, since the phase began

	BestScore int64 // of one play
	BestHand  Hand
}

// Won reports whether the last stage of the rules has been cleared. The run may go on all the same.
func (s *State) Won() bool { return s.Cleared >= s.Rules.Rungs() }

// Open reports whether the run waits for a move.
func (s *State) Open() bool { return s.Phase == Playing || s.Phase == Shopping }

// Target returns the score that clears a rung of the current stage. Past the rules' stages, each multiplies the one
// before by 2, then 3, then 4, and so on.
func (s *State) Target(rung int) int64 {
	stage, stages := StageOf(rung), len(s.Rules.Targets)
	target := s.Rules.Targets[min(stage, stages)-1]
	for beyond := 1; beyond <= stage-stages; beyond++ {
		target = percent(target, int64(100*(beyond+1)))
	}
	target = percent(percent(target, int64(100+50*((rung-1)%RungsPerStage))), int64(max(100+s.Start.TargetPct, 1)))
	if rung%RungsPerStage == 0 {
		target = percent(target, int64(100+s.Boss.Change.TargetPct))
	}
	return max(target, 1)
}

// Changes returns what the deck, the difficulty, the jokers and any boss in play add to the rules.
func (s *State) Changes() Change {
	total := s.Start
	for _, slot := range s.Jokers {
		total.add(slot.Change)
	}
	if s.Twist != nil {
		total.add(s.Twist.Change)
	}
	return total
}

// Allowance is what a rung gives the player.
type Allowance struct{ HandSize, Plays, Discards int }

// Allowance returns the rules with their Changes.
func (s *State) Allowance() Allowance {
	change := s.Changes()
	return Allowance{
		HandSize: min(max(s.Rules.HandSize+change.HandSize, 1), poker.MaxHandSize),
		Plays:    min(max(s.Rules.Plays+change.Plays, 1), maxTurns),
		Discards: min(max(s.Rules.Discards+change.Discards, 0), maxTurns),
	}
}

// Recount sets what follows from the other fields. Call it after setting them from outside.
func (s *State) Recount() {
	s.Undrawn, s.Marked, s.Twist = len(s.Pile), 0, nil
	for _, card := range s.Deck {
		if card.Mark != 0 {
			s.Marked++
		}
	}
	if s.Phase != Shopping && s.Rung%RungsPerStage == 0 {
		s.Twist = s.Boss
	}
}

// Validate checks a state that came from a disk or a network, so that it is safe to play on. Its jokers must have been
// completed, and its rules need no Content.
func (s *State) Validate() error {
	const many = 1 << 20
	var c checks
	s.Rules.checkNumbers(&c)
	if s.Phase == 0 || c.err != nil {
		return c.err
	}
	within(&c, "phase", Playing, Over, s.Phase)
	within(&c, "rung", 1, MaxRungs, s.Rung)
	within(&c, "rungs cleared", s.Rung-1, s.Rung, s.Cleared)
	within(&c, "scores", 0, Ceiling, s.Points, s.BestScore)
	within(&c, "best hand", 0, poker.StraightFlush, s.BestHand)
	within(&c, "coins", 0, MaxCoins, s.Coins)
	within(&c, "levels", 0, MaxLevel, s.Raised[:]...)
	within(&c, "plays of a hand", 0, many, s.Played[:]...)
	within(&c, "turns", 0, 2*maxTurns, s.Plays, s.Discards, s.PlaysMade, s.DiscardsMade)
	within(&c, "counts", 0, many, s.Removed, s.Added, s.Rerolls, s.Arranged)
	within(&c, "changes", -many, many, s.Start.HandSize, s.Start.Plays, s.Start.Discards, s.Start.TargetPct)
	within(&c, "jokers", 0, JokerSlots, len(s.Jokers))
	within(&c, "charms", 0, CharmSlots, len(s.Charms))
	within(&c, "offers", 0, shopSize, len(s.Offers))
	within(&c, "cards in hand", 0, poker.MaxHandSize, len(s.Hand))
	within(&c, "cards in the deck", 1, MaxDeck, len(s.Deck))
	within(&c, "cards in a pile", 0, 2*MaxDeck, len(s.Pile), len(s.Spent))
	c.that(s.Phase != Playing || len(s.Hand) > 0 && s.Plays > 0, "hand", "a rung in play needs a card and a play")
	c.that(s.Phase != Shopping || len(s.Hand) == 0, "hand", "the shop has none")
	for _, list := range [][]Card{s.Hand, s.Pile, s.Spent, s.Deck} {
		c.that(!slices.ContainsFunc(list, func(card Card) bool { return !card.Valid() }) && slices.IsSortedFunc(list, DisplayOrder),
			"cards", "they must be known, and in display order")
	}
	for _, slot := range s.Jokers {
		within(&c, "a joker's growth and age", 0, many, slot.Growth, slot.Age)
	}
	for _, charm := range s.Charms {
		charm.check(&c)
	}
	for _, offer := range s.Offers {
		c.that(offer.Joker != nil || offer.Charm != nil || offer.Level >= poker.HighCard && offer.Level <= poker.StraightFlush, "offers", "one is of nothing")
		if offer.Charm != nil {
			offer.Charm.check(&c)
		}
	}
	if c.that(s.Boss != nil, "boss", "every stage has one"); s.Boss != nil {
		s.Boss.check(&c)
	}
	return c.err
}

// MostPlayed returns the hand played most often in the run, the higher of equals, or 0 before the first play.
func (s *State) MostPlayed() (most Hand) {
	for hand := poker.HighCard; hand <= poker.StraightFlush; hand++ {
		if s.Played[hand] >= max(s.Played[most], 1) {
			most = hand
		}
	}
	return most
}
