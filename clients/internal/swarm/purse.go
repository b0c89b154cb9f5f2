package swarm

import (
	"slices"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// purse is the one account behind a bot's several staked seats. A prompt's balance is only what its own table last
// heard, so seats that trusted it would spend the same chips, and be refused. Amounts are in cents.
type purse struct {
	free      int64  // not staked, nor on the way to a table
	riding    int64  // the opening bets of the open rounds
	round     uint64 // of the latest bet
	refilling bool
	queue     []*seat // waiting for chips, with their prompts unanswered
}

// mustWait keeps back as much as is riding, so that the open rounds can double and split as their strategy says.
func (p *purse) mustWait(bet int64) bool {
	return p.refilling || p.riding > 0 && p.free < p.riding+2*bet
}

// ride notes a seat's opening bet, or with 0 that it has none.
func (p *purse) ride(seat *seat, bet int64) {
	p.riding += bet - seat.riding
	seat.riding = bet
}

// cost returns what an answer to a question adds to a seat's stake.
func cost(question *blackjackv1.Question, action blackjackv1.Action, bet int64) int64 {
	switch {
	case slices.Contains(question.GetFreeActions(), action):
		return 0
	case action == blackjackv1.Action_ACTION_DOUBLE || action == blackjackv1.Action_ACTION_SPLIT:
		return bet
	case action == blackjackv1.Action_ACTION_INSURE:
		return bet / 2
	}
	return 0
}

// limit takes the actions that the purse cannot pay for out of a question.
func (p *purse) limit(seat *seat, question *blackjackv1.Question) {
	if question != nil {
		question.Actions = slices.DeleteFunc(question.Actions, func(a blackjackv1.Action) bool { return cost(question, a, seat.riding) > max(p.free, 0) })
	}
}

// spend notes a command that is about to be sent.
func (p *purse) spend(seat *seat, command *dealerv1.Command) {
	switch bet := command.GetBet().GetAmountCents(); {
	case bet > 0:
		p.free -= bet
		for _, side := range command.GetBet().GetSideBets() {
			p.free -= side.GetAmountCents()
		}
		p.ride(seat, bet)
	case command.GetRefill() != nil:
		p.refilling = true
	default:
		p.free -= cost(seat.prompt.GetPrompt().GetBlackjack(), command.GetBlackjack().GetAction(), seat.riding)
	}
}

// wake lets waiting seats bet, longest wait first.
func (b *bot) wake() {
	for p := b.purse; p != nil && len(p.queue) > 0; p.queue = p.queue[1:] {
		if seat := p.queue[0]; seat.prompt != nil && !b.answer(seat) {
			return
		}
		p.queue[0].queued = false
	}
}
