package admin

import (
	"cmp"
	"context"
	"strings"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// listTables prints the names that `close` and `cancel-match` take.
func listTables(ctx context.Context, client *sdk.Client, _ []string) (string, any, error) {
	var lines []string
	tables, matches := []string{}, []string{}
	for request := (&dealerv1.ListTablesRequest{}); ; {
		page, err := client.Dealer().ListTables(ctx, request)
		if err != nil {
			return "", nil, err
		}
		for _, table := range page.Tables {
			tables, lines = append(tables, table.Name), append(lines, "table  "+table.Name)
		}
		if request.PageToken = page.NextPageToken; request.PageToken == "" {
			break
		}
	}
	latest, err := client.Dealer().ListMatches(ctx, &dealerv1.ListMatchesRequest{})
	for _, match := range latest.GetMatches() {
		matches, lines = append(matches, match.Name), append(lines, "match  "+match.Name)
	}
	return cmp.Or(strings.Join(lines, "\n"), "there is no listed table and no match"), fields{"tables": tables, "matches": matches}, err
}
