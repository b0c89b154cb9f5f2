package blackjack

import (
	"slices"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/wire"
)

const (
	insure  = blackjackv1.Action_ACTION_INSURE
	decline = blackjackv1.Action_ACTION_DECLINE
	rescue  = blackjackv1.Action_ACTION_RESCUE
)

// Actions lists the actions in the order in which they are shown.
var Actions = []blackjackv1.Action{
	blackjackv1.Action_ACTION_HIT, blackjackv1.Action_ACTION_STAND, blackjackv1.Action_ACTION_DOUBLE,
	blackjackv1.Action_ACTION_SPLIT, blackjackv1.Action_ACTION_SURRENDER, blackjackv1.Action_ACTION_CONTINUE, insure, decline, rescue,
}

// Offered leaves out any action that is newer than this program.
func Offered(prompt *dealerv1.Prompt) []blackjackv1.Action {
	return slices.DeleteFunc(slices.Clone(Actions), func(action blackjackv1.Action) bool {
		return !slices.Contains(prompt.GetBlackjack().GetActions(), action)
	})
}

// Ask tells one of the game's prompts.
func (g *Game) Ask(prompt *dealerv1.Prompt) narration.Note {
	words, question := g.table.Words, prompt.GetBlackjack()
	if mine := g.SpotAt(g.table.Position); mine != nil {
		mine.Active = int(question.GetHand())
	}
	// A number that is no card is told as one that lies face down.
	held, _ := wire.ParseCards(question.GetCards())
	upcard, _ := wire.ParseCard(question.GetUpcard())
	note := narration.Note{Fields: narration.Fields{
		"question": "blackjack", "hand": question.GetHand(), "cards": cards.Format(held), "total": question.GetTotal(),
		"soft": question.GetSoft(), "upcard": upcard.String(),
	}}
	against := words.Rank(min(max(upcard.Rank(), cards.Ace), cards.Ten))
	if hole, err := wire.ParseCard(question.GetHole()); err == nil {
		note.Fields["hole"], against = hole.String(), g.Total(engine.HandOf(upcard, hole))
	}
	hand := engine.HandOf(held...)
	if question.GetHands() > 1 {
		hand = hand.AsSplit()
	}
	note.Text = words.T(askID(question), "total", g.Total(hand), "upcard", against,
		"half", chips.Chips(question.GetBetCents())/2, "n", question.GetHand()+1, "hands", question.GetHands())
	var free []string
	for _, action := range Offered(prompt) {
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

// ActionName names an action, and says if it is free.
func ActionName(words *text.Printer, action blackjackv1.Action, free bool) string {
	name := words.T("action." + text.Word(action))
	if free {
		return words.T("action.free", "action", name)
	}
	return name
}

// Labels names each action of a prompt, in the prompt's order.
func (g *Game) Labels(prompt *dealerv1.Prompt) (labels []string) {
	question := prompt.GetBlackjack()
	for _, action := range question.GetActions() {
		labels = append(labels, ActionName(g.table.Words, action, slices.Contains(question.GetFreeActions(), action)))
	}
	return labels
}
