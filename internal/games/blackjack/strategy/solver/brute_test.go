package solver

import (
	"math"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// bruteForce values a round by dealing every order of a small shoe to the real engine. It shares nothing with the
// solver: the hole card is dealt when the engine deals it, and the player tells deals apart only by the cards shown.
type bruteForce struct {
	rules    *blackjack.Rules
	discards counts
	policy   Policy // nil is the best play there is, with every card shown taken into account
}

// world is one way in which the cards may have fallen so far.
type world struct {
	dealt  []cards.Card
	suited []cards.Card // those of them whose suits were drawn too
	left   counts
	chance float64
}

// asked is a question, and the worlds that the player cannot tell apart there.
type asked struct {
	question blackjack.Question
	answers  []blackjack.Action // those that led to it
	worlds   []world
}

func (a *asked) chance() (sum float64) {
	for _, w := range a.worlds {
		sum += w.chance
	}
	return sum
}

func cardOf(value int) cards.Card { return cards.New(cards.Rank(value), cards.Spades) }

// replay goes on into a shoe if the answers need more cards than are dealt.
func (b *bruteForce) replay(dealt []cards.Card, answers []blackjack.Action) *blackjack.Game {
	game := blackjack.NewGame(*b.rules, dealt)
	game.ShuffleWith(firstCard{})
	game.Deal([]blackjack.Bet{{Amount: chips.One}})
	for _, answer := range answers {
		if err := game.Apply(answer); err != nil {
			panic(err)
		}
	}
	return game
}

type firstCard struct{}

func (firstCard) Below(int) int { return 0 }

// follow plays the answers in each world. It returns what the rounds that end are worth, and the questions of the rest.
func (b *bruteForce) follow(worlds []world, answers []blackjack.Action) (ended float64, open map[string]*asked) {
	open = map[string]*asked{}
	for worlds = slices.Clone(worlds); len(worlds) > 0; {
		w := worlds[len(worlds)-1]
		worlds = worlds[:len(worlds)-1]
		game := b.replay(w.dealt, answers)
		switch {
		case game.Drawn() > 0:
			worlds = append(worlds, b.draw(w, answers)...)
		case game.Open():
			shown := ""
			for _, hand := range game.Seats()[0].Hands() {
				shown += cards.Format(hand.Cards()) + "/"
			}
			if open[shown] == nil {
				open[shown] = &asked{question: game.Question(math.MaxInt64), answers: answers}
			}
			open[shown].worlds = append(open[shown].worlds, w)
		default:
			seat := &game.Seats()[0]
			ended += w.chance * float64(game.Payout(seat)-seat.Staked()) / float64(chips.One)
		}
	}
	return ended, open
}

func (b *bruteForce) draw(w world, answers []blackjack.Action) (next []world) {
	if w.left == (counts{}) {
		w.left = b.discards
	}
	size := 0
	for _, n := range w.left {
		size += int(n)
	}
	for value, n := range w.left {
		if n == 0 {
			continue
		}
		drawn := world{append(slices.Clip(w.dealt), cardOf(value)), w.suited, w.left, w.chance * float64(n) / float64(size)}
		if drawn.left[value]--; b.suitMatters(w, value, answers) {
			next = append(next, b.inEachSuit(drawn)...)
		} else {
			next = append(next, drawn)
		}
	}
	return next
}

// suitMatters reports whether the next card, if it has this value, joins a player's hand of only sixes, sevens and eights.
func (b *bruteForce) suitMatters(w world, value int, answers []blackjack.Action) bool {
	if b.rules.Bonuses == blackjack.BonusesNone || value < 6 || value > 8 {
		return false
	}
	starts := func(suit cards.Suit) (held []cards.Card) {
		for _, hand := range b.replay(append(slices.Clip(w.dealt), cards.New(cards.Rank(value), suit)), answers).Seats()[0].Hands() {
			for i, card := range hand.Cards() {
				if i > 2 || card.Rank() < 6 || card.Rank() > 8 {
					break
				}
				held = append(held, card)
			}
		}
		return held
	}
	return !slices.Equal(starts(cards.Clubs), starts(cards.Hearts))
}

// inEachSuit gives a world's last card each suit, as often as the decks still hold it.
func (b *bruteForce) inEachSuit(w world) (next []world) {
	last := len(w.dealt) - 1
	left := slices.DeleteFunc(cards.Packs(b.rules.Decks), func(card cards.Card) bool { return card.Rank() != w.dealt[last].Rank() })
	for _, gone := range w.suited {
		if i := slices.Index(left, gone); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	for _, card := range slices.Compact(slices.Sorted(slices.Values(left))) {
		copies := len(left) - len(slices.DeleteFunc(slices.Clone(left), func(other cards.Card) bool { return other == card }))
		next = append(next, world{append(w.dealt[:last:last], card), append(slices.Clip(w.suited), card), w.left, w.chance * float64(copies) / float64(len(left))})
	}
	return next
}

// answer returns what an answer is worth, times the chance of the question.
func (b *bruteForce) answer(a *asked, action blackjack.Action) float64 {
	sum, open := b.follow(a.worlds, append(slices.Clip(a.answers), action))
	for _, next := range open {
		q, best := &next.question, math.Inf(-1)
		for action := range q.Actions.All() {
			if b.policy == nil || action == b.policy(q.Hand, UpcardOf(b.rules, q.Dealer()), q.Actions) {
				best = max(best, b.answer(next, action))
			}
		}
		sum += best
	}
	return sum
}

// only returns the question that follows answers which show no card, or nil.
func (b *bruteForce) only(worlds []world, answers ...blackjack.Action) *asked {
	_, open := b.follow(worlds, answers)
	for _, a := range open {
		return a
	}
	return nil
}
