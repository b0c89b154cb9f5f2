package books

import (
	"context"
	"fmt"
	"io"
	"text/tabwriter"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Report is what an audit found.
type Report struct {
	OK            bool        `json:"ok"`
	OpenWagers    int64       `json:"open_wagers"`
	SettledWagers int64       `json:"settled_wagers"`
	PlayersNet    chips.Chips `json:"players_net"`
	OpenStakes    chips.Chips `json:"open_stakes"`
	Granted       chips.Chips `json:"granted"`
	Accounts      int64       `json:"accounts"`
	Entries       int64       `json:"entries"`
	LedgerID      string      `json:"ledger_id"`
	Problems      []string    `json:"problems"`
}

// Audit has the books recomputed. Books that are wrong are no error here: see Report.Err.
func (s Source) Audit(ctx context.Context) (report Report, err error) {
	err = s.Do(ctx, func(client ledgerv1.LedgerServiceClient) error {
		found, err := client.Audit(ctx, &ledgerv1.AuditRequest{})
		report = Report{
			OK: found.GetOk(), OpenWagers: found.GetOpenWagers(), SettledWagers: found.GetSettledWagers(),
			PlayersNet: chips.Chips(found.GetPlayersNetCents()), OpenStakes: chips.Chips(found.GetOpenStakesCents()),
			Granted: chips.Chips(found.GetGrantedCents()), Accounts: found.GetAccounts(),
			Entries: found.GetMark().GetSequence(), LedgerID: found.GetMark().GetLedgerId(),
			Problems: append([]string{}, found.GetProblems()...),
		}
		return err
	})
	return report, err
}

// Err returns an error if the books are wrong.
func (r Report) Err() error {
	if len(r.Problems) == 0 {
		return nil
	}
	return fmt.Errorf("the books are wrong: %s", r.Problems[0])
}

// Print writes the report for a person.
func (r Report) Print(to io.Writer) error {
	table := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "ledger\t%s\nentries\t%d\naccounts\t%d\ngranted\t%s\n", r.LedgerID, r.Entries, r.Accounts, r.Granted)
	fmt.Fprintf(table, "open wagers\t%d, holding %s\nsettled wagers\t%d\nplayers' net\t%s\n", r.OpenWagers, r.OpenStakes, r.SettledWagers, r.PlayersNet)
	for _, problem := range r.Problems {
		fmt.Fprintf(table, "problem\t%s\n", problem)
	}
	if r.OK {
		fmt.Fprintln(table, "The books are right.")
	}
	return table.Flush()
}
