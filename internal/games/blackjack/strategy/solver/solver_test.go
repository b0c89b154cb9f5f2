package solver

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	gameshoe "github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

var effort = flag.Int("effort", 1, "try this many times as many random shoes")

// ending is the last cards of a shoe, and the round that is dealt before them.
type ending struct {
	rules          *blackjack.Rules
	deal           []cards.Card // a card, the upcard, a card, and any hole card that is shown
	left, discards counts
}

func (e ending) String() string {
	return fmt.Sprintf("%s: deal %s, left by value %v", e.rules.Canonical(), cards.Format(e.deal), e.left[1:])
}

// randomEnding leaves so many cards of these values, if the deck has them. A pair is of the first, if one is asked for.
func randomEnding(t *testing.T, random *rand.Rand, size int, pair bool, values ...int) ending {
	t.Helper()
	rules, hand := reference.RandomRules(t, random), [2]int{1 + random.IntN(10), 1 + random.IntN(10)}
	if pair {
		hand, rules.MaxHands = [2]int{values[0], values[0]}, max(rules.MaxHands, 2)
	}
	return endingFor(rules, random, size, hand, values...)
}

// endingFor is randomEnding for given rules and a given hand. Under bonuses it has two decks, so that sevens can be suited.
func endingFor(rules *blackjack.Rules, random *rand.Rand, size int, hand [2]int, values ...int) ending {
	if rules.Decks = 1; rules.Bonuses != blackjack.BonusesNone {
		rules.Decks = 2
	}
	e := ending{rules: rules, discards: counts(Full(rules))}
	deal := []int{hand[0], min(1+random.IntN(12), 10), hand[1]}
	if random.IntN(5) == 0 {
		deal[1] = blackjack.Ace
	}
	if rules.HoleCard == blackjack.HoleShownAtDeal {
		deal = append(deal, 2+random.IntN(8)) // no natural
	}
	suit := cards.Hearts + cards.Suit(random.IntN(2))
	for _, value := range deal {
		card := cards.New(cards.Rank(value), suit)
		if random.IntN(4) == 0 || len(e.deal) > 1 && slices.Contains(e.deal[1:], card) {
			card = cards.New(card.Rank(), cards.Suit(random.IntN(2)))
		}
		e.deal = append(e.deal, card)
		e.discards[value]--
	}
	for size > 0 && slices.ContainsFunc(values, func(value int) bool { return e.discards[value] > 0 }) {
		if value := values[random.IntN(len(values))]; e.discards[value] > 0 {
			e.discards[value]--
			e.left[value]++
			size--
		}
	}
	return e
}

func (e ending) start() []world { return []world{{e.deal, e.deal, e.left, 1}} }

func (e ending) pips() (sum int) {
	for value, n := range e.left {
		sum += value * int(n)
	}
	return sum
}

func (e ending) seen() *blackjack.Tally {
	var seen blackjack.Tally
	for value, n := range Full(e.rules) {
		if value > 0 {
			seen[value-1] = uint16(n - e.left[value])
		}
	}
	return &seen
}

func TestValuesMatchBruteForceUnderEveryKey(t *testing.T) {
	t.Parallel()
	random, compared := rand.New(rand.NewPCG(1, 1)), map[blackjack.Action]int{}
	for i := range 240 * *effort {
		// The smallest run out in mid-round. The largest have enough pips for the solver's short cuts.
		size := []int{1, 2, 3, 5, 7, 9, 12, 17}[i%8]
		values := []int{1 + random.IntN(10), 1 + random.IntN(10), 5 + random.IntN(5), 10}
		e := randomEnding(t, random, size, false, values...)
		e.rules.MaxHands = 1
		if blackjack.HandOf(e.deal[0], e.deal[2]).Hard()+e.pips() < 24 {
			continue // a low hand that goes on into the discards is slow to brute force
		}
		if size < 9 && e.rules.HoleCard == blackjack.HoleNone {
			// A player who empties the shoe picks the dealer's card, which advice on these two leaves out.
			e.rules.Insurance, e.rules.OriginalBetsOnly = false, false
		}
		b := bruteForce{rules: e.rules, discards: e.discards}
		for a := b.only(e.start()); a != nil; {
			advice, idle := Advise(e.rules, &a.question, e.seen()), a.question.Actions.Default()
			apart := 0.0 // insurance is valued alone
			if idle == blackjack.Decline {
				apart = b.answer(a, idle)
			}
			for action := range advice.Actions.All() {
				if want := (b.answer(a, action) - apart) / a.chance(); math.Abs(advice.Value[action]-want) > 1e-11 {
					t.Errorf("%v: %v is worth %.12f, want %.12f", e, action, advice.Value[action], want)
				}
				compared[action]++
			}
			if idle == blackjack.Stand {
				break
			}
			a = b.only(a.worlds, append(slices.Clip(a.answers), idle)...)
		}
	}
	for action := range blackjack.Actions(1<<(blackjack.Decline+1) - 2).Without(blackjack.Split).All() {
		if compared[action] < 5 {
			t.Errorf("%v was compared only %d times", action, compared[action])
		}
	}
}

