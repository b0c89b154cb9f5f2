package ladder

import (
	"context"
	"math"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderplay "github.com/feltwire/feltwire/internal/games/ladder/strategy"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/narration"
	told "github.com/feltwire/feltwire/internal/narration/ladder"
)

// slipMargin is how much chance a move must give up to be called a mistake: well beyond what sampling can make up.
const slipMargin = 0.07

func percent(chance float64) int { return int(math.Round(100 * chance)) }

// Hint is the planner's move. The job reads a copy of the state, and of the game only what never changes.
func (g *game) Hint(*dealerv1.Prompt) view.Job {
	state := g.State
	return func(context.Context) (narration.Note, error) {
		move := ladderplay.Advise(&g.rules, &state)
		note := narration.Note{Event: "hint", Fields: narration.Fields{"best": move.String(), "cards": told.Codes(move.Cards)}, Tone: narration.Info}
		if state.Stage == ladder.Editing {
			note.Text = g.words.T("ladder.hint.copy", "card", cards.Format(move.Cards))
			return note, nil
		}
		note.Text = g.words.T("ladder.hint."+move.Action.String(), "cards", cards.Format(move.Cards))
		if move.Action == ladder.Play {
			scored := g.rules.Chips.Score(move.Cards)
			told.AddScored(note.Fields, scored, move.Cards)
			note.Text += " " + g.ValueText(scored)
		}
		chance := ladderplay.Chance(&g.rules, &state, move)
		note.Fields["chance"] = chance
		note.Text += " " + g.words.T("ladder.hint.chance", "percent", percent(chance))
		return note, nil
	}
}

// Review compares a play or a discard with the planner's, by the chance of clearing the rung that each leaves.
func (g *game) Review(_ *dealerv1.Prompt, command *dealerv1.Command) view.Job {
	state := g.State
	made, err := ladderwire.ParseMove(command.GetLadder())
	if !g.coached || err != nil || state.Stage != ladder.Playing {
		return nil
	}
	return func(context.Context) (narration.Note, error) {
		best := ladderplay.Advise(&g.rules, &state)
		chance, bestChance := ladderplay.Chance(&g.rules, &state, made), ladderplay.Chance(&g.rules, &state, best)
		note := narration.Note{
			Event: "coach", Fields: narration.Fields{"played": made.String(), "chance": chance, "best": best.String(), "best_chance": bestChance},
			Text: g.words.T("ladder.coach.good", "percent", percent(chance)), Tone: narration.Info,
		}
		if bestChance-chance >= slipMargin {
			better := g.words.T("ladder.coach."+best.Action.String(), "cards", cards.Format(best.Cards))
			note.Event, note.Tone = "mistake", narration.Bad
			note.Text = g.words.T("ladder.coach.mistake", "percent", percent(chance), "better", better, "best", percent(bestChance))
		}
		return note, nil
	}
}
