package ladder

import (
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/narration"
)

func (g *game) Ask(prompt *dealerv1.Prompt) narration.Note {
	note := g.Game.Ask(prompt)
	if g.givingUp {
		note.Text = g.words.T("ladder.ask.give_up")
	}
	return note
}

func (g *game) Legal(*dealerv1.Prompt) []string {
	var words []string
	for _, action := range g.State.Actions() {
		words = append(words, action.String())
	}
	return append(words, "deck", "hands", "end")
}

func (g *game) Parse(word, rest string, prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
	if word == "again" && rest == "" && prompt.GetBet() != nil && g.table.LastBet > 0 {
		return sdk.Bet(int64(g.table.LastBet)), nil
	}
	move := ladder.Move{Action: ladder.Play}
	for move.Action.String() != word {
		if move.Action++; move.Action > ladder.End {
			return nil, view.ErrUnknown
		}
	}
	if prompt.GetLadder() == nil {
		return nil, view.ErrIllegal
	}
	var err error
	if move.Cards, err = cards.ParseList(rest); err != nil {
		return nil, view.Explained{Reason: dealerv1.Reason_REASON_BAD_REQUEST, Text: g.words.T("ladder.refused.notation")}
	}
	if refused := g.State.Check(move); refused != nil {
		return nil, g.whyNot(move, refused)
	}
	return &dealerv1.Command{Kind: &dealerv1.Command_Ladder{Ladder: ladderwire.Move(move)}}, nil
}

func (g *game) whyNot(move ladder.Move, refused *ladder.Refusal) error {
	reason := ladderwire.Reason(refused.Fault)
	var id string
	switch refused.Fault {
	case ladder.CardCount:
		id = "ladder.count." + move.Action.String()
	case ladder.NotHeld:
		id = "ladder.refused.not_held"
	case ladder.NamedTooOften:
		id = "ladder.refused.too_often"
	case ladder.NotInDeck:
		id = "ladder.refused.not_in_deck"
	default:
		return view.Refusal(reason)
	}
	return view.Explained{Reason: reason, Text: g.words.T(id, "card", refused.Card.String())}
}
