package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/cli/internal/club"
	"github.com/feltwire/feltwire/clients/cli/internal/history"
	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func exportCommand(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use: "export", Short: "Print your player, devices, record and history as one JSON object", Args: cobra.NoArgs,
		Example: "  feltwire account export > me.json",
	}
	t := &terminal{}
	t.attach(cmd, func() error { return t.export(cmd.Context(), cmd.OutOrStdout()) })
	t.addDealerFlags(cmd, local)
	return cmd
}

func (t *terminal) export(ctx context.Context, to io.Writer) error {
	a, err := t.account(ctx)
	if err != nil {
		return err
	}
	stats, err := t.stats(ctx)
	if err != nil {
		return err
	}
	leagues, err := t.leagueRecords(ctx)
	if err != nil {
		return err
	}
	head, err := json.Marshal(struct {
		account
		Stats   club.Stats          `json:"stats"`
		Leagues []club.LeagueRecord `json:"leagues"`
	}{a, stats, leagues})
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(to, exportBufferBytes)
	fmt.Fprintf(out, `%s,"history":`, head[:len(head)-1])
	if err := t.withHistory(ctx, 0, func(lines iter.Seq[history.Line]) error { return t.writeHistory(out, lines) }); err != nil {
		return err // unfinished, so that a part cannot pass for the whole
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

// leagueRecords returns the player's record in each league in which they have finished a match.
func (t *terminal) leagueRecords(ctx context.Context) ([]club.LeagueRecord, error) {
	_, client, err := t.lobby.Open(ctx)
	if err != nil {
		return nil, err
	}
	listed, err := client.Dealer().ListLeagues(ctx, &dealerv1.ListLeaguesRequest{Limit: leaguePageSize})
	if err != nil {
		return nil, err
	}
	records := []club.LeagueRecord{}
	for _, league := range listed.GetLeagues() {
		if league.GetMembers() == 0 {
			continue
		}
		member, err := client.Dealer().GetLeagueMember(ctx, &dealerv1.GetLeagueMemberRequest{League: league.GetName()})
		if err != nil {
			return nil, err
		}
		if member.GetStanding().GetMatches() > 0 {
			records = append(records, club.NewLeagueRecord(league, member))
		}
	}
	return records, nil
}
