package agent

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/poker"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/narration/blackjack"
	"github.com/feltwire/feltwire/internal/narration/text"
)

const (
	blackjackPrimer = "Blackjack: finish nearer to 21 than the dealer, without going over. A picture counts 10, and an ace 1 or 11. " +
		"Double doubles the bet for one more card, split makes two hands of a pair, and surrender gives up half the bet. " +
		"Continue turns down an early surrender, and decline turns down insurance."
	rungPrimer = "A run is one bet. In each rung, play poker hands of 1 to 5 cards until their points reach the target. A discard swaps " +
		"1 to 5 cards and uses no play. The run ends when a rung's plays run out."
	ladderPrimer = "Ladder: " + rungPrimer + " Between rungs you may copy or remove one card of the deck."
	summitPrimer = "Summit: " + rungPrimer + " Rungs pay coins, which buy jokers, charms and hands' levels in the shop that follows each. " +
		"Targets soon outgrow bare cards. Jokers fire from first to last. Every third rung has a boss, and ends a stage. " +
		"In the shop, next starts the next rung; end stops the whole run. Kh+iron is a card with a mark."
)

func (p *player) rules(ctx context.Context, _ nothing) answer {
	if p.catchUp(ctx, false); p.sitting == nil || p.sitting.Table.Game == nil {
		return p.tell(everyGame()...)
	}
	table := p.sitting.Table
	hands, _ := table.Game.Explain("hands")
	odds, _ := table.Game.Explain("odds")
	rules := table.Info.GetSettings().GetRules()
	switch kind, _ := all.Resolve(rules); kind.Name { // The view was made from these rules, so they are valid.
	case "ladder":
		return p.tell(ladderPrimer, hands.Text, keys(kind.Pairs()))
	case "summit":
		return p.tell(summitPrimer, cmp.Or(hands.Text, firstLevels()), marks(), keysWithNames(kind.Pairs()))
	default:
		parsed, _ := blackjackwire.ParseRules(rules.GetBlackjack())
		return p.tell(blackjackRules(p.words, &parsed), odds.Text)
	}
}

func everyGame() []string {
	var presets []string
	for _, preset := range engine.Presets() {
		presets = append(presets, preset.Name)
	}
	return []string{
		blackjackPrimer + " Presets: " + strings.Join(presets, ", ") + ".",
		ladderPrimer + " Preset: standard.",
		"Summit: Ladder's long form, with jokers, a shop and bosses. Presets: standard, daily.",
	}
}

// firstLevels stands in for a run's own hands, before there is a run.
func firstLevels() string {
	told := []string{"Each scoring card adds its number to the hand's chips: J Q K 10, A 11."}
	for hand := poker.HighCard; hand <= poker.StraightFlush; hand++ {
		chips, mult := summit.Base(hand, 0)
		told = append(told, fmt.Sprintf("%s, %d times %d.", summit.HandName(hand), chips, mult))
	}
	return strings.Join(told, " ")
}

func marks() string {
	var told []string
	for mark := summit.Heavy; mark <= summit.Iron; mark++ {
		_, effect := mark.Does()
		told = append(told, fmt.Sprintf("%v %v", mark, effect))
	}
	return "Marks fire when their card scores, but iron while it stays in hand: " + strings.Join(told, "; ") + "."
}

func keys(pairs [][2]string) string {
	told := make([]string, len(pairs))
	for i, pair := range pairs {
		told[i] = pair[0] + "=" + strings.Trim(pair[1], `"`)
	}
	return "Every rule: " + text.Clean(strings.Join(told, " "))
}

// keysWithNames keeps the quotes around values that may be a stranger's text.
func keysWithNames(pairs [][2]string) string {
	told := make([]string, len(pairs))
	for i, pair := range pairs {
		told[i] = pair[0] + "=" + pair[1]
	}
	return "Every rule, with names in the words of the table's creator: " + text.Clean(strings.Join(told, " "))
}

func blackjackRules(words *text.Printer, rules *engine.Rules) string {
	pairs := slices.DeleteFunc(rules.Pairs(), func(pair [2]string) bool { return strings.HasPrefix(pair[0], "side_") && !rules.OffersSides() })
	return lines(blackjackPrimer, "At this table: "+strings.Join(blackjack.Describe(words, rules), ". ")+".", finePrint(rules), keys(pairs))
}

// finePrint spells out the rules whose few words on a placard could be taken two ways.
func finePrint(rules *engine.Rules) string {
	var told []string
	say := func(applies bool, format string, args ...any) {
		if applies {
			told = append(told, fmt.Sprintf(format, args...))
		}
	}
	say(rules.Peeks(engine.Ace), "The dealer checks for blackjack before you play, but after any insurance or early surrender.")
	say(rules.HoleCard == engine.HoleNone && rules.HasNaturals() && !rules.SparesStakes(engine.Ace),
		"The dealer's second card comes after you play, and a dealer's blackjack takes doubles and splits too.")
	say(rules.DealerMaxDraws > 0, "The dealer stops at %d cards in all, even below 17.", rules.DealerMaxDraws+2)
	say(rules.Dealer22 == engine.Dealer22Push, "A dealer's total of exactly 22 returns the bet of a hand that has not bust.")
	say(rules.BothBust == engine.BothBustPush, "If you bust and the dealer busts too, your bet is returned.")
	say(rules.DoubleThen == engine.DoublePlayOn, "Here a double draws no card: it doubles the bet, and you go on to hit or stand.")
	say(rules.Ties == engine.TiesLose, "Equal totals lose.")
	say(rules.FreeDouble != engine.FreeDoubleNone || rules.FreeSplit != engine.FreeSplitNone,
		"A free double or split places a free bet the size of your bet: it pays if its hand wins, and otherwise costs you nothing.")
	say(rules.Player21Wins, "Your 21 beats everything but a dealer's blackjack.")
	say(rules.Rescue, "After a double that leaves less than 21 you may stand, or rescue: the double comes back, and the first bet is lost.")
	return strings.Join(told, " ")
}
