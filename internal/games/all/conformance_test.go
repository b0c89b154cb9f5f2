package all_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/episode"
	"github.com/feltwire/feltwire/internal/games/runs"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// Every module must pass the tests in this file. They know nothing of any one game.

func eachModule(t *testing.T, test func(*testing.T, games.Module)) {
	for _, module := range all.Modules {
		t.Run(module.Info().Name, func(t *testing.T) { test(t, module) })
	}
}

func eachPreset(t *testing.T, test func(*testing.T, games.Module, games.Kind)) {
	eachModule(t, func(t *testing.T, module games.Module) {
		for _, preset := range module.Presets() {
			t.Run(preset.Name, func(t *testing.T) { test(t, module, resolve(t, preset.Rules)) })
		}
	})
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAModuleIsFoundByItsNameAndByItsMessages(t *testing.T) {
	eachModule(t, func(t *testing.T, module games.Module) {
		name := module.Info().Name
		if all.Find(strings.ToUpper(name)) != module || len(module.Presets()) == 0 {
			t.Fatalf("its name finds %T, and it has %d presets", all.Find(name), len(module.Presets()))
		}
		for _, message := range []proto.Message{&dealerv1.Rules{}, &dealerv1.Prompt{}, &dealerv1.Command{}, &dealerv1.Steps{}, &dealerv1.Snapshot{}} {
			field := message.ProtoReflect().Descriptor().Fields().ByName(protoreflect.Name(name))
			if field == nil {
				t.Fatalf("%T has no field for it", message)
			}
			if message.ProtoReflect().Mutable(field); all.Of(message) != module {
				t.Errorf("its %T is taken for %T's", message, all.Of(message))
			}
		}
	})
}

func TestResolvedRulesResolveToThemselves(t *testing.T) {
	keys := map[string]bool{}
	eachPreset(t, func(t *testing.T, module games.Module, kind games.Kind) {
		again := resolve(t, kind.Rules)
		if again.Key != kind.Key || !proto.Equal(again.Rules, kind.Rules) || !kind.Preset || kind.Name != module.Info().Name || keys[kind.Key] {
			t.Errorf("%q comes back as %q; Preset is %v, and its key is taken: %v", kind.Key, again.Key, kind.Preset, keys[kind.Key])
		}
		keys[kind.Key] = true

		later := proto.CloneOf(kind.Rules)
		games.Chosen(later, "game").ProtoReflect().SetUnknown(protowire.AppendVarint(protowire.AppendTag(nil, 999, protowire.VarintType), 1))
		if _, err := all.Resolve(later); !errors.As(err, new(*games.Refusal)) {
			t.Errorf("a rule of a later release gives %v", err)
		}
	})
}

func TestPrintedRulesCanBeSetAgain(t *testing.T) {
	eachPreset(t, func(t *testing.T, module games.Module, kind games.Kind) {
		draft, err := module.Draft("")
		check(t, err)
		for _, pair := range kind.Pairs() {
			check(t, draft.Set(pair[0], strings.Trim(pair[1], `"`)))
		}
		check(t, draft.Validate())
		if got := resolve(t, draft.Message()).Key; got != kind.Key {
			t.Errorf("%q comes back as %q", kind.Key, got)
		}
		if _, err := module.Draft("no such preset"); err == nil || draft.Set("no_such_key", "1") == nil {
			t.Error("an unknown preset or key is accepted")
		}
	})
}

// practice plays rounds as a practice table with the seed 0 would, with every seat taken. It holds
// the game to what a table relies on.
func practice(t *testing.T, module games.Module, kind games.Kind, rounds int, choose func(games.Game) *dealerv1.Command) (results []*dealerv1.Result) {
	game, shoes, spent := kind.New(nil), uint64(0), true
	if replayer, ok := game.(games.Replayer); ok != kind.TellsSeeds {
		t.Fatalf("TellsSeeds is %v", kind.TellsSeeds)
	} else if ok {
		replayer.Replay(0)
	}
	terms, key := game.Terms(), shoe.Key{}
	var placed []*dealerv1.Bet
	for position := range int32(kind.MaxSeats) {
		placed = append(placed, &dealerv1.Bet{Position: position, AmountCents: int64(terms.MinBet)})
	}
	for range rounds {
		if spent {
			game.Retire()
			shoes++
			key = shoe.Key{Secret: shoe.PracticeSecret(0, shoes)}
			game.Shuffle(key)
		}
		progress, history := game.Deal(placed), proto.CloneOf(games.Record(game))
		stored := appendRecord(t, nil, game)
		for len(progress.Results) == 0 {
			checkOpenTurn(t, kind, game, key)
			move := choose(game)
			_, err := game.Cost(move, chips.NoLimit)
			check(t, err)
			progress = game.Apply(move)
			// The verifier finds each move in the first step that it led to.
			if first := module.Steps(game.Steps())[0]; first.Move == nil || first.Words.String() == "" {
				t.Fatalf("the move %v is recorded as %v", move, first.Message)
			}
			proto.Merge(history, games.Record(game))
			stored = appendRecord(t, stored, game)
		}
		if read, err := unpacked(stored); err != nil || !proto.Equal(read, history) {
			t.Fatalf("the steps %v come back from history as %v, %v", history, read, err)
		}
		if len(progress.Results) != len(placed) || strings.Join(module.Cards(history), "") == "" {
			t.Fatalf("%d bets have the results %v, and the cards %q", len(placed), progress.Results, module.Cards(history))
		}
		for i, result := range progress.Results {
			if payout := result.GetPayoutCents(); result.GetPosition() != int32(i) || payout < 0 || payout > terms.MaxReturn*int64(terms.MinBet) {
				t.Fatalf("bet %d has the result %v", i, result)
			}
		}
		results, spent = append(results, progress.Results...), progress.ShoeSpent
	}
	return results
}

func checkOpenTurn(t *testing.T, kind games.Kind, game games.Game, key shoe.Key) {
	saved := game.Checkpoint()
	if cost, err := game.Cost(game.Default(), 0); cost != 0 || err != nil {
		t.Fatalf("the default move costs %v, %v", cost, err)
	}
	if _, err := game.Cost(&dealerv1.Command{}, chips.NoLimit); !errors.As(err, new(*games.Refusal)) {
		t.Fatalf("a command with no move gives %v", err)
	}
	restored := kind.New(nil)
	check(t, restored.Restore(key, saved))
	shown := func(game games.Game) *dealerv1.Snapshot {
		snapshot := &dealerv1.Snapshot{Prompt: question(game, chips.NoLimit), Seen: game.Seen(), Position: int32(game.Turn())}
		game.Show(snapshot)
		return snapshot
	}
	if !proto.Equal(shown(game), shown(restored)) || restored.Drawn() != game.Drawn() {
		t.Fatalf("%v is restored as %v", shown(game), shown(restored))
	}
	if !bytes.Equal(game.Checkpoint(), saved) || !bytes.Equal(restored.Checkpoint(), saved) {
		t.Fatal("checking a move, asking or restoring has changed the checkpoint")
	}
}

func TestARoundEndsByDefaultMoves(t *testing.T) {
	eachPreset(t, func(t *testing.T, module games.Module, kind games.Kind) {
		practice(t, module, kind, 10, games.Game.Default)
	})
}

func TestTheDefaultStrategyPlaysFromPromptsAlone(t *testing.T) {
	eachModule(t, func(t *testing.T, module games.Module) {
		kind, usual := resolve(t, module.Presets()[0].Rules), module.Strategies()[0]
		if _, err := kind.NewStrategy("no such strategy", nil); err == nil {
			t.Error("an unknown strategy is accepted")
		}
		plays, err := kind.NewStrategy("", nil)
		check(t, err)
		bot, err := plays.NewBot(1)
		if check(t, err); plays.Name != usual {
			t.Errorf("the default is %s, and the first that is listed is %s", plays.Name, usual)
		}
		results := practice(t, module, kind, 2, func(game games.Game) *dealerv1.Command {
			move, err := bot.Move(question(game, chips.NoLimit))
			check(t, err)
			return move
		})
		if kind.Climb == nil {
			return
		}
		// The arena and sim play on the engine, and must come to what a table does.
		var simulated []int
		_, err = kind.Climb.Simulate(t.Context(), runs.Plan{Strategy: usual, Runs: 2, Threads: 1, Each: func(cleared int) { simulated = append(simulated, cleared) }})
		check(t, err)
		for i, result := range results {
			cleared, isRun := games.RungsCleared(result)
			if !isRun || cleared != simulated[i] || kind.Climb.Payout(kind.New(nil).Terms().MinBet, cleared) != chips.Chips(result.GetPayoutCents()) {
				t.Errorf("run %d ends as %v at a table, and clears %d on the engine", i+1, result, simulated[i])
			}
		}
	})
}

func TestEveryStrategyOfAGameOfRungsIsSimulated(t *testing.T) {
	eachPreset(t, func(t *testing.T, module games.Module, kind games.Kind) {
		if kind.Climb == nil {
			return
		} else if kind.Climb.Rungs > runs.MaxRungs {
			t.Errorf("a tally cannot count %d rungs", kind.Climb.Rungs)
		}
		for _, name := range module.Strategies() {
			report, err := kind.Climb.Simulate(t.Context(), runs.Plan{Strategy: name, Runs: 1})
			check(t, err)
			if encoded, _ := json.Marshal(report); !bytes.HasPrefix(encoded, []byte(`{"rounds":1,`)) {
				t.Errorf("%s reports %.100s", name, encoded)
			}
		}
	})
}

func TestAHintIsALegalMove(t *testing.T) {
	eachPreset(t, func(t *testing.T, module games.Module, kind games.Kind) {
		planner, ok := module.(games.Planner)
		if !ok {
			return
		}
		if _, err := planner.Hint(&dealerv1.Prompt{}); !errors.As(err, new(*games.Refusal)) {
			t.Errorf("an empty prompt gives %v", err)
		}
		hints := 0
		practice(t, module, kind, 1, func(game games.Game) *dealerv1.Command {
			if hints++; hints > 5 {
				return game.Default()
			}
			think, err := planner.Hint(question(game, 0))
			check(t, err)
			return think().GetCommand()
		})
	})
}

func TestAnEpisodeEndsByLegalActionsAndKeepsItsLayout(t *testing.T) {
	eachPreset(t, func(t *testing.T, module games.Module, kind games.Kind) {
		spec, err := module.Train(&trainv1.Open{Rules: kind.Rules})
		check(t, err)
		env, random, first := spec.Start(1, nil), rand.New(rand.NewPCG(1, 1)), episode.Row{Layout: &trainv1.Layout{}}
		env.Observe(&first)
		for range 20 {
			env.Deal()
			for outcome := (episode.Outcome{}); !outcome.Ended; {
				mask, row := make([]byte, spec.Actions), episode.Row{}
				env.Mark(mask)
				env.Observe(&row)
				if len(row.Bytes) != len(first.Bytes) || !slices.Contains(mask, 1) {
					t.Fatalf("a row of %d bytes follows one of %d, with the mask %v", len(row.Bytes), len(first.Bytes), mask)
				}
				action := random.IntN(spec.Actions)
				for mask[action] == 0 {
					action = (action + 1) % spec.Actions
				}
				if outcome = env.Act(action); outcome.Illegal {
					t.Fatalf("action %d is marked as legal, and is not", action)
				}
			}
		}
	})
}
