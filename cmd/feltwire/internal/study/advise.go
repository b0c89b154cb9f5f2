package study

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

type adviseFlags struct {
	common
	rungFlags
	hand, upcard  string
	seen          []string
	hands         int
	doubled, free bool
}

// planners advise at the games that have no solver.
var planners = map[string]planner{"ladder": (*adviseFlags).planLadder, "summit": (*adviseFlags).planSummit}

// adviseFlagGames has the games of each flag that is not for all.
var adviseFlagGames = map[string][]string{
	"upcard": {"blackjack"}, "hands": {"blackjack"}, "doubled": {"blackjack"}, "free": {"blackjack"},
	"holding": {"summit"}, "level": {"summit"}, "boss": {"summit"},
	"rung": {"ladder", "summit"}, "score": {"ladder", "summit"}, "plays": {"ladder", "summit"}, "discards": {"ladder", "summit"},
}

func adviseCommand() *cobra.Command {
	var flags adviseFlags
	cmd := &cobra.Command{
		Use:   "advise --hand LIST [--upcard CARD]",
		Short: "Give the exact value of each action for a hand, or the planner's move",
		Long: "advise values each legal action in opening bets, with best play after it.\n" +
			"Where the dealer peeks, the values are for a dealer who has no natural. Suits may be left out, and\n" +
			"are then taken to be mixed. With hole_card=shown, --upcard takes both of the dealer's cards.\n\n" +
			"At Ladder and Summit it gives the planner's move, and an estimate of the chance of clearing the rung after it.\n\n" +
			"Insurance and early surrender come before the peek, so they are valued separately. With --hands, the other\n" +
			"hand's first card is counted for you. For a rescue, put the card that the double drew last in --hand. At Ladder\n" +
			"and Summit the deck is the one that a run starts with; for an edited deck or the shop, use hint at the table.\n\n" +
			"JSON has best, ev, and any insurance and early_surrender. At Ladder and Summit it has best, chance and target.",
		Example: "  feltwire advise --hand T,6 --upcard T\n  feltwire advise --rules single-deck --hand 'Ts 2h' --upcard 4 --seen '5 5 6 3 2'\n" +
			"  feltwire advise --game ladder --hand 'As Kh Kd 9h 7h 4h 4c 2h' --rung 2\n" +
			"  feltwire advise --game summit --hand 'As Kh Kd 9h 7h 4h 4c 2h' --holding Aurora --discards 0",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			game := flags.rules.Game().Info()
			for _, name := range slices.Sorted(maps.Keys(adviseFlagGames)) {
				if cmd.Flags().Changed(name) && !slices.Contains(adviseFlagGames[name], game.Name) {
					return usage.Errorf("--%s is for --game %s", name, strings.Join(adviseFlagGames[name], " or "))
				}
			}
			if planner := planners[game.Name]; planner != nil {
				return flags.runRung(cmd, planner)
			} else if !cmd.Flags().Changed("upcard") {
				return usage.Errorf("blackjack needs --upcard, the dealer's card")
			}
			rules, err := flags.rules.Blackjack()
			if err != nil {
				return err
			}
			q, err := flags.question(&rules)
			if err != nil {
				return usage.Mark(err)
			}
			seen, err := flags.tally(&rules, &q)
			if err != nil {
				return usage.Mark(err)
			}
			c := advise(&rules, q, seen)
			if flags.asJSON {
				return command.PrintJSON(cmd, c.object())
			}
			c.write(cmd.OutOrStdout(), &rules, &q)
			return nil
		},
	}
	flags.common.addTo(cmd)
	set := cmd.Flags()
	flags.rules.AddGame(set)
	flags.rungFlags.addTo(set)
	set.StringVar(&flags.hand, "hand", "", "your `cards`, such as 'T 6' or As,7d")
	set.StringVar(&flags.upcard, "upcard", "", "the dealer's `card`, or both with hole_card=shown")
	set.StringArrayVar(&flags.seen, "seen", nil, "the other `cards` that have left the shoe, or the rung's draw pile; may be repeated")
	set.IntVar(&flags.hands, "hands", 1, "how many hands you have; above 1, the hand's first card is the one that was split")
	set.BoolVar(&flags.doubled, "doubled", false, "the hand has doubled, and may play on or be rescued")
	set.BoolVar(&flags.free, "free", false, "the hand's bet is free, since a free split made it")
	_ = cmd.MarkFlagRequired("hand") // fails only for a flag that does not exist
	return cmd
}

// question returns what the hand is asked in its turn. One that stands by itself is asked only to stand.
func (f *adviseFlags) question(rules *blackjack.Rules) (q blackjack.Question, err error) {
	if q.Cards, err = parseMixed(f.hand, cards.Spades); err != nil {
		return q, fmt.Errorf("--hand: %w", err)
	} else if len(q.Cards) < 2 {
		return q, errors.New("--hand needs two cards or more, such as T,6")
	}
	shown, err := parseMixed(f.upcard, q.Cards[0].Suit()+2)
	switch both := rules.HoleCard == blackjack.HoleShownAtDeal; {
	case err != nil:
		return q, fmt.Errorf("--upcard: %w", err)
	case both && len(shown) != 2:
		return q, errors.New("with hole_card=shown, --upcard takes both of the dealer's cards, such as T,6")
	case both:
		q.Hole = shown[1]
	case len(shown) != 1:
		return q, fmt.Errorf("--upcard takes one card, not %d", len(shown))
	}
	if f.hands < 1 || f.hands > rules.MaxHands {
		return q, fmt.Errorf("--hands must be from 1 to max_hands, which is %d", rules.MaxHands)
	}
	q.Upcard, q.Hands = shown[0], f.hands
	if f.free {
		q.Hands = max(q.Hands, 2)
	}
	if q.Hand, err = f.marked(rules, q.Cards, q.Hands); err != nil {
		return q, err
	}
	q.Index, q.Actions = q.Hands-1, rules.Legal(q.Hand, blackjack.Value(q.Upcard), q.Hands).With(blackjack.Stand)
	return q, nil
}

