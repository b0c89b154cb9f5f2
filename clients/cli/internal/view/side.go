package view

import (
	"slices"
	"strings"
	"unicode"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// parseBet reads an amount, and then a name and an amount for each side bet.
func (t *Table) parseBet(line string) (*dealerv1.PlaceBet, error) {
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == '=' })
	words = append(words, "") // which a missing amount reads as
	amount, err := chips.Parse(words[0])
	if err != nil {
		return nil, Refusal(dealerv1.Reason_REASON_BAD_BET)
	}
	bet, offer := &dealerv1.PlaceBet{AmountCents: int64(amount)}, t.Prompt.GetBet().GetSideBets()
	least, most := chips.Chips(offer.GetMinCents()), chips.Chips(offer.GetMaxCents())
	for rest := words[1:]; len(rest) > 1; rest = rest[2:] {
		stake, err := chips.Parse(rest[1])
		repeated := slices.ContainsFunc(bet.SideBets, func(made *dealerv1.SideBet) bool { return made.Name == rest[0] })
		switch {
		case !slices.Contains(offer.GetNames(), rest[0]):
			return nil, Explained{dealerv1.Reason_REASON_BAD_BET, t.Words.T("side.not_offered")}
		case err != nil || repeated || !stake.IsWhole() || stake < least || stake > most:
			return nil, Explained{dealerv1.Reason_REASON_BAD_BET, t.Words.T("side.bad", "min", least, "max", most)}
		}
		bet.SideBets = append(bet.SideBets, &dealerv1.SideBet{Name: rest[0], AmountCents: int64(stake)})
	}
	return bet, nil
}

// BetLine returns the command that bets an amount with the side bets that are set.
func (t *Table) BetLine(amount chips.Chips) string {
	words := []string{"bet", amount.String()}
	for _, name := range t.Prompt.GetBet().GetSideBets().GetNames() {
		if t.Sides[name] > 0 {
			words = append(words, name, t.Sides[name].String())
		}
	}
	return strings.Join(words, " ")
}

// tellOffer adds the side bets that a prompt offers, if any, to its note.
func (t *Table) tellOffer(note *narration.Note) {
	bet := t.Prompt.GetBet()
	offer := bet.GetSideBets()
	placard, priced := t.Game.(narration.Placard)
	if !priced || len(offer.GetNames()) == 0 || !t.CanBet() {
		return
	}
	least, most := chips.Chips(offer.GetMinCents()), chips.Chips(offer.GetMaxCents())
	fields, offers := map[string]narration.Fields{}, []string{}
	for _, name := range offer.GetNames() {
		fields[name] = narration.Fields{"min": least, "max": most, "house_edge_pct": 100 * placard.SideEdge(name)}
		offers = append(offers, t.Words.T("side.offer", "name", text.Clean(name), "edge", narration.TellEdge(t.Words, placard.SideEdge(name))))
	}
	note.Fields["side_bets"] = fields
	note.Text += " " + t.Words.T("side.offers", "min", least.String(), "max", most.String(),
		"bet", chips.Chips(bet.GetMinCents()).String(), "name", text.Clean(offer.GetNames()[0]), "offers", t.Words.List(offers))
}

// SidesExpected returns what the side bets of this sitting's finished rounds bring on average, in cents.
func (t *Table) SidesExpected() (cents float64) {
	placard, priced := t.Game.(narration.Placard)
	for name, staked := range t.SidesWagered {
		if priced {
			cents -= placard.SideEdge(name) * float64(staked)
		}
	}
	return cents
}

// StepBet returns the next round amount above or below one, within the limits.
func StepBet(from, least, most chips.Chips, up bool) chips.Chips {
	stops := []chips.Chips{least, most}
	for unit := chips.One; unit < most; unit *= 10 {
		stops = append(stops, unit, 5*unit/2/chips.One*chips.One, 5*unit)
	}
	stops = slices.DeleteFunc(stops, func(stop chips.Chips) bool {
		return stop < least || stop > most || up && stop <= from || !up && stop >= from
	})
	switch {
	case len(stops) == 0:
		return min(max(from, least), most)
	case up:
		return slices.Min(stops)
	default:
		return slices.Max(stops)
	}
}
