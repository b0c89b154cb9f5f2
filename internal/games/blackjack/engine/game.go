package engine

import (
	"fmt"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// phase is the kind of question that a round waits on. Checkpoints store its number.
type phase uint8

const (
	betweenRounds phase = iota
	askingSurrender
	askingInsurance
	playingHands
)

// Game plays rounds from one shoe: Deal, then Apply while it is Open. It knows nothing of balances.
//
//   - The same shoe and the same calls give the same steps.
//   - While a round is open, exactly one hand has a question, with two or more answers for a seat that can afford them.
//   - No method but AppendCheckpoint returns the hole card before it is shown.
//   - It reuses its memory, so the slices that it returns are good until the next Deal, Apply or Restore.
type Game struct {
	rules *Rules
	shoe  *shoe.Shoe
	seen  Tally

	phase      phase
	seats      []Seat
	dealer     Holding    // the cards that are face up
	hole       cards.Card // the one that is not, or 0
	turn, hand int        // indexes of the seat and the hand that must answer
	legal      Actions

	steps []Step
}

// NewGame returns a game under valid rules, which deals the stacked cards first. Shuffle it before the first Deal.
func NewGame(rules Rules, stacked []cards.Card) *Game { return rules.NewGame(stacked) }

// NewGame returns a game that shares these rules, which must not change afterwards. Thousands of tables with a copy
// each would crowd the processor's cache.
func (r *Rules) NewGame(stacked []cards.Card) *Game {
	return &Game{rules: r, shoe: shoe.New(r.Pack.Cards(), r.Decks, r.Penetration, stacked)}
}

// Rules returns the game's rules, which must not be changed.
func (g *Game) Rules() *Rules { return g.rules }

// Shuffle starts a committed shoe, between rounds.
func (g *Game) Shuffle(key shoe.Key) {
	g.shoe.Shuffle(key)
	g.seen = Tally{}
}

// ShuffleWith starts a shoe that draws on any source, between rounds.
func (g *Game) ShuffleWith(source shoe.Source) {
	g.shoe.ShuffleWith(source)
	g.seen = Tally{}
}

// Retire puts the shoe away between rounds. The last round stays on view.
func (g *Game) Retire() {
	g.shoe.Retire()
	g.seen = Tally{}
}

// SkipTo passes over the cards of rounds that are not replayed, up to where another began.
// It refuses a place that is already dealt, or at which the shoe would have been retired.
func (g *Game) SkipTo(drawn int) error {
	at := g.shoe.Position()
	if err := g.shoe.Seek(shoe.Position{Stacked: at.Stacked, Drawn: drawn, RoundStart: drawn}); err != nil {
		return fmt.Errorf("no round can start after %d cards, with %d dealt already", drawn, at.Drawn)
	}
	if drawn > 0 && g.Spent() {
		return fmt.Errorf("no round can start after %d cards, which is past the cut card", drawn)
	}
	return nil
}

// Spent reports, after a round, whether the shoe must be shuffled before the next.
func (g *Game) Spent() bool { return g.shoe.Spent() }

// Drawn returns how many cards have been drawn since the shuffle. Stacked cards do not count.
func (g *Game) Drawn() int { return g.shoe.Position().Drawn }

// CardsLeft returns how many cards are in the shoe, and 0 for an infinite deck.
func (g *Game) CardsLeft() int { return g.shoe.Left() }

// Seen returns the cards shown since the shuffle, stacked ones included.
func (g *Game) Seen() Tally { return g.seen }

// Open reports whether a round waits for an answer.
func (g *Game) Open() bool { return g.phase != betweenRounds }

// Steps returns what the last Deal or Apply did.
func (g *Game) Steps() []Step { return g.steps }

// Seats returns the seats of the open round, or else of the last one.
func (g *Game) Seats() []Seat { return g.seats }

// Dealer returns the dealer's face-up cards, and whether one more lies face down.
func (g *Game) Dealer() (shown *Holding, holeDown bool) { return &g.dealer, g.hole != 0 }

// Turn returns the seat that must answer, while the round is open, and which of its hands is asked about.
func (g *Game) Turn() (seat *Seat, hand int) { return &g.seats[g.turn], g.hand }

// Legal returns the answers open to a seat that can still stake so much.
// If only one is left, the caller applies it without asking.
func (g *Game) Legal(funds chips.Chips) Actions {
	if !g.Open() {
		return 0
	}
	return g.legal.Affordable(g.seats[g.turn].Bet, funds) | g.free()
}

func (g *Game) free() Actions { return g.legal & g.rules.Free(g.seats[g.turn].hands[g.hand].Hand) }

// Question returns the open question, for a seat that can still stake so much.
func (g *Game) Question(funds chips.Chips) Question {
	seat := &g.seats[g.turn]
	holding := &seat.hands[g.hand]
	return Question{
		Actions: g.Legal(funds), Free: g.free(), Cards: holding.Cards(), Hand: holding.Hand,
		Upcard: g.dealer.cards[0], Hole: g.dealer.cards[1], Index: g.hand, Hands: seat.size, Bet: seat.Bet,
	}
}

// InsurancePayout returns what a seat's insurance has brought back so far.
func (g *Game) InsurancePayout(seat *Seat) chips.Chips {
	return g.rules.InsurancePayout(seat.Insurance, g.dealer.Hand)
}

// Payout returns all that comes back to a seat from a finished round, stakes included.
func (g *Game) Payout(seat *Seat) chips.Chips {
	payout := g.InsurancePayout(seat)
	for side := range Sides {
		if seat.Sides[side].Settled { // Most rounds have no side bet, and the call costs more than the test.
			payout += g.SidePayout(seat, side)
		}
	}
	for i := range seat.size {
		payout += g.rules.HandPayout(seat.hands[i].Outcome, seat.hands[i].Hand, seat.Bet)
	}
	return payout
}
