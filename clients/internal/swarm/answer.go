package swarm

import (
	"errors"
	"math"
	"math/rand/v2"
	"time"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// consider answers a prompt, at once or after the bot has thought.
func (b *bot) consider(seat *seat, event *dealerv1.Event) {
	prompt := event.GetPrompt()
	seat.inRound = prompt.GetBet() == nil && prompt.GetChallengeOver() == nil
	b.noteLastCommand(seat, prompt)
	if seat.quota == 0 || b.leaveIfDone(seat) {
		return
	}
	seat.prompt, seat.dueAt = event, math.MaxInt64

	think := b.swarm.plan.Think
	if think == 0 || b.hurrying {
		b.answer(seat)
		return
	}
	wait := think/2 + rand.N(think) // uneven, so that the bots do not fall into step
	seat.dueAt = time.Since(b.swarm.began) + wait
	if seat.thinking != nil {
		seat.thinking.Reset(wait)
		return
	}
	seat.thinking = time.AfterFunc(wait, func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if seat.prompt != nil && !b.leaveIfDone(seat) {
			b.answer(seat)
		}
	})
}

// noteLastCommand learns from a prompt how the seat's last command ended.
func (b *bot) noteLastCommand(seat *seat, prompt *dealerv1.Prompt) {
	if seat.refilling && !seat.refused && prompt.GetBet() != nil && !prompt.GetBet().GetCanRefill() {
		b.shard.count(func(t *tally) { t.refills++ })
	}
	if p := b.purse; p != nil {
		if seat.refilling || seat.refused { // the table has just asked the ledger
			p.free = prompt.GetBalanceCents()
		}
		if !seat.inRound {
			p.ride(seat, 0)
		}
		p.refilling = p.refilling && !seat.refilling
	}
	seat.refilling, seat.refused = false, false
}

// answer reports false if the seat must wait for chips, and leaves it in the purse's queue.
func (b *bot) answer(seat *seat) bool {
	event := seat.prompt
	command, err := b.choose(seat, event.GetPrompt())
	switch {
	case err != nil:
		b.giveUp(seat, err)
		return true
	case command == nil:
		if !seat.queued {
			seat.queued, b.purse.queue = true, append(b.purse.queue, seat)
		}
		seat.dueAt = math.MaxInt64 // it waits for its own chips, not for the dealer
		return false
	case command.GetSitOut() == nil: // which gets no reply until the next round
		seat.sentAt = max(1, min(seat.dueAt, time.Since(b.swarm.began)))
		seat.afterEnd = b.swarm.plan.Think > 0 && b.swarm.stopping.Load()
	}
	if b.purse != nil {
		b.purse.spend(seat, command)
	}
	seat.prompt, seat.refilling = nil, command.GetRefill() != nil
	seat.inRound = seat.inRound || command.GetBet() != nil
	b.shard.count(func(t *tally) { t.commands++ })
	b.session.Answer(event, command)
	return true
}

func (b *bot) choose(seat *seat, prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
	switch {
	case seat.player.Move == nil: // It has given up, because its strategy does not fit the table.
		return nil, errors.New("the strategy does not play this game")
	case prompt.GetChallengeOver() != nil:
		return sdk.Again(), nil
	case prompt.GetBet() != nil:
		return b.chooseBet(seat, prompt)
	case b.purse != nil:
		b.purse.limit(seat, prompt.GetBlackjack())
	}
	return seat.player.Move(prompt)
}

// chooseBet returns nil while the bot's chips ride at its other seats.
func (b *bot) chooseBet(seat *seat, prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
	units, sitOut, err := seat.player.Bet(prompt)
	if err != nil {
		return nil, err
	}
	// Sitting out helps only while others draw cards: not alone, nor when the whole table did and no round was dealt.
	shared := seat.join.GetTable() != ""
	if sitOut && shared && seat.satOutRound != prompt.GetRound() {
		seat.satOutRound = prompt.GetRound()
		return sdk.SitOut(), nil
	}

	least, most, canRefill := prompt.GetBet().GetMinCents(), prompt.GetBet().GetMaxCents(), prompt.GetBet().GetCanRefill()
	wanted := min(max(max(int64(b.swarm.plan.Bet), least)*int64(units), least), int64(seat.player.maxBet))
	if prompt.GetMatch() != nil && seat.player.MatchBet != nil {
		bet, err := seat.player.MatchBet(prompt)
		if wanted = int64(bet); err != nil {
			return nil, err
		}
	}
	funds := prompt.GetBalanceCents()
	if seat.unlimited {
		funds = math.MaxInt64
	}
	if p := b.purse; p != nil {
		if funds = p.free; p.mustWait(wanted + seat.player.sideCents()) {
			// A shared table waits for every answer, but would wait out its window if no seat bet.
			if shared && p.riding > 0 && p.round == prompt.GetRound() {
				return sdk.SitOut(), nil
			}
			return nil, nil
		}
		p.round = prompt.GetRound()
		// A table that thinks there are chips has not said whether it would give more.
		most, canRefill = p.free-p.free%int64(chips.One), canRefill || most >= least
	}
	switch {
	case most >= least:
		return seat.player.placeBet(min(wanted, most), funds), nil
	case canRefill:
		return sdk.Refill(), nil
	default:
		return nil, errors.New("out of chips, and this dealer gives no refill now")
	}
}
