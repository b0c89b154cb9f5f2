// Package wire converts between Ladder's own types and protobuf.
package wire

import (
	"errors"
	"fmt"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/wire"
)

// Rules converts rules to protobuf, with every rule set.
func Rules(rules ladder.Rules) *ladderv1.Rules {
	return &ladderv1.Rules{
		Chips:       new(ladderv1.ChipTable(rules.Chips)),
		HandSize:    new(int32(rules.HandSize)),
		Plays:       new(int32(rules.Plays)),
		Discards:    new(int32(rules.Discards)),
		Targets:     wire.Renumber[int32](rules.Targets),
		ReturnsPct:  wire.Renumber[int32](rules.ReturnsPct),
		MinBetCents: new(int64(rules.MinBet)),
		MaxBetCents: new(int64(rules.MaxBet)),
	}
}

// ParseRules lays the overrides, which may be nil, over the standard rules, and validates the result.
func ParseRules(overrides *ladderv1.Rules) (ladder.Rules, error) {
	rules := ladder.Standard()
	if overrides == nil {
		return rules, nil
	}
	if err := wire.CheckKnown(overrides); err != nil {
		return rules, err
	}
	if overrides.Chips != nil {
		rules.Chips = wire.Known(overrides.GetChips(), poker.ByFace)
	}
	wire.Override(&rules.HandSize, overrides.HandSize)
	wire.Override(&rules.Plays, overrides.Plays)
	wire.Override(&rules.Discards, overrides.Discards)
	if len(overrides.GetTargets()) > 0 {
		rules.Targets = wire.Renumber[int](overrides.GetTargets())
	}
	if len(overrides.GetReturnsPct()) > 0 {
		rules.ReturnsPct = wire.Renumber[int](overrides.GetReturnsPct())
	}
	wire.Override(&rules.MinBet, overrides.MinBetCents)
	wire.Override(&rules.MaxBet, overrides.MaxBetCents)
	return rules, rules.Validate()
}

// Question converts an open run to the question that it asks.
func Question(rules *ladder.Rules, state *ladder.State) *ladderv1.Question {
	question := &ladderv1.Question{
		Actions: wire.Renumber[ladderv1.Action](state.Actions()),
		Run:     View(rules, state),
		Rules:   Rules(*rules),
	}
	for category := poker.HighCard; category <= poker.StraightFlush; category++ {
		question.Categories = append(question.Categories, &ladderv1.CategoryValue{
			Category: ladderv1.Category(category), BaseChips: int32(category.BaseChips()), Multiplier: int32(category.Multiplier()),
		})
	}
	for rank := cards.Ace; rank <= cards.King; rank++ {
		question.ChipsByRank = append(question.ChipsByRank, int32(rules.Chips.Of(rank)))
	}
	return question
}

// ParseQuestion returns what a strategy needs to answer a question.
func ParseQuestion(question *ladderv1.Question) (ladder.Rules, ladder.State, error) {
	rules, err := ParseRules(question.GetRules())
	if err != nil {
		return rules, ladder.State{}, err
	}
	state, err := ParseView(&rules, question.GetRun())
	return rules, state, err
}

// View converts a run's state to protobuf.
func View(rules *ladder.Rules, state *ladder.State) *ladderv1.View {
	return &ladderv1.View{
		Stage: ladderv1.Stage(state.Stage), Rung: int32(state.Rung), Target: int32(state.Target(rules)), Score: int32(state.Score),
		PlaysLeft: int32(state.Plays), DiscardsLeft: int32(state.Discards),
		Hand: wire.Cards(state.Hand), DrawPile: wire.Cards(state.Undrawn.Cards()), DiscardPile: wire.Cards(state.Spent.Cards()),
		Deck: wire.Cards(state.Deck.Cards()),
	}
}

// ParseView refuses a view that no run under the rules can have.
func ParseView(rules *ladder.Rules, view *ladderv1.View) (ladder.State, error) {
	hand, handErr := wire.ParseCards(view.GetHand())
	undrawn, undrawnErr := wire.ParseCards(view.GetDrawPile())
	spent, spentErr := wire.ParseCards(view.GetDiscardPile())
	deck, deckErr := wire.ParseCards(view.GetDeck())
	state := ladder.State{
		Stage: wire.Known(view.GetStage(), ladder.Lost), Rung: int(view.GetRung()), Score: int(view.GetScore()),
		Plays: int(view.GetPlaysLeft()), Discards: int(view.GetDiscardsLeft()),
		Hand: hand, Undrawn: ladder.PileOf(undrawn), Spent: ladder.PileOf(spent), Deck: ladder.PileOf(deck),
	}
	return state, errors.Join(handErr, undrawnErr, spentErr, deckErr, state.Validate(rules))
}

