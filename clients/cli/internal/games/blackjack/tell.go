package blackjack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// tell describes a step that has just been followed.
func (g *game) tell(step *blackjackv1.Step) view.Note {
	words, card := g.table.Words, cardOf(step.GetCard())
	note := view.Note{Event: text.Word(step.GetKind()), Fields: view.Fields{}}
	if card.Valid() {
		note.Fields["card"], note.Fields["total"], note.Fields["soft"] = card.String(), step.GetTotal(), step.GetSoft()
	}
	switch step.GetKind() {
	case blackjackv1.Step_KIND_DEALER_CARD:
		if len(g.dealer.cards) == 1 {
			note.Text = words.T("dealer.shows", "card", words.Cards(card))
		} else {
			note.Text = words.T("dealer.draws", "card", words.Cards(card), "total", g.total(nil, &g.dealer))
		}
	case blackjackv1.Step_KIND_HOLE_SHOWN:
		note.Text = words.T("dealer.turns", "card", words.Cards(card), "total", g.total(nil, &g.dealer))
	case blackjackv1.Step_KIND_HOLE_DEALT:
	case blackjackv1.Step_KIND_PEEKED:
		note.Text, note.Tone = words.T("dealer.peeked"), view.Info
	case blackjackv1.Step_KIND_DISCARDS_SHUFFLED:
		note.Text, note.Tone = words.T("dealer.discards_shuffled"), view.Info
	case blackjackv1.Step_KIND_PACK_OPENED:
		note.Text, note.Tone = words.T("dealer.pack_opened"), view.Info
	case blackjackv1.Step_KIND_SIDE_BET_SETTLED:
		s, _ := g.find(step)
		return g.tellSide(s, s.side(step.GetSideBet()))
	default:
		note.Fields["position"], note.Fields["hand"] = step.GetPosition(), step.GetHand()
		note.Text = g.tellHand(step, note.Fields)
	}
	return note
}

func (g *game) hasCount() bool { return g.coach != nil && g.rules.Decks != engine.Infinite }

// Explain gives line mode the count, and the side bets' odds.
func (g *game) Explain(word string) (view.Note, bool) {
	if word == "odds" && g.rules.OffersSides() {
		return g.tellOdds(slices.Collect(g.rules.Offered())...), true
	}
	if word != "count" || !g.hasCount() {
		return view.Note{}, false
	}
	running, perDeck := g.coach.Count(&g.seen)
	return view.Note{
		Event: "count", Fields: view.Fields{"running": running, "true": perDeck, "cards_left": g.left},
		Text: g.coach.TellCount(&g.seen),
	}, true
}

func (g *game) tellHand(step *blackjackv1.Step, fields view.Fields) string {
	words, amount := g.table.Words, chips.Chips(step.GetAmountCents())
	s, h := g.find(step)
	whose := g.whose(s, int(step.GetHand()))
	switch step.GetKind() {
	case blackjackv1.Step_KIND_CARD:
		switch len(h.cards) {
		case 1:
			return "" // it is told with the second
		case 2:
			return g.holds(s, int(step.GetHand()))
		default:
			return words.T("hand.draws", "whose", whose, "card", words.Cards(cardOf(step.GetCard())), "total", g.total(s, h))
		}
	case blackjackv1.Step_KIND_ACTED:
		fields["action"], fields["staked"] = text.Word(step.GetAction()), amount
		if !slices.Contains(actions, step.GetAction()) {
			return ""
		}
		return words.T("hand.acts", "whose", whose, "action", words.T("action."+text.Word(step.GetAction())))
	case blackjackv1.Step_KIND_HAND_SETTLED:
		fields["outcome"], fields["payout"], fields["net"] = text.Word(h.outcome), amount, h.net()
		return words.T("hand.settled", "whose", whose, "reason", g.reason(h), "net", g.gain(h.net()))
	default:
		fields["payout"] = amount
		return words.T("hand.insurance_settled", "whose", g.whose(s, -1), "net", g.gain(amount-s.insurance))
	}
}

func (g *game) tellTable() []view.Note {
	var notes []view.Note
	if len(g.dealer.cards) > 0 && g.dealer.cards[0].Valid() {
		notes = append(notes, view.Note{
			Event: "dealer_card", Fields: view.Fields{"card": g.dealer.cards[0].String(), "total": g.dealer.total, "soft": g.dealer.soft},
			Text: g.table.Words.T("dealer.shows", "card", g.table.Words.Cards(g.dealer.cards[0])),
		})
	}
	for _, s := range g.spots {
		for i, h := range s.hands {
			notes = append(notes, view.Note{Event: "hand", Text: g.holds(s, i), Fields: view.Fields{
				"position": s.position, "hand": i, "cards": cards.Format(h.cards), "total": h.total, "soft": h.soft, "staked": h.stake,
			}})
		}
	}
	return notes
}

func (g *game) holds(s *spot, index int) string {
	h := s.hands[index]
	return g.table.Words.T("hand.holds", "whose", g.whose(s, index), "cards", g.table.Words.Cards(h.cards...), "total", g.total(s, h))
}

