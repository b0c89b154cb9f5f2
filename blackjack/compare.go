package blackjack

import (
	"context"
	"errors"
	"fmt"

	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/paired"
)

// Seen counts the cards shown since the shuffle, those on the table included, by [Card.Value].
type Seen [11]int

// Entrant is a strategy for [Compare]. Several goroutines call it at once, each about another shoe.
type Entrant struct {
	// Decide returns one of a question's Actions.
	Decide func(Question, Seen) Action
	// Bet returns the opening bet. If it is nil, that is the table's minimum.
	Bet func(Seen) Chips
}

// Standing is how an entrant did. Its figures are in opening bets, so -0.004 is -0.4%.
type Standing struct {
	Rounds int64
	// Return is the net over the opening bets.
	Return, ReturnStderr float64
	// Lead is the Return less the first entrant's. Its error is the smaller for the luck that the two shared.
	Lead, LeadStderr float64
}

// Compare plays each entrant on the same whole shoes, for about so many rounds, on all cores. They are the shoes of
// `feltwire arena` with that seed, so its results can be set beside these. A bet or an action that a table would
// refuse is an error.
func Compare(ctx context.Context, rules Rules, seed uint64, rounds int64, entrants ...Entrant) ([]Standing, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	} else if rounds < 2 || rounds > paired.MaxRounds {
		return nil, fmt.Errorf("rounds are from 2 to %d, not %d", int64(paired.MaxRounds), rounds)
	}
	c, err := paired.NewBlackjack(*rules.inner(), seed, rounds, false)
	if err != nil {
		return nil, err
	}
	var baseline paired.Series
	standings := make([]Standing, len(entrants))
	for i, entrant := range entrants {
		series, err := c.Play(ctx, func(ctx context.Context, block int) (paired.Block, error) {
			return c.PlayBlock(ctx, block, player{entrant})
		})
		if err != nil {
			return nil, fmt.Errorf("entrant %d: %w", i+1, err)
		} else if i == 0 {
			baseline = series
		}
		mean, lead := series.Mean(paired.ReturnPct), series.LeadOver(baseline, paired.ReturnPct)
		standings[i] = Standing{series.Sum().Rounds, mean.Value / 100, mean.Stderr / 100, lead.Value / 100, lead.Stderr / 100}
	}
	return standings, nil
}

type player struct{ entrant Entrant }

func (p player) Bet(game *engine.Game) (chips.Chips, error) {
	if p.entrant.Bet == nil {
		return game.Rules().MinBet, nil
	}
	return chips.Chips(p.entrant.Bet(seenIn(game))), nil
}

func (p player) Act(game *engine.Game) (engine.Action, error) {
	if p.entrant.Decide == nil {
		return 0, errors.New("its Decide is nil")
	}
	q := questionIn(game)
	return innerAction(p.entrant.Decide(q, seenIn(game)), q.legal)
}

func seenIn(game *engine.Game) (seen Seen) {
	for rank, count := range game.Seen() {
		seen[min(rank+int(cards.Ace), engine.Ten)] += int(count)
	}
	return seen
}
