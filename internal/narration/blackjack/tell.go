package blackjack

import (
	"fmt"
	"slices"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Tell describes a step that has just been followed.
func (g *Game) Tell(step engine.Step) narration.Note {
	words, dealer := g.table.Words, &g.Round.Dealer
	note := narration.Note{Event: text.Word(blackjackv1.Step_Kind(step.Kind)), Fields: narration.Fields{}}
	if step.Card.Valid() {
		note.Fields["card"], note.Fields["total"], note.Fields["soft"] = step.Card.String(), step.Total, step.Soft
	}
	switch step.Kind {
	case engine.DealerCard:
		note.Text = g.tellDealerCard(dealer.Cards())
	case engine.HoleShown:
		note.Text = words.T("dealer.turns", "card", words.Cards(step.Card), "total", g.Total(dealer.Hand))
	case engine.HoleDealt:
	case engine.Peeked:
		note.Text, note.Tone = words.T("dealer.peeked"), narration.Info
	case engine.DiscardsShuffled:
		note.Text, note.Tone = words.T("dealer.discards_shuffled"), narration.Info
	case engine.PackOpened:
		note.Text, note.Tone = words.T("dealer.pack_opened"), narration.Info
	case engine.SideSettled:
		return g.tellSide(g.Round.Spot(int(step.Position)), step.Side)
	default:
		note.Fields["position"], note.Fields["hand"] = step.Position, step.Hand
		note.Text = g.tellHand(step, note.Fields)
	}
	return note
}

// tellDealerCard tells the last of the dealer's face-up cards.
func (g *Game) tellDealerCard(shown []cards.Card) string {
	id := "dealer.draws"
	if len(shown) == 1 {
		id = "dealer.shows"
	} else if len(shown) == g.FaceUpAtDeal() {
		id = "dealer.shows_both"
	}
	return g.table.Words.T(id, "card", g.table.Words.Cards(shown[len(shown)-1]), "total", g.Total(engine.HandOf(shown...)))
}

func (g *Game) tellHand(step engine.Step, fields narration.Fields) string {
	s, index := g.Round.Spot(int(step.Position)), int(step.Hand)
	words, h, whose := g.table.Words, &s.Hands()[index], g.whose(s, index)
	switch step.Kind {
	case engine.CardDealt:
		switch h.Size() {
		case 1:
			return "" // It is told with the second.
		case 2:
			return g.holds(s, index)
		default:
			return words.T("hand.draws", "whose", whose, "card", words.Cards(step.Card), "total", g.Total(h.Hand))
		}
	case engine.Acted:
		action := blackjackwire.Action(step.Action)
		fields["action"], fields["staked"] = text.Word(action), step.Amount
		if step.Free > 0 {
			fields["free_bet"] = step.Free
		}
		if !slices.Contains(Actions, action) {
			return ""
		}
		return words.T("hand.acts", "whose", whose, "action", ActionName(words, action, step.Free > 0))
	case engine.HandSettled:
		fields["outcome"], fields["payout"], fields["net"] = text.Word(blackjackv1.Outcome(h.Outcome)), step.Amount, s.HandNet(index)
		gain := g.gain(s.HandNet(index))
		if h.IsFreeBet() && h.Stake(s.Bet) == 0 && step.Amount == 0 {
			gain = words.T("hand.free_taken")
		}
		return words.T("hand.settled", "whose", whose, "reason", g.Reason(h.Outcome), "net", gain)
	default:
		fields["payout"] = step.Amount
		return words.T("hand.insurance_settled", "whose", g.whose(s, -1), "net", g.gain(step.Amount-s.Insurance))
	}
}

// tellSide makes news of a win, so that the full screen shows it too.
func (g *Game) tellSide(s *engine.Spot, side engine.Side) narration.Note {
	words, names, told := g.table.Words, []string{}, []string{}
	for _, prize := range s.Sides[side].Won {
		if name := text.Word(blackjackv1.Prize(prize)); prize != 0 {
			names, told = append(names, name), append(told, words.T("prize."+name))
		}
	}
	net := s.SidePaid[side] - s.Sides[side].Stake
	note := narration.Note{Event: "side_bet_settled", Fields: narration.Fields{
		"position": s.Position, "side_bet": side.String(), "prizes": names, "staked": s.Sides[side].Stake, "payout": s.SidePaid[side], "net": net,
	}}
	if len(told) == 0 {
		told = []string{words.T("side.no_prize")}
	} else if g.IsMine(s) {
		note.Tone = narration.Good
	}
	note.Text = words.T("side.settled", "whose", g.whose(s, -1), "name", g.SideName(side.String()), "prize", words.List(told), "net", g.gain(net))
	return note
}

// SideName names a side bet.
func (g *Game) SideName(name string) string {
	if _, known := engine.ParseSide(name); !known {
		return "?"
	}
	return g.table.Words.T("side." + name)
}

// tellTable tells a round that is found in play.
func (g *Game) tellTable() []narration.Note {
	var notes []narration.Note
	for i, card := range g.Round.Dealer.Cards() {
		shown := g.Round.Dealer.Cards()[:i+1]
		total, soft := g.rules.Total(engine.HandOf(shown...))
		notes = append(notes, narration.Note{
			Event: "dealer_card", Fields: narration.Fields{"card": card.String(), "total": total, "soft": soft}, Text: g.tellDealerCard(shown),
		})
	}
	for _, s := range g.Round.Spots {
		for i, h := range s.Hands() {
			total, soft := g.rules.Total(h.Hand)
			note := narration.Note{Event: "hand", Text: g.holds(&s, i), Fields: narration.Fields{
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

func (g *Game) holds(s *engine.Spot, index int) string {
	h := &s.Hands()[index]
	words, whose := g.table.Words, g.whose(s, index)
	if g.rules.IsNatural(h.Hand) {
		return words.T("hand.holds_natural", "whose", whose, "cards", words.Cards(h.Cards()...))
	}
	return words.T("hand.holds", "whose", whose, "cards", words.Cards(h.Cards()...), "total", g.Total(h.Hand))
}

// whose names a hand, or with a negative index its seat.
func (g *Game) whose(s *engine.Spot, index int) string {
	name := g.table.Words.T("hand.you")
	if !g.IsMine(s) {
		name = g.table.Name(int32(s.Position))
	}
	if len(s.Hands()) == 1 || index < 0 {
		return name
	}
	return g.table.Words.T("hand.numbered", "name", name, "n", index+1)
}

// Total tells a hand's total.
func (g *Game) Total(h engine.Hand) string {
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

// Reason says why a hand won or lost.
func (g *Game) Reason(outcome engine.Outcome) string {
	if outcome == 0 || outcome > engine.LastOutcome {
		return ""
	}
	return g.table.Words.T("outcome."+text.Word(blackjackv1.Outcome(outcome)), "dealer", g.Points(g.Round.Dealer.Hand))
}

func (g *Game) gain(net chips.Chips) string {
	switch {
	case net > 0:
		return g.table.Words.T("hand.won", "amount", net)
	case net < 0:
		return g.table.Words.T("hand.lost", "amount", -net)
	default:
		return g.table.Words.T("hand.returned")
	}
}
