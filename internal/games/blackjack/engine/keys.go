package engine

import (
	"fmt"
	"strings"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// The bounds of the keys. Those on amounts keep every payout far inside an int64.
const (
	MaxDecks = 8
	MaxHands = 4

	MinCharlie = 5
	MaxCharlie = 7

	maxPenetration    = 0.95
	maxDealerDraws    = 99
	maxNaturalPaysPct = 1000 * 100
	maxAmount         = 1_000_000_000 * chips.One
)

// Key is one rule. The table of keys drives parsing, printing, validation, the wire, forms and the tests' random rules.
// A key's default is its value in Classic.
type Key struct {
	Name string
	values
	moot func(*Rules) bool // nil if the key always matters
}

// Keys returns every key, in the order in which rules are written out. The caller must not change them.
func Keys() []Key { return keys }

// Stored tables depend on this order through Canonical, so a new key goes at the end.
var keys = []Key{
	{"decks", orWord(count(1, MaxDecks, func(r *Rules) *int { return &r.Decks }), "infinite").usually("1 2 3 4 5 6 7 8 infinite"), nil},
	{"penetration", penetration().usually("0 0.5 0.65 0.75 0.85 0.95"), func(r *Rules) bool { return r.Decks == Infinite }},
	{"dealer_hits_soft_17", onOff(func(r *Rules) *bool { return &r.DealerHitsSoft17 }), acesAreLow},
	{"dealer_max_draws", count(0, maxDealerDraws, func(r *Rules) *int { return &r.DealerMaxDraws }).usually("0 1 2 3"), nil},
	{"hole_card", choice(func(r *Rules) *HoleCard { return &r.HoleCard }, "peek", "none", "shown"), nil},
	{"naturals", onOff(func(r *Rules) *bool { return &r.Naturals }), acesAreLow},
	{"natural_pays", naturalPays().usually("2:1 3:2 6:5 1:1"), noNaturals},
	{"aces_low", onOff(func(r *Rules) *bool { return &r.AcesLow }), nil},
	{"both_bust", choice(func(r *Rules) *BothBust { return &r.BothBust }, "lose", "push"), nil},
	{"double", choice(func(r *Rules) *DoubleOn { return &r.Double }, "any", "none", "9-11", "10-11", "8-11").usually("any 8-11 9-11 10-11 none"), nil},
	{"double_then", choice(func(r *Rules) *DoubleThen { return &r.DoubleThen }, "one-card", "play-on"), noDoubles},
	{"double_after_split", onOff(func(r *Rules) *bool { return &r.DoubleAfterSplit }), noSplitDoubles},
	{"max_hands", count(1, MaxHands, func(r *Rules) *int { return &r.MaxHands }).usually("1 2 3 4"), nil},
	{"resplit_aces", onOff(func(r *Rules) *bool { return &r.ResplitAces }), func(r *Rules) bool { return r.MaxHands <= 2 }},
	{"hit_split_aces", onOff(func(r *Rules) *bool { return &r.HitSplitAces }), noSplits},
	{"surrender", choice(func(r *Rules) *SurrenderWhen { return &r.Surrender }, "none", "late", "early", "early-ten"), nil},
	{"insurance", onOff(func(r *Rules) *bool { return &r.Insurance }), nothingToInsure},
	{"min_bet", amount(maxAmount, func(r *Rules) *chips.Chips { return &r.MinBet }), nil},
	{"max_bet", amount(maxAmount, func(r *Rules) *chips.Chips { return &r.MaxBet }), nil},
	{"bankroll", orWord(amount(maxAmount, func(r *Rules) *chips.Chips { return &r.Bankroll }), "none"), nil},
	{"goal", orWord(amount(maxAmount, func(r *Rules) *chips.Chips { return &r.Goal }), "none"), nil},
	{"original_bets_only", onOff(func(r *Rules) *bool { return &r.OriginalBetsOnly }), nothingToSpare},
	{"double_cards", choice(func(r *Rules) *DoubleCards { return &r.DoubleCards }, "two", "any"), noDoubles},
	{"charlie", charlie().usually("0 5 6 7"), nil},
	{"dealer_22", choice(func(r *Rules) *Dealer22 { return &r.Dealer22 }, "bust", "push"), nil},
	{"side_pairs", payTable(SidePairs), nil},
	{"side_poker", payTable(SidePoker), nil},
	{"side_twenty", payTable(SideTwenty), nil},
	{"side_royal", payTable(SideRoyal), nil},
	{"side_match", payTable(SideMatch), nil},
	{"side_min_bet", amount(maxSideBet, func(r *Rules) *chips.Chips { return &r.SideMinBet }), noSideBets},
	{"side_max_bet", amount(maxSideBet, func(r *Rules) *chips.Chips { return &r.SideMaxBet }), noSideBets},
	{"side_lucky", payTable(SideLucky), nil},
	{"pack", choice(func(r *Rules) *Pack { return &r.Pack }, "standard", "spanish"), nil},
	{"ties", choice(func(r *Rules) *Ties { return &r.Ties }, "push", "lose"), nil},
	{"natural_always_wins", onOff(func(r *Rules) *bool { return &r.NaturalAlwaysWins }), noNaturals},
	{"player_21_wins", onOff(func(r *Rules) *bool { return &r.Player21Wins }), nil},
	{"bonuses", choice(func(r *Rules) *Bonuses { return &r.Bonuses }, "none", "spanish"), nil},
	{"free_double", choice(func(r *Rules) *FreeDouble { return &r.FreeDouble }, "none", "9-11"), noDoubles},
	{"free_split", choice(func(r *Rules) *FreeSplit { return &r.FreeSplit }, "none", "not-tens"), noSplits},
	{"rescue", onOff(func(r *Rules) *bool { return &r.Rescue }), noDoubles},
	{"double_split_aces", onOff(func(r *Rules) *bool { return &r.DoubleSplitAces }), splitAcesCannotDouble},
}

// The conditions that make keys moot.

func acesAreLow(r *Rules) bool      { return r.AcesLow }
func noNaturals(r *Rules) bool      { return !r.HasNaturals() }
func noDoubles(r *Rules) bool       { return r.Double == DoubleNone }
func noSplits(r *Rules) bool        { return r.MaxHands == 1 }
func noSplitDoubles(r *Rules) bool  { return noDoubles(r) || noSplits(r) }
func noSideBets(r *Rules) bool      { return !r.OffersSides() }
func nothingToInsure(r *Rules) bool { return noNaturals(r) || r.HoleCard == HoleShownAtDeal }

func nothingToSpare(r *Rules) bool {
	return noNaturals(r) || r.HoleCard != HoleNone || noDoubles(r) && noSplits(r)
}

func splitAcesCannotDouble(r *Rules) bool {
	return noSplitDoubles(r) || !r.DoubleAfterSplit || !r.HitSplitAces
}

// Moot reports whether the other keys leave this one without effect.
func (k *Key) Moot(r *Rules) bool { return k.moot != nil && k.moot(r) }

// Text returns the key's value as Set takes it.
func (k *Key) Text(r *Rules) string { return k.format(r) }

// differs reports whether two sets of rules write the key differently. Equal numbers need not be written to tell.
func (k *Key) differs(a, b *Rules) bool {
	return (k.Kind == KindPayTable || k.get(a) != k.get(b)) && k.Text(a) != k.Text(b)
}

// Usual returns the values that a form offers and that random rules draw. A limit on bets has none.
func (k *Key) Usual() []string { return strings.Fields(k.usual) }

// Number returns the key's value as its Kind describes. A pay table has none.
func (k *Key) Number(r *Rules) float64 { return k.get(r) }

// SetNumber is the inverse of Number. It leaves the bounds to Validate.
func (k *Key) SetNumber(r *Rules, number float64) { k.put(r, number) }

// Side returns the side bet whose pay table the key holds, if it holds one.
func (k *Key) Side() (side Side, found bool) { return ParseSide(strings.TrimPrefix(k.Name, "side_")) }

func (k *Key) refuse(text string) error {
	return fmt.Errorf("%s cannot be %.40q: it takes %s", k.Name, text, k.allowed)
}
