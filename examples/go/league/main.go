// Command league is a bot for matches. In the arena it plays at FELTWIRE_TABLE, and otherwise in the league that it is given.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func answer(turn sdk.Turn) *dealerv1.Command {
	hand, at, limits := turn.Prompt.GetBlackjack(), turn.Prompt.GetMatch(), turn.Prompt.GetBet()
	if limits != nil { // In the last five rounds, it bets enough to pass the leader by 10 chips.
		behind := slices.Max(at.StacksCents) - at.StacksCents[at.Own]
		if behind == 0 || at.RoundsLeft > 5 {
			return sdk.Bet(limits.MinCents)
		}
		return sdk.Bet(min(max(behind/100*100+1000, limits.MinCents), limits.MaxCents))
	}
	dealerIsWeak := hand.Upcard/4 >= 2 && hand.Upcard/4 <= 6
	switch {
	case slices.Contains(hand.Actions, blackjackv1.Action_ACTION_DECLINE):
		return sdk.Blackjack(blackjackv1.Action_ACTION_DECLINE)
	case hand.Total < 12, hand.Total < 17 && !dealerIsWeak, hand.Total < 18 && hand.Soft:
		return sdk.Blackjack(blackjackv1.Action_ACTION_HIT)
	}
	return sdk.Blackjack(blackjackv1.Action_ACTION_STAND)
}

func main() {
	league, matches := flag.String("league", "quick", "the league to play in"), flag.Int("matches", 1, "how many matches to play")
	flag.Parse()
	ctx := context.Background()
	dealer, err := sdk.Dial(cmp.Or(os.Getenv("FELTWIRE_SERVER"), "127.0.0.1:2121"))
	check(err)
	player := dealer.WithToken(os.Getenv("FELTWIRE_TOKEN"))
	if table := os.Getenv("FELTWIRE_TABLE"); table != "" {
		if _, err := player.RunTurns(ctx, &dealerv1.Join{Table: table}, 0, answer); sdk.Reason(err) != dealerv1.Reason_REASON_TABLE_CLOSED {
			check(err)
		}
		return
	}
	player, err = player.Register(ctx, "mybot")
	check(err)
	for range *matches {
		outcome, err := player.RunMatch(ctx, *league, answer)
		check(err)
		fmt.Printf("place %d, rating %.0f\n", outcome.Own.GetPlace(), outcome.Own.GetRatingAfter().GetValue())
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
