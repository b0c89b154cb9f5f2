package blackjack_test

import (
	"context"
	"fmt"
	"log"

	"github.com/feltwire/feltwire/blackjack"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func ExampleEdge() {
	rules := must(blackjack.Preset("vegas"))
	fmt.Printf("%v: %+.4f%%\n", rules, 100*must(blackjack.Edge(rules)))
	// Output: vegas: -0.4590%
}

func ExampleRules_With() {
	var classic blackjack.Rules
	fmt.Println(must(classic.With("natural_pays", "6:5")))
	_, err := classic.With("hole_card", "maybe")
	fmt.Println(err)
	// Output:
	// classic natural_pays=6:5
	// hole_card cannot be "maybe": it takes peek, none or shown
}

func ExampleAdvise() {
	hand, upcard := must(blackjack.ParseCards("T 2")), must(blackjack.ParseCards("4"))[0]
	advice := must(blackjack.Advise(blackjack.Rules{}, hand, upcard, must(blackjack.ParseCards("5 5 6 6 3"))...))
	fmt.Printf("%s, for %+.4f against %+.4f\n", advice.Best, advice.Values[blackjack.Stand], advice.Values[blackjack.Hit])
	// Output: stand, for -0.1949 against -0.2057
}

func ExampleBasicChart() {
	for _, row := range must(blackjack.BasicChart(blackjack.Rules{})).Table() {
		if row[0] == "hand" || row[0] == "soft 18" {
			fmt.Println(row)
		}
	}
	// Output:
	// [hand 2 3 4 5 6 7 8 9 10 A]
	// [soft 18 S Ds Ds Ds Ds S S H H H]
}

func ExampleGame() {
	var rules blackjack.Rules
	chart := must(blackjack.BasicChart(rules))
	game := must(blackjack.NewGame(rules, 1, must(blackjack.ParseCards("8s 6d 8h Tc 3c Kd 9s 2h"))...))
	if err := game.Deal(10 * blackjack.Chip); err != nil {
		log.Fatal(err)
	}
	for q, open := game.Question(); open; q, open = game.Question() {
		action := chart.Decide(q)
		fmt.Println(q.Cards, "against", q.Upcard, action)
		if err := game.Apply(action); err != nil {
			log.Fatal(err)
		}
	}
	result, _ := game.Result()
	fmt.Println(result.Hands, "against", result.Dealer, "wins", result.Net)
	// Output:
	// [8s 8h] against 6d split
	// [8s 3c] against 6d double
	// [8h 9s] against 6d stand
	// [{[8s 3c Kd] 20} {[8h 9s] -10}] against [6d Tc 2h] wins 10
}

// A Hi-Lo bettor, beside the same chart with flat bets.
func ExampleCompare() {
	var classic blackjack.Rules
	chart, err := blackjack.BasicChart(classic)
	if err != nil {
		log.Panic(err)
	}
	flat := blackjack.Entrant{Decide: func(q blackjack.Question, _ blackjack.Seen) blackjack.Action { return chart.Decide(q) }}
	counter := flat
	counter.Bet = func(seen blackjack.Seen) blackjack.Chips {
		if seen[2]+seen[3]+seen[4]+seen[5]+seen[6]-seen[10]-seen[1] >= 8 {
			return 10 * blackjack.Chip
		}
		return blackjack.Chip
	}
	standings, err := blackjack.Compare(context.Background(), classic, 3, 100_000, flat, counter)
	if err != nil {
		log.Panic(err)
	}
	fmt.Printf("flat %+.3f%%, and the counter leads by %+.1f%% +- %.1f\n", 100*standings[0].Return, 100*standings[1].Lead, 100*standings[1].LeadStderr)
	// Output: flat -0.375%, and the counter leads by +0.9% +- 0.5
}
