package strategy

import (
	"slices"

	"github.com/feltwire/feltwire/internal/games/playout"
	"github.com/feltwire/feltwire/internal/games/poker"
	game "github.com/feltwire/feltwire/internal/games/summit/engine"
)

// These weights, and those of the shop, were tuned by simulation under the standard rules.
const (
	playoutsPerHeat = 48 // the planner's effort in a rung
	sparePlayWorth  = 0.04
	nearMissWorth   = 0.5
	safeSamples     = 300 // orders of the pile on which a safe line must clear the rung
)

// Advise returns the planner's move, and an estimate of its chance of clearing the rung: in the shop, the next one.
// Once a run is won, it advises on the endless climb.
func Advise(s *game.State) (game.Move, float64) {
	if s.Phase == game.Shopping {
		return shop(s, 0), chanceAhead(s)
	}
	move := plan(s, 0)
	after := *s
	switch move.Action {
	case game.Use:
		after.Jokers, after.Charms = slices.Clone(s.Jokers), slices.Delete(slices.Clone(s.Charms), move.Slot, move.Slot+1)
		after.Edit(s.Charms[move.Slot], nil)
	case game.Arrange:
		after.Jokers, after.Arranged = game.Reordered(s.Jokers, move.Order), 1
	default:
		return move, Chance(s, move)
	}
	_, chance := Advise(&after)
	return move, chance
}

// Chance estimates how likely the rung is to be cleared after a legal play or discard. It counts on no charm.
func Chance(s *game.State, move game.Move) float64 {
	first := turn{discard: move.Action == game.Discard}
	for _, named := range move.Cards {
		for i, card := range s.Hand {
			if card == named && !first.cards.Has(i) {
				first.cards |= 1 << i
				break
			}
		}
	}
	r := newRung(s, 1)
	if scored, _ := s.Preview(move.Cards); !first.discard && scored.Score >= r.need {
		return 1
	}
	return r.chance(first)
}

func (r *rung) chance(first turn) float64 {
	playOut := func(aim game.Hand) float64 { return r.playOut(line{first, aim}) }
	aim := playout.Race(aims[:], 0, 4*playoutsPerHeat, r.shuffle, playOut)
	steady := playout.Chance(r.shuffle, func() float64 { return playOut(aim) })
	// The samples keep to one aim, but the planner chooses afresh at each turn. In simulated rungs that raised the odds by
	// about a quarter for each turn left beyond two, up to double.
	gain := min(max(1+0.25*float64(r.Plays+r.Discards-3), 1), 2)
	return min(gain*steady/(gain*steady+1-steady), playout.MaxChance)
}

func plan(s *game.State, seed uint64) game.Move {
	if s.Phase == game.Shopping {
		return shop(s, seed)
	}
	if s.Muted(0) && s.Arranged+s.PlaysMade+s.DiscardsMade == 0 && len(s.Jokers) > 1 {
		if spared := newAppraiser(s, seed).weakest(); spared > 0 {
			return game.Move{Action: game.Arrange, Order: append([]int{spared}, slices.Delete(slots(len(s.Jokers)), spared, spared+1)...)}
		}
	}
	return newRung(s, seed).choose()
}

// chanceAhead is the Chance of a rung that is not yet dealt.
func chanceAhead(s *game.State) float64 {
	next := *s
	next.Phase, next.Points, next.Pile = game.Playing, 0, s.Deck
	next.Recount()
	allowed := next.Allowance()
	next.Plays, next.Discards, next.PlaysMade, next.DiscardsMade, next.RungHands = allowed.Plays, allowed.Discards, 0, 0, 0
	return newRung(&next, 1).chance(turn{})
}

// line is a first turn, and the aim that finishes the rung. With no cards in that turn, the hand is only filled.
type line struct {
	first turn
	aim   game.Hand
}

// rung is one decision in a rung.
type rung struct {
	*game.State
	start    holding
	need     int64
	handSize int
	pile     []game.Card // in the order last sampled
	source   playout.Sampler
	now      position
}

// position is a rung that is being played out.
type position struct {
	holding
	scorer game.Scorer
	jokers [game.JokerSlots]game.Slot
	play   [poker.MaxPlay]game.Card
	rest   [poker.MaxHandSize]game.Card
}

func newRung(s *game.State, seed uint64) *rung {
	return &rung{
		State: s, start: newHolding(tasteOf(&s.Scorer), s.Hand, s.Pile), need: s.Target(s.Rung) - s.Points,
		handSize: s.Allowance().HandSize, pile: slices.Clone(s.Pile), source: playout.NewSampler(seed, fingerprint(s)),
	}
}

func (r *rung) shuffle() {
	shuffle(r.source, r.pile, min(len(r.pile), r.handSize+poker.MaxPlay*(r.Plays+r.Discards-1)))
}

