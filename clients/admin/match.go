package admin

import (
	"context"
	"fmt"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func cancelMatch(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	answer, err := client.Dealer().CancelMatch(ctx, &dealerv1.CancelMatchRequest{Name: args[0]})
	name := answer.GetMatch().GetName()
	return fmt.Sprintf("match %q is cancelled, and its buy-ins are back", name), fields{"match": name}, err
}