// splitsAlways doubles, hits and rescues enough to use every branch of a split hand.
func splitsAlways(rules *blackjack.Rules) Policy {
	return func(hand blackjack.Hand, _ int, legal blackjack.Actions) blackjack.Action {
		switch total, _ := rules.Total(hand); {
		case legal.Has(blackjack.Split):
			return blackjack.Split
		case legal.Has(blackjack.Rescue) && total <= 16:
			return blackjack.Rescue
		case legal.Has(blackjack.Hit) && hand.Trio() > blackjack.MixedTrio:
			return blackjack.Hit
		case legal.Has(blackjack.Double) && total <= 15:
			return blackjack.Double
		case legal.Has(blackjack.Hit) && total <= 16:
			return blackjack.Hit
		}
		return legal.Default()
	}
}

func TestSplitsMatchBruteForceUnderEveryKey(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 16 * *effort {
		pair := []int{1, 8, 2, 10, 5, 7, 1, 9}[i%8]
		e := randomEnding(t, random, 20, true, pair, 10, 10, 6+random.IntN(3), 9)
		checkSplit(t, e)
	}
}

func checkSplit(t *testing.T, e ending) {
	t.Helper()
	b := bruteForce{rules: e.rules, discards: e.discards, policy: splitsAlways(e.rules)}
	a := b.only(e.start())
	for !a.question.Actions.Has(blackjack.Split) {
		a = b.only(a.worlds, append(slices.Clip(a.answers), a.question.Actions.Default())...)
	}
	p := NewPosition(&a.question, e.seen())
	s, tree := newShoe(e.rules, p.seen, p.onTable), newTree(e.rules, UpcardOf(e.rules, p.dealer))
	got := tree.follower(b.policy).splitter(&s, &s, p.hand, &p.suits).followed()
	if e.rules.Peeks(tree.upcard) {
		got /= tree.survives(&s)
	} else {
		got -= 1 - tree.survives(&s)
	}
	if want := b.answer(a, blackjack.Split) / a.chance(); math.Abs(got-want) > 1e-11 {
		t.Errorf("%v: a policy's split is worth %.12f, want %.12f", e, got, want)
	}

	// A player who counts the first hand's cards too can do a little better than the advice, and never worse.
	e.rules.MaxHands, b.policy = 2, nil
	advised, ideal := p.Advise(e.rules).Value[blackjack.Split], b.answer(a, blackjack.Split)/a.chance()
	if advised > ideal+1e-11 || advised < ideal-0.03 {
		t.Errorf("%v: a split is advised at %.12f, and is worth %.12f at best", e, advised, ideal)
	}
}

// A second split changes what the hand behind may do, and the advice allows for that.
func TestResplitsAreNearBruteForce(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(6, 6))
	for i := range 6 * *effort {
		e := randomEnding(t, random, 20, true, 10, 6+i%3, 9)
		e.deal, e.rules.MaxHands, e.rules.HoleCard, e.rules.Double = e.deal[:3], 3, blackjack.HoleNone, blackjack.DoubleNone
		e.rules.Surrender, e.rules.Insurance = blackjack.SurrenderNone, false
		e.deal = append(e.deal, cardOf(blackjack.Ten))
		e.left[blackjack.Ten]--
		b := bruteForce{rules: e.rules, discards: e.discards}
		a := b.only(e.start(), blackjack.Split)
		advice := Advise(e.rules, &a.question, e.seen())
		got := advice.Value[blackjack.Split] - advice.Value[blackjack.Stand]
		if want := (b.answer(a, blackjack.Split) - b.answer(a, blackjack.Stand)) / a.chance(); math.Abs(got-want) > 0.02 {
			t.Errorf("%v: splitting again gains %.6f, want %.6f", e, got, want)
		}
	}
}

