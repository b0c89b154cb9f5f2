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

func deleteLeague(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	_, err := client.Dealer().DeleteLeague(ctx, &dealerv1.DeleteLeagueRequest{Name: args[0]})
	return fmt.Sprintf("league %q is deleted", args[0]), fields{"league": args[0]}, err
}
