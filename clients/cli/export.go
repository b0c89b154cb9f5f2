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
	out := bufio.NewWriter(to)
	fmt.Fprintf(out, `%s,"history":`, head[:len(head)-1])
	if err := t.withHistory(ctx, 0, func(lines iter.Seq[history.Line]) error { return t.writeHistory(out, lines) }); err != nil {
		return err // unfinished, so that a part cannot pass for the whole
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}
