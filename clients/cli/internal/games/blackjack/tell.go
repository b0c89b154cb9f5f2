package blackjack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/blackjack/wording"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// tell describes a step that has just been followed.
func (g *game) tell(step engine.Step) view.Note {
	words, dealer := g.table.Words, &g.round.Dealer
	note := view.Note{Event: text.Word(blackjackv1.Step_Kind(step.Kind)), Fields: view.Fields{}}
	if step.Card.Valid() {
		note.Fields["card"], note.Fields["total"], note.Fields["soft"] = step.Card.String(), step.Total, step.Soft
	}
	switch step.Kind {
	case engine.DealerCard:
		note.Text = g.tellDealerCard(dealer.Cards())
	case engine.HoleShown:
		note.Text = words.T("dealer.turns", "card", words.Cards(step.Card), "total", g.total(dealer.Hand))
	case engine.HoleDealt:
	case engine.Peeked:
		note.Text, note.Tone = words.T("dealer.peeked"), view.Info
	case engine.DiscardsShuffled:
		note.Text, note.Tone = words.T("dealer.discards_shuffled"), view.Info
	case engine.PackOpened:
		note.Text, note.Tone = words.T("dealer.pack_opened"), view.Info
	case engine.SideSettled:
		return g.tellSide(g.round.Spot(int(step.Position)), step.Side)
	default:
		note.Fields["position"], note.Fields["hand"] = step.Position, step.Hand
		note.Text = g.tellHand(step, note.Fields)
	}
	return note
}

// tellDealerCard tells the last of the dealer's face-up cards.
func (g *game) tellDealerCard(shown []cards.Card) string {
	id := "dealer.draws"
	if len(shown) == 1 {
		id = "dealer.shows"
	} else if len(shown) == g.faceUpAtDeal() {
		id = "dealer.shows_both"
	}
	return g.table.Words.T(id, "card", g.table.Words.Cards(shown[len(shown)-1]), "total", g.total(engine.HandOf(shown...)))
}

func (g *game) hasCount() bool { return g.coach != nil && g.rules.Decks != engine.Infinite }

// Explain gives line mode the count, and the odds of the bonuses and the side bets.
func (g *game) Explain(word string) (view.Note, bool) {
	if bonuses := wording.Bonuses(&g.rules); word == "odds" && (g.rules.OffersSides() || bonuses != nil) {
		note := g.tellOdds(slices.Collect(g.rules.Offered())...)
		note.Text = strings.TrimSpace(g.table.Words.Phrase(bonuses) + "\n" + note.Text)
		return note, true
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

func (g *game) tellHand(step engine.Step, fields view.Fields) string {
	s, index := g.round.Spot(int(step.Position)), int(step.Hand)
	words, h, whose := g.table.Words, &s.Hands()[index], g.whose(s, index)
	switch step.Kind {
	case engine.CardDealt:
		switch h.Size() {
		case 1:
			return "" // It is told with the second.
		case 2:
			return g.holds(s, index)
		default:
			return words.T("hand.draws", "whose", whose, "card", words.Cards(step.Card), "total", g.total(h.Hand))
		}
	case engine.Acted:
		action := blackjackwire.Action(step.Action)
		fields["action"], fields["staked"] = text.Word(action), step.Amount
		if step.Free > 0 {
			fields["free_bet"] = step.Free
		}
		if !slices.Contains(actions, action) {
			return ""
		}
		return words.T("hand.acts", "whose", whose, "action", actionName(words, action, step.Free > 0))
	case engine.HandSettled:
		fields["outcome"], fields["payout"], fields["net"] = text.Word(blackjackv1.Outcome(h.Outcome)), step.Amount, s.HandNet(index)
		gain := g.gain(s.HandNet(index))
		if h.IsFreeBet() && h.Stake(s.Bet) == 0 && step.Amount == 0 {
			gain = words.T("hand.free_taken")
		}
		return words.T("hand.settled", "whose", whose, "reason", g.reason(h.Outcome), "net", gain)
	default:
		fields["payout"] = step.Amount
		return words.T("hand.insurance_settled", "whose", g.whose(s, -1), "net", g.gain(step.Amount-s.Insurance))
	}
}

// tellTable tells a round that is found in play.
func (g *game) tellTable() []view.Note {
	var notes []view.Note
	for i, card := range g.round.Dealer.Cards() {
		shown := g.round.Dealer.Cards()[:i+1]
		total, soft := g.rules.Total(engine.HandOf(shown...))
		notes = append(notes, view.Note{
			Event: "dealer_card", Fields: view.Fields{"card": card.String(), "total": total, "soft": soft}, Text: g.tellDealerCard(shown),
		})
	}
	for _, s := range g.round.Spots {
		for i, h := range s.Hands() {
			total, soft := g.rules.Total(h.Hand)
			note := view.Note{Event: "hand", Text: g.holds(&s, i), Fields: view.Fields{
				"position": s.Position, "hand": i, "cards": cards.Format(h.Cards()), "total": total, "soft": soft, "staked": h.Stake(s.Bet),
			}}
			if free := h.FreeBets(s.Bet); free > 0 {
				note.Fields["free_bet"] = free
			}
			notes = append(notes, note)
		}
	}
	return notes
}

func (g *game) holds(s *engine.Spot, index int) string {
	h := &s.Hands()[index]
	return g.table.Words.T("hand.holds", "whose", g.whose(s, index), "cards", g.table.Words.Cards(h.Cards()...), "total", g.total(h.Hand))
}

// whose names a hand, or with a negative index its seat.
func (g *game) whose(s *engine.Spot, index int) string {
	name := g.table.Name(int32(s.Position))
	if g.isMine(s) {
		name = g.table.Words.T("hand.you")
	}
	if len(s.Hands()) == 1 || index < 0 {
		return name
	}
	return g.table.Words.T("hand.numbered", "name", name, "n", index+1)
}

func (g *game) total(h engine.Hand) string {
	switch total, soft := g.rules.Total(h); {
	case g.rules.IsNatural(h):
		return g.table.Words.T("total.natural")
	case h.IsBust():
		return g.table.Words.T("total.bust", "total", total)
	case soft && total < engine.TwentyOne:
		return g.table.Words.T("total.soft", "total", total)
	default:
		return fmt.Sprint(total)
	}
}

func (g *game) reason(outcome engine.Outcome) string {
	if outcome == 0 || outcome > engine.LastOutcome {
		return ""
	}
	return g.table.Words.T("outcome."+text.Word(blackjackv1.Outcome(outcome)), "dealer", g.points(g.round.Dealer.Hand))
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

// Describe lists the rules that a player must know.
func Describe(words *text.Printer, rules *engine.Rules) []string {
	return words.Phrases(wording.Placard(rules))
}

func (g *game) Recap() string {
	var hands []string
	recap := func(list []cards.Card, h engine.Hand) string {
		return fmt.Sprintf("%s (%d)", cards.Format(list), g.points(h))
	}
	if s := g.spotAt(g.table.Position); s != nil {
		for _, h := range s.Hands() {
			hands = append(hands, recap(h.Cards(), h.Hand))
		}
	}
	return strings.Join(hands, " / ") + " v " + recap(g.dealerCards(), g.round.Dealer.Hand)
}
