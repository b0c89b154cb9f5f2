package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/checkpoint"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// A checkpoint is its version, then nine uvarints, then five lists of cards, each a uvarint length and a byte a card.
// Stored tables depend on every byte: a change needs a new version, read beside this one.
const checkpointVersion = 1

// maxPosition is far more words than the longest run reads, and quick to Seek to.
const maxPosition = 1 << 16

var errDamaged = errors.New("the Ladder checkpoint is damaged")

// Checkpoint returns the game's state. It leaves out the rules, the stacked cards and the key.
func (g *Game) Checkpoint() []byte {
	s, position := &g.state, 0
	if s.Open() {
		position = g.stream.Position()
	}
	data := checkpoint.Append(make([]byte, 0, 96), checkpointVersion,
		int(s.Stage), s.Rung, s.Score, s.Plays, s.Discards, g.drawn, g.stackedUsed, position, int(g.bet/chips.One))
	removed, copied := s.Edits()
	for _, list := range [][]cards.Card{s.Hand, g.order, s.Spent.Cards(), removed, copied} {
		data = checkpoint.AppendCards(data, list)
	}
	return data
}

// Restore returns to a Checkpoint. The key matters only if a run was open. After an error the game is as it was.
func (g *Game) Restore(key shoe.Key, saved []byte) error {
	in := checkpoint.NewReader(saved)
	if version := in.Int(); version != checkpointVersion {
		return fmt.Errorf("the Ladder checkpoint has version %d, and this release reads %d", version, checkpointVersion)
	}
	s := State{Stage: Stage(in.Int()), Rung: in.Int(), Score: in.Int(), Plays: in.Int(), Discards: in.Int()}
	drawn, stackedUsed, position, bet := in.Int(), in.Int(), in.Int(), chips.Whole(int64(in.Int()))
	hand, order, spent, removed, copied := in.Cards(), in.Cards(), in.Cards(), in.Cards(), in.Cards()
	s.Hand, s.Undrawn, s.Spent = hand, PileOf(order), PileOf(spent)
	if s.Rung > 0 {
		s.Deck = PileOf(slices.Concat(cards.Packs(1), copied))
		for _, card := range removed {
			s.Deck[card] = 0
		}
	}
	if !in.Done() || stackedUsed > len(g.stacked) || position > maxPosition || s.Validate(&g.rules) != nil {
		return errDamaged
	}
	*g = Game{rules: g.rules, state: s, bet: bet, order: order, drawn: drawn, stacked: g.stacked, stackedUsed: stackedUsed}
	if s.Open() {
		g.stream = newStream(key)
		g.stream.Seek(position)
	}
	return nil
}
