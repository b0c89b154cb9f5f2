package strategy

import (
	"cmp"
	"slices"

	game "github.com/feltwire/feltwire/internal/games/summit/engine"
)

const (
	comfort      = 2.0 // how many times the stage's last target a build must score to be at ease
	swapMargin   = 0.15
	jokerBudget  = 5 // coins that a reroll must leave, to buy what it finds
	levelPremium = 1.3
)

// shop uses each charm at once, makes the purchase that is worth most above its price, rerolls with the coins that earn
// no interest or when the build falls behind, and puts the jokers in order before it leaves.
func shop(s *game.State, seed uint64) game.Move {
	a := newAppraiser(s, seed)
	order, now := a.arrange(s.Scorer)
	for slot, charm := range s.Charms {
		if charm.Cards == 0 {
			continue
		}
		targets, _ := a.targets(charm, now.aim)
		if use := (game.Move{Action: game.Use, Slot: slot, Cards: targets}); s.Check(use) == nil {
			return use
		}
		return game.Move{Action: game.SellCharm, Slot: slot}
	}

	// Coins are kept for their interest only while the build is at ease, and are worth nothing after the last shop.
	reserve, price := game.InterestStep*s.InterestCap(), coinWorth
	if now.score < comfort*float64(s.Target(game.StageOf(s.Rung)*game.RungsPerStage)) {
		reserve, price = 0, coinWorth*0.8
	}
	if a.horizon == 0 {
		reserve, price = 0, 0
	}
	best, most := game.Move{Action: game.Next}, 0.001
	for slot, offer := range s.Offers {
		move, gain, refund := a.weigh(slot, now)
		cost := s.Price(offer) - refund
		if gain -= price * float64(cost+min(max(reserve-s.Coins+cost, 0), max(cost, 0))); gain > most && s.Check(move) == nil && cost <= s.Coins {
			best, most = move, gain
		}
	}
	reroll, arrange := game.Move{Action: game.Reroll}, game.Move{Action: game.Arrange, Order: order}
	switch {
	case best.Action != game.Next:
		return best
	case s.Coins-s.RerollPrice() >= max(reserve, jokerBudget) && s.Check(reroll) == nil:
		return reroll
	case !slices.IsSorted(order) && s.Arranged == 0:
		return arrange
	}
	return best
}

// weigh returns the move that leads to having an offer, what that gains, and what a sale to make room brings in.
func (a *appraiser) weigh(slot int, now appraisal) (move game.Move, gain float64, refund int) {
	offer, build := a.Offers[slot], a.Scorer
	move = game.Move{Action: game.Buy, Slot: slot}
	if offer.Sold || a.Price(offer) > a.Coins+jokerBudget || offer.Joker == nil && a.Check(move) != nil {
		return move, 0, 0
	}
	build.Jokers = slices.Clone(build.Jokers)
	worth := func() float64 {
		_, with := a.arrange(build)
		return with.worth - now.worth
	}
	switch {
	case offer.Charm != nil:
		targets, own := a.targets(offer.Charm, now.aim)
		if own == 0 || !slices.ContainsFunc(build.Jokers, countsEdits) {
			return move, own, 0
		}
		edited := *a.State
		edited.Scorer = build
		edited.Edit(offer.Charm, targets)
		build = edited.Scorer
		return move, own + worth(), 0
	case offer.Joker == nil:
		build.Raised[offer.Level]++
		build.Grow(game.LevelBought)
		return move, levelPremium * worth(), 0
	case len(build.Jokers) < game.JokerSlots:
		build.Jokers = append(build.Jokers, game.Slot{Joker: offer.Joker})
		return move, worth(), 0
	}
	sold := a.weakest()
	build.Jokers[sold] = game.Slot{Joker: offer.Joker}
	return game.Move{Action: game.Sell, Slot: sold}, worth() - swapMargin, a.Jokers[sold].Value()
}

func countsEdits(slot game.Slot) bool {
	return slot.Grows == game.CharmUsed || slot.Per == game.PerRemoved || slot.Per == game.PerAdded || slot.Per == game.PerMarked
}

// weakest returns the slot of the joker that would be missed least.
func (a *appraiser) weakest() int {
	if a.missed == nil {
		for slot := range a.Jokers {
			build := a.Scorer
			build.Jokers = slices.Delete(slices.Clone(build.Jokers), slot, slot+1)
			_, without := a.arrange(build)
			a.missed = append(a.missed, -without.worth)
		}
	}
	return slices.Index(a.missed, slices.Min(a.missed))
}

// arrange puts the jokers that add before those that multiply, and one that copies where it does most.
func (a *appraiser) arrange(build game.Scorer) (order []int, best appraisal) {
	jokers := build.Jokers
	appraise := func(order []int) appraisal {
		build.Jokers = game.Reordered(jokers, order)
		return a.appraise(build)
	}
	order = slots(len(jokers))
	slices.SortStableFunc(order, func(x, y int) int { return cmp.Compare(min(jokers[x].TimesPct, 1), min(jokers[y].TimesPct, 1)) })
	best = appraise(order)
	if at := slices.IndexFunc(order, func(slot int) bool { return jokers[slot].Copies }); at >= 0 {
		copier, others := order[at], slices.Delete(slices.Clone(order), at, at+1)
		for to := range others {
			tried := slices.Insert(slices.Clone(others), to, copier)
			if with := appraise(tried); with.worth > best.worth {
				order, best = tried, with
			}
		}
	}
	return order, best
}
