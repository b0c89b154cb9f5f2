// Package blackjack is blackjack's part of the terminal: what lies on the table, how it is told, and how it is drawn.
package blackjack

import (
	"slices"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/wire"
)

type hand struct {
	cards         []cards.Card
	total         int32
	soft, doubled bool
	stake, payout chips.Chips
	outcome       blackjackv1.Outcome
}

func (h *hand) settled() bool { return h.outcome != blackjackv1.Outcome_OUTCOME_UNSPECIFIED }

func (h *hand) net() chips.Chips { return h.payout - h.stake }

type spot struct {
	position                   int32
	hands                      []*hand
	active                     int
	insurance, insurancePayout chips.Chips
	sides                      []*blackjackv1.SideBet
}

type game struct {
	table   *view.Table
	rules   engine.Rules
	coach   *coach.Coach
	stacked int

	dealer hand
	spots  []*spot
	// closing is set once every hand has been played.
	closing bool
	left    int
	seen    engine.Tally

	showChart, showCount bool
	sideChosen           int // among those on offer
}

// New returns the game at a table that deals so many stacked cards before its shoe. Without a coach there is no advice.
func New(table *view.Table, rules engine.Rules, tutor *coach.Coach, stacked int) view.Game {
	return &game{table: table, rules: rules, coach: tutor, stacked: stacked, showCount: tutor != nil && tutor.ByCount}
}

func (g *game) Load(snapshot *dealerv1.Snapshot) []view.Note {
	lying := snapshot.GetBlackjack()
	g.dealer, g.left = *handOf(lying.GetDealer()), int(lying.GetCardsLeft())
	if seen, err := blackjackwire.ParseTally(snapshot.GetSeen()); err == nil && seen != nil {
		g.seen = *seen
	}
	for _, from := range lying.GetSpots() {
		s := &spot{
			position: from.GetPosition(), insurance: chips.Chips(from.GetInsuranceCents()),
			insurancePayout: chips.Chips(from.GetInsurancePayoutCents()), sides: from.GetSideBets(),
		}
		if s.position == g.table.Turn {
			s.active = int(lying.GetActiveHand())
		}
		for _, h := range from.GetHands() {
			s.hands = append(s.hands, handOf(h))
		}
		g.spots = append(g.spots, s)
	}
	if g.closing = g.table.Turn == view.Nobody; g.closing {
		return nil
	}
	return g.tellTable()
}

func handOf(from *blackjackv1.Hand) *hand {
	h := &hand{
		total: from.GetTotal(), soft: from.GetSoft(), doubled: from.GetDoubled(), outcome: from.GetOutcome(),
		stake: chips.Chips(from.GetStakeCents()), payout: chips.Chips(from.GetPayoutCents()),
	}
	for _, card := range from.GetCards() {
		h.cards = append(h.cards, cardOf(card))
	}
	return h
}

// cardOf takes any number that is no card for one that lies face down.
func cardOf(card cardsv1.Card) cards.Card {
	parsed, _ := wire.ParseCard(card)
	return parsed
}

func (g *game) shoeSize() int { return g.rules.Decks * cards.PackSize }

func (g *game) Shuffle() { g.left, g.seen = g.shoeSize(), engine.Tally{} }

func (g *game) Start(round *dealerv1.RoundStarted) {
	g.dealer, g.spots, g.closing, g.showChart = hand{}, nil, false, false
	for _, bet := range round.GetBets() {
		s := &spot{position: bet.GetPosition(), hands: []*hand{{stake: chips.Chips(bet.GetAmountCents())}}}
		for _, side := range bet.GetSideBets() {
			s.sides = append(s.sides, &blackjackv1.SideBet{Name: side.GetName(), StakeCents: side.GetAmountCents()})
		}
		g.spots = append(g.spots, s)
		if g.hasCount() && bet.GetPosition() == g.table.Position {
			g.coach.NoteBet(&g.seen, chips.Chips(bet.GetAmountCents()))
		}
	}
}

func (g *game) Beats(steps *dealerv1.Steps) []view.Beat {
	var beats []view.Beat
	previous := blackjackv1.Step_KIND_UNSPECIFIED
	for _, step := range steps.GetBlackjack().GetSteps() {
		var slow bool
		switch step.GetKind() {
		case blackjackv1.Step_KIND_CARD:
			slow = previous != blackjackv1.Step_KIND_ACTED // a card that was asked for comes at once
		case blackjackv1.Step_KIND_DEALER_CARD, blackjackv1.Step_KIND_HOLE_DEALT, blackjackv1.Step_KIND_HOLE_SHOWN:
			slow = true
		case blackjackv1.Step_KIND_HAND_SETTLED:
			slow = previous != blackjackv1.Step_KIND_HAND_SETTLED
		}
		previous = step.GetKind()
		alone := &dealerv1.Steps_Blackjack{Blackjack: &blackjackv1.Steps{Steps: []*blackjackv1.Step{step}}}
		beats = append(beats, view.Beat{Steps: &dealerv1.Steps{Game: alone}, Slow: slow})
	}
	return beats
}

