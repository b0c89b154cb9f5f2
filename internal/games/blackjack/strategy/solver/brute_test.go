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

// replay returns nil if the answers need more cards than are dealt.
func (b *bruteForce) replay(dealt []cards.Card, answers []blackjack.Action) *blackjack.Game {
	game := blackjack.NewGame(*b.rules, dealt)
	game.ShuffleWith(firstCard{})
	game.Deal([]blackjack.Bet{{Amount: chips.One}})
	for _, answer := range answers {
		if err := game.Apply(answer); err != nil {
			panic(err)
		}
	}
	if game.Drawn() > 0 {
		return nil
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
		case game == nil:
			worlds = append(worlds, b.draw(w)...)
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

func (b *bruteForce) draw(w world) (next []world) {
	if w.left == (counts{}) {
		w.left = b.discards
	}
	size := 0
	for _, n := range w.left {
		size += int(n)
	}
	for value, n := range w.left {
		if n > 0 {
			left := w.left
			left[value]--
			next = append(next, world{append(slices.Clip(w.dealt), cardOf(value)), left, w.chance * float64(n) / float64(size)})
		}
	}
	return next
}

// answer returns what an answer is worth, times the chance of the question.
func (b *bruteForce) answer(a *asked, action blackjack.Action) float64 {
	sum, open := b.follow(a.worlds, append(slices.Clip(a.answers), action))
	for _, next := range open {
		q, best := &next.question, math.Inf(-1)
		for action := range q.Actions.All() {
			if b.policy == nil || action == b.policy(q.Hand, blackjack.Value(q.Upcard), q.Actions) {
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
