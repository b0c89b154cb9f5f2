package study

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/cards"
	laddergame "github.com/feltwire/feltwire/internal/games/ladder"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderplay "github.com/feltwire/feltwire/internal/games/ladder/strategy"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const (
	maxTurns      = 99
	maxCardsNamed = 100
)

// rungFlags say how a rung stands.
type rungFlags struct {
	rung, score, plays, discards int
	holding, levels              []string
	boss                         string
}

func (f *rungFlags) addTo(set *pflag.FlagSet) {
	set.IntVar(&f.rung, "rung", 1, "in a game of rungs, the rung in play")
	set.IntVar(&f.score, "score", 0, "in a game of rungs, the rung's points so far")
	set.IntVar(&f.plays, "plays", 0, "in a game of rungs, plays left (default: all)")
	set.IntVar(&f.discards, "discards", 0, "in a game of rungs, discards left (default: all)")
	set.StringArrayVar(&f.holding, "holding", nil, "your `jokers`, as score's --jokers takes them")
	set.StringArrayVar(&f.levels, "level", nil, "a hand's level, as `hand=n`; may be repeated")
	set.StringVar(&f.boss, "boss", "", "the boss's `name`, on every third rung")
}

// turns changes the plays and discards that a rung starts with to those that are left.
func (f *rungFlags) turns(set *pflag.FlagSet, plays, discards *int) error {
	if set.Changed("plays") {
		*plays = f.plays
	}
	if set.Changed("discards") {
		*discards = f.discards
	}
	if *plays < 1 || *discards < 0 || max(*plays, *discards) > maxTurns {
		return fmt.Errorf("--plays is from 1 and --discards from 0, to %d", maxTurns)
	}
	return nil
}

func (f *rungFlags) checkRung(rungs int) error {
	if f.rung < 1 || f.rung > rungs {
		return fmt.Errorf("--rung is from 1 to %d, not %d", rungs, f.rung)
	}
	return nil
}

func (f *rungFlags) checkHand(held, handSize int, target int64) error {
	if held < 1 || held > handSize {
		return fmt.Errorf("--hand takes 1 to %d cards, not %d", handSize, held)
	} else if f.score < 0 || int64(f.score) >= target {
		return fmt.Errorf("--score is from 0 to under the rung's target of %d", target)
	}
	return nil
}

// plan is the planner's answer, with the fields of line mode's hint.
type plan struct {
	Best   string  `json:"best"`
	Chance float64 `json:"chance"`
	Target int64   `json:"target"`
}

// A planner sets up the rung that the flags describe, and advises on it.
type planner func(*adviseFlags, games.Draft, *pflag.FlagSet) (plan, error)

func (f *adviseFlags) runRung(cmd *cobra.Command, advise planner) error {
	rules, err := f.rules.Draft()
	if err != nil {
		return err
	}
	p, err := advise(f, rules, cmd.Flags())
	if err != nil {
		return usage.Mark(err)
	} else if f.asJSON {
		return command.PrintJSON(cmd, p)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\n\nThat leaves a chance of about %.0f%% to reach %s.\n", p.Best, 100*p.Chance, grouped(p.Target))
	return err
}

// readCards reads the hand, and the cards that have been played or discarded.
func readCards[Card any](f *adviseFlags, parse func(string) ([]Card, error)) (hand, spent []Card, err error) {
	if hand, err = parse(f.hand); err != nil {
		return nil, nil, fmt.Errorf("--hand: %w", err)
	}
	for _, list := range f.seen {
		seen, err := parse(list)
		if spent = append(spent, seen...); err != nil {
			return nil, nil, fmt.Errorf("--seen: %w", err)
		}
	}
	if len(hand)+len(spent) > maxCardsNamed {
		err = fmt.Errorf("--hand and --seen name more than %d cards", maxCardsNamed)
	}
	return hand, spent, err
}

// without takes cards out of a deck. One that is not there is taken for a copy that the run has added.
func without[Card any](deck, out []Card, face func(Card) cards.Card) []Card {
	deck = slices.Clone(deck)
	for _, card := range out {
		if at := slices.IndexFunc(deck, func(other Card) bool { return face(other) == face(card) }); at >= 0 {
			deck = slices.Delete(deck, at, at+1)
		}
	}
	return deck
}

func (f *adviseFlags) planLadder(draft games.Draft, set *pflag.FlagSet) (plan, error) {
	rules := draft.(*laddergame.Draft).Rules
	hand, spent, err := readCards(f, cards.ParseList)
	if err := cmp.Or(err, f.checkRung(len(rules.Targets))); err != nil {
		return plan{}, err
	}
	slices.SortFunc(hand, poker.HandOrder)
	pile := without(cards.Packs(1), slices.Concat(hand, spent), func(card cards.Card) cards.Card { return card })
	s := &ladder.State{
		Stage: ladder.Playing, Rung: f.rung, Score: f.score, Plays: rules.Plays, Discards: rules.Discards,
		Hand: hand, Undrawn: ladder.PileOf(pile), Spent: ladder.PileOf(spent), Deck: ladder.PileOf(slices.Concat(hand, spent, pile)),
	}
	target := int64(s.Target(&rules))
	if err := cmp.Or(f.turns(set, &s.Plays, &s.Discards), f.checkHand(len(hand), rules.HandSize, target)); err != nil {
		return plan{}, err
	}
	move := ladderplay.Advise(&rules, s)
	return plan{move.String(), ladderplay.Chance(&rules, s, move), target}, nil
}
