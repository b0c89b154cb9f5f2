package strategy

import (
	"math"
	"slices"

	"github.com/feltwire/feltwire/internal/games/playout"
	"github.com/feltwire/feltwire/internal/games/poker"
	game "github.com/feltwire/feltwire/internal/games/summit/engine"
)

const (
	rehearsedRungs = 6
	coinWorth      = 0.022 // in the logarithm of a rung's score, as every worth in the shop is
	incomeHorizon  = 8     // rungs
)

// growthPerRung is how often a joker grows by the events that a rehearsal does not play.
var growthPerRung = [...]float64{game.RungDone: 1, game.CharmUsed: 0.7, game.ShopRerolled: 0.8, game.JokerSold: 0.3, game.LevelBought: 0.6}

// A rehearsal is some rungs played for one aim on sampled orders of the deck. Its turns do not depend on their scores,
// so it is played once, and scored for every set of jokers that has the same taste and allowance.
type rehearsal []rehearsed

type rehearsed struct {
	cards        [poker.MaxHandSize]game.Card // those named, then the rest
	named, count int
	undrawn      int
	discard      bool
	starts       bool // a rung
}

type setting struct {
	taste
	game.Allowance
	aim game.Hand
}

// appraiser rates sets of jokers and levels on one deck.
type appraiser struct {
	*game.State
	orders     [rehearsedRungs][]game.Card
	rehearsals map[setting]rehearsal
	habits     poker.Categories // the aims that the run has favoured
	horizon    float64          // the rungs that growth and income are counted over
	missed     []float64        // for each joker held, once it has been asked
}

func newAppraiser(s *game.State, seed uint64) *appraiser {
	a := &appraiser{State: s, rehearsals: map[setting]rehearsal{}, horizon: incomeHorizon}
	if !s.Won() {
		a.horizon = min(a.horizon, float64(s.Rules.Rungs()-s.Rung))
	}
	// The same samples serve the whole visit, so that a joker that was sold to make room is not regretted.
	source := playout.NewSampler(seed, uint64(s.Rung))
	for i := range a.orders {
		a.orders[i] = shuffle(source, slices.Clone(s.Deck), len(s.Deck))
	}
	favoured := slices.Clone(aims[:len(aims)-1])
	slices.SortStableFunc(favoured, func(x, y game.Hand) int { return s.Played[y] + 3*s.Raised[y] - s.Played[x] - 3*s.Raised[x] })
	a.habits = 1<<favoured[0] | 1<<favoured[1]
	return a
}

// aimsOf returns the aims worth rehearsing for a build: the run's habits, and whatever its jokers and levels ask for.
func (a *appraiser) aimsOf(build *game.Scorer) poker.Categories {
	set := a.habits
	for hand, raised := range build.Raised {
		if raised > a.Raised[hand] {
			set |= 1 << hand
		}
	}
	for _, slot := range build.Jokers {
		switch hand := max(slot.Contains, slot.Hand); {
		case hand != 0:
			set |= 1 << hand
		case slot.MaxCards == 1:
			set |= 1 << poker.HighCard
		case slot.MaxCards > 0 || slot.On == game.OnHeld:
			set |= 1 << poker.Pair
		case slot.Suits != 0:
			set |= 1 << poker.Flush
		case slot.When == game.NoDiscardsMade || slot.Per == game.PerDiscardLeft:
			set |= 1 << anyHand
		}
	}
	return set
}

