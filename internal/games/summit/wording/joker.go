package wording

import (
	"cmp"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/wire"
)

// Joker tells all that a joker does.
func Joker(j *summitv1.Joker) *dealerv1.Phrase {
	return sentences(
		firing(j),
		change(j.GetChange()),
		only(j.GetResets(), say("content.resets")),
		only(j.GetAllScore(), say("content.all_score")),
		only(j.GetCopies(), say("content.copies")),
		only(j.GetLasts() != 0, counted("content.lasts", j.GetLasts())),
	)
}

// firing tells a joker's effect, and when it has it.
func firing(j *summitv1.Joker) *phrase {
	on, card, told := j.GetOn(), passing(j.GetFilter()), Effect(j.GetEffect())
	if told == nil {
		return nil
	}
	if j.GetPer() != 0 {
		told = fill("content.per", blanks{"effect": told, "counter": counted("content.counter."+wire.Word(j.GetPer()), max(j.GetEvery(), 1))})
	}
	if j.GetGrows() != 0 {
		told = fill("content.grows", blanks{"effect": told, "event": fill("content.event."+wire.Word(j.GetGrows()), blanks{"card": card})})
	}
	if pct := j.GetEffect().GetTimesPct(); pct != 0 && (j.GetPer() != 0 || j.GetGrows() != 0) {
		told = fill("content.twice", blanks{"text": told, "times": literal(Multiplier(2*pct - 100))})
	}
	if subject := wire.Word(on); on != summitv1.Trigger_TRIGGER_PLAY {
		if j.GetFirst() {
			subject = "first_" + subject
		}
		told = fill("content.subject", blanks{"subject": fill("content.on."+subject, blanks{"card": card}), "text": told})
	}
	cardsTold := on != summitv1.Trigger_TRIGGER_PLAY && on != summitv1.Trigger_TRIGGER_RUNG ||
		j.GetGrows() == summitv1.Joker_EVENT_CARD || j.GetGrows() == summitv1.Joker_EVENT_DISCARD
	if asked := conditions(j.GetFilter(), cardsTold); asked != nil {
		told = fill("content.if", blanks{"text": told, "conditions": asked})
	}
	return told
}

// passing names the cards that pass a filter.
func passing(f *summitv1.Filter) *phrase {
	suits, ranks := suitList(f.GetSuits()), rankList(f.GetRanks())
	card := cmp.Or(suits, ranks, say("content.card.any"))
	if suits != nil && ranks != nil {
		card = fill("content.card.both", blanks{"ranks": ranks, "suits": suits})
	}
	if f.GetMarked() {
		return fill("content.card.marked", blanks{"card": card})
	}
	return card
}

// conditions tells what a filter asks of the play. It tells what it asks of the cards too, unless that has been told.
func conditions(f *summitv1.Filter, cardsTold bool) *phrase {
	hand := func(id string, kind ladderv1.Category) *phrase {
		return only(kind != 0, fill(id, blanks{"hand": say("content.hand." + wire.Word(kind))}))
	}
	testsCards := len(f.GetSuits())+len(f.GetRanks()) > 0 || f.GetMarked()
	return joined("content.and",
		only(testsCards && !cardsTold, fill("content.when.scores", blanks{"card": passing(f)})),
		hand("content.when.contains", f.GetContains()),
		hand("content.when.hand", f.GetHand()),
		only(f.GetMinCards() != 0, counted("content.when.min_cards", f.GetMinCards())),
		only(f.GetMaxCards() != 0, counted("content.when.max_cards", f.GetMaxCards())),
		only(f.GetWhen() != 0, say("content.when."+wire.Word(f.GetWhen()))),
	)
}