func (r *rung) choose() game.Move {
	best, score := r.BestPlay(r.Hand)
	chosen := line{turn{cards: best}, anyHand}
	if score < r.need {
		for slot, charm := range r.Charms {
			if charm.Edit == game.AddPlays && r.Plays == 1 || charm.Edit == game.AddDiscards && r.Plays == 1 && r.Discards == 0 {
				return game.Move{Action: game.Use, Slot: slot}
			}
		}
		// A made hand that goes most of the way is not broken up for the coin that a spare play would earn.
		if cashed := (turn{cards: r.start.filled(best, 0, r.start.size)}); r.Plays > 1 && 2*score >= r.need && r.isSafe(cashed) {
			chosen.first = cashed
		} else if r.Plays > 1 || r.Discards > 0 {
			chosen = playout.Race(r.lines(best), 0, playoutsPerHeat, r.shuffle, r.playOut)
		}
	}
	move := game.Move{Action: game.Play}
	if move.Cards, _ = game.Pick(r.Hand, chosen.first.cards, nil, nil); chosen.first.discard {
		move.Action = game.Discard
	}
	return move
}

// isSafe reports whether the rung is cleared after a turn on every sampled order.
func (r *rung) isSafe(first turn) bool {
	for range safeSamples {
		if r.shuffle(); r.playOut(line{first, poker.TwoPair}) < 1 {
			return false
		}
	}
	return true
}

// lines tries each aim with its own first turn, and after the best play in hand.
func (r *rung) lines(best poker.Selection) (lines []line) {
	for _, aim := range aims {
		own := r.start.follow(aim, r.Plays, r.Discards)
		if own.discard || r.Plays > 1 {
			lines = append(lines, line{own, aim})
		}
		keep, _ := r.start.towards(aim)
		if cashed := (turn{cards: r.start.filled(best, keep, r.start.size)}); r.Plays > 1 && cashed != own {
			lines = append(lines, line{cashed, aim})
		}
	}
	if len(lines) == 0 { // every aim is made, and none of them clears the rung
		lines = append(lines, line{turn{true, r.start.filled(0, 0, poker.MaxPlay)}, anyHand})
	}
	return lines
}

// playOut follows a line on the pile's present order, and rates the end. A win is worth 1 and more for the plays to
// spare, and a loss less the further it fell short: with so few samples, margins tell lines apart sooner than wins alone.
func (r *rung) playOut(l line) float64 {
	p, need, order := &r.now, r.need, r.pile
	p.holding, p.scorer = r.start, r.Scorer
	p.scorer.Jokers = append(p.jokers[:0], r.Jokers...)
	for next := l.first; ; next = p.next(l.aim, need) {
		wanted := max(r.handSize-p.count, 0)
		if next.cards != 0 {
			named, rest := game.Pick(p.hand(), next.cards, p.play[:0], p.rest[:0])
			if wanted = p.scorer.Refill(r.handSize, len(rest)); next.discard {
				p.scorer.Throw(named, func(int, int) {})
			} else {
				scored := p.scorer.Score(named, rest, nil)
				p.scorer.Spend(named, scored)
				need -= scored.Score
			}
		}
		drawn := order[:min(wanted, len(order))]
		switch {
		case need <= 0:
			return 1 + sparePlayWorth*float64(p.scorer.Plays)
		case p.scorer.Plays == 0 || p.count == next.cards.Len() && len(drawn) == 0:
			return nearMissWorth * (1 - float64(need)/float64(r.need))
		}
		p.replace(next.cards, drawn)
		order, p.scorer.Undrawn = order[len(drawn):], len(order)-len(drawn)
	}
}

// next follows the aim, unless the best poker hand in hand does better. A last play is put off while it falls short.
func (p *position) next(aim game.Hand, need int64) turn {
	s := &p.scorer
	if boss := s.Twist; boss != nil && boss.NoRepeats && s.RungHands.Has(aim) {
		aim = aims[slices.IndexFunc(aims[:], func(other game.Hand) bool { return !s.RungHands.Has(other) })]
	}
	own, natural := p.follow(aim, s.Plays, s.Discards), turn{cards: p.filled(p.natural(), 0, p.size)}
	most := p.score(natural.cards)
	if most >= need || own.discard && most >= need/int64(s.Plays)+need/4 && s.Plays > 1 {
		return natural
	}
	if own.discard {
		return own
	}
	if own != natural {
		if score := p.score(own.cards); score >= most || most < need/int64(s.Plays) && s.Plays > 1 {
			most, natural = score, own
		}
	}
	if s.Plays == 1 && s.Discards > 0 && most < need {
		return p.follow(poker.FourOfAKind, 1, s.Discards)
	}
	return natural
}

func (p *position) score(play poker.Selection) int64 {
	named, rest := game.Pick(p.hand(), play, p.play[:0], p.rest[:0])
	return p.scorer.Score(named, rest, nil).Score
}
