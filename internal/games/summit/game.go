package summit

import (
	"slices"

	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

// game takes Retire, Drawn and Checkpoint from the engine as they are.
type game struct {
	games.Solo
	*engine.Game
	replay *uint64 // the seed of the next run, whatever its shoe
}

// Replay gives the first run a seed, as a summary told it.
func (g *game) Replay(seed uint64) { g.replay = &seed }

func (g *game) Terms() games.Terms {
	if rules := g.State().Rules; !rules.Daily {
		return games.Terms{MinBet: rules.MinBet, MaxBet: rules.MaxBet, Free: true, MaxReturn: int64(slices.Max(rules.ReturnsPct)+99) / 100}
	}
	return games.Terms{Free: true} // the day's cards are known to whoever has played them
}

func (g *game) Deal(bets []*dealerv1.Bet) games.Progress {
	seed := engine.SeedOf(g.Key)
	if g.replay != nil {
		seed, g.replay = *g.replay, nil
	}
	g.Start(seed, chips.Chips(bets[0].GetAmountCents()))
	return games.Progress{}
}

func (g *game) Ask(prompt *dealerv1.Prompt, _ chips.Chips) {
	prompt.Question = &dealerv1.Prompt_Summit{Summit: summitwire.Question(g.State())}
}

func (g *game) Default() *dealerv1.Command { return command(g.State().Default()) }

func command(move engine.Move) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Summit{Summit: summitwire.Move(move)}}
}

func (g *game) Cost(command *dealerv1.Command, _ chips.Chips) (chips.Chips, error) {
	_, err := check(g.State(), command)
	return 0, err
}

// check returns the move of a command, or the refusal that a table gives it.
func check(state *engine.State, command *dealerv1.Command) (engine.Move, error) {
	if command.GetSummit().GetAction() == summitv1.Action_ACTION_UNSPECIFIED {
		return engine.Move{}, games.IllegalMove("answer with a Summit move, from the question's options")
	}
	move, err := summitwire.ParseMove(command.GetSummit())
	if err != nil {
		return move, games.BadRequest("%v", err)
	}
	if refused := state.Check(move); refused != nil {
		return move, games.Refuse(summitwire.Reason(refused.Fault), "%v", refused)
	}
	return move, nil
}

func (g *game) Apply(command *dealerv1.Command) games.Progress {
	move, _ := summitwire.ParseMove(command.GetSummit()) // Cost has parsed it
	if g.Game.Apply(move); g.State().Open() {
		return games.Progress{}
	}
	return games.Progress{ShoeSpent: true, Results: []*dealerv1.Result{{
		PayoutCents: int64(g.Payout()),
		Outcome:     &dealerv1.Result_Summit{Summit: summitwire.Outcome(g.Game)},
	}}}
}

func (g *game) Steps() *dealerv1.Steps {
	return &dealerv1.Steps{Game: &dealerv1.Steps_Summit{Summit: summitwire.Steps(g.Game)}}
}

func (g *game) Record() *dealerv1.Steps {
	return &dealerv1.Steps{Game: &dealerv1.Steps_Summit{Summit: summitwire.Record(g.Game)}}
}

func (g *game) Show(snapshot *dealerv1.Snapshot) {
	snapshot.View = &dealerv1.Snapshot_Summit{Summit: summitwire.View(g.State())}
}

// Seen counts the cards of the rung in play, since each rung has a shuffle of its own.
func (g *game) Seen() *cardsv1.Tally {
	tally := &cardsv1.Tally{ByRank: make([]uint32, cards.King)}
	if state := g.State(); state.Open() {
		for _, card := range slices.Concat(state.Spent, state.Hand) {
			tally.ByRank[card.Face.Rank()-cards.Ace]++
		}
	}
	return tally
}

func (g *game) Restore(key shoe.Key, checkpoint []byte) error {
	g.Key = key
	return g.Game.Restore(checkpoint)
}
