package engine

import (
	"math/bits"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// Scorer is all that a play's score depends on, beyond its cards. Nothing in a score is left to chance, so a preview is
// exact. The zero Scorer has no jokers, levels or boss.
type Scorer struct {
	Jokers []Slot
	Twist  *Boss   // in a boss's rung
	Raised PerHand // levels above 1
	Played PerHand // in the run
	Coins  int

	Plays, Discards         int              // left in the rung
	PlaysMade, DiscardsMade int              // in the rung
	RungHands               poker.Categories // that have scored in the rung

	Undrawn, Marked int // cards in the draw pile, and with a mark in the deck
	Removed, Added  int // cards, in the run
}

// Scored is the value of a play.
type Scored struct {
	Hand    Hand
	Scoring poker.Selection // of the cards played
	Barred  bool            // by the boss, so that it scores nothing
	Chips   int64
	Mult    Mult
	Score   int64
	Coins   int
}

// Source is what a Firing comes from.
type Source uint8

// The sources.
const (
	FromHand Source = iota + 1
	FromCard
	FromMark
	FromJoker
	FromBoss
)

// Firing is one step of a score.
type Firing struct {
	Source Source
	Slot   int  // of the joker
	Card   Card // the zero Card if the step is about none
	Place  int  // of the card, among those played or those held
	Held   bool
	Repeat int // 0 on a card's first time
	Effect Effect
	Chips  int64 // so far
	Mult   Mult
}

// scoring is one play on its way through a Scorer.
type scoring struct {
	*Scorer
	Scored
	play     []Card
	live     poker.Selection // scoring, and not muted
	contains poker.Categories
	trace    *[]Firing
	at       Firing // the card at hand
}

// Score values a play of 1 to 5 cards, with the rest of the hand. Both lists are in display order.
// If trace is not nil, the steps are appended to it. It changes nothing else, and allocates nothing else.
func (s *Scorer) Score(play, held []Card, trace *[]Firing) Scored {
	p := scoring{Scorer: s, trace: trace}
	p.read(play)
	p.start()
	if p.Barred {
		return p.Scored
	}
	p.fireCards(OnCard, play, p.live)
	p.fireCards(OnHeld, held, p.unmuted(held, poker.Everything.First(len(held))))
	p.at = Firing{}
	for i := range s.Jokers {
		if slot := s.acting(i); slot != nil && slot.On == OnPlay {
			if effect, fires := p.once(slot, p.grown(slot)); fires {
				p.fire(FromJoker, i, effect)
			}
		}
	}
	p.Scored.Score = percent(p.Chips, int64(p.Mult))
	return p.Scored
}

// Spend follows a play that has been scored: the jokers grow, and the counts and the coins move on.
func (s *Scorer) Spend(play []Card, scored Scored) {
	if !scored.Barred {
		p := scoring{Scorer: s}
		for i := range s.Jokers {
			if slot := &s.Jokers[i]; (slot.Grows == PlayMade || slot.Grows == CardScored) && !s.Muted(i) {
				if p.play == nil {
					p.read(play)
				}
				slot.Growth = p.grown(slot)
			}
		}
		s.Played[scored.Hand]++
		s.RungHands |= 1 << scored.Hand
	}
	s.Plays--
	s.PlaysMade++
	s.earn(scored.Coins)
}

func (s *Scorer) earn(coins int) { s.Coins = min(max(s.Coins+coins, 0), MaxCoins) }

// Muted reports whether the boss mutes the joker in a slot.
func (s *Scorer) Muted(slot int) bool { return slot == 0 && s.Twist != nil && s.Twist.MutesJoker }

// acting returns the joker that fires from a slot, which is another's if it copies, or nil.
func (s *Scorer) acting(slot int) *Slot {
	if s.Muted(slot) {
		return nil
	}
	for ; slot < len(s.Jokers); slot++ {
		if !s.Jokers[slot].Copies {
			return &s.Jokers[slot]
		}
	}
	return nil
}

func (p *scoring) read(play []Card) {
	var faces [poker.MaxPlay]cards.Card
	for i, card := range play {
		faces[i] = card.Face
	}
	p.play = play
	p.Hand, p.Scoring, p.contains = poker.Classify(faces[:len(play)])
	for i := range p.Jokers {
		if p.Jokers[i].AllScore && !p.Muted(i) {
			p.Scoring = poker.Everything.First(len(play))
		}
	}
	p.live = p.unmuted(play, p.Scoring)
}

func (p *scoring) unmuted(list []Card, among poker.Selection) poker.Selection {
	if p.Twist != nil {
		for i, card := range list {
			if p.Twist.Mutes(card) {
				among &^= 1 << i
			}
		}
	}
	return among
}

func (p *scoring) start() {
	boss, raised := p.Twist, p.Raised[p.Hand]
	if boss != nil && boss.NoLevels {
		raised = 0
	}
	chips, mult := Base(p.Hand, raised)
	p.fire(FromHand, 0, Effect{Chips: int64(chips), Mult: int64(mult)})
	if boss == nil {
		return
	}
	repeated := p.RungHands.Has(p.Hand)
	p.Barred = len(p.play) < boss.MinCards || boss.MaxCards > 0 && len(p.play) > boss.MaxCards ||
		boss.NoRepeats && repeated || boss.OneHand && p.RungHands != 0 && !repeated
	switch pct := int64(boss.BasePct); {
	case p.Barred:
		p.Chips, p.Mult = 0, 0
		p.fire(FromBoss, 0, Effect{})
	case pct > 0:
		p.Chips, p.Mult = percent(p.Chips, pct), Mult(percent(int64(p.Mult), pct))
		p.fire(FromBoss, 0, Effect{})
	}
}

// watcher is a joker that fires on cards, and whose test of the play has passed.
type watcher struct {
	slot   int
	cards  poker.Selection
	effect Effect
}

func (p *scoring) fireCards(on Trigger, list []Card, among poker.Selection) {
	watchers := make([]watcher, 0, JokerSlots)
	for i := range p.Jokers {
		if slot := p.acting(i); slot != nil && slot.On == on && p.suits(&slot.Filter) {
			passed := passing(&slot.Filter, list, among)
			if slot.First {
				passed = passed.First(1)
			}
			watchers = append(watchers, watcher{i, passed, p.counted(slot.Joker)})
		}
	}
	for place, card := range list {
		if !among.Has(place) || on == OnHeld && card.Mark == 0 && len(watchers) == 0 {
			continue
		}
		mark, again := &marks[card.Mark], 0
		if mark.on == on {
			again = mark.effect.Again
		}
		for i := range watchers {
			if watchers[i].cards.Has(place) {
				again += watchers[i].effect.Again
			}
		}
		for repeat := range 1 + again {
			if p.trace != nil {
				p.at = Firing{Card: card, Place: place, Held: on == OnHeld, Repeat: repeat}
			}
			if on == OnCard {
				p.fire(FromCard, 0, Effect{Chips: int64(poker.ByFace.Of(card.Face.Rank()))})
			}
			if mark.on == on {
				p.fire(FromMark, 0, mark.effect)
			}
			for i := range watchers {
				if w := &watchers[i]; w.cards.Has(place) {
					p.fire(FromJoker, w.slot, w.effect)
				}
			}
		}
	}
}

func passing(filter *Filter, list []Card, among poker.Selection) poker.Selection {
	if filter.TestsCards() {
		for i, card := range list {
			if !filter.Passes(card) {
				among &^= 1 << i
			}
		}
	}
	return among
}

// suits tests the play, but none of its cards.
func (p *scoring) suits(f *Filter) bool {
	if f.Contains != 0 && !p.contains.Has(f.Contains) || f.Hand != 0 && f.Hand != p.Hand ||
		len(p.play) < f.MinCards || f.MaxCards != 0 && len(p.play) > f.MaxCards {
		return false
	}
	switch f.When {
	case FirstPlay:
		return p.PlaysMade == 0
	case LastPlay:
		return p.Plays == 1
	case NoDiscardsLeft:
		return p.Discards == 0
	case NoDiscardsMade:
		return p.DiscardsMade == 0
	case Repeated:
		return p.RungHands.Has(p.Hand)
	case AtBoss:
		return p.Twist != nil
	}
	return true
}

// passes tests the play, and that one scoring card passes too.
func (p *scoring) passes(f *Filter) bool {
	return p.suits(f) && (!f.TestsCards() || passing(f, p.play, p.live) != 0)
}

// grown returns a joker's growth with this play counted.
func (p *scoring) grown(slot *Slot) int {
	switch {
	case slot.Grows == PlayMade && p.passes(&slot.Filter):
		return slot.Growth + 1
	case slot.Resets:
		return 0
	case slot.Grows == CardScored && p.suits(&slot.Filter):
		return slot.Growth + passing(&slot.Filter, p.play, p.live).Len()
	}
	return slot.Growth
}

// once returns the effect of a joker that fires for the play as a whole.
func (p *scoring) once(slot *Slot, growth int) (Effect, bool) {
	if slot.Grows != 0 {
		return slot.times(growth), true
	}
	return p.counted(slot.Joker), p.passes(&slot.Filter)
}

func (p *scoring) counted(joker *Joker) Effect {
	if joker.Per == 0 {
		return joker.Effect
	}
	return joker.times(p.count(joker.Per) / max(joker.Every, 1))
}

func (p *scoring) count(counter Counter) (n int) {
	switch counter {
	case PerCoin:
		return p.Scorer.Coins
	case PerJoker:
		return len(p.Jokers)
	case PerEmptySlot:
		return max(JokerSlots-len(p.Jokers), 0)
	case PerDiscardLeft:
		return p.Discards
	case PerUndrawn:
		return p.Undrawn
	case PerRemoved:
		return p.Removed
	case PerAdded:
		return p.Added
	case PerMarked:
		return p.Marked
	case PerEarlierPlay:
		return p.Played[p.Hand]
	case PerLevel:
		return p.Raised[p.Hand] + 1
	case PerHandKind:
		for _, times := range p.Played {
			n += min(times, 1)
		}
	case PerSuit:
		var suits uint
		for i := range p.live.Places() {
			suits |= 1 << p.play[i].Face.Suit()
		}
		return bits.OnesCount(suits)
	}
	return n
}

func (p *scoring) fire(source Source, slot int, effect Effect) {
	p.Chips = min(p.Chips+effect.Chips, Ceiling)
	p.Mult = min(p.Mult+Mult(100*effect.Mult), Ceiling)
	if effect.TimesPct != 0 {
		p.Mult = Mult(percent(int64(p.Mult), effect.TimesPct))
	}
	p.Scored.Coins += effect.Coins
	if p.trace == nil {
		return
	}
	if p.at.Repeat > 0 {
		effect.Again = 0 // it has been told of once
	}
	if effect != (Effect{}) || source == FromBoss {
		step := p.at
		step.Source, step.Slot, step.Effect, step.Chips, step.Mult = source, slot, effect, p.Chips, p.Mult
		*p.trace = append(*p.trace, step)
	}
}

// Worth returns what the joker in a slot does when it next fires, where that does not depend on the play.
func (s *Scorer) Worth(slot int) (effect Effect, known bool) {
	joker := &s.Jokers[slot]
	switch joker.Per {
	case 0:
		return joker.times(joker.Growth), joker.Grows != 0
	case PerEarlierPlay, PerLevel, PerSuit:
		return Effect{}, false
	}
	p := scoring{Scorer: s}
	return p.counted(joker.Joker), true
}