// parseMixed reads cards. If any suit is left out, it gives them suits in turn from one, so that they earn no suited bonus.
func parseMixed(text string, from cards.Suit) ([]cards.Card, error) {
	if list, err := cards.ParseList(text); err == nil {
		return list, nil
	}
	list, err := cards.ParseRanks(text)
	for i, card := range list {
		list[i] = cards.New(card.Rank(), (from+cards.Suit(i))%(cards.Spades+1))
	}
	return list, err
}

// marked returns the hand of some cards, as split, free and doubled as the flags say.
func (f *adviseFlags) marked(rules *blackjack.Rules, held []cards.Card, hands int) (blackjack.Hand, error) {
	hand, err := solver.LiveHand(held)
	if hands > 1 {
		hand = hand.AsSplit()
	}
	if f.free {
		hand = hand.AsFreeBet()
	}
	playsOn, doubledOn := rules.DoubleThen == blackjack.DoublePlayOn, held[:len(held)-1]
	if playsOn {
		doubledOn = held[:2]
	}
	switch {
	case err != nil:
		return hand, err
	case f.free && (rules.MaxHands == 1 || !rules.Free(blackjack.HandOf(held[0], held[0])).Has(blackjack.Split)):
		return hand, errors.New("--free needs free_split=not-tens, and a hand whose first card is one that splits free")
	case !f.doubled:
		return hand, nil
	case !playsOn && !rules.Rescue || rules.Double == blackjack.DoubleNone:
		return hand, errors.New("--doubled needs rules under which a doubled hand has a choice: double_then=play-on or rescue=true")
	case len(doubledOn) < 2:
		return hand, errors.New("--doubled needs the card that the double drew too, as the last of --hand")
	case rules.Free(blackjack.HandOf(doubledOn...)).Has(blackjack.Double):
		return hand.AsFreeDoubled(), nil
	}
	return hand.AsDoubled(), nil
}

// tally counts every card that is out, and refuses a shoe that cannot be.
func (f *adviseFlags) tally(rules *blackjack.Rules, q *blackjack.Question) (*blackjack.Tally, error) {
	var out []cards.Card
	for _, list := range f.seen {
		seen, err := cards.ParseRanks(list)
		if err != nil {
			return nil, fmt.Errorf("--seen: %w", err)
		}
		out = append(out, seen...)
	}
	return solver.PossibleTally(rules, q, out)
}

// counsel is the advice on each question that a hand meets. Those that it is not asked have no actions.
type counsel struct{ early, insurance, turn solver.Advice }

func advise(rules *blackjack.Rules, q blackjack.Question, seen *blackjack.Tally) counsel {
	c := counsel{turn: solver.Advise(rules, &q, seen)}
	if q.Hand != blackjack.HandOf(q.Cards[:2]...) {
		return c
	}
	upcard := blackjack.Value(q.Upcard)
	if rules.OffersEarlySurrender(upcard) && !rules.IsNatural(q.Hand) {
		q.Actions = blackjack.EarlySurrenderActions
		c.early = solver.Advise(rules, &q, seen)
	}
	if rules.OffersInsurance(upcard) {
		q.Actions = blackjack.InsuranceActions
		c.insurance = solver.Advise(rules, &q, seen)
	}
	return c
}

func (c *counsel) best() blackjack.Action {
	if c.early.Best() == blackjack.Surrender {
		return blackjack.Surrender
	}
	return c.turn.Best()
}

type adviceObject struct {
	Best           string             `json:"best"`
	EV             map[string]float64 `json:"ev"`
	EarlySurrender *adviceObject      `json:"early_surrender,omitempty"`
	Insurance      *adviceObject      `json:"insurance,omitempty"`
}

func objectOf(advice solver.Advice) *adviceObject {
	if advice.Actions == 0 {
		return nil
	}
	object := &adviceObject{Best: advice.Best().String(), EV: map[string]float64{}}
	for action := range advice.Actions.All() {
		object.EV[action.String()] = advice.Value[action]
	}
	return object
}

func (c *counsel) object() *adviceObject {
	object := objectOf(c.turn)
	object.Best, object.EarlySurrender, object.Insurance = c.best().String(), objectOf(c.early), objectOf(c.insurance)
	if c.early.Actions != 0 {
		object.EV[blackjack.Surrender.String()] = c.early.Value[blackjack.Surrender]
	}
	return object
}

func (c *counsel) write(w io.Writer, rules *blackjack.Rules, q *blackjack.Question) {
	upcard, row := chart.ColumnOf(rules, q), chart.TotalRow(rules, q.Hand).With(chart.CaseOf(rules, q.Hand))
	fmt.Fprintf(w, "%s against %s: %s\n", row, chart.Column(upcard), c.best())
	section := func(title string, advice solver.Advice) {
		if advice.Actions == 0 {
			return
		}
		fmt.Fprintf(w, "\n%s\n", title)
		for _, action := range advice.Ranked() {
			fmt.Fprintf(w, "  %-10s %+.6f\n", action, advice.Value[action])
		}
	}
	section("Early surrender, in bets:", c.early)
	section("Insurance alone, in bets:", c.insurance)
	if rules.Peeks(upcard) {
		section("The hand, in bets, once the peek has found no natural:", c.turn)
	} else {
		section("The hand, in bets:", c.turn)
	}
}