func (a *appraiser) rehearse(in setting) rehearsal {
	if turns, known := a.rehearsals[in]; known {
		return turns
	}
	turns := make(rehearsal, 0, rehearsedRungs*(in.Plays+in.Discards))
	empty := newHolding(in.taste, nil, a.Deck)
	for _, order := range a.orders {
		h, next, starts := empty, turn{}, true
		for plays, discards := in.Plays, in.Discards; plays > 0; starts = false {
			drawn := order[:min(in.HandSize-h.count+next.cards.Len(), len(order))]
			if h.replace(next.cards, drawn); h.count == 0 {
				break
			}
			order, next = order[len(drawn):], h.follow(in.aim, plays, discards)
			turns = append(turns, rehearsed{named: next.cards.Len(), count: h.count, undrawn: len(order), discard: next.discard, starts: starts})
			t := &turns[len(turns)-1]
			game.Pick(h.hand(), next.cards, t.cards[:0], t.cards[t.named:t.named])
			if next.discard {
				discards--
			} else {
				plays--
			}
		}
	}
	a.rehearsals[in] = turns
	return turns
}

// appraisal is what a build is worth, played for its best aim.
type appraisal struct {
	worth float64
	score float64 // of all a rung's plays, as the build stands
	aim   game.Hand
}

func (a *appraiser) appraise(build game.Scorer) (best appraisal) {
	build.Twist = nil
	state := *a.State
	state.Scorer = build
	in, tried := setting{taste: tasteOf(&build), Allowance: state.Allowance()}, a.aimsOf(&build)
	change := state.Changes()
	saved := -1.5*float64(change.Prices) + 0.2*float64(change.Interest) + 0.8*float64(change.Plays)
	best.worth = math.Inf(-1)
	for _, in.aim = range aims {
		if !tried.Has(in.aim) {
			continue
		}
		score, coins := a.perform(build, in.Allowance, a.rehearse(in))
		if worth := math.Log(score+1) + coinWorth*a.horizon*(coins+saved); worth > best.worth {
			best = appraisal{worth, score, in.aim}
		}
	}
	// A joker that will soon be gone counts for a part.
	if at := slices.IndexFunc(build.Jokers, func(slot game.Slot) bool { return slot.Lasts > 0 }); at >= 0 {
		share := min(float64(build.Jokers[at].Lasts-build.Jokers[at].Age)/(a.horizon+1), 1)
		build.Jokers = slices.Delete(slices.Clone(build.Jokers), at, at+1)
		best.worth = share*best.worth + (1-share)*a.appraise(build).worth
	}
	return best
}

// harmless stands for any boss, so that a joker which waits for one fires in every third rung.
var harmless game.Boss

// perform scores a rehearsal, and returns a rung's mean score and coins. Growth is carried from each rung to the next.
func (a *appraiser) perform(s game.Scorer, allowed game.Allowance, turns rehearsal) (score, coins float64) {
	var jokers [game.JokerSlots]game.Slot
	held, purse, rungs := s.Jokers, s.Coins, 0
	s.Jokers = append(jokers[:0], held...)
	for i, slot := range held {
		s.Jokers[i].Growth += int(math.Round(growthPerRung[slot.Grows] * a.horizon * 0.7))
	}
	for i := range turns {
		t := &turns[i]
		if t.starts {
			s.Plays, s.Discards, s.PlaysMade, s.DiscardsMade, s.RungHands, s.Twist = allowed.Plays, allowed.Discards, 0, 0, 0, nil
			if rungs++; rungs%game.RungsPerStage == 0 {
				s.Twist = &harmless
			}
			for slot := range held {
				if a.horizon < incomeHorizon/2 { // too little of the run is left for growth to add up
					s.Jokers[slot].Growth = held[slot].Growth
				}
			}
		}
		named := t.cards[:t.named]
		if s.Coins, s.Undrawn = purse, t.undrawn; t.discard {
			s.Throw(named, func(_, paid int) { coins += 0.7 * float64(paid) })
			continue
		}
		if s.PlaysMade == min(1, allowed.Plays-1) { // most rungs are cleared by their second play
			for slot := range held {
				coins += float64(s.Bonus(slot, named))
			}
		}
		scored := s.Score(named, t.cards[t.named:t.count], nil)
		s.Spend(named, scored)
		score, coins = score+float64(scored.Score), coins+0.6*float64(scored.Coins)
	}
	return score / rehearsedRungs, coins / rehearsedRungs
}
