package fairness

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// evidence is what the dealer says of one seat's round, and what the client noted of it.
type evidence struct {
	round *dealerv1.Round
	rules *tableRules
	shoe  *dealerv1.Shoe // nil until it is revealed
	noted noted
}

// check returns the first thing that is wrong. Without the shoe, it can only compare the round with the notes.
func (e evidence) check() error {
	if err := anyAgrees(e.noted.Bets, e.checkBet); err != nil {
		return err
	}
	if err := anyAgrees(e.noted.Results, e.checkResult); err != nil {
		return err
	}
	if e.round.GetResult().GetRound() == 1 && e.round.GetCardsBefore() != 0 {
		return errors.New("a table's first round does not start at the top of the shoe")
	}
	if e.shoe == nil {
		return nil
	}
	key, err := revealedKey(e.shoe, e.shoe.GetCommitment())
	if err != nil {
		return err
	}
	// With a seed of its own to add, a dealer could try shuffles until it liked one.
	if bets := len(e.round.GetBets()); e.round.GetCardsBefore() == 0 && len(key.Seeds) > bets {
		return fmt.Errorf("the shuffle has more seeds (%d) than its first round had bets (%d)", len(key.Seeds), bets)
	}
	return e.rules.replay(e.round, key)
}

// anyAgrees returns nil if there are no notes or one passes, and otherwise the error of the last.
func anyAgrees[Note any](notes []Note, check func(Note) error) (err error) {
	for _, n := range notes {
		if err = check(n); err == nil {
			break
		}
	}
	return err
}

func (e evidence) checkBet(bet betNote) error {
	// A daily run is the same for everybody, so it takes nobody's seed.
	first := e.round.GetCardsBefore() == 0 && !e.rules.kind.Daily
	switch recorded := e.round.GetResult().GetBetCents(); {
	case bet.Shoe != hex.EncodeToString(e.round.GetShoeId()):
		return errors.New("it was not dealt from the shoe that you were shown before you bet")
	case bet.Rules != e.rules.text:
		return fmt.Errorf("its rules are not those that you bet under, %.200q", bet.Rules)
	case bet.Cents != recorded:
		return fmt.Errorf("you bet %v, and the record says %v", chips.Chips(bet.Cents), chips.Chips(recorded))
	case !maps.Equal(bet.SideBets, e.sideBets()):
		return fmt.Errorf("your side bets in hundredths of a chip were %.20v, and the record says %.20v", bet.SideBets, e.sideBets())
	case first && bet.Seed == "":
		return errors.New("it began a shoe, but the dealer asked you for no seed")
	case !first && bet.Seed != "":
		return errors.New("the dealer took your seed for a new shoe, but did not deal from the top")
	case e.shoe == nil:
		return nil
	case bet.Commitment != hex.EncodeToString(e.shoe.GetCommitment()):
		return errors.New("the commitment is not the one that you were shown before you bet")
	case first && !slices.ContainsFunc(e.shoe.GetSeeds(), func(seed []byte) bool { return hex.EncodeToString(seed) == bet.Seed }):
		return errors.New("the shuffle left out your seed")
	}
	return nil
}

func (e evidence) sideBets() map[string]int64 {
	for _, bet := range e.round.GetBets() {
		if bet.GetPosition() == e.round.GetResult().GetPosition() {
			return centsByName(bet.GetSideBets())
		}
	}
	return nil
}

func centsByName(sideBets []*dealerv1.SideBet) map[string]int64 {
	cents := map[string]int64{}
	for _, bet := range sideBets {
		cents[bet.GetName()] += bet.GetAmountCents()
	}
	return cents
}

func (e evidence) checkResult(seen resultNote) error {
	if recorded := e.rules.module.Cards(e.round.GetSteps()); seen.Cards != nil && !slices.Equal(seen.Cards, recorded) {
		return fmt.Errorf("you saw the cards %.300q, and the record says %.300q", strings.Join(seen.Cards, " "), strings.Join(recorded, " "))
	}
	if result := e.round.GetResult(); seen.StakedCents != result.GetStakedCents() || seen.PayoutCents != result.GetPayoutCents() {
		return fmt.Errorf("you saw %v staked and %v paid, and the record says %v and %v",
			chips.Chips(seen.StakedCents), chips.Chips(seen.PayoutCents),
			chips.Chips(result.GetStakedCents()), chips.Chips(result.GetPayoutCents()))
	}
	return nil
}

// revealedKey returns a retired shoe's key, if its secret is the one committed to.
func revealedKey(retired *dealerv1.Shoe, commitment []byte) (shoe.Key, error) {
	key := shoe.Key{Seeds: retired.GetSeeds()}
	copy(key.Secret[:], retired.GetSecret())
	switch hash := key.Secret.Commitment(); {
	case retired.GetAlgorithm() != shoe.Algorithm:
		return key, fmt.Errorf("the shuffle has version %d, and this release checks only %d", retired.GetAlgorithm(), shoe.Algorithm)
	case len(retired.GetSecret()) != len(key.Secret) || !bytes.Equal(hash[:], commitment):
		return key, errors.New("the secret does not match the commitment")
	case slices.ContainsFunc(key.Seeds, func(seed []byte) bool { return len(seed) > shoe.MaxSeedBytes }):
		return key, fmt.Errorf("a seed is longer than %d bytes", shoe.MaxSeedBytes)
	}
	return key, nil
}
