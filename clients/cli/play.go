package cli

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/line"
	"github.com/feltwire/feltwire/clients/cli/internal/screen"
	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/countflag"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/internal/wire"
)

const practiceChips = 1000 * chips.One

// tableFlags choose a table, so with any of them the menu has nothing to ask.
var tableFlags = []string{"game", "rules", "set", "table", "match", "league", "clock", "with-bots", "practice", "seed", "cards"}

type playFlags struct {
	terminal
	rules               rulesflag.Flags
	table, match, cards string
	league, buyIn       string
	clock               time.Duration
	bots                int
	practice            bool
	seed                uint64
	coaching            coach.Options
	counting            countflag.Flags
}

// Root returns bare `feltwire`, which is `feltwire play` with a menu before it.
func Root(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "feltwire",
		Short: "A card-table server for people and programs",
		Long: "Feltwire deals blackjack, Ladder and Summit, for play money, to people and to programs.\n" +
			"With no command it opens the game's menu, and takes every flag of play.",
		Example: "  feltwire                        open the menu\n" +
			"  feltwire play --coach           learn blackjack\n" +
			"  feltwire bot --rounds 10000     let a bot play\n" +
			"  feltwire serve --share          deal to friends",
	}
	addPlay(cmd, local, true)
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = !slices.Contains([]string{"lang", "plain", "ascii", "server", "name", "data"}, flag.Name)
	})
	return cmd
}

// Play returns `feltwire play`.
func Play(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Sit down at a table",
		Long: "Play seats you at a table of your own, or with --table at a shared one. A new player has 1,000 chips.\n\n" +
			"With --plain, --json, or input that is no terminal, it reads one command a line:\n" +
			"  anywhere    bet 10, sit-out, hint, refill, again, say TEXT, mute NAME, quit\n" +
			"  blackjack   hit, stand, double, split, surrender, continue, insure, decline, count,\n" +
			"              rescue, bet 10 pairs 5, odds\n" +
			"  Ladder      play As Kd, discard 2c 3h, remove 2c, copy As, pass, end, deck, hands\n" +
			"  Summit      play, discard or preview As Kd, buy 2, sell 1, sell-charm 1, use 1 As, arrange 2 1 3,\n" +
			"              reroll, next, end, shop, jokers, boss, deck, hands",
		Example: "  feltwire play --coach --with-bots 3\n" +
			"  feltwire play --rules high-roller\n" +
			"  feltwire play --game summit\n" +
			"  feltwire play --table friday --lang ko\n" +
			"  printf 'bet 10\\nhit\\nstand\\n' | feltwire play --cards '5s Td 6h 7c 9d' --json",
		Args: cobra.NoArgs,
	}
	addPlay(cmd, local, false)
	return cmd
}

func addPlay(cmd *cobra.Command, local connect.Local, menu bool) {
	f, flags := &playFlags{}, cmd.Flags()
	f.rules.AddGame(flags)
	f.rules.Add(flags)
	flags.StringVar(&f.table, "table", "", "share the table of this `name`, which is created if need be")
	command.FromEnv(flags, "table")
	flags.StringVar(&f.match, "match", "", "enter the match of this `name`, or return to it")
	flags.StringVar(&f.league, "league", "", "queue for one rated match in the league of this `name`, or return to it")
	flags.StringVar(&f.buyIn, "buy-in", "", "with --match, enter without being asked, but only if the buy-in is these `chips`")
	flags.DurationVar(&f.clock, "clock", 0, "betting window and turn clock of a shared table that you create (default 15s and 20s)")
	flags.IntVar(&f.bots, "with-bots", 0, "seat `N` bots beside you, up to 6")
	flags.BoolVar(&f.coaching.Speaks, "coach", false, "point out each mistake, and what it cost")
	flags.BoolVar(&f.coaching.ByCount, "by-count", false, "have hints and the coach go by the count, not by basic strategy alone; the flags of a counter imply it")
	f.counting.AddPlay(flags)
	f.counting.AddBets(flags, "the minimum bet")
	flags.BoolVar(&f.practice, "practice", false, "play for 1,000 notional chips, and keep no history")
	flags.Uint64Var(&f.seed, "seed", 0, "fix the shuffles; implies --practice")
	flags.StringVar(&f.cards, "cards", "", "deal this `list` first, such as 'As Td 7h'; implies --practice")
	f.addScreenFlags(cmd)
	f.attach(cmd, func() error {
		plan, err := f.plan(flags)
		if err != nil {
			return err
		}
		if f.match != "" && plan.BuyInCents == nil && !f.json && isTerminal(cmd.InOrStdin()) {
			cents, agreed, err := f.agreeToBuyIn(cmd, f.match)
			if !agreed {
				return err
			}
			plan.BuyInCents = &cents
		}
		f.rules.WarnOfPayTables(cmd)
		opensMenu := menu && !slices.ContainsFunc(tableFlags, flags.Changed)
		f.recallPlay(flags, &plan.Coaching, opensMenu && f.fullScreen(cmd))
		return f.sit(cmd, plan, opensMenu)
	})
	f.addDealerFlags(cmd, local)
	complete(cmd, "game", rulesflag.GameNames()...)
	completeRules(cmd)
}