// Outcome converts the end of a run to protobuf.
func Outcome(state *ladder.State) *ladderv1.Outcome {
	return &ladderv1.Outcome{Won: state.Stage == ladder.Won, RungsCleared: int32(state.Cleared()), Score: int32(state.Score)}
}

// Move converts a move to protobuf.
func Move(move ladder.Move) *ladderv1.Move {
	return &ladderv1.Move{Action: ladderv1.Action(move.Action), Cards: wire.Cards(move.Cards)}
}

// ParseMove refuses an unknown action or card. Whether the move is legal is for the run's state to say.
func ParseMove(move *ladderv1.Move) (ladder.Move, error) {
	action := wire.Known(move.GetAction(), ladder.End)
	if action == 0 {
		return ladder.Move{}, fmt.Errorf("unknown action number %d", move.GetAction())
	}
	named, err := wire.ParseCards(move.GetCards())
	return ladder.Move{Action: action, Cards: named}, err
}

// Reason returns the typed reason for which a move is refused.
func Reason(fault ladder.Fault) dealerv1.Reason {
	switch fault {
	case ladder.NoDiscards:
		return dealerv1.Reason_REASON_NO_DISCARDS
	case ladder.CardCount:
		return dealerv1.Reason_REASON_BAD_CARD_COUNT
	case ladder.NotHeld, ladder.NamedTooOften, ladder.NotInDeck:
		return dealerv1.Reason_REASON_CARD_NOT_HELD
	default:
		return dealerv1.Reason_REASON_ILLEGAL_MOVE
	}
}

// Steps converts steps to protobuf.
func Steps(steps []ladder.Step) *ladderv1.Steps {
	converted := make([]*ladderv1.Step, len(steps))
	for i, step := range steps {
		converted[i] = &ladderv1.Step{
			Kind: ladderv1.Step_Kind(step.Kind), Rung: int32(step.Rung), Cards: wire.Cards(step.Cards), Stacked: int32(step.Stacked),
		}
		if scored := step.Scored; step.Kind == ladder.Played {
			converted[i].Scored = &ladderv1.Scored{
				Category: ladderv1.Category(scored.Category), ScoringCards: wire.Cards(scored.Scoring.Of(step.Cards)),
				Chips: int32(scored.Chips), Multiplier: int32(scored.Category.Multiplier()),
			}
		}
	}
	return &ladderv1.Steps{Steps: converted}
}

// ParseSteps returns steps that a State can safely follow. It skips those of a kind that it does not know.
func ParseSteps(rules *ladder.Rules, steps *ladderv1.Steps) ([]ladder.Step, error) {
	var parsed []ladder.Step
	for i, in := range steps.GetSteps() {
		step := ladder.Step{Kind: wire.Known(in.GetKind(), ladder.GaveUp), Rung: int(in.GetRung()), Stacked: int(in.GetStacked())}
		if step.Kind == 0 {
			continue
		}
		named, namedErr := wire.ParseCards(in.GetCards())
		scoring, scoringErr := wire.ParseCards(in.GetScored().GetScoringCards())
		edit := step.Kind == ladder.Removed || step.Kind == ladder.Copied
		if namedErr != nil || scoringErr != nil || len(named) > poker.MaxHandSize || edit && len(named) != 1 ||
			step.Rung < 1 || step.Rung > len(rules.Targets) || step.Stacked < 0 || step.Stacked > len(named) {
			return nil, fmt.Errorf("step %d is not one that Ladder can have", i+1)
		}
		step.Cards = named
		step.Scored.Category = wire.Known(in.GetScored().GetCategory(), poker.StraightFlush)
		step.Scored.Scoring, _ = poker.Select(named, scoring)
		step.Scored.Chips = int(in.GetScored().GetChips())
		parsed = append(parsed, step)
	}
	return parsed, nil
}
