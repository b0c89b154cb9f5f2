// Package wire converts between Summit's own types and protobuf.
package wire

import (
	"fmt"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/wire"
)

// Move converts a move to protobuf.
func Move(move summit.Move) *summitv1.Move {
	return &summitv1.Move{Action: summitv1.Action(move.Action), Slot: int32(move.Slot), Cards: Cards(move.Cards), Order: wire.Renumber[int32](move.Order)}
}

// ParseMove refuses an unknown action or card. Whether the move is legal is for the run's state to say.
func ParseMove(move *summitv1.Move) (summit.Move, error) {
	action := wire.Known(move.GetAction(), summit.End)
	if action == 0 {
		return summit.Move{}, fmt.Errorf("unknown action number %d", move.GetAction())
	}
	named, err := ParseCards(move.GetCards())
	return summit.Move{Action: action, Slot: int(move.GetSlot()), Cards: named, Order: wire.Renumber[int](move.GetOrder())}, err
}

// Reason returns the typed reason for which a move is refused.
func Reason(fault summit.Fault) dealerv1.Reason {
	return [...]dealerv1.Reason{
		summit.NotNow:      dealerv1.Reason_REASON_ILLEGAL_MOVE,
		summit.NoDiscards:  dealerv1.Reason_REASON_NO_DISCARDS,
		summit.CardCount:   dealerv1.Reason_REASON_BAD_CARD_COUNT,
		summit.NotHeld:     dealerv1.Reason_REASON_CARD_NOT_HELD,
		summit.NoSuchSlot:  dealerv1.Reason_REASON_EMPTY_SLOT,
		summit.TooFewCoins: dealerv1.Reason_REASON_TOO_FEW_COINS,
		summit.NoRoom:      dealerv1.Reason_REASON_NO_ROOM,
	}[fault]
}

// Steps converts what a game last did, with each firing and the run as it then stands.
func Steps(game *summit.Game) *summitv1.Steps {
	steps := Record(game)
	for i, step := range game.Steps() {
		if step.Move.Action == summit.Play {
			steps.Steps[i].Scored = Scored(step.Scored, step.Firings)
		}
	}
	steps.Run = View(game.State())
	return steps
}

// Record converts what a game last did, as history keeps it.
func Record(game *summit.Game) *summitv1.Steps {
	steps := each(game.Steps(), func(step summit.Step) *summitv1.Step {
		converted := &summitv1.Step{
			Kind: summitv1.Step_Kind(step.Kind), Rung: int32(step.Rung), Cards: Cards(step.Cards), Name: step.Name,
			Coins: int32(step.Coins), Target: step.Target, Offers: step.Offers,
		}
		if step.Kind == summit.Moved {
			converted.Move = Move(step.Move)
		}
		if step.Move.Action == summit.Play {
			converted.Scored = Scored(step.Scored, nil)
		}
		return converted
	})
	for slot, joker := range game.State().Jokers {
		if joker.Grows != 0 && len(steps) > 0 {
			now, _ := game.State().Worth(slot) // It is always known for a joker that grows.
			last := steps[len(steps)-1]
			last.Grown = append(last.Grown, effectMessage(now))
		}
	}
	return &summitv1.Steps{Steps: steps}
}

// Scored converts the value of a play, and its steps.
func Scored(scored summit.Scored, firings []summit.Firing) *summitv1.Scored {
	return &summitv1.Scored{
		Hand: ladderv1.Category(scored.Hand), Scoring: members(scored.Scoring), Barred: scored.Barred,
		Chips: scored.Chips, MultHundredths: int64(scored.Mult), Score: scored.Score, Coins: int32(scored.Coins),
		Firings: each(firings, func(f summit.Firing) *summitv1.Firing {
			firing := &summitv1.Firing{
				Source: summitv1.Firing_Source(f.Source), Slot: int32(f.Slot), Place: int32(f.Place), Held: f.Held, Repeat: int32(f.Repeat),
				Effect: effectMessage(f.Effect), Chips: f.Chips, MultHundredths: int64(f.Mult),
			}
			if f.Card.Valid() {
				firing.Card = Cards([]summit.Card{f.Card})[0]
			}
			return firing
		}),
	}
}

// Outcome converts the end of a run to protobuf. It holds the run's seed, so the run must be over.
func Outcome(game *summit.Game) *summitv1.Outcome {
	s := game.State()
	return &summitv1.Outcome{
		Won: s.Won(), RungsCleared: int32(s.Cleared), Score: s.Points, BestScore: s.BestScore, BestHand: ladderv1.Category(s.BestHand),
		Jokers: each(s.Jokers, func(slot summit.Slot) string { return slot.Name }), Seed: game.Seed(), MostPlayed: ladderv1.Category(s.MostPlayed()),
	}
}
