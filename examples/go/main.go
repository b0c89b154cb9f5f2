// Command bot plays blackjack through the Feltwire SDK. docs/bots.md says how to run it.
//
// Alone, it registers and plays 1,000 practice rounds. Given FELTWIRE_TABLE, it plays there until the table closes.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// decide plays examples/simple.csv.
func decide(hand *blackjackv1.Question) blackjackv1.Action {
	legal := func(action blackjackv1.Action) bool { return slices.Contains(hand.GetActions(), action) }
	total, upcard := hand.GetTotal(), min(int32(hand.GetUpcard())/4, 10)
	if upcard == 1 {
		upcard = 11
	}
	switch {
	case legal(blackjackv1.Action_ACTION_DECLINE):
		return blackjackv1.Action_ACTION_DECLINE
	case legal(blackjackv1.Action_ACTION_CONTINUE):
		return blackjackv1.Action_ACTION_CONTINUE
	case (total == 10 || total == 11) && upcard < total && legal(blackjackv1.Action_ACTION_DOUBLE):
		return blackjackv1.Action_ACTION_DOUBLE
	case !legal(blackjackv1.Action_ACTION_HIT):
		return blackjackv1.Action_ACTION_STAND
	case total < 12, total < 17 && upcard >= 7, total < 18 && hand.GetSoft():
		return blackjackv1.Action_ACTION_HIT
	default:
		return blackjackv1.Action_ACTION_STAND
	}
}

func answer(prompt *dealerv1.Prompt) *dealerv1.Command {
	if hand := prompt.GetBlackjack(); hand != nil {
		return sdk.Blackjack(decide(hand))
	}
	return nil // the SDK bets the minimum
}

func run(ctx context.Context) error {
	dealer, err := sdk.Dial(cmp.Or(os.Getenv("FELTWIRE_SERVER"), "127.0.0.1:2121"))
	if err != nil {
		return err
	}
	player := dealer.WithToken(os.Getenv("FELTWIRE_TOKEN"))
	if player.Token() == "" {
		if player, err = dealer.Register(ctx, "Go bot"); err != nil {
			return err
		}
	}

	join, rounds := &dealerv1.Join{Table: os.Getenv("FELTWIRE_TABLE"), PromptsOnly: true}, 0
	if join.Table == "" {
		join.Settings, rounds = &dealerv1.Settings{Practice: &dealerv1.Practice{}}, 1000
	}
	totals, err := player.Run(ctx, join, rounds, answer)
	if err != nil && sdk.Reason(err) != dealerv1.Reason_REASON_TABLE_CLOSED {
		return err
	}
	fmt.Printf("%d rounds, net %.2f chips\n", totals.Rounds, float64(totals.NetCents)/100)
	return nil
}

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}
