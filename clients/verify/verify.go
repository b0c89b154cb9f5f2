// Package verify is the command that checks players' past rounds against the dealer's commitments.
package verify

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/clients/internal/fairness"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

type options struct {
	connect.Flags
	all, asJSON bool
	export      string
}

// Command returns `feltwire verify`.
func Command(local connect.Local) *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check your past rounds against the dealer's commitments",
		Long: "Verify recomputes each retired shoe from its secret and seeds, and replays your staked rounds on it to check\n" +
			"every card and payout. It holds the dealer to the commitments that play noted in the data folder before you bet.\n" +
			"It exits with 1 if any shoe fails.\n\n" +
			"JSON has verified, pending, failed, unnoted, rounds, missing_rounds, damaged_notes and the first 20 failures.\n\n" +
			"The evidence file is a JSON array with one object for each of a seat's rounds. Bytes are in hex, and amounts are\n" +
			"in hundredths of a chip. A lost connection or a restore can leave several notes for a round, and the record must\n" +
			"agree with one bet and one result among them.\n\n" +
			"  table, round, position       which seat's round this is\n" +
			"  game, rules                  the game's name, and every rule by its key\n" +
			"  shoe                         id and seeds; once it is retired, also algorithm, commitment and secret\n" +
			"  cards_before                 how many cards earlier rounds drew from the shoe\n" +
			"  bets                         every seat's position, cents and any side_bets, as cents by name\n" +
			"  moves                        every seat's moves in order, as line mode reads them\n" +
			"  cards                        the cards in the order drawn: one text for blackjack, or one for each rung\n" +
			"  decks                        where the game records it, each rung's starting deck, in display order\n" +
			"  staked_cents, payout_cents   this seat's result\n" +
			"  noted                        the notes' bets (shoe, commitment, seed, cents, side_bets, rules) and\n" +
			"                               results (cards, staked_cents, payout_cents)",
		Example: "  feltwire verify\n  feltwire verify --all\n  feltwire verify --export evidence.json && python3 tools/verify.py evidence.json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			found, err := o.verify(cmd.Context(), local)
			if err != nil {
				return err
			}
			if o.asJSON {
				err = command.PrintJSON(cmd, found)
			} else {
				describe(cmd.OutOrStdout(), found)
			}
			if found.Failed > 0 {
				return fmt.Errorf("%s failed verification", count(found.Failed, "shoe"))
			}
			return err
		},
	}
	o.Add(cmd.Flags())
	cmd.Flags().BoolVar(&o.all, "all", false, "check every player and bot whose token is saved in --data, in place of --name")
	cmd.Flags().StringVar(&o.export, "export", "", "also write the evidence to this JSON `file`, for another verifier")
	command.JSONFlag(cmd.Flags(), &o.asJSON)
	return cmd
}

func (o *options) verify(ctx context.Context, local connect.Local) (found fairness.Report, err error) {
	dealer, err := o.Open(ctx, local)
	if err != nil {
		return found, err
	}
	defer dealer.Close()
	var export io.Writer
	if o.export != "" {
		file, openErr := os.Create(o.export)
		if openErr != nil {
			return found, usage.Errorf("--export: %w", openErr)
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		export = file
	}
	inspection := fairness.NewInspection(o.Data, export)
	if err := o.inspect(ctx, dealer, inspection); err != nil {
		return found, err
	}
	return inspection.Finish()
}

func (o *options) inspect(ctx context.Context, dealer *connect.Dealer, inspection *fairness.Inspection) error {
	if !o.all {
		player, err := dealer.Player(ctx)
		if err != nil {
			return err
		}
		return inspection.Add(ctx, player.Dealer(), player.Token())
	}
	names, err := dealer.SavedNames()
	if err != nil {
		return err
	}
	players, err := dealer.Players(ctx, names)
	if err != nil {
		return err
	}
	for i, player := range players {
		if err := inspection.Add(ctx, player.Dealer(), player.Token()); err != nil {
			return fmt.Errorf("%s: %w", names[i], err)
		}
	}
	return nil
}

func describe(out io.Writer, r fairness.Report) {
	for _, failed := range r.Failures {
		fmt.Fprintf(out, "FAILED shoe %.32s, round %d: %s\n", failed.Shoe, failed.Round, failed.Reason)
	}
	if more := r.Failed - len(r.Failures); more > 0 {
		fmt.Fprintf(out, "... and %d more\n", more)
	}
	fmt.Fprintf(out, "%s from %s: %d verified, %d pending, %d failed\n",
		count(r.Rounds, "round"), count(r.Verified+r.Pending+r.Failed, "shoe"), r.Verified, r.Pending, r.Failed)
	if r.Rounds == 0 {
		fmt.Fprintln(out, "There are no staked rounds to check. Practice keeps no history, and a bot's rounds need its --name, or --all.")
	}
	if r.Pending > 0 {
		fmt.Fprintln(out, "A pending shoe is still in play. Its secret is revealed at the cut card, or when the last player leaves. A daily run's is revealed after its day.")
	}
	if r.Unnoted > 0 {
		fmt.Fprintf(out, "No commitment was noted here for %d of the verified shoes: a bot or another machine played them.\n"+
			"Their cards and payouts agree with the commitment that the dealer shows now, which does not prove that it came first.\n", r.Unnoted)
	}
	if r.MissingRounds > 0 {
		fmt.Fprintf(out, "Not checked: %s that you played and the dealer's history lacks.\n"+
			"A dealer loses rounds honestly only if it prunes old ones, or was restored from a backup.\n", count(r.MissingRounds, "round"))
	}
	if r.DamagedNotes > 0 {
		fmt.Fprintf(out, "Skipped: %s of the notebook that could not be read.\n", count(r.DamagedNotes, "line"))
	}
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