// whose names a hand, or with a negative index its seat.
func (g *game) whose(s *spot, index int) string {
	name := g.table.Name(s.position)
	if s.position == g.table.Position {
		name = g.table.Words.T("hand.you")
	}
	if len(s.hands) == 1 || index < 0 {
		return name
	}
	return g.table.Words.T("hand.numbered", "name", name, "n", index+1)
}

func (g *game) total(s *spot, h *hand) string {
	switch words := g.table.Words; {
	case g.isNatural(s, h):
		return words.T("total.natural")
	case h.total > engine.TwentyOne:
		return words.T("total.bust", "total", h.total)
	case h.soft && h.total < engine.TwentyOne:
		return words.T("total.soft", "total", h.total)
	default:
		return fmt.Sprint(h.total)
	}
}

func (g *game) reason(h *hand) string {
	if h.outcome < blackjackv1.Outcome_OUTCOME_NATURAL || h.outcome > blackjackv1.Outcome_OUTCOME_RETURNED {
		return ""
	}
	return g.table.Words.T("outcome."+text.Word(h.outcome), "dealer", g.dealer.total)
}

func (g *game) gain(net chips.Chips) string {
	switch {
	case net > 0:
		return g.table.Words.T("hand.won", "amount", net)
	case net < 0:
		return g.table.Words.T("hand.lost", "amount", -net)
	default:
		return g.table.Words.T("hand.returned")
	}
}

func (g *game) Title() string {
	if name := g.rules.PresetName(); name != "" {
		return name
	}
	return g.table.Words.T("rules.custom")
}

func (g *game) Rules() []string { return Describe(g.table.Words, &g.rules) }

// Describe lists the rules that a player must know: the basics, then each one that is not as in classic.
func Describe(words *text.Printer, r *engine.Rules) []string {
	var list []string
	say := func(applies bool, id string, pairs ...any) {
		if applies {
			list = append(list, words.T(id, pairs...))
		}
	}
	say(r.HasNaturals(), "rules.pays", "ratio", ratio(r.NaturalPaysPct))
	say(!r.HasNaturals(), "rules.no_naturals")
	say(r.AcesLow, "rules.aces_low")
	say(r.BothBust == engine.BothBustPush, "rules.both_bust")
	say(r.Dealer22 == engine.Dealer22Push, "rules.dealer_22")
	say(r.Charlie > 0, "rules.charlie", "n", r.Charlie)
	say(r.DealerMaxDraws > 0, "rules.max_draws", "count", r.DealerMaxDraws)
	say(r.DealerHitsSoft17 && !r.AcesLow, "rules.hits_soft_17")
	say(!r.DealerHitsSoft17 || r.AcesLow, "rules.stands_17")
	say(r.Decks == engine.Infinite, "rules.infinite")
	say(r.Decks != engine.Infinite, "rules.decks", "count", r.Decks)
	say(r.HoleCard == engine.HoleNone, "rules.no_hole")
	say(r.SparesStakes(engine.Ace), "rules.original_bets")
	doubles, splits := r.Double != engine.DoubleNone, r.MaxHands > 1
	say(!doubles, "rules.no_double")
	say(r.Double == engine.Double8To11, "rules.double_on", "totals", "8-11")
	say(r.Double == engine.Double9To11, "rules.double_on", "totals", "9-11")
	say(r.Double == engine.Double10To11, "rules.double_on", "totals", "10-11")
	say(doubles && r.DoubleCards == engine.DoubleAnyCards, "rules.double_any_cards")
	say(doubles && r.DoubleThen == engine.DoublePlayOn, "rules.play_on")
	say(doubles && splits && !r.DoubleAfterSplit, "rules.no_double_after_split")
	say(!splits, "rules.no_split")
	say(splits && r.MaxHands < engine.MaxHands, "rules.max_hands", "n", r.MaxHands)
	say(r.MaxHands > 2 && r.ResplitAces, "rules.resplit_aces")
	say(splits && r.HitSplitAces, "rules.hit_split_aces")
	say(r.Surrender == engine.SurrenderLate, "rules.late_surrender")
	say(r.Surrender == engine.SurrenderEarly, "rules.early_surrender")
	say(r.Surrender == engine.SurrenderEarlyTen, "rules.early_ten")
	say(r.OffersSides(), "side.title")
	say(r.Goal > 0, "rules.challenge", "bankroll", r.Bankroll, "goal", r.Goal)
	return list
}

func ratio(pct int) string {
	divisor, rest := 100, pct
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	return fmt.Sprintf("%d:%d", pct/divisor, 100/divisor)
}

func (g *game) Recap() string {
	var hands []string
	recap := func(h *hand) string { return fmt.Sprintf("%s (%d)", cards.Format(h.cards), h.total) }
	if s := g.spotAt(g.table.Position); s != nil {
		for _, h := range s.hands {
			hands = append(hands, recap(h))
		}
	}
	return strings.Join(hands, " / ") + " v " + recap(&g.dealer)
}
