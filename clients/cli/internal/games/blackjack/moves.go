package blackjack

import (
	"context"
	"slices"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/wire"
)

const (
	insure  = blackjackv1.Action_ACTION_INSURE
	decline = blackjackv1.Action_ACTION_DECLINE
	rescue  = blackjackv1.Action_ACTION_RESCUE
)

// actions and their letters are in the same order. A rescue is never offered with a surrender, and shares its letter.
var actions = []blackjackv1.Action{
	blackjackv1.Action_ACTION_HIT, blackjackv1.Action_ACTION_STAND, blackjackv1.Action_ACTION_DOUBLE,
	blackjackv1.Action_ACTION_SPLIT, blackjackv1.Action_ACTION_SURRENDER, blackjackv1.Action_ACTION_CONTINUE, insure, decline, rescue,
}

const letters = "hsdprcynr"

func letter(action blackjackv1.Action) string {
	i := slices.Index(actions, action)
	return letters[i : i+1]
}

// ParseAction reads an action's word or letter, given what is on offer. It need not be one of those.
func ParseAction(word string, offered []blackjackv1.Action) (blackjackv1.Action, bool) {
	if !slices.Contains(offered, insure) {
		switch word {
		case "y":
			return blackjackv1.Action_ACTION_HIT, true
		case "n":
			return blackjackv1.Action_ACTION_STAND, true
		}
	}
	for _, action := range slices.Concat(offered, actions) {
		if slices.Contains(actions, action) && (word == text.Word(action) || word == letter(action)) {
			return action, true
		}
	}
	return 0, false
}

// offered leaves out any action that is newer than this program.
func offered(prompt *dealerv1.Prompt) []blackjackv1.Action {
	return slices.DeleteFunc(slices.Clone(actions), func(action blackjackv1.Action) bool {
		return !slices.Contains(prompt.GetBlackjack().GetActions(), action)
	})
}

func (g *game) Legal(prompt *dealerv1.Prompt) []string {
	var words []string
	for _, action := range offered(prompt) {
		words = append(words, text.Word(action))
	}
	return words
}

func (g *game) Parse(word, rest string, prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
	action, known := ParseAction(word, offered(prompt))
	switch {
	case !known || rest != "":
		return nil, view.ErrUnknown
	case !slices.Contains(offered(prompt), action):
		return nil, view.ErrIllegal
	default:
		return sdk.Blackjack(action), nil
	}
}

func (g *game) Ask(prompt *dealerv1.Prompt) view.Note {
	words, question := g.table.Words, prompt.GetBlackjack()
	if mine := g.spotAt(g.table.Position); mine != nil {
		mine.Active = int(question.GetHand())
	}
	// A number that is no card is told as one that lies face down.
	held, _ := wire.ParseCards(question.GetCards())
	upcard, _ := wire.ParseCard(question.GetUpcard())
	note := view.Note{Fields: view.Fields{
		"question": "blackjack", "hand": question.GetHand(), "cards": cards.Format(held), "total": question.GetTotal(),
		"soft": question.GetSoft(), "upcard": upcard.String(),
	}}
	against := words.Rank(min(max(upcard.Rank(), cards.Ace), cards.Ten))
	if hole, err := wire.ParseCard(question.GetHole()); err == nil {
		note.Fields["hole"], against = hole.String(), g.total(engine.HandOf(upcard, hole))
	}
	hand := engine.HandOf(held...)
	if question.GetHands() > 1 {
		hand = hand.AsSplit()
	}
	note.Text = words.T(askID(question), "total", g.total(hand), "upcard", against,
		"half", chips.Chips(question.GetBetCents())/2, "n", question.GetHand()+1, "hands", question.GetHands())
	var free []string
	for _, action := range offered(prompt) {
		if slices.Contains(question.GetFreeActions(), action) {
			free = append(free, text.Word(action))
			note.Fields["free"], note.Text = free, note.Text+" "+words.T("ask.free."+text.Word(action))
		}
	}
	if question.GetFreeBet() {
		note.Fields["on_free_bet"] = true
	}
	return note
}

func askID(question *blackjackv1.Question) string {
	switch offers := question.GetActions(); {
	case slices.Contains(offers, insure):
		return "ask.insurance"
	case slices.Contains(offers, blackjackv1.Action_ACTION_CONTINUE):
		return "ask.surrender"
	case slices.Contains(offers, rescue):
		return "ask.rescue"
	case question.GetHands() > 1:
		return "ask.split_hand"
	}
	return "ask.hand"
}

func (g *game) decision(prompt *dealerv1.Prompt) coach.Decision {
	return coach.Decision{Table: g.table.Info.GetName(), Question: prompt.GetBlackjack(), Seen: g.seen}
}

func (g *game) Hint(prompt *dealerv1.Prompt) view.Job {
	tutor, decision := g.coach, g.decision(prompt)
	if prompt.GetBet() != nil {
		return func(ctx context.Context) (view.Note, error) { return tutor.HintMatchBet(ctx, prompt) }
	}
	return func(ctx context.Context) (view.Note, error) { return tutor.Hint(ctx, decision) }
}

func (g *game) Review(prompt *dealerv1.Prompt, command *dealerv1.Command) view.Job {
	tutor, decision := g.coach, g.decision(prompt)
	switch {
	case tutor == nil || !tutor.Grades:
	case command.GetBlackjack() != nil && tutor.ByCount && tutor.Speaks:
		return func(context.Context) (view.Note, error) {
			return tutor.JudgePlay(decision, engine.Action(command.GetBlackjack().GetAction())), nil
		}
	case command.GetBet() != nil && tutor.ByCount:
		bet, balance := chips.Chips(command.GetBet().GetAmountCents()), g.table.Balance()
		return func(context.Context) (view.Note, error) {
			go tutor.Study() // while the cards are dealt
			return tutor.JudgeBet(&decision.Seen, bet, balance), nil
		}
	}
	return nil
}

func actionName(words *text.Printer, action blackjackv1.Action, free bool) string {
	name := words.T("action." + text.Word(action))
	if free {
		return words.T("action.free", "action", name)
	}
	return name
}

// ActionKeys returns the key for each of some actions, and says which of them are free.
func ActionKeys(words *text.Printer, actions []blackjackv1.Action, free ...blackjackv1.Action) (keys []view.Key) {
	for _, action := range actions {
		keys = append(keys, view.Key{Name: letter(action), Label: actionName(words, action, slices.Contains(free, action))})
	}
	return keys
}

func (g *game) Keys(*draw.Theme) (moves, aids []view.Key) {
	words := g.table.Words
	moves = ActionKeys(words, offered(g.table.Prompt), g.table.Prompt.GetBlackjack().GetFreeActions()...)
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
		return view.Reaction{Job: func(context.Context) (view.Note, error) {
			tutor.Study()
			return view.Note{}, nil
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
