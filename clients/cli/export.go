package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/cli/internal/club"
	"github.com/feltwire/feltwire/clients/cli/internal/games"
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
	head, err := json.Marshal(struct {
		account
		Stats club.Stats `json:"stats"`
	}{a, stats})
	if err != nil {
		return err
	}
	var failure error
	out := bufio.NewWriter(to)
	fmt.Fprintf(out, `%s,"history":`, head[:len(head)-1])
	err = writeRounds(out, func(yield func(games.Entry) bool) {
		failure = t.lobby.EachRound(ctx, 0, func(number int, round *dealerv1.Round) bool { return yield(games.Recall(t.words, number, round)) })
	})
	if err = errors.Join(failure, err); err != nil {
		return err // unfinished, so that a part cannot pass for the whole
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}
