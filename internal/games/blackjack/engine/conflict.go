package engine

import "fmt"

// Conflict is the error for two keys whose values cannot go together.
type Conflict struct {
	Keys    [2]string
	message string
}

func (c *Conflict) Error() string { return c.message }

func conflict(first, second, format string, args ...any) error {
	return &Conflict{[2]string{first, second}, fmt.Sprintf(format, args...)}
}

// contradiction returns the first Conflict among keys that are each within their bounds, or nil.
func (r *Rules) contradiction() error {
	switch {
	case r.Penetration < 0 || r.Penetration > maxPenetration:
		return conflict("penetration", "decks", "penetration cuts off %v decks, but with decks = %d it must cut off from %.2f to %d",
			r.decksCutOff, r.Decks, (1-maxPenetration)*float64(r.Decks), r.Decks)
	case r.Surrender == SurrenderLate && r.HoleCard == HoleNone:
		return conflict("surrender", "hole_card",
			"surrender = late needs a peek, so it contradicts hole_card = none: use surrender = early, early-ten or none")
	case r.Rescue && r.DoubleThen == DoublePlayOn:
		return conflict("rescue", "double_then", "rescue follows a double that takes one card, so it contradicts double_then = play-on")
	case r.Bonuses != BonusesNone && r.Charlie != 0:
		return conflict("bonuses", "charlie", "bonuses = spanish pays for long hands in its own way, so it contradicts charlie = %d", r.Charlie)
	case r.Bonuses != BonusesNone && r.AcesLow:
		return conflict("bonuses", "aces_low", "bonuses = spanish needs aces that can count 11, so it contradicts aces_low = true")
	case r.MinBet > r.MaxBet:
		return conflict("min_bet", "max_bet", "min_bet (%v) is above max_bet (%v)", r.MinBet, r.MaxBet)
	case r.SideMinBet > r.SideMaxBet:
		return conflict("side_min_bet", "side_max_bet", "side_min_bet (%v) is above side_max_bet (%v)", r.SideMinBet, r.SideMaxBet)
	case (r.Bankroll == 0) != (r.Goal == 0):
		return conflict("bankroll", "goal", "bankroll and goal go together: set both, or neither")
	case r.Goal != 0 && r.Goal <= r.Bankroll:
		return conflict("goal", "bankroll", "goal (%v) must be higher than bankroll (%v)", r.Goal, r.Bankroll)
	case r.Bankroll != 0 && r.Bankroll < r.MinBet:
		return conflict("bankroll", "min_bet", "bankroll (%v) is below min_bet (%v), so no bet could be made", r.Bankroll, r.MinBet)
	}
	return nil
}
