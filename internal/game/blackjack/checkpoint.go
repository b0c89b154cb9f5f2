package blackjack

import (
	"errors"
	"fmt"
	"math"

	"github.com/feltwire/feltwire/internal/game/cards"
	"github.com/feltwire/feltwire/internal/game/checkpoint"
	"github.com/feltwire/feltwire/internal/game/chips"
	"github.com/feltwire/feltwire/internal/game/shoe"
)

// A checkpoint is these numbers, each a varint. Journals hold it, so a change needs a new version beside this one.
//
//	version, shuffled, stacked, drawn, round start, 13 counts of the tally
//	phase, turn, hand, hole card, the dealer's holding
//	seats, then for each: position, bet, insurance, hands, then each holding
//
// A holding is its marks, outcome, size and cards.
const checkpointVersion = 1

// AppendCheckpoint appends the game's state: all but the rules, the stacked cards and the shoe's key.
func (g *Game) AppendCheckpoint(out []byte) []byte {
	at, shuffled := g.shoe.Position(), 0
	if g.shoe.Shuffled() {
		shuffled = 1
	}
	out = checkpoint.Append(out, checkpointVersion, shuffled, at.Stacked, at.Drawn, at.RoundStart)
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
	}
	return out
}

func (h *Holding) appendTo(out []byte) []byte {
	return checkpoint.AppendCards(checkpoint.Append(out, uint8(h.marks), uint8(h.Outcome)), h.Cards())
}

var errDamaged = errors.New("the blackjack checkpoint is damaged")

// Restore returns to a checkpoint taken under the same rules and the committed shoe of this key.
// After an error the game must not be used.
func (g *Game) Restore(key shoe.Key, saved []byte) error {
	in := checkpoint.NewReader(saved)
	if version := in.Int(); version != checkpointVersion && !in.Failed() {
		return fmt.Errorf("the blackjack checkpoint has version %d, and this release reads only %d", version, checkpointVersion)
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
	if g.turn < len(g.seats) && g.hand < g.seats[g.turn].size && g.dealer.size == 1 && g.shoe.Shuffled() {
		g.legal = g.offered()
	}
	if g.legal == 0 {
		return errDamaged
	}
	return nil
}

func readAmount(in *checkpoint.Reader) chips.Chips { return chips.Chips(in.Number(uint64(maxAmount))) }

func readHolding(in *checkpoint.Reader) Holding {
	var h Holding
	h.marks = marks(in.UpTo(int(hasAce|fromSplit|doubled|surrendered))) &^ hasAce // the cards say that
	h.Outcome = Outcome(in.UpTo(int(Surrendered)))
	for range in.UpTo(len(h.cards)) {
		h.take(in.Card())
	}
	return h
}
