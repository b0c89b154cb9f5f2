package records

import (
	"slices"
	"sync"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// A grade is a blackjack round against the solver. Its amounts are in opening bets.
type grade struct {
	rules         *blackjackv1.Rules
	decisions     int64
	mistakes      []strategy.Verdict
	net, expected float64
}

type blackjackReader struct {
	rules blackjack.Rules
	named *blackjackv1.Rules // as a Habit has them
	edge  func() float64
	judge *strategy.Judge
}

func (g *game) playBlackjack(key string, message *blackjackv1.Rules, judge *strategy.Judge) error {
	rules, err := blackjackwire.ParseRules(message)
	if name := rules.PresetName(); name != "" {
		message = &blackjackv1.Rules{Preset: name}
	}
	reader := &blackjackReader{rules, message, sync.OnceValue(func() float64 { return solver.Edge(&rules) }), judge}
	g.challenge, g.read = rules.Bankroll > 0, reader.read
	g.board = board{key: key, measure: "lost_bets_per_100_rounds", scale: -100, minRounds: 50}
	return err
}

func (b *blackjackReader) read(round *dealerv1.Round) (r reading) {
	// A seat that could not afford to double may have had no better play than it made.
	if round.PlayedBy != dealerv1.PlayedBy_PLAYED_BY_UNSPECIFIED && !round.ShortOfChips {
		r.grade, r.ranked = &grade{rules: b.named, expected: b.edge()}, true
	}
	own, steps := spot{hands: make([]holding, 1, blackjack.MaxHands)}, round.GetSteps().GetBlackjack().GetSteps()
	bet := round.GetResult().GetBetCents()
	net, mostCards := -bet, 0
	for i, step := range steps {
		if step.Kind == blackjackv1.Step_KIND_DEALER_CARD && own.upcard == 0 {
			own.upcard = cards.Card(step.Card)
		}
		if step.Position != round.GetResult().GetPosition() {
			continue
		}
		switch step.Kind {
		case blackjackv1.Step_KIND_CARD:
			own.hands[step.Hand].take(cards.Card(step.Card))
		case blackjackv1.Step_KIND_ACTED:
			net -= step.AmountCents
			action := blackjack.Action(step.Action)
			if r.grade != nil {
				question := own.question(&b.rules, int(step.Hand), action)
				r.score -= b.decide(r.grade, &question, action, round, steps[i:])
			}
			own.act(int(step.Hand), action)
		case blackjackv1.Step_KIND_HAND_SETTLED:
			net += step.AmountCents
			if hand := own.hands[step.Hand]; !hand.IsBust() {
				mostCards = max(mostCards, hand.Size())
			}
		case blackjackv1.Step_KIND_INSURANCE_SETTLED:
			net += step.AmountCents
		default:
		}
	}
	if r.grade != nil {
		r.grade.net = float64(net) / float64(bet)
	}
	r.bests = []best{{"cards_in_hand", int64(mostCards)}}
	return r
}

// decide grades one decision, and returns what it lost.
func (b *blackjackReader) decide(g *grade, q *blackjack.Question, played blackjack.Action, round *dealerv1.Round, later []*blackjackv1.Step) float64 {
	g.decisions++
	verdict := b.judge.Judge(&b.rules, q, nil, played)
	// Solving for the cards seen costs more than dealing the round, and a bot can make thousands of mistakes a second.
	if verdict.Lost > 0 && round.PlayedBy == dealerv1.PlayedBy_PLAYED_BY_PERSON {
		verdict = b.judge.Judge(&b.rules, q, seenBefore(round, later), played)
	}
	if verdict.Lost > 0 {
		g.mistakes = append(g.mistakes, verdict)
	}
	return verdict.Lost
}

// seenBefore returns the tally as it was before a round's last steps, or nil if the shoe was refilled in them.
func seenBefore(round *dealerv1.Round, later []*blackjackv1.Step) *blackjack.Tally {
	seen, err := blackjackwire.ParseTally(round.Seen)
	if err != nil || seen == nil {
		return nil
	}
	for _, step := range later {
		if step.Kind == blackjackv1.Step_KIND_DISCARDS_SHUFFLED || step.Kind == blackjackv1.Step_KIND_PACK_OPENED {
			return nil
		}
		if card := cards.Card(step.Card); card != 0 {
			seen[card.Rank()-cards.Ace]--
		}
	}
	return seen
}

// A spot is one seat's cards, rebuilt from a round's steps. The engine could replay them only from the shoe's secret.
type spot struct {
	upcard    cards.Card
	hands     []holding
	continued bool // whether it has turned down an early surrender
}

type holding struct {
	blackjack.Hand
	cards []cards.Card
}

func (h *holding) take(card cards.Card) {
	h.Hand, h.cards = h.Add(blackjack.Value(card)), append(h.cards, card)
}

// question returns what a hand was asked, when it answered with an action.
func (s *spot) question(rules *blackjack.Rules, index int, answer blackjack.Action) blackjack.Question {
	hand, upcard := s.hands[index], blackjack.Value(s.upcard)
	q := blackjack.Question{Cards: hand.cards, Hand: hand.Hand, Upcard: s.upcard, Index: index, Hands: len(s.hands)}
	switch {
	case blackjack.InsuranceActions.Has(answer):
		q.Actions = blackjack.InsuranceActions
	case rules.OffersEarlySurrender(upcard) && !s.continued:
		q.Actions = blackjack.EarlySurrenderActions
	default:
		q.Actions = rules.Legal(hand.Hand, upcard, len(s.hands))
	}
	return q
}

func (s *spot) act(index int, action blackjack.Action) {
	switch hand := &s.hands[index]; action {
	case blackjack.Continue:
		s.continued = true
	case blackjack.Double:
		hand.Hand = hand.AsDoubled()
	case blackjack.Split:
		half := func(card cards.Card) holding {
			return holding{blackjack.Hand{}.AsSplit().Add(blackjack.Value(card)), []cards.Card{card}}
		}
		s.hands = slices.Replace(s.hands, index, index+1, half(hand.cards[0]), half(hand.cards[1]))
	default:
	}
}
