package study

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/rulesfile"
	"github.com/feltwire/feltwire/internal/games/poker"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitplay "github.com/feltwire/feltwire/internal/games/summit/strategy"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const maxCount = 100_000

type scoreFlags struct {
	play, held, hand, boss  string
	jokers, levels, counts  []string
	best, bestOrder, asJSON bool
}

func scoreCommand() *cobra.Command {
	var flags scoreFlags
	cmd := &cobra.Command{
		Use:   "score",
		Short: "Score a Summit play step by step, or find the best one",
		Long: "score is a calculator for Summit. Use it to see why a play scores what it does, to find the best play or the\n" +
			"best order of your jokers, or to test a joker of your own. It scores as the dealer does, and needs no server.\n\n" +
			"Give the cards played with --play, or a whole hand of up to 16 with --hand. A marked card is written Kh+iron.\n" +
			"The play is the first of a rung under the standard rules, with no coins, unless --count says otherwise. With\n" +
			"plays_made, the hands that --count names are repeats. --best-order takes up to 8 jokers. --best takes 5, or 6\n" +
			"with up to 12 cards.\n\n" +
			"JSON has hand, level, play, held, jokers, chips, mult, score, coins and steps. Each step has source, name,\n" +
			"effect, any card, held and repeat, and the chips and mult so far.",
		Example: "  feltwire score --play 'Kh Kd 4c' --held 'As 9h' --jokers mine.toml --level pair=3\n" +
			"  feltwire score --hand 'As Kh Kd 9h 7h 4h 4c 2h' --jokers 'Aurora, Two Boots, Cairn=4' --best",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			sum, err := flags.calculate()
			if err != nil {
				return usage.Mark(err)
			}
			if flags.asJSON {
				return command.PrintJSON(cmd, sum)
			}
			sum.write(cmd.OutOrStdout())
			return nil
		},
	}
	set := cmd.Flags()
	set.StringVar(&flags.play, "play", "", "the 1 to 5 `cards` played")
	set.StringVar(&flags.held, "held", "", "the `cards` left in hand")
	set.StringVar(&flags.hand, "hand", "", "a whole hand of `cards`, to find the best play of")
	set.StringArrayVar(&flags.jokers, "jokers", nil, "a TOML `file`, or built-in names parted by commas, from left to right; NAME=N has grown N times")
	set.StringArrayVar(&flags.levels, "level", nil, "a hand's level, as `hand=n`; may be repeated")
	set.StringVar(&flags.boss, "boss", "", "a built-in boss's `name`")
	set.StringArrayVar(&flags.counts, "count", nil, "something that jokers count, as `key=n`; may be repeated: "+strings.Join(countKeys, ", "))
	set.BoolVar(&flags.best, "best", false, "find the best play of all the cards, and the best order of the jokers")
	set.BoolVar(&flags.bestOrder, "best-order", false, "find the best order of the jokers for this play")
	command.JSONFlag(set, &flags.asJSON)
	return cmd
}

func (f *scoreFlags) calculate() (*scoreSum, error) {
	play, playErr := summit.ParseCards(f.play)
	held, heldErr := summit.ParseCards(f.held + " " + f.hand)
	if err := errors.Join(playErr, heldErr); err != nil {
		return nil, err
	}
	choosing := f.best || f.hand != ""
	switch all := len(play) + len(held); {
	case f.hand != "" && f.play+f.held != "":
		return nil, errors.New("--hand is the whole hand, so it goes without --play and --held")
	case !choosing && (len(play) == 0 || len(play) > poker.MaxPlay):
		return nil, fmt.Errorf("--play takes 1 to %d cards, not %d; --hand finds the best play of more", poker.MaxPlay, len(play))
	case all == 0 || all > poker.MaxHandSize:
		return nil, fmt.Errorf("a hand has 1 to %d cards, not %d", poker.MaxHandSize, all)
	}
	scorer, err := f.scorer(len(play) + len(held))
	if err != nil {
		return nil, err
	}
	if choosing {
		play, held = nil, append(play, held...)
	}
	slices.SortFunc(play, summit.DisplayOrder)
	slices.SortFunc(held, summit.DisplayOrder)
	if play, held, err = summitplay.Solve(scorer, play, held, f.best || f.bestOrder); err != nil {
		return nil, err
	}
	return sumUp(scorer, play, held), nil
}

