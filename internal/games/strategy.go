package games

import (
	"context"
	"io"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/runs"
)

// Strategy is a way to play under one set of rules.
type Strategy struct {
	Name string
	// NeedsTally is true if its prompts must hold the cards seen.
	NeedsTally bool
	// NewBot returns a bot for one seat. The seed drives any random choices.
	NewBot func(seed uint64) (Bot, error)
}

// Bot answers one seat's prompts.
type Bot struct {
	// Bet returns the opening bet in units, and whether the bot would rather sit out.
	Bet func(*dealerv1.Prompt) (units int, sitOut bool, err error)
	// MatchBet, if set, takes the place of Bet in a match, and returns the bet itself.
	MatchBet func(*dealerv1.Prompt) (chips.Chips, error)
	SideBets []*dealerv1.SideBet
	// Move answers one of the game's own questions.
	Move func(*dealerv1.Prompt) (*dealerv1.Command, error)
}

// FlatStrategy returns a strategy that always bets one unit, and keeps nothing for a seat.
func FlatStrategy(name string, move func(*dealerv1.Prompt) (*dealerv1.Command, error)) Strategy {
	bot := Bot{Bet: func(*dealerv1.Prompt) (int, bool, error) { return 1, false, nil }, Move: move}
	return Strategy{Name: name, NewBot: func(uint64) (Bot, error) { return bot, nil }}
}

// Climb describes a game of rungs, where a round is one player's run, and its result is how many rungs it cleared.
// The nth run of a seed, counted from 1, has the cards of the nth run at a practice table with that seed.
type Climb struct {
	// Rungs is how many win a run.
	Rungs  int
	Payout func(bet chips.Chips, cleared int) chips.Chips
	// Simulate plays many runs. If ctx ends first, it returns the cause and a report of the runs that were finished.
	Simulate func(context.Context, runs.Plan) (Report, error)
	// Decks, if set, writes the deck that each rung of a recorded run began with.
	Decks func(*dealerv1.Round) []string
}

// Report is the result of a simulation. It also encodes as a JSON object.
type Report interface{ Write(io.Writer) }

// RungsCleared reads the outcome of a run in any game of rungs. It reports false for the result of another game.
func RungsCleared(result *dealerv1.Result) (int, bool) {
	if result.GetOutcome() != nil {
		if run, ok := Chosen(result, "outcome").(interface{ GetRungsCleared() int32 }); ok {
			return int(run.GetRungsCleared()), true
		}
	}
	return 0, false
}

// Chosen returns the game's own message in a oneof of the contract, which must be set.
func Chosen(message proto.Message, oneof protoreflect.Name) proto.Message {
	reflected := message.ProtoReflect()
	return reflected.Get(reflected.WhichOneof(reflected.Descriptor().Oneofs().ByName(oneof))).Message().Interface()
}
