package ladder

import (
	"slices"

	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// game takes Retire, Drawn and Checkpoint from the engine as they are.
type game struct {
	games.Solo
	*engine.Game
	rules *engine.Rules
}

func (g *game) Terms() games.Terms {
	return games.Terms{MinBet: g.rules.MinBet, MaxBet: g.rules.MaxBet, MaxReturn: int64(slices.Max(g.rules.ReturnsPct)+99) / 100}
}

func (g *game) Deal(bets []*dealerv1.Bet) games.Progress {
	g.Start(g.Key, chips.Chips(bets[0].GetAmountCents()))
	return games.Progress{}
}

func (g *game) Ask(prompt *dealerv1.Prompt, _ chips.Chips) {
	prompt.Question = &dealerv1.Prompt_Ladder{Ladder: ladderwire.Question(g.rules, g.State())}
}

func (g *game) Default() *dealerv1.Command { return command(g.State().Hint(g.rules)) }

func command(move engine.Move) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Ladder{Ladder: ladderwire.Move(move)}}
}

func (g *game) Cost(command *dealerv1.Command, _ chips.Chips) (chips.Chips, error) {
	_, err := check(g.State(), command)
	return 0, err
}

// check returns the move of a command, or the refusal that a table gives it.
func check(state *engine.State, command *dealerv1.Command) (engine.Move, error) {
	if command.GetLadder().GetAction() == ladderv1.Action_ACTION_UNSPECIFIED {
		return engine.Move{}, games.IllegalMove("answer with a Ladder move; the legal actions are %v", state.Actions())
	}
	move, err := ladderwire.ParseMove(command.GetLadder())
	if err != nil {
		return move, games.BadRequest("%v", err)
	}
	if refused := state.Check(move); refused != nil {
		return move, games.Refuse(ladderwire.Reason(refused.Fault), "%v", refused)
	}
	return move, nil
}

func (g *game) Apply(command *dealerv1.Command) games.Progress {
	move, _ := ladderwire.ParseMove(command.GetLadder()) // Cost has parsed it
	g.Game.Apply(move)
	state := g.State()
	if state.Open() {
		return games.Progress{}
	}
	return games.Progress{ShoeSpent: true, Results: []*dealerv1.Result{{
		PayoutCents: int64(g.Payout()),
		Outcome:     &dealerv1.Result_Ladder{Ladder: ladderwire.Outcome(state)},
	}}}
}

func (g *game) Steps() *dealerv1.Steps {
	return &dealerv1.Steps{Game: &dealerv1.Steps_Ladder{Ladder: ladderwire.Steps(g.Game.Steps())}}
}

func (g *game) Show(snapshot *dealerv1.Snapshot) {
	snapshot.View = &dealerv1.Snapshot_Ladder{Ladder: ladderwire.View(g.rules, g.State())}
}

// Seen counts the cards of the open run's rung, since each rung has a shuffle of its own.
func (g *game) Seen() *cardsv1.Tally {
	tally := &cardsv1.Tally{ByRank: make([]uint32, cards.King)}
	if state := g.State(); state.Open() {
		for _, card := range append(state.Spent.Cards(), state.Hand...) {
			tally.ByRank[card.Rank()-cards.Ace]++
		}
	}
	return tally
}

func (g *game) Restore(key shoe.Key, checkpoint []byte) error {
	g.Key = key
	return g.Game.Restore(key, checkpoint)
}
