package admin

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/printable"
)

func listActions(ctx context.Context, client *sdk.Client, _ []string) (string, any, error) {
	page, err := client.Admin().ListActions(ctx, &dealerv1.ListActionsRequest{PageSize: maxPage})
	rows, objects := [][]any{{"WHEN", "ACTION", "PLAYER", "DETAIL"}}, []fields{}
	for _, a := range slices.Backward(page.GetActions()) {
		detail := strings.TrimSpace(a.PlayerName + " " + a.Detail)
		rows = append(rows, []any{when(a.At.AsTime()), a.Action, cmp.Or(a.PlayerId, "-"), detail})
		objects = append(objects, fields{"at": a.At.AsTime(), "action": a.Action, "player_id": a.PlayerId, "player_name": a.PlayerName, "detail": a.Detail})
	}
	return columns(rows), fields{"actions": objects}, err
}

// columns lines up rows. Names belong in the last column, since their width on a terminal is not their length.
func columns(rows [][]any) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = printable.Text(fmt.Sprint(cell))
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	_ = table.Flush() // a Builder never fails
	return strings.TrimSuffix(text.String(), "\n")
}
