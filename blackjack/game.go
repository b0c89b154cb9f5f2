package blackjack

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Game deals rounds to one player: call [Game.Deal], and then [Game.Apply] while there is a [Game.Question]. It
// shuffles when the cut card has come out. It keeps no balance, and takes no side bets. What it returns is the caller's
// to keep, and never holds a face-down card. It serves one goroutine at a time.
type Game struct {
	inner  *engine.Game
	random source
	steps  []Step
	paid   []chips.Chips // by hand
}

type source struct{ *rand.Rand }

func (s source) Below(n int) int { return s.IntN(n) }

// NewGame returns a game whose shuffles follow from the seed, so they are no secret. It deals any stacked cards first,
// in the order player, upcard, player, hole card if there is one, and then as they are drawn.
func NewGame(rules Rules, seed uint64, stacked ...Card) (*Game, error) {
	first, err := innerCards(stacked...)
	if err = errors.Join(err, rules.Validate()); err != nil {
		return nil, err
	}
	g := &Game{inner: engine.NewGame(*rules.inner(), first), random: source{rand.New(rand.NewPCG(seed, seed))}}
	g.inner.ShuffleWith(g.random)
	return g, nil
}

// Deal starts a round with a bet of whole chips, from min_bet to max_bet. A natural may end the round at once.
func (g *Game) Deal(bet Chips) error {
	switch rules, amount := g.inner.Rules(), chips.Chips(bet); {
	case g.inner.Open():
		return errors.New("the last round still waits for an answer")
	case !amount.IsWhole() || amount < rules.MinBet || amount > rules.MaxBet:
		return fmt.Errorf("a bet is whole chips from %v to %v, not %v: ten chips are 10 * Chip", rules.MinBet, rules.MaxBet, amount)
	}
	g.steps, g.paid = nil, nil
	if g.inner.Drawn() > 0 && g.inner.Spent() {
		g.inner.ShuffleWith(g.random)
		g.steps = append(g.steps, Step{Kind: Shuffled})
	}
	g.inner.Deal([]engine.Bet{{Amount: chips.Chips(bet)}})
	g.record()
	return nil
}

// Question is a decision that a round waits for.
type Question struct {
	Actions []Action // two or more
	Cards   []Card   // the hand that is asked about
	Total   int
	Soft    bool // an ace counts 11 in Total
	Upcard  Card
	Hole    Card     // the dealer's second card with hole_card=shown, and otherwise the zero Card
	Free    []Action // those of Double and Split that the house pays for
	FreeBet bool     // a free split made the hand, so losing it costs nothing

	hand  engine.Hand
	legal engine.Actions
}

// Question returns the open question, or false between rounds.
func (g *Game) Question() (Question, bool) {
	if !g.inner.Open() {
		return Question{}, false
	}
	return questionIn(g.inner), true
}

func questionIn(game *engine.Game) Question {
	inner := game.Question(math.MaxInt64)
	q := Question{
		Cards: outerCards(inner.Cards), Upcard: Card{inner.Upcard}, Hole: Card{inner.Hole}, FreeBet: inner.Hand.IsFreeBet(),
		hand: inner.Hand, legal: inner.Actions,
	}
	for action := range inner.Free.All() {
		q.Free = append(q.Free, outerAction(action))
	}
	q.Total, q.Soft = game.Rules().Total(inner.Hand)
	for action := range inner.Actions.All() {
		q.Actions = append(q.Actions, outerAction(action))
	}
	return q
}

var errNoQuestion = errors.New("no round waits for an answer: call Deal")

// Advise values the answers to the open question, for the cards that have been seen since the shuffle.
func (g *Game) Advise() (Advice, error) {
	if !g.inner.Open() {
		return Advice{}, errNoQuestion
	}
	return outerAdvice(solver.Advise(g.inner.Rules(), new(g.inner.Question(math.MaxInt64)), new(g.inner.Seen()))), nil
}

// Apply answers the open question. It refuses an action that is not offered, and then changes nothing.
func (g *Game) Apply(action Action) error {
	if !g.inner.Open() {
		return errNoQuestion
	}
	inner, err := innerAction(action, g.inner.Legal(math.MaxInt64))
	if err != nil {
		return err
	}
	defer g.record()
	return g.inner.Apply(inner)
}

func innerAction(action Action, legal engine.Actions) (engine.Action, error) {
	for offered := range legal.All() {
		if outerAction(offered) == action {
			return offered, nil
		}
	}
	return 0, fmt.Errorf("%.20q is not legal now: the choices are %v", action, legal)
}

// StepKind says what a [Step] tells. Later versions may have more kinds, so pass over any that you do not know.
type StepKind string

// The kinds of step.
const (
	Shuffled   StepKind = "shuffled"    // the cards seen in earlier rounds are back in the shoe
	PlayerCard StepKind = "player card" // Card went to the player's Hand
	DealerCard StepKind = "dealer card" // the dealer showed Card
	Acted      StepKind = "acted"       // the player took Action on Hand
)

// Step is one thing that the player saw.
type Step struct {
	Kind   StepKind
	Hand   int // from 0. A split puts the new hand next after the one that was split.
	Card   Card
	Action Action
}

// Steps returns all that has happened in the open round, or else in the last one.
func (g *Game) Steps() []Step { return append([]Step(nil), g.steps...) }

func (g *Game) record() {
	for _, step := range g.inner.Steps() {
		switch step.Kind {
		case engine.CardDealt:
			g.steps = append(g.steps, Step{Kind: PlayerCard, Hand: int(step.Hand), Card: Card{step.Card}})
		case engine.DealerCard, engine.HoleShown:
			g.steps = append(g.steps, Step{Kind: DealerCard, Card: Card{step.Card}})
		case engine.Acted:
			g.steps = append(g.steps, Step{Kind: Acted, Hand: int(step.Hand), Action: outerAction(step.Action)})
		case engine.DiscardsShuffled, engine.PackOpened:
			g.steps = append(g.steps, Step{Kind: Shuffled})
		case engine.HandSettled:
			g.paid = append(g.paid, step.Amount)
		}
	}
}

// Result is how a round ended.
type Result struct {
	Net    Chips // won, or if negative lost: by all the hands, and by any insurance
	Hands  []HandResult
	Dealer []Card
}

// HandResult is how one of the player's hands ended.
type HandResult struct {
	Cards []Card
	Net   Chips
}

// Result returns how the last round ended, or false while it is open and before the first.
func (g *Game) Result() (Result, bool) {
	if g.paid == nil {
		return Result{}, false
	}
	seat := &g.inner.Seats()[0]
	dealer, _ := g.inner.Dealer()
	result := Result{Net: Chips(g.inner.Payout(seat) - seat.Staked()), Dealer: outerCards(dealer.Cards())}
	for i, hand := range seat.Hands() {
		result.Hands = append(result.Hands, HandResult{outerCards(hand.Cards()), Chips(g.paid[i] - hand.Stake(seat.Bet))})
	}
	return result, true
}
