// Package checkpoint writes and reads the form in which every engine saves its state: a run of unsigned varints.
package checkpoint

import (
	"encoding/binary"
	"math"

	"github.com/feltwire/feltwire/internal/games/cards"
)

// Append appends numbers, none of which may be negative.
func Append[T ~uint8 | ~uint16 | ~int | ~int64 | ~uint64](out []byte, numbers ...T) []byte {
	for _, n := range numbers {
		out = binary.AppendUvarint(out, uint64(n))
	}
	return out
}

// AppendCards appends a list's length, then its cards.
func AppendCards(out []byte, list []cards.Card) []byte {
	return Append(Append(out, len(list)), list...)
}

// Reader yields zeros once it has failed, so that its caller checks only at the end, with Done.
type Reader struct {
	rest   []byte
	failed bool
}

// NewReader returns a reader at the start of a checkpoint.
func NewReader(checkpoint []byte) *Reader { return &Reader{rest: checkpoint} }

// Require fails the reader unless ok.
func (r *Reader) Require(ok bool) { r.failed = r.failed || !ok }

// Failed reports whether a number was missing or out of bounds, or a requirement was not met.
func (r *Reader) Failed() bool { return r.failed }

// Done reports whether the whole checkpoint has been read, without a failure.
func (r *Reader) Done() bool { return !r.failed && len(r.rest) == 0 }

// Number reads a number from 0 to most.
func (r *Reader) Number(most uint64) uint64 {
	n, size := binary.Uvarint(r.rest)
	if r.Require(size > 0 && n <= most); r.failed {
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

// UpTo is Number for an int.
func (r *Reader) UpTo(most int) int { return int(r.Number(uint64(most))) }

// Int reads a number that fits 31 bits.
func (r *Reader) Int() int { return r.UpTo(math.MaxInt32) }

// Card reads one of the 52 cards.
func (r *Reader) Card() cards.Card {
	card := cards.Card(r.UpTo(math.MaxUint8))
	r.Require(card.Valid())
	return card
}

// Cards reads what AppendCards wrote. It returns nil after a failure.
func (r *Reader) Cards() []cards.Card {
	var list []cards.Card
	for range r.UpTo(len(r.rest)) {
		list = append(list, r.Card())
	}
	if r.failed {
		return nil
	}
	return list
}
