package blackjack

import (
	"errors"
	"fmt"
	"math"

	lru "github.com/hashicorp/golang-lru/v2"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/wire"
)

// A shoePlace is a point in a shoe between two rounds.
type shoePlace struct {
	shoeID string
	drawn  int32
}

// tallies holds the cards seen up to the places where regraded rounds ended, because a bot's rounds were stored without
// them. Its size allows for that many tables' rounds coming between two of one table's.
var tallies, _ = lru.New[shoePlace, engine.Tally](1 << 16) // fails only for a size below 1

// regrade plays a stored round again on the engine, with its cards stacked, and grades the seat's decisions.
func regrade(rules *engine.Rules, round *dealerv1.Round) (grade, former *dealerv1.Grade, err error) {
	steps, position := round.GetSteps().GetBlackjack().GetSteps(), round.GetResult().GetPosition()
	drawn, refilled, err := drawnIn(steps)
	if err != nil {
		return nil, nil, err
	}
	before, counted := seenBefore(round, drawn)
	if round.GetPlayedBy() == dealerv1.PlayedBy_PLAYED_BY_UNSPECIFIED {
		return nil, nil, nil // such a round may not say whether the seat could afford each move
	}
	if n := len(round.GetBets()); n < 1 || n > engine.MaxSeats {
		return nil, nil, fmt.Errorf("the round has %d bets", n)
	}
	var bets []engine.Bet
	for _, bet := range round.GetBets() {
		bets = append(bets, engine.Bet{Position: int(bet.GetPosition()), Amount: chips.Chips(bet.GetAmountCents())})
	}
	replay := engine.NewGame(*rules, drawn)
	replay.Shuffle(shoe.Key{})
	replay.Deal(bets)

	judge := strategy.NewJudge(rules)
	grade, former = &dealerv1.Grade{}, &dealerv1.Grade{}
	for i, step := range steps {
		if step.GetKind() != blackjackv1.Step_KIND_ACTED {
			continue
		}
		funds := chips.Chips(math.MaxInt64)
		if round.GetShortOfChips() && step.GetPosition() == position {
			funds = stakedIn(steps[i:], position) // it had at least this, and less than a bet more
		}
		played, err := blackjackwire.ParseAction(step.GetAction())
		if err != nil || !replay.Legal(funds).Has(played) {
			return nil, nil, fmt.Errorf("step %d is not a legal move", i+1)
		}
		if seat, _ := replay.Turn(); seat.Position == int(position) && replay.Legal(funds).Len() > 1 {
			question, seen := replay.Question(funds), new(replay.Seen())
			for rank, count := range before {
				seen[rank] += count
			}
			if !counted || refilled {
				seen = nil
			}
			blackjackwire.AddVerdict(grade, judge.Judge(&question, seen, played))
			if round.GetPlayedBy() == dealerv1.PlayedBy_PLAYED_BY_BOT {
				seen = nil
			}
			blackjackwire.AddVerdict(former, formerVerdict(judge, rules, &question, seen, played))
		}
		_ = replay.Apply(played) // it is legal
	}
	if replay.Open() {
		return nil, nil, errors.New("the steps end before the round does")
	}
	if round.GetShortOfChips() {
		return grade, nil, nil
	}
	return grade, former, nil
}

// formerVerdict is how the records used to grade: a play cost the lesser of its losses off the top and for the cards seen.
func formerVerdict(judge *strategy.Judge, rules *engine.Rules, q *engine.Question, seen *engine.Tally, played engine.Action) strategy.Verdict {
	verdict := judge.Judge(q, nil, played)
	if !verdict.Wrong() || seen == nil {
		return verdict
	}
	if advice := solver.Advise(rules, q, seen); advice.Loss(played) == 0 {
		return strategy.Verdict{}
	} else if advice.Loss(played) < verdict.Lost {
		verdict.Lost, verdict.Best = advice.Loss(played), advice.Best()
	}
	return verdict
}

// drawnIn returns a round's cards in the order drawn, and whether the shoe ran out among them.
func drawnIn(steps []*blackjackv1.Step) (drawn []cards.Card, refilled bool, err error) {
	hole := -1
	for _, step := range steps {
		switch kind := step.GetKind(); kind {
		case blackjackv1.Step_KIND_HOLE_DEALT:
			hole, drawn = len(drawn), append(drawn, cards.New(cards.Ace, cards.Spades)) // until it is shown
		case blackjackv1.Step_KIND_CARD, blackjackv1.Step_KIND_DEALER_CARD, blackjackv1.Step_KIND_HOLE_SHOWN:
			card, err := wire.ParseCard(step.GetCard())
			if err != nil {
				return nil, false, err
			}
			if kind == blackjackv1.Step_KIND_HOLE_SHOWN && hole >= 0 {
				drawn[hole] = card
			} else {
				drawn = append(drawn, card)
			}
		case blackjackv1.Step_KIND_DISCARDS_SHUFFLED, blackjackv1.Step_KIND_PACK_OPENED:
			refilled = true
		default:
		}
	}
	return drawn, refilled, nil
}

// seenBefore returns the cards seen before a round, if they are known, and notes those seen by its end.
func seenBefore(round *dealerv1.Round, drawn []cards.Card) (before engine.Tally, known bool) {
	var own engine.Tally
	for _, card := range drawn {
		own[card.Rank()-cards.Ace]++
	}
	start := shoePlace{string(round.GetShoeId()), round.GetCardsBefore()}
	if after, _ := blackjackwire.ParseTally(round.GetSeen()); after != nil {
		for rank := range before {
			before[rank] = after[rank] - min(own[rank], after[rank])
		}
	} else if before, known = tallies.Get(start); !known && start.drawn > 0 {
		return before, false
	}
	for rank := range own {
		own[rank] += before[rank]
	}
	tallies.Add(shoePlace{start.shoeID, start.drawn + int32(len(drawn))}, own)
	return before, true
}

func stakedIn(steps []*blackjackv1.Step, position int32) (staked chips.Chips) {
	for _, step := range steps {
		if step.GetKind() == blackjackv1.Step_KIND_ACTED && step.GetPosition() == position {
			staked += chips.Chips(step.GetAmountCents())
		}
	}
	return staked
}
