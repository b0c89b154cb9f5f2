package admin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/game/chips"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const maxPage = 1000

func members(ctx context.Context, client *sdk.Client, query string) (all []*dealerv1.Member, err error) {
	for request := (&dealerv1.ListMembersRequest{Query: strings.ToValidUTF8(query, "?"), PageSize: maxPage}); ; {
		page, err := client.Admin().ListMembers(ctx, request)
		all = append(all, page.GetMembers()...)
		if request.PageToken = page.GetNextPageToken(); request.PageToken == "" {
			return all, err
		}
	}
}

func tagged(m *dealerv1.Member) string { return m.Player.GetName() + "#" + m.Player.GetTag() }

// lookUp returns the player whose id or NAME#TAG is the query, or else those whose name it is, or with inPart has it.
func lookUp(ctx context.Context, client *sdk.Client, query string, inPart bool) ([]*dealerv1.Member, error) {
	name := query
	if at := strings.LastIndexByte(query, '#'); at > 0 {
		name = query[:at]
	}
	found, err := members(ctx, client, name)
	for _, matches := range []func(*dealerv1.Member) bool{
		func(m *dealerv1.Member) bool { return m.Player.GetId() == query || strings.EqualFold(tagged(m), query) },
		func(m *dealerv1.Member) bool { return m.Player.GetName() == query },
		func(*dealerv1.Member) bool { return inPart && name == query },
	} {
		if err == nil && slices.ContainsFunc(found, matches) {
			return slices.DeleteFunc(found, func(m *dealerv1.Member) bool { return !matches(m) }), nil
		}
	}
	if err == nil {
		err = usage.Errorf("no player has the id or the name %q", query)
	}
	return nil, err
}

func list(all []*dealerv1.Member) (string, fields) {
	rows, objects := [][]any{{"ID", "BALANCE", "REFILLS", "LAST VISIT", "STATUS", "NAME"}}, []fields{}
	for _, m := range all {
		object := fields{
			"id": m.Player.GetId(), "name": m.Player.GetName(), "tag": m.Player.GetTag(), "refills": m.Player.GetRefills(),
			"banned": m.Banned, "muted": m.Muted, "balance": nil, "last_visit": nil,
		}
		balance, visit, status := "?", "?", "-"
		if m.BalanceCents != nil {
			object["balance"], balance = chips.Chips(m.GetBalanceCents()), chips.Chips(m.GetBalanceCents()).String()
		}
		if m.LastSeenAt != nil {
			object["last_visit"], visit = m.LastSeenAt.AsTime(), when(m.LastSeenAt.AsTime())
		}
		if m.Banned {
			status = "banned"
		} else if m.Muted {
			status = "muted"
		}
		rows, objects = append(rows, []any{m.Player.GetId(), balance, m.Player.GetRefills(), visit, status, tagged(m)}), append(objects, object)
	}
	return columns(rows), fields{"players": objects}
}

func when(at time.Time) string { return at.Local().Format("2006-01-02 15:04") }

func listPlayers(ctx context.Context, client *sdk.Client, _ []string) (string, any, error) {
	all, err := members(ctx, client, "")
	text, object := list(all)
	return text, object, err
}

func find(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	found, err := lookUp(ctx, client, args[0], true)
	text, object := list(found)
	return text, object, err
}

// forPlayer gives a job the player's id in place of its first argument.
func forPlayer(do job) job {
	return func(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
		found, err := lookUp(ctx, client, args[0], false)
		if err != nil {
			return "", nil, err
		}
		if len(found) > 1 {
			text, _ := list(found)
			return "", nil, usage.Errorf("%d players are named %q; give one's id, or NAME#TAG:\n%s", len(found), args[0], text)
		}
		return do(ctx, client, append([]string{found[0].Player.GetId()}, args[1:]...))
	}
}

func takeBack(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	amount, err := chips.Parse(args[1])
	if err != nil {
		return "", nil, usage.Mark(err)
	}
	taken, err := client.Admin().TakeChips(ctx, &dealerv1.TakeChipsRequest{PlayerId: args[0], AmountCents: int64(amount)})
	balance := chips.Chips(taken.GetBalanceCents())
	return fmt.Sprintf("took back %s; the balance is %s", amount, balance), fields{"player_id": args[0], "balance": balance}, err
}

func kick(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	_, err := client.Admin().Kick(ctx, &dealerv1.KickRequest{PlayerId: args[0]})
	return "player " + args[0] + " is leaving every table", fields{"player_id": args[0]}, err
}

func setMuted(muted bool, outcome string) job {
	return func(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
		_, err := client.Admin().SetMuted(ctx, &dealerv1.SetMutedRequest{PlayerId: args[0], Muted: muted})
		return "player " + args[0] + " " + outcome, fields{"player_id": args[0], "muted": muted}, err
	}
}
