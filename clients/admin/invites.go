package admin

import (
	"context"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

func invite(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	if args[0] == "" { // which would rotate the shared one
		return "", nil, usage.Errorf("an invite needs the name of whom it is for")
	}
	issued, err := client.Admin().IssueInvite(ctx, &dealerv1.IssueInviteRequest{Name: args[0]})
	return issued.GetInvite(), fields{"name": args[0], "invite": issued.GetInvite()}, err
}

func rotateInvite(ctx context.Context, client *sdk.Client, _ []string) (string, any, error) {
	issued, err := client.Admin().IssueInvite(ctx, &dealerv1.IssueInviteRequest{})
	return issued.GetInvite(), fields{"invite": issued.GetInvite()}, err
}

func revokeInvite(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	_, err := client.Admin().RevokeInvite(ctx, &dealerv1.RevokeInviteRequest{Name: args[0]})
	return "the invite is revoked", fields{"name": args[0]}, err
}

func listInvites(ctx context.Context, client *sdk.Client, _ []string) (string, any, error) {
	listed, err := client.Admin().ListInvites(ctx, &dealerv1.ListInvitesRequest{})
	rows, objects := [][]any{{"ISSUED", "STATE", "PLAYER", "FOR"}}, []fields{}
	for _, i := range listed.GetInvites() {
		state, player := "open", "-"
		if i.Revoked {
			state = "revoked"
		} else if i.PlayerId != "" {
			state, player = "used", i.PlayerId
		}
		rows = append(rows, []any{when(i.IssuedAt.AsTime()), state, player, i.Name})
		objects = append(objects, fields{"name": i.Name, "issued_at": i.IssuedAt.AsTime(), "state": state, "player_id": i.PlayerId})
	}
	return columns(rows), fields{"invites": objects}, err
}
