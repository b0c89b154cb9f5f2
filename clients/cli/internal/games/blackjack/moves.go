package blackjack

import (
	"context"
	"slices"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	told "github.com/feltwire/feltwire/internal/narration/blackjack"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// letters are in the order of told.Actions. A rescue is never offered with a surrender, and shares its letter.
const letters = "hsdprcynr"

func letter(action blackjackv1.Action) string {
	i := slices.Index(told.Actions, action)
	return letters[i : i+1]
}

// ParseAction reads an action's word or letter, given what is on offer. It need not be one of those.
func ParseAction(word string, offered []blackjackv1.Action) (blackjackv1.Action, bool) {
	if !slices.Contains(offered, blackjackv1.Action_ACTION_INSURE) {
		switch word {
		case "y":
			return blackjackv1.Action_ACTION_HIT, true
		case "n":
			return blackjackv1.Action_ACTION_STAND, true
		}
	}
	for _, action := range slices.Concat(offered, told.Actions) {
		if slices.Contains(told.Actions, action) && (word == text.Word(action) || word == letter(action)) {
			return action, true
		}
	}
	return 0, false
}

func (g *game) Legal(prompt *dealerv1.Prompt) []string {
	var words []string
	for _, action := range told.Offered(prompt) {
		words = append(words, text.Word(action))
	}
	return words
}

func (g *game) Parse(word, rest string, prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
	action, known := ParseAction(word, told.Offered(prompt))
	switch {
	case !known || rest != "":
		return nil, view.ErrUnknown
	case !slices.Contains(told.Offered(prompt), action):
		return nil, view.ErrIllegal
	default:
		return sdk.Blackjack(action), nil
	}
}

func (g *game) decision(prompt *dealerv1.Prompt) coach.Decision {
	return coach.Decision{Table: g.table.Info.GetName(), Question: prompt.GetBlackjack(), Seen: g.seen}
}

func (g *game) Hint(prompt *dealerv1.Prompt) view.Job {
	tutor, decision := g.coach, g.decision(prompt)
	if prompt.GetBet() != nil {
		return func(ctx context.Context) (narration.Note, error) { return tutor.HintMatchBet(ctx, prompt) }
	}
	return func(ctx context.Context) (narration.Note, error) { return tutor.Hint(ctx, decision) }
}

func (g *game) Review(prompt *dealerv1.Prompt, command *dealerv1.Command) view.Job {
	tutor, decision := g.coach, g.decision(prompt)
	switch {
	case tutor == nil || !tutor.Grades:
	case command.GetBlackjack() != nil && tutor.ByCount && tutor.Speaks:
		return func(context.Context) (narration.Note, error) {
			return tutor.JudgePlay(decision, engine.Action(command.GetBlackjack().GetAction())), nil
		}
	case command.GetBet() != nil && tutor.ByCount:
		bet, balance := chips.Chips(command.GetBet().GetAmountCents()), g.table.Balance()
		return func(context.Context) (narration.Note, error) {
			go tutor.Study() // while the cards are dealt
			return tutor.JudgeBet(&decision.Seen, bet, balance), nil
		}
	}
	return nil
}

// ActionKeys returns the key for each of some actions, and says which of them are free.
func ActionKeys(words *text.Printer, actions []blackjackv1.Action, free ...blackjackv1.Action) (keys []view.Key) {
	for _, action := range actions {
		keys = append(keys, view.Key{Name: letter(action), Label: told.ActionName(words, action, slices.Contains(free, action))})
	}
	return keys
}

func (g *game) Keys(*draw.Theme) (moves, aids []view.Key) {
	words := g.table.Words
	moves = ActionKeys(words, told.Offered(g.table.Prompt), g.table.Prompt.GetBlackjack().GetFreeActions()...)
	if g.coach != nil {
		aids = []view.Key{{Name: "t", Label: words.T("key.chart")}}
	}
	if g.showChart && g.coach != nil {
		aids[0].Label = words.T("key.table")
	}
	if g.hasCount() {
		aids = append(aids, view.Key{Name: "k", Label: words.T("key.count")})
	}
	return moves, append(g.sideKeys(), aids...)
}

func (g *game) Press(key string) view.Reaction {
	switch _, isAction := ParseAction(key, nil); {
	case key == "t" && g.coach != nil:
		g.showChart = !g.showChart
		tutor := g.coach
		return view.Reaction{Job: func(context.Context) (narration.Note, error) {
			tutor.Study()
			return narration.Note{}, nil
		}}
	case key == "k" && g.hasCount():
		g.showCount = !g.showCount
		return view.Reaction{Taken: true}
	case key == "esc" && g.showChart:
		g.showChart = false
		return view.Reaction{Taken: true}
	case key == "?" && (g.table.Playing() || slices.Contains(g.table.Legal(), "hint")):
		return view.Reaction{Line: "hint"}
	case isAction && g.table.Playing():
		g.showChart = false
		return view.Reaction{Line: key}
	default:
		return g.pressAtOffer(key)
	}
}

func (g *game) Click(int, int) view.Reaction { return view.Reaction{} }
