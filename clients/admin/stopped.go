package admin

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func listStopped(ctx context.Context, client *sdk.Client, _ []string) (string, any, error) {
	listed, err := client.Admin().ListStoppedTables(ctx, &dealerv1.ListStoppedTablesRequest{})
	var lines []string
	objects := []fields{}
	for _, stopped := range listed.GetTables() {
		lines = append(lines, fmt.Sprintf("%s  %q", stopped.Key, stopped.Cause))
		objects = append(objects, fields{"table": stopped.Key, "id": stopped.GetTable().GetId(), "cause": stopped.Cause})
	}
	return cmp.Or(strings.Join(lines, "\n"), "no table is stopped"), fields{"tables": objects}, err
}
