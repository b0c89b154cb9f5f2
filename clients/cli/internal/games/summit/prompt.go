package summit

import (
	"slices"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/narration"
)

func (g *game) Ask(prompt *dealerv1.Prompt) narration.Note {
	note := g.Game.Ask(prompt)
	switch {
	case bool(g.givingUp):
		note.Text = g.words.T("summit.ask.give_up")
	case g.picker != nil:
		note.Text = g.words.T("summit.ask.cards")
	}
	return note
}

func (g *game) Legal(prompt *dealerv1.Prompt) (words []string) {
	for _, option := range prompt.GetSummit().GetOptions() {
		if action := summit.Action(option.GetAction()); action <= summit.End {
			words = append(words, action.String())
		}
	}
	if g.Playing() {
		return append(slices.Compact(words), "preview", "jokers", "boss", "deck", "hands")
	}
	return append(slices.Compact(words), "shop", "jokers", "boss", "deck", "hands")
}

func (g *game) Parse(word, rest string, prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
	if word == "again" && rest == "" && prompt.GetBet() != nil && g.outcome != nil {
		return sdk.Bet(int64(g.table.LastBet)), nil
	}
	if word == "preview" { // Explain has answered one that can be scored
		word = "play"
	}
	if move, _ := summit.ParseMove(word); move.Action == 0 {
		return nil, view.ErrUnknown
	}
	if prompt.GetSummit() == nil || g.state == nil {
		return nil, view.ErrIllegal
	}
	move, err := g.read(word + " " + rest)
	if err != nil {
		return nil, err
	}
	return &dealerv1.Command{Kind: &dealerv1.Command_Summit{Summit: summitwire.Move(move)}}, nil
}

// read returns the legal move that a line names.
func (g *game) read(line string) (summit.Move, error) {
	move, err := summit.ParseMove(line)
	if err != nil {
		return move, view.Explained{Reason: dealerv1.Reason_REASON_BAD_REQUEST, Text: g.words.T("summit.refused.notation")}
	}
	findMarks(move.Cards, g.state.Choosable())
	if refused := g.state.Check(move); refused != nil {
		reason := summitwire.Reason(refused.Fault)
		return move, view.Explained{Reason: reason, Text: g.words.Explain(reason, refused.Error())}
	}
	return move, nil
}

// findMarks lets a card that is named by its face alone stand for a marked one, once no plain one is left.
func findMarks(named, among []summit.Card) {
	left := slices.Clone(among)
	var missing []int
	for i, card := range named {
		if at := slices.Index(left, card); at >= 0 {
			left = slices.Delete(left, at, at+1)
		} else if card.Mark == 0 {
			missing = append(missing, i)
		}
	}
	for _, i := range missing {
		if at := slices.IndexFunc(left, func(c summit.Card) bool { return c.Face == named[i].Face }); at >= 0 {
			named[i] = left[at]
			left = slices.Delete(left, at, at+1)
		}
	}
}