func (g *game) Apply(steps *dealerv1.Steps) []view.Note {
	var notes []view.Note
	for _, step := range steps.GetBlackjack().GetSteps() {
		if g.follow(step) {
			notes = append(notes, g.tell(step))
		}
	}
	return notes
}

// follow reports false for a step that it does not know, or that names a hand that is not there.
func (g *game) follow(step *blackjackv1.Step) bool {
	switch step.GetKind() {
	case blackjackv1.Step_KIND_DEALER_CARD:
		g.closing = g.closing || len(g.dealer.cards) > 0
		g.deal(&g.dealer, step)
	case blackjackv1.Step_KIND_HOLE_DEALT:
		g.deal(&g.dealer, &blackjackv1.Step{Total: g.dealer.total, Soft: g.dealer.soft})
	case blackjackv1.Step_KIND_HOLE_SHOWN:
		g.closing = true
		g.dealer.cards = slices.DeleteFunc(g.dealer.cards, func(card cards.Card) bool { return !card.Valid() })
		g.show(&g.dealer, step)
	case blackjackv1.Step_KIND_PEEKED:
	case blackjackv1.Step_KIND_DISCARDS_SHUFFLED:
		g.Shuffle()
		for _, card := range g.cardsOnTable() {
			g.left--
			g.see(card)
		}
	case blackjackv1.Step_KIND_PACK_OPENED:
		g.Shuffle()
		g.left = cards.PackSize
	default:
		s, h := g.find(step)
		return h != nil && g.followHand(s, h, step)
	}
	return true
}

func (g *game) followHand(s *spot, h *hand, step *blackjackv1.Step) bool {
	amount := chips.Chips(step.GetAmountCents())
	switch step.GetKind() {
	case blackjackv1.Step_KIND_CARD:
		s.active = int(step.GetHand())
		g.deal(h, step)
	case blackjackv1.Step_KIND_HAND_SETTLED:
		h.outcome, h.payout = step.GetOutcome(), amount
	case blackjackv1.Step_KIND_INSURANCE_SETTLED:
		s.insurancePayout = amount
	case blackjackv1.Step_KIND_SIDE_BET_SETTLED:
		bet := s.side(step.GetSideBet())
		if bet == nil {
			return false
		}
		bet.Settled, bet.Prizes, bet.PayoutCents = true, step.GetPrizes(), int64(amount)
	case blackjackv1.Step_KIND_ACTED:
		switch step.GetAction() {
		case blackjackv1.Action_ACTION_DOUBLE:
			h.stake, h.doubled = h.stake+amount, true
		case blackjackv1.Action_ACTION_INSURE:
			s.insurance = amount
		case blackjackv1.Action_ACTION_SPLIT:
			if len(h.cards) != 2 {
				return false
			}
			second := &hand{cards: []cards.Card{h.cards[1]}, total: step.GetTotal(), soft: step.GetSoft(), stake: amount}
			h.cards, h.total, h.soft = h.cards[:1], second.total, second.soft
			s.hands = slices.Insert(s.hands, int(step.GetHand())+1, second)
		}
	default:
		return false
	}
	return true
}

func (g *game) deal(h *hand, step *blackjackv1.Step) {
	if g.stacked > 0 {
		g.stacked--
	} else {
		g.left = max(g.left-1, 0)
	}
	g.show(h, step)
}

func (g *game) show(h *hand, step *blackjackv1.Step) {
	card := cardOf(step.GetCard())
	h.cards, h.total, h.soft = append(h.cards, card), step.GetTotal(), step.GetSoft()
	g.see(card)
}

func (g *game) see(card cards.Card) {
	if card.Valid() {
		g.seen[card.Rank()-cards.Ace]++
	}
}

func (g *game) cardsOnTable() []cards.Card {
	all := slices.Clone(g.dealer.cards)
	for _, s := range g.spots {
		for _, h := range s.hands {
			all = append(all, h.cards...)
		}
	}
	return all
}

func (g *game) spotAt(position int32) *spot {
	if i := slices.IndexFunc(g.spots, func(s *spot) bool { return s.position == position }); i >= 0 {
		return g.spots[i]
	}
	return nil
}

func (g *game) find(step *blackjackv1.Step) (*spot, *hand) {
	s := g.spotAt(step.GetPosition())
	if s == nil || step.GetHand() < 0 || int(step.GetHand()) >= len(s.hands) {
		return nil, nil
	}
	return s, s.hands[step.GetHand()]
}

// isNatural is asked of the dealer's hand with a nil spot.
func (g *game) isNatural(s *spot, h *hand) bool {
	return g.rules.HasNaturals() && h.total == engine.TwentyOne && len(h.cards) == 2 && (s == nil || len(s.hands) == 1)
}

func (g *game) Summarise(view.Fields) {}