var countKeys = []string{"coins", "plays", "discards", "plays_made", "discards_made", "undrawn", "removed", "added", "marked", "a hand's name for its earlier plays"}

func (f *scoreFlags) scorer(dealt int) (*summit.Scorer, error) {
	rules := summit.Standard()
	s := &summit.Scorer{Plays: rules.Plays, Discards: rules.Discards, Undrawn: 52 - dealt}
	for _, word := range f.jokers {
		slots, err := jokersNamed(word)
		if s.Jokers = append(s.Jokers, slots...); err != nil {
			return nil, err
		}
	}
	if len(s.Jokers) > summit.MaxOwnJokers {
		return nil, fmt.Errorf("--jokers takes at most %d, not %d", summit.MaxOwnJokers, len(s.Jokers))
	}
	for _, setting := range f.levels {
		name, level, err := nameAndNumber(setting, 1, summit.MaxLevel)
		hand, handErr := summit.ParseHand(name)
		if err := errors.Join(err, handErr); err != nil {
			return nil, fmt.Errorf("--level takes hand=n, such as pair=3: %w", err)
		}
		s.Raised[hand] = level - 1
	}
	counts := []*int{&s.Coins, &s.Plays, &s.Discards, &s.PlaysMade, &s.DiscardsMade, &s.Undrawn, &s.Removed, &s.Added, &s.Marked}
	for _, setting := range f.counts {
		name, n, err := nameAndNumber(setting, 0, maxCount)
		hand, notHand := summit.ParseHand(name)
		switch at := slices.Index(countKeys[:len(counts)], strings.ReplaceAll(strings.ToLower(name), "-", "_")); {
		case err != nil:
			return nil, fmt.Errorf("--count takes key=n, such as coins=25: %w", err)
		case at >= 0:
			*counts[at] = n
		case notHand == nil:
			s.Played[hand] = n
		default:
			return nil, fmt.Errorf("--count: %.24q is not one of %s", name, strings.Join(countKeys, ", "))
		}
	}
	for hand, times := range s.Played {
		if times > 0 && s.PlaysMade > 0 {
			s.RungHands |= 1 << hand
		}
	}
	if s.Twist = rules.Content.Boss(f.boss); s.Twist == nil && f.boss != "" {
		return nil, fmt.Errorf("--boss: there is no boss %.30q", f.boss)
	}
	return s, nil
}

func nameAndNumber(setting string, least, most int) (string, int, error) {
	name, number, _ := strings.Cut(setting, "=")
	n, err := strconv.Atoi(strings.TrimSpace(number))
	if err != nil || n < least || n > most {
		return name, 0, fmt.Errorf("%.40q needs a whole number from %d to %d", setting, least, most)
	}
	return strings.TrimSpace(name), n, nil
}

// jokersNamed reads built-in names, or else a file.
func jokersNamed(word string) (slots []summit.Slot, err error) {
	unknown := ""
	for name := range strings.SplitSeq(word, ",") {
		growth, wrong := 0, error(nil)
		if strings.Contains(name, "=") {
			name, growth, wrong = nameAndNumber(name, 0, maxCount)
		}
		switch joker := summit.BuiltIn().Joker(name); {
		case joker != nil && wrong != nil:
			return nil, fmt.Errorf("--jokers: %w", wrong)
		case joker != nil:
			slots = append(slots, summit.Slot{Joker: joker, Growth: growth})
		case unknown == "":
			unknown = strings.TrimSpace(name)
		}
	}
	if unknown == "" {
		return slots, nil
	}
	jokers, err := rulesfile.ReadJokers(word, false)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("--jokers: %.60q is neither a file nor a built-in joker; 'feltwire jokers' lists those", unknown)
	}
	slots = nil
	for _, joker := range jokers {
		slots = append(slots, summit.Slot{Joker: joker})
	}
	return slots, err
}