// liveQuestions plays shoes on the engine, and returns a sample of what it asks.
func liveQuestions(rules *blackjack.Rules, random *rand.Rand, n int, choose func(Position) blackjack.Action) []Position {
	var positions []Position
	game := blackjack.NewGame(*rules, nil)
	for len(positions) < n {
		game.Shuffle(gameshoe.Key{Secret: gameshoe.PracticeSecret(random.Uint64(), 1)})
		for first := true; first || !game.Spent(); first = false {
			for game.Deal([]blackjack.Bet{{Amount: chips.One}}); game.Open(); {
				q, seen := game.Question(math.MaxInt64), game.Seen()
				positions = append(positions, NewPosition(&q, &seen))
				_ = game.Apply(choose(positions[len(positions)-1])) // it chooses among the question's actions
			}
		}
	}
	random.Shuffle(len(positions), func(i, j int) { positions[i], positions[j] = positions[j], positions[i] })
	return positions[:n]
}

func TestShortCutsChangeNoValue(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 3))
	wild := func(p Position) blackjack.Action {
		if p.actions.Has(blackjack.Split) {
			return blackjack.Split
		}
		return slices.Collect(p.actions.All())[random.IntN(p.actions.Len())]
	}
	for range 60 * *effort {
		rules := reference.RandomRules(t, random)
		for i, p := range liveQuestions(rules, random, 8, wild) {
			for value, n := range packs(rules.Pack, rules.Decks) { // half the shoes lose all, or nearly all, of some values
				if i%2 == 0 && random.IntN(3) == 0 {
					p.seen[value] = max(p.seen[value], n-int16(random.IntN(3)))
				}
			}
			exhaustive := newTree(rules, UpcardOf(rules, p.dealer))
			exhaustive.exhaustive = true
			got, want := p.Advise(rules), p.advise(exhaustive)
			for action := range want.Actions.All() {
				if !(math.Abs(got.Value[action]-want.Value[action]) < 1e-11) {
					t.Errorf("%s, %+v: %v is worth %.12f, want %.12f", rules.Canonical(), p, action, got.Value[action], want.Value[action])
				}
			}
		}
	}
}

// Aces that may not be hit are worth splitting again even where the first split is wrong.
func TestShortCutsChangeNoSplit(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"hole_card=none resplit_aces=true", "double_then=play-on double_after_split=false"} {
		rules := reference.Rules(t, "decks=infinite "+text)
		for _, d := range NewOpening(rules, blackjack.Ace).deals {
			for upcard := blackjack.Ace; upcard <= blackjack.Ten && d.hand.IsPair(); upcard++ {
				rank := cardOf(d.hand.First()).String()
				p := NewPosition(reference.Question(t, rules, rank+" "+rank, cardOf(upcard).String()), nil)
				exhaustive := newTree(rules, upcard)
				exhaustive.exhaustive = true
				if got, want := p.Advise(rules).Value[blackjack.Split], p.advise(exhaustive).Value[blackjack.Split]; math.Abs(got-want) > 1e-11 {
					t.Errorf("%s: splitting %s against %d is worth %.12f, want %.12f", text, rank, upcard, got, want)
				}
			}
		}
	}
}