func (f *playFlags) plan(flags *pflag.FlagSet) (plan seat.Plan, err error) {
	for _, contest := range []string{"match", "league"} {
		if err := command.Excludes(flags, contest, tableFlags...); err != nil {
			return plan, err
		}
	}
	game := f.rules.Game().Info()
	switch {
	case f.bots < 0 || f.bots > seat.MaxBots:
		return plan, usage.Errorf("--with-bots is from 0 to %d, not %d", seat.MaxBots, f.bots)
	case f.bots > 0 && game.MaxSeats == 1:
		return plan, usage.Errorf("%s is a solo game, so it has no room for --with-bots", game.Title)
	case f.buyIn != "" && f.match == "":
		return plan, usage.Errorf("--buy-in needs --match")
	case flags.Changed("clock") && f.table == "" && f.bots == 0:
		return plan, usage.Errorf("--clock needs --table or --with-bots: a table of your own has no clock")
	}
	f.coaching.ByCount = f.coaching.ByCount || f.counting.Given()
	if f.coaching.Counting, err = f.counting.Options(); err != nil {
		return plan, err
	}
	settings := &dealerv1.Settings{}
	if f.rules.Given() {
		if settings.Rules, err = f.rules.Proto(); err != nil {
			return plan, err
		}
	}
	if flags.Changed("clock") {
		settings.BettingWindow, settings.TurnClock = durationpb.New(f.clock), durationpb.New(f.clock)
	}
	if f.practice || flags.Changed("seed") || flags.Changed("cards") {
		stacked, err := game.ParseCards(f.cards)
		if err != nil {
			return plan, usage.Errorf("--cards: %w", err)
		}
		settings.Practice = &dealerv1.Practice{BalanceCents: int64(practiceChips), Cards: wire.Cards(stacked)}
		if flags.Changed("seed") && game.TellsSeeds { // a run's summary gives the seed that deals it again
			settings.Practice.Seed = &f.seed
		} else if flags.Changed("seed") {
			settings.Practice.Seed = new(sdk.SeatSeed(f.seed, 0))
		}
	}
	plan = seat.Plan{Join: &dealerv1.Join{Table: f.table, Match: cmp.Or(f.match, f.league), Settings: settings}, League: f.league != "", Coaching: f.coaching}
	if f.buyIn != "" {
		cents, err := parseCents("--buy-in", f.buyIn)
		if err != nil {
			return plan, err
		}
		plan.BuyInCents = &cents
	}
	return plan.WithBots(f.bots), nil
}

// sit plays or watches one table, or with the menu as many as the player chooses.
func (t *terminal) sit(cmd *cobra.Command, plan seat.Plan, menu bool) error {
	if t.fullScreen(cmd) && menu {
		return screen.Menu(cmd.Context(), t.screen(), plan.Coaching)
	} else if t.fullScreen(cmd) {
		return screen.Table(cmd.Context(), t.screen(), plan)
	}
	plan.Coaching.Grades = plan.Coaching.Speaks || !t.json && isTerminal(cmd.InOrStdin())
	sitting, err := t.lobby.Sit(cmd.Context(), t.words, plan)
	if err != nil {
		return err
	}
	summary, err := line.Play(cmd.Context(), sitting, cmd.InOrStdin(), t.lines(cmd.OutOrStdout()))
	t.memory.NoteTable(sitting.Table)
	return errors.Join(err, t.book().Note(summary.Report))
}
