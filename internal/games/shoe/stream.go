// Package shoe deals cards. A committed secret and the players' seeds feed one SHAKE-256 stream, which drives every
// draw under that commitment. docs/fairness.md specifies it; stored shoes depend on every byte here.
package shoe

import (
	"crypto/sha256"
	"crypto/sha3"
	"encoding/binary"

	"github.com/feltwire/feltwire/internal/games/cards"
)

// Algorithm is the version of the shuffle. A change to any draw needs a new one, beside this one.
const Algorithm = 1

// MaxSeedBytes bounds one player's seed.
const MaxSeedBytes = 32

const domain = "feltwire-shuffle-v1"

// Secret is the dealer's share of a shuffle, hidden until the shoe is retired.
type Secret [32]byte

// Commitment is what the dealer publishes before it takes any seed.
func (s Secret) Commitment() [32]byte { return sha256.Sum256(s[:]) }

// PracticeSecret derives the secret of a seeded table's nth shoe, counted from 1.
// It depends on nothing played before, so two tables with one seed stay on the same cards.
func PracticeSecret(seed, n uint64) Secret {
	input := binary.BigEndian.AppendUint64([]byte("feltwire-practice-v1"), seed)
	return sha256.Sum256(binary.BigEndian.AppendUint64(input, n))
}

// Key is all that decides a shuffle, given the cards.
type Key struct {
	Secret Secret
	Seeds  [][]byte // in the order in which the bets were taken
}

// Source yields uniform numbers. Tables use a Stream; the simulator may use something faster.
type Source interface {
	// Below returns a number in [0, n), for n from 1 to 65,536.
	Below(n int) int
}

// Stream is the committed Source.
type Stream struct {
	shake *sha3.SHAKE
	words int
	block [2 * blockWords]byte
}

// blockWords is what SHAKE-256 yields from one permutation.
const blockWords = 68

// NewStream starts the stream for a key and the cards in their starting order.
func NewStream(key Key, pack []cards.Card) *Stream {
	s := new(Stream)
	s.restart(key, pack)
	return s
}

func (s *Stream) restart(key Key, pack []cards.Card) {
	input := make([]byte, 0, 768) // room on the stack for eight decks and seven seeds
	input = append(append(input, domain...), key.Secret[:]...)
	input = append(input, byte(len(key.Seeds)))
	for _, seed := range key.Seeds {
		input = append(append(input, byte(len(seed))), seed...)
	}
	input = binary.BigEndian.AppendUint16(input, uint16(len(pack)))
	for _, card := range pack {
		input = append(input, byte(card))
	}
	if s.shake == nil {
		s.shake = sha3.NewSHAKE256()
	}
	s.shake.Reset()
	_, _ = s.shake.Write(input) // a hash never fails
	s.words = 0
}

// Below rejects the words past the last whole multiple of n, which would favour low numbers.
func (s *Stream) Below(n int) int {
	for limit := 1<<16 - (1<<16)%n; ; {
		if word := s.word(); word < limit {
			return word % n
		}
	}
}

// Position returns how many 16-bit words have been read.
func (s *Stream) Position() int { return s.words }

// Seek moves forward to a Position.
func (s *Stream) Seek(position int) {
	for s.words < position {
		s.word()
	}
}

func (s *Stream) word() int {
	at := 2 * (s.words % blockWords)
	if at == 0 {
		_, _ = s.shake.Read(s.block[:]) // the stream never ends
	}
	s.words++
	return int(binary.BigEndian.Uint16(s.block[at:]))
}

// Pick is one step of a Fisher-Yates shuffle: it swaps a uniform choice of rest to its front, and returns that card.
// Shuffling a card at a time gives the same order as shuffling first, and costs nothing for cards never dealt.
func Pick(source Source, rest []cards.Card) cards.Card {
	chosen := source.Below(len(rest))
	rest[0], rest[chosen] = rest[chosen], rest[0]
	return rest[0]
}
