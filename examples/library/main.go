// Command library uses Feltwire's blackjack engine and solver in process. It prices a set of rules, and plays them.
package main

import (
	"fmt"
	"log"

	"github.com/feltwire/feltwire/blackjack"
)

const rounds = 100_000

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	rules, err := blackjack.Preset("classic")
	if err != nil {
		return err
	}
	if rules, err = rules.With("decks", "2"); err != nil {
		return err
	}
	edge, err := blackjack.Edge(rules)
	if err != nil {
		return err
	}
	fmt.Printf("%v returns %+.4f%%\n", rules, 100*edge)

	chart, err := blackjack.BasicChart(rules)
	if err != nil {
		return err
	}
	game, err := blackjack.NewGame(rules, 1)
	if err != nil {
		return err
	}
	var net blackjack.Chips
	for range rounds {
		if err := game.Deal(blackjack.Chip); err != nil {
			return err
		}
		for question, open := game.Question(); open; question, open = game.Question() {
			if err := game.Apply(chart.Decide(question)); err != nil {
				return err
			}
		}
		result, _ := game.Result()
		net += result.Net
	}
	fmt.Printf("%d rounds, net %v chips\n", rounds, net)
	return nil
}
