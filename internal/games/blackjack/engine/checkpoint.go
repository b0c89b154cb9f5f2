package engine

import (
	"errors"
	"fmt"
	"math"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/checkpoint"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// A checkpoint is these numbers, each a varint. Journals hold it, so a change needs a new version beside this one.
//
//	version, shuffled, stacked, drawn, round start, 13 counts of the tally
//	phase, turn, hand, hole card, the dealer's holding
//	seats, then for each: position, bet, insurance, hands, then each holding
//
// A holding is its marks, outcome, size and cards. From version 2, a seat's holdings are followed by a stake, two
// prizes, and 1 if it is settled, for each of so many side bets. Rules write the first version that has all of theirs.
func (r *Rules) checkpointVersion() (version int, sides Side) {
	switch {
	case r.Pays[SideLucky].Offered:
		return 3, Sides
	case r.OffersSides():
		return 2, SideLucky
	}
	return 1, 0
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

// AppendCheckpoint appends the game's state: all but the rules, the stacked cards and the shoe's key.
func (g *Game) AppendCheckpoint(out []byte) []byte {
	at := g.shoe.Position()
	version, sides := g.rules.checkpointVersion()
	out = checkpoint.Append(out, version, int(bit(g.shoe.Shuffled())), at.Stacked, at.Drawn, at.RoundStart)
	out = checkpoint.Append(out, g.seen[:]...)
	out = checkpoint.Append(out, int(g.phase), g.turn, g.hand, int(g.hole))
	out = g.dealer.appendTo(out)
	out = checkpoint.Append(out, len(g.seats))
	for i := range g.seats {
		seat := &g.seats[i]
		out = checkpoint.Append(out, int64(seat.Position), int64(seat.Bet), int64(seat.Insurance), int64(seat.size))
		for j := range seat.size {
			out = seat.hands[j].appendTo(out)
		}
		for side := range sides {
			bet := &seat.Sides[side]
			out = checkpoint.Append(checkpoint.Append(out, bet.Stake), uint8(bet.Won[0]), uint8(bet.Won[1]), bit(bet.Settled))
		}
	}
	return out
}

func (h *Holding) appendTo(out []byte) []byte {
	return checkpoint.AppendCards(checkpoint.Append(out, uint8(h.marks&^trioMarks), uint8(h.Outcome)), h.Cards())
}

var errDamaged = errors.New("the blackjack checkpoint is damaged")

// Restore returns to a checkpoint taken under the same rules and the committed shoe of this key.
// After an error the game must not be used.
func (g *Game) Restore(key shoe.Key, saved []byte) error {
	in := checkpoint.NewReader(saved)
	known, sides := g.rules.checkpointVersion()
	if version := in.Int(); version != known && !in.Failed() {
		return fmt.Errorf("the blackjack checkpoint has version %d, and this release reads %d under its rules", version, known)
	}
	if in.UpTo(1) == 1 {
		g.Shuffle(key)
	} else {
		g.Retire()
	}
	at := shoe.Position{Stacked: in.Int(), Drawn: in.Int(), RoundStart: in.Int()}
	for rank := range g.seen {
		g.seen[rank] = uint16(in.UpTo(math.MaxUint16))
	}
	g.phase, g.turn, g.hand = phase(in.UpTo(int(playingHands))), in.UpTo(MaxSeats-1), in.UpTo(MaxHands-1)
	g.hole, g.dealer = cards.Card(in.UpTo(math.MaxUint8)), readHolding(in)
	g.seats, g.steps, g.legal = g.seats[:0], g.steps[:0], 0
	for range in.UpTo(MaxSeats) {
		seat := Seat{Position: in.UpTo(MaxSeats - 1), Bet: readAmount(in), Insurance: readAmount(in), size: in.UpTo(MaxHands)}
		for i := range seat.size {
			seat.hands[i] = readHolding(in)
		}
		for side := range sides {
			seat.Sides[side] = SideBet{readAmount(in), Won{readPrize(in, side), readPrize(in, side)}, in.UpTo(1) == 1}
		}
		in.Require(seat.size > 0)
		g.seats = append(g.seats, seat)
	}
	if !in.Done() || g.shoe.Seek(at) != nil || g.hole != 0 && !g.hole.Valid() {
		return errDamaged
	}
	if g.Open() {
		return g.reopenQuestion()
	}
	return nil
}

func (g *Game) reopenQuestion() error {
	faceUp := 1 + bit(g.rules.HoleCard == HoleShownAtDeal)
	if g.turn < len(g.seats) && g.hand < g.seats[g.turn].size && g.dealer.size == faceUp && g.shoe.Shuffled() {
		g.legal = g.offered()
	}
	if g.legal == 0 {
		return errDamaged
	}
	return nil
}

func readAmount(in *checkpoint.Reader) chips.Chips { return chips.Chips(in.Number(uint64(maxAmount))) }

func readPrize(in *checkpoint.Reader, side Side) Prize {
	prize := Prize(in.UpTo(int(sides[side].least)))
	in.Require(prize == 0 || prize >= sides[side].best)
	return prize
}

func readHolding(in *checkpoint.Reader) Holding {
	var h Holding
	h.marks = marks(in.UpTo(int(^trioMarks))) &^ hasAce // the cards say that
	h.Outcome = Outcome(in.UpTo(int(LastOutcome)))
	for range in.UpTo(len(h.cards)) {
		h.take(in.Card())
	}
	return h
}
