package games

import (
	"errors"
	"fmt"

	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// Game is the cards of one table. The table takes the bets, keeps the secret and moves the chips; a Game plays a round
// from Deal until it returns results, one seat's turn at a time.
//
// No message that it returns holds a hidden card, so nothing is redacted later, and none is changed afterwards.
// It does not track balances: `funds` is what the seat whose turn it is can still stake.
type Game interface {
	Terms() Terms

	// Shuffle starts a shoe, just before its first Deal.
	Shuffle(key shoe.Key)
	// Retire puts the shoe away between rounds. The last round stays on view, and the tally restarts.
	Retire()
	// Drawn returns how many cards have been drawn from this shoe.
	Drawn() int
	// SkipTo passes over the cards of rounds that a verifier does not replay. It refuses a place where no round can start.
	SkipTo(drawn int) error

	// Deal starts a round. The bets are in order of position, and within the Terms.
	Deal(bets []*dealerv1.Bet) Progress
	// Turn returns the position that must move, while a round is open.
	Turn() int
	// Ask sets the prompt's question for that position.
	Ask(prompt *dealerv1.Prompt, funds chips.Chips)
	// Forced reports whether funds leave Default as the only move, so that there is nothing to ask.
	Forced(funds chips.Chips) bool
	// Default is the move of a seat whose clock has run out. It costs nothing.
	Default() *dealerv1.Command
	// Cost checks a move and changes nothing. It returns the extra stake, or a *Refusal.
	Cost(move *dealerv1.Command, funds chips.Chips) (chips.Chips, error)
	// Apply makes a move that Cost has accepted.
	Apply(move *dealerv1.Command) Progress
	// Steps returns what the last Deal or Apply did. It is called only when somebody will read them.
	Steps() *dealerv1.Steps

	// Show sets the snapshot's view.
	Show(snapshot *dealerv1.Snapshot)
	// Seen returns the cards shown since the shuffle.
	Seen() *cardsv1.Tally

	// Checkpoint returns the game's state in a versioned form. It leaves out the rules and the shoe's key.
	Checkpoint() []byte
	// Restore returns to a Checkpoint. The key is that of the live shoe, whether or not it has been shuffled.
	Restore(key shoe.Key, checkpoint []byte) error
}

// Replayer is a Game that tells the player each round's seed once the round is over.
type Replayer interface {
	// Replay gives the first round a seed, in place of the one from its shoe.
	Replay(seed uint64)
}

// Terms are what a table needs to know of the rules.
type Terms struct {
	MinBet, MaxBet chips.Chips
	Free           bool        // whether a bet of 0 plays a round, which the ledger then never hears of
	Bankroll, Goal chips.Chips // zero without a challenge
	// SideOffer is what a prompt says of the side bets, or nil if there are none. They ride in the opening bet's wager.
	SideOffer *dealerv1.SideBetOffer
	// ParseSides is set with SideOffer. Call it through CheckSides.
	ParseSides func(asked []*dealerv1.SideBet) ([]*dealerv1.SideBet, chips.Chips, error)
	// MaxReturn is at least the most that a round can pay for each chip of its opening stake.
	MaxReturn int64
}

// Allows reports whether an opening bet is within the terms.
func (t Terms) Allows(bet chips.Chips) bool {
	return bet == 0 && t.Free || bet.IsWhole() && bet >= t.MinBet && bet <= t.MaxBet
}

// CheckSides returns the side bets to keep and their sum, or else why they cannot be made.
func (t Terms) CheckSides(asked []*dealerv1.SideBet) ([]*dealerv1.SideBet, chips.Chips, error) {
	switch {
	case len(asked) == 0:
		return nil, 0, nil
	case t.SideOffer == nil:
		return nil, 0, errors.New("this table offers no side bets")
	}
	return t.ParseSides(asked)
}

// Progress is where a Deal or a move left the round.
type Progress struct {
	// Results is empty until the round ends. Then it has one for each bet, in order, with Position, PayoutCents and
	// any Outcome or SideBets set. The table fills in the rest.
	Results []*dealerv1.Result
	// ShoeSpent says, with the results, that the shoe must now be retired.
	ShoeSpent bool
}

// Solo is the part of a Game that is the same in every game for one seat. Such a game plays a whole run as one round, at
// position 0, on a shoe of its own.
type Solo struct{ Key shoe.Key }

// Shuffle keeps the key for the next Deal.
func (s *Solo) Shuffle(key shoe.Key) { s.Key = key }

// SkipTo refuses any place but the top.
func (*Solo) SkipTo(drawn int) error {
	if drawn != 0 {
		return fmt.Errorf("no run can start after %d cards", drawn)
	}
	return nil
}

// Turn returns the only position.
func (*Solo) Turn() int { return 0 }

// Forced is false, since no move of a run costs chips.
func (*Solo) Forced(chips.Chips) bool { return false }
