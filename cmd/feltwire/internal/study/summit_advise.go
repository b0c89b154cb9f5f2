package study

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/cards"
	summitgame "github.com/feltwire/feltwire/internal/games/summit"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitplay "github.com/feltwire/feltwire/internal/games/summit/strategy"
)

func (f *adviseFlags) planSummit(draft games.Draft, set *pflag.FlagSet) (plan, error) {
	rules := draft.(*summitgame.Draft).Rules
	hand, spent, err := readCards(f, summit.ParseCards)
	held, heldErr := (&scoreFlags{jokers: f.holding, levels: f.levels, boss: f.boss}).scorer(0)
	if heldErr != nil { // score has another name for the flag
		heldErr = errors.New(strings.Replace(heldErr.Error(), "--jokers", "--holding", 1))
	}
	if err := cmp.Or(err, heldErr, f.checkRung(summit.MaxRungs)); err != nil {
		return plan{}, err
	} else if (held.Twist != nil) != (f.rung%summit.RungsPerStage == 0) {
		return plan{}, errors.New("every third --rung needs its --boss, and no other has one")
	}
	run := summit.New(rules, nil)
	run.Start(0, 0)
	s := new(*run.State())
	s.Rung, s.Cleared, s.Points, s.Boss = f.rung, f.rung-1, int64(f.score), cmp.Or(held.Twist, s.Boss)
	s.Jokers, s.Raised = append(s.Jokers, held.Jokers...), held.Raised
	s.Hand, s.Spent = hand, spent
	s.Pile = without(s.Deck, slices.Concat(hand, spent), func(card summit.Card) cards.Card { return card.Face })
	s.Deck = slices.Concat(s.Hand, s.Spent, s.Pile)
	for _, list := range [][]summit.Card{s.Hand, s.Spent, s.Deck} {
		slices.SortFunc(list, summit.DisplayOrder)
	}
	s.Recount()
	allowed, target := s.Allowance(), s.Target(s.Rung)
	s.Plays, s.Discards = allowed.Plays, allowed.Discards
	if err := cmp.Or(f.turns(set, &s.Plays, &s.Discards), f.checkHand(len(hand), allowed.HandSize, target), s.Validate()); err != nil {
		return plan{}, err
	}
	s.PlaysMade, s.DiscardsMade = max(allowed.Plays-s.Plays, 0), max(allowed.Discards-s.Discards, 0)
	move, chance := summitplay.Advise(s)
	return plan{move.String(), chance, target}, nil
}
