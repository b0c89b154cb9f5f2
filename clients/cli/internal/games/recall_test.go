package games

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"testing"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/narration/text"
)

func TestAnExportHasAllThatARecallHas(t *testing.T) {
	words, err := text.New("en")
	if err != nil {
		t.Fatal(err)
	}
	for _, preset := range all.Presets() {
		strategy, rounds := "greedy", 1
		if preset.Rules.GetBlackjack() != nil {
			strategy, rounds = "random", 50
		}
		for range rounds {
			round := playOne(t, preset.Rules, strategy)
			exported, errExport := Export(words, 1, round).MarshalJSON()
			recalled, errRecall := Recall(words, 1, round).MarshalJSON()
			if err := errors.Join(errExport, errRecall); err != nil || !bytes.Equal(exported, recalled) {
				t.Fatalf("%s is exported as\n%s\nand recalled as\n%s\n%v", preset.Name, exported, recalled, err)
			}
		}
	}
}

var seeds = rand.New(rand.NewPCG(1, 2))

func playOne(t *testing.T, rules *dealerv1.Rules, strategyName string) *dealerv1.Round {
	kind, err := all.Resolve(rules)
	if err != nil {
		t.Fatal(err)
	}
	strategy, err := kind.NewStrategy(strategyName, nil)
	if err != nil {
		t.Fatal(err)
	}
	bot, err := strategy.NewBot(seeds.Uint64())
	game := kind.New(nil)
	game.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(seeds.Uint64(), 1)})
	round := &dealerv1.Round{Rules: kind.Rules, Bets: []*dealerv1.Bet{{AmountCents: int64(game.Terms().MinBet)}}, Steps: &dealerv1.Steps{}}
	for progress := game.Deal(round.Bets); err == nil; {
		if proto.Merge(round.Steps, games.Record(game)); len(progress.Results) > 0 {
			round.Result = progress.Results[0]
			return round
		}
		prompt := &dealerv1.Prompt{}
		game.Ask(prompt, chips.NoLimit)
		var move *dealerv1.Command
		if move, err = bot.Move(prompt); err == nil {
			progress = game.Apply(move)
		}
	}
	t.Fatal(err)
	return nil
}
