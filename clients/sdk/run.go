package sdk

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// Totals add up a seat's finished rounds.
type Totals struct {
	// Rounds is how many there were.
	Rounds int
	// BetCents is the sum of their opening bets.
	BetCents int64
	// NetCents is all that came back, less all that was staked.
	NetCents int64
}

// Run plays one seat for a number of rounds, or without end if that is 0, and then leaves. A nil join is a staked
// solo table of classic blackjack.
//
// It calls answer for each prompt. For any but a game's question, answer may return nil: Run then bets the minimum,
// asks for a refill or starts another challenge run. If an answer is refused, the seat is lost or ctx ends, Run returns
// the totals so far with the error. An answer that only came too late is no error.
func (c *Client) Run(ctx context.Context, join *dealerv1.Join, rounds int, answer func(*dealerv1.Prompt) *dealerv1.Command) (Totals, error) {
	totals, _, err := c.run(ctx, orSolo(join), rounds, func(turn Turn) *dealerv1.Command { return answer(turn.Prompt) })
	return totals, err
}

// Turn is a prompt, and what else a bot needs to count cards.
type Turn struct {
	// Prompt is what to answer. At blackjack its Seen has the cards shown since the shuffle.
	Prompt *dealerv1.Prompt
	// Rules are the table's, with every rule set. Do not change them.
	Rules *dealerv1.Rules
}

// Unseen returns how many cards of a blackjack shoe have not been shown, by rank from aces to kings. A hole card that
// lies face down is among them. With an infinite deck, and in other games, all are 0.
func (t Turn) Unseen() (byRank [13]int) {
	const suits, tens = 4, 9
	rules, seen := t.Rules.GetBlackjack(), t.Prompt.GetSeen().GetByRank()
	for rank := range byRank {
		if byRank[rank] = suits * int(rules.GetDecks()); rank < len(seen) {
			byRank[rank] = max(byRank[rank]-int(seen[rank]), 0) // stacked cards are no part of the shoe
		}
	}
	if rules.GetPack() == blackjackv1.Pack_PACK_SPANISH {
		byRank[tens] = 0
	}
	return byRank
}

// RunTurns is [Client.Run] for a bot that goes by the rules or by the cards left. It joins with the tally.
func (c *Client) RunTurns(ctx context.Context, join *dealerv1.Join, rounds int, answer func(Turn) *dealerv1.Command) (Totals, error) {
	join = proto.CloneOf(orSolo(join))
	join.WithTally = true
	totals, _, err := c.run(ctx, join, rounds, answer)
	return totals, err
}

func orSolo(join *dealerv1.Join) *dealerv1.Join {
	return cmp.Or(join, &dealerv1.Join{PromptsOnly: true})
}

// run also returns the last word of the seat's match, if it is in one.
func (c *Client) run(ctx context.Context, join *dealerv1.Join, rounds int, answer func(Turn) *dealerv1.Command) (totals Totals, match *dealerv1.Match, _ error) {
	session := c.Play(ctx)
	defer session.Close()
	seat := session.Join(join)

	var rules *dealerv1.Rules
	for {
		event, err := session.Recv()
		if err != nil {
			return totals, match, err
		}
		switch kind := event.GetKind().(type) {
		case *dealerv1.Event_Snapshot:
			rules = kind.Snapshot.GetTable().GetSettings().GetRules()
		case *dealerv1.Event_Match:
			match = kind.Match
		case *dealerv1.Event_Prompt:
			command := answer(Turn{kind.Prompt, rules})
			if command == nil {
				if command, err = usualAnswer(kind.Prompt); err != nil {
					return totals, match, err
				}
			}
			session.Answer(event, command)
		case *dealerv1.Event_Settled:
			result := kind.Settled.GetResult()
			totals.Rounds++
			totals.BetCents += result.GetBetCents()
			totals.NetCents += result.GetPayoutCents() - result.GetStakedCents()
			if totals.Rounds == rounds {
				session.Leave(seat)
			}
		case *dealerv1.Event_Refusal:
			if reason := kind.Refusal.GetReason(); reason != dealerv1.Reason_REASON_STALE_TURN {
				return totals, match, &Error{Reason: reason, Message: kind.Refusal.GetMessage()}
			}
		case *dealerv1.Event_Detached:
			switch {
			case kind.Detached.GetRejoin():
			case rounds > 0 && totals.Rounds >= rounds:
				return totals, match, nil
			default:
				return totals, match, &Error{Reason: kind.Detached.GetReason(), Message: kind.Detached.GetMessage()}
			}
		}
	}
}

func usualAnswer(prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
	switch bet := prompt.GetBet(); {
	case bet.GetCanRefill():
		return Refill(), nil
	case bet != nil:
		return Bet(bet.GetMinCents()), nil
	case prompt.GetChallengeOver() != nil:
		return Again(), nil
	default:
		return nil, &Error{Reason: dealerv1.Reason_REASON_ILLEGAL_MOVE, Message: "the bot gave no answer to a question of the game"}
	}
}
