package admin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/printable"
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

func tagged(p *dealerv1.Player) string { return p.GetName() + "#" + p.GetTag() }

// lookUp returns the players whose NAME#TAG, name or id is the query. One player's stored name may be another's NAME#TAG,
// and then both are returned, so that the operator never acts on the wrong one.
func lookUp(ctx context.Context, client *sdk.Client, query string) ([]*dealerv1.Player, error) {
	var players []*dealerv1.Player
	if at := strings.LastIndexByte(query, '#'); at > 0 {
		found, err := client.Admin().FindPlayers(ctx, &dealerv1.FindPlayersRequest{Query: query[:at]})
		players = slices.DeleteFunc(found.GetPlayers(), func(p *dealerv1.Player) bool { return !strings.EqualFold(tagged(p), query) })
		if err != nil || len(players) > 0 && !printable.IsName(query) { // The query is too long to be a name as well.
			return players, err
		}
	}
	found, err := client.Admin().FindPlayers(ctx, &dealerv1.FindPlayersRequest{Query: query})
	return append(players, found.GetPlayers()...), err
}

func nobody(query string) error { return usage.Errorf("no player has the id or the name %q", query) }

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
		rows, objects = append(rows, []any{m.Player.GetId(), balance, m.Player.GetRefills(), visit, status, tagged(m.Player)}), append(objects, object)
	}
	return columns(rows), fields{"players": objects}
}

func when(at time.Time) string { return at.Local().Format("2006-01-02 15:04") }

func listPlayers(ctx context.Context, client *sdk.Client, _ []string) (string, any, error) {
	all, err := members(ctx, client, "")
	text, object := list(all)
	return text, object, err
}

// find takes whole matches before parts, so that it shows whom the other jobs would act on.
func find(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	whole, err := lookUp(ctx, client, args[0])
	if err != nil {
		return "", nil, err
	}
	query := args[0]
	if len(whole) == 1 {
		query = whole[0].GetId()
	} else if len(whole) > 1 {
		query = whole[0].GetName() // Any other name among them begins with this one.
	}
	found, err := members(ctx, client, query)
	if len(whole) > 1 {
		found = slices.DeleteFunc(found, func(m *dealerv1.Member) bool {
			return !slices.ContainsFunc(whole, func(p *dealerv1.Player) bool { return p.GetId() == m.Player.GetId() })
		})
	}
	if err == nil && len(found) == 0 {
		err = nobody(args[0])
	}
	text, object := list(found)
	return text, object, err
}

// forPlayer gives a job the player's id in place of its first argument.
func forPlayer(do job) job {
	return func(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
		players, err := lookUp(ctx, client, args[0])
		switch {
		case err != nil:
			return "", nil, err
		case len(players) == 0:
			return "", nil, nobody(args[0])
		case len(players) == 1:
			return do(ctx, client, append([]string{players[0].GetId()}, args[1:]...))
		}
		var rows [][]any
		for _, player := range players {
			rows = append(rows, []any{player.GetId(), tagged(player)})
		}
		return "", nil, usage.Errorf("%d players are named %q; give one's id, or NAME#TAG:\n%s", len(players), args[0], columns(rows))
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