// Edge and advice take different roads to a round: this adds the advice up over every deal.
func TestEdgeIsTheSumOfTheAdvice(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 5))
	for range 20 * *effort {
		rules := reference.RandomRules(t, random)
		upcard := Upcards(rules)[random.IntN(len(Upcards(rules)))]
		if rules.HoleCard == blackjack.HoleShownAtDeal {
			upcard = UpcardOfTotal(19, false) // which only one pair of values makes
		}
		shown := slices.Collect(DealerCards(rules, upcard))[0]
		shown = append(shown, 0)
		if rules.Decks != blackjack.Infinite && inTrios(upcard) {
			rules.Bonuses = blackjack.BonusesNone // A deal does not record the upcard's suit.
		}
		opening, want := NewOpening(rules, upcard), 0.0
		for _, d := range opening.deals {
			q := blackjack.Question{Cards: []cards.Card{cardOf(d.hand.First()), cardOf(d.hand.Hard() - d.hand.First())}, Upcard: cardOf(shown[0])}
			if d.suits.cards[0] != 0 {
				q.Cards = d.suits.cards[:]
			}
			if shown[1] != 0 {
				q.Hole = cardOf(shown[1])
			}
			q.Hand, q.Actions = d.hand, rules.Legal(d.hand, upcard, 1).With(blackjack.Stand)
			survives := 1.0
			if rules.Peeks(upcard) {
				survives = opening.tree.survives(&d.shoe)
			}
			switch {
			case rules.IsNatural(d.hand):
				want += d.chance * (survives*Advise(rules, &q, nil).Worth() + (1-survives)*net(rules, d.hand, d.hand))
			case rules.OffersEarlySurrender(upcard):
				q.Actions = blackjack.EarlySurrenderActions
				want += d.chance * Advise(rules, &q, nil).Worth()
			default:
				want += d.chance * (survives*Advise(rules, &q, nil).Worth() - (1 - survives))
			}
		}
		if got := opening.Best(); math.Abs(got-want) > 1e-12 {
			t.Errorf("%s, upcard %d: %.12f, want %.12f", rules.Canonical(), upcard, got, want)
		}
	}
}

// Stacked cards can show more of a value than the shoe holds, or leave nothing but the dealer's natural.
func TestImpossibleTalliesGetFiniteAdvice(t *testing.T) {
	t.Parallel()
	full, onlyTens := blackjack.Tally{}, blackjack.Tally{4, 4, 4, 4, 4, 4, 4, 4, 4}
	for rank := range full {
		full[rank] = math.MaxUint16
	}
	for _, text := range []string{"decks=1", "decks=1 hole_card=none", "decks=1 both_bust=push aces_low=true hit_split_aces=true"} {
		rules := reference.Rules(t, text)
		for _, hand := range []string{"A A", "8 8", "T T", "2 2 2 2 2 2", "A A A A A A A"} {
			for _, seen := range []*blackjack.Tally{nil, {}, &full, &onlyTens} {
				advice := Advise(rules, reference.Question(t, rules, hand, "A"), seen)
				for action := range advice.Actions.All() {
					if !(math.Abs(advice.Value[action]) <= 8) {
						t.Errorf("%s, %s, seen %v: %v is worth %v", text, hand, seen, action, advice.Value[action])
					}
				}
			}
		}
	}
}

func TestCacheTellsRulesAndCardsApart(t *testing.T) {
	cache := NewCache(2)
	classic, vegas := reference.Rules(t, "classic"), reference.Rules(t, "dealer_hits_soft_17=true")
	q := reference.Question(t, classic, "T 2", "4")
	top, rich := NewPosition(q, nil), NewPosition(q, reference.Tally(t, "T 2 4 5 5 5 6 6"))
	for _, rules := range []*blackjack.Rules{classic, vegas} {
		for _, p := range []Position{top, rich, top} {
			if got, want := cache.Under(rules).Advise(p), p.Advise(rules); got != want {
				t.Errorf("got %v, want %v", got, want)
			}
		}
	}
	if _, kept := cache.Under(vegas).Known(rich); !kept {
		t.Error("a recent position is gone")
	}
	if _, kept := cache.Under(classic).Known(top); kept {
		t.Error("a cache of 2 holds a third position")
	}
}

// BenchmarkAdvice solves, with no cache, the questions that best play meets in six-deck shoes.
func BenchmarkAdvice(b *testing.B) {
	rules := reference.Rules(b, "classic")
	positions := liveQuestions(rules, rand.New(rand.NewPCG(1, 1)), 5000, func(p Position) blackjack.Action { return p.Advise(rules).Best() })
	var took []time.Duration
	for b.Loop() {
		began := time.Now()
		positions[len(took)%len(positions)].Advise(rules)
		took = append(took, time.Since(began))
	}
	slices.Sort(took)
	for unit, share := range map[string]float64{"p50-ms": 0.5, "p99-ms": 0.99, "max-ms": 1} {
		b.ReportMetric(1000*took[int(share*float64(len(took)-1))].Seconds(), unit)
	}
}
