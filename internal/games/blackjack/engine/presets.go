package engine

import (
	"fmt"
	"strings"
	"sync"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// Classic returns the default rules.
func Classic() Rules {
	return Rules{
		Decks: 6, Penetration: 0.75, HoleCard: HolePeek, Naturals: true, NaturalPaysPct: 150, BothBust: BothBustLose,
		Double: DoubleAny, DoubleThen: DoubleOneCard, DoubleAfterSplit: true, MaxHands: MaxHands,
		Surrender: SurrenderNone, Insurance: true, MinBet: chips.One, MaxBet: chips.Whole(500),
		DoubleCards: DoubleTwoCards, Dealer22: Dealer22Bust, SideMinBet: chips.One, SideMaxBet: chips.Whole(100),
		Ties: TiesPush, FreeDouble: FreeDoubleNone, FreeSplit: FreeSplitNone, Pack: PackStandard, Bonuses: BonusesNone,
	}
}

// Named is a preset.
type Named struct {
	Name, Summary string
	Rules         Rules
}

// Presets returns the rule sets that ship, classic first.
func Presets() []Named {
	classic := Classic()

	vegas := classic
	vegas.DealerHitsSoft17, vegas.Surrender, vegas.ResplitAces = true, SurrenderLate, true

	european := classic
	european.HoleCard, european.Double, european.MaxHands = HoleNone, Double9To11, 2

	singleDeck := classic
	singleDeck.Decks, singleDeck.Penetration = 1, 0.5
	singleDeck.DealerHitsSoft17, singleDeck.DoubleAfterSplit = true, false

	hitOrStand := classic
	hitOrStand.Double, hitOrStand.MaxHands, hitOrStand.Insurance = DoubleNone, 1, false

	plain := hitOrStand
	plain.Decks, plain.Penetration, plain.Naturals = 1, 0, false

	friendly := plain
	friendly.BothBust = BothBustPush

	lowAce := plain
	lowAce.AcesLow, lowAce.DealerMaxDraws = true, 1

	endless := hitOrStand
	endless.Decks, endless.NaturalPaysPct = Infinite, 100

	highRoller := endless
	highRoller.Double, highRoller.DoubleThen, highRoller.NaturalPaysPct = DoubleAny, DoublePlayOn, 200
	highRoller.MaxBet, highRoller.Bankroll, highRoller.Goal = chips.Whole(10_000), chips.Whole(1000), chips.Whole(10_000)

	atlanticCity := classic
	atlanticCity.Decks, atlanticCity.Surrender = 8, SurrenderLate

	originalBets := classic
	originalBets.HoleCard, originalBets.OriginalBetsOnly = HoleNone, true

	macau := originalBets
	macau.Penetration, macau.Surrender = 0, SurrenderEarlyTen

	australian := originalBets
	australian.Double = Double9To11

	sideBets := classic
	copy(sideBets.Pays[:], usualPays[:SideLucky]) // tables are stored under this preset's rules, so it cannot gain a bet

	doubleExposure := classic
	doubleExposure.Decks, doubleExposure.HoleCard, doubleExposure.Double, doubleExposure.MaxHands = 8, HoleShownAtDeal, Double9To11, 2
	doubleExposure.NaturalPaysPct, doubleExposure.Ties, doubleExposure.NaturalAlwaysWins = 100, TiesLose, true

	freeBet := classic
	freeBet.DealerHitsSoft17, freeBet.Dealer22, freeBet.ResplitAces = true, Dealer22Push, true
	freeBet.FreeDouble, freeBet.FreeSplit = FreeDouble9To11, FreeSplitNotTens

	spanish := classic
	spanish.Pack, spanish.Player21Wins, spanish.NaturalAlwaysWins, spanish.Bonuses = PackSpanish, true, true, BonusesSpanish
	spanish.Rescue, spanish.DoubleCards, spanish.Surrender = true, DoubleAnyCards, SurrenderLate
	spanish.ResplitAces, spanish.HitSplitAces, spanish.DoubleSplitAces = true, true, true

	return []Named{
		{"classic", "6 decks, dealer stands on soft 17, a natural pays 3:2", classic},
		{"vegas", "dealer hits soft 17, late surrender, resplit aces", vegas},
		{"european", "no hole card, double on 9-11, split once", european},
		{"single-deck", "1 deck dealt halfway, dealer hits soft 17, no double after split", singleDeck},
		{"plain", "1 deck shuffled every round, hit or stand only, no naturals", plain},
		{"friendly", "plain, but both busting is a push", friendly},
		{"low-ace", "plain, but aces are low and the dealer draws at most one card", lowAce},
		{"endless", "infinite deck, hit or stand only, a natural pays 1:1", endless},
		{"high-roller", "turn 1,000 chips into 10,000: double and play on, a natural pays 2:1", highRoller},
		{"atlantic-city", "8 decks, late surrender", atlanticCity},
		{"macau", "shuffled every round, no hole card, original bets only, early surrender against a ten", macau},
		{"australian", "no hole card, original bets only, double on 9-11", australian},
		{"side-bets", "classic, with five side bets at their usual odds", sideBets},
		{"double-exposure", "both dealer cards are face up, but ties lose and a natural pays 1:1", doubleExposure},
		{"free-bet", "free doubles on 9-11 and free splits, but a dealer 22 pushes", freeBet},
		{"spanish-21", "no 10s, but 21 always wins, some 21s pay a bonus, and a double may be rescued", spanish},
	}
}

// Preset returns the rules of a preset, named in either letter case.
func Preset(name string) (Rules, error) {
	var names []string
	for _, preset := range sharedPresets() {
		if strings.EqualFold(preset.Name, strings.TrimSpace(name)) {
			return preset.Rules, nil
		}
		names = append(names, preset.Name)
	}
	return Rules{}, fmt.Errorf("unknown preset %.40q: the presets are %s", name, strings.Join(names, ", "))
}

var sharedPresets = sync.OnceValue(Presets)

var presetNames = sync.OnceValue(func() map[string]string {
	byCanonical := map[string]string{}
	for _, preset := range Presets() {
		byCanonical[preset.Rules.Canonical()] = preset.Name
	}
	return byCanonical
})

// PresetName returns the name of the preset that plays as these rules do, or "".
func (r *Rules) PresetName() string {
	for _, preset := range sharedPresets() {
		if preset.Rules == *r { // It is usually a preset exactly, and comparing is far quicker than Canonical.
			return preset.Name
		}
	}
	return presetNames()[r.Canonical()]
}
