package games

import (
	"fmt"

	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

func newLadder(overrides *ladderv1.Rules) (Kind, error) {
	rules, err := ladderwire.ParseRules(overrides)
	if err != nil {
		return Kind{}, err
	}
	key := ladderKey(rules)
	return Kind{
		Rules:         &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: ladderwire.Rules(rules)}},
		Key:           key,
		Preset:        key == ladderKey(ladder.Standard()),
		FavoursPlayer: func() bool { return ladderFavoursPlayer(rules) },
		MaxSeats:      1,
		New: func(stacked []cards.Card) table.Game {
			return &ladderGame{rules: rules, game: ladder.New(rules, stacked)}
		},
	}, nil
}

// ladderKey is frozen. A later rule may add to it only where it differs from its default.
func ladderKey(r ladder.Rules) string {
	return fmt.Sprintf("ladder %d %d %d %d %v %v %d %d", r.Chips, r.HandSize, r.Plays, r.Discards, r.Targets, r.ReturnsPct, r.MinBet, r.MaxBet)
}

// ladderGame plays a run as one round, at position 0, on a shoe of its own.
type ladderGame struct {
	rules ladder.Rules
	game  *ladder.Game
	key   shoe.Key
}

func (l *ladderGame) Terms() table.Terms {
	return table.Terms{MinBet: l.rules.MinBet, MaxBet: l.rules.MaxBet}
}

func (l *ladderGame) Shuffle(key shoe.Key) { l.key = key }

func (l *ladderGame) Retire() { l.game.Retire() }

func (l *ladderGame) Drawn() int { return l.game.Drawn() }

func (l *ladderGame) Deal(bets []*dealerv1.Bet) table.Progress {
	l.game.Start(l.key, chips.Chips(bets[0].GetAmountCents()))
	return table.Progress{}
}

func (l *ladderGame) Turn() int { return 0 }

func (l *ladderGame) Ask(prompt *dealerv1.Prompt, _ chips.Chips) {
	prompt.Question = &dealerv1.Prompt_Ladder{Ladder: ladderwire.Question(&l.rules, l.game.State())}
}

func (l *ladderGame) Forced(chips.Chips) bool { return false }

func (l *ladderGame) Default() *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Ladder{Ladder: ladderwire.Move(l.game.State().Hint(&l.rules))}}
}

func (l *ladderGame) Cost(command *dealerv1.Command, _ chips.Chips) (chips.Chips, error) {
	state := l.game.State()
	if command.GetLadder().GetAction() == ladderv1.Action_ACTION_UNSPECIFIED {
		return 0, refusal.New(dealerv1.Reason_REASON_ILLEGAL_MOVE, "answer with a Ladder move; the legal actions are %v", state.Actions())
	}
	move, err := ladderwire.ParseMove(command.GetLadder())
	if err != nil {
		return 0, refusal.New(dealerv1.Reason_REASON_BAD_REQUEST, "%v", err)
	}
	if refused := state.Check(move); refused != nil {
		return 0, refusal.New(ladderwire.Reason(refused.Fault), "%v", refused)
	}
	return 0, nil
}

func (l *ladderGame) Apply(command *dealerv1.Command) table.Progress {
	move, _ := ladderwire.ParseMove(command.GetLadder()) // Cost has parsed it
	l.game.Apply(move)
	state := l.game.State()
	if state.Open() {
		return table.Progress{}
	}
	return table.Progress{ShoeSpent: true, Results: []*dealerv1.Result{{
		PayoutCents: int64(l.game.Payout()),
		Outcome:     &dealerv1.Result_Ladder{Ladder: ladderwire.Outcome(state)},
	}}}
}

func (l *ladderGame) Steps() *dealerv1.Steps {
	return &dealerv1.Steps{Game: &dealerv1.Steps_Ladder{Ladder: ladderwire.Steps(l.game.Steps())}}
}

func (l *ladderGame) Show(snapshot *dealerv1.Snapshot) {
	snapshot.View = &dealerv1.Snapshot_Ladder{Ladder: ladderwire.View(&l.rules, l.game.State())}
}

// Seen counts the cards of the open run's rung, since each rung has a shuffle of its own.
func (l *ladderGame) Seen() *cardsv1.Tally {
	tally := &cardsv1.Tally{ByRank: make([]uint32, cards.King)}
	if state := l.game.State(); state.Open() {
		for _, card := range append(state.Spent.Cards(), state.Hand...) {
			tally.ByRank[card.Rank()-cards.Ace]++
		}
	}
	return tally
}

func (l *ladderGame) Checkpoint() []byte { return l.game.Checkpoint() }

func (l *ladderGame) Restore(key shoe.Key, checkpoint []byte) error {
	l.key = key
	return l.game.Restore(key, checkpoint)
}
